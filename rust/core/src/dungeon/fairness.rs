//! Modes that pay more for the same mobs, found at load.

use cinderdeep_config::{Diagnostic, Text, say};

use super::{Dungeon, Mode};

pub(super) fn audit(dungeon: &Dungeon) -> impl Iterator<Item = Diagnostic> {
    dungeon.modes.iter().filter_map(|mode| {
        let text = dungeon.modes.iter().find_map(|other| unfairness(dungeon, mode, other))?;
        Some(Diagnostic::warning(mode.place.clone()?, text))
    })
}

/// A mode with a price or a permission of its own may pay more for just that.
fn unfairness(dungeon: &Dungeon, mode: &Mode, other: &Mode) -> Option<Text> {
    if mode.rewards <= other.rewards || mode.entry.asks_more_than(&other.entry) {
        return None;
    }
    let (own, others) = (mode.factors, other.factors);
    let (is_multiplied, is_levelled) =
        (own.health > others.health || own.damage > others.damage, own.level > others.level);
    let is_larger = own.amount > others.amount;
    let groups = || dungeon.rooms.iter().flat_map(|room| room.groups());
    let levelled_only = groups()
        .find(|group| group.mob.is_mythic() && !dungeon.floors.growth.multiplies_mythic && (group.boss || !is_larger));
    let (mode, other) = (mode.id.as_str(), other.id.as_str());
    match levelled_only {
        Some(group) if !is_levelled => {
            Some(say!("problem.dungeon.same-mythic", mode = mode, other = other, mob = group.mob.id()))
        }
        _ if is_multiplied || is_larger || is_levelled && groups().any(|group| group.mob.is_mythic()) => None,
        _ => Some(say!("problem.dungeon.same-mobs", mode = mode, other = other)),
    }
}

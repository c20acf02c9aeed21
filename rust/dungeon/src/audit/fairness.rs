//! Pay that is out of step with the fight, found at load.

use cinderdeep_config::{Diagnostic, Place, Text, say};

use crate::dungeon::{Dungeon, Mode};

/// `top` is the place of what dungeon.yml leaves out.
pub fn fairness(dungeon: &Dungeon, top: &Place) -> Vec<Diagnostic> {
    let of_modes = dungeon.modes.iter().flat_map(|mode| {
        let unfair = dungeon.modes.iter().find_map(|other| unfairness(dungeon, mode, other));
        let place = mode.place.as_ref().unwrap_or(top);
        unfair.into_iter().chain(unpaid_victory(mode)).map(|text| Diagnostic::warning(place.clone(), text))
    });
    of_modes.chain(same_boss_for_a_party(dungeon).map(|text| Diagnostic::warning(top.clone(), text))).collect()
}

fn unpaid_victory(mode: &Mode) -> Option<Text> {
    let (floors, most) = (mode.length.last()?, mode.entry.paid_floors_a_day);
    (mode.entry.paid_runs_a_day > 0 && (1..floors).contains(&most))
        .then(|| say!("problem.dungeon.unpaid-floors", mode = mode.id.as_str(), floors = floors, most = most))
}

fn same_boss_for_a_party(dungeon: &Dungeon) -> Option<Text> {
    let mut groups = dungeon.rooms.iter().flat_map(|room| room.groups());
    let boss = groups.find(|group| group.boss && group.mob.is_mythic() && !dungeon.floors.growth.multiplies_mythic)?;
    let [fewest, most] = [dungeon.players.min, dungeon.players.max].map(|players| dungeon.party_bonus.of(players));
    (most.health > fewest.health && most.level <= fewest.level)
        .then(|| say!("problem.dungeon.same-for-party", mob = boss.mob.id()))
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

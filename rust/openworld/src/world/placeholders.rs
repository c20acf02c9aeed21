//! The placeholders for the mob that a player looks at, and for the level where they stand.

use cinderdeep_base::time::TICKS_A_SECOND;
use cinderdeep_config::Text;

use super::Surroundings;
use crate::conditions::Subject;
use crate::crowd::{Crowd, Neighbour};
use crate::label::whole_health;
use crate::roster::Roster;
use crate::terms::Terms;

/// The level of a place is that of this mob, spawned there by nature.
const YARDSTICK: &str = "zombie";

/// Each player has a turn once a second.
pub(super) fn find_levels_here(crowd: &mut Crowd, around: &mut Surroundings) {
    if around.changed.is_none() {
        return;
    }
    let turn = (around.now % TICKS_A_SECOND) as usize;
    for (&player, neighbour) in crowd.0.iter_mut().skip(turn).step_by(TICKS_A_SECOND as usize) {
        let terms = Terms::new(around.book, &Subject::new(YARDSTICK, None, &neighbour.wanderer.site, &["natural"]));
        let level = terms.specimen(YARDSTICK, 0).map_or(0, |specimen| {
            terms.level(terms.scaling.typical(specimen.nature), neighbour.level(&terms.scaling).unwrap_or(0))
        });
        if std::mem::replace(&mut neighbour.level_here, level) != level {
            around.note_change(player);
        }
    }
}

pub(super) fn of(neighbour: &Neighbour, mobs: &Roster) -> Vec<(&'static str, Text)> {
    let mut values = vec![("level_here", neighbour.level_here.into())];
    let mob = neighbour.gaze.and_then(|id| mobs.get(id));
    if let Some((mob, levelled)) = mob.and_then(|mob| Some((mob, mob.levelled.as_ref()?))) {
        let [health, max_health] = levelled.felt(mob.shown_health.unwrap_or_default()).map(whole_health);
        values.extend([
            ("mob_level", levelled.rank.level.into()),
            ("mob_name", mob.name()),
            ("mob_elite", levelled.rank.elite.to_string().into()),
            ("mob_health", health.into()),
            ("mob_max_health", max_health.into()),
        ]);
    }
    values
}

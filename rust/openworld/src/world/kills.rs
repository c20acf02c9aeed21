//! What a kill is worth.

use cinderdeep_base::wire::Kill;

use super::Surroundings;
use crate::crowd::Crowd;
use crate::drops::Spoils;
use crate::farms::{RecentKills, is_wild};
use crate::roster::Roster;

/// The server adds up a mob's wounds in floats.
const ROUNDING: f64 = 1e-4;

pub(super) fn spoils(
    kill: &Kill,
    mobs: &Roster,
    crowd: &Crowd,
    recent: &RecentKills,
    around: &Surroundings,
) -> Option<Spoils> {
    let mob = mobs.get(kill.mob).filter(|mob| !mob.is_paid_for)?;
    let (levelled, rank) = (mob.levelled.as_ref()?, mob.rank_to_pay(&kill.site, around.book)?);
    let (scaling, is_wild) = (&levelled.terms.scaling, is_wild(mob.lineage.reason.as_deref()));
    let (drops, limits) = (&scaling.drops, scaling.drops.farms);

    let was_fought = kill.killer.is_some_and(|killer| crowd.counts(killer))
        && kill.players_share > 0.0
        && kill.players_share + ROUNDING >= limits.players_share
        && !recent.are_too_many(&kill.site, limits, around.now);
    let farms_experience = !is_wild && !scaling.spawner_experience || drops.enabled && !was_fought;
    let experience = levelled.experience(rank.level, farms_experience);
    let mut spoils = Spoils { level: rank.level, mob: mob.kind(), experience, ..Spoils::default() };
    if drops.enabled && was_fought && (is_wild || limits.pays_spawners) && levelled.shows_level() {
        // By its own id, or all of a slime's children would drop the same.
        drops.add_to(&mut spoils, kill, rank, levelled.specimen.nature.level, mobs.seed_of(kill.mob));
    }
    Some(spoils)
}

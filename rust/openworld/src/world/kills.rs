//! What a kill is worth.

use cinderdeep_base::wire::Kill;

use super::Surroundings;
use crate::crowd::Crowd;
use crate::drops::{FairKill, Spoils};
use crate::farms::{RecentKills, is_wild};
use crate::mob::lesser;
use crate::roster::Roster;
use crate::scaling::Scaling;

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
    let (levelled, led_to) = (mob.levelled.as_ref()?, mob.terms_where_it_died(&kill.site, around.book));
    // A mob that was led away gives only what it would at both places.
    let places = [&*levelled.terms, led_to.as_ref().unwrap_or(&levelled.terms)].map(|terms| &*terms.scaling);
    let has_drops = around.book.top.drops.enabled || places.iter().any(|place| place.drops.enabled);
    let rank = if has_drops { mob.rank_when_wounded()? } else { levelled.rank };
    let rank = led_to.as_ref().map_or(Some(rank), |there| Some(lesser(mob.rank_under(there)?, Some(rank))))?;

    let (nature, is_wild) = (levelled.specimen.nature, is_wild(mob.lineage.reason.as_deref()));
    let was_fought = |place: &Scaling| {
        kill.killer.is_some_and(|killer| crowd.counts(killer))
            && kill.players_share > 0.0
            && kill.players_share + ROUNDING >= place.drops.farms.players_share
            && !recent.are_too_many(&kill.site, place.drops.farms, around.now)
    };
    let experience = places.map(|place| {
        let is_farmed = !is_wild && !place.spawner_experience || has_drops && !was_fought(place);
        place.experience(rank.level, nature).min(if is_farmed { 1.0 } else { f64::MAX })
    });
    let experience = experience[0].min(experience[1]);
    let mut spoils = Spoils { level: rank.level, mob: mob.kind(), experience, ..Spoils::default() };

    let pays =
        |place: &Scaling| place.drops.enabled && (is_wild || place.drops.farms.pays_spawners) && was_fought(place);
    if levelled.shows_level() && places.into_iter().all(pays) {
        let is_a_piece = mob.sighting.reason.as_deref() == Some("SLIME_SPLIT");
        // By its own id, as offspring share their parent's other rolls.
        let fair_kill = FairKill { kill, rank, natural: nature.level, is_a_piece, seed: mobs.seed_of(kill.mob) };
        fair_kill.add_drops(places.map(|place| &place.drops), &mut spoils);
    }
    Some(spoils)
}

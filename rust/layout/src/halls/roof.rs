//! The ceiling, and the ribs, beams or stalactites under it.

use cinderdeep_base::space::{Pos, Region};

use super::plan::Column;
use super::{BAY, Ceiling, Site};

/// Nothing hangs lower over the ground, so that the tallest mobs pass.
pub(super) const CLEARANCE: i32 = 5;

pub fn raise_roof(site: &mut Site) {
    for column in site.plan.columns() {
        let Column { foot, ground, top, .. } = column;
        let highest = site.plan.highest_top_around(foot).unwrap_or(top);
        (top + 1..highest + 2).for_each(|y| site.set_known(foot.up(y), site.ceiling));
        if top < ground + CLEARANCE || foot.z <= 1 - site.hall.half_depth() {
            continue;
        }
        if is_rib(site, foot) {
            rib(site, column, highest);
        } else if site.hall.ceiling == Ceiling::Cave && site.dice.chance(0.07) {
            stalactite(site, column);
        } else if site.dice.chance(if site.hall.ceiling == Ceiling::Cave { 0.12 } else { 0.03 }) {
            site.add(foot.up(top), site.theme.hanging);
        }
    }
    if site.hall.ceiling == Ceiling::Dome {
        let crown = Pos::new(0, site.hall.inside.y + 1, 0);
        Region::around(crown, Pos::new(1, 0, 1)).blocks().for_each(|pos| site.set(pos, site.theme.lamp));
    }
}

fn is_rib(site: &Site, pos: Pos) -> bool {
    let (east, south) = (pos.x.abs(), pos.z.abs());
    match site.hall.ceiling {
        Ceiling::Flat => south % BAY == 0 || east % (2 * BAY) == BAY / 2,
        Ceiling::Vault | Ceiling::Gable => south % BAY == 0 || east == 0,
        Ceiling::Dome => east.max(south) == 2 || east.max(south) > 2 && (east == south || east.min(south) == 0),
        Ceiling::Groin => (east + south) % (2 * BAY) == 0 || (east - south) % (2 * BAY) == 0,
        Ceiling::Cave => false,
    }
}

fn rib(site: &mut Site, Column { foot, ground, top, .. }: Column, highest: i32) {
    (top..=highest).for_each(|y| site.set(foot.up(y), site.theme.rib));
    let is_lower = |step| is_rib(site, foot + step) && site.plan.at(foot + step).is_some_and(|next| next.top < top);
    if top > ground + CLEARANCE
        && let Some(haunch) = site.theme.corbel_against(is_lower)
    {
        site.add(foot.up(top - 1), &haunch);
    }
    let eaves = site.hall.eaves();
    if site.hall.ceiling == Ceiling::Gable && foot.z.abs() % (2 * BAY) == BAY {
        site.add(foot.up(eaves + 1), site.theme.rib);
        if foot.x % BAY == 0 {
            (eaves + 2..top).for_each(|y| site.add(foot.up(y), &site.theme.lone_post()));
        }
    }
}

fn stalactite(site: &mut Site, Column { foot, ground, top, .. }: Column) {
    let tip = (top - site.dice.one_of(&[1, 2, 3, 4])).max(ground + CLEARANCE);
    site.add(foot.up(tip), &site.theme.lone_post());
    (tip + 1..=top).for_each(|y| site.add(foot.up(y), site.theme.crystal));
}

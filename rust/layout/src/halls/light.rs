//! Chandeliers, and the unseen light that does their work.

use cinderdeep_base::space::{Pos, Region};

use super::plan::Column;
use super::props::CHANDELIER;
use super::roof::CLEARANCE;
use super::states::bars;
use super::{BAY, Ceiling, Site, props};

/// Over head height and under the ceiling, so that neither the floor nor the ribs are lost in the dark.
const GLOW: &str = "minecraft:light[level=13,waterlogged=false]";

pub fn light(site: &mut Site) {
    for column in site.plan.columns() {
        let Column { foot, ground, top, .. } = column;
        if has_chandelier(site, foot) {
            chandelier(site, column);
        }
        if foot.x.abs() % BAY == 2 && foot.z % BAY == 0 {
            site.add(foot.up(ground + 3), GLOW);
            site.add(foot.up(top - 2), GLOW);
        }
    }
}

/// Off the middle, where they would hide the doorways' labels and the window above them.
fn has_chandelier(site: &Site, foot: Pos) -> bool {
    site.hall.ceiling != Ceiling::Cave && foot.x.abs() == BAY && foot.z.rem_euclid(2 * BAY) == BAY + 2
}

fn chandelier(site: &mut Site, Column { foot, ground, top, .. }: Column) {
    let lowest = (ground + CLEARANCE).max(top * 3 / 5);
    let hook = lowest + CHANDELIER.height();
    let space = Region { min: foot + Pos::new(-1, lowest - 1, -1), max: foot + Pos::new(1, hook, 1) };
    if hook < top && space.blocks().all(|pos| site.is_air(pos)) {
        props::stamp(site, &CHANDELIER, foot.up(lowest));
        (hook..=top).for_each(|y| site.add(foot.up(y), &bars(|_| false)));
    }
}

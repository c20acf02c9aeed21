//! Paving, steps and water.

use cinderdeep_base::space::Pos;

use super::plan::Column;
use super::{Cover, Shape, Site};

/// Ankle deep. The slab's underside holds the water, so the floor needs no second layer.
const SHALLOWS: &str = "minecraft:dark_prismarine_slab[type=bottom,waterlogged=true]";

pub fn lay_floor(site: &mut Site) {
    for column in site.plan.columns() {
        let Column { foot, ground, .. } = column;
        (0..ground).for_each(|y| site.set(foot.up(y), site.theme.floor[0]));
        let is_higher = |step| site.plan.at(foot + step).is_some_and(|next| next.ground > ground);
        let kerb = (ground < site.plan.highest_ground).then(|| site.theme.kerb_against(is_higher)).flatten();
        pave(site, Column { flooded: column.flooded && kerb.is_none(), ..column });
        if let Some(kerb) = kerb {
            site.set(foot.up(ground + 1), &kerb);
        }
    }
}

fn pave(site: &mut Site, column: Column) {
    let surface = column.foot.up(column.ground);
    if column.flooded {
        site.set(surface, SHALLOWS);
    } else if column.foot == Pos::default() {
        site.set(surface, site.theme.lamp);
    } else if is_inlaid(site, column.foot) {
        site.set(surface, site.theme.inlay);
    } else {
        site.set_weathered(surface, site.floor);
    }
}

/// The pattern follows the outline, and leads the eye to the doorways.
fn is_inlaid(site: &mut Site, pos: Pos) -> bool {
    let (east, south) = (pos.x.abs(), pos.z.abs());
    let radius = f64::from(east * east + south * south).sqrt().round() as i32;
    match site.hall.shape {
        _ if site.hall.cover == Cover::Dais && radius < site.hall.dais_radius() => true,
        Shape::Square => east <= 1,
        Shape::Cross => east.min(south) <= 1 && radius > 3 || radius == 3,
        Shape::Round | Shape::Clover => radius % 4 == 2 || east == 0,
        Shape::Octagon => radius == 5 || radius == 1 || radius > 5 && (east == south || east.min(south) == 0),
        Shape::Hourglass => (east + south) % 5 == 2 && east <= 4,
        Shape::Cavern => east <= site.dice.one_of(&[0, 1, 1, 2]) && site.dice.chance(0.8),
    }
}

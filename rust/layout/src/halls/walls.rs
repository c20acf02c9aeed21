//! Walls, with their piers, windows and doorways.

use cinderdeep_base::space::{Pos, Region};

use super::plan::{Column, FACADE};
use super::states::{Half, Side};
use super::{AIR, BAY, DOORWAY_SPACING, GATE_ROW, Shape, Site};

pub fn raise_walls(site: &mut Site) {
    enclose(site);
    for column in site.plan.columns() {
        let Some(wall) = Side::ALL.into_iter().find(|side| site.plan.at(column.foot + side.step()).is_none()) else {
            continue;
        };
        if column.foot.z <= 1 - site.hall.half_depth() && column.foot.x.abs() <= FACADE {
            continue;
        }
        match site.hall.shape {
            Shape::Cavern => roughen(site, column, wall),
            _ => dress(site, column, wall),
        }
    }
    [-DOORWAY_SPACING, 0, DOORWAY_SPACING].into_iter().for_each(|east| doorway(site, east));
    rose_window(site);
}

/// Lays blocks only where they touch the inside, which keeps a hall quick to build.
fn enclose(site: &mut Site) {
    let reach = Pos::new(site.hall.half_width() + 1, 0, site.hall.half_depth() + 1);
    for foot in Region::around(Pos::default(), reach).blocks() {
        if site.plan.at(foot).is_none()
            && let Some(top) = site.plan.highest_top_around(foot)
        {
            (0..top + 2).for_each(|y| site.set_weathered(foot.up(y), site.wall));
        }
    }
}

/// A blind arcade: a pier to each bay, an arch between piers, and a window under the arch.
fn dress(site: &mut Site, column: Column, wall: Side) {
    let Column { foot, ground, .. } = column;
    let eaves = site.hall.eaves();
    let (along, onward) = match wall {
        Side::East | Side::West => (foot.z, Side::South),
        Side::North | Side::South => (foot.x + BAY / 2, Side::East),
    };
    site.set(foot.up(eaves), site.theme.rib);
    let pier = match along.rem_euclid(BAY) {
        0 => return pier(site, column, wall),
        1 => onward.opposite(),
        2 => return window(site, column, wall),
        _ => onward,
    };
    if eaves - ground > 4 {
        site.set(foot.up(eaves - 1), &site.theme.stairs(pier, Half::Top));
    }
}

fn pier(site: &mut Site, Column { foot, ground, top, .. }: Column, wall: Side) {
    site.set(foot.up(ground), site.theme.trim);
    site.set(foot.up(ground + 1), site.theme.trim);
    (ground + 2..=top).for_each(|y| site.add(foot.up(y), site.theme.pillar));
    let bracket = (foot + wall.opposite().step()).up(ground + 5);
    if bracket.y <= site.hall.eaves() && site.is_air(bracket) {
        site.set(bracket, &site.theme.stairs(wall, Half::Top));
        site.add(bracket.up(-1), &site.theme.lantern_on(Half::Top));
    }
}

fn window(site: &mut Site, Column { foot, ground, .. }: Column, wall: Side) {
    let behind = foot + wall.step();
    site.set(behind.up(ground + 1), site.theme.goods);
    site.set(behind.up(ground + 2), site.theme.trim);
    for y in ground + 3..site.hall.eaves() {
        site.set(behind.up(y), site.theme.lamp);
        site.add(foot.up(y), &site.theme.lattice_on(wall));
    }
}

/// Boulders at the foot of the rock, and veins of light in it.
fn roughen(site: &mut Site, Column { foot, ground, top, .. }: Column, wall: Side) {
    let boulder = site.dice.one_of(&[0, 0, 0, 1, 1, 2]);
    if boulder > 0 && site.hall.distance_to_landings(foot) > 0 {
        (ground..=ground + boulder).for_each(|y| site.set_weathered(foot.up(y), site.wall));
    }
    let overhang = site.dice.one_of(&[0, 1, 2]);
    ((top - overhang).max(ground + 4)..=top).for_each(|y| site.set_weathered(foot.up(y), site.wall));
    if site.dice.chance(0.2) {
        site.set((foot + wall.step()).up(ground + 3), site.theme.lamp);
    }
}

/// The frame is flush with the wall, or it would hide the label from the side.
fn doorway(site: &mut Site, east: i32) {
    let gate = Pos::new(east, 0, -site.hall.half_depth() - 1);
    let porch = Region { min: gate + Pos::new(-2, 0, -GATE_ROW), max: gate + Pos::new(2, 4, 0) };
    for pos in porch.blocks() {
        let is_jamb = (pos.x - east).abs() == 2;
        let block = match pos.y {
            0 => site.theme.inlay,
            4 => site.theme.rib,
            1 if is_jamb => site.theme.trim,
            _ if is_jamb => site.theme.pillar,
            _ if pos.z == gate.z => site.theme.wall[0],
            _ if pos.z == porch.min.z => site.theme.portal,
            _ => AIR,
        };
        site.set(pos, block);
    }
    site.set(gate.up(4), site.theme.lamp);
    site.set(gate.up(5), site.theme.trim);
}

/// Over the doorways, where the wall is tall enough.
fn rose_window(site: &mut Site) {
    let foot = Pos::new(0, 0, -site.hall.half_depth());
    let top = site.plan.at(foot).map_or(0, |column| column.top);
    let radius = ((top - 6) / 2).min(4);
    if radius < 2 {
        return;
    }
    let eye = foot.up(6 + radius);
    for pos in Region::around(eye, Pos::new(radius, radius, 0)).blocks() {
        let (behind, distance) = (pos + Side::North.step(), pos.distance_squared(eye));
        if distance <= radius * (radius - 1) {
            let is_tracery = radius > 2 && (pos.x == eye.x) != (pos.y == eye.y);
            site.set(behind, if is_tracery { site.theme.trim } else { site.theme.lamp });
            site.add(pos, &site.theme.lattice_on(Side::North));
        } else if distance <= radius * (radius + 1) {
            site.set(behind, site.theme.rib);
        }
    }
}

//! What stands in a hall, to hide behind and to look at.

use cinderdeep_base::space::{Pos, Region};

use super::plan::Column;
use super::props::Prop;
use super::states::{Half, Side};
use super::{BAY, Cover, Site, props};

/// Half the width of the way from the entry to the middle doorway.
const AISLE: i32 = 1;

pub fn place_cover(site: &mut Site) {
    let (width, depth) = (site.hall.half_width(), site.hall.half_depth());
    match site.hall.cover {
        Cover::Colonnade => [-1, 1].into_iter().for_each(|side| arcade(site, side * (width + 1) / 2)),
        Cover::Pillars => mirrored(width / 2, depth * 2 / 5).for_each(|foot| great_pillar(site, foot)),
        Cover::Dais => {
            let corner = site.hall.dais_radius() + 1;
            for foot in mirrored(corner, corner) {
                place(site, &props::LAMP_POST, foot);
            }
        }
        Cover::Open => {}
        Cover::Ruins => scatter(site, props::RUINS, 5),
        Cover::Spires => scatter(site, props::SPIRES, 5),
        Cover::Mushrooms => scatter(site, props::MUSHROOMS, 6),
        Cover::Tombs => line_up(site, props::TOMBS, (4..width).step_by(5), 3),
        Cover::Stores => line_up(site, props::STORES, (5..width).step_by(7), 4),
        Cover::Cages => line_up(site, props::CAGES, [width * 3 / 5], 6),
        Cover::Stalls => line_up(site, props::STALLS, [width / 2 + 1], 5),
        Cover::Statues => line_up(site, props::STATUES, [width * 3 / 5], 6),
        Cover::Braziers => line_up(site, props::BRAZIERS, [width / 2], 6),
    }
}

/// In files to both sides of the aisle, `pitch` blocks from one prop to the next.
fn line_up(site: &mut Site, props: &[Prop], files: impl IntoIterator<Item = i32>, pitch: i32) {
    let depth = site.hall.half_depth();
    for east in files {
        for south in (-depth..=depth).filter(|south| south % pitch == 0) {
            let prop = &props[site.dice.index(props.len())];
            for side in [-1, 1] {
                let mut inward = (0..3).map(|shift| Pos::new(side * (east - shift), 0, south));
                inward.any(|foot| place(site, prop, foot));
            }
        }
    }
}

fn scatter(site: &mut Site, props: &[Prop], pitch: usize) {
    let (width, depth) = (site.hall.half_width(), site.hall.half_depth());
    for (east, south) in (4..width).step_by(pitch).flat_map(|x| (2..depth).step_by(pitch).map(move |z| (x, z))) {
        for foot in mirrored(east, south) {
            let prop = &props[site.dice.index(props.len())];
            place_near(site, prop, foot);
        }
    }
}

fn place_near(site: &mut Site, prop: &Prop, foot: Pos) {
    let mut feet: Vec<_> = Region::around(foot, Pos::new(1, 0, 1)).blocks().collect();
    site.dice.shuffle(&mut feet);
    feet.into_iter().any(|foot| place(site, prop, foot));
}

/// Returns whether it fitted. On a slope or in water it gets a plinth.
fn place(site: &mut Site, prop: &Prop, foot: Pos) -> bool {
    let footprint: Vec<_> = prop.letters(foot).into_iter().map(|(pos, _)| pos).filter(|pos| pos.y == 0).collect();
    let Some(columns) = footprint.iter().map(|&pos| vacant(site, pos)).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let level = columns.iter().map(|column| column.ground).max().unwrap_or(0);
    // An overhang before a doorway would hide its label. The lowest layer may replace a kerb.
    let is_clear = |&(pos, _): &(Pos, char)| {
        site.hall.distance_to_landings(pos) > 0
            && site.plan.at(pos).is_some_and(|column| pos.y <= column.top)
            && (pos.y == level + 1 || site.is_air(pos))
    };
    if !prop.letters(foot.up(level + 1)).iter().all(is_clear) {
        return false;
    }
    for column in columns {
        let lowest = column.ground + i32::from(!column.flooded);
        (lowest..=level).for_each(|y| site.set(column.foot.up(y), site.theme.floor[0]));
    }
    props::stamp(site, prop, foot.up(level + 1));
    true
}

/// The column at `foot`, if something built there is out of the way and can be walked around.
fn vacant(site: &Site, foot: Pos) -> Option<Column> {
    let is_open = |pos| site.plan.at(pos).is_some_and(|near| site.is_air(near.foot.up(near.ground + 2)));
    let is_aside = foot.x.abs() > AISLE + 1 && site.hall.distance_to_landings(foot) > 0;
    site.plan.at(foot).filter(|_| is_aside && Region::around(foot, Pos::new(1, 0, 1)).blocks().all(is_open))
}

fn shaft(site: &mut Site, Column { foot, ground, top, .. }: Column) {
    (ground..=top)
        .for_each(|y| site.set(foot.up(y), if y <= ground + 1 { site.theme.trim } else { site.theme.pillar }));
}

/// A row of columns, with an arch from each to the next.
fn arcade(site: &mut Site, east: i32) {
    let (depth, eaves) = (site.hall.half_depth(), site.hall.eaves());
    let feet = (-depth..=depth).filter(|south| south % BAY == 0).map(|south| Pos::new(east, 0, south));
    let columns: Vec<_> = feet.filter_map(|foot| vacant(site, foot)).collect();
    for &column in &columns {
        shaft(site, column);
        site.set(column.foot.up(column.ground + 4), site.theme.lamp);
    }
    for pair in columns.windows(2).filter(|pair| pair[1].foot.z - pair[0].foot.z == BAY) {
        let span = |south| pair[0].foot + Pos::new(0, eaves, south);
        (0..=BAY).for_each(|south| site.set(span(south), site.theme.rib));
        if eaves - pair[0].ground.max(pair[1].ground) > 4 {
            site.add(span(1).up(-1), &site.theme.stairs(Side::North, Half::Top));
            site.add(span(BAY - 1).up(-1), &site.theme.stairs(Side::South, Half::Top));
        }
    }
}

/// Three blocks thick where there is space, and flared under the ceiling.
fn great_pillar(site: &mut Site, foot: Pos) {
    let Some(core) = vacant(site, foot) else { return };
    let flanks: Option<Vec<_>> = Side::ALL.into_iter().map(|side| vacant(site, foot + side.step())).collect();
    let mut shafts = flanks.unwrap_or_default();
    shafts.push(core);
    for &column in &shafts {
        shaft(site, column);
        site.set(column.foot.up(core.ground + 4), site.theme.lamp);
    }
    for near in Region::around(foot, Pos::new(2, 0, 2)).blocks() {
        let is_shaft = |step| shafts.iter().any(|shaft| shaft.foot == near + step);
        if let Some(Column { top, ground, .. }) = site.plan.at(near)
            && top > ground + 5
            && let Some(flare) = site.theme.corbel_against(is_shaft)
        {
            let capital = top.min(core.top) - 1;
            site.add(near.up(capital), &flare);
            (capital + 1..=top).for_each(|y| site.add(near.up(y), site.theme.rib));
        }
    }
}

/// A block of the floor, and its images in the other three quarters.
fn mirrored(east: i32, south: i32) -> impl Iterator<Item = Pos> {
    [(1, 1), (-1, 1), (1, -1), (-1, -1)].into_iter().map(move |(x, z)| Pos::new(east * x, 0, south * z))
}

//! From markers to a layout: the gate that fits each door, and whatever was left unmarked.

use std::collections::HashSet;

use cinderdeep_base::space::{Pos, Region, Spot};
use foldhash::fast::FixedState;

use super::{Build, LARGEST, Marker};
use crate::halls::{
    BARS, Blocks, Doorway, DoorwayKind, Flaw, Layout, Mechanism, MobFloor, Solidity, flaws_of, name_of, reachable,
    reachable_among,
};

const EAST: Pos = Pos::new(1, 0, 0);
const SOUTH: Pos = Pos::new(0, 0, 1);
const BARS_SOUTHWARD: &str = "minecraft:iron_bars[east=false,north=true,south=true,waterlogged=false,west=false]";
const BARS_CROSSED: &str = "minecraft:iron_bars[east=true,north=true,south=true,waterlogged=false,west=true]";
/// Of a gap that is barred whole, in width and in height.
const WIDEST_GATE: i32 = 5;
/// Over the highest marker, as whoever leaves the box is put back at the entry.
const SKY: i32 = 8;
const MOST_CHOSEN_SPAWNS: usize = 100;

pub(super) fn layout_of(build: &Build, mechanisms: &[Mechanism]) -> Result<Layout, Vec<Flaw>> {
    let layout = as_marked(build)?;
    let mut flaws = flaws_of(&layout, mechanisms);
    flaws.dedup();
    if flaws.is_empty() { Ok(completed(build, layout)) } else { Err(flaws) }
}

/// The layout without the doors that these flaws call unreachable, if it has another door and no other flaw.
pub(super) fn layout_despite(build: &Build, flaws: &[Flaw], mechanisms: &[Mechanism]) -> Option<Layout> {
    let doorways = as_marked(build).ok()?.doorways;
    let is_cut_off = |doorway: &Doorway| {
        flaws.iter().any(|flaw| matches!(flaw, Flaw::Unreachable { door, .. } if *door == doorway.foot()))
    };
    let mut cut_off = doorways.iter().map(is_cut_off);
    let mut rest = build.clone();
    rest.markers.0.retain(|(kind, _)| *kind != Marker::Door || cut_off.next() == Some(false));
    layout_of(&rest, mechanisms).ok()
}

/// With nothing added and nothing proved.
pub(super) fn as_marked(build: &Build) -> Result<Layout, Vec<Flaw>> {
    let (entry, doors) = (build.markers.of(Marker::Entry).next(), build.markers.of(Marker::Door).collect::<Vec<_>>());
    let (Some(entry), false) = (entry, doors.is_empty()) else {
        return Err([entry.is_none().then_some(Flaw::NoEntry), doors.is_empty().then_some(Flaw::NoDoor)]
            .into_iter()
            .flatten()
            .collect());
    };
    let top = build.markers.0.iter().map(|(_, pos)| pos.y + SKY).fold(build.blocks.size().y, i32::max).min(LARGEST.y);
    let blocks = build.blocks.framed(Region::of_size(Pos { y: top, ..build.blocks.size() }));
    let doorways = doors.iter().map(|&door| doorway(&blocks, door, entry)).collect();
    let spawns = build.markers.of(Marker::Boss).chain(build.markers.of(Marker::Spawn)).collect();
    let entry = Spot { pos: entry, yaw: yaw_toward(middle(&doors) - entry) };
    Ok(Layout { blocks, entry, doorways, spawns, named: build.markers.named() })
}

fn completed(build: &Build, mut layout: Layout) -> Layout {
    let is_complete = layout.doorways.len() == 3 && build.markers.of(Marker::Spawn).next().is_some();
    if !is_complete {
        fill_in(build, &mut layout);
    }
    let right = match layout.entry.yaw {
        0 => Pos::new(-1, 0, 0),
        90 => Pos::new(0, 0, -1),
        180 => EAST,
        _ => SOUTH,
    };
    layout.doorways.sort_by_key(|doorway| doorway.foot().x * right.x + doorway.foot().z * right.z);
    layout
}

/// The floor that mobs can walk serves, if it leads to the doors. Spawn points that no player reaches in a
/// fight, when the gates are barred, are dropped.
fn fill_in(build: &Build, layout: &mut Layout) {
    let (doors, spawns) = (layout.doorways.len(), layout.spawns.len());
    let shared_floor: HashSet<_, FixedState> = MobFloor::of(layout).places.into_iter().collect();
    let in_a_fight = layout.barred(None);
    if layout.doorways.iter().all(|doorway| doorway.threshold.blocks().any(|pos| shared_floor.contains(&pos))) {
        fill_in_on(build, shared_floor, layout);
        let spares: Vec<_> = layout.doorways[doors..].iter().map(Doorway::foot).collect();
        let mut chosen = layout.spawns.split_off(spawns);
        let reached = reachable_among(&in_a_fight, spares.iter().chain(&chosen).copied());
        let lacks_spawns = !chosen.is_empty() && !chosen.iter().any(|pos| reached.contains(pos));
        if !lacks_spawns && spares.iter().all(|pos| reached.contains(pos)) {
            chosen.retain(|pos| reached.contains(pos));
            return layout.spawns.extend(chosen);
        }
        layout.doorways.truncate(doors);
    }
    fill_in_on(build, reachable(&in_a_fight), layout);
}

/// Adds spare doors while they fit, and spawn points if none is marked.
fn fill_in_on(build: &Build, places: impl IntoIterator<Item = Pos>, layout: &mut Layout) {
    let is_dry = |pos: Pos| {
        layout.blocks.solidity(pos.up(-1)) == Solidity::Solid && layout.blocks.solidity(pos) == Solidity::Open
    };
    let mut floor: Vec<_> = places.into_iter().filter(|&pos| is_dry(pos) && layout.can_stand(pos)).collect();
    floor.sort_unstable_by_key(|pos| (pos.y, pos.z, pos.x));
    while layout.doorways.len() < 3
        && let Some(place) = spare_place(layout, &floor)
    {
        layout.doorways.push(free_standing(place, DoorwayKind::Spare));
    }
    if build.markers.of(Marker::Spawn).next().is_none() {
        let chosen = chosen_spawns(layout, floor);
        layout.spawns.extend(chosen);
    }
}

fn doorway(blocks: &Blocks, foot: Pos, entry: Pos) -> Doorway {
    let fitted = if blocks.solidity(foot).is_passable() { gap(blocks, foot) } else { Some(carving(blocks, foot)) };
    let Some((gate, across, kind)) = fitted else { return free_standing(foot, DoorwayKind::Opening) };
    let (outward, bars) = if across == EAST { (SOUTH, BARS) } else { (EAST, BARS_SOUTHWARD) };
    let sides = [foot + outward, foot - outward].into_iter();
    let before =
        sides.min_by_key(|&side| (!blocks.solidity(side).is_passable(), side.distance_squared(entry))).unwrap_or(foot);
    Doorway { gate, threshold: gate, label: Pos { y: gate.max.y, ..before }, bars, kind }
}

/// The narrowest gap between two jambs, as high as it is clear. With the direction from one jamb to the other.
fn gap(blocks: &Blocks, foot: Pos) -> Option<(Region, Pos, DoorwayKind)> {
    let is_clear = |pos: Pos| blocks.solidity(pos).is_passable();
    let jamb = |step: Pos| {
        std::iter::successors(Some(foot), |&pos| Some(pos + step))
            .take(WIDEST_GATE as usize)
            .find(|&pos| !is_clear(pos + step))
    };
    let row = |across: Pos| Some((Region::between(jamb(across)?, jamb(Pos::default() - across)?), across));
    let width = |(row, _): &(Region, Pos)| row.size().volume();
    let (row, across) =
        [EAST, SOUTH].into_iter().filter_map(row).filter(|row| width(row) <= WIDEST_GATE as usize).min_by_key(width)?;
    let height = (1..WIDEST_GATE).take_while(|&up| row.blocks().all(|pos| is_clear(pos.up(up)))).last()?;
    Some((Region { max: row.max.up(height), ..row }, across, DoorwayKind::Opening))
}

/// Three by three where the wall allows, and else the size of a wooden door.
fn carving(blocks: &Blocks, foot: Pos) -> (Region, Pos, DoorwayKind) {
    let is_wall = |pos: Pos| !blocks.solidity(pos).is_passable();
    let is_faced_from = |side: Pos| !is_wall(foot + side) && blocks.bounds().contains(foot + side);
    let across = if is_faced_from(SOUTH) || is_faced_from(Pos::default() - SOUTH) { EAST } else { SOUTH };
    let wide = Region::between(foot - across, (foot + across).up(2));
    let is_wide = wide.blocks().all(is_wall) && !name_of(blocks.get(foot)).ends_with("_door");
    (if is_wide { wide } else { Region::between(foot, foot.up(1)) }, across, DoorwayKind::Carved)
}

fn free_standing(foot: Pos, kind: DoorwayKind) -> Doorway {
    let gate = Region::between(foot, foot.up(1));
    Doorway { gate, threshold: gate, label: foot.up(2), bars: BARS_CROSSED, kind }
}

/// Near the first door, with a way around it, so that no one votes for it in passing.
fn spare_place(layout: &Layout, floor: &[Pos]) -> Option<Pos> {
    let (first, entry) = (layout.doorways[0].foot(), layout.entry.pos);
    let is_apart = |pos: Pos| {
        layout.doorways.iter().map(Doorway::foot).chain([entry]).all(|other| other.distance_squared(pos) >= 9)
            && layout.spawns.iter().all(|spawn| spawn.distance_squared(pos) >= 4)
    };
    let is_in_the_way = |pos: Pos| Region::between(first, entry).contains(pos);
    let fits = |pos: &Pos| {
        is_apart(*pos) && Region::around(*pos, Pos::new(1, 0, 1)).blocks().all(|near| layout.can_stand(near))
    };
    floor.iter().copied().filter(fits).min_by_key(|&pos| (is_in_the_way(pos), pos.distance_squared(first)))
}

/// From the middle outward. Roomy places far from the entry, if there are any.
fn chosen_spawns(layout: &Layout, mut floor: Vec<Pos>) -> Vec<Pos> {
    let centre = middle(&floor);
    let wishes: [&dyn Fn(Pos) -> bool; 4] = [
        &|pos| layout.doorways.iter().all(|doorway| doorway.foot().distance_squared(pos) >= 9),
        &|pos| pos.distance_squared(layout.entry.pos) >= 16,
        &|pos| Region::around(pos.up(1), Pos::new(1, 1, 1)).blocks().all(|near| layout.is_free(near)),
        &|pos| (pos.x - centre.x) % 2 == 0 && (pos.z - centre.z) % 2 == 0,
    ];
    for wish in wishes {
        if floor.iter().any(|&pos| wish(pos)) {
            floor.retain(|&pos| wish(pos));
        }
    }
    floor.sort_by_key(|pos| pos.distance_squared(centre));
    floor.truncate(MOST_CHOSEN_SPAWNS);
    if floor.is_empty() { vec![layout.entry.pos] } else { floor }
}

fn middle(places: &[Pos]) -> Pos {
    let (sum, count) = (places.iter().fold(Pos::default(), |sum, &pos| sum + pos), places.len().max(1) as i32);
    Pos::new(sum.x / count, sum.y / count, sum.z / count)
}

fn yaw_toward(way: Pos) -> i16 {
    match (way.x.abs() > way.z.abs(), way.x > 0, way.z > 0) {
        (true, true, _) => 270,
        (true, false, _) => 90,
        (false, _, true) => 0,
        (false, _, false) => 180,
    }
}

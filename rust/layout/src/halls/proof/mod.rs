//! The proof that a room can be played.

mod access;
mod leap;
mod level;
mod stance;
mod strata;
mod terrain;
mod walk;

use std::cell::LazyCell;
use std::collections::HashSet;

use cinderdeep_base::space::{Pos, Region};
use cinderdeep_config::{Text, say};

pub use access::{Access, MOST_CHANGED, Mechanism, Switch};
use walk::Walk;

use super::{Doorway, Layout};

/// Why a room can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoEntry,
    NoDoor,
    NoFooting(Pos),
    /// With the place nearest to the door that can be walked to.
    Unreachable {
        door: Pos,
        nearest: Pos,
    },
    EntryInDoor(Pos),
    SharedDoorway(Pos),
}

impl Flaw {
    pub fn at(self) -> Option<Pos> {
        match self {
            Self::NoEntry | Self::NoDoor => None,
            Self::NoFooting(at)
            | Self::Unreachable { door: at, .. }
            | Self::EntryInDoor(at)
            | Self::SharedDoorway(at) => Some(at),
        }
    }

    pub fn moved_by(self, offset: Pos) -> Self {
        match self {
            Self::NoEntry | Self::NoDoor => self,
            Self::NoFooting(at) => Self::NoFooting(at + offset),
            Self::Unreachable { door, nearest } => Self::Unreachable { door: door + offset, nearest: nearest + offset },
            Self::EntryInDoor(at) => Self::EntryInDoor(at + offset),
            Self::SharedDoorway(at) => Self::SharedDoorway(at + offset),
        }
    }

    pub fn text(self) -> Text {
        let place = |pos: Pos| pos.to_string();
        match self {
            Self::NoEntry => say!("problem.room.no-entry"),
            Self::NoDoor => say!("problem.room.no-door"),
            Self::NoFooting(at) => say!("problem.room.no-footing", at = place(at)),
            Self::Unreachable { door, nearest } => {
                say!("problem.room.unreachable", at = place(door), nearest = place(nearest))
            }
            Self::EntryInDoor(at) => say!("problem.room.entry-in-door", at = place(at)),
            Self::SharedDoorway(at) => say!("problem.room.shared-doorway", at = place(at)),
        }
    }
}

/// None, if the entry and the spawn points have ground and headroom, and each door can be walked to from the entry
/// while the others are barred, if need be with the help of the mechanisms.
pub(crate) fn flaws_of(layout: &Layout, mechanisms: &[Mechanism]) -> Vec<Flaw> {
    let entry = layout.entry.pos;
    let walk = LazyCell::new(|| Walk::from_entry(layout));
    let has_footing = |pos| level::is_bare(layout, pos) || walk.has_footing(pos);
    let markers = [entry].into_iter().chain(layout.spawns.iter().copied());
    let mut flaws: Vec<_> = markers.filter(|&pos| !has_footing(pos)).map(Flaw::NoFooting).collect();
    if !has_footing(entry) {
        return flaws;
    }
    for (index, doorway) in layout.doorways.iter().enumerate() {
        let door = doorway.foot();
        if doorway.gate.contains(entry) {
            flaws.push(Flaw::EntryInDoor(entry));
        } else if layout.doorways[..index].iter().any(|other| doorway.gate.blocks().any(|pos| other.gate.contains(pos)))
        {
            flaws.push(Flaw::SharedDoorway(door));
        } else if !layout.is_gate(entry) && !level::leads_to(layout, doorway) {
            flaws.extend(cut_off(&layout.barred(Some(doorway)), doorway, mechanisms));
        }
    }
    flaws
}

fn cut_off(layout: &Layout, doorway: &Doorway, mechanisms: &[Mechanism]) -> Option<Flaw> {
    let (mut walk, door) = (Walk::from_entry(layout), doorway.foot());
    let is_opened = || !mechanisms.is_empty() && Access::of(layout, mechanisms, true).reaches(doorway.threshold);
    (!walk.reaches(doorway.threshold) && !is_opened()).then(|| {
        let nearest = walk.places().min_by_key(|pos| (pos.distance_squared(door), pos.y, pos.z, pos.x));
        Flaw::Unreachable { door, nearest: nearest.unwrap_or(layout.entry.pos) }
    })
}

/// It searches the whole room only if it must.
pub(crate) fn reachable_among(layout: &Layout, places: impl Iterator<Item = Pos>) -> HashSet<Pos> {
    let mut walk = Walk::from_entry(layout);
    places.filter(|&pos| walk.reaches(Region::between(pos, pos))).collect()
}

/// The blocks in whose middle a player can get to stand, climb or swim.
pub(crate) fn reachable(layout: &Layout) -> HashSet<Pos> {
    Walk::from_entry(layout).places().collect()
}

#[cfg(test)]
mod tests {
    use crate::halls::{AIR, Hall};
    use cinderdeep_base::room_kind::RoomKind;

    use super::*;

    fn fault(change: impl FnOnce(&mut Layout)) -> Option<&'static str> {
        let mut layout = Hall::seeded("any", RoomKind::Start).build();
        change(&mut layout);
        flaws_of(&layout, &[]).first().map(|flaw| match flaw.text() {
            Text::Phrase(key, _) => key,
            other => panic!("{other:?}"),
        })
    }

    fn wall_before_the_entry(layout: &mut Layout, height: i32) {
        let across = |pos: &Pos| pos.z == layout.entry.pos.z - 1 && (1..=height).contains(&pos.y);
        for pos in layout.blocks.bounds().blocks().filter(across).collect::<Vec<_>>() {
            layout.blocks.set(pos, "minecraft:stone");
        }
    }

    #[test]
    fn a_step_is_walked_over_and_a_wall_is_not() {
        assert_eq!(fault(|layout| wall_before_the_entry(layout, 1)), None);
        assert_eq!(fault(|layout| wall_before_the_entry(layout, 2)), Some("problem.room.unreachable"));
    }

    #[test]
    fn entry_and_spawn_points_need_ground_and_headroom() {
        assert_eq!(fault(|layout| layout.blocks.set(layout.entry.pos.up(-1), AIR)), Some("problem.room.no-footing"));
        let low_ceiling = |layout: &mut Layout| layout.blocks.set(layout.spawns[0].up(1), "minecraft:stone");
        assert_eq!(fault(low_ceiling), Some("problem.room.no-footing"));
    }
}

//! The proof that a room can be played.

use std::collections::HashSet;

use cinderdeep_config::{Text, say};

use super::{Layout, Matter};
use crate::space::Pos;

const SIDES: [Pos; 4] = [Pos::new(1, 0, 0), Pos::new(-1, 0, 0), Pos::new(0, 0, 1), Pos::new(0, 0, -1)];
/// A longer one hurts.
const LONGEST_FALL: i32 = 3;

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
    /// There is no open floor for the doors that aren't marked.
    Cramped,
}

impl Flaw {
    pub fn at(self) -> Option<Pos> {
        match self {
            Self::NoEntry | Self::NoDoor | Self::Cramped => None,
            Self::NoFooting(at)
            | Self::Unreachable { door: at, .. }
            | Self::EntryInDoor(at)
            | Self::SharedDoorway(at) => Some(at),
        }
    }

    pub(crate) fn moved_by(self, offset: Pos) -> Self {
        match self {
            Self::NoEntry | Self::NoDoor | Self::Cramped => self,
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
            Self::Cramped => say!("problem.room.cramped"),
        }
    }
}

impl Layout {
    /// None, if the entry and the spawn points have ground and headroom, and each door can be walked to from the entry.
    pub fn flaws(&self) -> Vec<Flaw> {
        let entry = self.entry.pos;
        let mut flaws: Vec<_> = [entry]
            .iter()
            .chain(&self.spawns)
            .copied()
            .filter(|&pos| !self.can_stand(pos))
            .map(Flaw::NoFooting)
            .collect();
        if !self.can_stand(entry) {
            return flaws;
        }
        let reached = self.reachable();
        for (index, doorway) in self.doorways.iter().enumerate() {
            let door = doorway.foot();
            if doorway.gate.contains(entry) {
                flaws.push(Flaw::EntryInDoor(entry));
            } else if self.doorways[..index]
                .iter()
                .any(|other| doorway.gate.blocks().any(|pos| other.gate.contains(pos)))
            {
                flaws.push(Flaw::SharedDoorway(door));
            } else if !doorway.threshold.blocks().any(|pos| reached.contains(&pos)) {
                let nearest =
                    reached.iter().copied().min_by_key(|pos| (pos.distance_squared(door), pos.y, pos.z, pos.x));
                flaws.push(Flaw::Unreachable { door, nearest: nearest.unwrap_or(entry) });
            }
        }
        flaws
    }

    /// Where a player gets by walking, jumping up one block, climbing, swimming and short falls.
    pub fn reachable(&self) -> HashSet<Pos> {
        let mut reached = HashSet::from([self.entry.pos]);
        let mut frontier = vec![self.entry.pos];
        while let Some(from) = frontier.pop() {
            let steps = SIDES.iter().filter_map(|&side| self.step(from, from + side));
            let climbs = [from.up(1), from.up(-1)].into_iter().filter(|&to| self.can_stand(to));
            frontier.extend(steps.chain(climbs).filter(|&to| reached.insert(to)));
        }
        reached
    }

    /// Where a step toward the block `ahead` ends.
    fn step(&self, from: Pos, ahead: Pos) -> Option<Pos> {
        if !self.is_free(ahead) {
            return Some(ahead.up(1)).filter(|&above| self.is_free(from.up(2)) && self.can_stand(above));
        }
        let below = (0..=LONGEST_FALL).map(|fall| ahead.up(-fall)).take_while(|&pos| self.is_free(pos));
        below.filter(|_| self.is_free(ahead.up(1))).find(|&pos| self.can_stand(pos))
    }

    pub(crate) fn can_stand(&self, pos: Pos) -> bool {
        let has_hold = matches!(self.matter(pos.up(-1)), Matter::Solid | Matter::Climbable)
            || self.matter(pos) == Matter::Climbable;
        has_hold && self.blocks.bounds().contains(pos) && self.is_free(pos) && self.is_free(pos.up(1))
    }

    pub(crate) fn is_free(&self, pos: Pos) -> bool {
        self.matter(pos).is_passable()
    }

    /// With every gate open.
    fn matter(&self, pos: Pos) -> Matter {
        if self.doorways.iter().any(|door| door.gate.contains(pos)) { Matter::Open } else { self.blocks.matter(pos) }
    }
}

#[cfg(test)]
mod tests {
    use crate::halls::{AIR, Hall};
    use crate::rooms::RoomKind;

    use super::*;

    fn fault(change: impl FnOnce(&mut Layout)) -> Option<&'static str> {
        let mut layout = Hall::seeded("any", RoomKind::Start).build();
        change(&mut layout);
        layout.flaws().first().map(|flaw| match flaw.text() {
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

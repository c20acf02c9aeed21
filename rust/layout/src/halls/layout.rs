//! A room's blocks and markers, wherever they came from.

use cinderdeep_base::space::{Pos, Region, Spot};

use super::Blocks;
use super::matter::Substance;

#[derive(Debug, PartialEq)]
pub struct Layout {
    pub blocks: Blocks,
    pub entry: Spot,
    /// One to three, from left to right as seen from the entry.
    pub doorways: Vec<Doorway>,
    /// Never empty. The first is the boss's.
    pub spawns: Vec<Pos>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Doorway {
    /// The blocks that bar it.
    pub gate: Region,
    /// Standing here is a vote for this door.
    pub threshold: Region,
    pub label: Pos,
    /// The gate's block while the room isn't clear.
    pub bars: &'static str,
    pub kind: DoorwayKind,
}

impl Doorway {
    /// The middle of the gate's lowest row.
    pub fn foot(&self) -> Pos {
        Pos { y: self.gate.min.y, ..self.gate.min.zip(self.gate.max, i32::midpoint) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DoorwayKind {
    /// It is wall while no door needs it.
    Carved,
    /// A gap in the build, which stays barred while no door needs it.
    Opening,
    /// On the open floor of a room with fewer than three marked. It serves last.
    Spare,
}

impl Layout {
    /// Whether `count` doors are too many to have a doorway each. Then one doorway offers them all.
    pub fn is_cramped_for(&self, count: usize) -> bool {
        count > self.doorways.len()
    }

    /// Those that `count` doors use, from left to right.
    pub fn doorways_for(&self, count: usize) -> Vec<usize> {
        let count = if self.is_cramped_for(count) { 1 } else { count };
        let mut used: Vec<_> = (0..self.doorways.len()).collect();
        used.sort_by_key(|index| {
            (self.doorways[*index].kind == DoorwayKind::Spare, !Self::sides(count).contains(index))
        });
        used.truncate(count);
        used.sort_unstable();
        used
    }

    /// Which of left, middle and right `count` doors are, so that they stand symmetrically.
    pub fn sides(count: usize) -> &'static [usize] {
        match count {
            0 => &[],
            1 => &[1],
            2 => &[0, 2],
            _ => &[0, 1, 2],
        }
    }

    /// With every gate walled up, but for the one that is `open`. In a fight none is, and after it perhaps only one.
    pub fn barred(&self, open: Option<&Doorway>) -> Self {
        let mut blocks = self.blocks.clone();
        for doorway in self.doorways.iter().filter(|&doorway| Some(doorway) != open) {
            doorway.gate.blocks().for_each(|pos| blocks.set(pos, "minecraft:stone"));
        }
        Self { blocks, entry: self.entry, doorways: open.cloned().into_iter().collect(), spawns: Vec::new() }
    }

    pub(super) fn is_gate(&self, pos: Pos) -> bool {
        self.doorways.iter().any(|doorway| doorway.gate.contains(pos))
    }

    /// With every gate open.
    pub(super) fn substance(&self, pos: Pos) -> &Substance {
        if self.is_gate(pos) { &Substance::AIR } else { self.blocks.substance(pos) }
    }
}

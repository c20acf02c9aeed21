//! A room's blocks and markers, wherever they came from, and what fits where among them.

use std::collections::BTreeMap;

use cinderdeep_base::space::{Pos, Region, Spot};

use super::collision::BLOCK;
use super::substance::{Solidity, Substance};
use super::{Blocks, MarkerName};

pub(super) const PLAYER_WIDTH: f64 = 0.6;
pub(super) const PLAYER_HEIGHT: f64 = 1.8;

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub blocks: Blocks,
    pub entry: Spot,
    /// One to three, from left to right as seen from the entry.
    pub doorways: Vec<Doorway>,
    /// Never empty. The first is the boss's.
    pub spawns: Vec<Pos>,
    /// None is empty.
    pub named: BTreeMap<MarkerName, Vec<Pos>>,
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
        Pos { y: self.gate.min.y, ..self.gate.middle() }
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
        let doorways = open.cloned().into_iter().collect();
        Self { blocks, entry: self.entry, doorways, spawns: self.spawns.clone(), named: self.named.clone() }
    }

    #[inline]
    pub(super) fn is_gate(&self, pos: Pos) -> bool {
        self.doorways.iter().any(|doorway| doorway.gate.contains(pos))
    }

    /// With every gate open.
    #[inline]
    pub(super) fn substance(&self, pos: Pos) -> &Substance {
        if self.blocks.is_unset(pos) || self.is_gate(pos) { &Substance::AIR } else { self.blocks.substance(pos) }
    }

    pub fn can_stand(&self, pos: Pos) -> bool {
        let has_hold = matches!(self.solidity(pos.up(-1)), Solidity::Solid | Solidity::Climbable)
            || self.solidity(pos) == Solidity::Climbable;
        has_hold && self.blocks.bounds().contains(pos) && self.is_free(pos) && self.is_free(pos.up(1))
    }

    #[inline]
    pub fn is_free(&self, pos: Pos) -> bool {
        self.solidity(pos).is_passable()
    }

    #[inline]
    fn solidity(&self, pos: Pos) -> Solidity {
        self.substance(pos).solidity
    }

    /// Whether a box of this size, in blocks, can stand in the middle of `point` during a fight.
    pub fn fits(&self, point: Pos, width: f64, height: f64) -> bool {
        self.landing(point, width, height).is_some()
    }

    /// The block to put such a box in: `point`, or the one above if a slab or a carpet lies there.
    pub fn landing(&self, point: Pos, width: f64, height: f64) -> Option<Pos> {
        self.landing_among(point, width, height, true)
    }

    /// The block that players are put in.
    pub fn arrival(&self) -> Pos {
        self.landing_among(self.entry.pos, PLAYER_WIDTH, PLAYER_HEIGHT, false).unwrap_or(self.entry.pos)
    }

    pub(super) fn landing_among(&self, point: Pos, width: f64, height: f64, are_gates_shut: bool) -> Option<Pos> {
        let [half_width, height] = [width / 2.0, height].map(|length| (length * f64::from(BLOCK)).ceil() as i32);
        let misses = |feet: i32, (bottom, top): (i32, i32)| top <= feet || feet + height <= bottom;
        let mut fits_as_it_is = true;
        self.visit_spans(point, half_width, height, are_gates_shut, |span| fits_as_it_is &= misses(0, span));
        if fits_as_it_is {
            return Some(point);
        }
        let mut spans = Vec::new();
        self.visit_spans(point, half_width, height, are_gates_shut, |span| spans.push(span));
        let is_clear = |feet: i32| spans.iter().all(|&span| misses(feet, span));
        let ground = spans.iter().filter(|(bottom, _)| *bottom < BLOCK / 2).map(|(_, top)| *top).max()?;
        if (1..BLOCK).contains(&ground) && is_clear(BLOCK) && self.blocks.bounds().contains(point.up(1)) {
            return Some(point.up(1));
        }
        // Under a low ceiling it starts ankle deep on the block beneath, and the game lets it walk out of that.
        let is_borne = spans.iter().any(|(_, top)| *top == 0);
        (ground < BLOCK / 2 && is_borne && is_clear(ground)).then_some(point)
    }

    /// The bottom and top of all that is over or under a square around `point`, counted from its own bottom.
    fn visit_spans(
        &self,
        point: Pos,
        half_width: i32,
        height: i32,
        are_gates_shut: bool,
        mut visit: impl FnMut((i32, i32)),
    ) {
        let reach = (half_width + BLOCK / 2 - 1) / BLOCK;
        let near = Region { min: Pos::new(-reach, -1, -reach), max: Pos::new(reach, height / BLOCK + 1, reach) };
        let covered = |offset: i32| BLOCK / 2 - offset * BLOCK - half_width..BLOCK / 2 - offset * BLOCK + half_width;
        for offset in near.blocks() {
            let (pos, base, x, z) = (point + offset, offset.y * BLOCK, covered(offset.x), covered(offset.z));
            let boxes = self.substance(pos).boxes.iter().filter(|cuboid| cuboid.overlaps(&x, &z));
            boxes.for_each(|cuboid| visit((base + cuboid.bottom(), base + cuboid.top())));
            // A gate that no door needs is wall.
            if are_gates_shut && self.is_gate(pos) {
                visit((base, base + BLOCK));
            }
        }
    }
}

//! The heights at which a player can stay at one point of a room's plan. Heights are in 32nds of a block.

use std::cell::Cell;
use std::ops::{Range, RangeInclusive};

use crate::halls::collision::BLOCK;
use crate::halls::matter::{HALF_WIDTH, Hold, MIDDLE, Substance};
use crate::halls::{Layout, Matter};
use crate::space::Pos;

/// 1.8 blocks, rounded up.
pub(super) const HEIGHT: i32 = 58;
/// 1.25 blocks.
pub(super) const JUMP: i32 = 40;
/// 0.6 blocks, rounded down.
pub(super) const STEP: i32 = 19;
/// How far a swimmer gets their feet over the top block of water.
const SURGE: i32 = 16;

/// A point of the plan, in half blocks: a block's middle, edge or corner. A player is wider than the way from one
/// to the next, so whatever they would hit between two stances, they hit at one of them.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stance {
    pub x: i32,
    pub z: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Support {
    /// Space to fall or jump through, over the void or something harmful.
    None,
    Ground,
    /// Ground that gives no running jump: under water, or sticky.
    SlowGround,
    /// The top of an open trapdoor or the like, which a player reaches by keeping to the block's edge.
    Ledge,
    /// Water, ladders and vines, which break any fall.
    Hold,
}

/// Somewhere to stay, in a shaft of free space that is at least a player high. All heights are those of the feet.
pub(super) struct Perch {
    pub support: Support,
    shaft: [i16; 2],
    rest: [i16; 2],
    peak: i16,
    pub is_reached: Cell<bool>,
}

impl Perch {
    fn new(support: Support, shaft: &RangeInclusive<i32>, rest: RangeInclusive<i32>, peak: i32) -> Self {
        let pack = |range: &RangeInclusive<i32>| [*range.start() as i16, *range.end() as i16];
        let peak = peak.min(*shaft.end()) as i16;
        Self { support, shaft: pack(shaft), rest: pack(&rest), peak, is_reached: Cell::new(false) }
    }

    pub fn shaft_bottom(&self) -> i32 {
        self.shaft[0].into()
    }

    /// Where the head meets the ceiling.
    pub fn shaft_top(&self) -> i32 {
        self.shaft[1].into()
    }

    pub fn low(&self) -> i32 {
        self.rest[0].into()
    }

    /// Above `low` only on a hold.
    pub fn high(&self) -> i32 {
        self.rest[1].into()
    }

    /// The top of a jump from here.
    pub fn peak(&self) -> i32 {
        self.peak.into()
    }
}

impl Stance {
    pub fn middle_of(pos: Pos) -> Self {
        Self { x: 2 * pos.x + 1, z: 2 * pos.z + 1 }
    }

    pub fn is_middle(self) -> bool {
        self.x % 2 == 1 && self.z % 2 == 1
    }

    pub fn moved_by(self, (x, z): (i32, i32), steps: i32) -> Self {
        Self { x: self.x + x * steps, z: self.z + z * steps }
    }

    /// Shaft by shaft, from the bottom up.
    pub fn perches(self, layout: &Layout) -> Box<[Perch]> {
        let column = Column::at(self, layout);
        // Whoever stands higher has left the room's box.
        let highest = layout.blocks.size().y * BLOCK - BLOCK / 2 - 1;
        let mut perches = Vec::new();
        let (mut bottom, mut support) = (-BLOCK, Support::None);
        let sky = Obstacle { heights: highest + JUMP + HEIGHT..i32::MAX, top: Support::None };
        for obstacle in column.obstacles.iter().chain([&sky]) {
            let shaft = bottom..=obstacle.heights.start - HEIGHT;
            if !shaft.is_empty() && bottom <= highest {
                column.add_perches(&shaft, support, highest, &mut perches);
            }
            if obstacle.heights.end > bottom || obstacle.heights.end == bottom && obstacle.top != Support::None {
                (bottom, support) = (obstacle.heights.end, obstacle.top);
            }
        }
        perches.into()
    }
}

struct Obstacle {
    heights: Range<i32>,
    top: Support,
}

/// What a player at one stance would touch, at any height.
#[derive(Default)]
struct Column {
    /// By their bottoms.
    obstacles: Vec<Obstacle>,
    /// Each with how far above its top it gets a player.
    holds: Vec<(Range<i32>, i32)>,
    ledges: Vec<i32>,
    water: Vec<i32>,
    sticky: Vec<i32>,
}

impl Column {
    fn at(stance: Stance, layout: &Layout) -> Self {
        let mut column = Self::default();
        let under: Vec<_> = covered(stance.x).flat_map(|x| covered(stance.z).map(move |z| (x.clone(), z))).collect();
        for y in 0..layout.blocks.size().y {
            for ((x, across), (z, along)) in &under {
                let substance = layout.substance(Pos::new(*x, y, *z));
                column.add_obstacles(y, substance, across, along);
                column.add_hold(y, substance, stance);
                column.sticky.extend(substance.is_sticky.then_some(y));
                column.add_ledge(y, substance, across, along);
            }
        }
        column.obstacles.sort_unstable_by_key(|obstacle| obstacle.heights.start);
        column
    }

    fn add_obstacles(&mut self, y: i32, substance: &Substance, x: &Range<i32>, z: &Range<i32>) {
        let base = y * BLOCK;
        if substance.matter == Matter::Harmful {
            return self.obstacles.push(Obstacle { heights: base..base + BLOCK, top: Support::None });
        }
        for cuboid in substance.boxes.iter().filter(|cuboid| cuboid.overlaps(x, z)) {
            let heights = base + cuboid.bottom()..base + cuboid.top();
            match self.obstacles.last_mut() {
                // Solid rock is one obstacle, which saves most of the sorting.
                Some(last)
                    if last.top == Support::Ground
                        && (last.heights.start..=last.heights.end).contains(&heights.start) =>
                {
                    last.heights.end = last.heights.end.max(heights.end);
                }
                _ => self.obstacles.push(Obstacle { heights, top: Support::Ground }),
            }
        }
    }

    fn add_hold(&mut self, y: i32, substance: &Substance, stance: Stance) {
        let rise = match substance.hold {
            None => return,
            Some(Hold::Water) => SURGE,
            Some(Hold::Ladder) if stance.is_middle() => JUMP,
            Some(Hold::Ladder | Hold::Vine) => BLOCK / 8,
        };
        self.water.extend((substance.hold == Some(Hold::Water)).then_some(y));
        match self.holds.last_mut() {
            Some((heights, last_rise)) if heights.end >= y * BLOCK => {
                (heights.end, *last_rise) = ((y + 1) * BLOCK, rise)
            }
            _ => self.holds.push((y * BLOCK..(y + 1) * BLOCK, rise)),
        }
    }

    fn add_ledge(&mut self, y: i32, substance: &Substance, x: &Range<i32>, z: &Range<i32>) {
        let [whole_x, whole_z] = [x, z].map(|part| if *part == MIDDLE { 0..BLOCK } else { part.clone() });
        let rims =
            substance.boxes.iter().filter(|cuboid| !cuboid.overlaps(x, z) && cuboid.overlaps(&whole_x, &whole_z));
        if let Some(top) = rims.map(|cuboid| y * BLOCK + cuboid.top()).max() {
            // This one is in the way of whoever stands on the last.
            self.ledges.pop_if(|last| *last + HEIGHT > y * BLOCK);
            self.ledges.push(top);
        }
    }

    fn add_perches(&self, shaft: &RangeInclusive<i32>, support: Support, highest: i32, perches: &mut Vec<Perch>) {
        let (bottom, top) = (*shaft.start(), highest.min(*shaft.end()));
        let is_sticky = [bottom - 1, bottom].iter().any(|height| self.sticky.contains(&(height / BLOCK)));
        let is_slow = support == Support::Ground && (is_sticky || self.water.binary_search(&(bottom / BLOCK)).is_ok());
        let support = if is_slow { Support::SlowGround } else { support };
        perches.push(Perch::new(support, shaft, bottom..=bottom, bottom + if is_sticky { STEP } else { JUMP }));
        for &ledge in self.ledges.iter().filter(|ledge| (bottom + 1..=top).contains(ledge)) {
            perches.push(Perch::new(Support::Ledge, shaft, ledge..=ledge, ledge + JUMP));
        }
        for (heights, rise) in &self.holds {
            let rest = heights.start.max(bottom)..=(heights.end - 1).min(top);
            perches.extend((!rest.is_empty()).then(|| Perch::new(Support::Hold, shaft, rest, heights.end + rise)));
        }
    }
}

/// Along one axis, each block that a player overlaps, with the part of it.
fn covered(half_blocks: i32) -> impl Iterator<Item = (i32, Range<i32>)> {
    ((half_blocks - 1).div_euclid(2)..=half_blocks / 2).map(move |block| {
        let middle = half_blocks * BLOCK / 2 - block * BLOCK;
        (block, middle - HALF_WIDTH..middle + HALF_WIDTH)
    })
}

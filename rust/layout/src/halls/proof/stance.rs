//! The heights at which a player can stay at one point of a room's plan. Heights are in 32nds of a block.

use std::cell::Cell;
use std::ops::{Range, RangeInclusive};

use cinderdeep_base::space::Pos;

use super::strata::Stratum;
use crate::halls::Solidity;
use crate::halls::collision::BLOCK;
use crate::halls::substance::{HALF_WIDTH, Hold, MIDDLE, Substance};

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
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
    pub fn perches<'a>(self, room_height: i32, strata_at: impl Fn(i32, i32) -> &'a [Stratum<'a>]) -> Box<[Perch]> {
        let column = Column::at(self, strata_at);
        // Whoever stands higher has left the room's box.
        let highest = room_height * BLOCK - BLOCK / 2 - 1;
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
    water: Vec<Range<i32>>,
    sticky: Vec<Range<i32>>,
}

impl Column {
    fn at<'a>(stance: Stance, strata_at: impl Fn(i32, i32) -> &'a [Stratum<'a>]) -> Self {
        let mut touched = Vec::new();
        for (x, across) in covered(stance.x) {
            for (z, along) in covered(stance.z) {
                touched.extend(strata_at(x, z).iter().map(|stratum| (stratum, across.clone(), along.clone())));
            }
        }
        touched.sort_by_key(|(stratum, ..)| stratum.levels.start);
        let mut column = Self::default();
        for (Stratum { levels, substance }, across, along) in touched {
            let heights = levels.start * BLOCK..levels.end * BLOCK;
            column.add_obstacles(&heights, substance, &across, &along);
            column.add_ledge(levels.start, substance, &across, &along);
            column.sticky.extend(substance.is_sticky.then(|| heights.clone()));
            substance.hold.inspect(|&hold| column.add_hold(heights, hold, stance));
        }
        column.obstacles.sort_by_key(|obstacle| obstacle.heights.start);
        column
    }

    fn add_obstacles(&mut self, heights: &Range<i32>, substance: &Substance, x: &Range<i32>, z: &Range<i32>) {
        if substance.solidity == Solidity::Harmful {
            return self.obstacles.push(Obstacle { heights: heights.clone(), top: Support::None });
        }
        for cuboid in substance.boxes.iter().filter(|cuboid| cuboid.overlaps(x, z)) {
            let heights = heights.start + cuboid.bottom()..heights.end - BLOCK + cuboid.top();
            self.obstacles.push(Obstacle { heights, top: Support::Ground });
        }
    }

    fn add_hold(&mut self, heights: Range<i32>, hold: Hold, stance: Stance) {
        let rise = match hold {
            Hold::Water => SURGE,
            Hold::Ladder if stance.is_middle() => JUMP,
            Hold::Ladder | Hold::Vine => BLOCK / 8,
        };
        self.water.extend((hold == Hold::Water).then(|| heights.clone()));
        match self.holds.last_mut() {
            Some((last, _)) if last.end >= heights.end => {}
            Some((last, last_rise)) if last.end >= heights.start => (last.end, *last_rise) = (heights.end, rise),
            _ => self.holds.push((heights, rise)),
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
        let is_sticky = self.sticky.iter().any(|heights| (heights.start..=heights.end).contains(&bottom));
        let is_slow =
            support == Support::Ground && (is_sticky || self.water.iter().any(|heights| heights.contains(&bottom)));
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

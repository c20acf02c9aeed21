//! The moves that lead from one perch to another.

use std::cell::OnceCell;
use std::ops::RangeInclusive;

use cinderdeep_base::space::Pos;

use super::leap;
use super::leap::{LONGEST_LEAP, SHORT_GAP};
use super::stance::{Perch, STEP, Stance, Support};
use super::strata::{Stratum, strata};
use crate::halls::Layout;
use crate::halls::collision::BLOCK;
use crate::halls::layout::{PLAYER_HEIGHT, PLAYER_WIDTH};

/// A fall of four blocks hurts.
const LONGEST_FALL: i32 = 4 * BLOCK - 1;

/// The perches of each stance, worked out when they are first needed.
pub(super) struct Terrain<'a> {
    pub layout: &'a Layout,
    strata: Vec<OnceCell<Box<[Stratum<'a>]>>>,
    stances: Vec<OnceCell<Box<[Perch]>>>,
}

impl<'a> Terrain<'a> {
    pub fn of(layout: &'a Layout) -> Self {
        let Pos { x, z, .. } = layout.blocks.size();
        Self {
            layout,
            strata: (0..x * z).map(|_| OnceCell::new()).collect(),
            stances: (0..(2 * x + 1) * (2 * z + 1)).map(|_| OnceCell::new()).collect(),
        }
    }

    fn strata_at(&self, x: i32, z: i32) -> &[Stratum<'a>] {
        let blocks = &self.layout.blocks;
        if !blocks.bounds().contains(Pos::new(x, 0, z)) {
            return &[];
        }
        self.strata[(z * blocks.size().x + x) as usize].get_or_init(|| strata(self.layout, x, z))
    }

    fn cell(&self, Stance { x, z }: Stance) -> Option<&OnceCell<Box<[Perch]>>> {
        let size = self.layout.blocks.size();
        let is_inside = (0..=2 * size.x).contains(&x) && (0..=2 * size.z).contains(&z);
        is_inside.then(|| &self.stances[(z * (2 * size.x + 1) + x) as usize])
    }

    pub fn perches(&self, stance: Stance) -> &[Perch] {
        self.cell(stance).map_or(&[], |cell| {
            cell.get_or_init(|| stance.perches(self.layout.blocks.size().y, |x, z| self.strata_at(x, z)))
        })
    }

    pub fn known_perches(&self, stance: Stance) -> &[Perch] {
        self.cell(stance).and_then(OnceCell::get).map_or(&[], |perches| perches)
    }

    /// The perches in the shafts that feet at these heights can enter, each with its index.
    fn perches_open_to(&self, stance: Stance, feet: RangeInclusive<i32>) -> impl Iterator<Item = (usize, &Perch)> {
        let perches = self.perches(stance);
        let first = perches.partition_point(|perch| perch.shaft_top() < *feet.start());
        (first..).zip(&perches[first..]).take_while(move |(_, perch)| perch.shaft_bottom() <= *feet.end())
    }

    /// From a stance's perch, in half blocks along the axes.
    pub fn distance(&self, stance: Stance, index: usize, to: Pos) -> i32 {
        let (perch, middle, feet) = (&self.perches(stance)[index], Stance::middle_of(to), to.y * BLOCK);
        let climb = (feet - feet.clamp(perch.low(), perch.high())).abs();
        (stance.x - middle.x).abs() + (stance.z - middle.z).abs() + 2 * climb / BLOCK
    }

    /// The perch of someone who is put at this marker, if it is less than a block away.
    pub fn footing(&self, pos: Pos) -> Option<usize> {
        self.layout
            .landing_among(pos, PLAYER_WIDTH, PLAYER_HEIGHT, false)
            .filter(|_| self.layout.blocks.bounds().contains(pos))?;
        let feet = pos.y * BLOCK;
        let bears = |perch: &Perch| {
            !matches!(perch.support, Support::None | Support::Ledge)
                && perch.low() < feet + BLOCK
                && perch.high() > feet - BLOCK
        };
        let near = self.perches_open_to(Stance::middle_of(pos), feet..=feet + BLOCK - 1);
        near.filter(|(_, perch)| bears(perch)).map(|(index, _)| index).last()
    }

    /// Reaches whatever a player can drop to who enters `stance` with their feet at any of these heights.
    pub fn land(
        &self,
        stance: Stance,
        feet: RangeInclusive<i32>,
        falls_from: i32,
        frontier: &mut Vec<(Stance, usize)>,
    ) {
        for (index, perch) in self.perches_open_to(stance, feet.clone()) {
            let is_safe = match perch.support {
                Support::None => false,
                Support::Hold => true,
                Support::Ground | Support::SlowGround | Support::Ledge => falls_from - perch.low() <= LONGEST_FALL,
            };
            if is_safe && perch.low() <= *feet.end() && !perch.is_reached.replace(true) {
                frontier.push((stance, index));
            }
        }
    }

    /// Every move from a perch toward one side.
    pub fn go(&self, from: Stance, perch: &Perch, side: (i32, i32), frontier: &mut Vec<(Stance, usize)>) {
        let to = from.moved_by(side, 1);
        let perches = self.perches(to);
        // Most of a room is level floor, where nothing but the one step can come of it.
        let index = perches.partition_point(|next| next.shaft_top() < perch.low());
        if let Some(next) = perches.get(index)
            && (next.support, next.low()) == (Support::Ground, perch.low())
            && perches.get(index + 1).is_none_or(|above| above.low() > perch.peak())
        {
            return frontier.extend((!next.is_reached.replace(true)).then_some((to, index)));
        }
        if perch.support == Support::Ground {
            self.leap(from, perch, side, frontier);
        }
        self.step(to, perch, frontier);
    }

    /// A step, a jump or a drop to the next stance.
    fn step(&self, to: Stance, perch: &Perch, frontier: &mut Vec<(Stance, usize)>) {
        let (low, peak) = (perch.low(), perch.peak());
        let highest = match perch.support {
            Support::Hold => peak,
            _ => self.highest_entry(to, low, peak).max(peak.min(low + STEP)),
        };
        self.land(to, low..=highest, low, frontier);
    }

    /// The `peak` of a jump from `low`, or less where `to` has an opening so tight that the jump skips it.
    fn highest_entry(&self, to: Stance, low: i32, peak: i32) -> i32 {
        let is_skipped = |opening: &&Perch| {
            let heights = opening.shaft_bottom() - low..=opening.shaft_top() - low;
            *heights.start() > 0 && !leap::meets(heights, peak - low)
        };
        let skipped = self.perches_open_to(to, low..=peak).map(|(_, opening)| opening).find(is_skipped);
        skipped.map_or(peak, |opening| opening.shaft_bottom() - 1)
    }

    /// A running jump in a straight line, from the edge of a drop.
    fn leap(&self, from: Stance, perch: &Perch, side: (i32, i32), frontier: &mut Vec<(Stance, usize)>) {
        let (ground, mut peak) = (perch.low(), perch.peak());
        for steps in 1..LONGEST_LEAP {
            let (over, to) = (from.moved_by(side, steps), from.moved_by(side, steps + 1));
            let Some((_, gap)) = self.perches_open_to(over, ground..=ground).next() else { return };
            if gap.shaft_bottom() == ground && gap.support != Support::None
                || gap.shaft_top() < ground + leap::rise_before(steps, peak - ground)
            {
                return;
            }
            peak = peak.min(gap.shaft_top());
            let [here, next] = [steps, steps + 1].map(|steps| ground + leap::height_after(steps, peak - ground));
            if gap.shaft_bottom() > here {
                return;
            }
            let falls_from = if steps < SHORT_GAP { ground } else { peak };
            self.land(to, ground.min(next)..=next.min(self.highest_entry(to, ground, peak)), falls_from, frontier);
        }
    }
}

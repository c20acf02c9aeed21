//! Blocks and boxes.

use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pos {
    pub x: i32,
    pub y: i32,
    pub z: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32, z: i32) -> Self {
        Self { x, y, z }
    }

    pub fn up(self, blocks: i32) -> Self {
        Self { y: self.y + blocks, ..self }
    }

    pub fn volume(self) -> usize {
        [self.x, self.y, self.z].into_iter().map(|side| side.max(0) as usize).product()
    }

    /// Combines the two, axis by axis.
    pub fn zip(self, other: Self, combine: impl Fn(i32, i32) -> i32) -> Self {
        Self::new(combine(self.x, other.x), combine(self.y, other.y), combine(self.z, other.z))
    }

    #[inline]
    pub fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2) + (self.z - other.z).pow(2)
    }
}

impl Add for Pos {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, |mine, theirs| mine + theirs)
    }
}

impl Sub for Pos {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |mine, theirs| mine - theirs)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}, {}", self.x, self.y, self.z)
    }
}

/// A block to stand in, and the way to face.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub pos: Pos,
    pub yaw: i16,
}

impl Spot {
    pub fn moved_by(self, offset: Pos) -> Self {
        Self { pos: self.pos + offset, ..self }
    }
}

/// A box of blocks, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub min: Pos,
    pub max: Pos,
}

impl Region {
    #[inline]
    pub fn of_size(size: Pos) -> Self {
        Self { min: Pos::default(), max: size + Pos::new(-1, -1, -1) }
    }

    #[inline]
    pub fn around(centre: Pos, reach: Pos) -> Self {
        Self { min: centre - reach, max: centre + reach }
    }

    pub fn between(one: Pos, other: Pos) -> Self {
        Self { min: one.zip(other, i32::min), max: one.zip(other, i32::max) }
    }

    pub fn stretched_to(self, pos: Pos) -> Self {
        Self { min: self.min.zip(pos, i32::min), max: self.max.zip(pos, i32::max) }
    }

    pub fn middle(self) -> Pos {
        self.min.zip(self.max, i32::midpoint)
    }

    pub fn size(self) -> Pos {
        self.max.zip(self.min, |max, min| max.saturating_sub(min).saturating_add(1))
    }

    pub fn moved_by(self, offset: Pos) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        let Self { min, max } = self;
        min.x <= pos.x && pos.x <= max.x && min.y <= pos.y && pos.y <= max.y && min.z <= pos.z && pos.z <= max.z
    }

    pub fn overlaps(self, other: Self) -> bool {
        let (min, max) = (self.min.zip(other.min, i32::max), self.max.zip(other.max, i32::min));
        min.x <= max.x && min.y <= max.y && min.z <= max.z
    }

    /// With x changing fastest, then z, then y.
    #[inline]
    pub fn blocks(self) -> impl Iterator<Item = Pos> {
        let Self { min, max } = self;
        // Nested ranges take several times as long.
        std::iter::successors(self.contains(min).then_some(min), move |&pos| match pos {
            Pos { x, .. } if x < max.x => Some(Pos { x: x + 1, ..pos }),
            Pos { y, z, .. } if z < max.z => Some(Pos::new(min.x, y, z + 1)),
            Pos { y, .. } => (y < max.y).then(|| Pos { y: y + 1, ..min }),
        })
    }
}

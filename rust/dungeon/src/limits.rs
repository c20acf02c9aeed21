//! The ranges that several files share.

use std::ops::RangeInclusive;

use cinderdeep_config::{Interval, Value, say};

pub const MAX_FLOOR: u32 = 1_000_000;
pub(crate) const MAX_MOBS: u32 = 500;
pub const MAX_WAVES: usize = 100;
pub(crate) const WEIGHTS: RangeInclusive<f64> = 0.0..=1e9;
/// An endless mode is checked this far.
pub(crate) const ENDLESS_FLOORS_CHECKED: u32 = 200;

pub(crate) fn read_floors(value: Value) -> Option<Interval> {
    let range = value.scalar().and_then(Interval::parse);
    range
        .filter(|range| (1..=MAX_FLOOR).contains(&range.min) && range.min <= range.max)
        .or_else(|| value.warn(say!("problem.room.floors")))
}

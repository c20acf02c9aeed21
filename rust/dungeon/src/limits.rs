//! The ranges that several files share.

use std::ops::RangeInclusive;

use cinderdeep_config::{Interval, Names, Value, say};

pub const MAX_FLOOR: u32 = 1_000_000;
pub(crate) const MAX_MOBS: u32 = 500;
/// With more, the name of a ranking would outgrow its column.
pub const MAX_ASCENSIONS: u32 = 50;
pub const MAX_WAVES: usize = 100;
pub(crate) const WEIGHTS: RangeInclusive<f64> = 0.0..=1e9;
/// An endless mode is checked this far.
pub(crate) const ENDLESS_FLOORS_CHECKED: u32 = 200;

/// Of what is stored by its id, and typed in commands.
pub(crate) const ID: Names = Names::Matching(r"^[^\s/]{1,64}$", &[]);
const LONGEST_ID: usize = 64;

/// `value` is what stands under it.
pub(crate) fn check_id(id: &str, value: Value) {
    if id.chars().count() > LONGEST_ID || id.contains(|letter: char| letter == '/' || letter.is_whitespace()) {
        value.warn::<()>(say!("problem.shop.id", id = id, limit = LONGEST_ID));
    }
}

pub(crate) fn read_floors(value: Value) -> Option<Interval> {
    let range = value.scalar().and_then(Interval::parse);
    range
        .filter(|range| (1..=MAX_FLOOR).contains(&range.min) && range.min <= range.max)
        .or_else(|| value.warn(say!("problem.room.floors")))
}

//! What multiplies a mob's strength, in a dungeon or in the open world.

mod curve;
mod toughness;

use std::ops::Mul;

use cinderdeep_config::Section;
use serde::{Deserialize, Serialize};

pub use curve::Curve;
pub use toughness::Toughness;

pub const MAX_LEVEL: i32 = 100_000;
pub const MULTIPLIERS: std::ops::RangeInclusive<f64> = 0.001..=1_000_000.0;
/// The words of `mythic`: whether a MythicMobs mob gets the multipliers as well as the level.
pub const MYTHIC: [(&str, bool); 2] = [("level", false), ("both", true)];

/// Levels add; the rest multiply.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Factors {
    pub level: i32,
    pub health: f64,
    pub damage: f64,
    pub amount: f64,
}

impl Factors {
    pub const NEUTRAL: Self = Self { level: 0, health: 1.0, damage: 1.0, amount: 1.0 };

    /// A factor that the section doesn't declare is neutral.
    pub fn read(section: &Section) -> Self {
        let multiplier = |key| if section.knows(key) { section.value(key) } else { 1.0 };
        Self {
            level: if section.knows("level") { section.value("level") } else { 0 },
            health: multiplier("health"),
            damage: multiplier("damage"),
            amount: multiplier("amount"),
        }
    }
}

impl Mul for Factors {
    type Output = Self;

    /// Bounded, as scripts multiply without end in an endless run, and the server throws on infinity.
    fn mul(self, other: Self) -> Self {
        let product = |a: f64, b: f64| tidy((a * b).clamp(1e-9, 1e12));
        Self {
            level: self.level.saturating_add(other.level).clamp(-MAX_LEVEL, MAX_LEVEL),
            health: product(self.health, other.health),
            damage: product(self.damage, other.damage),
            amount: product(self.amount, other.amount),
        }
    }
}

/// Rounds off what binary fractions add, so that 0.1 * 30 is 3 before it is rounded down.
pub fn tidy(number: f64) -> f64 {
    if number.abs() < 1e6 { (number * 1e9).round() / 1e9 } else { number }
}

//! What multiplies a mob's strength, in a dungeon or in the open world.

mod curve;
mod toughness;

use std::ops::Mul;

use cinderdeep_config::Fields;
use serde::{Deserialize, Serialize};

pub use curve::Curve;
pub use toughness::Toughness;

pub const MAX_LEVEL: i32 = 100_000;
pub const MULTIPLIERS: std::ops::RangeInclusive<f64> = 0.001..=1_000_000.0;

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

    /// Replaces each factor that `fields` both knows and sets.
    pub fn overlaid(self, fields: &Fields) -> Self {
        let written = |key| fields.knows(key).then(|| fields.get(key)).flatten();
        let multiplier = |key| written(key).and_then(|value| value.number(MULTIPLIERS));
        Self {
            level: written("level").and_then(|value| value.signed(-MAX_LEVEL..=MAX_LEVEL)).unwrap_or(self.level),
            health: multiplier("health").unwrap_or(self.health),
            damage: multiplier("damage").unwrap_or(self.damage),
            amount: multiplier("amount").unwrap_or(self.amount),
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

//! How strong a mob is: every factor from the party's size to a script's, and their product.

mod growth;
mod toughness;

use std::ops::Mul;

use cinderdeep_config::{Fields, Text, say};
use serde::{Deserialize, Serialize};

pub(crate) use growth::{Curve, Growth};
pub use toughness::Toughness;

use crate::rooms::{DoorKind, Room, RoomKind};

pub(crate) const MAX_LEVEL: i32 = 100_000;
pub(crate) const MULTIPLIERS: std::ops::RangeInclusive<f64> = 0.001..=1_000_000.0;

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
    pub(crate) fn overlaid(self, fields: &Fields) -> Self {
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
pub(crate) fn tidy(number: f64) -> f64 {
    if number.abs() < 1e6 { (number * 1e9).round() / 1e9 } else { number }
}

/// The factors that hold for every mob of a floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difficulty {
    pub party: Factors,
    pub mode: Factors,
    pub floor: Factors,
    pub script: Factors,
}

/// What one mob gets.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strength {
    /// Only a MythicMobs mob has one.
    pub level: Option<i32>,
    pub health: f64,
    pub damage: f64,
    pub glow: bool,
    /// In the order that `parts` names them.
    parts: [Factors; 7],
}

impl Strength {
    /// The factors that gave `health` and `damage`, by name.
    pub(crate) fn parts(&self) -> impl Iterator<Item = (Text, Factors)> {
        let names = [
            say!("factor.party"),
            say!("factor.mode"),
            say!("factor.floor"),
            say!("factor.elite"),
            say!("factor.boss"),
            say!("factor.room"),
            say!("factor.script"),
        ];
        names.into_iter().zip(self.parts).filter(|(_, part)| (part.health, part.damage) != (1.0, 1.0))
    }
}

impl Difficulty {
    pub fn amount(&self, room: &Room) -> f64 {
        (self.party * self.mode * self.floor * room.scaling * self.script).amount
    }

    /// `mythic_level` is the group's own level, for a MythicMobs mob.
    pub fn strength(&self, growth: &Growth, room: &Room, boss: bool, mythic_level: Option<i32>) -> Strength {
        let is_elite = room.kind == RoomKind::Door(DoorKind::Elite);
        let elite = if is_elite { growth.elite } else { Factors::NEUTRAL };
        let boss = if boss { growth.boss } else { Factors::NEUTRAL };
        let parts = [self.party, self.mode, self.floor, elite, boss, room.scaling, self.script];
        let total = parts.into_iter().fold(Factors::NEUTRAL, Mul::mul);
        let level = mythic_level.map(|own| (own + total.level).max(1));
        if level.is_some() && !growth.multiplies_mythic {
            return Strength { level, health: 1.0, damage: 1.0, glow: false, parts: [Factors::NEUTRAL; 7] };
        }
        Strength { level, health: total.health, damage: total.damage, glow: is_elite && growth.elite_glow, parts }
    }
}

//! How strong a mob is: every factor from the party's size to a script's, and their product.

mod growth;

use std::ops::Mul;

use cinderdeep_base::factors::Factors;
use cinderdeep_base::room_kind::{DoorKind, RoomKind};
use cinderdeep_config::{Text, say};

pub use growth::Growth;

use crate::rooms::Room;

/// The factors that hold for every mob of a floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difficulty {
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
    pub fn parts(&self) -> impl Iterator<Item = (Text, Factors)> {
        self.all_parts().filter(|(_, part)| (part.health, part.damage) != (1.0, 1.0))
    }

    pub fn all_parts(&self) -> impl Iterator<Item = (Text, Factors)> {
        let names = [
            say!("factor.party"),
            say!("factor.mode"),
            say!("factor.floor"),
            say!("factor.elite"),
            say!("factor.boss"),
            say!("factor.room"),
            say!("factor.script"),
        ];
        names.into_iter().zip(self.parts)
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

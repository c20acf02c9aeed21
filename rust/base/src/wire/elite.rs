//! The fights of the open world's elites. The core knows none of the blocks there, so each act checks its own.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Creature, Potion};
use crate::ids::PlayerId;
use crate::space::Pos;

/// An act reaches only those whom the fight's last `Survey` found, and who still live.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is")]
pub enum EliteAct {
    /// The first act of each fight. Answered by `Surveyed`, with the elite, its summons, and the `most` nearest
    /// players within `reach` of it. With `mobs`, as many hostile mobs too.
    Survey {
        world: String,
        /// Where to look if the elite has gone.
        at: Pos,
        reach: f64,
        most: u32,
        mobs: bool,
    },
    /// As `Effect::Draw`.
    Draw {
        particle: String,
        color: Option<u32>,
        origin: Pos,
        offsets: Vec<i32>,
        /// Each point is moved to the nearest ground, and left out inside a wall.
        on_ground: bool,
    },
    Sparkle {
        target: Uuid,
        particle: String,
        count: u32,
    },
    /// Damage by the elite, weighed as indirect, through invulnerability. Answered by `Struck`, unless a wall stands
    /// between `from` and the target, or a plugin cancels the damage.
    Strike {
        request: u64,
        target: Uuid,
        amount: f64,
        from: Option<Point>,
    },
    Launch {
        target: Uuid,
        velocity: Point,
    },
    /// By a share of the maximum, plus an amount.
    Heal {
        target: Uuid,
        share: f64,
        amount: f64,
    },
    AddPotion {
        player: PlayerId,
        potion: Potion,
        ticks: u64,
    },
    /// Moves the elite to the first of the places that has ground and room for it. No wall may stand between `faces`
    /// and the elite, before or after.
    Blink {
        places: Vec<Point>,
        faces: Point,
    },
    /// A mob that is never saved or sighted, changes no block and drops nothing.
    Summon {
        creature: Box<Creature>,
        near: Point,
    },
    /// Removes the summons.
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

/// Someone whom a `Survey` has found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub id: Uuid,
    pub part: Part,
    pub feet: Point,
    /// In degrees.
    pub yaw: f64,
    pub width: f64,
    /// Its share.
    pub health: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Part {
    Player,
    Mob,
    Summon,
}

//! What the server reports.

use serde::{Deserialize, Serialize};

use super::{MobId, PlayerId, PlotId};
use crate::space::Pos;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is")]
pub enum Event {
    /// With the time that the plugin held the server thread during the tick before.
    Tick {
        spent_nanos: u64,
    },
    /// The last event. No tick follows, so its effects are applied at once.
    Shutdown,
    Command {
        sender: Sender,
        words: Vec<String>,
    },

    /// A `Place` worked.
    Arrived {
        player: PlayerId,
    },
    /// A `Place` didn't: the player is offline or dead, or another plugin refused the teleport.
    NotArrived {
        player: PlayerId,
    },
    /// A placed player stands in another block.
    Moved {
        player: PlayerId,
        to: Pos,
    },
    /// A placed player is in another world, although we cancel such teleports.
    Escaped {
        player: PlayerId,
    },
    Died {
        player: PlayerId,
    },
    /// A tick after the respawn.
    Respawned {
        player: PlayerId,
    },
    Quit {
        player: PlayerId,
    },
    /// A tick after a player joined with a ticket home, or in the dungeon world.
    Returned {
        player: PlayerId,
        locale: String,
    },
    LocaleChanged {
        player: PlayerId,
        locale: String,
    },
    /// The shim stopped a player, who should hear why.
    Refused {
        player: PlayerId,
        locale: String,
        what: Refusal,
    },

    Built {
        plot: PlotId,
    },
    NotBuilt {
        plot: PlotId,
    },

    Spawned {
        plot: PlotId,
        request: u64,
        mob: MobId,
        vitals: Vitals,
    },
    NotSpawned {
        plot: PlotId,
        request: u64,
        fault: SpawnFault,
    },
    /// A mob that we didn't ask for: a summon, or a slime's child.
    Appeared {
        plot: PlotId,
        mob: MobId,
        kind: String,
        mythic: bool,
    },
    Scaled {
        plot: PlotId,
        mob: MobId,
        vitals: Vitals,
    },
    /// Of a mob spawned with `report_health`.
    MobHealth {
        plot: PlotId,
        mob: MobId,
        share: f64,
    },
    MobStrayed {
        plot: PlotId,
        mob: MobId,
    },
    /// Its corpse may yet split.
    MobDied {
        plot: PlotId,
        mob: MobId,
    },
    /// Once for every mob, however it went.
    MobGone {
        plot: PlotId,
        mob: MobId,
    },
    Examined {
        asker: Sender,
        readings: Vec<Reading>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sender {
    /// `None` for the console.
    pub player: Option<PlayerId>,
    pub name: String,
    pub locale: Option<String>,
    /// Those it holds, of the ones that `Configure` named.
    pub permissions: Vec<String>,
}

/// A command line still being typed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Typed {
    pub sender: Sender,
    pub words: Vec<String>,
}

/// A mob's maximum health before our multiplier, and after it and the server's cap.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vitals {
    pub natural: f64,
    pub effective: f64,
}

/// A mob's figures as the server has them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub mob: MobId,
    pub health: f64,
    pub max_health: f64,
    pub armor: f64,
    pub glowing: bool,
    pub level: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Refusal {
    Drop,
    Throw,
    Teleport,
    Command,
    /// Someone in no run tried to enter the dungeon world.
    Trespass,
    /// A refused drop didn't fit the inventory, and is kept until it does.
    Kept,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum SpawnFault {
    UnknownType,
    Refused,
}

/// Damage about to be dealt in a room.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    pub plot: PlotId,
    pub victim: uuid::Uuid,
    pub attacker: Option<uuid::Uuid>,
    pub blow: Blow,
    /// Before armour.
    pub amount: f64,
    /// The victim's last damage while it is still invulnerable from it, otherwise 0.
    pub amount_to_beat: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    /// Melee, a projectile or a mob's own blast.
    Attack,
    /// A MythicMobs skill, thorns, fire, a fall.
    Indirect,
    /// The void, or a kill command.
    Absolute,
}

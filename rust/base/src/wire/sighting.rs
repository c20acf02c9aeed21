//! What the shim reports of the open world.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Rank;
use crate::ids::{MobId, PlayerId};
use crate::space::Pos;

/// A place at one moment. What no [`Sense`](super::Sense) asks for is left empty. Keys have no `minecraft:`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub world: String,
    pub at: Pos,
    /// The world's.
    pub spawn: Pos,
    /// The world's clock, in ticks since the dawn of its first day.
    pub full_time: i64,
    pub biome: Option<String>,
    pub light: Option<u32>,
    /// The keys of those that it lies in.
    pub structures: Vec<String>,
    /// The ids of the WorldGuard regions that it lies in.
    pub regions: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wanderer {
    pub site: Site,
    /// In survival or adventure mode, and not exempt.
    pub counts: bool,
    pub level: i32,
    pub highest_level: i32,
    /// Of those of `WatchWorld`'s placeholders that a plugin knows.
    pub values: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    /// Minecraft's id.
    pub kind: String,
    pub mythic: Option<MythicType>,
    pub site: Site,
    /// Bukkit's spawn reason. `None` for a loaded mob on a server that doesn't save it.
    pub reason: Option<String>,
    /// What it split or converted from.
    pub parent: Option<MobId>,
    /// The slots in which it has an item: `hand`, `off_hand`, `head`, `chest`, `legs` or `feet`.
    pub filled_slots: Vec<String>,
    /// Of the `Summon` that spawned it.
    pub summoned: Option<Rank>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MythicType {
    pub name: String,
    /// Its own.
    pub level: i32,
}

/// The death of a mob that has a rank.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kill {
    pub mob: MobId,
    pub site: Site,
    pub killer: Option<PlayerId>,
    /// The share of its health that players' own hits took while it had a rank.
    pub players_share: f64,
    /// How many of each plain, stackable item the game itself has it drop, by Minecraft's id.
    pub drops: BTreeMap<String, u32>,
    /// The ids of all that it wore, held or carried before the fatal hit. `None` if there was no such hit.
    pub carried: Option<Vec<String>>,
}

/// What a setting needs, and this server hasn't got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Lack {
    /// Attribute modifiers that aren't saved, which only Paper has.
    TransientModifiers,
    WorldGuard,
}

//! What the core makes of a mob in the open world.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Item;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rank {
    pub level: i32,
    pub elite: bool,
}

/// What the shim does for a mob's level. Only `outline` and `mythic_level` are saved with the mob. Health, armour and
/// damage aren't here: they count in the answers to hits. The default does nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Look {
    /// What the settings give it. Other plugins hear of each new one, and may answer with `Overruled`.
    pub proposal: Option<Rank>,
    /// What it has. `None` while it is left alone. With one, its hits, healing and death are to be asked about.
    pub rank: Option<Rank>,
    /// Added for as long as the mob is loaded, by the attribute's key, as a share of its own value.
    pub shares: BTreeMap<String, f64>,
    /// Likewise, as an amount.
    pub additions: BTreeMap<String, f64>,
    /// Minecraft's ids by slot. Players are shown these where the mob has nothing, and it never gets them.
    pub equipment: BTreeMap<String, String>,
    /// A glowing item floats over it.
    pub glow: bool,
    /// It has the game's own glowing outline.
    pub outline: bool,
    /// `None` is its own.
    pub mythic_level: Option<i32>,
    /// What the message of a player whom it kills calls it, unless it has a name.
    pub death_name: Option<String>,
}

/// What it takes time to find out about a mob or its place, so that it is reported only when a rule asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Sense {
    Biome,
    Light,
    Structures,
    Regions,
    Equipment,
}

/// What a `Kill` adds to the death event.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Loot {
    /// Multiplies what it drops.
    pub experience: f64,
    /// An amount may be more than a stack.
    pub items: Vec<Item>,
}

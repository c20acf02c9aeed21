//! The players who are online.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ids::{IdMap, PlayerId};
use crate::progress::Progress;
use crate::receipt::Receipt;

pub type Players = IdMap<PlayerId, Profile>;

#[derive(Debug, Default)]
pub struct Profile {
    pub name: String,
    /// The last one outside the dungeons.
    pub world: Option<String>,
    /// What this join saved in their file.
    pub token: Receipt,
    /// The greeting that is yet to settle the receipts in their file.
    pub greeting: Option<u64>,
    pub stats: Option<Statistics>,
    /// As last read. Only the store's own word lets them in, or pays them.
    pub progress: Option<Progress>,
    pub blade: Option<BladeRank>,
    /// The share of damage that it adds, kept so that a hit needs no formula.
    pub blade_bonus: f64,
    /// Other plugins' placeholders, as last looked up.
    pub values: BTreeMap<String, String>,
    /// Their own choice, until they quit.
    pub ability_keys: Option<AbilityKeys>,
}

/// How a player casts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AbilityKeys {
    /// With the swap-hands key and sneak.
    Swap,
    /// With a lent item for each ability.
    Items,
}

impl AbilityKeys {
    pub const WORDS: [(&str, Self); 2] = [("swap", Self::Swap), ("items", Self::Items)];
}

/// Floodgate makes a Bedrock player's id from their Xbox id, which is 16 hex digits that begin with 0009.
pub fn is_on_bedrock(player: PlayerId) -> bool {
    player.as_u128() >> 48 == 9
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statistics {
    pub name: String,
    pub crystals: i64,
    pub runs: u32,
    pub victories: u32,
    pub deepest: u32,
    pub kills: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BladeRank {
    pub realm: String,
    pub power: u32,
    /// Equal blades share it.
    pub place: u32,
}

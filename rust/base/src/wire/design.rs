//! An item of an owner's own making. It is stored with each parcel, so a field may be added with a default, never
//! changed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// All that sets an item apart from a plain one of its type. It names no file, so it outlasts its definition.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Design {
    /// Kept in the item's persistent data, which no player can write. A key is known by this alone.
    pub mark: String,
    pub name: Option<String>,
    pub lore: Vec<String>,
    /// Levels by key. A book stores them.
    pub enchantments: BTreeMap<String, u32>,
    /// On top of those that its type has.
    pub modifiers: Vec<Modifier>,
    /// Where the modifiers count: `hand`, `off_hand`, `head`, `chest`, `legs`, `feet` or `any`. `None`: where its
    /// type is held or worn.
    pub slot: Option<String>,
    pub trim: Option<Trim>,
    /// `0xRRGGBB`, of leather.
    pub color: Option<u32>,
    pub item_model: Option<String>,
    pub custom_model_data: Option<u32>,
    pub unbreakable: bool,
    /// `None`: only if it is enchanted.
    pub glint: Option<bool>,
    /// The names of Bukkit's `ItemFlag`s.
    pub flags: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Modifier {
    pub attribute: String,
    pub amount: f64,
    /// The amount is a share of the attribute.
    pub is_share: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trim {
    pub pattern: String,
    pub material: String,
}

//! What a run lends a player, what it lets them use, and the buttons that they press.

use serde::{Deserialize, Serialize};

use super::Design;

/// An item that exists only inside its run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loan {
    /// Minecraft's id.
    pub id: String,
    /// Of an item from items.yml. `name` replaces its name, and `lore` follows its lore.
    pub design: Option<Box<Design>>,
    /// A stack that the player uses up, such as arrows, is filled again.
    pub amount: u32,
    /// `None` keeps the item's own.
    pub name: Option<String>,
    pub lore: Vec<String>,
    /// It isn't lent to someone who has an item of their own with this id, or whose id ends in `_` and this.
    pub unless: Option<String>,
    /// It goes there if that hand is empty.
    pub off_hand: bool,
    /// A right click with it does nothing but report this.
    pub input: Option<Input>,
}

/// What a player may still use. While it is set, their armour and its enchantments stop no damage, their gear doesn't
/// wear or set mobs on fire, they get no hungrier, and only potion effects and the game's own effects heal them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Allowance {
    pub totems: u32,
    pub golden_apples: u32,
    pub potions: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Supply {
    Totem,
    GoldenApple,
    Potion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Input {
    /// The swap-hands key, or the skill's item.
    Skill,
    /// The swap-hands key while sneaking, or the ultimate's item.
    Ultimate,
    /// The dash's item.
    Dash,
    /// The start of a sneak.
    Sneak,
    Flask,
}

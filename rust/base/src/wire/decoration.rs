//! What a block holds besides its state. Nothing else of a block entity is carried, so containers come empty.

use serde::{Deserialize, Serialize};

use crate::space::Pos;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Decoration {
    /// From the corner of the room, or of the scanned box.
    pub at: Pos,
    /// The front, then the back.
    pub sign: Option<[SignSide; 2]>,
    /// A banner's, from the bottom up.
    pub patterns: Option<Vec<Pattern>>,
    pub head: Option<Head>,
    /// A data structure block's text. It is only ever scanned.
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SignSide {
    /// With `§` codes.
    pub lines: [String; 4],
    /// A dye's id, such as `light_blue`.
    pub color: String,
    pub glowing: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pattern {
    /// Without `minecraft:`.
    pub pattern: String,
    pub color: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Head {
    /// An address under `textures.minecraft.net/texture/`.
    pub skin: Option<String>,
    /// A valid player name.
    pub owner: Option<String>,
}

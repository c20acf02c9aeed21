//! What a block is to someone on foot.

use std::collections::BTreeMap;
use std::ops::Range;

use super::collision::{BLOCK, Cuboid, boxes_of};

/// What a player covers to each side of their middle: 0.3 blocks, rounded up.
pub(super) const HALF_WIDTH: i32 = 10;
/// What they cover in the middle of a block. They pass a ladder or an open door at its edge.
pub(super) const MIDDLE: Range<i32> = BLOCK / 2 - HALF_WIDTH..BLOCK / 2 + HALF_WIDTH;

// The game's data has no column for these.
const WATER: &[&str] = &["water", "bubble_column", "kelp", "kelp_plant", "seagrass", "tall_seagrass"];
const VINES: &[&str] = &[
    "vine",
    "cave_vines",
    "cave_vines_plant",
    "weeping_vines",
    "weeping_vines_plant",
    "twisting_vines",
    "twisting_vines_plant",
];
const LADDERS: &[&str] = &["ladder", "scaffolding"];
const HARMFUL: &[&str] = &["lava", "fire", "soul_fire", "cactus", "sweet_berry_bush", "wither_rose", "powder_snow"];
const STICKY: &[&str] = &["honey_block", "cobweb"];

/// A block taken as a whole, which is enough to find a wall, a gap or a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solidity {
    /// Air, and what is walked over or past: a carpet, an open door.
    Open,
    /// Water, ladders and vines: open, and a hold too.
    Climbable,
    Solid,
    /// A block and a half tall.
    Tall,
    Harmful,
}

impl Solidity {
    pub fn of(state: &str) -> Self {
        Substance::of(state).solidity
    }

    pub fn is_passable(self) -> bool {
        matches!(self, Self::Open | Self::Climbable)
    }
}

/// What keeps a player from falling through a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hold {
    Water,
    Vine,
    /// Its top can be stood on.
    Ladder,
}

/// A block in the detail that the proof needs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Substance {
    pub solidity: Solidity,
    pub boxes: &'static [Cuboid],
    pub hold: Option<Hold>,
    /// No one jumps from it.
    pub is_sticky: bool,
}

impl Substance {
    pub const AIR: Self = Self { solidity: Solidity::Open, boxes: &[], hold: None, is_sticky: false };

    pub fn of(state: &str) -> Self {
        let name = name_of(state);
        let name = name.strip_prefix("minecraft:").unwrap_or(name);
        let is_among = |names: &[&str]| names.contains(&name);
        // Scaffolding collides only with what stands on top of it.
        let boxes = if name == "scaffolding" { &[] } else { boxes_of(state) };
        let holds = [(WATER, Hold::Water), (VINES, Hold::Vine), (LADDERS, Hold::Ladder)];
        let hold = holds.into_iter().find(|(names, _)| is_among(names)).map(|(_, hold)| hold);
        let top = boxes.iter().filter(|cuboid| cuboid.overlaps(&MIDDLE, &MIDDLE)).map(|cuboid| cuboid.top()).max();
        let solidity = match top.unwrap_or(0) {
            _ if is_among(HARMFUL) => Solidity::Harmful,
            _ if hold.is_some() => Solidity::Climbable,
            // It stands at the block's edge, but no one can open it in a run.
            _ if name.ends_with("_door") && !state.contains("open=true") => Solidity::Solid,
            top if top <= BLOCK / 8 || name == "snow" && top < BLOCK / 2 || name.ends_with("_sign") => Solidity::Open,
            top if top > BLOCK => Solidity::Tall,
            _ => Solidity::Solid,
        };
        let hold = hold.or(state.contains("waterlogged=true").then_some(Hold::Water));
        Self { solidity, boxes, hold, is_sticky: is_among(STICKY) }
    }

    /// Whether it is air to a player.
    pub fn is_intangible(&self) -> bool {
        self.boxes.is_empty() && self.solidity == Solidity::Open && self.hold.is_none() && !self.is_sticky
    }
}

/// Of `minecraft:oak_log[axis=y]`, `minecraft:oak_log`.
pub fn name_of(state: &str) -> &str {
    state.split_once('[').map_or(state, |(name, _)| name)
}

/// With its properties in order, as every state of a room has them.
pub fn with_property(state: &str, name: &str, value: &str) -> String {
    let list = state[name_of(state).len()..].trim_matches(['[', ']']);
    let mut properties: BTreeMap<_, _> = list.split(',').filter_map(|pair| pair.split_once('=')).collect();
    properties.insert(name, value);
    let list: Vec<_> = properties.iter().map(|(name, value)| format!("{name}={value}")).collect();
    format!("{}[{}]", name_of(state), list.join(","))
}

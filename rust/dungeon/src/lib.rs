//! What an owner writes in a dungeon's folder, and its pure rules: floors, rooms, doors, cards, scripts and scaling.

pub mod achievements;
pub mod affixes;
mod audit;
pub mod card_ids;
pub mod cards;
pub mod classes;
pub mod doors;
mod dungeon;
mod factor_keys;
pub mod floors;
pub mod gates;
pub mod goals;
pub mod grades;
pub mod groups;
pub mod length;
pub mod likeness;
pub mod limits;
pub mod load;
pub mod named_mobs;
pub mod preview;
pub mod rooms;
pub mod scaling;
pub mod scripts;
pub mod seasons;
pub mod shop;
pub mod stats;
pub mod survey;
pub mod synced;
pub mod triggers;
pub mod twists;

pub use dungeon::{
    Checked, Dungeon, Economy, Entry, KEYS, MAX_PLAYERS, Mode, Revival, TEMPLATE, check_id, link_dungeons, new_room,
};

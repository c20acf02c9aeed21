//! What every part of the game shares: ids, time, space, dice, the wire, languages, files as read, and the table of mobs.

pub mod board;
pub mod database;
pub mod defined_item;
pub mod dice;
pub mod factors;
pub mod folder;
pub mod gear;
pub mod grade;
pub mod ids;
pub mod items;
pub mod languages;
pub mod locations;
pub mod mobs;
pub mod outbox;
pub mod outcome;
pub mod phrasebook;
pub mod players;
pub mod progress;
pub mod receipt;
pub mod registry;
pub mod rewards;
pub mod room_kind;
pub mod settings;
pub mod space;
pub mod time;
pub mod wire;

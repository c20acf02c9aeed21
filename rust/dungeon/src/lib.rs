//! What an owner writes in a dungeon's folder, and its pure rules: floors, rooms, doors, cards, scripts and scaling.

mod audit;
pub mod card_ids;
pub mod cards;
pub mod doors;
mod dungeon;
pub mod floors;
pub mod groups;
pub mod length;
pub mod limits;
pub mod load;
pub mod preview;
pub mod rooms;
pub mod scaling;
pub mod scripts;
pub mod survey;
pub mod triggers;
mod vocabulary;

pub use dungeon::{Checked, Dungeon, Economy, Entry, KEYS, MAX_PLAYERS, Mode, TEMPLATE, check_id, new_room};

//! The game of Cinderdeep, as a state machine: [`Event`](border::Event)s in, [`Effect`](border::Effect)s out.
//!
//! Nothing here does I/O, reads a clock or starts a thread. Time comes as ticks and chance as seeds, so the plugin,
//! the previews and the tests all run the same code.

pub mod blades;
pub mod border;
pub mod builds;
mod cards;
mod commands;
pub mod content;
mod dice;
mod doors;
pub mod dungeon;
pub mod floors;
mod game;
pub mod halls;
mod ids;
mod items;
mod lobby;
mod menus;
pub mod mobs;
mod plots;
pub mod preview;
pub mod records;
pub mod rooms;
mod run;
pub mod scaling;
mod scripts;
mod selftest;
pub mod simulation;
pub mod space;
pub mod time;
pub mod workshop;
pub mod world;

pub use cinderdeep_config::{Text, fold};
pub use dice::Seed;
pub use game::{Game, Platform, describe_panic};

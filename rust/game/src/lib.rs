//! The game of Cinderdeep, as a state machine: events in, effects out.
//!
//! Nothing here or in the crates below does I/O, reads a clock or starts a thread. Time comes as ticks and chance as
//! seeds, so the plugin, the previews and the tests all run the same code.

mod answers;
mod backups;
mod bans;
mod blades;
mod calls;
mod commands;
pub mod content;
mod debug;
mod dungeon_load;
mod edits;
mod elites;
mod events;
mod feats;
mod game;
mod gates;
mod handovers;
mod load;
mod lobby;
mod open_world;
mod placeholders;
mod platform;
mod players;
mod pruning;
mod reading;
mod reload;
mod renaming;
mod rereading;
mod resume;
mod runs;
mod seasons;
mod selftest;
mod state;
mod store_status;
mod takings;
mod ways_in;
pub mod workshop;

pub use game::Game;
pub use platform::Platform;
pub use reading::Reading;
pub use runs::describe_panic;

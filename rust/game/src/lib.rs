//! The game of Cinderdeep, as a state machine: events in, effects out.
//!
//! Nothing here or in the crates below does I/O, reads a clock or starts a thread. Time comes as ticks and chance as
//! seeds, so the plugin, the previews and the tests all run the same code.

mod commands;
pub mod content;
mod game;
mod lobby;
mod selftest;
pub mod workshop;

pub use game::{Game, Platform, describe_panic};

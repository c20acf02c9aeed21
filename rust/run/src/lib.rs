//! One run, and the context that it plays in.
//!
//! [`Run`] takes the events. Its parts keep their own state, and the rules between them work on a [`RunState`].

mod altars;
mod ballot;
mod blasts;
mod boss_phases;
pub mod context;
mod creature;
mod cue;
mod current_room;
mod debug;
mod door_menu;
mod drafts;
mod ending;
mod fight;
mod goal;
mod history;
mod hits;
mod limits;
mod members;
pub mod menus;
mod modifiers;
mod party;
mod passage;
mod pay;
mod phase;
mod placing;
mod prizes;
mod run;
mod saving;
mod screens;
mod scripts;
mod signs;
mod state;
mod variables;
mod verbs;

pub use blasts::BlastShape;
pub use creature::creature;
pub use fight::{Arena, Fight, Mob};
pub use party::{Member, Party, Role};
pub use run::Run;
pub use state::{RunState, Setup};

//! One run, and the context that it plays in.
//!
//! [`Run`] takes the events. Its parts keep their own state, and the rules between them work on a [`RunState`].

mod abilities;
mod action_bars;
mod affixes;
mod altars;
mod ballot;
mod boss_phases;
mod bosses;
mod casting;
mod classes;
mod combat;
pub mod context;
mod creature;
mod cue;
mod current_room;
mod debug;
mod door_menu;
mod drafts;
mod ending;
mod equipment;
mod fight;
mod first_win;
mod goal;
mod harm;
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
mod revival;
mod run;
mod saving;
mod screens;
mod scripts;
mod signs;
mod state;
mod statuses;
mod throttle;
mod touches;
mod variables;
mod verbs;

pub use combat::ring_of_flames;
pub use creature::creature;
pub use fight::{Arena, Fight, Mob};
pub use party::{Member, Party, Role};
pub use run::Run;
pub use state::{RunState, Setup};

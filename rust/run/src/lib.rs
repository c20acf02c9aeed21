//! One run, and the context that it plays in.

pub mod context;
pub mod menus;
mod run;

pub use run::{Arena, Fight, Member, Mob, Role, Run, Setup, creature};

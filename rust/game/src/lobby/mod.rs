//! Before a run: parties, and the way from `/cd play` to the start room.

mod admission;
mod entry;
mod launch;
mod parties;
mod resume;

pub(crate) use launch::{Launch, RunRequest};
pub(crate) use parties::Parties;

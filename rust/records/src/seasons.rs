//! The season, as the store has it.

use cinderdeep_base::ids::{PlayerId, RunId};
use serde::Deserialize;

#[derive(Debug)]
pub struct Season {
    /// From 1.
    pub number: u32,
    /// The first day of the next.
    pub ends_on: Option<i64>,
    /// This request has ended the one before it.
    pub is_new: bool,
    /// The earliest whose rewards have yet to be paid, with its archive.
    pub unpaid: Option<(u32, Vec<Placing>)>,
}

#[derive(Debug, Deserialize)]
pub struct Placing {
    pub dungeon: String,
    pub mode: String,
    /// As it is stored.
    pub board: String,
    pub place: u32,
    pub run: RunId,
    pub player: PlayerId,
    pub name: String,
}

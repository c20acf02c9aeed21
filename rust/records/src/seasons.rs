//! The season, as the store has it.

use cinderdeep_base::ids::{PlayerId, RunId};
use serde::Deserialize;

#[derive(Debug)]
pub struct Season {
    /// From 1.
    pub number: u32,
    /// The first has no such day.
    pub began_on: Option<i64>,
    /// The first day of the next.
    pub ends_on: Option<i64>,
    /// This request has ended the one before it.
    pub is_new: bool,
    /// The archives of those whose rewards may have yet to be paid.
    pub unpaid: Vec<Placing>,
}

#[derive(Debug, Deserialize)]
pub struct Placing {
    pub season: u32,
    pub dungeon: String,
    pub mode: String,
    /// As it is stored.
    pub board: String,
    pub place: u32,
    pub run: RunId,
    pub player: PlayerId,
    pub name: String,
}

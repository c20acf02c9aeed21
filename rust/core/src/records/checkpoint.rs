//! What `resume` needs, as of the last door taken. Stored as JSON, so a field may be added with a default, never changed.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::RunKind;
use crate::border::PlayerId;
use crate::dice::Seed;
use crate::scaling::Factors;
use crate::time::Ticks;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub dungeon: String,
    pub mode: String,
    pub kind: RunKind,
    pub seed: Seed,
    /// The ids of the rooms taken. Walking them again restores all that the doors remember.
    pub path: Vec<String>,
    pub floor_players: u32,
    pub script_scaling: Factors,
    pub time: Ticks,
    pub members: Vec<SavedMember>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMember {
    pub id: PlayerId,
    pub name: String,
    pub seat: u32,
    pub paid: bool,
    pub took_part: bool,
    pub gold: u64,
    pub crystals: u64,
    pub floors: u32,
    pub kills: u32,
    /// Stacks by card id.
    pub cards: BTreeMap<String, u32>,
    pub dry_drafts: u32,
    pub drafts_owed: u32,
    pub revived: bool,
}

//! What `resume` needs, as of the last door taken. Stored as JSON, so a field may be added with a default, never changed.

use std::collections::BTreeMap;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::factors::Factors;
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::progress::Purchases;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::Allowance;
use serde::{Deserialize, Serialize};

use super::RunKind;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub dungeon: String,
    pub mode: String,
    pub kind: RunKind,
    pub seed: Seed,
    pub earlier: EarlierFloors,
    /// The ids of the rooms taken since. Walking them again restores all else that the doors remember.
    pub path: Vec<String>,
    pub floor_players: u32,
    pub script_scaling: Factors,
    pub time: Ticks,
    pub members: Vec<SavedMember>,
    /// Counts by holder and id. They stand apart from `members`, as they outlast a holder who leaves.
    #[serde(default)]
    pub quest_items: BTreeMap<PlayerId, BTreeMap<String, u32>>,
    /// Those of the run, by name.
    #[serde(default)]
    pub variables: BTreeMap<String, f64>,
    #[serde(default)]
    pub ascension: u32,
    /// Its id.
    #[serde(default)]
    pub mutator: Option<String>,
    #[serde(default)]
    pub goals: GoalCount,
    /// Of each member who has left, as they still count toward the shares.
    #[serde(default)]
    pub past_deeds: Vec<Deeds>,
    /// The run's time as this floor began.
    #[serde(default)]
    pub floor_began: Ticks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GoalCount {
    pub met: u32,
    pub won: u32,
}

/// What one member has done in a run, besides their kills.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Deeds {
    pub damage: f64,
    pub healing: f64,
    pub revives: u32,
    pub hits_taken: u32,
    pub flasks_drunk: u32,
}

/// All that later doors need to know of the floors left behind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EarlierFloors {
    pub count: u32,
    /// Entries by room id, without those in `latest`.
    pub older: BTreeMap<String, u32>,
    /// The ids of the last rooms taken, in order.
    pub latest: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMember {
    pub id: PlayerId,
    pub name: String,
    pub seat: u32,
    pub paid: bool,
    /// How many floors pay. `None`: all.
    #[serde(default)]
    pub paid_floors: Option<u32>,
    pub took_part: bool,
    /// On this floor: the fights so far, and those that they fought in.
    #[serde(default)]
    pub fights: (u32, u32),
    pub gold: u64,
    pub crystals: u64,
    pub floors: u32,
    #[serde(default)]
    pub partial_floors: u32,
    pub kills: u32,
    /// Stacks by card id.
    pub cards: BTreeMap<String, u32>,
    pub dry_drafts: u32,
    pub drafts_owed: u32,
    /// Of those that a door promised: the id of a family, or `None` for an upgrade.
    #[serde(default)]
    pub draft_themes: Vec<Option<String>>,
    pub revived: bool,
    /// Left of a script's `checkpoint`.
    #[serde(default)]
    pub lives: u32,
    /// Their own, by name.
    #[serde(default)]
    pub variables: BTreeMap<String, f64>,
    /// Its id.
    #[serde(default)]
    pub class: Option<String>,
    /// The flasks found, less those drunk.
    #[serde(default)]
    pub extra_flasks: i32,
    /// The totems, golden apples and potions.
    #[serde(default)]
    pub used: Allowance,
    /// As they set out.
    #[serde(default)]
    pub purchases: Purchases,
    #[serde(default)]
    pub rerolls_used: u32,
    #[serde(default)]
    pub bought_lives_used: u32,
    #[serde(default)]
    pub deeds: Deeds,
}

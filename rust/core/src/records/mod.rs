//! What lasts. The core asks, a store answers in its own time, and answers come in the order of the asking.
//!
//! Each request is one transaction.

mod checkpoint;
mod deed;
mod fault;
mod reply;
mod request;

use serde::{Deserialize, Serialize};

pub use checkpoint::{Checkpoint, EarlierFloors, SavedMember};
pub use deed::{Deed, Standing};
pub use fault::{CopyFault, Fault};
pub use reply::{Answer, History, LedgerEntry, Reply, SavedRun, Score, Stats};
pub use request::{Change, Errand, Greeting, Request, Start};

use crate::border::Item;
pub use crate::run::{Outcome, RunId};

pub type ParcelId = i64;
/// Since 1970.
pub type Seconds = i64;

/// Kept with the receipts of parcels, whose ids are positive.
pub fn key_receipt(run: RunId) -> i64 {
    -i64::from(run)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reward {
    Item(Item),
    /// Runs at most once: it is recorded as in doubt before it is run.
    Command(String),
    /// Paid at most once, likewise.
    Money(f64),
}

#[derive(Clone, Debug)]
pub struct Parcel {
    pub id: ParcelId,
    pub reward: Reward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Depth,
    Time,
    /// Today's daily run.
    Daily,
}

impl Board {
    pub const ALL: [Self; 3] = [Self::Depth, Self::Time, Self::Daily];

    pub fn name(self) -> &'static str {
        match self {
            Self::Depth => "depth",
            Self::Time => "time",
            Self::Daily => "daily",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RunKind {
    Usual,
    /// On a seed that a player chose.
    Practice,
    Daily,
}

//! What lasts. The core asks, a store answers in its own time, and answers come in the order of the asking.
//!
//! Each request is one transaction.

mod checkpoint;
mod durable_write;
mod operation;
mod reply;

use serde::{Deserialize, Serialize};

pub use checkpoint::{Checkpoint, EarlierFloors, SavedMember};
pub use durable_write::{Bounty, DurableWrite, Standing};
pub use operation::{Change, Claim, Entrant, Greeting, Operation, Start, StoreRequest};
pub use reply::{Allowance, Answer, Begun, Compensation, History, LedgerEntry, Reply, SavedRun, Score};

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

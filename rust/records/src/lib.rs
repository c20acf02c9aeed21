//! What lasts. The core asks, a store answers in its own time, and answers come in the order of the asking.
//!
//! Each request is one transaction.

mod checkpoint;
mod durable_write;
mod operation;
mod rename;
mod reply;
mod seasons;
mod shop;

use serde::{Deserialize, Serialize};

pub use checkpoint::{Checkpoint, Deeds, EarlierFloors, GoalCount, SavedMember};
pub use durable_write::{Bounty, DurableWrite, Standing};
pub use operation::{Backup, Change, Claim, Entrant, Greeting, MOST_EXPORTED, Operation, Start, StoreRequest};
pub use rename::{Rename, RenameError};
pub use reply::{Allowance, Answer, Begun, Compensation, History, LedgerEntry, Reply, SavedRun, Score, WinRate};
pub use seasons::{Placing, Season};
pub use shop::{Purchase, PurchaseError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RunKind {
    Usual,
    /// On a seed that a player chose.
    Practice,
    Daily,
    /// Under the week's mutator.
    Weekly,
}

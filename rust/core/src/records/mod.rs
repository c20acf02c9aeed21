//! What lasts. The core asks, a store answers in its own time, and answers come in the order of the asking.
//!
//! Each request is one transaction.

mod checkpoint;
mod deed;
mod fault;
mod receipt;
mod reply;
mod request;

use cinderdeep_config::{FOREIGN_MARK, Text, say};
use serde::{Deserialize, Serialize};

pub use checkpoint::{Checkpoint, EarlierFloors, SavedMember};
pub use deed::{Deed, Standing};
pub use fault::{CopyFault, Fault};
pub use receipt::{Receipt, is_token, receipt_for};
pub use reply::{Allowance, Amends, Answer, Begun, History, LedgerEntry, Reply, SavedRun, Score, Stats};
pub use request::{Change, Claim, Entrant, Errand, Greeting, Request, Start};

use crate::border::Item;
pub use crate::run::{Outcome, RunId};

/// A parcel goes by its receipt.
pub type ParcelId = Receipt;
/// Since 1970.
pub type Seconds = i64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reward {
    Item(Item),
    /// An `item:<name>` that nobody had saved when it was earned.
    Unsaved {
        name: String,
        amount: u32,
    },
    /// Runs at most once: it is recorded as in doubt before it is run.
    Command(String),
    /// Paid at most once, likewise.
    Money(f64),
}

impl Reward {
    /// Whether it goes into the player's file, and so is lost or kept together with its receipt.
    pub fn is_item(&self) -> bool {
        matches!(self, Self::Item(_) | Self::Unsaved { .. })
    }

    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Item(item) => item.text(),
            Self::Unsaved { name, amount } => say!("item", amount = *amount, id = format!("item:{name}")),
            Self::Command(line) => format!("/{}", line.replace(FOREIGN_MARK, "")).into(),
            Self::Money(amount) => say!("money", amount = *amount),
        }
    }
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

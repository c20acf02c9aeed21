//! What a player is owed.

use cinderdeep_config::{FOREIGN_MARK, Text, say};
use serde::{Deserialize, Serialize};

use crate::receipt::Receipt;
use crate::wire::Item;

/// A parcel goes by its receipt.
pub type ParcelId = Receipt;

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

    pub fn text(&self) -> Text {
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

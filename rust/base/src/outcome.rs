//! Why a player's run ended.

use cinderdeep_config::{Text, say};
use serde::{Deserialize, Serialize};

use crate::time::{Ticks, seconds};

/// The names are stored in the ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Victory,
    Retreat,
    /// The party won or retreated, but they had fought on no more than half of its floors.
    SatOut,
    Wipe,
    Left,
    Kicked,
    Idle,
    /// Teleported out in spite of the seal.
    Escaped,
    /// Another plugin kept refusing our teleport.
    Barred,
    /// Their held place ran out.
    TimedOut,
    /// The room or the run took too long.
    OutOfTime,
    Stopped,
    Shutdown,
    /// Not resumed after a restart or crash.
    Abandoned,
    Fault,
}

impl Outcome {
    pub fn text(self) -> Text {
        match self {
            Self::Victory => say!("outcome.victory"),
            Self::Retreat => say!("outcome.retreat"),
            Self::SatOut => say!("outcome.sat-out"),
            Self::Wipe => say!("outcome.wipe"),
            Self::Left => say!("outcome.left"),
            Self::Kicked => say!("outcome.kicked"),
            Self::Idle => say!("outcome.idle"),
            Self::Escaped => say!("outcome.escaped"),
            Self::Barred => say!("outcome.barred"),
            Self::TimedOut => say!("outcome.timed-out"),
            Self::OutOfTime => say!("outcome.out-of-time"),
            Self::Stopped => say!("outcome.stopped"),
            Self::Shutdown => say!("outcome.shutdown"),
            Self::Abandoned => say!("outcome.abandoned"),
            Self::Fault => say!("outcome.fault"),
        }
    }

    pub fn is_success(self) -> bool {
        matches!(self, Self::Victory | Self::Retreat)
    }

    /// The server, another plugin or an admin ended the run, so it costs the player nothing.
    pub fn is_our_doing(self) -> bool {
        matches!(self, Self::Barred | Self::Stopped | Self::Shutdown | Self::Abandoned | Self::Fault)
    }

    /// Whether a party that ends so keeps all its crystals.
    pub fn loses_nothing(self) -> bool {
        self.is_success() || self.is_our_doing() || self == Self::SatOut
    }

    /// How long the party stays in the room afterwards.
    pub fn pause(self) -> Ticks {
        match self {
            Self::Victory => seconds(5),
            Self::Wipe | Self::OutOfTime => seconds(3),
            _ => 0,
        }
    }
}

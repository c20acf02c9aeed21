//! What has happened in the game, and so can't be refused. Stored as JSON while the database is out of order.

use serde::{Deserialize, Serialize};

use super::{Checkpoint, Outcome, ParcelId, Reward, RunId};
use crate::blades::Bill;
use crate::border::PlayerId;
use crate::time::Ticks;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    /// The run never started after all.
    Cancel {
        run: RunId,
    },
    /// Also settles any other run that these players left unfinished.
    Save {
        run: RunId,
        checkpoint: Checkpoint,
        standings: Vec<Standing>,
    },
    /// `source` names the occasion within the run, so a room played again after a crash doesn't pay again.
    Pay {
        run: Option<RunId>,
        player: PlayerId,
        source: Option<String>,
        reward: Reward,
        /// The player is offline, so it waits to be claimed.
        held: bool,
    },
    Settle {
        run: RunId,
        outcome: Outcome,
        standing: Standing,
    },
    /// Of a command or a payment.
    Delivered {
        parcel: ParcelId,
    },
    /// What surely wasn't handed over waits again.
    Undelivered {
        parcel: ParcelId,
    },
    /// Gives back keys and fees, and frees the run from cooldowns and daily counts.
    Refund {
        run: RunId,
        player: Option<String>,
    },
    /// The server's economy has answered for a charm.
    Billed {
        bill: Bill,
        paid: bool,
    },
}

/// What a player has to show if their run ends now.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Standing {
    pub player: PlayerId,
    pub crystals: u64,
    pub floors: u32,
    pub kills: u32,
    pub time: Ticks,
}

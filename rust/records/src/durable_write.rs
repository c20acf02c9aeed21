//! What has happened in the game, and so can't be refused. Stored as JSON while the database is out of order.

use cinderdeep_base::dice::fingerprint;
use cinderdeep_base::grade::Grade;
use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::receipt::Receipt;
use cinderdeep_base::rewards::{ParcelId, Reward};
use cinderdeep_base::time::Ticks;
use cinderdeep_blades::Bill;
use serde::{Deserialize, Serialize};

use super::Checkpoint;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum DurableWrite {
    /// The run never started after all.
    Cancel { run: RunId },
    /// Also settles any other run that these players left unfinished.
    Save { run: RunId, checkpoint: Box<Checkpoint>, standings: Vec<Standing> },
    /// Between two checkpoints, for a run that may never be resumed.
    Tally { run: RunId, standings: Vec<Standing> },
    /// Ends the player's part in a run that a restart cut off, with the figures on record.
    GiveUp { run: RunId, player: PlayerId },
    /// `source` names the occasion within the run, so a room played again after a crash doesn't pay again.
    Pay {
        run: Option<RunId>,
        player: PlayerId,
        source: Option<String>,
        reward: Reward,
        /// Of the player's latest join. With none they are offline, and it waits to be claimed.
        #[serde(default)]
        token: Option<Receipt>,
        /// It isn't paid if this source has paid anyone of the run.
        #[serde(default)]
        is_for_one: bool,
    },
    /// Pays all of `bounty`, unless this player has had the one for this feat in this dungeon.
    PayFirst { run: RunId, player: PlayerId, dungeon: String, feat: String, bounty: Bounty, token: Option<Receipt> },
    /// An outcome that is our doing also gives back what entry cost.
    Settle {
        run: RunId,
        outcome: Outcome,
        standing: Standing,
        #[serde(default)]
        grade: Option<Grade>,
        /// The id of the one that they were in.
        #[serde(default)]
        room: Option<String>,
    },
    /// Those of kills in the open world.
    Crystals { player: PlayerId, amount: u32 },
    /// All its rewards are on record before this.
    SeasonPaid { season: u32 },
    /// Of a command or a payment, or of anything that was paid before.
    Delivered { parcel: ParcelId },
    /// What surely wasn't handed over waits again.
    Undelivered { parcel: ParcelId },
    /// `Delivered` and `Undelivered`, for the many parcels of one claim.
    Claimed { delivered: Vec<ParcelId>, undelivered: Vec<ParcelId> },
    /// Gives back keys and fees, and frees the run from cooldowns and daily counts.
    Refund { run: RunId, player: Option<String> },
    /// The server's economy has answered for a charm.
    Billed { bill: Bill, paid: bool },
}

impl DurableWrite {
    pub fn pay_outside_a_run(player: PlayerId, reward: Reward, token: Option<Receipt>) -> Self {
        Self::Pay { run: None, player, source: None, reward, token, is_for_one: false }
    }
}

/// All that a script for a first time gives.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Bounty {
    /// Each with its source, which is the same in every run.
    pub rewards: Vec<(String, Reward)>,
    pub crystals: u64,
}

impl Bounty {
    /// The nth reward of one `sort` has the same source each time.
    pub fn add(&mut self, sort: &str, reward: Reward) {
        let sort = format!("{:x}.", fingerprint(sort));
        let nth = self.rewards.iter().filter(|(source, _)| source.starts_with(&sort)).count();
        self.rewards.push((format!("{sort}{nth}"), reward));
    }
}

/// What a player has to show if their run ends now.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Standing {
    pub player: PlayerId,
    pub crystals: u64,
    /// The rest of what they carried, if they have disconnected or their leader has kicked them. It is theirs too if
    /// the run ends well, or by our doing.
    #[serde(default)]
    pub withheld: Option<u64>,
    pub floors: u32,
    /// Not earned, though some of their rooms paid.
    #[serde(default)]
    pub partial_floors: u32,
    pub kills: u32,
    pub time: Ticks,
}

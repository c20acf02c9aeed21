//! What lasts. The core asks, a store answers in its own time, and answers come in the order of the asking.
//!
//! Each request is one transaction.

mod checkpoint;

use serde::{Deserialize, Serialize};

pub use checkpoint::{Checkpoint, SavedMember};

use crate::border::{Item, PlayerId, Sender};
use crate::dice::Seed;
pub use crate::run::{Outcome, RunId};
use crate::time::Ticks;

pub type ParcelId = i64;
/// Since 1970.
pub type Seconds = i64;

/// Kept with the receipts of parcels, whose ids are positive.
pub fn key_receipt(run: RunId) -> i64 {
    -i64::from(run)
}

#[derive(Clone, Debug)]
pub struct Errand {
    /// Whoever waits for the answer.
    pub asker: Option<Sender>,
    pub now: Seconds,
    /// Days since 1970, in the server's time zone.
    pub today: i64,
    pub request: Request,
}

#[derive(Clone, Debug)]
pub enum Request {
    /// Answered by `Settings`, once the store can be opened.
    Open,
    /// With the receipts read from the player's file: retires those parcels, and puts back any other that was given.
    /// Also settles their runs that were last saved before `stale_before`.
    Greet {
        player: PlayerId,
        name: String,
        receipts: Option<Vec<ParcelId>>,
        stale_before: Seconds,
    },
    /// When each of these last entered this mode.
    LastEntries {
        launch: u64,
        players: Vec<PlayerId>,
        dungeon: String,
        mode: String,
    },
    Begin {
        launch: u64,
        start: Start,
    },
    /// The run never started after all.
    Cancel {
        run: RunId,
    },
    /// The first also settles any other run that these players left unfinished.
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
        /// The player is offline, so even a command waits to be claimed.
        held: bool,
    },
    Settle {
        run: RunId,
        outcome: Outcome,
        standing: Standing,
    },
    Delivered {
        parcel: ParcelId,
    },
    /// A payment that surely didn't happen waits again.
    Undelivered {
        parcel: ParcelId,
    },
    /// Changes a balance, unless that would take it below 0. `call` is another plugin's.
    Account {
        call: Option<u64>,
        player: PlayerId,
        change: i64,
    },
    /// Writes a row and reads it back. Answered by `Probed`.
    Probe,
    /// Answered by `Waiting`.
    Waiting {
        player: PlayerId,
    },
    /// Answered by `Deliver`, with one waiting parcel or all of them.
    Claim {
        player: PlayerId,
        parcel: Option<ParcelId>,
    },
    /// Asked twice: for the dungeon whose rules apply, and by the `launch` when its warm-up is over.
    Resume {
        launch: Option<u64>,
        player: PlayerId,
        stale_before: Seconds,
    },

    Top {
        dungeon: String,
        mode: String,
        board: Board,
    },
    Stats {
        name: String,
    },
    History {
        name: String,
    },
    AdjustCrystals {
        name: String,
        change: Change,
    },
    /// `None` deletes it.
    SaveItem {
        name: String,
        item: Option<Item>,
    },
    /// Gives back keys and fees, and frees the run from cooldowns and daily counts.
    Refund {
        run: RunId,
        player: Option<String>,
    },
    Strike {
        run: RunId,
    },
    Close {
        dungeon: String,
        closed: bool,
    },
}

impl Request {
    /// Whether it must wait for a store that is out of order, rather than be turned down.
    pub fn must_be_kept(&self, has_asker: bool) -> bool {
        match self {
            Self::Open | Self::Cancel { .. } | Self::Save { .. } | Self::Pay { .. } => true,
            Self::Settle { .. } | Self::Delivered { .. } | Self::Undelivered { .. } => true,
            _ => matches!(self, Self::Refund { .. }) && !has_asker,
        }
    }

    pub fn is_a_players_due(&self) -> bool {
        matches!(self, Self::Pay { .. } | Self::Settle { .. } | Self::Refund { .. })
    }
}

#[derive(Clone, Debug)]
pub struct Start {
    /// The run's number must be higher, even if a backup has taken the database's place.
    pub above: RunId,
    pub dungeon: String,
    pub mode: String,
    pub kind: RunKind,
    /// A daily run gets the day's instead.
    pub seed: Seed,
    pub players: Vec<(PlayerId, String)>,
    pub paid_runs_a_day: u32,
    pub key: Option<Item>,
    pub fee: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RunKind {
    Usual,
    /// On a seed that a player chose.
    Practice,
    Daily,
}

/// What a player has to show if their run ends now.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub player: PlayerId,
    pub crystals: u64,
    pub floors: u32,
    pub kills: u32,
    pub time: Ticks,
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

#[derive(Clone, Copy, Debug)]
pub enum Change {
    By(i64),
    To(i64),
}

#[derive(Debug)]
pub struct Answer {
    pub asker: Option<Sender>,
    pub reply: Reply,
}

#[derive(Debug)]
pub enum Reply {
    /// Nothing to tell.
    Done,
    Settings {
        items: Vec<(String, Item)>,
        closed: Vec<String>,
    },
    Greeted {
        player: PlayerId,
        retired: Vec<ParcelId>,
        /// Keys that a crash gave back with the unsaved inventory.
        keys_owed: Vec<(RunId, Item)>,
        waiting: usize,
        may_resume: bool,
    },
    LastEntries {
        launch: u64,
        entries: Vec<(PlayerId, Seconds)>,
    },
    /// `paid` are the players whom this run pays and ranks.
    Begun {
        launch: u64,
        run: RunId,
        seed: Seed,
        paid: Vec<PlayerId>,
    },
    Deliver {
        player: PlayerId,
        parcels: Vec<Parcel>,
    },
    /// This source has paid before.
    PaidBefore {
        player: PlayerId,
    },
    Waiting(Vec<Parcel>),
    /// Without the members who have left it.
    Resumable {
        launch: Option<u64>,
        player: PlayerId,
        found: Option<(RunId, Checkpoint)>,
    },

    Top {
        dungeon: String,
        mode: String,
        board: Board,
        scores: Vec<Score>,
    },
    Stats(Stats),
    /// `stats` is `None` for a player who isn't on record.
    Account {
        call: Option<u64>,
        player: PlayerId,
        stats: Option<Stats>,
        refused: bool,
    },
    Probed,
    History(History),
    Crystals {
        player: PlayerId,
        name: String,
        balance: i64,
    },
    ItemSaved {
        name: String,
        item: Option<Item>,
    },
    Refunded {
        run: RunId,
        players: usize,
    },
    Struck {
        run: RunId,
    },
    Closed {
        dungeon: String,
        closed: bool,
    },
    UnknownPlayer(String),
    UnknownRun(RunId),

    /// The store is out of order, and this request was not done.
    TurnedDown(Box<Request>),
    OutOfOrder(Fault),
    BackInOrder,
    /// At shutdown, with the store still out of order.
    Unsaved(Box<Request>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Locked,
    Full,
    Corrupt,
    /// Written by a later version of the plugin.
    TooNew,
    Other(String),
}

#[derive(Debug)]
pub struct Score {
    pub run: RunId,
    pub name: String,
    pub floors: u32,
    pub time: Ticks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    pub name: String,
    pub crystals: i64,
    pub runs: u32,
    pub victories: u32,
    pub deepest: u32,
    pub kills: u32,
}

#[derive(Debug)]
pub struct History {
    pub name: String,
    pub crystals: i64,
    /// The latest first.
    pub entries: Vec<LedgerEntry>,
    pub waiting: Vec<Parcel>,
    /// Commands that a crash may or may not have let run.
    pub in_doubt: Vec<Parcel>,
}

#[derive(Debug)]
pub struct LedgerEntry {
    pub run: RunId,
    pub started: Seconds,
    pub dungeon: String,
    pub mode: String,
    pub seed: Seed,
    pub paid: bool,
    pub struck: bool,
    pub refunded: bool,
    /// `None` while it is under way or may be resumed.
    pub outcome: Option<Outcome>,
    pub floors: u32,
    pub crystals: i64,
    pub key: Option<Item>,
    pub fee: f64,
    pub payouts: Vec<Reward>,
}

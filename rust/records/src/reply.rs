//! What the store answers.

use cinderdeep_base::board::Ranking;
use cinderdeep_base::database::{CopyError, DatabaseError, Engine};
use cinderdeep_base::dice::Seed;
use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::players::{BladeRank, Statistics};
use cinderdeep_base::progress::{Progress, Purchases};
use cinderdeep_base::receipt::Receipt;
use cinderdeep_base::rewards::{Parcel, Reward};
use cinderdeep_base::time::{Seconds, Ticks};
use cinderdeep_base::wire::{Item, Sender};
use cinderdeep_blades::{News, Played};
use cinderdeep_config::Text;
use serde::Deserialize;

use super::{Checkpoint, Claim, Operation, Purchase, PurchaseError, Rename, RenameError, Season};

#[derive(Debug)]
pub struct Answer {
    pub asker: Option<Sender>,
    pub reply: Reply,
}

#[derive(Debug)]
pub enum Reply {
    /// Nothing to tell.
    Done,
    Several(Vec<Reply>),
    Settings {
        items: Vec<(String, Item)>,
        closed: Vec<String>,
        /// Those that dungeons were renamed to.
        new_ids: Vec<String>,
        open_realms: Vec<String>,
    },
    Greeted {
        id: u64,
        player: PlayerId,
        /// Keys that a crash gave back with the unsaved inventory.
        keys_owed: Vec<(Receipt, Item)>,
        waiting: usize,
        may_resume: bool,
    },
    Progress {
        launch: u64,
        players: Vec<(PlayerId, Progress)>,
    },
    Begun {
        launch: u64,
        begun: Begun,
    },
    Compensated(Compensation),
    /// The player's key and fee have bought a run, so these receipts of their return are void.
    Spent {
        player: PlayerId,
        receipts: Vec<Receipt>,
    },
    Confirmed {
        player: PlayerId,
        text: Text,
    },
    Deliver {
        player: PlayerId,
        parcels: Vec<Parcel>,
        /// What is left of a claim.
        rest: Option<Claim>,
    },
    /// A reward for a first time is on record, with these crystals banked.
    FirstPaid {
        player: PlayerId,
        dungeon: String,
        feat: String,
        crystals: u64,
    },
    /// With the balance that is left.
    Bought {
        purchase: Box<Purchase>,
        result: Result<i64, PurchaseError>,
    },
    Season(Season),
    WinRates {
        dungeon: String,
        rates: Vec<WinRate>,
        /// Each id with the runs that were wiped there, the most first.
        deadliest: Vec<(String, u32)>,
    },
    /// This source has paid before.
    PaidBefore {
        player: PlayerId,
    },
    Waiting {
        latest: Vec<Parcel>,
        count: usize,
    },
    Resumable {
        launch: Option<u64>,
        player: PlayerId,
        found: SavedRun,
    },

    Top {
        ranking: Ranking,
        season: Option<u32>,
        scores: Vec<Score>,
    },
    Export {
        ranking: Ranking,
        season: Option<u32>,
        scores: Vec<Score>,
    },
    /// What erasing would delete.
    Erasable {
        player: PlayerId,
        stats: Statistics,
        waiting: usize,
    },
    Erased {
        player: PlayerId,
        name: String,
    },
    /// That server may have a run of theirs under way, so nothing was erased.
    PlaysElsewhere {
        server: String,
    },
    Renamed {
        rename: Rename,
        result: Result<(), RenameError>,
    },
    /// `rest` is the run after which to go on.
    Pruned {
        runs: u32,
        rest: Option<RunId>,
    },
    Statistics(Statistics),
    /// `stats` is `None` for a player who isn't on record.
    Account {
        call: Option<u64>,
        player: PlayerId,
        stats: Option<Statistics>,
        progress: Progress,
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
    Copied {
        to: Engine,
        players: Result<u64, CopyError>,
    },
    /// So many are copied, and the copy goes on.
    Copying {
        rows: u64,
    },
    BackupBegun,
    /// An earlier one isn't finished, so none was begun.
    BackupUnderWay,
    /// With its path within the plugin's folder.
    BackedUp(Result<String, DatabaseError>),
    /// `replaced` is the backup of the data that was there before.
    Restored {
        replaced: String,
    },

    Played(Played),
    /// Names and powers, the greatest first. `None` while the game is off there.
    BladeTop {
        realm: String,
        blades: Option<Vec<(String, u32)>>,
    },
    RealmOpened {
        realm: String,
        open: bool,
    },
    Ranks(Vec<(PlayerId, Option<BladeRank>)>),
    News(Vec<(PlayerId, News)>),

    /// It was not done, as the store is out of order, or as it names a dungeon that is being renamed.
    TurnedDown(Box<Operation>),
    OutOfOrder(DatabaseError),
    BackInOrder,
    /// A write that neither the database nor the journal holds whole.
    Unsaved(String),
    /// At shutdown: its commit was cut off, and the database has not been back since.
    Unconfirmed(Box<Operation>),
    /// The journal holds so many writes of another database, and keeps them for that one.
    Parked(usize),
    /// A `-wal` file didn't belong to the database beside it, and now has this name.
    SetAside(String),
    /// Why the journal can't be read or written.
    NoJournal(String),
}

/// A run that is in the ledger.
#[derive(Debug)]
pub struct Begun {
    pub run: RunId,
    pub seed: Seed,
    pub key_receipt: Receipt,
    /// In the order of the players.
    pub allowances: Vec<Allowance>,
    /// Likewise.
    pub purchases: Vec<Purchases>,
}

/// What a run pays and ranks a player for, or why it doesn't.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    Floors(u32),
    Practice,
    DailyTried,
    NoRunsLeft,
    NoFloorsLeft,
}

impl Allowance {
    pub fn pays(self) -> bool {
        matches!(self, Self::Floors(_))
    }
}

/// What a player got back for a run that ended by no doing of theirs.
#[derive(Debug)]
pub struct Compensation {
    pub player: PlayerId,
    pub crystals: u64,
    /// The key or the fee waits in their claims.
    pub is_refunded: bool,
    /// The run had paid nothing, and counts toward no limit.
    pub is_uncounted: bool,
}

#[derive(Debug)]
pub enum SavedRun {
    None,
    /// Without the members who have left it.
    Here(RunId, Box<Checkpoint>),
    /// On the server of this name.
    Elsewhere(String),
}

impl SavedRun {
    pub fn is_here(&self) -> bool {
        matches!(self, Self::Here(..))
    }
}

#[derive(Debug, Deserialize)]
pub struct Score {
    pub run: RunId,
    pub player: PlayerId,
    pub name: String,
    pub floors: u32,
    pub time: Ticks,
}

/// Of the runs that ended in a win, a wipe or a time-out.
#[derive(Debug, Deserialize)]
pub struct WinRate {
    pub mode: String,
    pub ascension: u32,
    pub runs: u32,
    pub wins: u32,
}

#[derive(Debug)]
pub struct History {
    pub name: String,
    pub crystals: i64,
    /// The latest first.
    pub entries: Vec<LedgerEntry>,
    pub waiting: Vec<Parcel>,
    /// What may or may not have reached the player, and so is not paid again.
    pub in_doubt: Vec<Parcel>,
    /// Each ware's key with its price and its time, the latest first.
    pub purchases: Vec<(String, u32, Seconds)>,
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
    /// Without those that wait or are in doubt.
    pub payouts: Vec<Reward>,
}

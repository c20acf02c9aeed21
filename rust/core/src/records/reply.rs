//! What the store answers.

use serde::{Deserialize, Serialize};

use super::{Board, Checkpoint, CopyFault, Fault, Outcome, Parcel, ParcelId, Request, Reward, RunId, Seconds};
use crate::blades::{News, Played, Rank};
use crate::border::{Item, PlayerId, Sender};
use crate::content::Engine;
use crate::dice::Seed;
use crate::time::Ticks;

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
        open_realms: Vec<String>,
    },
    Greeted {
        id: u64,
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
    Resumable {
        launch: Option<u64>,
        player: PlayerId,
        found: SavedRun,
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
    Copied {
        to: Engine,
        players: Result<u64, CopyFault>,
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
    Ranks(Vec<(PlayerId, Option<Rank>)>),
    News(Vec<(PlayerId, News)>),

    /// The store is out of order, and this request was not done.
    TurnedDown(Box<Request>),
    OutOfOrder(Fault),
    BackInOrder,
    /// A deed that neither the database nor the journal holds whole.
    Unsaved(String),
    /// At shutdown: its commit was cut off, and the database has not been back since.
    Unconfirmed(Box<Request>),
    /// Why the journal can't be read or written.
    NoJournal(String),
}

#[derive(Debug)]
pub enum SavedRun {
    None,
    /// Without the members who have left it.
    Here(RunId, Checkpoint),
    /// On the server of this name.
    Elsewhere(String),
}

impl SavedRun {
    pub fn is_here(&self) -> bool {
        matches!(self, Self::Here(..))
    }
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

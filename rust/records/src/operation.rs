//! What the core asks of the store.

use cinderdeep_base::board::Ranking;
use cinderdeep_base::database::{Engine, Storage};
use cinderdeep_base::dice::Seed;
use cinderdeep_base::gear::Gear;
use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::receipt::Receipt;
use cinderdeep_base::rewards::ParcelId;
use cinderdeep_base::time::Seconds;
use cinderdeep_base::wire::{Item, Sender};
use cinderdeep_blades::Turn;
use cinderdeep_config::Text;

use super::{DurableWrite, Purchase, Rename, RunKind};

pub const MOST_EXPORTED: u32 = 100_000;

#[derive(Clone, Debug)]
pub struct StoreRequest {
    /// Whoever waits for the answer.
    pub asker: Option<Sender>,
    pub now: Seconds,
    /// Days since 1970, in the server's time zone.
    pub today: i64,
    pub operation: Operation,
}

impl StoreRequest {
    /// What must be written even if the database is out of order until after a restart. An admin can ask again.
    pub fn durable_write(&self) -> Option<&DurableWrite> {
        match &self.operation {
            Operation::Write(write) if self.asker.is_none() => Some(write),
            _ => None,
        }
    }

    /// Whether it waits for a store that is out of order, rather than be turned down.
    pub fn may_wait(&self) -> bool {
        self.durable_write().is_some() || matches!(self.operation, Operation::Greet(_))
    }
}

#[derive(Clone, Debug)]
pub enum Operation {
    /// Names the database for all that follows.
    Connect(Box<Storage>),
    /// From the database in use.
    Copy {
        to: Engine,
    },
    /// Answered at once, and by `BackedUp` when it is made.
    Backup(Backup),
    Settings,
    Write(DurableWrite),
    Greet(Greeting),
    /// Answered by `Confirmed` with `saved`, once all earlier writes are written. Otherwise `unsaved` is the truth.
    Confirm {
        player: PlayerId,
        saved: Text,
        unsaved: Text,
    },
    /// For the cooldown and the wins that the entry rules ask about.
    Progress {
        launch: u64,
        players: Vec<PlayerId>,
    },
    Begin {
        launch: u64,
        start: Start,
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
    /// Answered by `Deliver`. `token` is that of the player's latest join.
    Claim {
        player: PlayerId,
        token: Receipt,
        claim: Claim,
    },
    /// Asked twice: for the dungeon whose rules apply, and by the `launch` when its warm-up is over.
    Resume {
        launch: Option<u64>,
        player: PlayerId,
        stale_before: Seconds,
    },

    /// With a season, from its archive.
    Top {
        ranking: Ranking,
        season: Option<u32>,
    },
    /// As `Top`, with up to [`MOST_EXPORTED`] rows.
    Export {
        ranking: Ranking,
        season: Option<u32>,
    },
    /// By name or UUID. Until it is confirmed, it only says what would go.
    Erase {
        player: String,
        is_confirmed: bool,
    },
    Rename(Rename),
    /// Deletes a few of the runs after this one that began more than so many days ago.
    Prune {
        days: u32,
        after: RunId,
    },
    /// Answered by `Bought`.
    Buy(Box<Purchase>),
    /// Ends the season if it has lasted its `days`, or if `end` is its number.
    Season {
        /// `None` leaves the count of days as it is.
        days: Option<u32>,
        end: Option<u32>,
    },
    WinRates {
        dungeon: String,
    },
    Statistics {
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
    Strike {
        run: RunId,
    },
    Close {
        dungeon: String,
        closed: bool,
    },

    /// Answered by `Played`.
    Blade(Box<Turn>),
    BladeTop {
        realm: String,
    },
    OpenRealm {
        realm: String,
        open: bool,
    },
    /// Of each player, in that realm.
    Ranks {
        players: Vec<(PlayerId, String)>,
    },
    /// Each piece is given out once.
    News {
        players: Vec<PlayerId>,
    },
}

impl Operation {
    pub fn only_reads(&self) -> bool {
        if let Self::Blade(turn) = self {
            return turn.action.only_looks();
        }
        matches!(
            self,
            Self::Settings
                | Self::Confirm { .. }
                | Self::Account { change: 0, .. }
                | Self::Waiting { .. }
                | Self::Top { .. }
                | Self::Export { .. }
                | Self::Erase { is_confirmed: false, .. }
                | Self::WinRates { .. }
                | Self::Statistics { .. }
                | Self::History { .. }
                | Self::BladeTop { .. }
                | Self::Ranks { .. }
        )
    }

    /// Whether it goes through whole tables, and so may take longer than a player's request is given.
    pub fn is_bulk(&self) -> bool {
        matches!(self, Self::Rename(_) | Self::Erase { is_confirmed: true, .. })
    }

    /// Whether one that still waits may be dropped for this one.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        matches!((self, earlier), (Self::Greet(new), Self::Greet(old))
            if new.player == old.player)
    }
}

impl From<DurableWrite> for Operation {
    fn from(write: DurableWrite) -> Self {
        Self::Write(write)
    }
}

#[derive(Clone, Debug)]
pub struct Start {
    /// The run's number must be higher, even if a backup has taken the database's place.
    pub above: RunId,
    pub dungeon: String,
    pub mode: String,
    pub kind: RunKind,
    pub gear: Gear,
    pub ascension: u32,
    /// A daily run gets the day's instead.
    pub seed: Seed,
    pub players: Vec<Entrant>,
    pub paid_runs_a_day: u32,
    pub paid_floors_a_day: u32,
    /// With fewer left, the run is unpaid.
    pub least_paid_floors: u32,
    pub key: Option<Item>,
    pub fee: f64,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub id: PlayerId,
    pub name: String,
    pub token: Option<Receipt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backup {
    /// Unless today has one. `kept` counts today's, so it is at least 1.
    Daily {
        kept: usize,
    },
    Manual,
}

#[derive(Clone, Copy, Debug)]
pub enum Claim {
    One(ParcelId),
    /// All that wait from this place in the outbox on. They come a batch at a time.
    From(i64),
}

impl Claim {
    pub const ALL: Self = Self::From(0);
}

#[derive(Clone, Copy, Debug)]
pub enum Change {
    By(i64),
    To(i64),
}

/// A player has joined. Settles their parcels and keys by the receipts, and gives up the runs that were last saved
/// before `stale_before`.
#[derive(Clone, Debug)]
pub struct Greeting {
    pub id: u64,
    pub player: PlayerId,
    pub name: String,
    pub token: Receipt,
    /// As saved in the player's file, with the token.
    pub receipts: Vec<Receipt>,
    pub stale_before: Seconds,
}

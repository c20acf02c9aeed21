//! The rankings.

use crate::gear::Gear;
use crate::time::week_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Depth,
    Time,
    /// Today's daily run.
    Daily,
    /// This week's mutator.
    Weekly,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ranking {
    pub dungeon: String,
    pub mode: String,
    pub gear: Gear,
    pub ascension: u32,
    pub board: Board,
}

impl Board {
    pub const ALL: [Self; 4] = [Self::Depth, Self::Time, Self::Daily, Self::Weekly];

    pub fn name(self) -> &'static str {
        match self {
            Self::Depth => "depth",
            Self::Time => "time",
            Self::Daily => "daily",
            Self::Weekly => "weekly",
        }
    }

    /// The day or the week that a run of that day stands in. 0 on a board that lasts for a season.
    pub fn period(self, day: i64) -> i64 {
        match self {
            Self::Depth | Self::Time => 0,
            Self::Daily => day,
            Self::Weekly => week_of(day),
        }
    }
}

impl Ranking {
    /// Such as `time-synced-a3`.
    pub fn stored_board(&self) -> String {
        let gear = if self.gear == Gear::Synced { "-synced" } else { "" };
        let ascension = if self.ascension > 0 { format!("-a{}", self.ascension) } else { String::new() };
        format!("{}{gear}{ascension}", self.board.name())
    }
}

//! What a player has behind them in each dungeon, and what they have bought.

use std::collections::BTreeMap;
use std::fmt;

use crate::grade::Grade;
use crate::time::{Seconds, Ticks};

/// How often each ware was bought, by its key.
pub type Purchases = BTreeMap<String, u32>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub records: Vec<Record>,
    /// By dungeon and mode: when they last entered.
    pub entries: Vec<(String, String, Seconds)>,
    /// By dungeon and feat: the rewards for a first time that they have had.
    pub firsts: Vec<(String, String)>,
    pub purchases: Purchases,
    pub last_grade: Option<Grade>,
}

/// Of the runs at one ascension of one mode that the statistics count. The bests leave the weekly runs out.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub dungeon: String,
    pub mode: String,
    pub ascension: u32,
    pub runs: u32,
    pub wins: u32,
    pub kills: u32,
    pub deepest: Option<u32>,
    pub fastest: Option<Ticks>,
    pub grade: Option<Grade>,
}

/// What pays once for each player and dungeon.
#[derive(Clone, Debug, PartialEq)]
pub enum Feat {
    Win,
    Ascension(u32),
    Achievement(String),
    /// With what tells one of the season's rewards from another.
    Season(u32, u64),
}

impl Progress {
    /// With no mode, in any.
    pub fn has_won(&self, dungeon: &str, mode: Option<&str>) -> bool {
        self.records_in(dungeon).any(|record| record.wins > 0 && mode.is_none_or(|mode| mode == record.mode))
    }

    /// One past the highest that they have won, whether or not the dungeon has so many.
    pub fn open_ascension(&self, dungeon: &str, mode: &str) -> u32 {
        let won = self.records_in(dungeon).filter(|record| record.mode == mode && record.wins > 0);
        won.map(|record| record.ascension + 1).max().unwrap_or(0)
    }

    pub fn records_in(&self, dungeon: &str) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(move |record| record.dungeon == dungeon)
    }

    pub fn record(&self, dungeon: &str, mode: &str, ascension: u32) -> Option<&Record> {
        let is_it =
            |record: &&Record| record.dungeon == dungeon && record.mode == mode && record.ascension == ascension;
        self.records.iter().find(is_it)
    }

    pub fn last_entry(&self, dungeon: &str, mode: &str) -> Option<Seconds> {
        self.entries.iter().find(|(entered, in_mode, _)| entered == dungeon && in_mode == mode).map(|&(.., time)| time)
    }

    pub fn has_had_first(&self, dungeon: &str, feat: &Feat) -> bool {
        let feat = feat.to_string();
        self.firsts.iter().any(|(of, had)| of == dungeon && *had == feat)
    }
}

/// As it is stored.
impl fmt::Display for Feat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win => write!(f, "win"),
            Self::Ascension(number) => write!(f, "ascension.{number}"),
            Self::Achievement(id) => write!(f, "achievement.{id}"),
            Self::Season(number, reward) => write!(f, "season.{number}.{reward}"),
        }
    }
}

impl Feat {
    pub fn parse(stored: &str) -> Option<Self> {
        match stored.split_once('.') {
            None => (stored == "win").then_some(Self::Win),
            Some(("ascension", number)) => number.parse().ok().map(Self::Ascension),
            Some(("achievement", id)) => Some(Self::Achievement(id.to_owned())),
            Some(("season", rest)) => {
                let (number, reward) = rest.split_once('.')?;
                Some(Self::Season(number.parse().ok()?, reward.parse().ok()?))
            }
            Some(_) => None,
        }
    }
}

//! What a player has behind them in each dungeon, as far as entry rules and first wins ask.

use crate::time::Seconds;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    /// By dungeon and mode.
    pub wins: Vec<(String, String)>,
    /// By dungeon and mode: when they last entered.
    pub entries: Vec<(String, String, Seconds)>,
    /// By dungeon and feat: the rewards for a first time that they have had.
    pub firsts: Vec<(String, String)>,
}

impl Progress {
    /// With no mode, in any.
    pub fn has_won(&self, dungeon: &str, mode: Option<&str>) -> bool {
        self.wins.iter().any(|(won, in_mode)| won == dungeon && mode.is_none_or(|mode| mode == in_mode))
    }

    pub fn last_entry(&self, dungeon: &str, mode: &str) -> Option<Seconds> {
        self.entries.iter().find(|(entered, in_mode, _)| entered == dungeon && in_mode == mode).map(|&(.., time)| time)
    }

    pub fn has_had_first(&self, dungeon: &str, feat: &str) -> bool {
        self.firsts.iter().any(|(of, had)| of == dungeon && had == feat)
    }
}

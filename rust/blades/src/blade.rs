//! One player's blade in one realm. Stored as JSON, so a field may be added with a default, never changed.

use std::collections::BTreeMap;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::Seconds;
use serde::{Deserialize, Serialize};

use super::Charm;

/// Of power and of hardness.
pub(super) const GREATEST: u32 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Blade {
    pub power: u32,
    /// No text and no placeholder shows it.
    pub(super) hardness: u32,
    pub active_at: Seconds,
    pub(super) bag: BTreeMap<Charm, u32>,
    pub(super) tempered_at: Option<Seconds>,
    pub(super) errand_at: Option<Seconds>,
    pub(super) away_since: Option<Seconds>,
    pub(super) came_back_at: Option<Seconds>,
    pub(super) day: Day,
    /// The latest challenges that it made and no one declined, and those that it got. The oldest comes first.
    pub(super) attacks: Vec<Bout>,
    pub(super) defences: Vec<Bout>,
    /// Those that await its answer.
    pub(super) received: Vec<Bout>,
}

/// What is counted until the date changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Day {
    pub date: i64,
    pub checked_in: bool,
    pub expeditions: u32,
    pub income: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Bout {
    pub other: PlayerId,
    pub at: Seconds,
}

impl Blade {
    /// For a player who is erased. The bouts still count toward this blade's limits.
    pub fn forget(&mut self, player: PlayerId) {
        self.received.retain(|bout| bout.other != player);
        let theirs = self.attacks.iter_mut().chain(&mut self.defences).filter(|bout| bout.other == player);
        theirs.for_each(|bout| bout.other = PlayerId::nil());
    }

    /// Begins a new day if there is one. Returns whether the clock has been set back, which starts a wait again at
    /// worst, and never brings a day twice.
    pub(super) fn catch_up(&mut self, now: Seconds, today: i64) -> bool {
        if today > self.day.date {
            self.day = Day { date: today, ..Day::default() };
        }
        // One day ahead is another time zone, or a clock set back over midnight. More was a wrong date.
        let mut was_ahead = self.day.date > today + 1;
        if was_ahead {
            self.day.date = today;
        }
        let bouts = [&mut self.attacks, &mut self.defences, &mut self.received].into_iter().flatten();
        let times = [&mut self.tempered_at, &mut self.errand_at, &mut self.away_since, &mut self.came_back_at];
        for time in times.into_iter().flatten().chain(bouts.map(|bout| &mut bout.at)).filter(|time| **time > now) {
            (*time, was_ahead) = (now, true);
        }
        was_ahead
    }

    /// Returns the change, as power stays within its bounds.
    pub(super) fn grow(&mut self, change: i64) -> i64 {
        let before = i64::from(self.power);
        let after = before.saturating_add(change).clamp(1, GREATEST.into());
        self.power = after as u32;
        after - before
    }

    pub(super) fn holds(&self, charm: Charm) -> u32 {
        self.bag.get(&charm).copied().unwrap_or(0)
    }

    /// Returns whether there was one.
    pub(super) fn use_up(&mut self, charm: Charm) -> bool {
        let held = self.bag.remove(&charm).unwrap_or(0);
        self.bag.extend((held > 1).then(|| (charm, held - 1)));
        held > 0
    }
}

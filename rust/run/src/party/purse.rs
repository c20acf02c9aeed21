//! What one member has been paid in this run.

use std::collections::HashMap;

use cinderdeep_base::factors::tidy;
use cinderdeep_base::rewards::Reward;
use cinderdeep_records::Bounty;

/// Of gold, or of crystals.
const MOST_CARRIED: u64 = 1_000_000_000;

#[derive(Debug, Default)]
pub(crate) struct Purse {
    gold: u64,
    crystals: u64,
    /// How many rewards each occasion of this room has paid.
    payouts: HashMap<String, u32>,
    /// While a script for a first time plays, all that it gives goes in here.
    bounty: Option<Bounty>,
}

impl Purse {
    pub fn holding(gold: u64, crystals: u64) -> Self {
        Self { gold, crystals, ..Self::default() }
    }

    pub fn gold(&self) -> u64 {
        self.gold
    }

    pub fn crystals(&self) -> u64 {
        self.crystals
    }

    /// Returns the change. A negative amount takes at most what there is.
    pub fn add_gold(&mut self, amount: f64) -> i64 {
        carry(&mut self.gold, amount)
    }

    /// As [`add_gold`](Self::add_gold). Those of a bounty are not carried.
    pub fn add_crystals(&mut self, amount: f64) -> i64 {
        if let Some(bounty) = &mut self.bounty {
            carry(&mut bounty.crystals, amount);
            return 0;
        }
        carry(&mut self.crystals, amount)
    }

    /// The caller has checked the price.
    pub fn spend(&mut self, gold: u64) {
        self.gold -= gold;
    }

    /// At the end of the run, what is banked.
    pub fn keep_crystals(&mut self, crystals: u64) {
        self.crystals = crystals;
    }

    /// Names the next reward of this occasion, the same each time that the room is played.
    pub fn next_source(&mut self, occasion: &str) -> String {
        let nth = self.payouts.entry(occasion.to_owned()).and_modify(|count| *count += 1).or_insert(1);
        format!("{occasion}.{nth}")
    }

    pub fn open_bounty(&mut self) {
        self.bounty = Some(Bounty::default());
    }

    pub fn close_bounty(&mut self) -> Bounty {
        self.bounty.take().unwrap_or_default()
    }

    /// Gives the reward back if no bounty is open.
    pub fn put_in_bounty(&mut self, sort: &str, reward: Reward) -> Option<Reward> {
        let Some(bounty) = &mut self.bounty else { return Some(reward) };
        bounty.add(sort, reward);
        None
    }

    pub fn enter_room(&mut self) {
        self.payouts.clear();
    }

    /// Whether they carry crystals, or this room has paid them a reward.
    pub fn has_gained(&self) -> bool {
        self.crystals > 0 || !self.payouts.is_empty()
    }
}

fn carry(carried: &mut u64, amount: f64) -> i64 {
    let before = *carried;
    *carried = before.saturating_add_signed(tidy(amount).round() as i64).min(MOST_CARRIED);
    carried.cast_signed() - before.cast_signed()
}

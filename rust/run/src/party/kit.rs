//! What a member fights with besides their cards: a class, cooldowns, boosts, flasks and supplies.

use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::{Allowance, Supply};
use cinderdeep_dungeon::card_ids::{CardId, Slot};
use cinderdeep_dungeon::classes::ClassId;
use cinderdeep_dungeon::stats::Stats;

/// Between the two sneaks of a dash.
const DOUBLE_TAP: Ticks = 8;

#[derive(Debug, Default)]
pub(crate) struct Kit {
    pub class: Option<ClassId>,
    /// The one that came with the class.
    pub first_ability: Option<CardId>,
    pub rerolls_used: u32,
    pub bought_lives_used: u32,
    /// Those found, less those drunk.
    pub extra_flasks: i32,
    pub used: Allowance,
    /// By slot, so that a new ability doesn't end the old one's cooldown.
    ready_at: [Ticks; Slot::ALL.len()],
    /// Each until a tick.
    boosts: Vec<(Stats, Ticks)>,
    /// The level of Strength that a script has given, until a tick. The server can't tell it from their own potion's.
    strength: (u32, Ticks),
    sneaked_at: Option<Ticks>,
}

impl Kit {
    pub fn cooldown_left(&self, slot: Slot, now: Ticks) -> Ticks {
        self.ready_at[slot as usize].saturating_sub(now)
    }

    pub fn cool_down(&mut self, slot: Slot, until: Ticks) {
        self.ready_at[slot as usize] = until;
    }

    /// Of one slot, or of all.
    pub fn recharge(&mut self, only: Option<Slot>, time: Ticks) {
        for slot in Slot::ALL.into_iter().filter(|&slot| only.is_none_or(|only| only == slot)) {
            self.ready_at[slot as usize] = self.ready_at[slot as usize].saturating_sub(time);
        }
    }

    /// Returns whether it was the second of two quick ones.
    pub fn sneak(&mut self, now: Ticks) -> bool {
        let is_double = self.sneaked_at.is_some_and(|first| now <= first + DOUBLE_TAP);
        self.sneaked_at = (!is_double).then_some(now);
        is_double
    }

    /// The same boost again lasts longer, and doesn't add up. Returns whether it is new.
    pub fn boost(&mut self, stats: Stats, until: Ticks) -> bool {
        let same = self.boosts.iter_mut().find(|(boost, _)| *boost == stats);
        let is_new = same.map(|(_, end)| *end = until.max(*end)).is_none();
        self.boosts.extend(is_new.then_some((stats, until)));
        is_new
    }

    /// Returns whether any has ended.
    pub fn end_boosts(&mut self, now: Ticks) -> bool {
        self.boosts.extract_if(.., |(_, until)| now >= *until).count() > 0
    }

    pub fn total_boost(&self) -> Stats {
        self.boosts.iter().fold(Stats::default(), |total, (stats, _)| total.plus(*stats))
    }

    pub fn strengthen(&mut self, level: u32, until: Ticks, now: Ticks) {
        if level >= self.strength(now) {
            self.strength = (level, until);
        }
    }

    pub fn strength(&self, now: Ticks) -> u32 {
        if now < self.strength.1 { self.strength.0 } else { 0 }
    }

    pub fn consume(&mut self, supply: Supply) {
        let used = match supply {
            Supply::Totem => &mut self.used.totems,
            Supply::GoldenApple => &mut self.used.golden_apples,
            Supply::Potion => &mut self.used.potions,
        };
        *used = used.saturating_add(1);
    }

    pub fn left_of(&self, allowance: Allowance) -> Allowance {
        Allowance {
            totems: allowance.totems.saturating_sub(self.used.totems),
            golden_apples: allowance.golden_apples.saturating_sub(self.used.golden_apples),
            potions: allowance.potions.saturating_sub(self.used.potions),
        }
    }
}

//! blades.yml.

mod duel;
mod keys;
mod purse;
mod realms;

use cinderdeep_base::time::Seconds;
use cinderdeep_config::{Document, Formula, Guard, Interval, Section, Text, say};

pub(super) use duel::{DuelRules, Rare};
pub use keys::KEYS;
pub(super) use purse::Currency;
use purse::{Income, Shop};
use realms::Realms;

use super::Charm;

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub realms: Realms,
    pub(super) currency: Currency,
    pub(super) first_power: Interval,
    pub(super) first_hardness: Interval,
    /// The power at which each verdict after the first begins.
    tiers: [u32; 4],
    pub(super) temper: TemperRules,
    pub(super) duel: DuelRules,
    pub(super) shop: Shop,
    pub(super) income: Income,
    bonus: Formula,
    bonus_cap: f64,
    /// A guard of the file can't be read, so the game is closed.
    pub(super) is_shut: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct TemperRules {
    pub wait: Seconds,
    /// Never less than `wait`.
    pub safe_after: Seconds,
    pub odds: Odds,
    /// Just as the wait ends.
    pub rushed: Odds,
    pub gain: Interval,
    pub loss: Interval,
}

/// Power holds in the rest of cases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Odds {
    pub rise: f64,
    pub fall: f64,
}

impl Rules {
    pub fn read(file: &Document) -> Self {
        let guard = Guard::new(say!("problem.guard.blades"));
        let top = Section::read(file.guarded_by(&guard), KEYS);
        let [claim, tiers, bonus] = ["claim", "tiers", "dungeon-bonus"].map(|key| top.section(key));
        Self {
            realms: Realms::read(&top),
            currency: Currency::read(&top),
            first_power: claim.value("power"),
            first_hardness: claim.value("hardness"),
            tiers: ["keen", "bright", "fabled", "mythic"].map(|key| tiers.value(key)),
            temper: TemperRules::read(&top),
            duel: DuelRules::read(&top),
            shop: Shop::read(&top),
            income: Income::read(&top),
            bonus: bonus.value("formula"),
            bonus_cap: bonus.value("cap"),
            is_shut: guard.is_shut() || file.is_unusable(),
        }
    }

    /// The share of damage that it adds in a run.
    pub fn bonus(&self, power: u32) -> f64 {
        let bonus = self.bonus.evaluate(&[power.into()]);
        if bonus.is_nan() || self.is_shut { 0.0 } else { bonus.clamp(0.0, self.bonus_cap) }
    }

    /// `None` when it isn't for sale.
    pub fn price(&self, charm: Charm) -> Option<u32> {
        self.shop.prices.get(&charm).copied()
    }

    pub fn amount(&self, amount: u32) -> Text {
        match self.currency {
            Currency::Crystals if amount == 1 => say!("crystal"),
            Currency::Crystals => say!("crystals", amount = amount),
            Currency::Money => say!("money", amount = amount),
        }
    }

    pub(super) fn verdict(&self, power: u32) -> Text {
        match self.tiers.iter().rposition(|&least| power >= least) {
            None => say!("verdict.dull"),
            Some(0) => say!("verdict.keen"),
            Some(1) => say!("verdict.bright"),
            Some(2) => say!("verdict.fabled"),
            Some(_) => say!("verdict.mythic"),
        }
    }
}

impl TemperRules {
    fn read(top: &Section) -> Self {
        let temper = top.section("temper");
        let wait = temper.seconds("wait-minutes");
        Self {
            wait: wait.into(),
            safe_after: temper.seconds("safe-minutes").max(wait).into(),
            odds: Odds::read(&temper, "odds"),
            rushed: Odds::read(&temper, "rushed-odds"),
            gain: temper.value("gain"),
            loss: temper.value("loss"),
        }
    }
}

impl Odds {
    fn read(temper: &Section, key: &str) -> Self {
        let of = |odds: Section| Self { rise: odds.value("rise"), fall: odds.value("fall") };
        let written = temper.written_by(key, |value| {
            let odds = of(temper.section(key));
            if odds.rise + odds.fall > 1.0 + f64::EPSILON {
                value.warn(say!("problem.blades.odds"))
            } else {
                Some(odds)
            }
        });
        written.unwrap_or_else(|| of(Section::empty(temper.key(key).kind.keys())))
    }
}

//! blades.yml.

mod duel;
mod purse;
mod realms;

use cinderdeep_base::time::Seconds;
use cinderdeep_config::{Document, Fields, Formula, Guard, Interval, Text, Value, say};

pub(super) use duel::{DuelRules, Rare};
pub(super) use purse::Currency;
use purse::{Income, Shop};
use realms::Realms;

use super::Charm;
use super::blade::GREATEST;

const USUAL_BONUS: &str = "0.01 * sqrt({power})";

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

const KEYS: &[&str] =
    &["default-realm", "realms", "currency", "claim", "tiers", "temper", "duel", "charms", "income", "dungeon-bonus"];

impl Rules {
    pub fn read(file: &Document) -> Self {
        let guard = Guard::new(say!("problem.guard.blades"));
        let top = file.guarded_by(&guard).fields(KEYS).with_safe(&["tiers"]);
        let claim = top.section("claim", &["power", "hardness"]);
        let tiers = top.section("tiers", &["keen", "bright", "fabled", "mythic"]);
        let bonus = top.section("dungeon-bonus", &["formula", "cap"]);
        Self {
            realms: Realms::read(&top),
            currency: Currency::read(&top),
            first_power: power_range(&claim, "power", 1, 10),
            first_hardness: power_range(&claim, "hardness", 1, 10),
            tiers: [("keen", 15), ("bright", 50), ("fabled", 150), ("mythic", 500)]
                .map(|(key, usual)| power(&tiers, key, usual)),
            temper: TemperRules::read(&top),
            duel: DuelRules::read(&top),
            shop: Shop::read(&top),
            income: Income::read(&top),
            bonus: bonus
                .read("formula", |value| value.formula(&["power"]))
                .unwrap_or_else(|| built_in(USUAL_BONUS, &["power"])),
            bonus_cap: bonus.read("cap", |value| value.number(0.0..=10.0)).unwrap_or(0.1),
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
    fn read(top: &Fields) -> Self {
        let temper = top.section("temper", &["wait-minutes", "safe-minutes", "odds", "rushed-odds", "gain", "loss"]);
        let wait = minutes(&temper, "wait-minutes", 10);
        Self {
            wait,
            safe_after: minutes(&temper, "safe-minutes", 30).max(wait),
            odds: Odds { rise: 0.5, fall: 0.3 }.overlaid(temper.get("odds")),
            rushed: Odds { rise: 0.25, fall: 0.6 }.overlaid(temper.get("rushed-odds")),
            gain: power_range(&temper, "gain", 1, 4),
            loss: power_range(&temper, "loss", 1, 4),
        }
    }
}

impl Odds {
    fn overlaid(self, value: Option<Value>) -> Self {
        let read = |value: Value| {
            let fields = value.fields(&["rise", "fall"]);
            let odds = Self { rise: share(&fields, "rise", self.rise), fall: share(&fields, "fall", self.fall) };
            if odds.rise + odds.fall > 1.0 + f64::EPSILON {
                value.warn(say!("problem.blades.odds"))
            } else {
                Some(odds)
            }
        };
        value.and_then(read).unwrap_or(self)
    }
}

/// Up to a week.
fn minutes(fields: &Fields, key: &str, usual: u32) -> Seconds {
    60 * Seconds::from(fields.read(key, |value| value.duration(60, 0..=10_080)).unwrap_or(usual))
}

fn share(fields: &Fields, key: &str, usual: f64) -> f64 {
    fields.read(key, Value::share).unwrap_or(usual)
}

fn power(fields: &Fields, key: &str, usual: u32) -> u32 {
    fields.read(key, |value| value.whole(0..=GREATEST)).unwrap_or(usual)
}

fn power_range(fields: &Fields, key: &str, min: u32, max: u32) -> Interval {
    fields.read(key, |value| value.interval(1..=GREATEST)).unwrap_or(Interval::new(min, max))
}

fn built_in(formula: &str, variables: &[&str]) -> Formula {
    Formula::parse(formula, variables).expect("a built-in formula parses")
}

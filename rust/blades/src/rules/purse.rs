//! What things cost, and what idling pays.

use std::collections::BTreeMap;

use cinderdeep_base::time::Seconds;
use cinderdeep_config::{Fields, Guard, Interval, Value, say};

use super::{minutes, power, share};
use crate::Charm;

const DEAREST: u32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Currency {
    Crystals,
    /// Vault's.
    Money,
}

impl Currency {
    pub(super) fn read(top: &Fields) -> Self {
        let options = [("crystals", Self::Crystals), ("money", Self::Money)];
        top.read("currency", |value| value.choice(&options)).unwrap_or(Self::Crystals)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shop {
    /// Of those for sale.
    pub prices: BTreeMap<Charm, u32>,
    /// Of each charm.
    pub most_held: u32,
    pub gamble_chance: f64,
    pub gamble_stake: u32,
    pub hardness: u32,
    pub power: u32,
}

impl Shop {
    pub(super) fn read(top: &Fields) -> Self {
        let charms = top.section(
            "charms",
            &["most-held", "shatter-ward", "loss-ward", "quick-temper", "gamble", "whetstone", "power"],
        );
        let guards = Charm::ALL.map(|_| Guard::new(say!("problem.guard.offer")));
        let section = |charm: Charm, keys| charms.guarded_section(charm.id(), keys, &guards[charm as usize]);
        let plain = |charm| section(charm, &["price", "for-sale"]);
        let gamble = section(Charm::Gamble, &["price", "for-sale", "chance", "stake"]);
        let whetstone = section(Charm::Whetstone, &["price", "for-sale", "hardness"]);
        let ember = section(Charm::Power, &["price", "for-sale", "power"]);
        let usual = [
            (Charm::ShatterWard, &plain(Charm::ShatterWard), 20),
            (Charm::LossWard, &plain(Charm::LossWard), 10),
            (Charm::QuickTemper, &plain(Charm::QuickTemper), 5),
            (Charm::Gamble, &gamble, 10),
            (Charm::Whetstone, &whetstone, 40),
            (Charm::Power, &ember, 25),
        ];
        let price = |(charm, fields, usual): (Charm, &Fields, u32)| {
            let price = amount(fields, "price", usual);
            fields.read("for-sale", Value::flag).unwrap_or(true).then_some((charm, price))
        };
        let mut shop = Self {
            prices: usual.into_iter().filter_map(price).collect(),
            most_held: charms.read("most-held", |value| value.whole(1..=1000)).unwrap_or(10),
            gamble_chance: share(&gamble, "chance", 0.6),
            gamble_stake: power(&gamble, "stake", 10),
            hardness: power(&whetstone, "hardness", 1),
            power: power(&ember, "power", 5),
        };
        shop.prices.retain(|&charm, _| !guards[charm as usize].is_shut());
        shop
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Income {
    pub daily_cap: u32,
    pub checkin: Interval,
    pub errand: Interval,
    pub errand_wait: Seconds,
    pub expedition: Expedition,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Expedition {
    pub an_hour: u32,
    pub most: u32,
    pub a_day: u32,
    pub wait: Seconds,
}

impl Income {
    pub(super) fn read(top: &Fields) -> Self {
        let income = top.section("income", &["daily-cap", "checkin", "errand", "expedition"]);
        let errand = income.section("errand", &["pay", "wait-minutes"]);
        let expedition = income.section("expedition", &["pay-an-hour", "most-pay", "a-day", "wait-minutes"]);
        let pay = |value: Value| value.interval(0..=DEAREST);
        Self {
            daily_cap: amount(&income, "daily-cap", 20),
            checkin: income.read("checkin", pay).unwrap_or(Interval::new(5, 5)),
            errand: errand.read("pay", pay).unwrap_or(Interval::new(1, 2)),
            errand_wait: minutes(&errand, "wait-minutes", 30),
            expedition: Expedition {
                an_hour: amount(&expedition, "pay-an-hour", 2),
                most: amount(&expedition, "most-pay", 6),
                a_day: expedition.read("a-day", |value| value.whole(0..=1000)).unwrap_or(3),
                wait: minutes(&expedition, "wait-minutes", 30),
            },
        }
    }
}

fn amount(fields: &Fields, key: &str, usual: u32) -> u32 {
    fields.read(key, |value| value.whole(0..=DEAREST)).unwrap_or(usual)
}

//! What things cost, and what idling pays.

use std::collections::BTreeMap;

use cinderdeep_base::time::Seconds;
use cinderdeep_config::{Guard, Interval, Section, say};

use crate::Charm;

pub(super) const CURRENCIES: [(&str, Currency); 2] = [("crystals", Currency::Crystals), ("money", Currency::Money)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Currency {
    Crystals,
    /// Vault's.
    Money,
}

impl Currency {
    pub(super) fn read(top: &Section) -> Self {
        top.choice("currency", &CURRENCIES)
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
    pub(super) fn read(top: &Section) -> Self {
        let charms = top.section("charms");
        let guards = Charm::ALL.map(|_| Guard::new(say!("problem.guard.offer")));
        let offers = Charm::ALL.map(|charm| charms.guarded_section(charm.id(), &guards[charm as usize]));
        let offer = |charm: Charm| &offers[charm as usize];
        let price = |charm| {
            let price = offer(charm).value("price");
            offer(charm).value::<bool>("for-sale").then_some((charm, price))
        };
        let mut shop = Self {
            prices: Charm::ALL.into_iter().filter_map(price).collect(),
            most_held: charms.value("most-held"),
            gamble_chance: offer(Charm::Gamble).value("chance"),
            gamble_stake: offer(Charm::Gamble).value("stake"),
            hardness: offer(Charm::Whetstone).value("hardness"),
            power: offer(Charm::Power).value("power"),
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
    pub(super) fn read(top: &Section) -> Self {
        let income = top.section("income");
        let errand = income.section("errand");
        let expedition = income.section("expedition");
        Self {
            daily_cap: income.value("daily-cap"),
            checkin: income.value("checkin"),
            errand: errand.value("pay"),
            errand_wait: errand.seconds("wait-minutes").into(),
            expedition: Expedition {
                an_hour: expedition.value("pay-an-hour"),
                most: expedition.value("most-pay"),
                a_day: expedition.value("a-day"),
                wait: expedition.seconds("wait-minutes").into(),
            },
        }
    }
}

//! The shop and the bag.

use cinderdeep_base::database::DatabaseError;
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::rewards::ParcelId;
use cinderdeep_config::{Text, say};
use serde::{Deserialize, Serialize};

use super::blade::GREATEST;
use super::rules::Currency;
use super::{Blade, BladeStore, Owner, Play, Played, Rules, Step};

/// The names are stored in bags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Charm {
    ShatterWard,
    LossWard,
    QuickTemper,
    Gamble,
    Whetstone,
    Power,
}

impl Charm {
    pub const ALL: [Self; 6] =
        [Self::ShatterWard, Self::LossWard, Self::QuickTemper, Self::Gamble, Self::Whetstone, Self::Power];

    /// In commands and in blades.yml.
    pub fn id(self) -> &'static str {
        match self {
            Self::ShatterWard => "shatter-ward",
            Self::LossWard => "loss-ward",
            Self::QuickTemper => "quick-temper",
            Self::Gamble => "gamble",
            Self::Whetstone => "whetstone",
            Self::Power => "power",
        }
    }

    pub fn name(self) -> Text {
        match self {
            Self::ShatterWard => say!("charm.shatter-ward"),
            Self::LossWard => say!("charm.loss-ward"),
            Self::QuickTemper => say!("charm.quick-temper"),
            Self::Gamble => say!("charm.gamble"),
            Self::Whetstone => say!("charm.whetstone"),
            Self::Power => say!("charm.power"),
        }
    }

    pub fn text(self, rules: &Rules) -> Text {
        let shop = &rules.shop;
        match self {
            Self::ShatterWard => say!("charm.shatter-ward-text"),
            Self::LossWard => say!("charm.loss-ward-text"),
            Self::QuickTemper => say!("charm.quick-temper-text"),
            Self::Gamble => say!("charm.gamble-text", chance = shop.gamble_chance * 100.0, power = shop.gamble_stake),
            Self::Whetstone => say!("charm.whetstone-text"),
            Self::Power => say!("charm.power-text", power = shop.power),
        }
    }
}

/// A purchase that waits for the server's money. Stored as JSON while the database is out of order.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bill {
    pub player: PlayerId,
    pub realm: String,
    pub price: u32,
    /// In the ledger as in doubt, in case the server dies between the payment and the charm.
    pub refund: ParcelId,
    goods: Goods,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Goods {
    charm: Charm,
    /// The power or hardness that it adds at once.
    strength: u32,
}

impl Goods {
    fn give(self, blade: &mut Blade) -> Text {
        match self.charm {
            Charm::Power => say!("shop.power", change = blade.grow(self.strength.into()), power = blade.power),
            Charm::Whetstone => {
                blade.hardness = (blade.hardness + self.strength).min(GREATEST);
                say!("shop.whetstone")
            }
            charm => {
                *blade.bag.entry(charm).or_default() += 1;
                say!("shop.bagged", charm = charm.name())
            }
        }
    }
}

/// Of a bill that is paid, so no rule can refuse it any more.
pub fn hand_over(bill: &Bill, store: &mut dyn BladeStore) -> Result<Played, DatabaseError> {
    let mut played = Played { player: bill.player, ..Played::default() };
    if let Some(mut owner) = store.owner(bill.player)? {
        played.lines = vec![bill.goods.give(&mut owner.blade)];
        store.keep(&owner)?;
        played.rank = Some(store.rank(owner.blade.power)?);
    }
    Ok(played)
}

pub(super) fn buy(play: &mut Play, blade: &mut Blade, charm: Charm) -> Step {
    let (shop, player) = (&play.rules.shop, play.turn.player);
    let price = play.rules.price(charm).ok_or(say!("shop.not-sold", charm = charm.name()))?;
    if blade.holds(charm) >= shop.most_held {
        return Err(say!("shop.bag-full", count = shop.most_held, charm = charm.name()).into());
    }
    if charm == Charm::Power && blade.power + shop.power > GREATEST {
        return Err(say!("shop.greatest", power = GREATEST).into());
    }
    let goods = Goods { charm, strength: if charm == Charm::Power { shop.power } else { shop.hardness } };
    if play.rules.currency == Currency::Money && price > 0 {
        let refund = play.store.owe_money(player, price, None)?.id;
        play.played.bill = Some(Bill { player, realm: play.turn.realm.clone(), price, refund, goods });
        return Ok(());
    }
    if !play.add_crystals(-i64::from(price))? {
        return Err(
            say!("shop.too-dear", price = play.rules.amount(price), crystals = play.store.crystals(player)?).into()
        );
    }
    play.say(say!("shop.paid", price = play.rules.amount(price)));
    play.say(goods.give(blade));
    Ok(())
}

pub(super) fn list_bag(play: &mut Play, Owner { id, blade, .. }: &Owner) -> Step {
    play.say(if blade.bag.is_empty() { say!("bag.empty") } else { say!("bag.heading") });
    for (charm, &count) in &blade.bag {
        play.say(say!("bag.line", count = count, charm = charm.name(), text = charm.text(play.rules)));
    }
    if play.rules.currency == Currency::Crystals {
        let crystals = play.store.crystals(*id)?;
        play.say(say!("bag.crystals", crystals = crystals));
    }
    Ok(())
}

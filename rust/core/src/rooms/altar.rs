//! What a shop, a rest room or an event offers each player.

use std::sync::Arc;

use cinderdeep_config::{Fields, Text, Value, say};

use super::RoomKind;
use crate::cards::CardPick;
use crate::dungeon::Vocabulary;
use crate::items::{ItemName, MAX_AMOUNT};
use crate::scripts::{Amount, Personal, Script};

pub(crate) const MAX_OFFERS: usize = 21;

#[derive(Debug)]
pub(crate) struct Altar {
    pub kind: AltarKind,
    pub text: Option<Text>,
    pub offers: Vec<Arc<Offer>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AltarKind {
    /// Each offer may be taken once.
    Shop,
    /// One offer, or one more stack of a card.
    Rest,
    /// One offer.
    Event,
}

#[derive(Debug)]
pub(crate) struct Offer {
    /// Drawn for each player. The card then gives the offer its looks.
    pub card: Option<CardPick>,
    pub icon: ItemName,
    pub amount: u32,
    /// `None` shows the item's own name.
    pub name: Option<Text>,
    pub text: Option<Text>,
    pub price: Amount,
    /// In half hearts.
    pub blood: f64,
    pub chance: f64,
    pub success: Script,
    pub failure: Script,
}

const KEYS: &[&str] =
    &["card", "item", "amount", "icon", "name", "text", "price", "blood", "chance", "run", "otherwise"];

impl Altar {
    pub(super) fn read(room: &Fields, kind: RoomKind, vocabulary: &Vocabulary) -> Option<Self> {
        let offers =
            |list: Vec<Value>| list.into_iter().map(|offer| Arc::new(Offer::read(offer, vocabulary))).collect();
        let mut written = ["shop", "event", "rest"].into_iter().filter_map(|key| Some((key, room.get(key)?)));
        let key = written.next().map_or(kind.name(), |(key, _)| key);
        for (_, extra) in written {
            extra.warn::<()>(say!("problem.room.two-altars", key = key));
        }
        match (key, room.get("shop")) {
            ("shop", Some(wares)) => {
                Some(Self { kind: AltarKind::Shop, text: None, offers: offers(wares.items(MAX_OFFERS)) })
            }
            ("shop", None) => Some(Self::usual_shop()),
            ("rest", _) => {
                let share =
                    room.section("rest", &["heal"]).read("heal", |value| value.number(0.0..=1.0)).unwrap_or(0.5);
                Some(Self {
                    kind: AltarKind::Rest,
                    text: Some(say!("altar.rest-text")),
                    offers: vec![Arc::new(Offer::healing(share, "0"))],
                })
            }
            ("event", _) => {
                let event = room.section("event", &["text", "choices"]);
                let choices = event.items("choices", 4);
                if choices.len() < 2 {
                    room.get("event")?.warn::<()>(say!("problem.room.choices"));
                }
                let text = event.read("text", |value| vocabulary.phrasebook.wording(value, &[]));
                (!choices.is_empty()).then(|| Self {
                    kind: AltarKind::Event,
                    text: text.as_ref().map(Text::from),
                    offers: offers(choices),
                })
            }
            _ => None,
        }
    }

    fn usual_shop() -> Self {
        let card = || Offer { card: Some(CardPick::Any), ..Offer::priced("35 + 5 * {floor}") };
        let offers = [card(), card(), card(), Offer::healing(0.5, "20 + 2 * {floor}")];
        Self { kind: AltarKind::Shop, text: None, offers: offers.map(Arc::new).into() }
    }
}

impl Offer {
    pub fn priced(price: &str) -> Self {
        Self {
            card: None,
            icon: ItemName::plain("paper"),
            amount: 1,
            name: None,
            text: None,
            price: Amount::built_in(price),
            blood: 0.0,
            chance: 1.0,
            success: Script::default(),
            failure: Script::default(),
        }
    }

    fn healing(share: f64, price: &str) -> Self {
        let percent = share * 100.0;
        Self {
            icon: ItemName::plain("glistering_melon_slice"),
            name: Some(say!("altar.heal", percent = percent)),
            success: Script::of(Personal::HealShare(Amount::built_in(&percent.to_string()))),
            ..Self::priced(price)
        }
    }

    fn read(value: Value, vocabulary: &Vocabulary) -> Self {
        let fields = value.fields(KEYS);
        let text = |key| fields.read(key, |value| vocabulary.phrasebook.wording(value, &[])).as_ref().map(Text::from);
        let item = |key| fields.read(key, |value| ItemName::read(value, vocabulary.registry));
        let amount = fields.read("amount", |value| value.whole(1..=MAX_AMOUNT)).unwrap_or(1);
        let (ware, plain) = (item("item"), Self::priced("0"));
        let give = ware.clone().map(|ware| Personal::Give(ware, Amount::built_in(&amount.to_string())));
        Self {
            card: fields.read("card", |value| CardPick::read_word(value, value.word()?, vocabulary)),
            icon: item("icon").or(ware).unwrap_or(plain.icon),
            amount,
            name: text("name"),
            text: text("text"),
            price: fields.read("price", Amount::read).unwrap_or(plain.price),
            blood: fields.read("blood", |value| value.number(0.0..=1000.0)).unwrap_or(plain.blood),
            chance: fields.read("chance", |value| value.number(0.0..=1.0)).unwrap_or(plain.chance),
            success: Script::read_after(give, fields.get("run"), vocabulary),
            failure: Script::read(fields.get("otherwise"), vocabulary),
        }
    }
}

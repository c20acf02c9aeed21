//! What a shop, a rest room or an event offers each player.

use std::sync::Arc;

use cinderdeep_base::items::ItemName;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_config::{Guard, Interval, Section, Text, Value, say};

use super::keys::OFFER;
use crate::card_ids::CardPick;
use crate::scripts::{Amount, Personal, Script, Touch, Vocabulary};

#[derive(Debug)]
pub struct Altar {
    pub kind: AltarKind,
    pub text: Option<Text>,
    pub offers: Vec<Arc<Offer>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AltarKind {
    /// Each offer may be taken once.
    Shop,
    /// One offer, or one more stack of a card.
    Rest,
    /// One offer.
    Event,
}

#[derive(Debug)]
pub struct Offer {
    /// Drawn for each player. The card then gives the offer its looks.
    pub card: Option<CardPick>,
    pub icon: ItemName,
    /// The ware itself, and how many. It is given before `success` runs.
    pub item: Option<ItemName>,
    pub amount: Interval,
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

impl Altar {
    pub(super) fn read(room: &Section, kind: RoomKind, vocabulary: &Vocabulary) -> Option<Self> {
        let offers = |list| Offer::read_all(list, vocabulary);
        let mut written = ["shop", "event", "rest"].into_iter().filter_map(|key| Some((key, room.get(key)?.safe())));
        let key = written.next().map_or(kind.name(), |(key, _)| key);
        for (_, extra) in written {
            extra.warn::<()>(say!("problem.room.two-altars", key = key));
        }
        match (key, room.get("shop")) {
            ("shop", Some(_)) => Some(Self { kind: AltarKind::Shop, text: None, offers: offers(room.items("shop")) }),
            ("shop", None) => Some(Self::usual_shop()),
            ("rest", _) => {
                let share = room.section("rest").value("heal");
                Some(Self {
                    kind: AltarKind::Rest,
                    text: Some(say!("altar.rest-text")),
                    offers: vec![Arc::new(Offer::healing(share, "0"))],
                })
            }
            ("event", _) => {
                // A price that has slipped out of its choice is an unknown key here.
                let guard = Guard::new(say!("problem.guard.event"));
                let event = room.guarded_section("event", &guard);
                let choices = event.items("choices");
                if choices.len() < 2 {
                    room.get("event")?.safe().warn::<()>(say!("problem.room.choices"));
                }
                let text = event.written_by("text", |value| vocabulary.phrasebook.wording(value, &[]));
                (!choices.is_empty() && !guard.is_shut()).then(|| Self {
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
        let usual = Section::empty(OFFER);
        Self {
            card: None,
            icon: ItemName::plain("paper"),
            item: None,
            amount: usual.value("amount"),
            name: None,
            text: None,
            price: Amount::built_in(price),
            blood: usual.value("blood"),
            chance: usual.value("chance"),
            success: Script::default(),
            failure: Script::default(),
        }
    }

    fn healing(share: f64, price: &str) -> Self {
        let percent = share * 100.0;
        Self {
            icon: ItemName::plain("glistering_melon_slice"),
            name: Some(say!("altar.heal", percent = percent)),
            success: Script::of(Personal::Touch(Touch::HealShare(Amount::built_in(&percent.to_string())))),
            ..Self::priced(price)
        }
    }

    /// A dash too many parts an offer from its price, so one that offers nothing withholds them all.
    fn read_all(list: Vec<Value>, vocabulary: &Vocabulary) -> Vec<Arc<Self>> {
        let guard = Guard::new(say!("problem.guard.offers"));
        let offers = list.into_iter().filter_map(|value| Self::read(value, &guard, vocabulary)).map(Arc::new).collect();
        guard.pass(offers).unwrap_or_default()
    }

    /// `None` when it is withheld: it might be free, or give nothing for its price.
    fn read(value: Value, all: &Guard, vocabulary: &Vocabulary) -> Option<Self> {
        let guard = Guard::new(say!("problem.guard.offer"));
        let fields = Section::read(value.guarded_by(&guard), OFFER);
        let has_any = |keys: &[&str]| keys.iter().any(|key| fields.get(key).is_some());
        if has_any(&["price", "blood", "chance"]) && !has_any(&["item", "card", "name", "run", "otherwise"]) {
            value.guarded_by(all).warn::<()>(say!("problem.room.stray-price"));
        }
        fields.refuse_blank("price");
        let text =
            |key| fields.written_by(key, |value| vocabulary.phrasebook.wording(value, &[])).as_ref().map(Text::from);
        let item = |key| fields.written_by(key, |value| ItemName::read(value, vocabulary.registry));
        let (ware, plain) = (item("item"), Self::priced("0"));
        guard.pass(Self {
            card: fields.written_by("card", |value| CardPick::read_word(value, value.word()?, &vocabulary.cards)),
            icon: item("icon").or(ware.clone()).unwrap_or(plain.icon),
            item: ware,
            amount: fields.value("amount"),
            name: text("name"),
            text: text("text"),
            price: fields.written_by("price", |value| Amount::read_price(value, vocabulary)).unwrap_or(plain.price),
            blood: fields.value("blood"),
            chance: fields.value("chance"),
            success: Script::read(fields.get("run"), vocabulary),
            failure: Script::read(fields.get("otherwise"), vocabulary),
        })
    }

    /// Whether it gives something that outlasts the run.
    pub fn pays(&self) -> bool {
        self.item.as_ref().is_some_and(|item| item.as_quest_item().is_none()) || self.success.pays()
    }
}

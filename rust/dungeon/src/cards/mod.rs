//! cards.yml: the blessings, and how they are drawn.

mod effects;
mod hand;
mod keys;

use cinderdeep_base::dice::Dice;
use cinderdeep_base::items::ItemName;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::{Document, Guard, Section, Text, Value, Wording, fold, guards_among, say};

use effects::read_hooks;
pub use effects::{Hook, Stat, Stats};
pub use hand::Hand;
use keys::CARD;
pub use keys::KEYS;

use crate::card_ids::{CardId, CardPick, RARITIES, Rarity, card_id};
use crate::scripts::Script;
use crate::vocabulary::Vocabulary;

#[derive(Debug)]
pub struct Card {
    pub id: String,
    name: Option<Wording>,
    pub text: Option<Wording>,
    pub curse: Option<Wording>,
    pub icon: ItemName,
    pub rarity: Rarity,
    pub stacks: u32,
    requires: Vec<CardId>,
    /// Of one stack, its curse included.
    stats: Stats,
    hooks: Vec<(Hook, Script)>,
    /// Its rarity, prerequisites or curse can't be read, so no one gains it.
    is_withheld: bool,
}

impl Card {
    fn read(id: String, value: Value, vocabulary: &Vocabulary) -> Self {
        let guard = Guard::new(say!("problem.guard.card")).knowing(guards_among(CARD));
        let fields = &Section::read(value.guarded_by(&guard), CARD);
        let wording = |fields: &Section, key| fields.written_by(key, |value| vocabulary.phrasebook.wording(value, &[]));
        let curse = fields.section("curse");
        let effects = [fields.section("effects"), curse.section("effects")];
        Self {
            id,
            name: wording(fields, "name"),
            text: wording(fields, "text"),
            curse: wording(&curse, "text"),
            icon: fields
                .written_by("icon", |value| ItemName::read(value, vocabulary.registry))
                .unwrap_or_else(|| ItemName::plain(fields.default_text("icon"))),
            rarity: fields.choice("rarity", &RARITIES),
            stacks: fields.value("stacks"),
            requires: fields
                .items("requires")
                .into_iter()
                .filter_map(|id| card_id(id, id.word()?, vocabulary))
                .collect(),
            stats: Stats::read(&effects[0]).plus(Stats::read(&effects[1])),
            hooks: effects.iter().flat_map(|effects| read_hooks(effects, vocabulary)).collect(),
            is_withheld: guard.is_shut(),
        }
    }

    /// In its rarity's colour.
    pub fn name(&self) -> Text {
        let name = self.name.as_ref().map_or_else(|| self.id.as_str().into(), Text::from);
        match self.rarity {
            Rarity::Common => say!("card.common", name = name),
            Rarity::Rare => say!("card.rare", name = name),
            Rarity::Epic => say!("card.epic", name = name),
            Rarity::Legendary => say!("card.legendary", name = name),
        }
    }
}

#[derive(Debug)]
pub struct Deck {
    cards: Vec<Card>,
    /// The kinds of room that a draft follows.
    pub drafts_after: Vec<RoomKind>,
    pub draft_time: Ticks,
    choices: usize,
    /// By rarity.
    weights: [f64; 4],
    pity_after: u32,
    pity_rarity: Rarity,
}

impl Deck {
    /// Adds the cards' ids to `vocabulary` first, as cards name each other.
    pub fn read(file: &Document, vocabulary: &mut Vocabulary) -> Self {
        let top = file.section(KEYS);
        let most = top.limit("cards");
        let mut listed = top.get("cards").map(|map| map.names(|id| id.word().map(fold))).unwrap_or_default();
        if let Some((_, extra)) = listed.get_index(most) {
            extra.warn::<()>(say!("problem.value.too-many", limit = most));
            listed.truncate(most);
        }
        vocabulary.cards = listed.keys().cloned().collect();

        let [draft, rarities, pity] = ["draft", "rarities", "pity"].map(|key| top.section(key));
        Self {
            cards: listed.into_iter().map(|(id, value)| Card::read(id, value, vocabulary)).collect(),
            drafts_after: draft.value_by("when", |kinds| {
                Some(kinds.items(draft.limit("when")).into_iter().filter_map(RoomKind::read).collect())
            }),
            draft_time: seconds(draft.seconds("seconds")),
            choices: draft.value("choices"),
            weights: RARITIES.map(|(key, _)| rarities.value(key)),
            pity_after: pity.value("after"),
            pity_rarity: pity.choice("rarity", &RARITIES),
        }
    }

    pub fn find(&self, id: &str) -> Option<CardId> {
        self.cards.iter().position(|card| card.id == id).map(CardId)
    }

    /// Different cards that the hand can take; none when it can take none. Keeps the hand's pity count.
    pub fn draft(&self, hand: &mut Hand, dice: &mut Dice) -> Vec<CardId> {
        let is_good = |card: &Card| card.rarity >= self.pity_rarity;
        let mut offer = Vec::new();
        if hand.dry_drafts >= self.pity_after {
            offer.extend(self.draw(hand, &[], dice, is_good));
        }
        while offer.len() < self.choices
            && let Some(card) = self.draw(hand, &offer, dice, |card| self.weights[card.rarity as usize] > 0.0)
        {
            offer.push(card);
        }
        hand.dry_drafts = if offer.iter().any(|&id| is_good(&self[id])) { 0 } else { hand.dry_drafts + 1 };
        offer
    }

    /// A rarity that has run out falls back on any. A card named outright needs no prerequisite.
    pub fn pick(&self, pick: CardPick, hand: &Hand, except: &[CardId], dice: &mut Dice) -> Option<CardId> {
        match pick {
            CardPick::Just(id) => Some(id).filter(|&id| hand.stacks(id) < self[id].stacks && !self[id].is_withheld),
            CardPick::Any => self.draw(hand, except, dice, |card| self.weights[card.rarity as usize] > 0.0),
            CardPick::Of(rarity) => self
                .draw(hand, except, dice, |card| card.rarity == rarity)
                .or_else(|| self.pick(CardPick::Any, hand, except, dice)),
        }
    }

    /// First a rarity by weight, then one of its cards, so that adding common cards makes no rare one rarer.
    fn draw(&self, hand: &Hand, except: &[CardId], dice: &mut Dice, wanted: impl Fn(&Card) -> bool) -> Option<CardId> {
        let is_open = |&id: &CardId| {
            let card = &self[id];
            wanted(card)
                && !card.is_withheld
                && !except.contains(&id)
                && hand.stacks(id) < card.stacks
                && card.requires.iter().all(|&needed| hand.stacks(needed) > 0)
        };
        let mut open: Vec<_> = (0..self.cards.len()).map(CardId).filter(is_open).collect();
        let rarities: Vec<_> = RARITIES
            .iter()
            .map(|(_, rarity)| *rarity)
            .filter(|&rarity| open.iter().any(|&id| self[id].rarity == rarity))
            .collect();
        let rarity = dice.weighted(&rarities, |rarity| self.weights[rarity as usize])?;
        open.retain(|&id| self[id].rarity == rarity);
        Some(dice.one_of(&open))
    }
}

impl std::ops::Index<CardId> for Deck {
    type Output = Card;

    fn index(&self, id: CardId) -> &Card {
        &self.cards[id.0]
    }
}

//! cards.yml: the blessings, and how they are drawn.

mod effects;
mod families;
mod hand;
mod keys;
mod themes;

use cinderdeep_base::dice::Dice;
use cinderdeep_base::items::ItemName;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::time::{Ticks, nearest_ticks, seconds};
use cinderdeep_config::{Document, Guard, Section, Text, Value, Wording, guards_among, say};

pub(crate) use effects::EFFECT_KEYS;
pub use effects::{Effects, Hook};
pub use families::{Families, FamilyId};
pub use hand::Hand;
use keys::CARD;
pub use keys::KEYS;
pub use themes::Theme;

use crate::card_ids::{CardId, CardPick, RARITIES, Rarity, SLOTS, Slot, card_id};
use crate::scripts::Vocabulary;

/// With all that unlocks and ascensions add.
const MOST_CHOICES: usize = 14;

#[derive(Clone, Debug)]
pub struct Card {
    pub id: String,
    name: Option<Wording>,
    pub text: Option<Wording>,
    pub curse: Option<Wording>,
    pub icon: ItemName,
    pub rarity: Rarity,
    pub stacks: u32,
    pub ability: Option<Ability>,
    pub family: Option<FamilyId>,
    requires: Vec<CardId>,
    /// A card of each.
    requires_families: Vec<FamilyId>,
    /// Of one stack, its curse included.
    pub effects: Effects,
    /// Its rarity, prerequisites or curse can't be read, so no one gains it.
    is_withheld: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Ability {
    pub slot: Slot,
    pub cooldown: Ticks,
}

impl Card {
    fn read(id: String, value: Value, families: &Families, vocabulary: &Vocabulary) -> Self {
        let guard = Guard::new(say!("problem.guard.card")).knowing(guards_among(CARD));
        let fields = &Section::read(value.guarded_by(&guard), CARD);
        let wording = |fields: &Section, key| fields.written_by(key, |value| vocabulary.phrasebook.wording(value, &[]));
        let curse = fields.section("curse");
        let effects = Effects::read(&[fields.section("effects"), curse.section("effects")], vocabulary);
        match (fields.get("slot"), effects.scripts(Hook::Use).next()) {
            (Some(slot), None) => slot.warn(say!("problem.ability.no-script")),
            (None, Some(_)) => value.guarded_by(&guard).warn(say!("problem.ability.no-slot")),
            (None, None) => fields.written_by("cooldown", |time| time.safe().warn(say!("problem.ability.no-slot"))),
            (Some(_), Some(_)) => Some(()),
        };
        let slot = fields.written_by("slot", |slot| slot.choice(&SLOTS));
        let cooldown = nearest_ticks(fields.exact_seconds("cooldown"));
        Self {
            id,
            name: wording(fields, "name"),
            text: wording(fields, "text"),
            curse: wording(&curse, "text"),
            icon: ItemName::read_icon(fields, vocabulary.registry),
            rarity: fields.choice("rarity", &RARITIES),
            stacks: fields.value("stacks"),
            requires: fields
                .items("requires")
                .into_iter()
                .filter_map(|id| card_id(id, id.word()?, &vocabulary.cards))
                .collect(),
            ability: slot.map(|slot| Ability { slot, cooldown }),
            family: fields.written_by("family", |id| families.find(id)),
            requires_families: fields
                .items("requires-families")
                .into_iter()
                .filter_map(|id| families.find(id))
                .collect(),
            effects,
            is_withheld: guard.is_shut(),
        }
    }

    pub fn plain_name(&self) -> Text {
        self.name.as_ref().map_or_else(|| self.id.as_str().into(), Text::from)
    }

    /// In its rarity's colour.
    pub fn name(&self) -> Text {
        let name = self.plain_name();
        match self.rarity {
            Rarity::Common => say!("card.common", name = name),
            Rarity::Rare => say!("card.rare", name = name),
            Rarity::Epic => say!("card.epic", name = name),
            Rarity::Legendary => say!("card.legendary", name = name),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Deck {
    cards: Vec<Card>,
    pub families: Families,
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
        let (listed, families) = (top.by_id("cards"), Families::read(&top, vocabulary));
        vocabulary.cards = listed.keys().cloned().collect();

        let [draft, rarities, pity] = ["draft", "rarities", "pity"].map(|key| top.section(key));
        Self {
            cards: listed.into_iter().map(|(id, value)| Card::read(id, value, &families, vocabulary)).collect(),
            families,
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

    pub fn ids(&self) -> impl Iterator<Item = CardId> + use<> {
        (0..self.cards.len()).map(CardId)
    }

    pub(crate) fn is_withheld(&self, card: CardId) -> bool {
        self[card].is_withheld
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
        self.fill(&mut offer, self.choices_for(hand), hand, dice);
        hand.dry_drafts = if offer.iter().any(|&id| is_good(&self[id])) { 0 } else { hand.dry_drafts + 1 };
        offer
    }

    /// In place of the cards on offer, and with none of them.
    pub fn redraft(&self, hand: &Hand, offered: &[CardId], dice: &mut Dice) -> Vec<CardId> {
        let mut both = offered.to_vec();
        self.fill(&mut both, offered.len() + self.choices_for(hand), hand, dice);
        both.split_off(offered.len())
    }

    fn choices_for(&self, hand: &Hand) -> usize {
        self.choices.saturating_add_signed(hand.extra_choices as isize).clamp(1, MOST_CHOICES)
    }

    fn fill(&self, offer: &mut Vec<CardId>, size: usize, hand: &Hand, dice: &mut Dice) {
        while offer.len() < size
            && let Some(card) = self.pick(CardPick::Any, hand, offer, dice)
        {
            offer.push(card);
        }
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
                && !hand.locked.contains(&id)
                && hand.stacks(id) < card.stacks
                && card.requires.iter().all(|&needed| hand.stacks(needed) > 0)
                && card
                    .requires_families
                    .iter()
                    .all(|&needed| hand.cards().any(|(held, _)| self[held].family == Some(needed)))
        };
        let mut open: Vec<_> = self.ids().filter(is_open).collect();
        let rarities: Vec<_> = RARITIES
            .iter()
            .map(|(_, rarity)| *rarity)
            .filter(|&rarity| open.iter().any(|&id| self[id].rarity == rarity))
            .collect();
        let rarity = dice.weighted(&rarities, |rarity| self.weights[rarity as usize])?;
        open.retain(|&id| self[id].rarity == rarity);
        // Each sampler uses the dice in its own way, and a seed's drafts must stay as they are where there are no classes.
        match hand.has_leaning() {
            true => dice.weighted(&open, |id| hand.weight_of(self[id].family)),
            false => Some(dice.one_of(&open)),
        }
    }
}

impl std::ops::Index<CardId> for Deck {
    type Output = Card;

    fn index(&self, id: CardId) -> &Card {
        &self.cards[id.0]
    }
}

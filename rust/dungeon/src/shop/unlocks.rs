//! What a ware changes in its buyer's runs.

use cinderdeep_config::{Section, Value, say};

use crate::card_ids::{CardId, card_id};
use crate::cards::Deck;
use crate::classes::{Class, ClassId};
use crate::scripts::Vocabulary;

/// What a dungeon's wares may unlock.
pub(crate) struct Stock<'a> {
    pub dungeon: &'a str,
    pub deck: &'a Deck,
    pub classes: &'a [Class],
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unlocks {
    pub rerolls: u32,
    pub draft_choices: u32,
    pub lives: u32,
    /// Of a ware, those that it unlocks. Of a player, those that are still locked.
    pub cards: Vec<CardId>,
    pub abilities: Vec<(ClassId, CardId)>,
}

impl Unlocks {
    pub(super) fn read(fields: &Section, stock: &Stock, vocabulary: &Vocabulary) -> Self {
        let card = |value: Value| card_id(value, value.word()?, &vocabulary.cards);
        let class = |id: Value| {
            let (word, ids) = (id.word()?, stock.classes.iter().map(|class| class.id.as_str()));
            // An unknown class is kept, so that a slip in its ability is named in the same pass.
            Some(id.id_among(word, ids, say!("problem.shop.class", id = word)).ok_or_else(|| word.to_owned()))
        };
        let ability = |(class, value): (Result<usize, String>, Value)| match card(value)? {
            card if stock.deck[card].ability.is_some() && !stock.deck.is_withheld(card) => {
                Some((ClassId(class.ok()?), card))
            }
            _ => value.warn(say!("problem.shop.ability")),
        };
        let by_class = fields.get("abilities").map(|map| map.entries(class)).unwrap_or_default();
        Self {
            rerolls: fields.value("rerolls"),
            draft_choices: fields.value("draft-choices"),
            lives: fields.value("lives"),
            cards: fields.items("cards").into_iter().filter_map(card).collect(),
            abilities: by_class.into_iter().filter_map(ability).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Of each ware, with how often it was bought.
    pub(super) fn sum<'a>(wares: impl Iterator<Item = (&'a Self, u32)>) -> Self {
        let (mut total, mut opened) = (Self::default(), Vec::<CardId>::new());
        for (ware, times) in wares {
            total.rerolls += ware.rerolls * times;
            total.draft_choices += ware.draft_choices * times;
            total.lives += ware.lives * times;
            total.abilities.extend(ware.abilities.iter().filter(|_| times > 0));
            if times > 0 { &mut opened } else { &mut total.cards }.extend(&ware.cards);
        }
        total.cards.retain(|card| !opened.contains(card));
        total
    }
}

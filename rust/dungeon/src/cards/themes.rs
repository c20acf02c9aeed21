//! Drafts that offer only some of the cards.

use cinderdeep_base::dice::Dice;

use super::{Card, Deck, FamilyId, Hand};
use crate::card_ids::CardId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Family(FamilyId),
    /// One more stack of a card that is held.
    Upgrade,
}

impl Deck {
    /// Different cards that the hand can take, `except` those; none when it can take none. Pity plays no part.
    pub fn draft_of(&self, theme: Theme, hand: &Hand, except: &[CardId], dice: &mut Dice) -> Vec<CardId> {
        let Theme::Family(family) = theme else {
            let mut offer: Vec<_> = hand.upgradable(self).filter(|card| !except.contains(card)).collect();
            dice.shuffle(&mut offer);
            offer.truncate(self.choices_for(hand));
            return offer;
        };
        let mut offer = except.to_vec();
        while offer.len() < except.len() + self.choices_for(hand)
            && let Some(card) = self.draw(hand, &offer, dice, |card| self.is_drafted_as(card, family))
        {
            offer.push(card);
        }
        offer.split_off(except.len())
    }

    /// Whether the family has a card that a draft may ever offer.
    pub(crate) fn offers(&self, family: FamilyId) -> bool {
        self.cards.iter().any(|card| self.is_drafted_as(card, family))
    }

    fn is_drafted_as(&self, card: &Card, family: FamilyId) -> bool {
        card.family == Some(family) && !card.is_withheld && self.weights[card.rarity as usize] > 0.0
    }
}

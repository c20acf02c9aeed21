//! The cards that one player holds, and what they add up to with the player's class and boosts.

use std::collections::BTreeMap;

use super::{Deck, Effects, FamilyId, Hook};
use crate::card_ids::{CardId, Slot};
use crate::scripts::Script;
use crate::stats::Stats;

#[derive(Debug, Default)]
pub struct Hand {
    held: BTreeMap<CardId, u32>,
    /// By slot.
    abilities: [Option<CardId>; Slot::ALL.len()],
    passive: Effects,
    /// Of the ascensions or the mutator.
    burden: Effects,
    /// Those that a ware would unlock.
    pub(super) locked: Vec<CardId>,
    pub(super) extra_choices: i32,
    leaning: Vec<(FamilyId, f64)>,
    boost: Stats,
    stats: Stats,
    /// Drafts in a row that offered nothing good.
    pub dry_drafts: u32,
}

impl Hand {
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn stacks(&self, card: CardId) -> u32 {
        self.held.get(&card).copied().unwrap_or(0)
    }

    pub fn cards(&self) -> impl Iterator<Item = (CardId, u32)> {
        self.held.iter().map(|(&card, &stacks)| (card, stacks))
    }

    /// The cards held that have room for one more stack.
    pub fn upgradable(&self, deck: &Deck) -> impl Iterator<Item = CardId> {
        self.cards().filter(|&(card, stacks)| stacks < deck[card].stacks).map(|(card, _)| card)
    }

    pub fn ability(&self, slot: Slot) -> Option<CardId> {
        self.abilities[slot as usize]
    }

    pub fn abilities(&self) -> impl Iterator<Item = (Slot, CardId)> {
        Slot::ALL.into_iter().filter_map(|slot| Some((slot, self.ability(slot)?)))
    }

    /// The ability that would have to make way for this card.
    pub fn replaced_by(&self, card: CardId, deck: &Deck) -> Option<CardId> {
        self.ability(deck[card].ability?.slot).filter(|&held| held != card)
    }

    /// Returns whether there was room for one more stack.
    pub fn add(&mut self, card: CardId, deck: &Deck) -> bool {
        if self.stacks(card) >= deck[card].stacks {
            return false;
        }
        if let Some(replaced) = self.replaced_by(card, deck) {
            self.held.remove(&replaced);
        }
        if let Some(ability) = deck[card].ability {
            self.abilities[ability.slot as usize] = Some(card);
        }
        *self.held.entry(card).or_default() += 1;
        self.add_up(deck);
        true
    }

    pub fn remove(&mut self, card: CardId, deck: &Deck) {
        self.held.remove(&card);
        self.abilities = self.abilities.map(|held| held.filter(|&held| held != card));
        self.add_up(deck);
    }

    pub fn set_class(&mut self, passive: &Effects, leaning: &[(FamilyId, f64)], deck: &Deck) {
        (self.passive, self.leaning) = (passive.clone(), leaning.to_vec());
        self.add_up(deck);
    }

    /// Before the first draft.
    pub fn set_terms(&mut self, burden: &Effects, locked: &[CardId], extra_choices: i32, deck: &Deck) {
        (self.burden, self.locked, self.extra_choices) = (burden.clone(), locked.to_vec(), extra_choices);
        self.add_up(deck);
    }

    pub fn set_boost(&mut self, boost: Stats, deck: &Deck) {
        self.boost = boost;
        self.add_up(deck);
    }

    /// Each with the stacks of its card.
    pub fn scripts(&self, hook: Hook, deck: &Deck) -> Vec<(Script, u32)> {
        let cards = self.cards().map(|(card, stacks)| (&deck[card].effects, stacks));
        let sources = [(&self.passive, 1), (&self.burden, 1)].into_iter().chain(cards);
        sources
            .flat_map(|(effects, stacks)| effects.scripts(hook).map(move |script| (script.clone(), stacks)))
            .collect()
    }

    pub(super) fn has_leaning(&self) -> bool {
        !self.leaning.is_empty()
    }

    pub(super) fn weight_of(&self, family: Option<FamilyId>) -> f64 {
        self.leaning.iter().find(|(favoured, _)| Some(*favoured) == family).map_or(1.0, |(_, weight)| *weight)
    }

    fn add_up(&mut self, deck: &Deck) {
        let stacks = self.cards().flat_map(|(card, stacks)| (0..stacks).map(move |_| deck[card].effects.stats));
        self.stats = stacks.fold(self.passive.stats.plus(self.burden.stats).plus(self.boost), Stats::plus);
    }
}

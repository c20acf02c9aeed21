//! The cards that one player holds.

use std::collections::BTreeMap;

use super::{Deck, Hook, Stats};
use crate::card_ids::CardId;
use crate::scripts::Script;

#[derive(Debug, Default)]
pub struct Hand {
    held: BTreeMap<CardId, u32>,
    pub stats: Stats,
    /// Drafts in a row that offered nothing good.
    pub dry_drafts: u32,
}

impl Hand {
    pub fn stacks(&self, card: CardId) -> u32 {
        self.held.get(&card).copied().unwrap_or(0)
    }

    pub fn cards(&self) -> impl Iterator<Item = (CardId, u32)> {
        self.held.iter().map(|(&card, &stacks)| (card, stacks))
    }

    /// Returns whether there was room for one more stack.
    pub fn add(&mut self, card: CardId, deck: &Deck) -> bool {
        let has_room = self.stacks(card) < deck[card].stacks;
        if has_room {
            *self.held.entry(card).or_default() += 1;
            self.stats = self.stats.plus(deck[card].stats);
        }
        has_room
    }

    /// Each with the stacks of its card.
    pub fn scripts(&self, hook: Hook, deck: &Deck) -> Vec<(Script, u32)> {
        let of_card = |(card, stacks)| {
            let hooks = deck[card].hooks.iter().filter(move |(when, _)| *when == hook);
            hooks.map(move |(_, script): &(Hook, Script)| (script.clone(), stacks))
        };
        self.cards().flat_map(of_card).collect()
    }
}

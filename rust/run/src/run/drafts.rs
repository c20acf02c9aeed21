//! Gaining blessings: the draft, and the list of those held.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::card_ids::CardId;
use cinderdeep_dungeon::cards::{Card, Stat};

use super::Run;
use super::party::{Member, Presence};
use crate::context::Context;
use crate::menus::{Action, Menu, Tile};

#[derive(Debug)]
pub(super) struct Draft {
    /// Never empty.
    cards: Vec<CardId>,
    until: Ticks,
}

impl Member {
    pub(super) fn send_blessings(&self, context: &mut Context) {
        let [max_health, speed, attack_speed] =
            [Stat::MaxHealth, Stat::Speed, Stat::AttackSpeed].map(|stat| self.hand.stats.get(stat));
        context.outbox.send(Effect::Bless { player: self.id, max_health, speed, attack_speed });
    }
}

impl Run {
    pub(super) fn owe_drafts(&mut self) {
        let (at, kind) = (self.current.at, self.room().kind);
        let floor_allows = kind != RoomKind::Boss || self.dungeon.floors.rules(at.floor, self.mode.length).draft;
        if floor_allows && self.dungeon.deck.drafts_after.contains(&kind) {
            self.party
                .members
                .iter_mut()
                .filter(|member| member.plays() && member.takes_part())
                .for_each(|member| member.drafts_owed += 1);
        }
    }

    /// Offers each member the next draft that they are owed, and picks for those whose time is up.
    pub(super) fn tend_drafts(&mut self, context: &mut Context) {
        for index in 0..self.party.members.len() {
            let member = &mut self.party[index];
            match &member.draft {
                Some(draft) if context.now >= draft.until => {
                    let (player, first) = (member.id, draft.cards[0]);
                    self.pick(player, first, context);
                }
                None if member.drafts_owed > 0 && member.presence == Presence::Here && !member.down => {
                    self.offer_draft(index, context)
                }
                _ => {}
            }
        }
    }

    fn offer_draft(&mut self, index: usize, context: &mut Context) {
        let (deck, member) = (&self.dungeon.deck, &mut self.party[index]);
        member.drafts_owed -= 1;
        let cards = deck.draft(&mut member.hand, &mut member.visit.cards);
        if cards.is_empty() {
            return;
        }
        member.draft = Some(Draft { cards, until: context.now + deck.draft_time });
        let player = member.id;
        let text = say!("card.draft", seconds = deck.draft_time / TICKS_A_SECOND);
        context.outbox.prompt(player, text, &[(say!("button.open"), "cards")]);
        // A menu that opens in the middle of a fight would get its reader killed.
        if self.current.fight.mobs_left() == 0 {
            self.show_cards(player, context);
        }
    }

    /// Those who have a draft on offer.
    pub fn drafters(&self) -> Vec<PlayerId> {
        self.party.members.iter().filter(|member| member.draft.is_some()).map(|member| member.id).collect()
    }

    /// The draft on offer, or else the cards held.
    pub fn show_cards(&self, player: PlayerId, context: &mut Context) {
        let Some(member) = self.party.get(player) else { return };
        let deck = &self.dungeon.deck;
        let menu = match &member.draft {
            Some(draft) => {
                let tile = |&id: &CardId| Tile {
                    action: Some(Action::Draft(id)),
                    ..card_tile(&deck[id], member.hand.stacks(id) + 1, context)
                };
                Menu { title: say!("menu.draft"), heading: None, tiles: draft.cards.iter().map(tile).collect() }
            }
            None if member.hand.cards().next().is_none() => return context.outbox.tell(player, say!("card.none")),
            None => {
                let tiles = member.hand.cards().map(|(id, stacks)| card_tile(&deck[id], stacks, context)).collect();
                Menu { title: say!("menu.cards"), heading: None, tiles }
            }
        };
        context.menus.show(player, menu, &mut context.outbox);
    }

    pub fn pick(&mut self, player: PlayerId, card: CardId, context: &mut Context) {
        let Some(index) = self.party.index_of(player) else { return };
        if self.party[index].draft.take_if(|draft| draft.cards.contains(&card)).is_some() {
            context.menus.close_with(player, |action| matches!(action, Action::Draft(_)), &mut context.outbox);
            // Filled up since by a shop or a script: the draft is owed again.
            if !self.bless(index, card, context) {
                self.party[index].drafts_owed += 1;
            }
        }
    }

    /// Returns whether the member could take it.
    pub(super) fn bless(&mut self, index: usize, card: CardId, context: &mut Context) -> bool {
        let (deck, member) = (&self.dungeon.deck, &mut self.party[index]);
        let health_before = member.hand.stats.get(Stat::MaxHealth);
        if !member.hand.add(card, deck) {
            return false;
        }
        member.send_blessings(context);
        let new_hearts = member.hand.stats.get(Stat::MaxHealth) - health_before;
        if new_hearts > 0.0 && member.is_living() {
            context.outbox.send(Effect::Heal { player: member.id, share: 0.0, amount: new_hearts });
        }
        context.outbox.sound(member.id, "block.enchantment_table.use", 1.0, 1.0);
        let text = say!("card.gained", name = member.name.as_str(), card = deck[card].name());
        self.party.tell(&text, context);
        true
    }
}

/// The card as it is with so many stacks.
pub(super) fn card_tile(card: &Card, stacks: u32, context: &mut Context) -> Tile {
    let mut lore: Vec<Text> = card.text.iter().map(Text::from).collect();
    lore.extend(card.curse.iter().map(|curse| say!("card.curse", text = curse)));
    lore.extend((card.stacks > 1).then(|| say!("card.stacks", stacks = stacks, most = card.stacks)));
    Tile { item: context.icon(&card.icon, stacks), name: Some(card.name()), lore, action: None }
}

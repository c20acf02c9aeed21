//! Gaining blessings: the draft, and the list of those held.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::players::AbilityKeys;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::time::TICKS_A_SECOND;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::card_ids::{CardId, Slot};
use cinderdeep_dungeon::cards::{Ability, Deck, Hand};

use crate::context::Context;
use crate::equipment;
use crate::menus::{Action, Menu, Tile};
use crate::party::{Draft, Presence};
use crate::state::RunState;

pub(crate) fn owe(state: &mut RunState) {
    let (at, kind) = (state.current.at, state.room().kind);
    let floor_allows = kind != RoomKind::Boss || state.dungeon.floors.rules(at.floor, state.mode.length).draft;
    if floor_allows && state.dungeon.deck.drafts_after.contains(&kind) {
        state
            .party
            .members
            .iter_mut()
            .filter(|member| member.plays() && member.takes_part())
            .for_each(|member| member.drafts_owed += 1);
    }
}

/// Offers each member the next draft that they are owed, and picks for those whose time is up, but never so
/// that they lose an ability.
pub(crate) fn update(state: &mut RunState, context: &mut Context) {
    for index in 0..state.party.members.len() {
        let member = &mut state.party[index];
        match &member.draft {
            Some(draft) if context.now >= draft.until => {
                let is_harmless = |card: &CardId| member.hand.replaced_by(*card, &state.dungeon.deck).is_none();
                match (member.id, draft.cards.iter().copied().find(is_harmless)) {
                    (player, Some(first)) => pick(state, player, first, context),
                    (player, None) => {
                        member.draft = None;
                        context.menus.close_with(
                            player,
                            |action| matches!(action, Action::Draft(_)),
                            &mut context.outbox,
                        );
                    }
                }
            }
            None if member.drafts_owed > 0 && member.presence == Presence::Here && !member.down => {
                offer(state, index, context)
            }
            _ => {}
        }
    }
}

fn offer(state: &mut RunState, index: usize, context: &mut Context) {
    let (deck, member) = (&state.dungeon.deck, &mut state.party[index]);
    member.drafts_owed -= 1;
    let (hand, dice) = (&mut member.hand, &mut member.visit.cards);
    let (theme, cards) = match member.draft_themes.pop().map(|theme| (theme, deck.draft_of(theme, hand, &[], dice))) {
        Some((theme, cards)) if !cards.is_empty() => (Some(theme), cards),
        // A theme may have run out since it was owed.
        _ => (None, deck.draft(hand, dice)),
    };
    if cards.is_empty() {
        return;
    }
    member.draft = Some(Draft { cards, theme, until: context.now + deck.draft_time });
    let player = member.id;
    let text = say!("card.draft", seconds = deck.draft_time / TICKS_A_SECOND);
    context.outbox.prompt(player, text, &[(say!("button.open"), "cards")]);
    // A menu that opens in the middle of a fight would get its reader killed.
    if state.current.fight.mobs_left() == 0 {
        show_cards(state, player, context);
    }
}

/// The draft on offer, or else the cards held.
pub(crate) fn show_cards(state: &RunState, player: PlayerId, context: &mut Context) {
    let Some(member) = state.party.get(player) else { return };
    let deck = &state.dungeon.deck;
    let menu = match &member.draft {
        Some(draft) => {
            let tile = |&id: &CardId| Tile {
                action: Some(Action::Draft(id)),
                ..offered_tile(deck, id, &member.hand, context)
            };
            let reroll = Tile {
                lore: vec![say!("card.rerolls", count = member.rerolls_left())],
                action: Some(Action::Reroll),
                ..Tile::plain("ender_eye", say!("card.reroll"))
            };
            Menu {
                title: say!("menu.draft"),
                heading: (member.rerolls_left() > 0).then_some(reroll),
                tiles: draft.cards.iter().map(tile).collect(),
            }
        }
        None if member.hand.cards().next().is_none() => return context.outbox.tell(player, say!("card.none")),
        None => {
            let tiles = member.hand.cards().map(|(id, stacks)| card_tile(deck, id, stacks, context)).collect();
            Menu { title: say!("menu.cards"), heading: None, tiles }
        }
    };
    context.menus.show(player, menu, &mut context.outbox);
}

pub(crate) fn pick(state: &mut RunState, player: PlayerId, card: CardId, context: &mut Context) {
    let Some(index) = state.party.index_of(player) else { return };
    if let Some(draft) = state.party[index].draft.take_if(|draft| draft.cards.contains(&card)) {
        context.menus.close_with(player, |action| matches!(action, Action::Draft(_)), &mut context.outbox);
        // Filled up since by a shop or a script: the draft is owed again.
        if !bless(state, index, card, context) {
            state.party[index].owe_draft(draft.theme);
        }
    }
}

/// The draft's time runs on. With no other card to offer, nothing is used up.
pub(crate) fn reroll(state: &mut RunState, player: PlayerId, context: &mut Context) {
    let Some(member) = state.party.get_mut(player).filter(|member| member.rerolls_left() > 0) else { return };
    let Some(draft) = &mut member.draft else { return };
    let (deck, dice) = (&state.dungeon.deck, &mut member.visit.cards);
    let cards = match draft.theme {
        Some(theme) => deck.draft_of(theme, &member.hand, &draft.cards, dice),
        None => deck.redraft(&member.hand, &draft.cards, dice),
    };
    if cards.is_empty() {
        return context.outbox.tell(player, say!("card.no-others"));
    }
    draft.cards = cards;
    member.kit.rerolls_used += 1;
    show_cards(state, player, context);
}

/// Returns whether the member could take it.
pub(crate) fn bless(state: &mut RunState, index: usize, card: CardId, context: &mut Context) -> bool {
    let (deck, member) = (&state.dungeon.deck, &mut state.party[index]);
    let hearts = member.max_health();
    if !member.hand.add(card, deck) {
        return false;
    }
    member.send_blessings_and_fill(hearts, context);
    context.outbox.sound(member.id, "block.enchantment_table.use", 1.0, 1.0);
    let text = say!("card.gained", name = member.name.as_str(), card = deck[card].name());
    state.party.tell(&text, context);
    if state.party[index].hand.stacks(card) == 1 {
        teach(state, state.party[index].id, card, context);
    }
    equipment::equip(state, index, context);
    true
}

/// Tells a player how to cast their new card, if it is an ability.
pub(crate) fn teach(state: &RunState, player: PlayerId, card: CardId, context: &mut Context) {
    let card = &state.dungeon.deck[card];
    let Some(ability) = card.ability else { return };
    let text = match (context.ability_keys(player), ability.slot) {
        (AbilityKeys::Swap, Slot::Skill) => say!("ability.how.skill", name = card.name()),
        (AbilityKeys::Swap, Slot::Ultimate) => say!("ability.how.ultimate", name = card.name()),
        (AbilityKeys::Swap, Slot::Dash) => say!("ability.how.dash", name = card.name()),
        (AbilityKeys::Items, _) => say!("ability.how.item", name = card.name()),
    };
    context.outbox.tell(player, text);
}

/// The card as it would be if the hand took one more.
pub(crate) fn offered_tile(deck: &Deck, card: CardId, hand: &Hand, context: &mut Context) -> Tile {
    let mut tile = card_tile(deck, card, hand.stacks(card) + 1, context);
    tile.lore.extend(hand.replaced_by(card, deck).map(|old| say!("card.replaces", name = deck[old].name())));
    tile
}

fn card_tile(deck: &Deck, card: CardId, stacks: u32, context: &mut Context) -> Tile {
    let card = &deck[card];
    let ability = |Ability { slot, cooldown }| {
        say!("card.ability", slot = slot.name(), seconds = cooldown as f64 / TICKS_A_SECOND as f64)
    };
    let mut lore: Vec<Text> = card.ability.map(ability).into_iter().chain(card.text.iter().map(Text::from)).collect();
    lore.extend(card.curse.iter().map(|curse| say!("card.curse", text = curse)));
    lore.extend(card.family.map(|family| say!("card.family", name = deck.families.name(family))));
    lore.extend((card.stacks > 1).then(|| say!("card.stacks", stacks = stacks, most = card.stacks)));
    Tile { item: context.icon(&card.icon, stacks), name: Some(card.name()), lore, action: None }
}

//! Pays what the door of a fight promised.

use cinderdeep_config::say;
use cinderdeep_dungeon::card_ids::CardPick;
use cinderdeep_dungeon::cards::Theme;
use cinderdeep_dungeon::floors::{DoorPrize, PrizeKind};

use crate::context::Context;
use crate::cue::Cue;
use crate::state::RunState;
use crate::{equipment, pay};

/// To a member who takes part. One who can't use the prize gets gold.
pub(crate) fn award(state: &mut RunState, index: usize, context: &mut Context) {
    let Some(prize) = state.current.prize else { return };
    let (player, name) = (state.party[index].id, prize.text(&state.dungeon.deck));
    if give(state, index, prize, context) {
        context.outbox.tell(player, say!("prize.won", prize = name));
    } else if prize.instead > 0 {
        pay::add_gold(state, index, prize.instead.into(), context);
        context.outbox.tell(player, say!("prize.replaced", prize = name, gold = prize.instead));
    }
}

/// Returns whether they could use it.
fn give(state: &mut RunState, index: usize, prize: DoorPrize, context: &mut Context) -> bool {
    match prize.kind {
        PrizeKind::Card => owe_draft(state, index, prize.family.map(Theme::Family)),
        PrizeKind::Upgrade => owe_draft(state, index, Some(Theme::Upgrade)),
        PrizeKind::Flask => equipment::add_flasks(state, index, prize.amount.cast_signed(), context) > 0,
        PrizeKind::Gold => {
            pay::add_gold(state, index, prize.amount.into(), context);
            true
        }
        PrizeKind::Crystals => {
            pay::add_crystals(state, index, prize.amount.into(), &Cue::PARTY, context);
            state.party[index].earns(&Cue::PARTY)
        }
    }
}

/// Returns whether it has anything to offer.
fn owe_draft(state: &mut RunState, index: usize, theme: Option<Theme>) -> bool {
    let (deck, member) = (&state.dungeon.deck, &mut state.party[index]);
    let dice = &mut member.visit.cards.clone();
    let has_a_card = match theme {
        Some(theme) => !deck.draft_of(theme, &member.hand, &[], dice).is_empty(),
        None => deck.pick(CardPick::Any, &member.hand, &[], dice).is_some(),
    };
    if has_a_card {
        member.owe_draft(theme);
    }
    has_a_card
}

//! A player's buttons: abilities and flasks.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::Input;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::card_ids::Slot;
use cinderdeep_dungeon::cards::Hook;
use cinderdeep_dungeon::stats::Stat;

use crate::context::Context;
use crate::cue::Cue;
use crate::state::RunState;
use crate::{equipment, healing};

/// One right click can arrive twice, and a held one repeats.
const BETWEEN_FLASKS: Ticks = TICKS_A_SECOND;
/// However much `recharge` a player has.
const BETWEEN_CASTS: Ticks = 5;

/// An `Err` says why nothing happened.
pub(crate) fn press(state: &mut RunState, player: PlayerId, input: Input, context: &mut Context) -> Result<(), Text> {
    let member = state.party.index_of(player).filter(|_| state.is_under_way() && state.party.stands(player));
    let member = member.ok_or_else(|| say!("ability.not-now"))?;
    match input {
        Input::Skill => cast(state, member, Slot::Skill, context),
        Input::Ultimate => cast(state, member, Slot::Ultimate, context),
        Input::Dash => cast(state, member, Slot::Dash, context),
        Input::Sneak if state.party[member].kit.sneak(context.now) => cast(state, member, Slot::Dash, context),
        Input::Sneak => Ok(()),
        Input::Flask => drink(state, member, context),
    }
}

pub(crate) fn end_boosts(state: &mut RunState, context: &mut Context) {
    for member in &mut state.party.members {
        if member.kit.end_boosts(context.now) {
            member.apply_boosts(&state.dungeon.deck, context);
        }
    }
}

fn cast(state: &mut RunState, index: usize, slot: Slot, context: &mut Context) -> Result<(), Text> {
    let (dungeon, member) = (state.dungeon.clone(), &mut state.party[index]);
    let id = member.hand.ability(slot).ok_or_else(|| say!("ability.none", slot = slot.name()))?;
    let (card, left) = (&dungeon.deck[id], member.kit.cooldown_left(slot, context.now));
    if left > 0 || !member.visit.casts[slot as usize].try_again(context.now, BETWEEN_CASTS) {
        return Err(say!("ability.cooling", name = card.plain_name(), seconds = left.div_ceil(TICKS_A_SECOND).max(1)));
    }
    let stats = member.hand.stats();
    let cooldown = card.ability.map_or(0, |ability| ability.cooldown) as f64 * (1.0 + stats.get(Stat::Cooldown));
    let cue = Cue { power: 1.0 + stats.get(Stat::AbilityDamage), is_ability: true, ..Cue::by_player(member.id) };
    member.kit.cool_down(slot, context.now + cooldown.round() as Ticks);
    member.cancelled_hits.acted();
    let of_card = card.effects.scripts(Hook::Use).map(|script| (script.clone(), member.hand.stacks(id)));
    let scripts: Vec<_> = of_card.chain(member.hand.scripts(Hook::Cast, &dungeon.deck)).collect();
    scripts.iter().for_each(|(script, stacks)| state.set_off(script, Cue { stacks: *stacks, ..cue }));
    Ok(())
}

fn drink(state: &mut RunState, index: usize, context: &mut Context) -> Result<(), Text> {
    let flasks = state.flasks_of(&state.party[index]);
    let member = &mut state.party[index];
    if flasks == 0 {
        return Err(say!("flask.none"));
    }
    if member.health >= 1.0 {
        return Err(say!("flask.unhurt"));
    }
    if member.visit.flask.try_again(context.now, BETWEEN_FLASKS) {
        member.kit.extra_flasks -= 1;
        member.deeds.flasks_drunk += 1;
        let player = member.id;
        healing::heal(state, player, (state.dungeon.synced.flask_heal, 0.0), Some(player), context);
        context.outbox.sound(player, "item.honey_bottle.drink", 1.0, 1.0);
        equipment::equip(state, index, context);
    }
    Ok(())
}

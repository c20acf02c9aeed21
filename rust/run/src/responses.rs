//! How a room responds to a click, a step and a stay.

use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Stream};
use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::say;
use cinderdeep_dungeon::rooms::{Chest, Limit, Response};
use cinderdeep_layout::halls::{name_of, with_property};

use crate::context::Context;
use crate::cue::{Cue, Occasion};
use crate::fixtures::Fixture;
use crate::party::Presence;
use crate::phase::Phase;
use crate::scripts::Scripts;
use crate::state::RunState;
use crate::{scenery, variables};

const BUTTON_STAYS: Ticks = seconds(1);

pub(crate) fn clicked(state: &mut RunState, scripts: &mut Scripts, player: PlayerId, at: Pos, context: &mut Context) {
    let (origin, layout) = (state.current.lease.origin, state.layout());
    let Some(feet) = state.party.get(player).and_then(|member| member.visit.at) else { return };
    // The server takes a client's word for what it clicked, also through a wall.
    let is_a_fair_click = || !layout.is_stepped_on(at - origin) && layout.may_have_clicked(feet - origin, at - origin);
    if state.room_holds(at) && !state.current.fixtures.at(at - origin).is_empty() && is_a_fair_click() {
        touch(state, scripts, player, at - origin, context);
    }
}

pub(crate) fn stepped(state: &mut RunState, scripts: &mut Scripts, player: PlayerId, to: Pos, context: &mut Context) {
    let block = to - state.current.lease.origin;
    if !state.current.fixtures.at(block).is_empty() && state.layout().is_stepped_on(block) {
        touch(state, scripts, player, block, context);
    }
}

pub(crate) fn greeted(
    state: &mut RunState,
    scripts: &mut Scripts,
    player: PlayerId,
    mob: MobId,
    context: &mut Context,
) {
    let npc = state.current.fight.allies.find(mob).and_then(|npc| state.current.fixtures.of_npc(npc));
    if let Some(response) = npc.filter(|_| may_touch(state, player, None, context))
        && admits(state, scripts, &response, player, None, context)
    {
        play(state, scripts, &response, player, None, context);
    }
}

pub(crate) fn tick(state: &mut RunState, scripts: &mut Scripts, context: &mut Context) {
    while let Some(button) = state.current.fixtures.take_released(context.now) {
        if is_a_button(state.layout().blocks.get(button)) {
            power(state, button, false, context);
        }
    }
    if !state.current.fixtures.has_zones() || state.current.is_solved {
        return;
    }
    let living = state.party.players().filter(|member| member.is_living() && member.presence != Presence::Dead);
    let players: Vec<_> =
        living.filter_map(|member| Some((member.id, member.visit.at? - state.current.lease.origin))).collect();
    for (player, response) in state.current.fixtures.cross_zones(&players, context.now) {
        if !response.script.is_empty() && admits(state, scripts, &response, player, None, context) {
            play(state, scripts, &response, player, None, context);
        }
    }
}

fn may_touch(state: &mut RunState, player: PlayerId, block: Option<Pos>, context: &Context) -> bool {
    let may = state.is_under_way()
        && state.party.stands(player)
        && !state.current.fixtures.is_too_soon(player, block, context.now);
    state.party.get_mut(player).filter(|_| may).map(|member| member.idle_for = 0).is_some()
}

fn touch(state: &mut RunState, scripts: &mut Scripts, player: PlayerId, block: Pos, context: &mut Context) {
    if !may_touch(state, player, Some(block), context) {
        return;
    }
    let place = Some(block + state.current.lease.origin);
    let mut has_moved = false;
    for fixture in state.current.fixtures.at(block).to_vec() {
        match fixture {
            Fixture::Chest(chest, number) => open_chest(state, scripts, (&chest, number), player, block, context),
            // No one should die on the way to the loot.
            Fixture::Trap(_) if !state.room().waves.is_empty() && !matches!(state.phase, Phase::Fighting) => {}
            Fixture::Touch(response) | Fixture::Trap(response) => {
                if admits(state, scripts, &response, player, place, context) {
                    if !std::mem::replace(&mut has_moved, true) {
                        move_switch(state, block, context);
                    }
                    play(state, scripts, &response, player, place, context);
                }
            }
        }
    }
}

/// Returns whether the response is to play. A player who fails its condition gets its other script.
fn admits(
    state: &mut RunState,
    scripts: &mut Scripts,
    response: &Arc<Response>,
    player: PlayerId,
    place: Option<Pos>,
    context: &mut Context,
) -> bool {
    let is_speaking = [&response.script, &response.otherwise].into_iter().any(|script| scripts.is_speaking(script));
    if state.current.fixtures.is_spent(response, player) || is_speaking {
        return false;
    }
    let cue = Cue { place, outlives_player: true, ..Cue::of(player).on(Occasion::Combat) };
    let member = state.party.index_of(player).or(state.party.those(|member| member.plays()).first().copied());
    let mut conditions = response.condition.iter().zip(member);
    let holds = conditions.all(|(condition, member)| variables::holds(state, condition, member, &cue, context));
    if !holds {
        scripts.run(state, response.otherwise.clone(), cue, context);
    }
    holds
}

fn play(
    state: &mut RunState,
    scripts: &mut Scripts,
    response: &Arc<Response>,
    player: PlayerId,
    place: Option<Pos>,
    context: &mut Context,
) {
    state.current.fixtures.spend(response, player);
    state.current.goal.note_touch(player);
    scripts.run(state, response.script.clone(), cue_for(state, response, player, place), context);
}

/// What can be repeated rolls the dice of a fight, so that it shifts no reward.
fn cue_for(state: &RunState, response: &Arc<Response>, player: PlayerId, place: Option<Pos>) -> Cue {
    let occasion = if response.limit == Limit::None { Occasion::Combat } else { Occasion::Owed };
    // There is just one such reward, so it must not be used up by someone who gets nothing.
    let is_once = response.limit == Limit::Once;
    Cue {
        place,
        outlives_player: true,
        origin: state.current.fixtures.number_of(response),
        is_deserved: is_once,
        is_for_the_first: is_once,
        ..Cue::of(player).on(occasion)
    }
}

fn open_chest(
    state: &mut RunState,
    scripts: &mut Scripts,
    (chest, number): (&Chest, u32),
    player: PlayerId,
    block: Pos,
    context: &mut Context,
) {
    if let Some(revealed) = state.current.fixtures.reveal(block) {
        scenery::change(state, &[block], &revealed, context);
        state.party.sound("block.decorated_pot.shatter", 1.0, 0.8, context);
        return state.party.tell(&say!("chest.found", name = context.name_of(player)), context);
    }
    let Some(member) = state.party.get(player) else { return };
    let (seat, at, place) = (member.seat, state.current.at, Some(block + state.current.lease.origin));
    let refusal = match () {
        () if state.current.fixtures.is_spent(&chest.response, player) => Some(say!("chest.empty")),
        () if state.current.fight.is_brewing(state.room()) => Some(say!("chest.guarded")),
        () => (!member.takes_part()).then(|| say!("chest.sat-out")),
    };
    if let Some(refusal) = refusal {
        return context.outbox.action_bar(player, &refusal);
    }
    if admits(state, scripts, &chest.response, player, place, context) {
        context.outbox.sound(player, "block.chest.open", 1.0, 1.0);
        play(state, scripts, &chest.response, player, place, context);
        let seed = state.seed.wrapping_add(number.into());
        for script in chest.loot.roll(&mut Dice::of_seat(seed, seat, Stream::Chests, at.floor, at.room)) {
            scripts.run(state, script, cue_for(state, &chest.response, player, place), context);
        }
    }
}

/// The server lets no block of a room be used, so that no redstone runs.
fn move_switch(state: &mut RunState, block: Pos, context: &mut Context) {
    let block_state = state.layout().blocks.get(block);
    let sound = match name_of(block_state) {
        "minecraft:lever" => {
            let is_on = block_state.contains("powered=true");
            power(state, block, !is_on, context);
            "block.lever.click"
        }
        _ if is_a_button(block_state) => {
            power(state, block, true, context);
            state.current.fixtures.press(block, context.now + BUTTON_STAYS);
            "block.stone_button.click_on"
        }
        _ if state.layout().is_stepped_on(block) => "block.stone_pressure_plate.click_on",
        _ => return,
    };
    state.party.sound(sound, 0.8, 0.7, context);
}

fn power(state: &mut RunState, block: Pos, is_on: bool, context: &mut Context) {
    let block_state = with_property(state.layout().blocks.get(block), "powered", &is_on.to_string());
    scenery::change(state, &[block], &block_state, context);
}

fn is_a_button(block_state: &str) -> bool {
    name_of(block_state).ends_with("_button")
}

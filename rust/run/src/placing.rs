//! Bringing players to the room's entry.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::{Pos, Spot};
use cinderdeep_base::wire::Effect;

use crate::context::Context;
use crate::party::{Member, Presence};
use crate::state::RunState;

/// Moves those `chosen` to the room's entry, or to their checkpoint in it.
pub(crate) fn place(state: &mut RunState, chosen: impl Fn(&Member) -> bool, context: &mut Context) {
    if !state.party.members.iter().any(&chosen) {
        return;
    }
    let (entry, origin) = (state.entry(), state.current.lease.origin);
    // A script may have taken its floor away, and then they would fall for ever.
    let is_undermined = |at: Pos| state.current.layout.can_stand(at - origin) && !state.layout().can_stand(at - origin);
    for index in state.party.those(|member| chosen(member) && member.visit.checkpoint.is_some_and(is_undermined)) {
        state.party[index].visit.checkpoint = None;
    }
    place_each(state, |member| Spot { pos: member.visit.checkpoint.unwrap_or(entry.pos), ..entry }, chosen, context);
}

/// After a disconnection. A script may have shut the way from the entry behind them.
pub(crate) fn put_back(state: &mut RunState, player: PlayerId, context: &mut Context) {
    let footing = state.party.get(player).and_then(|member| member.visit.footing);
    let changed = state.current.changed_layout.as_ref();
    match footing.filter(|&at| changed.is_some_and(|layout| layout.can_stand(at - state.current.lease.origin))) {
        Some(pos) => place_at(state, Spot { pos, ..state.entry() }, |member| member.id == player, context),
        None => place(state, |member| member.id == player, context),
    }
}

pub(crate) fn place_at(state: &mut RunState, at: Spot, chosen: impl Fn(&Member) -> bool, context: &mut Context) {
    place_each(state, |_| at, chosen, context);
}

fn place_each(
    state: &mut RunState,
    spot: impl Fn(&Member) -> Spot,
    chosen: impl Fn(&Member) -> bool,
    context: &mut Context,
) {
    let plot = state.current.lease.plot;
    for member in state.party.members.iter_mut().filter(|member| chosen(member)) {
        let at = spot(member);
        member.visit.at = Some(at.pos);
        let refusals = if let Presence::Arriving { refusals, .. } = member.presence { refusals } else { 0 };
        member.presence = Presence::Arriving { refusals, retry_at: None };
        context.outbox.send(Effect::Place { player: member.id, plot, at, watching: member.down });
        let health = member.fell_with.take_if(|_| !member.down);
        context.outbox.effects.extend(health.map(|health| Effect::SetHealth { player: member.id, health }));
    }
}

/// The dead and those away follow when they are back.
pub(crate) fn place_everyone(state: &mut RunState, context: &mut Context) {
    place(state, |member| matches!(member.presence, Presence::Here | Presence::Arriving { .. }), context);
}

pub(crate) fn raise_the_fallen(state: &mut RunState, context: &mut Context) {
    let mut watching = Vec::new();
    for member in state.party.members.iter_mut().filter(|member| member.down && member.plays()) {
        (member.down, member.visit.grave) = (false, None);
        if member.is_present() && member.presence != Presence::Dead {
            watching.push(member.id);
        }
    }
    place(state, |member| watching.contains(&member.id), context);
}

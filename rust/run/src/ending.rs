//! Every road out of a run. Each member takes exactly one.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::time::minutes_and_seconds;
use cinderdeep_base::wire::{Effect, Moment, Severity};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::triggers::Trigger;
use cinderdeep_records::{DurableWrite, Operation, RunKind};

use crate::context::Context;
use crate::cue::{Cue, Occasion};
use crate::party::Member;
use crate::phase::Phase;
use crate::scripts::Scripts;
use crate::state::RunState;
use crate::{achievements, debrief, firsts, quest_items, saving};

/// Announces how the run ends, and ends it after a pause. The result goes on record at once.
pub(crate) fn conclude(state: &mut RunState, scripts: &mut Scripts, outcome: Outcome, context: &mut Context) {
    let outcome = result(state, outcome);
    state.phase = Phase::Ending { outcome, at: context.now + outcome.pause() };
    state.current.fight.call_off();
    state.end_all_harm();
    context.outbox.send(Effect::Sweep { plot: state.current.lease.plot, heir: state.heir() });
    scripts.finish(state, outcome.is_success(), context);
    scripts.clear();
    (0..state.party.members.len()).for_each(|member| settle(state, scripts, member, outcome, context));
    for member in state.party.members.iter().filter(|member| member.is_present()) {
        show_outcome(result_of(state, member, outcome), member.id, context);
    }
}

/// Ends a run that can't go on, through no fault of its players'.
pub(crate) fn fail(state: &mut RunState, scripts: &mut Scripts, cause: &Text, context: &mut Context) {
    context.outbox.log(Severity::Error, &say!("log.stopped", run = state.id, cause = cause.clone()));
    state.party.tell(&say!("run.failed", cause = cause.clone()), context);
    scripts.pay_what_is_owed(state, context);
    end(state, scripts, Outcome::Fault, context);
}

pub(crate) fn wipe_if_all_are_down(state: &mut RunState, scripts: &mut Scripts, context: &mut Context) {
    if !matches!(state.phase, Phase::Ending { .. }) && state.party.players().all(|member| member.down) {
        conclude(state, scripts, Outcome::Wipe, context);
    }
}

/// Takes one member out. The run ends with its last player.
pub(crate) fn dismiss(
    state: &mut RunState,
    scripts: &mut Scripts,
    player: PlayerId,
    outcome: Outcome,
    context: &mut Context,
) {
    let Some(index) = state.party.index_of(player) else { return };
    if state.party.players().all(|member| member.id == player) {
        return end(state, scripts, outcome, context);
    }
    see_off(state, scripts, index, outcome, context);
    let member = state.party.members.remove(index);
    state.past_deeds.push(member.deeds);
    if member.plays() {
        if !member.is_on_floor {
            state.rescale(state.modifiers.players().saturating_sub(1).max(1));
        }
        state.party.tell(&say!("party.gone", name = member.name), context);
        quest_items::pass_on(state, &member.satchel, context);
        wipe_if_all_are_down(state, scripts, context);
    }
}

pub(crate) fn end(state: &mut RunState, scripts: &mut Scripts, outcome: Outcome, context: &mut Context) {
    let (dungeon, players, result) = (state.dungeon.id.as_str(), state.party.names(), result(state, outcome).text());
    let line = say!(
        "log.run-ended",
        run = state.id,
        dungeon = dungeon,
        players = players,
        seed = state.seed,
        outcome = result
    );
    if !state.is_trial {
        context.outbox.log(Severity::Info, &line);
    }
    context.plots.release(state.id, None, state.heir(), &mut context.outbox.effects);
    if outcome == Outcome::Shutdown {
        scripts.pay_what_is_owed(state, context);
        saving::tally(state, context);
    }
    (0..state.party.members.len()).for_each(|member| see_off(state, scripts, member, outcome, context));
    state.party.members.clear();
    state.phase = Phase::Over;
}

/// For a run too broken to [`end`]. Its checkpoint stands, as after a crash.
pub(crate) fn abandon(state: &mut RunState, context: &mut Context) {
    context.plots.release(state.id, None, state.heir(), &mut context.outbox.effects);
    for member in std::mem::take(&mut state.party.members) {
        context.menus.close(member.id, &mut context.outbox);
        context.outbox.send(Effect::SendHome { player: member.id });
        context.changed.insert(member.id);
    }
    state.phase = Phase::Over;
}

/// A victory stays one for whoever leaves during the pause.
fn result(state: &RunState, road: Outcome) -> Outcome {
    match state.phase {
        Phase::Ending { outcome, .. } => outcome,
        _ if state.has_won => Outcome::Victory,
        _ => road,
    }
}

pub(crate) fn result_of(state: &RunState, member: &Member, road: Outcome) -> Outcome {
    let has_sat_out = member.plays() && !state.is_trial && 2 * member.floors <= state.current.at.floor;
    match result(state, road) {
        result if result.is_success() && has_sat_out => Outcome::SatOut,
        result => result,
    }
}

/// Banks the member's crystals. A shutdown settles no run that has begun, as it can be resumed.
fn settle(state: &mut RunState, scripts: &mut Scripts, index: usize, road: Outcome, context: &mut Context) {
    let member = &state.party[index];
    let (player, outcome) = (member.id, result_of(state, member, road));
    let never_began = !member.has_entered && state.history.is_empty() && !member.purse.has_gained();
    if state.is_trial || member.settled || !member.plays() || outcome == Outcome::Shutdown && !never_began {
        return;
    }
    context.unranked.insert((state.dungeon.id.clone(), state.mode.id.clone()));
    if member.is_cut_off() && !outcome.is_success() {
        state.party[index].settled = true;
        return context.record(DurableWrite::GiveUp { run: state.id, player });
    }
    let grade = debrief::grade(state, member, outcome, context);
    // After a panic, the less that runs the better.
    if outcome != Outcome::Fault && !never_began {
        scripts.pay_what_is_owed(state, context);
        debrief::tell(state, &state.party[index], outcome, grade, context);
        let cue = Cue { won: outcome.is_success(), ..Cue::of(player).on(Occasion::Farewell) };
        if outcome == Outcome::Victory {
            firsts::pay_for_win(state, scripts, index, cue, context);
        }
        achievements::judge(state, scripts, index, (outcome, grade), cue, context);
        scripts.trigger(state, Trigger::RunEnd, cue, context);
    }
    let member = &state.party[index];
    let keeps_all = outcome.loses_nothing() || outcome == Outcome::Kicked && !member.is_expelled;
    let standing = saving::standing(state, member, keeps_all, context);
    context.record(DurableWrite::Settle {
        run: state.id,
        outcome,
        standing,
        grade,
        room: Some(state.room().id.clone()),
    });
    let member = &mut state.party[index];
    member.settled = true;
    member.purse.keep_crystals(standing.crystals);
    context.recount(player);
    if let Some(crystals) = standing.withheld.filter(|&crystals| crystals > 0 && outcome == Outcome::Kicked) {
        context.outbox.tell(player, say!("party.withheld", crystals = crystals));
    }
    if never_began && !outcome.is_our_doing() {
        context.record(DurableWrite::Refund { run: state.id, player: Some(member.name.clone()) });
        context.claim_all(player);
    }
}

fn see_off(state: &mut RunState, scripts: &mut Scripts, index: usize, road: Outcome, context: &mut Context) {
    settle(state, scripts, index, road, context);
    let member = &state.party[index];
    let (player, outcome) = (member.id, result_of(state, member, road));
    let is_outside = road == Outcome::Escaped || !member.has_entered;
    context.menus.close(player, &mut context.outbox);
    context.outbox.send(if is_outside { Effect::Release { player } } else { Effect::SendHome { player } });
    context.changed.extend(state.party.members.iter().map(|member| member.id));
    if member.plays() {
        state.announce(Moment::RunEnd, Some((player, outcome)), context);
    }
    context.outbox.tell(player, say!("run.ended", dungeon = state.dungeon.name(), outcome = outcome.text()));
    if member.has_entered && member.settled && !member.is_cut_off() {
        sum_up(state, member, context);
        if context.keeps_items_for_home() {
            context.outbox.prompt(player, say!("claim.reminder"), &[(say!("button.open"), "claim")]);
        }
    }
}

/// It speaks of crystals as banked only once they are.
fn sum_up(state: &RunState, member: &Member, context: &mut Context) {
    let (floors, kills, crystals) = (member.floors, member.kills, member.purse.crystals());
    let time = &*minutes_and_seconds(state.age(context));
    // With it, a second account could scout the day's run.
    let seed = if state.kind == RunKind::Daily { say!("run.secret") } else { state.seed.into() };
    let mode = state.mode.name();
    context.record(Operation::Confirm {
        player: member.id,
        saved: say!(
            "run.summary",
            floors = floors,
            kills = kills,
            time = time,
            crystals = crystals,
            mode = mode,
            seed = seed
        ),
        unsaved: say!("run.unsaved-summary", floors = floors, kills = kills, time = time, crystals = crystals),
    });
}

pub(crate) fn show_outcome(outcome: Outcome, player: PlayerId, context: &mut Context) {
    context.outbox.title(player, &outcome.text(), &say!("run.going-home"));
    let sound = if outcome.loses_nothing() { "ui.toast.challenge_complete" } else { "entity.wither.death" };
    context.outbox.sound(player, sound, 0.7, 1.0);
}

//! The damage of scripts and statuses, and the scripts that being hurt sets off.

use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::Effect;
use cinderdeep_combat::statuses::Wound;
use cinderdeep_config::say;
use cinderdeep_dungeon::cards::Hook;
use cinderdeep_dungeon::scripts::Script;
use uuid::Uuid;

use crate::context::Context;
use crate::cue::Cue;
use crate::state::RunState;

const BETWEEN_A_PLAYERS_ON_HURTS: Ticks = 10;
const BETWEEN_A_MOBS_ON_HURTS: Ticks = 20;
const SHOW_SHIELDS_EVERY: Ticks = 5;

pub(crate) fn hurt(state: &mut RunState, victim: Uuid, amount: f64, cue: &Cue, context: &mut Context) {
    context.outbox.send(Effect::Hurt { target: victim, amount });
    let by_player = cue.caster.filter(|&caster| state.party.get(caster).is_some());
    if let Some(member) = state.party.index_of(victim) {
        state.party[member].deeds.hits_taken += u32::from(by_player.is_none() && amount > 0.0);
        return react_as_player(state, member, cue.caster.filter(|_| by_player.is_none()), cue, context);
    }
    // A mob that hurts itself does so at the player whom its script is about.
    let Some(player) = by_player.or(cue.player) else { return };
    credit(state, player, victim, amount, cue.is_ability);
    react_as_mob(state, victim, player, cue, context);
}

pub(crate) fn tick_statuses(state: &mut RunState, context: &mut Context) {
    if state.statuses.is_empty() {
        return;
    }
    let stands = |id| state.current.fight.lives(id) || state.party.stands(id);
    for Wound { victim, amount, source, particle } in state.statuses.tick(context.now, stands) {
        state.current.combat.canvas.sparkle(state.current.lease.plot, victim, particle, context);
        context.outbox.send(Effect::Hurt { target: victim, amount });
        source.giver.into_iter().for_each(|player| credit(state, player, victim, amount, source.is_ability));
    }
}

/// A player reads their own on the action bar.
pub(crate) fn show_mobs_shields(state: &mut RunState, context: &mut Context) {
    if context.now.is_multiple_of(SHOW_SHIELDS_EVERY) {
        for mob in state.statuses.shielded().filter(|&holder| state.current.fight.lives(holder)) {
            state.current.combat.canvas.sparkle(state.current.lease.plot, mob, "electric_spark", context);
        }
    }
}

/// Only an ability counts as fighting. A card that strikes back may do so for someone who isn't even there.
fn credit(state: &mut RunState, player: PlayerId, mob: MobId, amount: f64, is_ability: bool) {
    state.current.fight.struck(mob, player);
    let Some(member) = state.party.get_mut(player) else { return };
    let worth = state.current.fight.worth_of(mob, amount);
    member.deeds.damage += worth;
    if is_ability {
        member.idle_for = 0;
        state.current.goal.note_attack(player, worth);
    }
}

pub(crate) fn react_as_player(
    state: &mut RunState,
    member: usize,
    attacker: Option<MobId>,
    cause: &Cue,
    context: &mut Context,
) {
    let player = state.party[member].id;
    let scripts = state.party[member].hand.scripts(Hook::Hurt, &state.dungeon.deck);
    let is_rested =
        !scripts.is_empty() && state.party[member].visit.on_hurt.try_again(context.now, BETWEEN_A_PLAYERS_ON_HURTS);
    for (script, stacks) in scripts {
        // What a player sets off by hurting themselves is as free as their ability.
        let cue = Cue { target: attacker, stacks, is_ability: cause.is_ability, ..Cue::by_player(player) };
        react(state, &script, cue, cause, is_rested, context);
    }
}

pub(crate) fn react_as_mob(state: &mut RunState, mob: MobId, attacker: PlayerId, cause: &Cue, context: &mut Context) {
    let Some(hurt) = state.current.fight.get_mut(mob).filter(|mob| !mob.affixes.is_empty()) else { return };
    let is_rested = hurt.on_hurt.try_again(context.now, BETWEEN_A_MOBS_ON_HURTS);
    for affix in hurt.affixes.clone() {
        let script = state.dungeon.affixes[affix].on_hurt.clone();
        react(state, &script, Cue::by_mob(mob).against(attacker), cause, is_rested, context);
    }
}

/// Plays a script that another one's damage has set off, unless it is among its own causes.
fn react(state: &mut RunState, script: &Script, cue: Cue, cause: &Cue, is_rested: bool, context: &mut Context) {
    match cause.lineage.followed_by(script) {
        None => context.outbox.warn_once(&say!("log.script-loop", place = state.path_of(script.place()))),
        Some(lineage) if is_rested => state.set_off(script, Cue { lineage, ..cue }),
        Some(_) => {}
    }
}

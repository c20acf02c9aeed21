//! What a hit is worth, and what a hit or a kill sets off.

use cinderdeep_base::factors::Toughness;
use cinderdeep_base::ids::{MobId, PlayerId, PlotId};
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::{Blow, Effect, Hit, Severity};
use cinderdeep_config::say;
use cinderdeep_dungeon::cards::{Hook, Stat};
use cinderdeep_records::{Operation, RunKind};

use crate::context::Context;
use crate::cue::Cue;
use crate::party::Role;
use crate::phase::Phase;
use crate::scripts::Scripts;
use crate::state::RunState;

const CRIT_BONUS: f64 = 0.5;
const KNOCKBACK_LASTS: Ticks = 20;
const BETWEEN_ON_HITS: Ticks = 10;

/// Whether a hit on this player that another plugin has cancelled lands all the same.
pub(crate) fn overrules(state: &mut RunState, player: PlayerId, context: &mut Context) -> bool {
    let Some(member) = state.party.get_mut(player) else { return false };
    let lands = member.cancelled_hits.overrule(context.now);
    if member.cancelled_hits.reveal_god_mode() {
        context.outbox.tell(player, say!("run.no-god"));
    }
    lands
}

/// The damage to deal, or `None` when the hit must not land. It sets off nothing, as it may yet be cancelled.
pub(crate) fn hit(state: &mut RunState, hit: Hit, context: &mut Context) -> Option<f64> {
    state.party.get_mut(hit.victim).into_iter().for_each(|member| member.cancelled_hits.weighed());
    if hit.blow == Blow::Absolute {
        return Some(hit.amount);
    }
    let other = hit.attacker.filter(|&attacker| attacker != hit.victim);
    let by_member = other.and_then(|attacker| state.party.index_of(attacker));
    match state.party.index_of(hit.victim) {
        _ if matches!(state.phase, Phase::Ending { .. }) => None,
        Some(_) if by_member.is_some() || state.current.fight.is_won() => None,
        Some(member) => hit_member(state, member, hit, context),
        None if other.is_some_and(|attacker| state.current.fight.get(attacker).is_some()) => None,
        None => hit_mob(state, by_member, hit, context),
    }
}

fn hit_member(state: &mut RunState, member: usize, hit: Hit, context: &mut Context) -> Option<f64> {
    state.party[member].visit.reels_until = context.now + KNOCKBACK_LASTS;
    let attacker = hit.attacker.filter(|_| hit.blow == Blow::Attack).and_then(|id| state.current.fight.get(id));
    let Some(mob) = attacker else { return hit.lands(hit.amount) };
    // A MythicMobs mob may be made to do no damage of its own.
    let must_hurt = !mob.kind.is_mythic();
    let victim = &mut state.party[member];
    let amount = hit.lands(hit.amount * mob.strength.damage * (1.0 + victim.hand.stats.get(Stat::DamageTaken)))?;
    if must_hurt && amount > 0.0 && victim.cancelled_hits.let_through() {
        stop_paying(state, member, context);
    }
    Some(amount)
}

/// For a player whom another plugin keeps from all harm.
fn stop_paying(state: &mut RunState, member: usize, context: &mut Context) {
    state.party[member].role = Role::Unpaid;
    let text = say!("run.unhurt", name = state.party[member].name.as_str());
    state.party.tell(&text, context);
    context.outbox.log(Severity::Warning, &text);
    if !state.is_trial {
        context.record(Operation::Strike { run: state.id });
    }
}

fn hit_mob(state: &mut RunState, member: Option<usize>, hit: Hit, context: &Context) -> Option<f64> {
    let Some(toughness) = state.current.fight.get(hit.victim).map(|mob| mob.toughness) else {
        return Some(hit.amount);
    };
    let softened = |amount| toughness.map_or(amount, |toughness| toughness.damage(amount));
    // Thorns strike for someone who isn't even there.
    let Some(index) = member.filter(|_| hit.blow == Blow::Attack) else { return hit.lands(softened(hit.amount)) };

    let striker = &mut state.party[index];
    let stats = striker.hand.stats;
    state
        .current
        .goal
        .note_attack(striker.id, toughness.map_or(hit.amount, |toughness| hit.amount.min(toughness.full)));
    striker.idle_for = 0;
    striker.cancelled_hits.acted();
    // The daily run is the same for everyone.
    let profile = context.players.get(&striker.id).filter(|_| state.kind != RunKind::Daily);
    let blade = profile.map_or(0.0, |profile| profile.blade_bonus);
    let mut dealt = hit.amount * ((1.0 + stats.get(Stat::Damage)) * (1.0 + blade));
    striker.visit.is_critical = hit.is_fresh_attack() && striker.visit.combat.chance(stats.get(Stat::CritChance));
    if striker.visit.is_critical {
        dealt *= 1.0 + CRIT_BONUS + stats.get(Stat::CritDamage);
    }
    hit.lands(softened(dealt))
}

/// No plugin has cancelled the hit. Its amount is as they all left it, less what a shield blocked.
pub(crate) fn landed(state: &mut RunState, scripts: &mut Scripts, hit: Hit, context: &mut Context) {
    let Some(attacker) = hit.attacker else { return };
    match (state.party.index_of(hit.victim), state.party.index_of(attacker)) {
        (Some(member), None) if hit.amount > 0.0 || hit.blow == Blow::Blocked => {
            state.party[member].cancelled_hits.reached();
            let thorns = state.party[member].hand.stats.get(Stat::Thorns);
            if thorns > 0.0 && hit.is_fresh_attack() && state.current.fight.get(attacker).is_some() {
                context.outbox.send(Effect::Hurt { target: attacker, amount: hit.amount * thorns });
            }
        }
        (None, Some(member)) => landed_on_mob(state, scripts, member, hit, context),
        _ => {}
    }
}

fn landed_on_mob(state: &mut RunState, scripts: &mut Scripts, index: usize, hit: Hit, context: &mut Context) {
    let Some(mob) = state.current.fight.get(hit.victim) else { return };
    let (dealt, is_summon) = (hit.amount * mob.toughness.map_or(1.0, Toughness::factor), mob.summoned);
    let striker = &mut state.party[index];
    let (player, life_steal) = (striker.id, striker.hand.stats.get(Stat::LifeSteal));
    state.current.fight.struck(hit.victim, player);
    if !hit.is_fresh_attack() {
        return;
    }
    if striker.visit.is_critical {
        context.outbox.sound(player, "entity.player.attack.crit", 1.0, 0.6);
    }
    if life_steal > 0.0 {
        context.outbox.send(Effect::Heal { player, share: 0.0, amount: dealt * life_steal });
    }
    if !is_summon && context.now >= striker.visit.next_on_hit {
        striker.visit.next_on_hit = context.now + BETWEEN_ON_HITS;
        let cue = Cue { player: Some(player), target: Some(hit.victim), ..Cue::COMBAT };
        scripts.run_hooks(state, index, Hook::Hit, cue, context);
    }
}

/// The kill is that of the last player who struck the mob.
pub(crate) fn mob_died(
    state: &mut RunState,
    scripts: &mut Scripts,
    plot: PlotId,
    mob: MobId,
    at: Pos,
    context: &mut Context,
) {
    let killer = state.in_fight(plot, context, |fight, arena| fight.died(mob, arena)).flatten();
    if let Some(index) = killer.and_then(|player| state.party.index_of(player)) {
        state.party[index].kills += 1;
        scripts.run_hooks(state, index, Hook::Kill, Cue { player: killer, place: Some(at), ..Cue::COMBAT }, context);
    }
}

//! What a hit is worth, and what a hit or a kill sets off.

use cinderdeep_base::dice::fingerprint;
use cinderdeep_base::factors::Toughness;
use cinderdeep_base::ids::{MobId, PlayerId, PlotId};
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::{Blow, Effect, Hit, Severity, SwingKind};
use cinderdeep_combat::statuses::INVULNERABLE_FOR;
use cinderdeep_config::say;
use cinderdeep_dungeon::cards::Hook;
use cinderdeep_dungeon::stats::Stat;
use cinderdeep_dungeon::synced::{self, SyncedAttack};
use cinderdeep_dungeon::triggers::{Trigger, Triggers};
use cinderdeep_records::{Operation, RunKind};

use crate::context::Context;
use crate::cue::Cue;
use crate::party::Role;
use crate::phase::Phase;
use crate::scripts::Scripts;
use crate::state::RunState;
use crate::{affixes, harm, healing, named_mobs};

const CRIT_BONUS: f64 = 0.5;
const KNOCKBACK_LASTS: Ticks = 20;
const BETWEEN_ON_HITS: Ticks = 10;
/// A weaker attack sets off no card, as a status or a heal can't be made smaller as damage can.
const LEAST_CHARGE: f64 = 0.5;
/// In one hit, so that no creeper decides the goal.
const MOST_OF_A_TOTEM: f64 = 0.1;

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
        None if state.current.fight.allies.find(hit.victim).is_some() => hit_ally(state, hit),
        None if other.is_some_and(|attacker| state.current.fight.get(attacker).is_some()) => None,
        None => hit_mob(state, by_member, hit, context),
    }
}

/// Only a totem can be hurt, and only by the room's mobs. Their strength doesn't count, so it lasts as long on each floor.
fn hit_ally(state: &RunState, hit: Hit) -> Option<f64> {
    let fight = &state.current.fight;
    hit.attacker.and_then(|mob| fight.get(mob)).filter(|_| fight.allies.totem() == Some(hit.victim))?;
    hit.lands(hit.amount.min(MOST_OF_A_TOTEM * hit.max_health))
}

fn hit_member(state: &mut RunState, index: usize, hit: Hit, context: &mut Context) -> Option<f64> {
    let is_an_attack = matches!(hit.blow, Blow::Attack | Blow::Blocked);
    let attacker = hit.attacker.filter(|_| is_an_attack).and_then(|id| state.current.fight.get(id));
    // A MythicMobs mob may be made to do no damage of its own.
    let (is_synced, must_hurt) = (state.sync_rules().is_some(), attacker.is_some_and(|mob| !mob.kind.is_mythic()));
    let fury = state.fury();
    let victim = &mut state.party[index];
    victim.visit.reels_until = context.now + KNOCKBACK_LASTS;
    let of_mob =
        attacker.map_or(1.0, |mob| mob.strength.damage * fury * (1.0 + victim.hand.stats().get(Stat::DamageTaken)));
    let mut amount = hit.amount * of_mob * state.statuses.weakness(hit.victim);
    if is_synced {
        amount = synced::through_armor(hit, amount);
        victim.health_scale = hit.max_health / victim.max_health();
    }
    let scale = victim.health_scale;
    hit.lands(amount * scale)?;
    if hit.blow != Blow::Blocked {
        amount = state.statuses.absorb(hit, amount, context.now)?;
    }
    if must_hurt && amount > 0.0 && victim.cancelled_hits.let_through() {
        stop_paying(state, index, context);
    }
    Some(amount * scale)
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
    let Some(mob) = state.current.fight.get_mut(hit.victim) else { return Some(hit.amount) };
    if mob.lives() {
        mob.note_health(hit.health);
    }
    let (toughness, is_boss) = (mob.toughness, mob.is_boss());
    let softened = |amount| toughness.map_or(amount, |toughness| toughness.damage(amount));
    let mut amount = match member {
        Some(index) if state.party[index].visit.is_shut_out_of(hit.victim, context.now) => return None,
        Some(index) if hit.blow == Blow::Attack => attack(state, index, hit, context),
        // Thorns are gear.
        Some(_) if state.sync_rules().is_some() => return None,
        _ => hit.amount,
    } * state.statuses.weakness(hit.victim);
    if let Some((rules, toughness)) = state.sync_rules().zip(toughness).filter(|_| is_boss) {
        amount = amount.min(rules.boss_hit * toughness.full);
    }
    hit.lands(softened(amount))?;
    amount = state.statuses.absorb(hit, amount, context.now)?;
    if is_boss {
        amount = amount.min(most_that_bosses_may_lose(state, context));
        state.current.fight.expect_loss(hit.victim, amount, context.now);
    }
    hit.lands(softened(amount))
}

/// A player's own blow or arrow, with what their cards add.
fn attack(state: &mut RunState, index: usize, hit: Hit, context: &Context) -> f64 {
    let is_synced = state.sync_rules().is_some();
    let striker = &mut state.party[index];
    let (stats, mut amount) = (*striker.hand.stats(), hit.amount);
    striker.visit.charge = hit.swing.charge;
    if is_synced {
        let rested = striker.visit.attacked_at.map_or(Ticks::MAX, |last| context.now - last);
        SyncedAttack { damage: amount, charge: striker.visit.charge } =
            synced::attack(hit, rested, stats.get(Stat::AttackSpeed), striker.kit.strength(context.now));
        // A sweep comes before the blow that it belongs to on some servers.
        if hit.swing.kind != SwingKind::Sweep {
            striker.visit.attacked_at = Some(context.now);
        }
    }
    state.current.goal.note_attack(striker.id, state.current.fight.worth_of(hit.victim, amount));
    striker.idle_for = 0;
    striker.cancelled_hits.acted();
    // The daily run is the same for everyone.
    let profile = context.players.get(&striker.id).filter(|_| state.kind != RunKind::Daily);
    let blade = profile.map_or(0.0, |profile| profile.blade_bonus);
    amount *= (1.0 + stats.get(Stat::Damage)) * (1.0 + blade);
    striker.visit.is_critical = hit.is_fresh_attack() && striker.visit.combat.chance(stats.get(Stat::CritChance));
    if striker.visit.is_critical {
        amount *= 1.0 + CRIT_BONUS + stats.get(Stat::CritDamage);
    }
    amount
}

/// No burst skips a phase.
fn most_that_bosses_may_lose(state: &RunState, context: &Context) -> f64 {
    let fight = &state.current.fight;
    let floor = state.current.boss_phases.health_floor(&state.room().scripted.phases, fight, context.now);
    floor.map_or(f64::INFINITY, |floor| (fight.expected_boss_health(context.now) - floor).max(0.0))
}

/// No plugin has cancelled the hit. Its amount is as they all left it, less what a shield blocked.
pub(crate) fn landed(state: &mut RunState, scripts: &mut Scripts, hit: Hit, context: &mut Context) {
    let Some(attacker) = hit.attacker else { return };
    match (state.party.index_of(hit.victim), state.party.index_of(attacker)) {
        (Some(member), None) => landed_on_member(state, member, attacker, hit, context),
        (None, Some(member)) => landed_on_mob(state, scripts, member, hit, context),
        _ => {}
    }
}

fn landed_on_member(state: &mut RunState, index: usize, attacker: MobId, hit: Hit, context: &mut Context) {
    let victim = &mut state.party[index];
    victim.health = hit.health;
    if hit.amount > 0.0 || hit.blow == Blow::Blocked {
        victim.cancelled_hits.reached();
    }
    if !hit.is_fresh_attack() || state.current.fight.get(attacker).is_none() {
        return;
    }
    victim.deeds.hits_taken += u32::from(hit.amount > 0.0);
    let thorns = victim.hand.stats().get(Stat::Thorns) * hit.amount / victim.health_scale;
    if thorns > 0.0 {
        context.outbox.send(Effect::Hurt { target: attacker, amount: thorns });
    }
    affixes::hit(state, attacker, hit.victim);
    harm::react_as_player(state, index, Some(attacker), &Cue::COMBAT, context);
}

fn landed_on_mob(state: &mut RunState, scripts: &mut Scripts, index: usize, hit: Hit, context: &mut Context) {
    let Some(mob) = state.current.fight.get_mut(hit.victim) else { return };
    // A boss's comes with `MobChanged`, once its death is certain.
    if !mob.is_boss() && mob.lives() {
        mob.health_share = hit.health;
    }
    let dealt = hit.amount * mob.toughness.map_or(1.0, Toughness::factor);
    let (is_summon, is_unearned) = (mob.is_a_mere_summon(), mob.summoned);
    if state.sync_rules().is_some() && state.party.players().filter(|member| member.is_standing()).count() > 1 {
        keep_invulnerable_only_to(state, index, hit.victim, context);
    }
    let striker = &mut state.party[index];
    let (player, life_steal) = (striker.id, striker.hand.stats().get(Stat::LifeSteal));
    striker.deeds.damage += state.current.fight.worth_of(hit.victim, dealt);
    state.current.fight.struck(hit.victim, player);
    if !hit.is_fresh_attack() {
        return;
    }
    if striker.visit.is_critical {
        context.outbox.sound(player, "entity.player.attack.crit", 1.0, 0.6);
    }
    if life_steal > 0.0 {
        healing::heal(state, player, (0.0, dealt * life_steal), Some(player), context);
    }
    let striker = &mut state.party[index];
    let charge = striker.visit.charge;
    if !is_summon && charge >= LEAST_CHARGE && striker.visit.on_hit.try_again(context.now, BETWEEN_ON_HITS) {
        let cue = Cue { target: Some(hit.victim), power: charge, charge, is_unearned, ..Cue::by_player(player) };
        scripts.run_hooks(state, index, Hook::Hit, cue, context);
    }
    harm::react_as_mob(state, hit.victim, player, &Cue::COMBAT, context);
}

/// Where all hit alike, none would beat a partner's last hit, and a whole party could land just two a second.
fn keep_invulnerable_only_to(state: &mut RunState, index: usize, mob: MobId, context: &mut Context) {
    let shut_out = &mut state.party[index].visit.shut_out;
    shut_out.retain(|&(_, until)| context.now < until);
    shut_out.push((mob, context.now + INVULNERABLE_FOR));
    context.outbox.send(Effect::Expose { mob });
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
    affixes::dying(state, mob, at);
    named_mobs::dying(state, mob, context);
    // What the fatal blow has set off may yet look for it.
    state.current.fight.get_mut(mob).into_iter().for_each(|dying| dying.at = Some(at));
    let is_heard = |triggers: &Triggers| triggers.has(Trigger::MobDeath);
    let is_heard = is_heard(&state.dungeon.triggers) || is_heard(&state.room().scripted.triggers);
    let dying = state.current.fight.get(mob).filter(|mob| mob.lives() && is_heard).map(|mob| (mob.ids(), mob.summoned));
    let killer = state.in_fight(plot, context, |fight, arena| fight.died(mob, arena)).flatten();
    if let Some(index) = killer.and_then(|player| state.party.index_of(player)) {
        state.party[index].kills += 1;
        let cue = Cue { target: Some(mob), place: Some(at), ..Cue::by_player(state.party[index].id) };
        scripts.run_hooks(state, index, Hook::Kill, cue, context);
    }
    if let Some((ids, is_unearned)) = dying {
        let origin = Some(fingerprint(&ids[0]));
        scripts.trigger_about(
            state,
            Trigger::MobDeath,
            &ids,
            Cue { place: Some(at), is_unearned, origin, ..Cue::COMBAT },
            context,
        );
    }
}

//! The verbs that act on a player and a mob alike.

use cinderdeep_base::wire::Effect;
use cinderdeep_combat::statuses::{Source, potion_of};
use cinderdeep_config::say;
use cinderdeep_dungeon::scripts::Touch;
use cinderdeep_dungeon::stats::Stat;
use uuid::Uuid;

use crate::context::Context;
use crate::cue::Cue;
use crate::state::RunState;
use crate::{harm, healing, variables};

/// Amounts go by `member`.
pub(crate) fn touch(state: &mut RunState, target: Uuid, how: &Touch, member: usize, cue: &Cue, context: &mut Context) {
    let is_mob = state.current.fight.get(target).is_some();
    let roll = |state: &mut RunState, amount| variables::roll(state, amount, member, cue).max(0.0);
    match how {
        Touch::Potion(..) | Touch::Heal(_) | Touch::HealShare(_) if is_free_gain(state, cue) && heals(how) => {}
        Touch::Potion(potion, ticks) => {
            if let Some(player) = state.party.get_mut(target).filter(|_| potion.effect == "strength") {
                player.kit.strengthen(potion.amplifier + 1, context.now + ticks, context.now);
            }
            context.outbox.send(Effect::AddPotion { target, potion: potion.clone(), ticks: *ticks });
        }
        Touch::Damage(amount) => {
            let amount = roll(state, amount) * if is_mob { cue.power } else { 1.0 };
            harm::hurt(state, target, amount, cue, context);
        }
        Touch::Heal(amount) => {
            let amount = roll(state, amount);
            heal(state, target, 0.0, amount, cue, context);
        }
        Touch::HealShare(percent) => {
            let share = roll(state, percent) / 100.0;
            heal(state, target, share, 0.0, cue, context);
        }
        Touch::Shield(amount, time) => {
            let amount = roll(state, amount);
            state.statuses.raise_shield(target, amount, context.now + time);
        }
        Touch::Status(status, time) => {
            let giver = cue.caster.and_then(|caster| state.party.get(caster)).filter(|_| is_mob);
            let source = giver.map_or(Source::NOBODY, |giver| Source {
                giver: Some(giver.id),
                power: 1.0 + giver.hand.stats().get(Stat::StatusDamage),
                is_ability: cue.is_ability,
            });
            state.statuses.give(target, *status, *time, source, context.now);
            if let Some(potion) = potion_of(*status).filter(|_| *time > 0) {
                context.outbox.send(Effect::AddPotion { target, potion, ticks: *time });
            }
        }
    }
}

/// By a share of the maximum, plus an amount.
fn heal(state: &mut RunState, target: Uuid, mut share: f64, mut amount: f64, cue: &Cue, context: &mut Context) {
    if let Some(mob) = state.current.fight.get(target) {
        let share = share + mob.toughness.map_or(0.0, |toughness| amount / toughness.full);
        return context.outbox.send(Effect::HealMob { mob: target, share });
    }
    // Or a party would keep one weak mob alive until it had healed in full.
    let limit = state.sync_rules().map(|rules| rules.ability_heal).filter(|_| cue.is_ability);
    if let Some((member, limit)) = state.party.get_mut(target).zip(limit) {
        let wanted = share + amount / member.max_health();
        (share, amount) = (wanted.min(limit - member.visit.healed_by_abilities), 0.0);
        member.visit.healed_by_abilities += share.min(1.0 - member.health);
        if share <= 0.0 {
            return context.outbox.action_bar(target, &say!("ability.healing-spent"));
        }
    }
    healing::heal(state, target, (share, amount), cue.caster, context);
}

/// Between fights a cooldown costs nothing, so an ability would heal or pay without end.
pub(crate) fn is_free_gain(state: &RunState, cue: &Cue) -> bool {
    cue.is_ability && !state.current.fight.has_mobs()
}

fn heals(how: &Touch) -> bool {
    !matches!(how, Touch::Potion(potion, _) if !["regeneration", "instant_health", "absorption", "health_boost"].contains(&potion.effect.as_str()))
}

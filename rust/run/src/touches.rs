//! The verbs that act on a player and a mob alike.

use cinderdeep_base::wire::{Effect, Potion};
use cinderdeep_dungeon::scripts::{Status, Touch};
use cinderdeep_dungeon::stats::Stat;
use uuid::Uuid;

use crate::context::Context;
use crate::cue::Cue;
use crate::state::RunState;
use crate::statuses::Source;
use crate::{harm, variables};

/// Amounts go by `member`.
pub(crate) fn touch(state: &mut RunState, target: Uuid, how: &Touch, member: usize, cue: &Cue, context: &mut Context) {
    let mob = state.current.fight.get(target).map(|mob| mob.toughness);
    let roll = |state: &mut RunState, amount| variables::roll(state, amount, member, cue).max(0.0);
    match how {
        Touch::Potion(..) | Touch::Heal(_) | Touch::HealShare(_) if is_free_gain(state, cue) && heals(how) => {}
        Touch::Potion(potion, ticks) => {
            context.outbox.send(Effect::AddPotion { target, potion: potion.clone(), ticks: *ticks })
        }
        Touch::Damage(amount) => {
            let amount = roll(state, amount) * if mob.is_some() { cue.power } else { 1.0 };
            harm::hurt(state, target, amount, cue, context);
        }
        Touch::Heal(amount) => context.outbox.send(match (roll(state, amount), mob) {
            (amount, Some(toughness)) => {
                Effect::HealMob { mob: target, share: toughness.map_or(0.0, |known| amount / known.full) }
            }
            (amount, None) => Effect::Heal { player: target, share: 0.0, amount },
        }),
        Touch::HealShare(percent) => context.outbox.send(match (roll(state, percent) / 100.0, mob) {
            (share, Some(_)) => Effect::HealMob { mob: target, share },
            (share, None) => Effect::Heal { player: target, share, amount: 0.0 },
        }),
        Touch::Shield(amount, time) => {
            let amount = roll(state, amount);
            state.statuses.raise_shield(target, amount, context.now + time);
        }
        Touch::Status(status, time) => {
            let giver = cue.caster.and_then(|caster| state.party.get(caster)).filter(|_| mob.is_some());
            let source = giver.map_or(Source::NOBODY, |giver| Source {
                player: Some(giver.id),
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

/// Between fights a cooldown costs nothing, so an ability would heal or pay without end.
pub(crate) fn is_free_gain(state: &RunState, cue: &Cue) -> bool {
    cue.is_ability && !state.current.fight.has_mobs()
}

fn heals(how: &Touch) -> bool {
    !matches!(how, Touch::Potion(potion, _) if !["regeneration", "instant_health"].contains(&potion.effect.as_str()))
}

/// What the server does for a status.
fn potion_of(status: Status) -> Option<Potion> {
    let (effect, amplifier) = match status {
        Status::Chill => ("slowness", 1),
        Status::Mark => ("glowing", 0),
        Status::Burn | Status::Bleed | Status::Open => return None,
    };
    Some(Potion { effect: effect.to_owned(), amplifier })
}

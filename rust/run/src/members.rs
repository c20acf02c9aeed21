//! What happens to single players: arriving, straying, falling, idling and disconnecting.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::Effect;
use cinderdeep_config::say;
use cinderdeep_dungeon::stats::Stat;
use cinderdeep_dungeon::triggers::Trigger;

use crate::context::Context;
use crate::cue::{Cue, Occasion};
use crate::party::{Member, Presence, Role};
use crate::phase::Phase;
use crate::scripts::Scripts;
use crate::state::RunState;
use crate::{classes, ending, equipment, placing, revival, saving, signs};

const MOST_REFUSALS: u32 = 3;
const RETRY_AFTER: Ticks = 10;

pub(crate) fn arrived(state: &mut RunState, player: PlayerId, context: &mut Context) {
    if let Some(member) = state.party.get_mut(player)
        && matches!(member.presence, Presence::Arriving { .. })
    {
        member.presence = Presence::Here;
        member.has_entered = true;
        let exit = state.dungeon.exit.clone().filter(|_| member.plays() && !state.is_trial);
        context.outbox.effects.extend(exit.map(|exit| Effect::SetExit { player, exit }));
        // A respawn loses them.
        member.send_blessings(context);
        equip(state, player, context);
        classes::offer(state, player, context);
    }
}

pub(crate) fn equip(state: &mut RunState, player: PlayerId, context: &mut Context) {
    state.party.index_of(player).into_iter().for_each(|index| equipment::equip(state, index, context));
}

pub(crate) fn not_arrived(state: &mut RunState, scripts: &mut Scripts, player: PlayerId, context: &mut Context) {
    let Some(member) = state.party.get_mut(player) else { return };
    match member.presence {
        Presence::Arriving { refusals, .. } if refusals + 1 < MOST_REFUSALS => {
            member.presence = Presence::Arriving { refusals: refusals + 1, retry_at: Some(context.now + RETRY_AFTER) };
        }
        Presence::Arriving { .. } => ending::dismiss(state, scripts, player, Outcome::Barred, context),
        _ => {}
    }
}

pub(crate) fn died(state: &mut RunState, scripts: &mut Scripts, player: PlayerId, health: f64, context: &mut Context) {
    let Some(member) = state.party.get_mut(player) else { return };
    member.presence = Presence::Dead;
    let name = member.name.clone();
    if member.down {
        return;
    }
    state.current.goal.note_death();
    if member.lives > 0 {
        (member.lives, member.visit.lives_lost) = (member.lives - 1, member.visit.lives_lost + 1);
        let text = say!("story.life-lost", name = name, lives = member.lives);
        return state.party.tell(&text, context);
    }
    if member.hand.stats().get(Stat::Revive) > 0.0 && !member.revived {
        member.revived = true;
        return state.party.tell(&say!("party.revived", name = name), context);
    }
    if member.kit.bought_lives_used < member.unlocks.lives {
        member.kit.bought_lives_used += 1;
        member.fell_with = Some(member.max_health() / 4.0);
        return state.party.tell(&say!("shop.life-used", name = name), context);
    }
    (member.down, member.fell_with) = (true, Some(health));
    state.party.tell_others(player, &say!("party.down", name = name), context);
    scripts.trigger(state, Trigger::PlayerDown, Cue::of(player).on(Occasion::Combat), context);
    ending::wipe_if_all_are_down(state, scripts, context);
    if let Some(index) = state.party.index_of(player).filter(|_| state.is_under_way() && state.is_fighting()) {
        revival::mark_grave(state, index, context);
    }
}

pub(crate) fn respawned(state: &mut RunState, player: PlayerId, context: &mut Context) {
    let Some(member) = state.party.get(player).filter(|member| member.presence == Presence::Dead) else {
        return;
    };
    match state.phase {
        // The death screen has wiped the first one off.
        Phase::Ending { outcome, .. } => {
            ending::show_outcome(ending::result_of(state, member, outcome), player, context)
        }
        _ if member.visit.grave.is_some() => {
            context.outbox.title(player, &say!("party.you-are-down"), &say!("revive.wait"))
        }
        _ if member.down => context.outbox.title(player, &say!("party.you-are-down"), &say!("party.watch")),
        _ => {}
    }
    member.send_blessings(context);
    context.outbox.send(Effect::Heal { player, share: 1.0, amount: 0.0 });
    placing::place(state, |member| member.id == player, context);
}

pub(crate) fn quit(state: &mut RunState, player: PlayerId, context: &mut Context) {
    if let Some(member) = state.party.get_mut(player).filter(|member| member.is_present()) {
        let hold = state.settings.hold_time.saturating_sub(member.hold_used);
        member.presence = Presence::Away { until: context.now + hold };

        let text = say!("party.away", name = member.name.as_str(), seconds = hold / TICKS_A_SECOND);
        state.party.tell(&text, context);
        saving::tally(state, context);
    }
}

/// Gives a member who is away their place again.
pub(crate) fn take_back(state: &mut RunState, player: PlayerId, context: &mut Context) {
    let Some(member) = state.party.get_mut(player).filter(|member| !member.is_present()) else { return };
    if let Presence::Away { until } = member.presence {
        member.hold_used = state.settings.hold_time.saturating_sub(until.saturating_sub(context.now));
    }
    member.presence = Presence::Arriving { refusals: 0, retry_at: None };
    (member.idle_for, member.is_on_floor) = (0, true);
    member.cancelled_hits.rejoined(context.now);
    let name = member.name.clone();
    context.outbox.tell(player, say!("run.rejoined"));
    state.party.tell_others(player, &say!("party.back", name = name), context);
    if !matches!(state.phase, Phase::Preparing) {
        placing::put_back(state, player, context);
    }
    if matches!(state.phase, Phase::Choosing(_)) {
        signs::list_doors(state, player, context);
    }
}

pub(crate) fn admit_guest(state: &mut RunState, player: PlayerId, context: &mut Context) {
    state.party.members.push(Member::new(player, context.name_of(player).to_owned(), u32::MAX, Role::Guest));
    if !matches!(state.phase, Phase::Preparing) {
        placing::place(state, |member| member.id == player, context);
    }
}

/// Tries refused teleports again, warns idlers, and gives up the places that were held too long. No one idles
/// while the party `is_waiting` for a room.
pub(crate) fn watch_over_members(state: &mut RunState, scripts: &mut Scripts, is_waiting: bool, context: &mut Context) {
    let (now, idle_limit) = (context.now, state.dungeon.economy.idle_limit);
    placing::place(
        state,
        |member| matches!(member.presence, Presence::Arriving { retry_at: Some(at), .. } if now >= at),
        context,
    );
    let mut leavers = Vec::new();
    for member in &mut state.party.members {
        let may_idle = member.is_living() && !is_waiting;
        member.idle_for += Ticks::from(may_idle);
        match member.presence {
            Presence::Away { until } if now >= until => leavers.push((member.id, Outcome::TimedOut)),
            Presence::CutOff { until } if now >= until => leavers.push((member.id, Outcome::Abandoned)),
            _ if member.idle_for >= idle_limit => leavers.push((member.id, Outcome::Idle)),
            _ if may_idle && member.idle_for == idle_limit * 2 / 3 => {
                context
                    .outbox
                    .tell(member.id, say!("run.idle", seconds = (idle_limit - member.idle_for) / TICKS_A_SECOND));
            }
            _ => {}
        }
    }
    leavers.into_iter().for_each(|(player, outcome)| ending::dismiss(state, scripts, player, outcome, context));
}

//! What a cleared room and a finished floor give.

use cinderdeep_base::dice::{Dice, Stream};
use cinderdeep_config::say;
use cinderdeep_dungeon::cards::Hook;
use cinderdeep_dungeon::stats::Stat;
use cinderdeep_dungeon::triggers::Trigger;

use crate::context::Context;
use crate::cue::{Cue, Occasion};
use crate::party::Member;
use crate::scripts::Scripts;
use crate::state::RunState;
use crate::{door_prizes, healing, pay, variables};

pub(crate) fn pay_for_room(state: &mut RunState, scripts: &mut Scripts, context: &mut Context) {
    let dungeon = state.dungeon.clone();
    let (room, at) = (&dungeon[state.current.room], state.current.at);
    let (was_a_fight, won) = (!room.waves.is_empty(), state.current.goal.won().cloned());
    state.goals.won += u32::from(won.is_some());
    if was_a_fight {
        state.current.goal.judge(&mut state.party, room.groups().any(|group| group.boss));
    } else if won.is_some() {
        state.current.goal.commend(&mut state.party);
    }
    for index in state.party.those(Member::plays) {
        let (player, seat) = (state.party[index].id, state.party[index].seat);
        if !state.party[index].takes_part() {
            pay::note_unpaid(state, index, &Cue::PARTY, context);
            context.outbox.tell(player, say!("pay.sat-out"));
            continue;
        }
        if let Some(gold) = &room.scripted.prize.gold {
            let gold = variables::roll(state, gold, index, &Cue::PARTY);
            pay::add_gold(state, index, gold, context);
        }
        door_prizes::award(state, index, context);
        for script in
            room.scripted.prize.loot.roll(&mut Dice::of_seat(state.seed, seat, Stream::Loot, at.floor, at.room))
        {
            scripts.run(state, script, Cue::of(player).on(Occasion::Owed), context);
        }
        if let Some(goal) = &won {
            scripts.run(state, goal.bonus.clone(), Cue::of(player).on(Occasion::Owed), context);
        }
        if was_a_fight {
            let share = state.party[index].hand.stats().get(Stat::HealOnClear);
            if share > 0.0 {
                healing::heal(state, player, (share, 0.0), Some(player), context);
            }
            scripts.run_hooks(state, index, Hook::Clear, Cue { caster: Some(player), ..Cue::of(player) }, context);
        }
    }
    if let Some(goal) = won {
        scripts.run(state, goal.on_win.clone(), Cue::PARTY.on(Occasion::Owed), context);
    }
    scripts.trigger(state, Trigger::RoomClear, Cue::PARTY, context);
}

/// Reward, crystals, healing. The draft and the door follow.
pub(crate) fn pay_for_floor(state: &mut RunState, scripts: &mut Scripts, context: &mut Context) {
    let dungeon = state.dungeon.clone();
    let economy = &dungeon.economy;
    state.party.tell(&say!("floor.cleared", name = state.floor_name(state.current.at.floor)), context);
    state.party.judge_floor();
    let cue = Cue { is_for_floor: true, ..Cue::PARTY };
    scripts.run(
        state,
        economy.floor_rewards.clone(),
        Cue { rewards: state.mode.rewards, ..cue.on(Occasion::Owed) },
        context,
    );
    for index in state.party.those(Member::plays) {
        let crystals = variables::roll(state, &economy.floor_crystals, index, &cue) * state.mode.rewards;
        pay::add_crystals(state, index, crystals, &cue, context);
        healing::heal(state, state.party[index].id, (economy.floor_heal, 0.0), None, context);
        let member = &state.party[index];
        if !member.effort.earned_floor {
            context.outbox.tell(member.id, say!("pay.floor-sat-out"));
        }
        if member.is_paid() && member.has_had_paid_floors() && state.mode.length.last() != Some(state.current.at.floor)
        {
            context.outbox.tell(member.id, say!("pay.last-floor", most = state.mode.entry.paid_floors_a_day));
        }
    }
    scripts.run(state, dungeon.floors.on_clear.clone(), cue, context);
    scripts.trigger(state, Trigger::FloorClear, cue, context);
}

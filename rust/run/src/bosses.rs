//! Plays what a room's boss phases say is due.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::time::Ticks;
use cinderdeep_config::say;
use cinderdeep_dungeon::scripts::Status;

use crate::boss_phases::{Beat, Opponents};
use crate::context::Context;
use crate::cue::Cue;
use crate::current_room::CurrentRoom;
use crate::state::RunState;
use crate::statuses::Source;

pub(crate) fn tick(state: &mut RunState, context: &mut Context) {
    if state.room().scripted.phases.is_empty() {
        return;
    }
    let (dungeon, boss) = (state.dungeon.clone(), caster(state));
    let place = boss.and_then(|boss| state.current.fight.get(boss)?.at);
    let standing = state.party.members.iter().filter(|member| member.is_standing());
    let nearest = standing.clone().filter_map(|member| Some(member.visit.at?.distance_squared(place?))).min();
    let opponents = Opponents { standing: standing.count(), distance: nearest.unwrap_or(0).unsigned_abs().isqrt() };

    let CurrentRoom { room, fight, boss_phases, dice, .. } = &mut state.current;
    let cue = Cue { caster: boss, ..Cue::COMBAT };
    for beat in boss_phases.advance(&dungeon[*room].scripted.phases, fight, opponents, dice, context.now) {
        match beat {
            Beat::Script(script) => state.set_off(script, cue),
            Beat::Move(chosen, number) => {
                chosen.name.iter().for_each(|name| state.party.action_bar(&say!("boss.move", name = name), context));
                state.set_off(&chosen.script, Cue { boss_move: Some(number), ..cue });
            }
            Beat::Opening(time) => boss.into_iter().for_each(|boss| leave_open(state, boss, time, context)),
        }
    }
}

/// The first boss that lives.
fn caster(state: &RunState) -> Option<MobId> {
    state.current.fight.living_bosses().next().map(|(boss, _)| boss)
}

fn leave_open(state: &mut RunState, boss: MobId, time: Ticks, context: &mut Context) {
    state.statuses.give(boss, Status::Open, time, Source::NOBODY, context.now);
    state.current.combat.holds.hold(boss, context.now + time, None, &mut context.outbox);
    state.party.action_bar(&say!("boss.open"), context);
    state.party.sound("item.shield.break", 1.0, 0.7, context);
}

//! Plays what a room's boss phases say is due.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::time::Ticks;
use cinderdeep_combat::statuses::Source;
use cinderdeep_config::say;
use cinderdeep_dungeon::rooms::Move;
use cinderdeep_dungeon::scripts::Status;

use crate::boss_phases::Beat;
use crate::context::Context;
use crate::cue::Cue;
use crate::current_room::CurrentRoom;
use crate::fight::Mob;
use crate::moves::Opponents;
use crate::state::RunState;

pub(crate) fn tick(state: &mut RunState, context: &mut Context) {
    if state.room().scripted.phases.is_empty() {
        return;
    }
    let (dungeon, boss) = (state.dungeon.clone(), caster(state));
    let place = boss.and_then(|boss| state.current.fight.get(boss)?.at);
    let opponents = Opponents::seen_from(place, &state.party, &state.mode);

    let CurrentRoom { room, fight, boss_phases, dice, .. } = &mut state.current;
    let cue = Cue { caster: boss, ..Cue::COMBAT };
    for beat in boss_phases.advance(&dungeon[*room].scripted.phases, fight, opponents, dice, context.now) {
        match beat {
            Beat::Script(script) => state.set_off(script, cue),
            Beat::Move(chosen, number) => play_move(state, chosen, number, cue, context),
            Beat::Opening(time) => boss.into_iter().for_each(|boss| leave_open(state, boss, time, context)),
        }
    }
}

/// The first boss that lives.
fn caster(state: &RunState) -> Option<MobId> {
    state.current.fight.living_bosses().next().map(|(boss, _)| boss)
}

pub(crate) fn play_move(state: &mut RunState, chosen: &Move, number: u32, cue: Cue, context: &mut Context) {
    chosen.name.iter().for_each(|name| state.party.action_bar(&say!("boss.move", name = name), context));
    state.set_off(&chosen.script, Cue { boss_move: Some(number), ..cue });
}

pub(crate) fn leave_open(state: &mut RunState, mob: MobId, time: Ticks, context: &mut Context) {
    state.statuses.give(mob, Status::Open, time, Source::NOBODY, context.now);
    state.current.combat.holds.hold(mob, context.now + time, None, &mut context.outbox);
    let is_boss = state.current.fight.get(mob).is_some_and(Mob::is_boss);
    state.party.action_bar(&if is_boss { say!("boss.open") } else { say!("boss.mob-open") }, context);
    state.party.sound("item.shield.break", 1.0, 0.7, context);
}

//! The time limits of a room and of a run.

use cinderdeep_base::time::{TICKS_A_SECOND, Ticks, duration, seconds};
use cinderdeep_config::say;

use crate::context::Context;
use crate::state::RunState;

const WARNINGS: [Ticks; 4] = [seconds(300), seconds(60), seconds(30), seconds(10)];

pub(crate) fn is_out_of_time(state: &RunState, context: &Context) -> bool {
    time_left(state, context).contains(&0)
}

pub(crate) fn warn_of_time(state: &RunState, context: &mut Context) {
    let [room, run] = time_left(state, context);
    if WARNINGS.contains(&room.min(run)) {
        let time = duration((room.min(run) / TICKS_A_SECOND).cast_signed());
        let text = if room < run { say!("run.room-time", time = time) } else { say!("run.run-time", time = time) };
        state.party.tell(&text, context);
        state.party.sound("block.bell.use", 1.0, 0.7, context);
    }
}

pub(crate) fn watch_the_floors_time(state: &mut RunState, context: &mut Context) {
    let Some(limit) = state.mode.twist.floor_time.filter(|_| state.current.at.floor > 0) else { return };
    let left = limit.saturating_sub(state.age(context).saturating_sub(state.floor_began));
    let text = match left {
        0 if !std::mem::replace(&mut state.is_overtime, true) => say!("ascension.overtime"),
        _ if WARNINGS[1..].contains(&left) => {
            say!("ascension.floor-time", time = duration((left / TICKS_A_SECOND).cast_signed()))
        }
        _ => return,
    };
    state.party.tell(&text, context);
    state.party.sound("block.bell.use", 1.0, 0.7, context);
}

/// In the room, and in the run.
fn time_left(state: &RunState, context: &Context) -> [Ticks; 2] {
    let economy = &state.dungeon.economy;
    [
        economy.room_limit.saturating_sub(context.now - state.current.since),
        economy.run_limit.saturating_sub(state.age(context)),
    ]
}

//! The time limits of a room and of a run.

use cinderdeep_base::time::{TICKS_A_SECOND, Ticks, duration, seconds};
use cinderdeep_config::say;

use super::Run;
use crate::context::Context;

const WARNINGS: [Ticks; 4] = [seconds(300), seconds(60), seconds(30), seconds(10)];

impl Run {
    pub(super) fn is_out_of_time(&self, context: &Context) -> bool {
        self.time_left(context).contains(&0)
    }

    pub(super) fn warn_of_time(&self, context: &mut Context) {
        let [room, run] = self.time_left(context);
        if WARNINGS.contains(&room.min(run)) {
            let time = duration((room.min(run) / TICKS_A_SECOND).cast_signed());
            let text = if room < run { say!("run.room-time", time = time) } else { say!("run.run-time", time = time) };
            self.party.tell(&text, context);
            self.party.sound("block.bell.use", 1.0, 0.7, context);
        }
    }

    /// In the room, and in the run.
    fn time_left(&self, context: &Context) -> [Ticks; 2] {
        let economy = &self.dungeon.economy;
        [
            economy.room_limit.saturating_sub(context.now - self.current.since),
            economy.run_limit.saturating_sub(self.age(context)),
        ]
    }
}

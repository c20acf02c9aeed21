//! Asking the store to delete old history: once a day, a few runs at a time, so that no other request waits long.

use cinderdeep_base::ids::RunId;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::Severity;
use cinderdeep_config::say;
use cinderdeep_records::Operation;
use cinderdeep_run::context::Context;

/// A start has enough to do, so the first pass waits too.
const BEGIN_EVERY: Ticks = seconds(600);
const PAUSE: Ticks = seconds(1) / 4;

#[derive(Default)]
pub(crate) struct Pruning {
    /// The day and the `history-days` of the last pass that ended.
    done: Option<(i64, u32)>,
    pass: Option<Pass>,
}

struct Pass {
    /// When to ask, and after which run. `None` while the store works.
    next: Option<(Ticks, RunId)>,
    deleted: u32,
}

impl Pruning {
    pub fn tick(&mut self, context: &mut Context) {
        let Some(days) = context.settings.history_days else { return self.give_up() };
        if context.now.is_multiple_of(BEGIN_EVERY) && self.done != Some((context.calendar.today(), days)) {
            self.pass.get_or_insert(Pass { next: Some((context.now, 0)), deleted: 0 });
        }
        if let Some((_, after)) = self.pass.as_mut().and_then(|pass| pass.next.take_if(|(at, _)| *at <= context.now)) {
            context.record(Operation::Prune { days, after });
        }
    }

    pub fn answered(&mut self, runs: u32, rest: Option<RunId>, context: &mut Context) {
        let Some((pass, days)) = self.pass.as_mut().zip(context.settings.history_days) else { return };
        pass.deleted += runs;
        pass.next = rest.map(|after| (context.now + PAUSE, after));
        if rest.is_none() {
            if pass.deleted > 0 {
                context.outbox.log(Severity::Info, &say!("log.pruned", runs = pass.deleted, days = days));
            }
            *self = Self { done: Some((context.calendar.today(), days)), pass: None };
        }
    }

    /// Until the next beginning.
    pub fn give_up(&mut self) {
        self.pass = None;
    }
}

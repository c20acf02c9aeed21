//! Asking for the daily backup, and telling how a backup went.

use cinderdeep_base::database::DatabaseError;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::{Sender, Severity};
use cinderdeep_config::say;
use cinderdeep_records::{Backup, Operation};
use cinderdeep_run::context::Context;

/// The store knows whether the day has its backup. A start has enough to do, so the first asking waits too.
const ASK_EVERY: Ticks = seconds(600);

pub(crate) fn tick(context: &mut Context) {
    let kept = context.settings.daily_backups;
    if kept > 0 && context.now.is_multiple_of(ASK_EVERY) {
        context.record(Operation::Backup(Backup::Daily { kept }));
    }
}

pub(crate) fn finished(file: Result<String, DatabaseError>, asker: Option<&Sender>, context: &mut Context) {
    let (severity, text) = match file {
        Ok(file) => (Severity::Info, say!("backup.done", file = file)),
        Err(fault) => (Severity::Error, say!("backup.failed", cause = fault.text())),
    };
    match asker {
        Some(asker) => context.outbox.tell(asker, text),
        None => context.outbox.log(severity, &text),
    }
}

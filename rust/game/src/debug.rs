//! `admin debug`: the `tracing` subscriber that takes one run's events to the server's log.

use std::io;
use std::sync::mpsc;
use std::sync::mpsc::Receiver;

use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::outbox::Outbox;
use cinderdeep_base::wire::{Effect, Severity};
use cinderdeep_run::RunState;

use tracing::subscriber::NoSubscriber;
use tracing::{Dispatch, Level, dispatcher};

#[derive(Clone, Copy)]
pub(crate) enum Followed {
    Run(RunId),
    /// Each run that the player is in, the later ones too.
    Player(PlayerId),
}

pub(crate) struct DebugLog {
    followed: Followed,
    subscriber: Dispatch,
    /// While there is only one subscriber, `tracing` turns off for good each event that is first met outside it.
    _second_subscriber: Dispatch,
    lines: Receiver<String>,
}

impl DebugLog {
    pub fn new(followed: Followed) -> Self {
        let (sender, lines) = mpsc::channel();
        let format = tracing_subscriber::fmt().with_max_level(Level::DEBUG).without_time().with_level(false);
        let subscriber = format.with_target(false).with_writer(move || Lines(sender.clone())).finish().into();
        Self { followed, subscriber, _second_subscriber: NoSubscriber::new().into(), lines }
    }

    pub fn follows(&self, run: &RunState) -> bool {
        match self.followed {
            Followed::Run(id) => run.id == id,
            Followed::Player(player) => run.party.get(player).is_some(),
        }
    }

    pub fn record<T>(&self, run: RunId, act: impl FnOnce() -> T) -> T {
        dispatcher::with_default(&self.subscriber, || tracing::debug_span!("run", id = run).in_scope(act))
    }

    pub fn flush(&self, outbox: &mut Outbox) {
        self.lines.try_iter().for_each(|text| outbox.send(Effect::Log { severity: Severity::Info, text }));
    }
}

/// The subscriber writes each event whole.
struct Lines(mpsc::Sender<String>);

impl io::Write for Lines {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.send(String::from_utf8_lossy(line).trim_end().to_owned()).map_err(io::Error::other)?;
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

//! One builder's room, from its opening to its last draft. Whatever needs its blocks first scans them, and is then a job.

use std::sync::Arc;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{Text, say};
use cinderdeep_layout::builds::{Build, Markers};
use cinderdeep_run::context::Context;

use super::address::Address;
use super::jobs::Work;
use super::plot::BenchPlot;
use super::scan::Scan;

const DRAFT_EVERY: Ticks = seconds(60);
const HELD_FOR: Ticks = seconds(300);

pub(super) struct Bench {
    pub builder: PlayerId,
    pub address: Address,
    /// `None` until the room has been read.
    pub plot: Option<BenchPlot>,
    pub presence: BuilderPresence,
    pub task: Task,
    /// What waits for the task.
    pub next: Option<ScanPurpose>,
    /// The last scan that the disk has no need of: as it was opened, drafted or saved.
    pub kept: Option<Arc<Build>>,
    pub is_discarded: bool,
    /// `None` while nothing can have changed since `kept`.
    draft_at: Option<Ticks>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum BuilderPresence {
    /// To be brought in once the plot is ready.
    Due,
    Here,
    Testing,
    Away {
        until: Ticks,
    },
}

pub(super) enum Task {
    None,
    Scanning(ScanPurpose, Scan),
    /// For a job, with the scan that it got.
    Waiting(ScanPurpose, Option<Arc<Build>>),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ScanPurpose {
    Open,
    Capture(RoomKind),
    /// To know the room as the server has it, before anyone touches it.
    Baseline,
    Keep,
    Check,
    Save,
    Test {
        floor: u32,
    },
    Discard,
}

impl Bench {
    pub fn new(builder: PlayerId, address: Address, task: Task) -> Self {
        Self {
            builder,
            address,
            plot: None,
            presence: BuilderPresence::Due,
            task,
            next: None,
            kept: None,
            is_discarded: false,
            draft_at: None,
        }
    }

    pub fn is_occupied(&self) -> bool {
        !matches!(self.presence, BuilderPresence::Away { .. })
    }

    /// Nothing is left to keep, and no one is expected.
    pub fn is_finished(&self, now: Ticks) -> bool {
        let has_left = matches!(self.presence, BuilderPresence::Away { until } if until <= now);
        has_left && matches!(self.task, Task::None) && self.next.is_none() && self.draft_at.is_none()
    }

    /// Returns the job that is due, if one is.
    pub fn tick(&mut self, context: &mut Context) -> Option<Work> {
        let plot = self.plot.as_ref().filter(|plot| context.plots.is_built(plot.lease.plot))?;
        if self.presence == BuilderPresence::Due && self.kept.is_some() {
            self.presence = BuilderPresence::Here;
            self.draft_at.get_or_insert(context.now + DRAFT_EVERY);
            plot.admit_builder(context);
        }
        if self.presence == BuilderPresence::Here && context.now.is_multiple_of(seconds(1)) {
            plot.circle_flaws(context);
        }
        if !matches!(self.task, Task::None) {
            return None;
        }
        let is_draft_due = self.draft_at.is_some_and(|at| at <= context.now);
        let purpose = self
            .kept
            .is_none()
            .then_some(ScanPurpose::Baseline)
            .or_else(|| self.next.take())
            .or(is_draft_due.then_some(ScanPurpose::Keep))?;
        if matches!(purpose, ScanPurpose::Keep | ScanPurpose::Discard) {
            self.draft_at = (self.presence == BuilderPresence::Here).then_some(context.now + DRAFT_EVERY);
        }
        if purpose == ScanPurpose::Discard {
            self.task = Task::Waiting(purpose, None);
            return Some(Work::Discard(self.address.clone()));
        }
        self.task = Task::Scanning(purpose, Scan::begin(None, plot.region(), context));
        None
    }

    /// Returns the job that the scan was for, if it needs one.
    pub fn scanned(&mut self) -> Option<Work> {
        let Task::Scanning(purpose, scan) = std::mem::replace(&mut self.task, Task::None) else { return None };
        let markers = self.plot.as_ref().map_or_else(Markers::default, |plot| plot.markers.clone());
        let (build, address) = (Arc::new(Build { blocks: scan.finish(), markers }), self.address.clone());
        let work = match purpose {
            ScanPurpose::Keep if self.kept.as_ref() != Some(&build) => Work::Keep(address, build.clone()),
            ScanPurpose::Capture(kind) => Work::Capture(address, kind, build.clone()),
            ScanPurpose::Check => Work::Check(address, build.clone()),
            ScanPurpose::Save => Work::Save(address, build.clone()),
            ScanPurpose::Test { .. } => Work::Try(address, build.clone()),
            ScanPurpose::Keep | ScanPurpose::Baseline | ScanPurpose::Open | ScanPurpose::Discard => {
                self.kept = Some(build);
                return None;
            }
        };
        self.task = Task::Waiting(purpose, Some(build));
        Some(work)
    }

    /// A bench whose work isn't safe stays, and tries again. One that never opened ends.
    pub fn failed(&mut self, text: Text, context: &mut Context) {
        self.task = Task::None;
        if self.kept.is_some() && !self.is_discarded {
            self.draft_at.get_or_insert(context.now + DRAFT_EVERY);
        } else {
            (self.presence, self.next) = (BuilderPresence::Away { until: 0 }, None);
        }
        // The builder may have left, and the log is then all that tells of a draft that wasn't written.
        if self.kept.is_some() {
            context.outbox.warn_once(&text);
        }
        context.outbox.tell(self.builder, text);
    }

    /// No tick follows, so the last draft's scan begins at once.
    pub fn shut_down(&mut self, context: &mut Context) {
        let may_have_changed = self.draft_at.is_some() || matches!(self.task, Task::Waiting(..));
        let is_being_kept = matches!(self.task, Task::Scanning(ScanPurpose::Keep | ScanPurpose::Save, _));
        let has_work = self.kept.is_some() && may_have_changed && !self.is_discarded && !is_being_kept;
        if let Some(plot) = self.plot.as_ref().filter(|_| has_work) {
            self.task = Task::Scanning(ScanPurpose::Keep, Scan::begin(None, plot.region(), context));
        }
        if self.is_occupied() {
            context.outbox.send(Effect::SendHome { player: self.builder });
        }
    }

    pub fn quit(&mut self, now: Ticks) {
        if matches!(self.presence, BuilderPresence::Due | BuilderPresence::Here) {
            self.step_out(BuilderPresence::Away { until: now + HELD_FOR }, now);
        }
    }

    pub fn leave(&mut self, way_out: Effect, context: &mut Context) {
        if self.kept.is_some() {
            context.outbox.send(way_out);
        }
        self.step_out(BuilderPresence::Away { until: context.now }, context.now);
        if !self.is_discarded {
            let Address { dungeon, room } = self.address.clone();
            context.outbox.tell(self.builder, say!("bench.left", dungeon = dungeon, room = room));
        }
    }

    pub fn step_out(&mut self, presence: BuilderPresence, now: Ticks) {
        self.presence = presence;
        self.draft_at = self.draft_at.map(|_| now);
    }
}

//! What a finished job means for its bench.

use std::sync::Arc;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_layout::builds::Marker;

use super::jobs::JobOutput;
use super::plot::Plot;
use super::{Address, Presence, Purpose, Task};
use crate::game::Game;

impl Game {
    pub(super) fn bench_served(&mut self, builder: PlayerId, result: Result<JobOutput, Text>) {
        let (Some(bench), context) = (self.workshop.benches.get_mut(&builder), &mut self.context) else { return };
        // At shutdown, a last scan may have taken this job's place.
        let Task::Waiting(purpose, scan) = &bench.task else { return };
        let (purpose, scan) = (*purpose, scan.clone());
        bench.task = Task::None;
        let Address { dungeon, room } = bench.address.clone();
        let (verdict, flaws) = match result {
            Err(text) => return bench.failed(text, context),
            Ok(JobOutput::Opened(build, notes)) => {
                context.outbox.tell(builder, say!("bench.opened", dungeon = dungeon, room = room));
                // What is yet to be marked is the first thing to know.
                let lacks = |kind| build.markers.of(kind).next().is_none();
                bench.next = (lacks(Marker::Entry) || lacks(Marker::Door)).then_some(Purpose::Check);
                notes
                    .into_iter()
                    .for_each(|note| context.outbox.tell_plainly(builder, &say!("bench.note", text = note)));
                return bench.plot = Some(Plot::lease(builder, build, context));
            }
            Ok(JobOutput::Tried(tried)) => return self.test_from_bench(builder, tried, &room, purpose),
            Ok(JobOutput::Kept) => return bench.kept = scan,
            Ok(JobOutput::Saved) => {
                bench.kept = scan;
                context.outbox.prompt(
                    builder,
                    say!("bench.saved", dungeon = dungeon, room = room),
                    &[(say!("button.reload"), "admin reload")],
                );
                (None, Vec::new())
            }
            Ok(JobOutput::Flawed(flaws)) if purpose == Purpose::Save => {
                bench.kept = scan;
                (Some(say!("bench.not-saved")), flaws)
            }
            Ok(JobOutput::Flawed(flaws)) => (Some(say!("bench.flawed")), flaws),
            Ok(JobOutput::Sound) => (Some(say!("bench.sound")), Vec::new()),
            Ok(JobOutput::Discarded) => (Some(say!("bench.discarded")), Vec::new()),
            Ok(JobOutput::Created(..) | JobOutput::Written(_)) => return,
        };
        verdict.into_iter().for_each(|verdict| context.outbox.tell(builder, verdict));
        bench.plot.iter_mut().for_each(|plot| plot.show(flaws.clone(), context));
    }

    fn test_from_bench(&mut self, builder: PlayerId, dungeon: Arc<Dungeon>, room: &str, purpose: Purpose) {
        let (Some(_), Purpose::Test { floor }) = (self.workshop.at_work(builder), purpose) else { return };
        match self.start_trial(builder, dungeon, room, floor) {
            Ok(()) => self
                .workshop
                .at_work(builder)
                .into_iter()
                .for_each(|bench| bench.step_out(Presence::Testing, self.context.now)),
            Err(text) => self.context.outbox.tell(builder, text),
        }
    }
}

//! What a finished job means for its bench.

use cinderdeep_config::{Text, say};
use cinderdeep_layout::builds::Marker;
use cinderdeep_run::context::Context;

use super::address::Address;
use super::bench::{Bench, ScanPurpose, Task};
use super::jobs::JobOutput;
use super::plot::BenchPlot;

pub(super) fn show_result(bench: &mut Bench, result: Result<JobOutput, Text>, context: &mut Context) {
    let builder = bench.builder;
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
            bench.next = (lacks(Marker::Entry) || lacks(Marker::Door)).then_some(ScanPurpose::Check);
            notes.into_iter().for_each(|note| context.outbox.tell_plainly(builder, &say!("bench.note", text = note)));
            return bench.plot = Some(BenchPlot::lease(builder, build, context));
        }

        Ok(JobOutput::Kept) => return bench.kept = scan,
        Ok(JobOutput::Saved) => {
            bench.kept = scan;
            let command = format!("admin reload {dungeon}");
            context.outbox.prompt(
                builder,
                say!("bench.saved", dungeon = dungeon, room = room),
                &[(say!("button.reload"), &command)],
            );
            (None, Vec::new())
        }
        Ok(JobOutput::Flawed(flaws)) if purpose == ScanPurpose::Save => {
            bench.kept = scan;
            (Some(say!("bench.not-saved")), flaws)
        }
        Ok(JobOutput::Flawed(flaws)) => (Some(say!("bench.flawed")), flaws),
        Ok(JobOutput::Sound) => (Some(say!("bench.sound")), Vec::new()),
        Ok(JobOutput::Discarded) => (Some(say!("bench.discarded")), Vec::new()),
        Ok(
            JobOutput::Tried(_)
            | JobOutput::Created(..)
            | JobOutput::Gate(..)
            | JobOutput::Written(_)
            | JobOutput::Told(_)
            | JobOutput::Renamed(..),
        ) => return,
    };
    verdict.into_iter().for_each(|verdict| context.outbox.tell(builder, verdict));
    bench.plot.iter_mut().for_each(|plot| plot.show(flaws.clone(), context));
}

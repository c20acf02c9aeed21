//! Building in the game: new dungeons, and benches on which admins edit rooms.

mod address;
mod bench;
mod jobs;
mod plot;
mod requests;
mod results;
mod scan;

use std::collections::{BTreeMap, VecDeque};

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Region;
use cinderdeep_base::wire::{Effect, Event, Sender};
use cinderdeep_config::say;

pub(crate) use address::Address;
pub(crate) use bench::Purpose;
use bench::{Bench, Presence, Task};
pub use jobs::{Done, FileJob};
use jobs::{JobOutput, Work};

use crate::game::Game;

#[derive(Default)]
pub(crate) struct Workshop {
    benches: BTreeMap<PlayerId, Bench>,
    jobs: VecDeque<(Client, Work)>,
    /// Of the job that the host has.
    served: Option<Client>,
}

enum Client {
    Bench(PlayerId),
    Asker(Sender),
}

impl Workshop {
    pub fn occupies(&self, player: PlayerId) -> bool {
        self.benches.get(&player).is_some_and(Bench::is_occupied)
    }

    pub fn is_on_the_disk(&self) -> bool {
        self.served.is_some()
    }

    /// Writes the self-test's report, off the server thread.
    pub fn write(&mut self, asker: Sender, path: &'static str, text: String) {
        self.jobs.push_back((Client::Asker(asker), Work::Write(path, text)));
    }

    fn at_work(&mut self, player: PlayerId) -> Option<&mut Bench> {
        self.benches.get_mut(&player).filter(|bench| bench.presence == Presence::Here)
    }

    fn scanning(&mut self, request: u64) -> Option<&mut Bench> {
        self.benches
            .values_mut()
            .find(|bench| matches!(&bench.task, Task::Scanning(_, scan) if scan.request == request))
    }
}

impl Game {
    /// Each is to be answered by [`job_done`](Self::job_done). None comes while the files are being read.
    pub fn take_job(&mut self) -> Option<FileJob> {
        if self.workshop.is_on_the_disk() || self.rereading.as_ref().is_some_and(|rereading| rereading.begun) {
            return None;
        }
        let (client, work) = self.workshop.jobs.pop_front()?;
        self.workshop.served = Some(client);
        Some(FileJob { work, settings: self.content.settings.clone() })
    }

    pub fn job_done(&mut self, Done(result): Done) {
        match (self.workshop.served.take(), result) {
            (Some(Client::Asker(asker)), Ok(JobOutput::Created(id, checked))) => {
                self.context.outbox.tell(&asker, say!("create.done", id = id.as_str()));
                self.content.dungeons.insert(id, checked);
                self.rank_all();
            }
            (Some(Client::Asker(asker)), Ok(JobOutput::Written(file))) => {
                self.context.outbox.tell(&asker, say!("selftest.written", file = file))
            }
            (Some(Client::Asker(asker)), Err(text)) => self.context.outbox.tell(&asker, text),
            (Some(Client::Bench(builder)), result) => self.bench_served(builder, result),
            _ => {}
        }
    }

    pub(crate) fn tend_workshop(&mut self) {
        for builder in self.workshop.benches.keys().copied().collect::<Vec<_>>() {
            let (is_in_a_run, is_online) =
                (self.run_of(builder).is_some(), self.context.players.contains_key(&builder));
            let Some(bench) = self.workshop.benches.get_mut(&builder) else { continue };
            if bench.presence == Presence::Testing && !is_in_a_run {
                bench.presence = if is_online { Presence::Due } else { Presence::Away { until: self.context.now } };
            }
            if bench.is_finished(self.context.now) {
                bench.plot.iter().for_each(|plot| plot.give_back(&mut self.context));
                self.workshop.benches.remove(&builder);
            } else if let Some(work) = bench.tick(&mut self.context) {
                self.workshop.jobs.push_back((Client::Bench(builder), work));
            }
        }
    }

    /// Returns the event, unless it was only the workshop's.
    pub(crate) fn workshop_hears(&mut self, event: Event) -> Option<Event> {
        let (workshop, context) = (&mut self.workshop, &mut self.context);
        match event {
            Event::Scanned { request, at, size, palette, runs, decorations } => {
                if let Task::Scanning(_, scan) = &mut workshop.scanning(request)?.task {
                    scan.add(Region::of_size(size).moved_by(at), &palette, &runs, decorations);
                }
                return None;
            }
            Event::ScanEnded { request, whole: false } => {
                workshop.scanning(request)?.failed(say!("bench.unread"), context)
            }
            Event::ScanEnded { request, whole: true } => {
                let bench = workshop.scanning(request)?;
                let job = (Client::Bench(bench.builder), bench.scanned()?);
                workshop.jobs.push_back(job);
            }
            Event::ToolUsed { player, stroke, at, beside } => {
                let used = workshop.at_work(player)?.plot.as_mut()?.use_tool(stroke, at.zip(beside.or(at)), context);
                used.unwrap_or_else(|text| context.outbox.tell(player, text));
            }
            Event::Moved { player, to } => workshop
                .at_work(player)
                .and_then(|bench| bench.plot.as_mut())
                .into_iter()
                .for_each(|plot| plot.moved(to)),
            Event::Escaped { player } | Event::NotArrived { player } => {
                workshop.at_work(player).into_iter().for_each(|bench| bench.leave(Effect::Release { player }, context));
            }
            Event::Quit { player } => {
                workshop.benches.get_mut(&player).into_iter().for_each(|bench| bench.quit(context.now))
            }
            Event::NotBuilt { plot } => {
                let is_its = |bench: &&mut Bench| bench.plot.as_ref().is_some_and(|own| own.lease.plot == plot);
                workshop
                    .benches
                    .values_mut()
                    .filter(is_its)
                    .for_each(|bench| bench.failed(say!("bench.unbuilt"), context));
            }
            _ => {}
        }
        Some(event)
    }

    pub(crate) fn close_workshop(&mut self) {
        self.workshop.benches.values_mut().for_each(|bench| bench.shut_down(&mut self.context));
    }

    /// Returns whether a bench was held for the player, who has just joined.
    pub(crate) fn return_to_bench(&mut self, player: PlayerId) -> bool {
        let is_held =
            |bench: &&mut Bench| matches!(bench.presence, Presence::Away { until } if until > self.context.now);
        self.workshop.benches.get_mut(&player).filter(is_held).map(|bench| bench.presence = Presence::Due).is_some()
    }
}

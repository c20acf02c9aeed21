//! Building in the game: new dungeons, and benches on which admins edit rooms.

mod address;
mod bench;
mod export;
mod jobs;
mod plot;
mod results;
mod scan;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::settings::Settings;
use cinderdeep_base::space::Region;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::{Effect, Event, Sender};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::gates::{self, Gate};
use cinderdeep_dungeon::{Checked, Dungeon};
use cinderdeep_layout::builds::{Marker, check_size};
use cinderdeep_records::Rename;
use cinderdeep_run::context::Context;

pub(crate) use address::Address;
pub(crate) use bench::ScanPurpose;
use bench::{Bench, BuilderPresence, Task};
pub(crate) use export::Export;
pub use jobs::{Done, FileJob};
use jobs::{JobOutput, Work};
use scan::Scan;

use crate::runs::Runs;

const MOST_BENCHES: usize = 10;
const MOST_JOBS: usize = 20;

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

/// A finished job that the rest of the game must act on.
pub(crate) enum Finished {
    Dungeon {
        id: String,
        checked: Checked,
    },
    /// `None`: it is removed.
    Gate {
        id: String,
        gate: Option<Gate>,
    },
    Renamed {
        asker: Sender,
        rename: Rename,
        result: Result<(), Text>,
    },
    /// The room is ready for its builder to play. [`Workshop::step_out`] follows if the run starts.
    Trial {
        builder: PlayerId,
        dungeon: Arc<Dungeon>,
        room: String,
        floor: u32,
    },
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
        self.benches.get_mut(&player).filter(|bench| bench.presence == BuilderPresence::Here)
    }

    fn scanning(&mut self, request: u64) -> Option<&mut Bench> {
        self.benches
            .values_mut()
            .find(|bench| matches!(&bench.task, Task::Scanning(_, scan) if scan.request == request))
    }

    pub fn take_job(&mut self, settings: &Arc<Settings>) -> Option<FileJob> {
        if self.is_on_the_disk() {
            return None;
        }
        let (client, work) = self.jobs.pop_front()?;
        self.served = Some(client);
        Some(FileJob { work, settings: settings.clone() })
    }

    pub fn job_done(&mut self, Done(result): Done, context: &mut Context) -> Option<Finished> {
        match (self.served.take()?, result) {
            (Client::Asker(asker), Ok(JobOutput::Created(id, checked))) => {
                context.outbox.tell(&asker, say!("create.done", id = id.as_str()));
                return Some(Finished::Dungeon { id, checked });
            }
            (Client::Asker(asker), Ok(JobOutput::Gate(id, gate))) => {
                let text = match gate {
                    Some(_) => say!("gate.created", id = id.as_str(), path = gates::path_of(&id)),
                    None => say!("gate.removed", id = id.as_str()),
                };
                context.outbox.tell(&asker, text);
                return Some(Finished::Gate { id, gate });
            }
            (Client::Asker(asker), Ok(JobOutput::Written(file))) => {
                context.outbox.tell(&asker, say!("selftest.written", file = file))
            }
            (Client::Asker(asker), Ok(JobOutput::Told(text))) => context.outbox.tell(&asker, text),
            (Client::Asker(asker), Ok(JobOutput::Renamed(rename, result))) => {
                return Some(Finished::Renamed { asker, rename, result });
            }
            (Client::Asker(asker), Err(text)) => context.outbox.tell(&asker, text),
            (Client::Asker(_), Ok(_)) => {}
            (Client::Bench(builder), Ok(JobOutput::Tried(dungeon))) => {
                let bench = self.benches.get_mut(&builder)?;
                let Task::Waiting(ScanPurpose::Test { floor }, _) = bench.task else { return None };
                bench.task = Task::None;
                let room = self.at_work(builder)?.address.room.clone();
                return Some(Finished::Trial { builder, dungeon, room, floor });
            }
            (Client::Bench(builder), result) => results::show_result(self.benches.get_mut(&builder)?, result, context),
        }
        None
    }

    /// The builder has left the bench to test its room.
    pub fn step_out(&mut self, builder: PlayerId, now: Ticks) {
        self.at_work(builder).into_iter().for_each(|bench| bench.step_out(BuilderPresence::Testing, now));
    }

    pub fn create_dungeon(&mut self, asker: &Sender, id: &str) -> Result<(), Text> {
        self.queue(asker, Work::Create(id.to_owned()))
    }

    pub fn rename_dungeon(&mut self, asker: &Sender, rename: Rename) -> Result<(), Text> {
        self.queue(asker, Work::Rename(rename))
    }

    pub fn export(&mut self, asker: &Sender, export: Export) -> Result<(), Text> {
        self.queue(asker, Work::Export(export))
    }

    pub fn has_a_bench_in(&self, dungeon: &str) -> bool {
        self.benches.values().any(|bench| bench.address.dungeon == dungeon)
    }

    /// Writes a new gate's file, or with `None` removes one.
    pub fn change_gate(&mut self, asker: &Sender, id: String, gate: Option<Gate>) -> Result<(), Text> {
        self.queue(asker, Work::Gate(id, gate))
    }

    fn queue(&mut self, asker: &Sender, work: Work) -> Result<(), Text> {
        if self.jobs.len() >= MOST_JOBS {
            return Err(say!("files.busy"));
        }
        self.jobs.push_back((Client::Asker(asker.clone()), work));
        Ok(())
    }

    /// With a kind, the room is new.
    pub fn open_bench(
        &mut self,
        builder: PlayerId,
        address: Address,
        new: Option<RoomKind>,
        is_busy: bool,
        context: &mut Context,
    ) -> Result<(), Text> {
        if let Some(bench) = self.benches.get_mut(&builder)
            && !is_busy
            && new.is_none()
            && bench.address == address
            && bench.kept.is_some()
            && !bench.is_discarded
        {
            bench.presence = BuilderPresence::Due;
            return Ok(());
        }
        self.make_room_for(builder, &address, is_busy, context)?;
        let work = new.map_or_else(|| Work::Open(address.clone()), |kind| Work::New(address.clone(), kind));
        self.benches.insert(builder, Bench::new(builder, address, Task::Waiting(ScanPurpose::Open, None)));
        self.jobs.push_back((Client::Bench(builder), work));
        Ok(())
    }

    pub fn capture(
        &mut self,
        builder: PlayerId,
        address: Address,
        kind: RoomKind,
        (world, region): (String, Region),
        is_busy: bool,
        context: &mut Context,
    ) -> Result<(), Text> {
        check_size(region.size())?;
        self.make_room_for(builder, &address, is_busy, context)?;
        let task = Task::Scanning(ScanPurpose::Capture(kind), Scan::begin(Some(world), region, context));
        self.benches.insert(builder, Bench::new(builder, address, task));
        context.outbox.tell(builder, say!("bench.capturing"));
        Ok(())
    }

    pub fn ask_of_bench(&mut self, builder: PlayerId, purpose: ScanPurpose, context: &mut Context) -> Result<(), Text> {
        let bench = self.at_work(builder).ok_or(say!("bench.none"))?;
        if bench.next.is_some() {
            return Err(say!("bench.busy"));
        }
        bench.next = Some(purpose);
        if purpose == ScanPurpose::Discard {
            bench.is_discarded = true;
            bench.leave(Effect::SendHome { player: builder }, context);
        }
        Ok(())
    }

    /// At the builder's feet. With no kind, it takes a marker away.
    pub fn mark_here(&mut self, builder: PlayerId, kind: Option<Marker>, context: &mut Context) -> Result<(), Text> {
        let plot = self.at_work(builder).and_then(|bench| bench.plot.as_mut()).ok_or(say!("bench.none"))?;

        match kind {
            Some(kind) => plot.mark(kind, plot.feet, context),
            None => plot.unmark(plot.feet, context),
        }
    }

    pub fn switch_tool(&mut self, builder: PlayerId, kind: Marker, context: &mut Context) -> Result<(), Text> {
        let plot = self.at_work(builder).and_then(|bench| bench.plot.as_mut()).ok_or(say!("bench.none"))?;
        plot.switch_tool(kind, context);
        Ok(())
    }

    pub fn leave_bench(&mut self, builder: PlayerId, context: &mut Context) -> Result<(), Text> {
        let bench = self
            .benches
            .get_mut(&builder)
            .filter(|bench| matches!(bench.presence, BuilderPresence::Due | BuilderPresence::Here));
        bench.ok_or(say!("bench.none"))?.leave(Effect::SendHome { player: builder }, context);
        Ok(())
    }

    fn make_room_for(
        &mut self,
        builder: PlayerId,
        address: &Address,
        is_busy: bool,
        context: &Context,
    ) -> Result<(), Text> {
        self.be_free_to_build(builder, is_busy)?;
        // Some file systems take two spellings for one folder.
        let folded = |address: &Address| (address.dungeon.to_lowercase(), address.room.to_lowercase());
        let benches = &mut self.benches;
        if let Some(old) = benches.get_mut(&builder) {
            old.presence = BuilderPresence::Away { until: context.now };
            Err(say!("bench.busy"))
        } else if let Some(other) = benches.values().find(|bench| folded(&bench.address) == folded(address)) {
            Err(say!("bench.taken", name = context.name_of(other.builder)))
        } else if benches.len() >= MOST_BENCHES {
            Err(say!("bench.full", limit = MOST_BENCHES))
        } else {
            Ok(())
        }
    }

    pub fn tick(&mut self, runs: &Runs, context: &mut Context) {
        for builder in self.benches.keys().copied().collect::<Vec<_>>() {
            let (is_in_a_run, is_online) = (runs.of(builder).is_some(), context.players.contains_key(&builder));
            let Some(bench) = self.benches.get_mut(&builder) else { continue };
            if bench.presence == BuilderPresence::Testing && !is_in_a_run {
                bench.presence =
                    if is_online { BuilderPresence::Due } else { BuilderPresence::Away { until: context.now } };
            }
            if bench.is_finished(context.now) {
                bench.plot.iter().for_each(|plot| plot.give_back(context));
                self.benches.remove(&builder);
            } else if let Some(work) = bench.tick(context) {
                self.jobs.push_back((Client::Bench(builder), work));
            }
        }
    }

    /// Returns the event, unless it was only the workshop's.
    pub fn hears(&mut self, event: Event, context: &mut Context) -> Option<Event> {
        match event {
            Event::Scanned { request, at, size, palette, runs, decorations } => {
                if let Task::Scanning(_, scan) = &mut self.scanning(request)?.task {
                    scan.add(Region::of_size(size).moved_by(at), &palette, &runs, decorations);
                }
                return None;
            }
            Event::ScanEnded { request, whole: false } => self.scanning(request)?.failed(say!("bench.unread"), context),
            Event::ScanEnded { request, whole: true } => {
                let bench = self.scanning(request)?;
                let job = (Client::Bench(bench.builder), bench.scanned()?);
                self.jobs.push_back(job);
            }
            Event::ToolUsed { player, stroke, at, beside } => {
                let used = self.at_work(player)?.plot.as_mut()?.use_tool(stroke, at.zip(beside.or(at)), context);
                used.unwrap_or_else(|text| context.outbox.tell(player, text));
            }
            Event::Moved { player, to } => {
                self.at_work(player).and_then(|bench| bench.plot.as_mut()).into_iter().for_each(|plot| plot.moved(to))
            }
            Event::Escaped { player } | Event::NotArrived { player } => {
                self.at_work(player).into_iter().for_each(|bench| bench.leave(Effect::Release { player }, context));
            }
            Event::Quit { player } => {
                self.benches.get_mut(&player).into_iter().for_each(|bench| bench.quit(context.now))
            }
            Event::NotBuilt { plot } => {
                let is_its = |bench: &&mut Bench| bench.plot.as_ref().is_some_and(|own| own.lease.plot == plot);
                self.benches.values_mut().filter(is_its).for_each(|bench| bench.failed(say!("bench.unbuilt"), context));
            }
            _ => {}
        }
        Some(event)
    }

    pub fn close(&mut self, context: &mut Context) {
        self.benches.values_mut().for_each(|bench| bench.shut_down(context));
    }

    /// Returns whether a bench was held for the player, who has just joined.
    pub fn return_to_bench(&mut self, player: PlayerId, context: &Context) -> bool {
        let is_held =
            |bench: &&mut Bench| matches!(bench.presence, BuilderPresence::Away { until } if until > context.now);
        self.benches.get_mut(&player).filter(is_held).map(|bench| bench.presence = BuilderPresence::Due).is_some()
    }

    pub fn be_free_to_build(&self, builder: PlayerId, is_busy: bool) -> Result<(), Text> {
        if self.occupies(builder) {
            Err(say!("bench.one-at-a-time"))
        } else if is_busy {
            Err(say!("play.already"))
        } else {
            Ok(())
        }
    }
}

//! What commands ask of the workshop.

use std::sync::Arc;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::space::Region;
use cinderdeep_base::wire::{Effect, Sender};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_layout::builds::{Marker, check_size};
use cinderdeep_run::Run;

use super::scan::Scan;
use super::{Address, Bench, Client, Presence, Purpose, Task, Work};
use crate::game::Game;

const MOST_BENCHES: usize = 10;
const MOST_JOBS: usize = 20;

impl Game {
    pub(crate) fn found_dungeon(&mut self, asker: &Sender, id: &str) -> Result<(), Text> {
        if self.workshop.jobs.len() >= MOST_JOBS {
            return Err(say!("files.busy"));
        }
        self.workshop.jobs.push_back((Client::Asker(asker.clone()), Work::Create(id.to_owned())));
        Ok(())
    }

    /// With a kind, the room is new.
    pub(crate) fn open_bench(
        &mut self,
        builder: PlayerId,
        address: Address,
        new: Option<RoomKind>,
    ) -> Result<(), Text> {
        let is_free = !self.is_busy(builder);
        if let Some(bench) = self.workshop.benches.get_mut(&builder)
            && is_free
            && new.is_none()
            && bench.address == address
            && bench.kept.is_some()
            && !bench.is_discarded
        {
            bench.presence = Presence::Due;
            return Ok(());
        }
        self.make_room_for(builder, &address)?;
        let work = new.map_or_else(|| Work::Open(address.clone()), |kind| Work::New(address.clone(), kind));
        self.workshop.benches.insert(builder, Bench::new(builder, address, Task::Waiting(Purpose::Open, None)));
        self.workshop.jobs.push_back((Client::Bench(builder), work));
        Ok(())
    }

    pub(crate) fn capture(
        &mut self,
        builder: PlayerId,
        address: Address,
        kind: RoomKind,
        world: String,
        region: Region,
    ) -> Result<(), Text> {
        check_size(region.size())?;
        self.make_room_for(builder, &address)?;
        let task = Task::Scanning(Purpose::Capture(kind), Scan::begin(Some(world), region, &mut self.context));
        self.workshop.benches.insert(builder, Bench::new(builder, address, task));
        self.context.outbox.tell(builder, say!("bench.capturing"));
        Ok(())
    }

    pub(crate) fn ask_of_bench(&mut self, builder: PlayerId, purpose: Purpose) -> Result<(), Text> {
        let bench = self.workshop.at_work(builder).ok_or(say!("bench.none"))?;
        if bench.next.is_some() {
            return Err(say!("bench.busy"));
        }
        bench.next = Some(purpose);
        if purpose == Purpose::Discard {
            bench.is_discarded = true;
            bench.leave(Effect::SendHome { player: builder }, &mut self.context);
        }
        Ok(())
    }

    /// At the builder's feet. With no kind, it takes a marker away.
    pub(crate) fn mark_here(&mut self, builder: PlayerId, kind: Option<Marker>) -> Result<(), Text> {
        let plot = self.workshop.at_work(builder).and_then(|bench| bench.plot.as_mut()).ok_or(say!("bench.none"))?;

        match kind {
            Some(kind) => plot.mark(kind, plot.feet, &mut self.context),
            None => plot.unmark(plot.feet, &mut self.context),
        }
    }

    pub(crate) fn leave_bench(&mut self, builder: PlayerId) -> Result<(), Text> {
        let bench = self
            .workshop
            .benches
            .get_mut(&builder)
            .filter(|bench| matches!(bench.presence, Presence::Due | Presence::Here));
        bench.ok_or(say!("bench.none"))?.leave(Effect::SendHome { player: builder }, &mut self.context);
        Ok(())
    }

    pub(crate) fn start_trial(
        &mut self,
        player: PlayerId,
        dungeon: Arc<Dungeon>,
        room: &str,
        floor: u32,
    ) -> Result<(), Text> {
        let id = dungeon
            .find_room(room)
            .ok_or_else(|| say!("bench.not-loaded", dungeon = dungeon.id.as_str(), room = room))?;
        let run = Run::trial(dungeon, id, floor, player, self.fresh_seed(), &mut self.context);
        self.context.outbox.tell(player, say!("bench.testing", room = room, floor = floor));
        self.runs.insert(run.id, run);
        Ok(())
    }

    pub(crate) fn be_free_to_build(&self, builder: PlayerId) -> Result<(), Text> {
        if self.workshop.occupies(builder) {
            Err(say!("bench.one-at-a-time"))
        } else if self.is_busy(builder) {
            Err(say!("play.already"))
        } else {
            Ok(())
        }
    }

    fn make_room_for(&mut self, builder: PlayerId, address: &Address) -> Result<(), Text> {
        self.be_free_to_build(builder)?;
        // Some file systems take two spellings for one folder.
        let folded = |address: &Address| (address.dungeon.to_lowercase(), address.room.to_lowercase());
        let benches = &mut self.workshop.benches;
        if let Some(old) = benches.get_mut(&builder) {
            old.presence = Presence::Away { until: self.context.now };
            Err(say!("bench.busy"))
        } else if let Some(other) = benches.values().find(|bench| folded(&bench.address) == folded(address)) {
            Err(say!("bench.taken", name = self.context.name_of(other.builder)))
        } else if benches.len() >= MOST_BENCHES {
            Err(say!("bench.full", limit = MOST_BENCHES))
        } else {
            Ok(())
        }
    }
}

//! The game's parts, and what takes several of them to tell or do.

use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::Seconds;
use cinderdeep_config::{Interval, Text, say};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_openworld::{OpenWorld, Surroundings};
use cinderdeep_run::Run;
use cinderdeep_run::context::Context;

use crate::blades::Blades;
use crate::content::Content;
use crate::edits::Edits;
use crate::elites::Elites;
use crate::gates::{GateDrafts, Gates};
use crate::handovers::Handovers;
use crate::load::Load;
use crate::lobby::{Lobby, Parties, RunRequest, Screenings};
use crate::placeholders::Placeholders;
use crate::platform::Platform;
use crate::pruning::Pruning;
use crate::rereading::Rereading;
use crate::runs::Runs;
use crate::seasons::Seasons;
use crate::selftest::SelfTests;
use crate::store_status::StoreStatus;
use crate::takings::Takings;
use crate::workshop::Workshop;

pub(crate) struct GameState {
    pub platform: Platform,
    pub content: Content,
    pub context: Context,
    pub runs: Runs,
    pub parties: Parties,
    pub lobby: Lobby,
    pub screenings: Screenings,
    pub gates: Gates,
    pub gate_drafts: GateDrafts,
    pub handovers: Handovers,
    pub placeholders: Placeholders,
    pub seasons: Seasons,
    pub blades: Blades,
    pub world: OpenWorld,
    pub elites: Elites,
    pub takings: Takings,
    pub workshop: Workshop,
    pub selftests: SelfTests,
    pub store: StoreStatus,
    pub pruning: Pruning,
    pub rereading: Option<Rereading>,
    pub edits: Edits,
    pub load: Load,
    seeds: Dice,
}

impl GameState {
    pub fn new(platform: Platform, content: Content) -> Self {
        let world_seed = Dice::new(platform.entropy, Stream::World, 0, 0).within(Interval::new(0, u32::MAX));
        Self {
            context: Context::new(content.settings.clone(), content.languages.clone()),
            runs: Runs::default(),
            parties: Parties::default(),
            lobby: Lobby::default(),
            screenings: Screenings::default(),
            gates: Gates::default(),
            gate_drafts: GateDrafts::default(),
            handovers: Handovers::default(),
            placeholders: Placeholders::default(),
            seasons: Seasons::default(),
            blades: Blades::new(content.blades.clone(), platform.entropy),
            world: OpenWorld::new(world_seed.into()),
            elites: Elites::default(),
            takings: Takings::default(),
            workshop: Workshop::default(),
            selftests: SelfTests::default(),
            store: StoreStatus::default(),
            pruning: Pruning::default(),
            rereading: None,
            edits: Edits::default(),
            load: Load::default(),
            seeds: Dice::new(platform.entropy, Stream::Seeds, 0, 0),
            platform,
            content,
        }
    }

    /// Also of a member who is offline.
    pub fn name_of(&self, player: PlayerId) -> &str {
        self.runs.name_of(player, &self.context)
    }

    /// The console is in the default realm.
    pub fn realm_of(&self, player: Option<PlayerId>) -> &str {
        self.blades.realm_of(player, &self.context)
    }

    pub fn is_reading_files(&self) -> bool {
        self.rereading.as_ref().is_some_and(|rereading| rereading.begun)
    }

    pub fn is_busy(&self, player: PlayerId) -> bool {
        is_busy(player, &self.runs, &self.lobby, &self.selftests, &self.workshop)
    }

    pub fn launch(&mut self, players: Vec<PlayerId>, wanted: RunRequest) -> Result<(), Text> {
        let is_busy = |player| match wanted.resumes {
            true => {
                self.runs.is_present(player) || self.lobby.launch_of(player).is_some() || self.workshop.occupies(player)
            }
            false => self.is_busy(player),
        };
        if let Some(&busy) =
            players.iter().find(|&&player| is_busy(player) || !self.context.players.contains_key(&player))
        {
            return Err(if players.len() == 1 && !wanted.forced {
                say!("play.already")
            } else {
                say!("play.busy", name = self.name_of(busy))
            });
        }
        wanted.check(players.len(), &self.context)?;
        if self.store.fault.is_some() && wanted.mode.unsaved_key(&self.context.saved_items).is_some() {
            return Err(say!("store.unavailable"));
        }
        self.lobby.launch(players, wanted, &self.runs, &mut self.context)
    }

    /// A run under way is never stale, however long ago it was saved.
    pub fn stale_before(&self, player: PlayerId) -> Seconds {
        match self.runs.of(player) {
            Some(_) => Seconds::MIN,
            None => self.context.calendar.now - self.content.settings.resume_seconds,
        }
    }

    /// A player keeps their party for as long as a run holds their place.
    pub fn prune_parties(&mut self) {
        let (online, runs) = (&self.context.players, &self.runs);
        self.parties.prune(|player| !online.contains_key(&player) && runs.of(player).is_none());
    }

    pub fn start_trial(&mut self, player: PlayerId, dungeon: Arc<Dungeon>, room: &str, floor: u32) -> Result<(), Text> {
        let id = dungeon
            .find_room(room)
            .ok_or_else(|| say!("bench.not-loaded", dungeon = dungeon.id.as_str(), room = room))?;
        let run = Run::trial(dungeon, id, floor, player, self.fresh_seed(), &mut self.context);
        self.context.outbox.tell(player, say!("bench.testing", room = room, floor = floor));
        self.runs.add(run);
        Ok(())
    }

    pub fn in_open_world<T>(&mut self, act: impl FnOnce(&mut OpenWorld, &mut Surroundings) -> T) -> T {
        let Context { now, settings, players, outbox, changed, .. } = &mut self.context;
        let (book, budget_micros) = (&self.content.world.book, settings.budget_micros);
        let changed = self.placeholders.are_offered().then_some(changed);
        act(&mut self.world, &mut Surroundings { book, now: *now, budget_micros, players, outbox, changed })
    }

    /// Short enough to read off the screen and type in again.
    pub fn fresh_seed(&mut self) -> Seed {
        self.seeds.within(Interval::new(1, 999_999_999)).into()
    }
}

/// For a caller that has borrowed the other parts.
pub(crate) fn is_busy(
    player: PlayerId,
    runs: &Runs,
    lobby: &Lobby,
    selftests: &SelfTests,
    workshop: &Workshop,
) -> bool {
    runs.of(player).is_some()
        || lobby.launch_of(player).is_some()
        || selftests.involves(player)
        || workshop.occupies(player)
}

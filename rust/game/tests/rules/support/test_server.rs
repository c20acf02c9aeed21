//! The game at a table: a stand-in for the shim that obeys each effect at once, unless a test makes it refuse.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use cinderdeep_base::database::Storage;
use cinderdeep_base::ids::{MobId, PlayerId, PlotId};
use cinderdeep_base::registry::Registry;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{
    Candidate, Creature, Effect, Event, ExactPosition, Icon, Label, Payment, SpawnError, Vitals,
};
use cinderdeep_game::{Game, Platform};
use cinderdeep_openworld::FILE;
use cinderdeep_records::Operation;
use cinderdeep_store::Store;

use super::disk::FailingDisk;
use super::inventory::Inventory;
use super::terrain::Terrain;
use super::{Files, mysql};

pub const ANN: PlayerId = PlayerId::from_u128(1);
pub const BOB: PlayerId = PlayerId::from_u128(2);
pub const CAT: PlayerId = PlayerId::from_u128(3);
const HEALTH_CAP: f64 = 1024.0;
const NOON: i64 = 20_000 * 86_400 + 12 * 3600;

#[derive(Clone, Debug)]
pub struct Mob {
    pub plot: PlotId,
    pub creature: Creature,
    pub health: f64,
    pub share: f64,
    pub glow: bool,
}

pub struct TestServer {
    pub game: Game,
    pub store: Store,
    /// Takes the place of SQLite, when the tests run on a MySQL server.
    mysql: Option<Storage>,
    /// What a reload would read.
    pub files: Files,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    /// The wall clock, in seconds. Ticks don't move it.
    pub clock: i64,
    pub utc_offset: i32,
    pub online: BTreeSet<PlayerId>,
    pub inventory: BTreeMap<PlayerId, Inventory>,
    pub mobs: BTreeMap<MobId, Mob>,
    pub inside: BTreeMap<PlayerId, PlotId>,
    /// Of players and mobs: where they were placed or spawned, until a test moves them.
    pub positions: BTreeMap<MobId, ExactPosition>,
    pub plots: BTreeSet<PlotId>,
    pub terrain: Terrain,
    /// How many more files can be changed.
    pub disk_changes_left: usize,
    pub folders_read: RefCell<Vec<String>>,
    pub money: BTreeMap<PlayerId, f64>,
    /// Other plugins', the same for everyone.
    pub placeholders: BTreeMap<String, String>,
    pub has_economy: bool,
    pub cancel_runs: bool,
    pub has_mythic: bool,
    /// The first words of the commands that the server doesn't know.
    pub unknown_commands: Vec<&'static str>,
    /// Everyone's, at a click and before a fatal blow.
    pub health: f64,
    /// The command rewards that have run.
    pub commands: Vec<String>,
    pub refuse_spawns: bool,
    pub refuse_teleports: bool,
    pub fail_builds: bool,
    /// No build is answered.
    pub stall_builds: bool,
    /// Players who lack a dungeon's own permission.
    pub forbidden: BTreeSet<PlayerId>,
    /// How many more effects and requests are carried out before the process is killed.
    pub steps_left: usize,
    /// The requests that never reach the store.
    pub loses: fn(&Operation) -> bool,
    pub(super) player_files: BTreeMap<PlayerId, Inventory>,
    pub(super) labels: BTreeMap<PlotId, Vec<Label>>,
    pub(super) menus: BTreeMap<PlayerId, (u64, Vec<Icon>)>,
    pub(super) permissions: Vec<String>,
    /// Our placeholders that are the whole server's.
    pub(super) published: BTreeMap<String, String>,
}

impl TestServer {
    /// With Ann, Bob and Cat online.
    pub fn new(files: Files) -> Self {
        let mut server = Self::empty(files, Store::new(None));
        server.mysql = mysql::port().map(|port| mysql::storage(port, &mysql::fresh_prefix()));
        server.open();
        server
    }

    /// Before its first tick.
    pub fn empty(files: Files, store: Store) -> Self {
        let platform = Platform { server: "Table".into(), host: String::new(), mythic_mobs: false, entropy: 7 };
        Self {
            game: Game::new(platform, files.content()),
            store,
            mysql: None,
            files,
            effects: Vec::new(),
            clock: NOON,
            utc_offset: 0,
            online: BTreeSet::new(),
            inventory: [ANN, BOB, CAT].map(|player| (player, Inventory::default())).into(),
            mobs: BTreeMap::new(),
            inside: BTreeMap::new(),
            positions: BTreeMap::new(),
            plots: BTreeSet::new(),
            terrain: Terrain::default(),
            disk_changes_left: usize::MAX,
            folders_read: RefCell::default(),
            money: BTreeMap::new(),
            placeholders: BTreeMap::new(),
            has_economy: true,
            cancel_runs: false,
            has_mythic: false,
            unknown_commands: Vec::new(),
            health: 20.0,
            commands: Vec::new(),
            refuse_spawns: false,
            refuse_teleports: false,
            fail_builds: false,
            stall_builds: false,
            forbidden: BTreeSet::new(),
            steps_left: usize::MAX,
            loses: |_| false,
            player_files: [ANN, BOB, CAT].map(|player| (player, Inventory::default())).into(),
            labels: BTreeMap::new(),
            menus: BTreeMap::new(),
            permissions: Vec::new(),
            published: BTreeMap::new(),
        }
    }

    pub fn open(&mut self) {
        self.game.handle(Event::PlaceholdersOffered);
        self.tick(1);
        [ANN, BOB, CAT].into_iter().for_each(|player| self.join(player));
    }

    pub fn autosave(&mut self) {
        self.player_files = self.inventory.clone();
    }

    /// A new process, with what the database and the players' files hold. Everyone joins again.
    pub fn after_crash(self) -> Self {
        let mut server = self.restarted();
        server.open();
        server
    }

    /// As `after_crash`, before its first tick and with no one online.
    pub fn restarted(self) -> Self {
        Self {
            clock: self.clock,
            mysql: self.mysql,
            money: self.money,
            commands: self.commands,
            inventory: self.player_files.clone(),
            player_files: self.player_files,
            ..Self::empty(self.files, self.store)
        }
    }

    /// As `after_crash`, with a store that has nothing in memory either.
    pub fn after_crash_in(mut self, folder: &Path) -> Self {
        self.store = Store::new(Some(folder.into()));
        self.after_crash()
    }

    pub fn after_restart(mut self) -> Self {
        self.send(Event::Shutdown);
        self.autosave();
        self.after_crash()
    }

    pub fn send(&mut self, event: Event) {
        self.game.handle(event);
        self.settle();
    }

    /// Goes on until the game has nothing more to ask of the server or the store.
    pub fn settle(&mut self) {
        loop {
            while let Some(edit) = self.game.take_edit() {
                let file = self.files.0.files.get(FILE).cloned().and_then(Result::ok).unwrap_or_default();
                let edited = edit.apply(&file, &Registry::default());
                self.game.edited(edited.map(|(text, world)| {
                    self.files.0.insert(FILE, text);
                    world
                }));
            }
            while let Some(job) = self.game.take_job() {
                let done = job.perform(&mut self.disk(), &Registry::default());
                self.game.job_done(done);
            }
            if let Some(reading) = self.game.take_reading() {
                let content = reading.perform(&self.disk(), &Registry::default(), "en");
                self.game.files_read(Ok(content));
            }
            let (effects, requests) = (self.game.take_effects(), self.game.take_store_requests());
            if effects.is_empty() && requests.is_empty() {
                return;
            }
            let mut events = Vec::new();
            for effect in effects {
                if self.takes_a_step() {
                    self.obey(&effect, &mut events);
                    self.effects.push(effect);
                }
            }
            events.into_iter().for_each(|event| self.game.handle(event));
            for mut request in requests {
                if let (Operation::Connect(storage), Some(mysql)) = (&mut request.operation, &self.mysql) {
                    **storage = mysql.clone();
                }
                if !(self.loses)(&request.operation) && self.takes_a_step() {
                    self.store.serve(request).into_iter().for_each(|answer| self.game.answered(answer));
                }
            }
        }
    }

    pub fn disk(&mut self) -> FailingDisk<'_> {
        FailingDisk {
            files: &mut self.files,
            changes_left: &mut self.disk_changes_left,
            folders_read: &self.folders_read,
        }
    }

    pub fn retry_store(&mut self) {
        let answers = match self.store.redial() {
            Some(redial) => self.store.redialled(redial()),
            None => self.store.maintain(),
        };
        answers.into_iter().for_each(|answer| self.game.answered(answer));
        self.settle();
    }

    fn takes_a_step(&mut self) -> bool {
        self.steps_left.checked_sub(1).map(|left| self.steps_left = left).is_some()
    }

    pub fn inventory(&mut self, player: PlayerId) -> &mut Inventory {
        self.inventory.entry(player).or_default()
    }

    fn obey(&mut self, effect: &Effect, events: &mut Vec<Event>) {
        match effect.clone() {
            Effect::Configure { permissions, .. } => self.permissions = permissions,
            Effect::PublishChanges { values, removed } => {
                self.published.extend(values);
                self.published.retain(|key, _| !removed.contains(key));
            }
            Effect::Place { player, .. } if self.refuse_teleports || !self.online.contains(&player) => {
                events.push(Event::NotArrived { player })
            }
            Effect::Place { player, plot, at, .. } | Effect::Employ { player, plot, at, .. } => {
                self.put(player, at.pos, [0.0; 3]);
                assert!(self.plots.contains(&plot), "a player is placed in a plot that isn't held");
                self.inside.insert(player, plot);
                self.inventory(player).has_ticket = true;
                events.push(Event::Arrived { player });
            }
            Effect::SendHome { player } | Effect::Release { player } if self.online.contains(&player) => {
                self.inside.remove(&player);
                self.inventory(player).has_ticket = false;
            }
            Effect::Build { plot, .. } | Effect::BuildMore { plot, .. } => {
                self.plots.insert(plot);
                let answer = if self.fail_builds { Event::NotBuilt { plot } } else { Event::Built { plot } };
                events.extend((self.terrain.build(effect) && !self.stall_builds).then_some(answer));
            }
            Effect::SetBlocks { blocks } => blocks.iter().for_each(|change| self.terrain.set(change.at, &change.state)),
            Effect::Scan { request, world, corner, size } => {
                let whole = world.is_none_or(|world| world == "world");
                events.extend(self.terrain.scan(request, corner, size).filter(|_| whole));
                events.push(Event::ScanEnded { request, whole });
            }
            Effect::Abandon { plot } => drop(self.plots.remove(&plot)),
            Effect::Labels { plot, labels } => drop(self.labels.insert(plot, labels)),
            Effect::Sweep { plot, .. } => {
                let swept = self.mobs.extract_if(.., |_, mob| mob.plot == plot);
                events.extend(swept.map(|(mob, gone)| Event::MobGone { plot, mob, share: Some(gone.share) }));
            }
            Effect::RemoveMob { mob } => events.extend(self.mobs.remove(&mob).map(|gone| Event::MobGone {
                plot: gone.plot,
                mob,
                share: Some(gone.share),
            })),
            Effect::Spawn { plot, request, creature, health, share, glow, at, .. } => {
                events.push(self.spawn(request, Mob { plot, creature, health, share, glow }, at.pos));
            }
            Effect::MoveMob { mob, to } => self.put(mob, to.pos, [0.0; 3]),
            Effect::Locate { plot } => {
                let is_there = |id| self.mobs.get(id).map(|mob| &mob.plot).or(self.inside.get(id)) == Some(&plot);
                let positions = self.positions.iter().filter(|(id, _)| is_there(id)).map(|(_, position)| *position);
                let positions: Vec<_> = positions.collect();
                self.game.located(plot, &positions);
            }
            Effect::ShowMenu { player, menu, icons, .. } => drop(self.menus.insert(player, (menu, icons))),
            Effect::CloseMenu { player } => drop(self.menus.remove(&player)),
            Effect::Admit { request, fee, payers, .. } => {
                payers
                    .iter()
                    .filter(|_| !self.cancel_runs)
                    .for_each(|payer| *self.money.entry(*payer).or_default() -= fee);
                events.push(Event::Admitted { request, cancelled: self.cancel_runs, debtor: None });
            }
            Effect::Give { player, parcel, .. }
            | Effect::Deposit { player, parcel, .. }
            | Effect::RunCommand { player, parcel, .. }
                if self.inventory[&player].receipts.contains(&parcel) =>
            {
                events.push(Event::PaidBefore { parcel })
            }
            Effect::Deposit { player, parcel, amount } => {
                if self.has_economy {
                    self.sign(player, [parcel]);
                }
                *self.money.entry(player).or_default() += if self.has_economy { amount } else { 0.0 };
                events.push(Event::Deposited { parcel, received: self.has_economy });
            }
            Effect::Withdraw { player, parcel, amount } => {
                let money = self.money.entry(player).or_default();
                let payment = match (self.has_economy, *money >= amount) {
                    (false, _) => Payment::NoEconomy,
                    (true, true) => Payment::Made,
                    (true, false) => Payment::Refused,
                };
                *money -= if payment == Payment::Made { amount } else { 0.0 };
                events.push(Event::Withdrawn { parcel, payment });
            }
            Effect::LookUp { player, placeholders } => {
                let known = placeholders
                    .into_iter()
                    .filter_map(|name| Some((name.clone(), self.placeholders.get(&name)?.clone())));
                events.push(Event::LookedUp { player, values: known.collect() });
            }
            Effect::Vet { request, players, permissions, key, fee, mythic_mobs } => {
                let candidate = |player| Candidate {
                    player,
                    world: "world".into(),
                    can_pay: (fee == 0.0 || self.has_economy).then(|| self.money.get(&player).unwrap_or(&0.0) >= &fee),
                    permitted: permissions.iter().all(|name| ["cinderdeep.play", "cinderdeep.gate"].contains(&&**name))
                        || !self.forbidden.contains(&player),
                    has_key: key.as_ref().is_none_or(|key| self.inventory[&player].count(&key.id) > 0),
                };
                let candidates = players.into_iter().filter(|player| self.online.contains(player)).map(candidate);
                let unknown_mobs = if self.has_mythic { Vec::new() } else { mythic_mobs };
                events.push(Event::Vetted { request, candidates: candidates.collect(), unknown_mobs });
            }
            Effect::Aim { request, player, world } => events.push(Event::Aimed {
                request,
                world: Some("world".to_owned()).filter(|only| world.is_none_or(|named| named == *only)),
                feet: player.map(|_| Pos::new(10, 64, -10)),
                target: player.map(|_| Pos::new(10, 65, -7)),
            }),
            Effect::TakeKey { player, receipt, key } => self.inventory(player).pay(receipt, &key),
            Effect::Give { player, parcel, item } if self.online.contains(&player) => {
                events.push(Event::Given { player, parcel, received: self.inventory(player).receive(parcel, item) });
            }
            Effect::Sign { player, receipts } if self.online.contains(&player) => self.sign(player, receipts),
            Effect::RunCommand { parcel, command, .. }
                if self.unknown_commands.iter().any(|word| command.starts_with(word)) =>
            {
                events.push(Event::CommandHeld { parcel, command, is_unknown: true })
            }
            Effect::RunCommand { player, parcel, command } => {
                self.sign(player, [parcel]);
                self.commands.push(command);
                events.push(Event::CommandRan { parcel })
            }
            Effect::ReadHand { asker, player, name } => {
                events.push(Event::HandRead { asker, name, item: self.inventory[&player].items.first().cloned() })
            }
            _ => {}
        }
    }

    /// And saves the player's file, as the shim does for what isn't kept in it.
    pub(super) fn sign(&mut self, player: PlayerId, receipts: impl IntoIterator<Item = i64>) {
        self.inventory(player).receipts.extend(receipts);
        self.player_files.insert(player, self.inventory[&player].clone());
    }

    fn spawn(&mut self, request: u64, mob: Mob, at: Pos) -> Event {
        let plot = mob.plot;
        if mob.creature.mythic_level.is_some() && !self.has_mythic {
            return Event::NotSpawned { plot, request, fault: SpawnError::UnknownType };
        }
        if self.refuse_spawns {
            return Event::NotSpawned { plot, request, fault: SpawnError::Refused };
        }
        let base = mob.creature.base_health.unwrap_or(if mob.creature.kind == "warden" { 500.0 } else { 20.0 });
        let vitals = Vitals { natural: base.min(HEALTH_CAP), effective: (base * mob.health).min(HEALTH_CAP) };
        let id = MobId::from_u128(1000 + u128::from(request));
        self.mobs.insert(id, mob);
        self.put(id, at, [0.0; 3]);
        Event::Spawned { plot, request, mob: id, vitals }
    }
}

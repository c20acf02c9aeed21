//! The game at a table: a stand-in for the shim that obeys each effect at once, unless a test makes it refuse.

use std::collections::{BTreeMap, BTreeSet};

use cinderdeep_core::border::{
    Blow, Creature, Effect, Event, Hit, Label, MobId, PlayerId, PlotId, Sender, SpawnFault, Vitals,
};
use cinderdeep_core::space::Pos;
use cinderdeep_core::{Game, Platform};

use super::Files;

pub const ANN: PlayerId = PlayerId::from_u128(1);
pub const BOB: PlayerId = PlayerId::from_u128(2);
const HEALTH_CAP: f64 = 1024.0;

#[derive(Clone, Debug)]
pub struct Mob {
    pub plot: PlotId,
    pub creature: Creature,
    pub health: f64,
    pub glow: bool,
}

pub struct Table {
    pub game: Game,
    /// What a reload would read.
    pub files: Files,
    /// Every effect so far.
    pub effects: Vec<Effect>,
    pub mobs: BTreeMap<MobId, Mob>,
    pub inside: BTreeMap<PlayerId, PlotId>,
    pub plots: BTreeSet<PlotId>,
    pub has_mythic: bool,
    pub refuse_spawns: bool,
    pub refuse_teleports: bool,
    pub fail_builds: bool,
    labels: BTreeMap<PlotId, Vec<Label>>,
    permissions: Vec<String>,
}

impl Table {
    pub fn new(files: Files) -> Self {
        let platform = Platform { server: "Table".into(), mythic_mobs: false, entropy: 7 };
        let mut table = Self {
            game: Game::new(platform, files.content()),
            files,
            effects: Vec::new(),
            mobs: BTreeMap::new(),
            inside: BTreeMap::new(),
            plots: BTreeSet::new(),
            has_mythic: false,
            refuse_spawns: false,
            refuse_teleports: false,
            fail_builds: false,
            labels: BTreeMap::new(),
            permissions: Vec::new(),
        };
        table.tick(1);
        table
    }

    /// Ann, alone in room 1 of `d`, as its first wave spawns.
    pub fn fighting(files: Files) -> Self {
        let mut table = Self::new(files);
        table.begin("d 1");
        table.tick(40);
        table
    }

    /// Ann starts a run, and walks through the start room's door.
    pub fn begin(&mut self, arguments: &str) {
        self.command(Some(ANN), &format!("play {arguments}"));
        self.tick(2);
        self.take_door(0);
    }

    pub fn send(&mut self, event: Event) {
        let mut events = vec![event];
        while !events.is_empty() {
            std::mem::take(&mut events).into_iter().for_each(|event| self.game.handle(event));
            if self.game.wants_files() {
                self.game.files_read(Ok(self.files.content()));
            }
            for effect in self.game.take_effects() {
                self.obey(&effect, &mut events);
                self.effects.push(effect);
            }
        }
    }

    fn obey(&mut self, effect: &Effect, events: &mut Vec<Event>) {
        match effect.clone() {
            Effect::Configure { permissions, .. } => self.permissions = permissions,
            Effect::Place { player, .. } if self.refuse_teleports => events.push(Event::NotArrived { player }),
            Effect::Place { player, plot, .. } => {
                assert!(self.plots.contains(&plot), "a player is placed in a plot that isn't held");
                self.inside.insert(player, plot);
                events.push(Event::Arrived { player });
            }
            Effect::SendHome { player } | Effect::Release { player } => drop(self.inside.remove(&player)),
            Effect::Build { plot, .. } => {
                self.plots.insert(plot);
                events.push(if self.fail_builds { Event::NotBuilt { plot } } else { Event::Built { plot } });
            }
            Effect::Abandon { plot } => drop(self.plots.remove(&plot)),
            Effect::Labels { plot, labels } => drop(self.labels.insert(plot, labels)),
            Effect::Sweep { plot } => {
                let swept = self.mobs.extract_if(.., |_, mob| mob.plot == plot);
                events.extend(swept.map(|(mob, _)| Event::MobGone { plot, mob }));
            }
            Effect::RemoveMob { mob } => {
                events.extend(self.mobs.remove(&mob).map(|gone| Event::MobGone { plot: gone.plot, mob }))
            }
            Effect::Spawn { plot, request, creature, health, glow, .. } => {
                events.push(self.spawn(request, Mob { plot, creature, health, glow }));
            }
            _ => {}
        }
    }

    fn spawn(&mut self, request: u64, mob: Mob) -> Event {
        let plot = mob.plot;
        if mob.creature.mythic_level.is_some() && !self.has_mythic {
            return Event::NotSpawned { plot, request, fault: SpawnFault::UnknownType };
        }
        if self.refuse_spawns {
            return Event::NotSpawned { plot, request, fault: SpawnFault::Refused };
        }
        let base = mob.creature.base_health.unwrap_or(if mob.creature.kind == "warden" { 500.0 } else { 20.0 });
        let vitals = Vitals { natural: base.min(HEALTH_CAP), effective: (base * mob.health).min(HEALTH_CAP) };
        let id = MobId::from_u128(1000 + u128::from(request));
        self.mobs.insert(id, mob);
        Event::Spawned { plot, request, mob: id, vitals }
    }

    pub fn tick(&mut self, count: u64) {
        (0..count).for_each(|_| self.send(Event::Tick { spent_nanos: 0 }));
    }

    /// With every permission. `None` is the console.
    pub fn sender(&self, player: Option<PlayerId>) -> Sender {
        let name = player.map_or("CONSOLE", |player| if player == ANN { "Ann" } else { "Bob" }).to_owned();
        Sender { player, name, locale: player.map(|_| "en_us".into()), permissions: self.permissions.clone() }
    }

    /// Returns the answer, without colours.
    pub fn command(&mut self, player: Option<PlayerId>, line: &str) -> String {
        self.command_from(self.sender(player), line)
    }

    pub fn command_from(&mut self, sender: Sender, line: &str) -> String {
        let before = self.effects.len();
        self.send(Event::Command { sender, words: line.split(' ').map(Into::into).collect() });
        texts(&self.effects[before..])
    }

    /// All chat, titles and log lines so far, without colours.
    pub fn said(&self) -> String {
        texts(&self.effects)
    }

    pub fn count(&self, wanted: impl Fn(&Effect) -> bool) -> usize {
        self.effects.iter().filter(|effect| wanted(effect)).count()
    }

    pub fn homecomings(&self, player: PlayerId) -> usize {
        self.count(|effect| *effect == Effect::SendHome { player } || *effect == Effect::Release { player })
    }

    pub fn plot(&self) -> PlotId {
        self.inside[&ANN]
    }

    pub fn doors(&self) -> Vec<String> {
        self.labels[&self.plot()].iter().map(|label| plain(&label.text).replace('\n', " / ")).collect()
    }

    /// Returns whether it led anywhere.
    pub fn take_door(&mut self, door: usize) -> bool {
        self.walk_to_door(ANN, door)
    }

    pub fn walk_to_door(&mut self, player: PlayerId, door: usize) -> bool {
        let before = self.inside.get(&player).copied();
        if let Some(label) = before.and_then(|plot| self.labels.get(&plot)?.get(door)) {
            self.send(Event::Moved { player, to: label.at + Pos::new(0, -3, -3) });
            self.tick(1);
        }
        self.inside.get(&player).copied() != before
    }

    pub fn first_mob(&self) -> MobId {
        *self.mobs.keys().next().expect("a mob")
    }

    pub fn kill(&mut self, mob: MobId) {
        if let Some(Mob { plot, .. }) = self.mobs.remove(&mob) {
            self.send(Event::MobDied { plot, mob });
            self.send(Event::MobGone { plot, mob });
        }
    }

    pub fn kill_all(&mut self) {
        self.mobs.keys().copied().collect::<Vec<_>>().into_iter().for_each(|mob| self.kill(mob));
    }

    /// Fights every wave of a room of up to three. Returns what spawned.
    pub fn clear_room(&mut self) -> Vec<Mob> {
        let mut met = Vec::new();
        for _ in 0..5 {
            self.tick(20);
            met.extend(self.mobs.values().cloned());
            self.kill_all();
        }
        met
    }

    pub fn hit(&mut self, attacker: MobId, victim: MobId, blow: Blow, amount: f64) -> Option<f64> {
        self.game.hit(Hit { plot: self.plot(), victim, attacker: Some(attacker), blow, amount, amount_to_beat: 0.0 })
    }
}

fn texts(effects: &[Effect]) -> String {
    let text = |effect: &Effect| match effect {
        Effect::Message { text, .. } | Effect::Log { text, .. } | Effect::ActionBar { text, .. } => Some(plain(text)),
        Effect::Title { title, subtitle, .. } => Some(plain(&format!("[{title} | {subtitle}]"))),
        Effect::BossBar { title, share, .. } => Some(plain(&format!("<{title} {share}>"))),
        Effect::Sidebar { lines, .. } => Some(plain(&lines.join(" / "))),
        _ => None,
    };
    effects.iter().filter_map(text).collect::<Vec<_>>().join("\n").replace("Cinderdeep » ", "")
}

fn plain(text: &str) -> String {
    let mut pieces = text.split('§');
    pieces.next().into_iter().chain(pieces.map(|piece| &piece[1..])).collect()
}

//! What players, mobs and the clock do at the table.

use std::sync::atomic::{AtomicI64, Ordering};

use cinderdeep_base::ids::{MobId, PlayerId, PlotId};
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Event, ExactPosition, Hit, Input, Sender};

use super::screens::texts;
use super::test_server::Mob;
use super::{ANN, BOB, Files, TestServer};

impl TestServer {
    /// Ann, alone in room 1 of `d`, as its first wave spawns.
    pub fn fighting(files: Files) -> Self {
        let mut server = Self::new(files);
        server.begin("d");
        server.tick(40);
        server
    }

    /// As `fighting`, with Bob in Ann's party.
    pub fn fighting_together(files: Files) -> Self {
        let mut server = Self::new(files);
        server.team_up();
        server.begin("d");
        server.tick(40);
        server
    }

    pub fn team_up(&mut self) {
        self.command(Some(ANN), "party invite Bob");
        self.command(Some(BOB), "party accept");
    }

    /// Ann starts a run, and her party walks through the start room's door.
    pub fn begin(&mut self, arguments: &str) {
        self.set_out(&format!("play {arguments}"));
        self.take_door(0);
    }

    /// Ann's command, Bob's answer to a ready check, and the warm-up. Returns what was said.
    pub fn set_out(&mut self, line: &str) -> String {
        let before = self.effects.len();
        if self.command(Some(ANN), line).contains("/cd ready") {
            self.command(Some(BOB), "ready");
        }
        self.tick(63);
        texts(&self.effects[before..])
    }

    pub fn tick(&mut self, count: u64) {
        let tick = Event::Tick { spent_nanos: 0, epoch_seconds: self.clock, utc_offset_seconds: self.utc_offset };
        (0..count).for_each(|_| self.send(tick.clone()));
    }

    pub fn join(&mut self, player: PlayerId) {
        self.join_as(player, name(player));
    }

    pub fn join_as(&mut self, player: PlayerId, name: &str) {
        if self.online.insert(player) {
            let joined = self.joining(player, name);
            self.send(joined);
        }
    }

    /// Saves a new token in the player's file, and returns the news of their join.
    pub fn joining(&mut self, player: PlayerId, name: &str) -> Event {
        static LAST_TOKEN: AtomicI64 = AtomicI64::new(i64::MIN);
        let token = LAST_TOKEN.fetch_add(1, Ordering::Relaxed);
        self.sign(player, [token]);
        let file = &self.player_files[&player];
        let (away, receipts) = (file.has_ticket, file.receipts.iter().copied().collect());
        Event::Joined {
            player,
            name: name.into(),
            locale: "en_us".into(),
            world: Some("world".into()),
            away,
            token,
            receipts,
        }
    }

    pub fn quit(&mut self, player: PlayerId) {
        if self.online.remove(&player) {
            self.inside.remove(&player);
            self.menus.remove(&player);
            self.player_files.insert(player, self.inventory[&player].clone());
            self.send(Event::Quit { player });
        }
    }

    pub fn die(&mut self, player: PlayerId) {
        self.send(Event::Died { player, health: self.health });
        self.send(Event::Respawned { player });
    }

    /// With every permission. `None` is the console.
    pub fn sender(&self, player: Option<PlayerId>) -> Sender {
        let name = player.map_or("CONSOLE", name).to_owned();
        Sender { player, name, locale: player.map(|_| "en_us".into()), permissions: self.permissions.clone() }
    }

    /// Returns what anyone was told, without colours.
    pub fn command(&mut self, player: Option<PlayerId>, line: &str) -> String {
        self.command_from(self.sender(player), line)
    }

    pub fn command_from(&mut self, sender: Sender, line: &str) -> String {
        let before = self.effects.len();
        self.send(Event::Command { sender, words: line.split(' ').map(Into::into).collect() });
        texts(&self.effects[before..])
    }

    pub fn plot(&self) -> PlotId {
        self.inside[&ANN]
    }

    /// With everyone in Ann's room. Returns whether it led anywhere.
    pub fn take_door(&mut self, door: usize) -> bool {
        let plot = self.inside.get(&ANN).copied();
        for player in self.inside.clone().into_keys() {
            if self.inside.get(&player).copied() == plot {
                self.walk_to_door(player, door);
            }
        }
        self.inside.get(&ANN).copied() != plot
    }

    pub fn walk_to_door(&mut self, player: PlayerId, door: usize) -> bool {
        let before = self.inside.get(&player).copied();
        if self.step_into_door(player, door) {
            self.tick(1);
        }
        self.inside.get(&player).copied() != before
    }

    /// With no tick after it. Returns whether the room has such a door.
    pub fn step_into_door(&mut self, player: PlayerId, door: usize) -> bool {
        let label = self.inside.get(&player).and_then(|plot| self.labels.get(plot)?.get(door));
        let to = label.map(|label| label.at + Pos::new(0, -3, -3));
        to.map(|to| self.send(Event::Moved { player, to })).is_some()
    }

    pub fn step_on_altar(&mut self, player: PlayerId) {
        let label = self.labels[&self.inside[&player]].last().expect("an altar");
        self.send(Event::Moved { player, to: label.at + Pos::new(0, -1, 0) });
    }

    pub fn first_mob(&self) -> MobId {
        *self.mobs.keys().next().expect("a mob")
    }

    pub fn kill(&mut self, mob: MobId) {
        if let Some(Mob { plot, .. }) = self.mobs.remove(&mob) {
            self.send(Event::MobDied { plot, mob, at: Pos::default() });
            self.send(Event::MobGone { plot, mob, share: None });
        }
    }

    /// As a lag cleaner does, when it has this share of its health.
    pub fn remove(&mut self, mob: MobId, share: f64) {
        let plot = self.mobs.remove(&mob).expect("a mob").plot;
        self.send(Event::MobGone { plot, mob, share: Some(share) });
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

    /// Clears room after room, and takes each first door, until Ann is home.
    pub fn play_on(&mut self) {
        for _ in 0..30 {
            if self.inside.contains_key(&ANN) {
                self.clear_room();
                self.take_door(0);
            }
        }
    }

    /// Starts a run with this command, and plays it to its end.
    pub fn win(&mut self, line: &str) {
        self.set_out(line);
        self.play_on();
    }

    pub fn hit(&mut self, attacker: MobId, victim: MobId, blow: Blow, amount: f64) -> Option<f64> {
        self.land(Hit::new(self.plot(), victim, Some(attacker), blow, amount))
    }

    pub fn land(&mut self, hit: Hit) -> Option<f64> {
        let dealt = self.game.hit(hit);
        dealt.into_iter().for_each(|amount| self.game.landed(Hit { amount, ..hit }));
        self.settle();
        dealt
    }

    /// So far from the middle of the block's floor, and facing south.
    pub fn put(&mut self, entity: MobId, at: Pos, [x, y, z]: [f64; 3]) {
        let (x, y, z) = (f64::from(at.x) + 0.5 + x, f64::from(at.y) + y, f64::from(at.z) + 0.5 + z);
        self.positions.insert(entity, ExactPosition { entity, x, y, z, yaw: 0.0, pitch: 0.0 });
    }

    pub fn press(&mut self, player: PlayerId, input: Input) {
        self.send(Event::Pressed { player, input });
    }
}

fn name(player: PlayerId) -> &'static str {
    ["Ann", "Bob", "Cat"][player.as_u128() as usize - 1]
}

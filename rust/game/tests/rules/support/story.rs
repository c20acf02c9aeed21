//! Rooms that respond, and what players do in them.

use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::space::{Pos, Region};
use cinderdeep_base::wire::{Effect, Event, Moment};

use super::screens::plain;
use super::{ANN, Files, TestServer};

/// Two chambers, with `@wall` between them at z = 4. The entry and `@lever` are in the south, and the door in the north.
const CHAMBERS: &str = r#"
blueprint:
  palette:
    X: stone
    W: stone @wall
    L: "lever[face=floor] @lever"
    N: "stone_button[face=floor] @inner"
    P: stone_pressure_plate @plate
    C: chest @chest
    K: "@keeper"
    E: entry
    D: door
    S: spawn
  layers:
    - ["XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX"]
    - ["XXXDXXX", "X.....X", "XC...NX", "X.....X", "XXWWWXX", "X.....X", "XL.S.PX", "X....KX", "X..E..X", "XXXXXXX"]
    - ["XXX.XXX", "X.....X", "X.....X", "X.....X", "XXWWWXX", "X.....X", "X.....X", "X.....X", "X.....X", "XXXXXXX"]
    - ["XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX", "XXXXXXX"]
"#;
pub const LEVER: Pos = Pos::new(1, 1, 6);
pub const PLATE: Pos = Pos::new(5, 1, 6);
pub const CHEST: Pos = Pos::new(1, 1, 2);
pub const WALL: Pos = Pos::new(3, 1, 4);

impl Files {
    /// Floors of one room, `pit`, which has two chambers and these keys.
    pub fn chambers(keys: &str) -> Self {
        Self::new().floors("default: { route: [pit] }").room("pit", &format!("type: combat\n{keys}{CHAMBERS}"))
    }

    /// As `chambers`, with the wall gone from the start.
    pub fn open_chambers(keys: &str) -> Self {
        Self::chambers(keys).file(
            "dungeons/d/rooms/pit/room.yml",
            &format!("type: combat\n{keys}{}", CHAMBERS.replace("stone @wall", "\"@wall\"")),
        )
    }

    pub fn scripts(self, text: &str) -> Self {
        self.file("dungeons/d/scripts.yml", text)
    }
}

impl TestServer {
    /// Of Ann's room.
    pub fn origin(&self) -> Pos {
        let origin = |effect: &Effect| match *effect {
            Effect::Build { plot, origin, .. } if plot == self.plot() => Some(origin),
            _ => None,
        };
        self.effects.iter().rev().find_map(origin).unwrap()
    }

    /// Places count from the room's corner, here and below.
    pub fn go(&mut self, player: PlayerId, to: Pos) {
        self.go_in_world(player, to + self.origin());
    }

    pub fn go_in_world(&mut self, player: PlayerId, to: Pos) {
        self.put(player, to, [0.0; 3]);
        self.send(Event::Moved { player, to });
        self.tick(1);
    }

    /// From where they stand. It takes half a second.
    pub fn touch(&mut self, player: PlayerId, block: Pos) {
        self.send(Event::BlockClicked { player, at: block + self.origin() });
        self.tick(10);
    }

    pub fn block(&self, at: Pos) -> &str {
        self.terrain.get(at + self.origin()).trim_start_matches("minecraft:")
    }

    /// Where Ann's room has blocks of this name.
    pub fn find_blocks(&self, name: &str) -> Vec<Pos> {
        let room = Region::of_size(Pos::new(48, 6, 48));
        room.blocks().filter(|&pos| self.block(pos).split('[').next() == Some(name)).collect()
    }

    pub fn still_mobs(&self) -> Vec<MobId> {
        self.mobs.iter().filter(|(_, mob)| mob.creature.still).map(|(id, _)| *id).collect()
    }

    pub fn fighters(&self) -> Vec<MobId> {
        self.mobs.iter().filter(|(_, mob)| !mob.creature.still).map(|(id, _)| *id).collect()
    }

    /// The text and the percentage of the boss bar that was sent last, unless it has been hidden since.
    pub fn bar(&self) -> Option<(String, u32)> {
        self.effects.iter().rev().find_map(|effect| match effect {
            Effect::BossBar { title, share, .. } => Some(Some((plain(title), (100.0 * share).round() as u32))),
            Effect::HideBossBar { .. } => Some(None),
            _ => None,
        })?
    }

    pub fn times_said(&self, text: &str) -> usize {
        self.said().matches(text).count()
    }

    /// Goes to each of the goal's labels and kills all but a totem, until the room is clear.
    pub fn play_the_goal(&mut self) {
        let cleared = self.rooms_cleared();
        for _ in 0..60 {
            self.tick(20);
            let doors = self.labelled("\n");
            for label in self.labelled("").into_iter().filter(|label| !doors.contains(label)) {
                self.go_in_world(ANN, label.up(-1));
            }
            let foes = self.mobs.iter().filter(|(_, mob)| mob.creature.kind != "iron_golem");
            foes.map(|(id, _)| *id).collect::<Vec<_>>().into_iter().for_each(|mob| self.kill(mob));
            if self.rooms_cleared() > cleared {
                return;
            }
        }
        panic!("the room was never cleared: {}", self.said());
    }

    /// How often doors have opened, but for the start room's.
    pub fn rooms_cleared(&self) -> usize {
        self.count(|effect| matches!(effect, Effect::Announce { moment: Moment::RoomClear, .. }))
    }
}

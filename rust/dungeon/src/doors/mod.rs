//! A run's way through a dungeon: the doors it is offered, step by step.

mod draw;
mod guarantees;

use std::collections::VecDeque;
use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::room_kind::PerKind;

use draw::Draw;
pub use guarantees::Outlook;
pub(crate) use guarantees::most_in_a_choice;

use crate::dungeon::Dungeon;
use crate::floors::{Branch, DoorPrize, FixedRoute, MAX_NO_REPEAT, Prizes, Rules};
use crate::length::Length;
use crate::rooms::{RoomId, Variant};

/// A room's position in a run. The start room is room 0 of floor 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub floor: u32,
    pub room: u32,
    /// On this floor, the boss room included.
    pub rooms: u32,
}

impl Position {
    pub fn ends_floor(self) -> bool {
        self.floor > 0 && self.room == self.rooms
    }

    /// The door and the fight both ask, and get the same.
    pub fn variant(self, seed: Seed) -> Variant {
        Variant::of(seed, self.floor, self.room)
    }
}

/// One choice of doors, and the position that they all lead to.
#[derive(Clone, Debug)]
pub struct Step {
    pub to: Position,
    pub doors: Vec<RoomId>,
    /// By door.
    pub prizes: Vec<Option<DoorPrize>>,
    /// By door, on a fixed route. Otherwise empty.
    pub branches: Vec<Arc<Branch>>,
}

#[derive(Debug)]
pub struct Route {
    dungeon: Arc<Dungeon>,
    seed: Seed,
    length: Length,
    here: Position,
    floor: Floor,
    /// The latest first.
    recent: VecDeque<RoomId>,
    /// By room.
    entries: Vec<u32>,
    /// By the doors of the last offer.
    promised: Vec<(RoomId, DoorPrize)>,
    /// Of the room last taken.
    prize: Option<DoorPrize>,
}

/// The floor whose doors are being drawn.
#[derive(Debug)]
struct Floor {
    number: u32,
    rules: Rules,
    /// Before the boss.
    rooms: u32,
    bosses: Vec<RoomId>,
    prizes: Prizes,
    entered: PerKind<u32>,
    shown: PerKind<u32>,
}

impl Floor {
    fn new(dungeon: &Dungeon, seed: Seed, length: Length, number: u32) -> Self {
        let rules = dungeon.floors.rules(number, length);
        Self {
            number,
            rooms: Dice::new(seed, Stream::FloorLength, number, 0).within(rules.rooms),
            bosses: if rules.boss { dungeon.bosses(number, &rules) } else { Vec::new() },
            prizes: dungeon.floors.prizes(number, length),
            rules,
            entered: PerKind::default(),
            shown: PerKind::default(),
        }
    }
}

impl Route {
    pub fn new(dungeon: Arc<Dungeon>, seed: Seed, length: Length) -> Self {
        let floor = Floor::new(&dungeon, seed, length, 1);
        let entries = vec![0; dungeon.rooms.len()];
        let (here, recent) = (Position::default(), VecDeque::new());
        Self { dungeon, seed, length, here, floor, recent, entries, promised: Vec::new(), prize: None }
    }

    pub fn start_room(&self) -> RoomId {
        let mut dice = Dice::new(self.seed, Stream::Doors, 0, 0);
        dice.weighted(&self.dungeon.starts, |id| self.dungeon[id].weight).expect("a dungeon has a start room")
    }

    /// Draws the doors out of the room last taken, once. `None` after the last floor.
    pub fn offer(&mut self) -> Option<Step> {
        if self.here.ends_floor() {
            if self.length.last() == Some(self.here.floor) {
                return None;
            }
            self.floor = Floor::new(&self.dungeon, self.seed, self.length, self.here.floor + 1);
        }
        let room = if self.here.floor == self.floor.number { self.here.room + 1 } else { 1 };
        if let Some(steps) = self.dungeon.floors.route(self.floor.number, self.length) {
            return (room..=steps.len() as u32).find_map(|room| self.fixed_step(steps, room));
        }
        let doors = Draw::new(self, room).doors();
        for kind in doors.iter().filter_map(|&id| self.dungeon[id].door_kind()) {
            self.floor.shown[kind] += 1;
        }
        let rooms = self.floor.rooms + u32::from(!self.floor.bosses.is_empty());
        let prizes = self.draw_prizes(&doors, room);
        self.promised = doors.iter().zip(&prizes).filter_map(|(&id, &prize)| Some((id, prize?))).collect();
        Some(Step { to: Position { floor: self.floor.number, room, rooms }, doors, prizes, branches: Vec::new() })
    }

    fn draw_prizes(&self, doors: &[RoomId], room: u32) -> Vec<Option<DoorPrize>> {
        let mut dice = Dice::new(self.seed, Stream::DoorPrizes, self.floor.number, room);
        let mut left = self.floor.prizes.clone();
        doors.iter().map(|&id| self.dungeon[id].takes_a_prize().then(|| left.take(&mut dice))?).collect()
    }

    /// What the door that was last taken promised.
    pub fn prize(&self) -> Option<DoorPrize> {
        self.prize
    }

    /// `None` when that step has no door for this party.
    fn fixed_step(&self, steps: &FixedRoute, room: u32) -> Option<Step> {
        let is_there = |branch: &&Arc<Branch>| branch.after.is_none_or(|earlier| self.entries[earlier.0] > 0);
        let branches: Vec<_> = steps[room as usize - 1].iter().filter(is_there).cloned().collect();
        let to = Position { floor: self.floor.number, room, rooms: steps.len() as u32 };
        (!branches.is_empty()).then(|| Step {
            to,
            doors: branches.iter().map(|branch| branch.room).collect(),
            prizes: vec![None; branches.len()],
            branches,
        })
    }

    /// Goes through a door of the last offer.
    pub fn take(&mut self, id: RoomId, at: Position) {
        self.here = at;
        self.prize = self.promised.drain(..).find(|(door, _)| *door == id).map(|(_, prize)| prize);
        self.entries[id.0] += 1;
        self.recent.push_front(id);
        self.recent.truncate(MAX_NO_REPEAT as usize);
        if let Some(kind) = self.dungeon[id].door_kind() {
            self.floor.entered[kind] += 1;
        }
    }
}

//! What a run remembers of the rooms that it has taken. It is no larger on floor 1,000 than on floor 10.

use std::collections::VecDeque;
use std::iter::repeat_n;

use cinderdeep_dungeon::Dungeon;
use cinderdeep_dungeon::doors::{Position, Route};
use cinderdeep_dungeon::length::Length;
use cinderdeep_dungeon::rooms::RoomId;
use cinderdeep_records::EarlierFloors;

pub(crate) struct RoomHistory {
    /// How many are left behind.
    floors: u32,
    /// By room, its entries on those floors before `latest`. `max-per-run` needs no more of them.
    older: Vec<u32>,
    /// The last rooms of those floors, as far back as any `no-repeat` looks.
    latest: VecDeque<RoomId>,
    /// The rooms taken since.
    path: Vec<RoomId>,
}

impl RoomHistory {
    pub fn new(dungeon: &Dungeon) -> Self {
        Self { floors: 0, older: vec![0; dungeon.rooms.len()], latest: VecDeque::new(), path: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.path.is_empty()
    }

    pub fn add(&mut self, room: RoomId, at: Position, dungeon: &Dungeon) {
        if at.room == 1 {
            self.floors = at.floor - 1;
            self.latest.extend(self.path.drain(..));
            let excess = self.latest.len().saturating_sub(dungeon.floors.longest_no_repeat() as usize);
            self.latest.drain(..excess).for_each(|room| self.older[room.0] += 1);
        }
        self.path.push(room);
    }

    /// Leads a new route to the last room taken, and returns that. `None` when the dungeon ends before it.
    pub fn retrace(&mut self, route: &mut Route, dungeon: &Dungeon, length: Length) -> Option<(RoomId, Position)> {
        if length.last().is_some_and(|last| last <= self.floors) {
            return None;
        }
        // The doors of a floor that is over don't bear on the next, so they aren't drawn again.
        let floors_end = Position { floor: self.floors, room: 1, rooms: 1 };
        let older = dungeon.room_ids().flat_map(|room| repeat_n(room, self.older[room.0] as usize));
        older.chain(self.latest.iter().copied()).for_each(|room| route.take(room, floors_end));

        let (mut room, mut at) = (route.start_room(), Position::default());
        for taken in std::mem::take(&mut self.path) {
            (room, at) = (taken, route.offer()?.to);
            route.take(room, at);
            self.add(room, at, dungeon);
        }
        Some((room, at))
    }

    pub fn saved(&self, dungeon: &Dungeon) -> (EarlierFloors, Vec<String>) {
        let id = |room: &RoomId| dungeon[*room].id.clone();
        let entered = dungeon.room_ids().filter(|room| self.older[room.0] > 0);
        let earlier = EarlierFloors {
            count: self.floors,
            older: entered.map(|room| (id(&room), self.older[room.0])).collect(),
            latest: self.latest.iter().map(id).collect(),
        };
        (earlier, self.path.iter().map(id).collect())
    }

    /// `None` when the dungeon no longer has a room that was taken.
    pub fn restored(earlier: &EarlierFloors, path: &[String], dungeon: &Dungeon) -> Option<Self> {
        let find = |id: &String| dungeon.find_room(id);
        let mut older = vec![0; dungeon.rooms.len()];
        for (id, &entries) in &earlier.older {
            older[find(id)?.0] = entries;
        }
        let latest = earlier.latest.iter().map(find).collect::<Option<_>>()?;
        Some(Self { floors: earlier.count, older, latest, path: path.iter().map(find).collect::<Option<_>>()? })
    }
}

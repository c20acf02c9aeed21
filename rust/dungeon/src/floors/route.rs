//! A floor whose rooms come in an order that the owner wrote.

use std::sync::Arc;

use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_config::{Section, Value, Wording, say};

use super::keys::{BRANCH, MAX_BRANCHES, MAX_ROOMS};
use crate::rooms::{Room, RoomId};
use crate::scripts::{Condition, Vocabulary};

/// Each step has the doors of one choice. Neither list is empty.
pub type FixedRoute = Vec<Vec<Arc<Branch>>>;

/// One door of a step.
#[derive(Debug)]
pub struct Branch {
    pub room: RoomId,
    pub name: Option<Wording>,
    /// It is there only for a party that has been in this room.
    pub after: Option<RoomId>,
    /// It stays shut until this holds for a player.
    pub condition: Option<Condition>,
}

/// `list` is under the dungeon's guard, as a step that is left out might be the boss.
pub(super) fn read(list: Value, rooms: &[Room], vocabulary: &Vocabulary) -> Option<FixedRoute> {
    let listed = list.items(MAX_ROOMS as usize);
    let read_step = |(index, step): (usize, &Value)| {
        let doors = step.items(MAX_BRANCHES).into_iter();
        let doors: Vec<_> = doors.filter_map(|door| Branch::read(door, rooms, vocabulary)).map(Arc::new).collect();
        // A step with no door for the party is skipped, but a floor must begin and end.
        let is_an_end = index == 0 || index + 1 == listed.len();
        if is_an_end && !doors.is_empty() && doors.iter().all(|door| door.after.is_some()) {
            step.warn::<()>(say!("problem.story.route-end"));
        }
        if let [only] = &doors[..]
            && only.condition.is_some()
        {
            step.safe().warn::<()>(say!("problem.story.lone-door"));
        }
        Some(doors).filter(|doors| !doors.is_empty())
    };
    Some(listed.iter().enumerate().filter_map(read_step).collect::<FixedRoute>()).filter(|steps| !steps.is_empty())
}

impl Branch {
    fn read(door: Value, rooms: &[Room], vocabulary: &Vocabulary) -> Option<Self> {
        let fields = if door.is_map() { Section::read(door, BRANCH) } else { Section::empty(BRANCH) };
        let id = if door.is_map() { fields.get("room") } else { Some(door) };
        let (name, after, condition) = (
            fields.written_by("name", |value| vocabulary.phrasebook.wording(value, &[])),
            fields.written_by("after", |value| read_room(value, rooms)),
            fields.written_by("if", |value| Condition::read(value, vocabulary)),
        );
        let room = read_room(id.or_else(|| door.warn(say!("problem.story.route-room")))?, rooms)?;
        if rooms[room.0].kind == RoomKind::Start {
            return door.warn(say!("problem.story.route-start"));
        }
        Some(Self { room, name, after, condition })
    }
}

pub(super) fn read_room(value: Value, rooms: &[Room]) -> Option<RoomId> {
    let id = value.word()?;
    let ids = || rooms.iter().map(|room| room.id.as_str());
    let found = ids().position(|known| known == id).or_else(|| ids().position(|known| known.eq_ignore_ascii_case(id)));
    found.map(RoomId).or_else(|| value.warn_unknown(id, say!("problem.floor.unknown-room", id = id), ids()))
}

//! trigger.yml.

mod keys;

use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_config::{Document, Guard, Interval, Key, Section, Value, guards_among, say};

use keys::BINDING;
pub use keys::KEYS;

use crate::limits::read_floors;
use crate::rooms::Room;
use crate::scripts::Script;
use crate::vocabulary::Vocabulary;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    RunStart,
    FloorStart,
    FloorClear,
    RoomEnter,
    RoomClear,
    PlayerDown,
    RunEnd,
    FirstWin,
}

#[derive(Debug)]
pub struct Triggers(Vec<Vec<Binding>>);

/// A filter that is `None` lets everything through.
#[derive(Debug, Default)]
struct Binding {
    floors: Option<Vec<Interval>>,
    rooms: Option<Vec<String>>,
    kinds: Option<Vec<RoomKind>>,
    script: Script,
}

impl Triggers {
    pub fn read(file: &Document, rooms: &[Room], vocabulary: &Vocabulary) -> Self {
        // No one can tell which lines a filter that has slipped out of its entry was meant for.
        let guard = Guard::new(say!("problem.guard.triggers")).knowing(guards_among(BINDING));
        let top = Section::read(file.guarded_by(&guard).safe(), KEYS);
        let read = |key: &Key| {
            let (entries, lines): (Vec<_>, Vec<_>) = top.items(key.name).into_iter().partition(|item| item.is_map());
            let plain = Binding { script: Script::of_lines(lines, vocabulary), ..Binding::default() };
            std::iter::once(plain)
                .chain(entries.into_iter().filter_map(|entry| Binding::read(entry, &guard, rooms, vocabulary)))
                .collect()
        };
        let bindings = KEYS.iter().map(read).collect();
        Self(guard.pass(bindings).unwrap_or_default())
    }

    pub fn scripts(&self, trigger: Trigger, floor: u32, room: &Room) -> Vec<Script> {
        let applies = |binding: &&Binding| {
            binding.floors.as_ref().is_none_or(|floors| floors.iter().any(|range| range.contains(floor)))
                && binding.rooms.as_ref().is_none_or(|rooms| rooms.contains(&room.id))
                && binding.kinds.as_ref().is_none_or(|kinds| kinds.contains(&room.kind))
        };
        self.0
            .get(trigger as usize)
            .into_iter()
            .flatten()
            .filter(applies)
            .map(|binding| binding.script.clone())
            .collect()
    }
}

impl Binding {
    /// `None` when it is withheld: without a filter that can't be read, it would run everywhere.
    fn read(entry: Value, all: &Guard, rooms: &[Room], vocabulary: &Vocabulary) -> Option<Self> {
        let guard = Guard::new(say!("problem.guard.trigger"));
        let fields = Section::read(entry.guarded_by(&guard), BINDING);
        if fields.get("run").is_none() && guards_among(BINDING).any(|key| fields.get(key).is_some()) {
            entry.guarded_by(all).warn::<()>(say!("problem.script.stray-filter"));
        }
        // A line that YAML reads as a map may be a filter with too much indentation.
        let lines = fields.items("run").into_iter();
        let lines = lines.map(|line| if line.is_map() { line.guarded_by(&guard) } else { line }).collect();
        let list = |key| fields.get(key).map(|list| list.items(fields.limit(key)).into_iter());
        let room = |value: Value| {
            let (id, mut ids) = (value.word()?, rooms.iter().map(|room| room.id.as_str()));
            let known = ids.clone();
            let found = ids.find(|known| known.eq_ignore_ascii_case(id)).map(str::to_owned);
            found.or_else(|| value.warn_unknown(id, say!("problem.floor.unknown-room", id = id), known))
        };
        guard.pass(Self {
            floors: list("floor").map(|items| items.filter_map(read_floors).collect()),
            rooms: list("room").map(|items| items.filter_map(room).collect()),
            kinds: list("kind").map(|items| items.filter_map(RoomKind::read).collect()),
            script: Script::of_lines(lines, vocabulary),
        })
    }
}

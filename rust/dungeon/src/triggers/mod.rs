//! trigger.yml, and the `triggers` of a room.

mod keys;

use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_config::{Document, Guard, Interval, Key, Section, Value, guards_among, say};

use keys::BINDING;
pub use keys::KEYS;
pub(crate) use keys::ROOM_TRIGGERS;

use crate::groups::Group;
use crate::limits::{MAX_WAVES, read_floors};
use crate::scripts::{Script, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    RunStart,
    FloorStart,
    FloorClear,
    RoomEnter,
    WaveStart,
    MobDeath,
    RoomClear,
    PlayerDown,
    RunEnd,
    FirstWin,
}

/// In the order of their keys.
const TRIGGERS: [Trigger; KEYS.len()] = [
    Trigger::RunStart,
    Trigger::FloorStart,
    Trigger::FloorClear,
    Trigger::RoomEnter,
    Trigger::WaveStart,
    Trigger::MobDeath,
    Trigger::RoomClear,
    Trigger::PlayerDown,
    Trigger::RunEnd,
    Trigger::FirstWin,
];

/// Of trigger.yml, or of one room.
#[derive(Clone, Debug, Default)]
pub struct Triggers(Vec<(Trigger, Binding)>);

/// What the filters go by.
#[derive(Clone, Copy)]
pub struct Circumstances<'a> {
    pub floor: u32,
    pub room: &'a str,
    pub kind: RoomKind,
    /// The last to have begun, or 0.
    pub wave: usize,
    /// The ids that the mob which died goes by.
    pub mob: &'a [String],
}

/// What may happen in a room.
#[derive(Clone, Copy)]
pub(crate) struct Prospect<'a> {
    pub id: &'a str,
    pub kind: RoomKind,
    pub waves: u32,
    /// The ids of those that may die. `None`: any.
    pub mobs: Option<&'a [String]>,
}

/// A filter that is `None` lets everything through.
#[derive(Clone, Debug, Default)]
struct Binding {
    floors: Option<Vec<Interval>>,
    rooms: Option<Vec<String>>,
    kinds: Option<Vec<RoomKind>>,
    waves: Option<Vec<u32>>,
    mobs: Option<Vec<String>>,
    script: Script,
}

impl Triggers {
    /// `rooms` are their ids.
    pub fn read(file: &Document, rooms: &[&str], vocabulary: &Vocabulary) -> Self {
        let guard = Self::guard();
        let triggers =
            Self::of_section(&Section::read(file.guarded_by(&guard).safe(), KEYS), &guard, rooms, vocabulary);
        guard.pass(triggers).unwrap_or_default()
    }

    pub(crate) fn of_room(section: Option<Value>, vocabulary: &Vocabulary) -> Self {
        let guard = Self::guard();
        let top = section.map(|section| Section::read(section.guarded_by(&guard).safe(), ROOM_TRIGGERS));
        let triggers = top.map(|top| Self::of_section(&top, &guard, &[], vocabulary));
        guard.pass(triggers).flatten().unwrap_or_default()
    }

    /// No one can tell which lines a filter that has slipped out of its entry was meant for.
    fn guard() -> Guard {
        Guard::new(say!("problem.guard.triggers")).knowing(guards_among(BINDING))
    }

    fn of_section(top: &Section, guard: &Guard, rooms: &[&str], vocabulary: &Vocabulary) -> Self {
        let read = |(trigger, key): (Trigger, &Key)| {
            let keys = top.key(key.name).kind.keys();
            let (entries, lines): (Vec<_>, Vec<_>) = top.items(key.name).into_iter().partition(|item| item.is_map());
            let plain = Binding { script: Script::of_lines(lines, vocabulary), ..Binding::default() };
            let filtered =
                entries.into_iter().filter_map(move |entry| Binding::read(entry, keys, guard, rooms, vocabulary));
            std::iter::once(plain)
                .chain(filtered)
                .filter(|binding| !binding.script.is_empty())
                .map(move |binding| (trigger, binding))
        };
        Self(TRIGGERS.into_iter().zip(KEYS).filter(|(_, key)| top.knows(key.name)).flat_map(read).collect())
    }

    pub fn scripts(&self, trigger: Trigger, now: Circumstances) -> impl Iterator<Item = &Script> {
        let applies = move |binding: &Binding| {
            binding.floors.as_ref().is_none_or(|floors| floors.iter().any(|range| range.contains(now.floor)))
                && binding.is_for(now.room, now.kind)
                && binding.waves.as_ref().is_none_or(|waves| waves.contains(&(now.wave as u32)))
                && binding.mobs.as_ref().is_none_or(|mobs| mobs.iter().any(|mob| now.mob.contains(mob)))
        };
        let bindings = self.0.iter().filter(move |(own, binding)| *own == trigger && applies(binding));
        bindings.map(|(_, binding)| &binding.script)
    }

    pub fn has(&self, trigger: Trigger) -> bool {
        self.0.iter().any(|(own, _)| *own == trigger)
    }

    /// Whatever their filters.
    pub(crate) fn all(&self, is_wanted: fn(Trigger) -> bool) -> impl Iterator<Item = &Script> {
        self.0.iter().filter(move |(trigger, _)| is_wanted(*trigger)).map(|(_, binding)| &binding.script)
    }

    /// Those whose entry names this room.
    pub(crate) fn naming(&self, id: &str, kind: RoomKind) -> impl Iterator<Item = &Script> {
        let bindings = self.0.iter().filter(move |(_, binding)| binding.rooms.is_some() && binding.is_for(id, kind));
        bindings.map(|(_, binding)| &binding.script)
    }

    /// Those that may play before a room is clear, each with how often at most.
    pub(crate) fn before_clear<'a>(&'a self, room: Prospect<'a>) -> impl Iterator<Item = (u32, &'a Script)> {
        let turns = move |trigger, binding: &Binding| match trigger {
            Trigger::RunStart => u32::from(room.kind == RoomKind::Start),
            Trigger::FloorStart | Trigger::RoomEnter => 1,
            Trigger::WaveStart => {
                let is_meant = |wave: &u32| binding.waves.as_ref().is_none_or(|waves| waves.contains(wave));
                (1..=room.waves).filter(is_meant).count() as u32
            }
            Trigger::MobDeath => {
                let is_meant = |mob: &String| binding.mobs.as_ref().is_none_or(|mobs| mobs.contains(mob));
                if room.mobs.is_none_or(|mobs| mobs.iter().any(is_meant)) { u32::MAX } else { 0 }
            }
            Trigger::PlayerDown => u32::MAX,
            Trigger::RoomClear | Trigger::FloorClear | Trigger::RunEnd | Trigger::FirstWin => 0,
        };
        let bindings = self.0.iter().filter(move |(_, binding)| binding.is_for(room.id, room.kind));
        bindings.map(move |(trigger, binding)| (turns(*trigger, binding), &binding.script))
    }
}

impl Binding {
    fn is_for(&self, room: &str, kind: RoomKind) -> bool {
        self.rooms.as_ref().is_none_or(|rooms| rooms.iter().any(|id| id == room))
            && self.kinds.as_ref().is_none_or(|kinds| kinds.contains(&kind))
    }

    /// `None` when it is withheld: without a filter that can't be read, it would run everywhere.
    fn read(entry: Value, keys: &'static [Key], all: &Guard, rooms: &[&str], vocabulary: &Vocabulary) -> Option<Self> {
        let guard = Guard::new(say!("problem.guard.trigger"));
        let fields = Section::read(entry.guarded_by(&guard), keys);
        if fields.get("run").is_none() && guards_among(keys).any(|key| fields.get(key).is_some()) {
            entry.guarded_by(all).warn::<()>(say!("problem.script.stray-filter"));
        }
        // A line that YAML reads as a map may be a filter with too much indentation.
        let lines = fields.items("run").into_iter();
        let lines = lines.map(|line| if line.is_map() { line.guarded_by(&guard) } else { line }).collect();
        let list =
            |key| fields.knows(key).then(|| fields.get(key))?.map(|list| list.items(fields.limit(key)).into_iter());
        let room = |value: Value| {
            let (id, mut ids) = (value.word()?, rooms.iter().copied());
            let known = ids.clone();
            let found = ids.find(|known| known.eq_ignore_ascii_case(id)).map(str::to_owned);
            found.or_else(|| value.warn_unknown(id, say!("problem.floor.unknown-room", id = id), known))
        };
        let mob = |value: Value| Some(Group::summoned(value, value.word()?, vocabulary.for_mobs())?.id());
        guard.pass(Self {
            waves: list("wave").map(|items| items.filter_map(|wave| wave.whole(1..=MAX_WAVES as u32)).collect()),
            mobs: list("mob").map(|items| items.filter_map(mob).collect()),
            floors: list("floor").map(|items| items.filter_map(read_floors).collect()),
            rooms: list("room").map(|items| items.filter_map(room).collect()),
            kinds: list("kind").map(|items| items.filter_map(RoomKind::read).collect()),
            script: Script::of_lines(lines, vocabulary),
        })
    }
}

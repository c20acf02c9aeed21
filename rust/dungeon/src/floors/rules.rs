//! The rules of one floor, and the layers that they are made of.

use std::collections::HashMap;

use cinderdeep_base::room_kind::{DoorKind, PerKind, RoomKind};
use cinderdeep_config::{FromValue, Guard, Interval, Place, Section, Value, fold, say};

use super::extras::Extras;
use super::keys::{MAX_LISTED, RANDOM, RULES};
use super::prizes::PrizePlan;
use super::route::{self, FixedRoute};
use crate::cards::Deck;
use crate::rooms::{Room, RoomId};
use crate::scripts::Vocabulary;

#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub rooms: Interval,
    /// `None` draws room 1 like any other.
    pub first: Option<DoorKind>,
    pub doors: Interval,
    pub types: PerKind<f64>,
    pub max: PerKind<Option<u32>>,
    pub guarantee: PerKind<Option<u32>>,
    pub before_boss: Vec<DoorKind>,
    pub no_repeat: u32,
    pub boss: bool,
    pub boss_pool: Vec<RoomId>,
    pub draft: bool,
}

impl Rules {
    pub(super) fn built_in(doors: Interval) -> Self {
        let rules = Section::empty(RULES);
        let [types, max, guarantee] = ["types", "max", "guarantee"].map(|key| rules.section(key));
        Self {
            rooms: rules.value("rooms"),
            first: rules.value_by("first", read_first),
            doors,
            types: PerKind::from_fn(|kind| types.value(kind.name())),
            max: PerKind::from_fn(|kind| max.key(kind.name()).default_value()),
            guarantee: PerKind::from_fn(|kind| guarantee.key(kind.name()).default_value()),
            before_boss: Vec::new(),
            no_repeat: rules.value("no-repeat"),
            boss: rules.value("boss"),
            boss_pool: Vec::new(),
            draft: rules.value("draft"),
        }
    }

    pub(super) fn under(self, layer: &Layer) -> Self {
        Self {
            rooms: layer.rooms.unwrap_or(self.rooms),
            first: layer.first.unwrap_or(self.first),
            doors: layer.doors.unwrap_or(self.doors),
            types: PerKind::from_fn(|kind| layer.types[kind].unwrap_or(self.types[kind])),
            max: PerKind::from_fn(|kind| layer.max[kind].or(self.max[kind])),
            guarantee: PerKind::from_fn(|kind| layer.guarantee[kind].or(self.guarantee[kind])),
            before_boss: layer.before_boss.clone().unwrap_or(self.before_boss),
            no_repeat: layer.no_repeat.unwrap_or(self.no_repeat),
            boss: layer.boss.unwrap_or(self.boss),
            boss_pool: layer.boss_pool.clone().unwrap_or(self.boss_pool),
            draft: layer.draft.unwrap_or(self.draft),
        }
    }
}

/// `default`, `last`, or one entry of `floors` or `every`.
#[derive(Clone, Debug, Default)]
pub(super) struct Layer {
    rooms: Option<Interval>,
    first: Option<Option<DoorKind>>,
    doors: Option<Interval>,
    types: PerKind<Option<f64>>,
    max: PerKind<Option<u32>>,
    guarantee: PerKind<Option<u32>>,
    before_boss: Option<Vec<DoorKind>>,
    pub no_repeat: Option<u32>,
    boss: Option<bool>,
    boss_pool: Option<Vec<RoomId>>,
    draft: Option<bool>,
    /// `Some(None)` for `[]`, which draws the doors again.
    pub route: Option<Option<FixedRoute>>,
    pub extras: Extras,
    pub prizes: Option<Vec<PrizePlan>>,
    /// Where each key is written.
    pub places: HashMap<&'static str, Place>,
}

impl Layer {
    pub fn read(value: Value, rooms: &[Room], deck: &Deck, vocabulary: &Vocabulary, guard: &Guard) -> Self {
        let fields = Section::read(value, RULES);
        Self {
            rooms: fields.written("rooms"),
            first: fields.written_by("first", read_first),
            doors: fields.written("doors"),
            types: per_kind(&fields, "types"),
            max: per_kind(&fields, "max"),
            guarantee: per_kind(&fields, "guarantee"),
            before_boss: fields.written_by("before-boss", read_before_boss),
            no_repeat: fields.written("no-repeat"),
            boss: fields.written("boss"),
            boss_pool: fields.written_by("boss-pool", |list| distinct(list, |id| read_boss(id, rooms))),
            draft: fields.written("draft"),
            route: fields.get("route").map(|list| route::read(list.guarded_by(guard), rooms, vocabulary)),
            extras: Extras::read(&fields, vocabulary),
            prizes: fields.get("prizes").map(|list| PrizePlan::read_all(list, deck)),
            places: RULES.iter().filter_map(|key| Some((key.name, fields.get(key.name)?.place()))).collect(),
        }
    }
}

fn read_first(value: Value) -> Option<Option<DoorKind>> {
    match value.scalar() {
        Some(word) if RANDOM.contains(&fold(word).as_str()) => Some(None),
        _ => DoorKind::read_or_suggest(value, &RANDOM).map(Some),
    }
}

/// Only `[]` clears the layer beneath: a value with no readable kind in it is ignored.
fn read_before_boss(list: Value) -> Option<Vec<DoorKind>> {
    distinct(list, DoorKind::read).filter(|kinds| !kinds.is_empty() || list.items(usize::MAX).is_empty())
}

fn per_kind<T: FromValue>(layer: &Section, name: &str) -> PerKind<Option<T>> {
    let entries = layer.get(name).map(|map| map.entries(DoorKind::read)).unwrap_or_default();
    let declared = Section::empty(layer.key(name).kind.keys());
    PerKind::from_fn(|kind| declared.key(kind.name()).read(*entries.get(&kind)?))
}

/// A list that replaces the one beneath. Items that can't be read are skipped; a map is no list at all.
fn distinct<T: PartialEq>(list: Value, read: impl Fn(Value) -> Option<T>) -> Option<Vec<T>> {
    if list.is_map() {
        return list.warn(say!("problem.value.list"));
    }
    let mut items = Vec::new();
    for item in list.items(MAX_LISTED).into_iter().filter_map(read) {
        if !items.contains(&item) {
            items.push(item);
        }
    }
    Some(items)
}

fn read_boss(value: Value, rooms: &[Room]) -> Option<RoomId> {
    let id = value.word()?;
    let exact = rooms.iter().position(|room| room.id == id);
    match exact.or_else(|| rooms.iter().position(|room| room.id.eq_ignore_ascii_case(id))) {
        Some(index) if rooms[index].kind == RoomKind::Boss => Some(RoomId(index)),
        Some(_) => value.warn(say!("problem.floor.no-boss-room", id = id)),
        None => {
            let bosses = rooms.iter().filter(|room| room.kind == RoomKind::Boss).map(|room| room.id.as_str());
            value.warn_unknown(id, say!("problem.floor.unknown-room", id = id), bosses)
        }
    }
}

//! The rules of one floor, and the layers that they are made of.

use std::collections::HashMap;

use cinderdeep_base::room_kind::{DoorKind, PerKind, RoomKind};
use cinderdeep_base::settings::DOORS;
use cinderdeep_config::{Interval, Place, Value, fold, say};

use crate::limits::WEIGHTS;
use crate::rooms::{Room, RoomId};

const MAX_ROOMS: u32 = 100;
pub const MAX_NO_REPEAT: u32 = 1000;
const RANDOM: [&str; 3] = ["random", "随机", "隨機"];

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
        Self {
            rooms: Interval::new(4, 6),
            first: Some(DoorKind::Combat),
            doors,
            types: PerKind([60.0, 12.0, 8.0, 8.0, 6.0, 6.0]),
            max: PerKind([None, Some(2), Some(1), Some(1), Some(1), Some(1)]),
            guarantee: PerKind::default(),
            before_boss: Vec::new(),
            no_repeat: 3,
            boss: true,
            boss_pool: Vec::new(),
            draft: true,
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
#[derive(Debug, Default)]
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
    /// Where each key is written.
    pub places: HashMap<&'static str, Place>,
}

const KEYS: &[&str] =
    &["rooms", "first", "doors", "types", "max", "guarantee", "before-boss", "no-repeat", "boss", "boss-pool", "draft"];

impl Layer {
    pub fn read(value: Value, rooms: &[Room]) -> Self {
        let fields = value.fields(KEYS);
        Self {
            rooms: fields.read("rooms", |value| value.interval(1..=MAX_ROOMS)),
            first: fields.read("first", read_first),
            doors: fields.read("doors", |value| value.interval(DOORS)),
            types: per_kind(fields.get("types"), |value| value.number(WEIGHTS)),
            max: per_kind(fields.get("max"), |value| value.whole(0..=1_000_000)),
            guarantee: per_kind(fields.get("guarantee"), |value| value.whole(0..=MAX_ROOMS * DOORS.end())),
            before_boss: fields.read("before-boss", read_before_boss),
            no_repeat: fields.read("no-repeat", |value| value.whole(0..=MAX_NO_REPEAT)),
            boss: fields.read("boss", Value::flag),
            boss_pool: fields.read("boss-pool", |list| distinct(list, |id| read_boss(id, rooms))),
            draft: fields.read("draft", Value::flag),
            places: KEYS.iter().filter_map(|&key| Some((key, fields.get(key)?.place()))).collect(),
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

fn per_kind<T: Copy>(map: Option<Value>, read: impl Fn(Value) -> Option<T>) -> PerKind<Option<T>> {
    let entries = map.map(|map| map.entries(DoorKind::read)).unwrap_or_default();
    PerKind::from_fn(|kind| entries.get(&kind).copied().and_then(&read))
}

/// A list that replaces the one beneath. Items that can't be read are skipped; a map is no list at all.
fn distinct<T: PartialEq>(list: Value, read: impl Fn(Value) -> Option<T>) -> Option<Vec<T>> {
    if list.is_map() {
        return list.warn(say!("problem.value.list"));
    }
    let mut items = Vec::new();
    for item in list.items(1000).into_iter().filter_map(read) {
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

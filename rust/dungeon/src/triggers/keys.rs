//! The keys of trigger.yml.

use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_config::Kind::{Choice, Floors, List, NamedMob, Text, TextOrSection, Whole};
use cinderdeep_config::{Key, Kind};

use crate::limits::{MAX_FLOOR, MAX_WAVES};
use crate::scripts::{LINE, SCRIPT};

const MOST_ENTRIES: usize = 200;
const ENTRIES: Kind = List(&TextOrSection(&LINE, &[FLOOR, ROOM, KIND, WAVE, RUN]), MOST_ENTRIES);
const DEATH_ENTRIES: Kind = List(&TextOrSection(&LINE, BINDING), MOST_ENTRIES);
const OWN_ENTRIES: Kind = List(&TextOrSection(&LINE, &[FLOOR, WAVE, RUN]), MOST_ENTRIES);
const OWN_DEATH_ENTRIES: Kind = List(&TextOrSection(&LINE, &[FLOOR, WAVE, MOB, RUN]), MOST_ENTRIES);

/// In the order of [`Trigger`](super::Trigger).
pub const KEYS: &[Key] = &[
    Key::new("run-start", &ENTRIES).means("In the start room.", "在起点房间。"),
    Key::new("floor-start", &ENTRIES).means("As a floor begins.", "每层开始时。"),
    Key::new("floor-clear", &ENTRIES).means("As a floor ends.", "每层结束时。"),
    ROOM_ENTER,
    WAVE_START,
    MOB_DEATH,
    ROOM_CLEAR,
    PLAYER_DOWN,
    Key::new("run-end", &ENTRIES)
        .means("For a player who leaves the run. Delays are skipped.", "玩家离开本局时，对该玩家执行，跳过延迟。"),
    Key::new("first-win", &ENTRIES).means(
        "For a player's first victory in a run that pays them. Delays are skipped.",
        "玩家首次在有奖励的冒险中通关时，对该玩家执行，跳过延迟。",
    ),
];

pub(crate) const ROOM_TRIGGERS: &[Key] = &[
    Key { kind: &OWN_ENTRIES, ..ROOM_ENTER },
    Key { kind: &OWN_ENTRIES, ..WAVE_START },
    Key { kind: &OWN_DEATH_ENTRIES, ..MOB_DEATH },
    Key { kind: &OWN_ENTRIES, ..ROOM_CLEAR },
    Key { kind: &OWN_ENTRIES, ..PLAYER_DOWN },
];

const ROOM_ENTER: Key = Key::new("room-enter", &ENTRIES).means("As the party enters a room.", "队伍进入房间时。");
const WAVE_START: Key = Key::new("wave-start", &ENTRIES)
    .means("As a wave begins, but for a goal's endless ones.", "每波开始时，不含目标的无尽波次。");
const MOB_DEATH: Key = Key::new("mob-death", &DEATH_ENTRIES).means(
    "As a mob dies, for the whole party. `here` is where it died.",
    "怪物死亡时，对全队执行。`here` 为死亡位置。",
);
const ROOM_CLEAR: Key = Key::new("room-clear", &ENTRIES).means("As a room is clear.", "房间清空时。");
const PLAYER_DOWN: Key =
    Key::new("player-down", &ENTRIES).means("For a player who falls.", "玩家倒下时，对该玩家执行。");

/// Every key that an entry may have.
pub(super) const BINDING: &[Key] = &[FLOOR, ROOM, KIND, WAVE, MOB, RUN];

const FLOOR: Key = Key::new("floor", &List(&Floors(MAX_FLOOR), 1000))
    .guard()
    .means("Only on these floors: 2, 1-3 or 4+.", "仅限这些层：2、1-3 或 4+。");
const ROOM: Key =
    Key::new("room", &List(&Text, 1000)).guard().means("Only in the rooms with these ids.", "仅限这些 ID 的房间。");
const KIND: Key = Key::new("kind", &List(&Choice(RoomKind::spellings), 1000))
    .guard()
    .means("Only in these kinds of room.", "仅限这些类型的房间。");
const WAVE: Key = Key::new("wave", &List(&Whole(1..=MAX_WAVES as u32), MAX_WAVES))
    .guard()
    .means("Only during the waves with these numbers.", "仅限这些波次。");
const MOB: Key = Key::new("mob", &List(&NamedMob, 1000)).guard().means("Only for these mobs.", "仅限这些怪物。");
const RUN: Key = Key::new("run", &SCRIPT).means("The script.", "要执行的脚本。");

//! The keys of floors.yml.

use cinderdeep_base::factors::{MAX_LEVEL, MULTIPLIERS, MYTHIC};
use cinderdeep_base::room_kind::DoorKind;
use cinderdeep_base::settings::DOORS;
use cinderdeep_config::Kind::{
    ByDoor, Choice, Condition, Flag, Formula, List, Map, Number, Range, Section, Share, Signed, Text, TextOrSection,
    Whole,
};
use cinderdeep_config::{Key, Names, words_of};

use super::prizes::{self, PrizeKind};
use crate::goals::{DRAWN_GOAL, GoalKind};
use crate::limits::WEIGHTS;
use crate::rooms::{CHESTS, TRAPS};
use crate::scripts::SCRIPT;

pub(super) const MAX_ROOMS: u32 = 100;
const MAX_DOORS: u32 = MAX_ROOMS * *DOORS.end();
pub(super) const MAX_BRANCHES: usize = *DOORS.end() as usize;
pub const MAX_NO_REPEAT: u32 = 1000;
pub(super) const MAX_LISTED: usize = 1000;
pub(super) const MAX_PRIZES: usize = 50;
pub(super) const RANDOM: [&str; 3] = ["random", "随机", "隨機"];
const VARIABLES: &[&str] = &["floor", "floors", "players"];

pub const KEYS: &[Key] = &[
    Key::new("default", &Section(RULES)).means(
        "The rules of every floor. Later layers win: default, every, floors, last.",
        "所有层的规则。后面的层级覆盖前面的：default、every、floors、last。",
    ),
    Key::new(
        "floors",
        &Map {
            names: Names::Matching("^([1-9][0-9]{0,5}|1000000)$", &["1", "1000000"]),
            most: None,
            entry: Key::entry(&Section(RULES)).means("For this floor.", "用于该层。"),
        },
    )
    .means("Rules by the floor's number.", "按层数指定的规则。"),
    Key::new(
        "every",
        &Map {
            names: Names::Matching("^(?!1$)([1-9][0-9]{0,5}|1000000)$", &["2", "1000000"]),
            most: None,
            entry: Key::entry(&Section(RULES))
                .means("For each floor that this number divides.", "用于层数能被该数整除的层。"),
        },
    )
    .means("Rules for every so many floors, from 2.", "每隔若干层（至少 2）的规则。"),
    Key::new("last", &Section(RULES)).means("The rules of the last floor of a finite run.", "有限模式最后一层的规则。"),
    Key::new("scaling", &Section(SCALING)).means("How mobs grow from floor to floor.", "怪物随层数的成长。"),
    Key::new(
        "names",
        &Map {
            names: Names::Matching("^(default|[1-9][0-9]{0,5}|1000000)$", &["default", "1"]),
            most: None,
            entry: Key::entry(&Text).means("May hold {floor} and {floors}.", "可用 {floor} 和 {floors}。"),
        },
    )
    .means("Titles by the floor's number, or default.", "各层的标题，键为层数或 default。"),
    Key::new("hall-variants", &Whole(1..=8)).or("1").means(
        "How many halls each generated combat and elite room has. The run's seed picks one.",
        "每个自动生成的战斗房和精英房有几种大厅，由每局的种子选定其一。",
    ),
    Key::new("on-floor-start", &SCRIPT)
        .means("A script, as a floor's room 1 is entered.", "进入每层第一个房间时执行的脚本。"),
    Key::new("on-floor-clear", &SCRIPT).means("A script, as a floor ends.", "每层结束时执行的脚本。"),
];

pub(crate) const RULES: &[Key] = &[
    Key::new("rooms", &Range(1..=MAX_ROOMS))
        .or("4-6")
        .means("Rooms before the boss. A range is rolled once a floor.", "首领之前的房间数。范围每层随机一次。"),
    Key::new("first", &Choice(|| [&DoorKind::spellings()[..], &RANDOM].concat()))
        .or("combat")
        .means("The kind of room 1, or random.", "第一个房间的类型，或 random（随机）。"),
    Key::new("doors", &Range(DOORS))
        .means("Doors per choice. Left out, as in config.yml.", "每次选择的门数，不写则沿用 config.yml。"),
    Key::new("types", &ByDoor(TYPES)).means("The weight of each kind of door.", "各类门的权重。"),
    Key::new("max", &ByDoor(MAX))
        .means("The most times that a kind is entered on a floor.", "每层最多进入各类房间的次数。"),
    Key::new("guarantee", &ByDoor(GUARANTEE))
        .means("The fewest times that a kind is shown on a door of a floor.", "每层各类房间至少在门上出现的次数。"),
    Key::new("before-boss", &List(&Choice(DoorKind::spellings), MAX_LISTED))
        .means("The last choice shows only these kinds.", "首领前的最后一次选择只出现这些类型。"),
    Key::new("no-repeat", &Whole(0..=MAX_NO_REPEAT))
        .or("3")
        .means("The last so many rooms entered are not drawn.", "最近进入过的这么多个房间不会被抽到。"),
    Key::new("boss", &Flag).or("true").means("The floor ends in a boss room.", "该层以首领房间结束。"),
    Key::new("boss-pool", &List(&Text, MAX_LISTED))
        .means("The ids of the boss rooms to draw from.", "可抽取的首领房间 ID。"),
    Key::new("draft", &Flag).or("true").means("A draft follows the boss.", "击败首领后抽取祝福。"),
    Key::new("route", &List(&List(&TextOrSection(&Text, BRANCH), MAX_BRANCHES), MAX_ROOMS as usize)).means(
        "The floor's rooms in order, the boss included, in place of drawn doors. A list within it is a choice.",
        "本层房间的固定顺序（含首领），代替随机抽取的门。其中的列表表示一次分支选择。",
    ),
    Key::new("goals", &List(&TextOrSection(&Choice(GoalKind::drawn_spellings), DRAWN_GOAL), 50)).means(
        "Drawn for combat and elite rooms that have no goal of their own.",
        "为没有自己目标的战斗房和精英房抽取的目标。",
    ),
    Key::new("goal-chance", &Share).or("0.5").means("That such a room draws a goal.", "这类房间抽到目标的概率。"),
    Key::new("prizes", &List(&TextOrSection(&Choice(PrizeKind::spellings), DOOR_PRIZE), MAX_PRIZES)).means(
        "Drawn for the doors of combat and elite rooms. Two doors of a choice then never promise the same.",
        "为战斗房和精英房的门抽取的奖品。设置后，同一次选择中的两扇门不会给出相同的承诺。",
    ),
    CHESTS.means("For each combat and elite room.", "用于每个战斗房和精英房的宝箱。"),
    TRAPS.means("For each combat and elite room.", "用于每个战斗房和精英房的陷阱。"),
];

pub(super) const DOOR_PRIZE: &[Key] = &[
    Key::new("type", &Choice(PrizeKind::spellings)).guard().required().means("The kind of prize.", "奖品类型。"),
    Key::new("weight", &Number(WEIGHTS)).or("1").guard().means("Among the floor's prizes.", "在本层各奖品中的权重。"),
    Key::new("family", &Text)
        .guard()
        .means("Of a card. Left out, each door draws a family.", "祝福的流派。不写则每扇门各抽一个流派。"),
    Key::new("amount", &Formula(prizes::VARIABLES)).guard().means(
        "Of gold, crystals or flasks. A formula over {floor}. Left out, 10 + 4 * {floor} gold, or else 1.",
        "金币、水晶或药瓶的数量。公式，可用 {floor}。不写则金币为 10 + 4 * {floor}，其他为 1。",
    ),
    Key::new("instead", &Formula(prizes::VARIABLES)).or("20 + 4 * {floor}").guard().means(
        "The gold for a player who can't use the prize. A formula over {floor}.",
        "玩家用不上该奖品时改发的金币。公式，可用 {floor}。",
    ),
];

pub(super) const BRANCH: &[Key] = &[
    Key::new("room", &Text).guard().required().means("The room's id.", "房间 ID。"),
    Key::new("name", &Text).means("On its door. Left out, the room's name.", "显示在门上，不写则为房间名。"),
    Key::new("after", &Text).guard().means(
        "Only for a party that has been in this room. A step with no door left is skipped.",
        "仅当队伍到过该房间时出现。没有门可走的一步会被跳过。",
    ),
    Key::new("if", &Condition).guard().means(
        "The door stays shut until this holds for a player. If no door opens, the last one does.",
        "任一玩家满足该条件后门才打开。所有门都不满足时，最后一扇门打开。",
    ),
];

const TYPES: &[Key] = &[
    Key::new("combat", &Number(WEIGHTS)).or("60").means("Combat rooms.", "战斗房间。"),
    Key::new("elite", &Number(WEIGHTS)).or("12").means("Elite rooms.", "精英房间。"),
    Key::new("reward", &Number(WEIGHTS)).or("8").means("Reward rooms.", "奖励房间。"),
    Key::new("shop", &Number(WEIGHTS)).or("8").means("Shop rooms.", "商店房间。"),
    Key::new("rest", &Number(WEIGHTS)).or("6").means("Rest rooms.", "休息房间。"),
    Key::new("event", &Number(WEIGHTS)).or("6").means("Event rooms.", "事件房间。"),
];

const MAX: &[Key] = &[
    Key::new("combat", &Whole(0..=1_000_000)).means("Combat rooms.", "战斗房间。"),
    Key::new("elite", &Whole(0..=1_000_000)).or("2").means("Elite rooms.", "精英房间。"),
    Key::new("reward", &Whole(0..=1_000_000)).or("1").means("Reward rooms.", "奖励房间。"),
    Key::new("shop", &Whole(0..=1_000_000)).or("1").means("Shop rooms.", "商店房间。"),
    Key::new("rest", &Whole(0..=1_000_000)).or("1").means("Rest rooms.", "休息房间。"),
    Key::new("event", &Whole(0..=1_000_000)).or("1").means("Event rooms.", "事件房间。"),
];

const GUARANTEE: &[Key] = &[
    Key::new("combat", &Whole(0..=MAX_DOORS)).means("Combat rooms.", "战斗房间。"),
    Key::new("elite", &Whole(0..=MAX_DOORS)).means("Elite rooms.", "精英房间。"),
    Key::new("reward", &Whole(0..=MAX_DOORS)).means("Reward rooms.", "奖励房间。"),
    Key::new("shop", &Whole(0..=MAX_DOORS)).means("Shop rooms.", "商店房间。"),
    Key::new("rest", &Whole(0..=MAX_DOORS)).means("Rest rooms.", "休息房间。"),
    Key::new("event", &Whole(0..=MAX_DOORS)).means("Event rooms.", "事件房间。"),
];

const SCALING: &[Key] = &[
    Key::new("level", &Formula(VARIABLES)).or("{floor} - 1").means(
        "Added to the level of MythicMobs mobs. A formula over {floor}, {floors} and {players}.",
        "加在 MythicMobs 怪物等级上。公式，可用 {floor}、{floors} 和 {players}。",
    ),
    Key::new("health", &Formula(VARIABLES)).or("1 + 0.12 * ({floor} - 1)").means(
        "Multiplies mob health. A formula over {floor}, {floors} and {players}.",
        "怪物生命值倍率。公式，可用 {floor}、{floors} 和 {players}。",
    ),
    Key::new("damage", &Formula(VARIABLES)).or("1 + 0.08 * ({floor} - 1)").means(
        "Multiplies mob damage. A formula over {floor}, {floors} and {players}.",
        "怪物伤害倍率。公式，可用 {floor}、{floors} 和 {players}。",
    ),
    Key::new("amount", &Formula(VARIABLES)).or("1 + 0.03 * ({floor} - 1)").means(
        "Multiplies the number of mobs. A formula over {floor}, {floors} and {players}.",
        "怪物数量倍率。公式，可用 {floor}、{floors} 和 {players}。",
    ),
    Key::new("elite", &Section(ELITE)).means("In elite rooms.", "精英房间中的怪物。"),
    Key::new("boss", &Section(BOSS)).means("For groups marked boss.", "标记为 boss 的怪物。"),
    Key::new("mythic", &Choice(|| words_of(&MYTHIC))).or("level").means(
        "level: a MythicMobs mob only gets the level. both: also the multipliers.",
        "level：MythicMobs 怪物只改变等级。both：同时应用倍率。",
    ),
    Key::new("cap", &Section(CAP)).means("The most that the four formulas give.", "四个公式结果的上限。"),
];

const ELITE: &[Key] = &[
    Key::new("health", &Number(MULTIPLIERS)).or("1.5").means("Multiplies mob health.", "怪物生命值倍率。"),
    Key::new("damage", &Number(MULTIPLIERS)).or("1.2").means("Multiplies mob damage.", "怪物伤害倍率。"),
    Key::new("glow", &Flag).or("true").means("They glow.", "怪物发光。"),
];

const BOSS: &[Key] = &[
    Key::new("health", &Number(MULTIPLIERS)).or("1").means("Multiplies mob health.", "怪物生命值倍率。"),
    Key::new("damage", &Number(MULTIPLIERS)).or("1").means("Multiplies mob damage.", "怪物伤害倍率。"),
];

const CAP: &[Key] = &[
    Key::new("level", &Signed(-MAX_LEVEL..=MAX_LEVEL)).or("200").means("Of level.", "等级上限。"),
    Key::new("health", &Number(MULTIPLIERS)).or("50").means("Of health.", "生命值倍率上限。"),
    Key::new("damage", &Number(MULTIPLIERS)).or("10").means("Of damage.", "伤害倍率上限。"),
    Key::new("amount", &Number(MULTIPLIERS)).or("2").means("Of amount.", "数量倍率上限。"),
];

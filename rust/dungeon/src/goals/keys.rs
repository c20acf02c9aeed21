//! The keys of a goal, in room.yml and in floors.yml.

use cinderdeep_config::Key;
use cinderdeep_config::Kind::{Choice, Duration, List, NamedMob, Number, Section, Text, Whole};
use cinderdeep_config::Unit::Seconds;
use cinderdeep_layout::halls::LOCATION;

use super::{GoalKind, MOST_PLACES};
use crate::limits::WEIGHTS;
use crate::scripts::{SCRIPT, TIME};

/// A room's own.
pub(crate) const GOAL: &[Key] = &[
    TYPE,
    TEXT,
    SECONDS,
    COUNT,
    Key::new("at", &List(&LOCATION, MOST_PLACES)).guard().means(
        "Its circles, nests, embers, totem or marked mob. Left out, the run draws places.",
        "圆圈、巢穴、余烬、图腾或标记怪物的位置。不写则由每局随机决定。",
    ),
    Key::new("altar", &LOCATION)
        .guard()
        .means("For collect. Left out, the run draws a place.", "collect 的祭坛位置。不写则由每局随机决定。"),
    RADIUS,
    MOB,
    TOTEM,
    BONUS,
    ON_WIN,
    ON_FAIL,
    EVERY,
    REPEAT,
];

/// One that a floor draws, for any room.
pub(crate) const DRAWN_GOAL: &[Key] = &[
    Key::new("type", &Choice(GoalKind::drawn_spellings))
        .guard()
        .required()
        .means(TYPE.meaning.english, TYPE.meaning.chinese),
    Key::new("weight", &Number(WEIGHTS)).or("1").guard().means("Among the floor's goals.", "在本层各目标中的权重。"),
    TEXT,
    SECONDS,
    COUNT,
    RADIUS,
    MOB,
    TOTEM,
    BONUS,
    ON_WIN,
    ON_FAIL,
    EVERY,
    REPEAT,
];

const TYPE: Key =
    Key::new("type", &Choice(GoalKind::spellings)).guard().required().means("The kind of goal.", "目标类型。");
const TEXT: Key = Key::new("text", &Text)
    .means("On the door and the boss bar. Left out, by the type.", "显示在门和首领血条上，不写则由类型决定。");
const SECONDS: Key = Key::new("seconds", &Duration(Seconds, 1..=3600)).guard().means(
    "How long to survive, hold or defend; for the other types, the time limit. Left out, by the type.",
    "survive、hold、defend 需要坚持的时间；其他类型为时限。不写则由类型决定。",
);
const COUNT: Key = Key::new("count", &Whole(1..=MOST_PLACES as u32)).guard().means(
    "Of circles, nests, embers or steps, for one player. Left out, by the type or by `at`.",
    "单人时圆圈、巢穴、余烬或步骤的数量。不写则由类型或 `at` 决定。",
);
const RADIUS: Key = Key::new("radius", &Number(1.0..=16.0)).means(
    "Of the circle, in blocks. Left out, 3 to hold and 2 to reach.",
    "圆圈半径（格）。不写则 hold 为 3，reach 为 2。",
);
const MOB: Key = Key::new("mob", &NamedMob).guard().means(
    "The nest, or the marked mob. Left out, a magma cube, or a mob of the first wave.",
    "巢穴或被标记的怪物。不写则分别为岩浆怪和第一波中的怪物。",
);
const TOTEM: Key = Key::new("totem", &Section(TOTEM_KEYS)).means("For defend.", "defend 的图腾。");
const BONUS: Key = Key::new("bonus", &SCRIPT)
    .or("[\"gold 10 + 2 * {floor}\"]")
    .means("A script, for each player who fought, if the goal is won.", "目标达成时，对每位参战玩家执行的脚本。");
const ON_WIN: Key =
    Key::new("on-win", &SCRIPT).means("A script, once, if the goal is won.", "目标达成时执行一次的脚本。");
const ON_FAIL: Key =
    Key::new("on-fail", &SCRIPT).means("A script, once, if the goal is failed.", "目标失败时执行一次的脚本。");
const EVERY: Key = Key::new("every", &TIME).or("5s").means("How often repeat plays.", "repeat 的间隔。");
const REPEAT: Key =
    Key::new("repeat", &SCRIPT).means("A script, played until the goal is decided.", "反复执行到目标分出成败的脚本。");

const TOTEM_KEYS: &[Key] = &[
    Key::new("type", &Text).or("iron_golem").means("The id of any vanilla mob.", "任意原版生物的 ID。"),
    Key::new("name", &Text).means("Shown above it.", "显示在头顶。"),
    Key::new("health", &Number(1.0..=1000.0)).or("120").means("It is the same on every floor.", "生命值，各层相同。"),
];

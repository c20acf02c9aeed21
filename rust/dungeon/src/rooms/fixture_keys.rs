//! The keys of what responds to players: touches, zones, chests, traps and NPCs.

use cinderdeep_config::Key;
use cinderdeep_config::Kind::{Condition, Flag, List, Range, Section, Share, Text};
use cinderdeep_layout::halls::LOCATION;

use super::keys::LOOT;
use crate::scripts::{SCRIPT, TIME};

pub(crate) const CHESTS: Key = Key::new("chests", &List(&Section(CHEST), 20))
    .means("Each gives every player their own loot, once.", "宝箱，每位玩家各领取一次自己的战利品。");
pub(crate) const TRAPS: Key = Key::new("traps", &List(&Section(TRAP), 10))
    .means("Pressure plates, at places that the run draws.", "压力板陷阱，位置由每局随机决定。");

const AT: Key = Key::new("at", &LOCATION).guard().required();
const IF: Key =
    Key::new("if", &Condition).guard().means("Only for a player for whom this holds.", "仅对满足该条件的玩家生效。");
const OTHERWISE: Key =
    Key::new("otherwise", &SCRIPT).means("A script, for a player who fails `if`.", "玩家不满足 `if` 时执行的脚本。");
const ONCE: Key = Key::new("once", &Flag)
    .or("false")
    .guard()
    .means("It responds only once. Rewards need this.", "只响应一次。发放奖励时必须开启。");
const PER_PLAYER: Key = Key::new("per-player", &Flag)
    .or("false")
    .guard()
    .means("It responds once to each player, in place of `once`.", "对每位玩家各响应一次，代替 `once`。");
const RUN: Key = Key::new("run", &SCRIPT).means("A script, for that player.", "对该玩家执行的脚本。");
const CHANCE: Key =
    Key::new("chance", &Share).or("1").guard().means("That it is there in a run.", "每局中出现的概率。");

pub(super) const TOUCH: &[Key] = &[
    AT.means("The block, or a marker's blocks.", "该方块，或某个标记的所有方块。"),
    ONCE,
    PER_PLAYER,
    IF,
    RUN,
    OTHERWISE,
];

pub(super) const ZONE: &[Key] = &[
    AT.means(
        "A corner of the box, or a marker whose blocks it holds.",
        "区域的一角；写标记名则为包住其所有方块的区域。",
    ),
    Key::new("to", &LOCATION).guard().means("The opposite corner.", "对角。"),
    ONCE,
    PER_PLAYER,
    IF,
    Key::new("enter", &SCRIPT).means("A script, as a player steps in.", "玩家进入时执行的脚本。"),
    Key::new("stay", &SCRIPT).means("A script, again and again for a player inside.", "玩家停留期间反复执行的脚本。"),
    Key::new("every", &TIME).or("1s").means("How often stay plays.", "stay 的间隔。"),
    Key::new("leave", &SCRIPT).means("A script, as a player steps out.", "玩家离开时执行的脚本。"),
];

pub(super) const CHEST: &[Key] = &[
    Key::new("at", &LOCATION).guard().means(
        "Its block. Air becomes a chest. Left out, the run draws a place.",
        "所在方块，空气会变为箱子。不写则由每局随机决定位置。",
    ),
    CHANCE,
    Key::new("hidden", &Flag).or("false").guard().means(
        "A block hides it until someone clicks that block. With no `at`, an odd block in a wall.",
        "藏在方块中，点击该方块后出现。不写 `at` 时藏在墙上一块异样的方块里。",
    ),
    IF,
    Key::new("loot", &Section(LOOT)).guard().means("Rolled for each player.", "为每位玩家抽取的战利品。"),
    RUN,
    OTHERWISE,
];

pub(super) const TRAP: &[Key] = &[
    CHANCE,
    Key::new("count", &Range(1..=12)).or("3-5").guard().means("How many plates.", "压力板数量。"),
    RUN.or("[\"blast at=here radius=2.5 damage=5 warning=15\"]"),
];

pub(super) const NPC: &[Key] = &[
    AT.means("Where it stands.", "站立的位置。"),
    Key::new("type", &Text).or("villager").means("The id of any vanilla mob.", "任意原版生物的 ID。"),
    Key::new("name", &Text).means("Shown above it.", "显示在头顶。"),
    ONCE,
    PER_PLAYER,
    IF,
    RUN,
    OTHERWISE,
];

//! The keys of room.yml.

use cinderdeep_base::factors::MAX_LEVEL;
use cinderdeep_base::items::MAX_AMOUNT;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_config::Key;
use cinderdeep_config::Kind::{
    Amount, Choice, Duration, Flag, Floors, Item, List, Number, Range, Section, Several, Share, Signed, Text,
    TextOrSection, Whole,
};
use cinderdeep_config::Unit::Seconds;
use cinderdeep_layout::{builds, halls};

use super::fixture_keys::{CHESTS, NPC, TOUCH, TRAPS, ZONE};
use crate::factor_keys;
use crate::goals::{GOAL, GoalKind};
use crate::groups::GROUP;
use crate::limits::{MAX_ASCENSIONS, MAX_FLOOR, MAX_MOBS, MAX_WAVES, WEIGHTS};
use crate::scripts::{MOBS_SCRIPT, NAMED_SCRIPTS, NAMES, SCRIPT, TIME};
use crate::triggers::ROOM_TRIGGERS;

pub const MAX_OFFERS: usize = 21;

pub const KEYS: &[Key] = &[
    Key::new("type", &Choice(RoomKind::spellings)).guard().required().means("The kind of room.", "房间类型。"),
    Key::new("name", &Text).means(
        "On its door and the scoreboard. Left out, its boss's name, or else the kind.",
        "显示在门和计分板上，不写则为首领名或类型名。",
    ),
    Key::new("floors", &List(&Floors(MAX_FLOOR), 100)).guard().means(
        "Where it is drawn: 2, 1-3, 4+, or a list of those. Left out, everywhere.",
        "出现的层：2、1-3、4+ 或它们的列表，不写则不限。",
    ),
    Key::new("weight", &Number(WEIGHTS))
        .or("10")
        .guard()
        .means("Among the rooms of its kind. 0 is never drawn.", "在同类房间中的权重，0 表示不会抽到。"),
    Key::new("max-per-run", &Whole(0..=1_000_000))
        .guard()
        .means("The most entries in a run. Left out, no limit.", "每局最多进入的次数，不写则不限。"),
    Key::new("max-mobs", &Whole(1..=MAX_MOBS))
        .or("30")
        .means("A larger wave is trimmed to this.", "每波怪物数量的上限。"),
    Key::new("scaling", &Section(SCALING)).guard().means("For this room's mobs.", "本房间怪物的强度。"),
    Key::new("waves", &List(&Section(WAVE), MAX_WAVES))
        .guard()
        .means("Each comes when the last is gone.", "各波怪物，上一波清空后出现下一波。"),
    Key::new("goal", &TextOrSection(&Choice(GoalKind::spellings), GOAL)).guard().means(
        "What clears the room. Left out, its floor may draw a goal; `kill` forbids that.",
        "清空房间的条件。不写则可能由所在层抽取目标；写 `kill` 则不抽取。",
    ),
    halls::THEME,
    halls::SIZE,
    halls::SHAPE,
    halls::CEILING,
    halls::GROUND,
    halls::COVER,
    builds::BLUEPRINT,
    builds::MARKERS,
    Key::new("gold", &Amount).guard().means(
        "For each player on clear. Left out, by the kind. A range, \
         or a formula over {floor}, {players} and the other amounts of scripts.",
        "清空后每位玩家获得的金币，不写则由类型决定。范围或公式，公式可用 {floor}、{players} 等脚本数值。",
    ),
    Key::new("loot", &Section(LOOT))
        .guard()
        .means("Rolled for each player on clear.", "清空后为每位玩家抽取的战利品。"),
    Key::new("phases", &List(&Section(PHASE), 20))
        .means("Scripts by the bosses' share of health.", "按首领剩余生命比例执行的脚本。"),
    Key::new("shop", &List(&Section(OFFER), MAX_OFFERS)).means(
        "Wares, each sold once to each player. Left out, a shop sells three cards and healing.",
        "商品，每人每件限购一次。不写则商店出售三个祝福和治疗。",
    ),
    Key::new("rest", &Section(REST)).means("Heal, or add a stack to one blessing.", "治疗，或为一个祝福增加一层。"),
    Key::new("event", &Section(EVENT)).guard().means("Each player takes one choice.", "每位玩家选择一项。"),
    Key::new("touch", &List(&Section(TOUCH), 100))
        .means("Scripts for a click on a block, or a step on a plate.", "点击方块或踩上压力板时执行的脚本。"),
    Key::new("zones", &List(&Section(ZONE), 50))
        .means("Scripts for players in a box.", "玩家位于某个区域时执行的脚本。"),
    CHESTS,
    TRAPS,
    Key::new("npcs", &List(&Section(NPC), 20)).means("Friendly figures to click.", "可点击的友好 NPC。"),
    Key::new("triggers", &Section(ROOM_TRIGGERS))
        .means("As trigger.yml, for this room.", "同 trigger.yml，仅用于本房间。"),
    Key::new("variables", &NAMES).means("The names of this room's own variables.", "本房间自己的变量名。"),
    NAMED_SCRIPTS,
];

const SCALING: &[Key] = &[
    Key::new("level", &Signed(-MAX_LEVEL..=MAX_LEVEL))
        .or("0")
        .guard()
        .means("Added to the level of MythicMobs mobs.", "加在 MythicMobs 怪物等级上。"),
    factor_keys::HEALTH,
    factor_keys::DAMAGE,
    factor_keys::AMOUNT,
];

pub(crate) const WAVE: &[Key] = &[
    Key::new("mobs", &List(&Section(GROUP), MAX_MOBS as usize)).guard().means("Groups of mobs.", "各组怪物。"),
    Key::new("scripted", &Flag)
        .or("false")
        .guard()
        .means("It waits for the script line `wave <its number>`.", "等待脚本行 `wave <波次>` 后才出现。"),
];

pub(super) const LOOT: &[Key] = &[
    Key::new("rolls", &Range(0..=20)).or("1").guard().means("How many entries are drawn.", "抽取次数。"),
    Key::new("table", &List(&Section(PRIZE), 200)).guard().means("The entries.", "战利品表。"),
];

pub(crate) const PRIZE: &[Key] = &[
    Key::new("weight", &Number(WEIGHTS)).or("1").guard().means("Among the entries of the table.", "在表中的权重。"),
    Key::new("run", &SCRIPT).means("The script that gives it.", "发放奖励的脚本。"),
];

pub(crate) const PHASE: &[Key] = &[
    Key::new("at", &Share)
        .or("1")
        .means("The bosses' share of health at which it begins.", "首领剩余生命比例降到此值时开始。"),
    Key::new("run", &MOBS_SCRIPT).means("A script, played once.", "开始时执行一次的脚本。"),
    Key::new("every", &TIME).or("10s").means(
        "How often a move and repeat play: ticks, or seconds such as 8s.",
        "招式和 repeat 的间隔：刻数，或 8s 这样的秒数。",
    ),
    Key::new("repeat", &MOBS_SCRIPT).means("A script, played until the next phase.", "反复执行到下一阶段的脚本。"),
    Key::new("moves", &List(&Section(MOVE), 30)).means(
        "One of them plays each time, and never the same twice running.",
        "每次使出其中一招，同一招不会连续出现。",
    ),
];

pub(crate) const MOVE: &[Key] = &[
    Key::new("name", &Text).means("Shown on the action bar as it begins.", "招式开始时显示在动作栏上。"),
    Key::new("run", &MOBS_SCRIPT).means("Its script, which the boss casts.", "招式的脚本，由首领施放。"),
    Key::new("weight", &Number(WEIGHTS)).or("1").means("Among the phase's moves.", "在本阶段各招式中的权重。"),
    Key::new("range", &Range(0..=256)).or("0-256").means(
        "It is preferred while the nearest player is so many blocks away. 6 means 0-6.",
        "最近的玩家处于这个距离（格）时优先使用。6 表示 0-6。",
    ),
    Key::new("ascension", &Whole(0..=MAX_ASCENSIONS))
        .or("0")
        .means("It is played only from this ascension on.", "仅在该进阶及以上使用。"),
    Key::new("opens", &Duration(Seconds, 0..=30)).or("0").means(
        "If most players dodge it, the boss stands still this long and takes half as much damage again.",
        "多数玩家躲开后，首领僵直这么多秒，期间受到的伤害提高 50%。",
    ),
];

pub(crate) const OFFER: &[Key] = &[
    Key::new("card", &Text)
        .guard()
        .such_as(&["random", "common", "rare", "epic", "legendary"])
        .means("Gives a blessing: random, a rarity or a card's id.", "给予祝福：random、稀有度或祝福 ID。"),
    Key::new("item", &Item).guard().means("Gives this item.", "给予该物品。"),
    Key::new("amount", &Range(1..=MAX_AMOUNT)).or("1").guard().means("How many of the item.", "物品数量。"),
    Key::new("icon", &Item)
        .means("Its item in the menu. Left out, the ware or paper.", "菜单中的图标，不写则为商品本身或纸。"),
    Key::new("name", &Text).means("Its name in the menu.", "菜单中的名称。"),
    Key::new("text", &Text).means("Shown under the name.", "名称下方的说明。"),
    Key::new("price", &Amount).guard().means(
        "In gold; free if left out. A range, or a formula over {floor}, \
         {players} and the other amounts of scripts.",
        "金币价格，不写则免费。范围或公式，公式可用 {floor}、{players} 等脚本数值。",
    ),
    Key::new("blood", &Number(0.0..=1000.0)).or("0").guard().means(
        "A price in half hearts, which a player must have to spare.",
        "生命代价，单位为半颗心；生命不足时无法选择。",
    ),
    Key::new("chance", &Share)
        .or("1")
        .guard()
        .means("The chance of run; else otherwise plays.", "执行 run 的概率，否则执行 otherwise。"),
    Key::new("run", &SCRIPT).guard().means("The script of a success.", "成功时执行的脚本。"),
    Key::new("otherwise", &SCRIPT).guard().means("The script of a failure.", "失败时执行的脚本。"),
];

const REST: &[Key] = &[Key::new("heal", &Share).or("0.5").means("A share of health.", "恢复的生命比例。")];

const EVENT: &[Key] = &[
    Key::new("text", &Text).means("What the players come upon.", "事件描述。"),
    Key::new("choices", &Several(&Section(OFFER), 2..=4)).means("Two to four.", "两到四个选项。"),
];

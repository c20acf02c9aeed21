//! The keys of dungeon.yml.

use cinderdeep_base::gear::Gear;
use cinderdeep_base::locations;
use cinderdeep_config::Kind::{
    Amount, Choice, Comparison, Duration, Flag, Formula, Item, Length, List, Map, Money, Permission, Range, Section,
    Share, Text, TextOrSection, Whole,
};
use cinderdeep_config::Unit::{Minutes, Seconds};
use cinderdeep_config::{Key, Kind, Names, words_of};

use crate::factor_keys;
use crate::length::MAX_LENGTH;
use crate::limits::MAX_ASCENSIONS;
use crate::scripts::SCRIPT;
use crate::twists::{ASCENSION, MUTATOR};
use crate::{grades, synced};

pub const MAX_PLAYERS: u32 = 64;
const GEAR: Kind = Choice(|| words_of(&Gear::WORDS));
const VARIABLES: &[&str] = &["players"];

pub const KEYS: &[Key] = &[
    Key::new("name", &Text).means("The dungeon's name. Left out, the folder's.", "地牢名称，不写则使用文件夹名。"),
    Key::new("description", &List(&Text, 20))
        .means("Lines under its name in the menu and on its gates.", "显示在菜单和传送门的名称下方的文字。"),
    Key::new("hidden", &Flag).or("false").means(
        "Keeps it out of menus, lists and completion. It can still be played.",
        "不在菜单、列表和补全中出现，但仍可游玩。",
    ),
    Key::new("floors", &Length(MAX_LENGTH))
        .or("3")
        .guard()
        .means("A number, or endless.", "层数，或 endless（无尽）。"),
    Key::new("retreat-every", &Whole(1..=MAX_LENGTH))
        .or("5")
        .means("An endless run gets a door home after every so many floors.", "无尽模式每隔这么多层出现一扇撤离之门。"),
    Key::new("players", &Range(1..=MAX_PLAYERS)).or("1-4").guard().means("The size of a party.", "队伍人数。"),
    Key::new("gear", &GEAR).or("own").guard().means(
        "With synced, everyone deals and takes the damage of iron gear, and healing is scarce.",
        "设为 synced 时，所有人造成和受到的伤害都按铁质装备计算，且治疗手段有限。",
    ),
    Key::new("synced", &Section(synced::KEYS)).means("Where gear is synced.", "装备同步时的规则。"),
    Key::new("revive", &Section(REVIVE)).means("Raising a fallen partner in a fight.", "在战斗中救起倒下的队友。"),
    Key::new("party-bonus", &Section(PARTY_BONUS)).means("How mobs grow with the party.", "怪物随队伍人数的成长。"),
    Key::new(
        "modes",
        &Map {
            names: Names::Matching(r"^(?![-+]?[0-9]+$)\S{1,100}$", &[]),
            most: Some(32),
            entry: Key::entry(&Section(MODE)).means("One mode.", "一个模式。"),
        },
    )
    .guard()
    .means(
        "By id: one word, and no number. The first is the default.",
        "各模式，ID 须为一个词且不能是数字。第一个为默认模式。",
    ),
    Key::new("ascensions", &List(&Section(ASCENSION), MAX_ASCENSIONS as usize)).means(
        "Harder rules for each mode that can be won. They add up, and a win opens the next.",
        "可通关模式的进阶规则。各级效果累加，通关一级后解锁下一级。",
    ),
    Key::new(
        "mutators",
        &Map {
            names: Names::Any,
            most: Some(100),
            entry: Key::entry(&Section(MUTATOR)).means("One week's rules.", "某一周的规则。"),
        },
    )
    .means("By id. They take turns in the weekly run.", "每周挑战轮流使用的变异规则，键为 ID。"),
    Key::new("grade", &Section(grades::KEYS)).means("What a middling run takes.", "中等水平一局的标准。"),
    Key::new("floor-clear", &Section(FLOOR_CLEAR))
        .guard()
        .means("What each player gets for a floor.", "每位玩家通过一层的所得。"),
    Key::new("wipe-keeps", &Share)
        .or("0.5")
        .guard()
        .means("The share of carried crystals kept after a defeat, or on leaving.", "失败或中途离开时保留的水晶比例。"),
    Key::new("icon", &Item).or("crying_obsidian").means("Its item in the menu.", "菜单中的图标物品。"),
    Key::new("entry", &Section(ENTRY)).guard().means("Who may enter, and at what cost.", "进入条件与花费。"),
    Key::new("exit", &Section(locations::KEYS))
        .means("Where players go afterwards. Left out, where they came from.", "结束后玩家的去处，不写则回到原处。"),
    Key::new("drops", &Section(DROPS)).means("What mobs drop.", "怪物掉落。"),
    Key::new("limits", &Section(LIMITS)).means("Time limits.", "时间限制。"),
];

const REVIVE: &[Key] = &[
    Key::new("seconds", &Duration(Seconds, 0..=60)).or("3").means(
        "How long a partner must stand where the player fell. 0 turns reviving off.",
        "队友须在倒下处站立的秒数，0 表示关闭救援。",
    ),
    Key::new("health", &Share)
        .or("0.3")
        .means("The least share of health that they rise with.", "被救起时至少拥有的生命比例。"),
];

const PARTY_BONUS: &[Key] = &[
    Key::new("level", &Formula(VARIABLES)).or("0").means(
        "Adds to the level of MythicMobs mobs. A formula over {players}.",
        "MythicMobs 怪物的等级加成。公式，可用 {players}。",
    ),
    Key::new("health", &Formula(VARIABLES))
        .or("1 + 0.25 * ({players} - 1)")
        .means("Multiplies mob health. A formula over {players}.", "怪物生命值倍率。公式，可用 {players}。"),
    Key::new("damage", &Formula(VARIABLES))
        .or("1")
        .means("Multiplies mob damage. A formula over {players}.", "怪物伤害倍率。公式，可用 {players}。"),
    Key::new("amount", &Formula(VARIABLES))
        .or("1")
        .means("Multiplies the number of mobs. A formula over {players}.", "怪物数量倍率。公式，可用 {players}。"),
];

pub(crate) const MODE: &[Key] = &[
    Key::new("name", &Text).means("Its name. Left out, its id.", "模式名称，不写则使用 ID。"),
    Key::new("floors", &Length(MAX_LENGTH))
        .guard()
        .means("A number, or endless. Left out, the dungeon's.", "层数或 endless，不写则沿用地牢的设置。"),
    Key::new("retreat-every", &Whole(1..=MAX_LENGTH))
        .means("An endless run gets a door home after every so many floors.", "无尽模式每隔这么多层出现一扇撤离之门。"),
    Key::new("gear", &GEAR).guard().means("Left out, the dungeon's.", "不写则沿用地牢的设置。"),
    factor_keys::LEVEL,
    factor_keys::HEALTH,
    factor_keys::DAMAGE,
    factor_keys::AMOUNT,
    factor_keys::REWARDS,
    Key::new("entry", &Section(ENTRY)).guard().means("Over the dungeon's entry, key by key.", "逐项覆盖地牢的 entry。"),
];

pub(crate) const ENTRY: &[Key] = &[
    Key::new("permission", &Permission)
        .guard()
        .means("Needed besides cinderdeep.play.", "除 cinderdeep.play 之外所需的权限。"),
    Key::new("cooldown-seconds", &Duration(Seconds, 0..=31_536_000))
        .or("0")
        .guard()
        .means("From one entry into this mode to the next.", "两次进入该模式的间隔。"),
    Key::new("paid-runs-a-day", &Whole(0..=10_000))
        .or("5")
        .guard()
        .means("Per mode. Further runs pay nothing.", "每个模式每日有奖励的次数，超出后没有奖励。"),
    Key::new("paid-floors-a-day", &Whole(0..=1_000_000))
        .or("30")
        .guard()
        .means("Per mode. Further floors pay nothing.", "每个模式每日有奖励的层数，超出后没有奖励。"),
    Key::new("key", &Item)
        .guard()
        .means("An item taken from each member whom the run pays.", "向每位可获奖励的成员收取的物品。"),
    Key::new("fee", &Money(1e9)).or("0").guard().means(
        "Money from each member whom the run pays. Needs Vault.",
        "向每位可获奖励的成员收取的金钱，需要 Vault。",
    ),
    Key::new("conditions", &List(&TextOrSection(&Comparison, CONDITION), 20))
        .guard()
        .means("Comparisons with other plugins' placeholders.", "与其他插件变量的比较条件。"),
    Key::new("wins", &List(&Text, 50)).guard().means(
        "The dungeons that each member must have won: an id, or an id and a mode, as in `crypt hard`.",
        "每位成员须已通关的地牢：写 ID，或 ID 加模式，如 `crypt hard`。",
    ),
    Key::new("worlds", &List(&Text, 200))
        .guard()
        .means("Where a run may start from. Left out: anywhere.", "允许从哪些世界进入，不写则不限。"),
    Key::new("warm-up-seconds", &Duration(Seconds, 0..=60))
        .or("3")
        .guard()
        .means("Damage in this time calls the run off.", "准备时间，期间受伤会取消进入。"),
    Key::new("practice", &Flag).guard().means(
        "Players may choose a seed, for no fee, key or reward. \
         Left out: on, unless there is a fee or a key.",
        "玩家可自选种子练习，不收费用和钥匙，也没有奖励。不写时：没有入场费和钥匙则开启。",
    ),
    Key::new("daily", &Flag).or("true").guard().means("The first mode has a daily run.", "第一个模式提供每日挑战。"),
];

pub(crate) const CONDITION: &[Key] = &[
    Key::new("if", &Text)
        .guard()
        .required()
        .such_as(&["%player_level% >= 10"])
        .means("A comparison with a placeholder.", "与变量的比较。"),
    Key::new("message", &Text)
        .means("Why the player is turned away. May hold {player}.", "拒绝时的提示，可用 {player}。"),
];

const FLOOR_CLEAR: &[Key] = &[
    Key::new("crystals", &Amount).or("5 + 2 * {floor}").guard().means(
        "Soul crystals. A range, or a formula over {floor}, {players} and the other amounts of scripts.",
        "灵魂水晶。范围或公式，公式可用 {floor}、{players} 等脚本数值。",
    ),
    Key::new("heal", &Share).or("0.5").means("A share of health.", "恢复的生命比例。"),
    Key::new("rewards", &SCRIPT).means("A script for each player.", "对每位玩家执行的脚本。"),
];

const DROPS: &[Key] = &[
    Key::new("vanilla", &Flag).or("false").means("Vanilla mobs drop items.", "原版怪物掉落物品。"),
    Key::new("mythic", &Flag).or("false").means("MythicMobs mobs drop items.", "MythicMobs 怪物掉落物品。"),
    Key::new("experience", &Flag).or("false").means("Mobs drop experience.", "怪物掉落经验。"),
];

const LIMITS: &[Key] = &[
    Key::new("idle-seconds", &Duration(Seconds, 20..=100_000))
        .or("180")
        .means("An idler is sent home after this long.", "挂机这么多秒后被送回。"),
    Key::new("room-minutes", &Duration(Minutes, 1..=100_000)).or("20").means("For one room.", "单个房间的时限。"),
    Key::new("run-minutes", &Duration(Minutes, 1..=100_000)).or("180").means("For a whole run.", "整局的时限。"),
];

//! The keys of blades.yml.

use cinderdeep_config::Kind::{
    Choice, Duration, Flag, Formula, List, Map, Name, Number, Range, Section, Share, Text, Whole,
};
use cinderdeep_config::Unit::{Minutes, Seconds};
use cinderdeep_config::{Key, Names, words_of};

use super::purse::CURRENCIES;
use super::realms::MOST_WORLDS;
use crate::blade::GREATEST;

const DEAREST: u32 = 1_000_000_000;
/// One's own, and the other side's.
pub(super) const POWERS: &[&str] = &["power", "other"];

pub const KEYS: &[Key] = &[
    Key::new("default-realm", &Name(r"^\S{1,32}$"))
        .or("main")
        .guard()
        .means("The realm of every world that no realm lists.", "未列入任何界域的世界所属的界域。"),
    Key::new(
        "realms",
        &Map {
            names: Names::Matching(r"^\S{1,32}$", &[]),
            most: Some(100),
            entry: Key::entry(&List(&Text, MOST_WORLDS)).means("This realm's worlds.", "该界域包含的世界。"),
        },
    )
    .guard()
    .means("Worlds that form a realm of their own.", "单独组成界域的世界。"),
    Key::new("currency", &Choice(|| words_of(&CURRENCIES)))
        .or("crystals")
        .guard()
        .means("For every price and payout. money needs Vault.", "所有价格与收入的货币。money 需要 Vault。"),
    Key::new("claim", &Section(CLAIM)).guard().means("A new blade.", "新领取的魂刃。"),
    Key::new("tiers", &Section(TIERS)).means("The verdicts of /cd blade show.", "/cd blade show 中的各档评语。"),
    Key::new("temper", &Section(TEMPER)).guard().means("Tempering.", "淬炼。"),
    Key::new("duel", &Section(DUEL)).guard().means("Duels.", "决斗。"),
    Key::new("charms", &Section(CHARMS)).guard().means("The shop.", "护符商店。"),
    Key::new("income", &Section(INCOME)).guard().means("What players earn between runs.", "冒险之外的收入。"),
    Key::new("dungeon-bonus", &Section(DUNGEON_BONUS))
        .guard()
        .means("The share of damage that a blade adds in a run.", "魂刃在冒险中增加的伤害比例。"),
];

const CLAIM: &[Key] = &[
    Key::new("power", &Range(1..=GREATEST)).or("1-10").guard().means("Its power.", "初始力量。"),
    Key::new("hardness", &Range(1..=GREATEST))
        .or("1-10")
        .guard()
        .means("Its hardness, which helps in duels and is never shown.", "初始硬度，影响决斗胜率，不向玩家显示。"),
];

const TIERS: &[Key] = &[
    Key::new("keen", &Whole(0..=GREATEST))
        .or("15")
        .means("The power at which the verdict \"keen\" begins.", "评语 keen 所需的力量。"),
    Key::new("bright", &Whole(0..=GREATEST))
        .or("50")
        .means("The power at which the verdict \"bright\" begins.", "评语 bright 所需的力量。"),
    Key::new("fabled", &Whole(0..=GREATEST))
        .or("150")
        .means("The power at which the verdict \"fabled\" begins.", "评语 fabled 所需的力量。"),
    Key::new("mythic", &Whole(0..=GREATEST))
        .or("500")
        .means("The power at which the verdict \"mythic\" begins.", "评语 mythic 所需的力量。"),
];

const TEMPER: &[Key] = &[
    Key::new("wait-minutes", &Duration(Minutes, 0..=10_080))
        .or("10")
        .guard()
        .means("Refused before this.", "这段时间之内不能再次淬炼。"),
    Key::new("safe-minutes", &Duration(Minutes, 0..=10_080))
        .or("30")
        .guard()
        .means("When the odds have gone from rushed-odds to odds.", "概率由 rushed-odds 渐变为 odds 的时间。"),
    Key::new("odds", &Section(ODDS)).guard().means("From safe-minutes on.", "safe-minutes 之后的概率。"),
    Key::new("rushed-odds", &Section(RUSHED_ODDS)).guard().means("Just as the wait ends.", "等待刚结束时的概率。"),
    Key::new("gain", &Range(1..=GREATEST)).or("1-4").guard().means("The power of a rise.", "上升的力量。"),
    Key::new("loss", &Range(1..=GREATEST)).or("1-4").guard().means("The power of a fall.", "下降的力量。"),
];

const ODDS: &[Key] = &[
    Key::new("rise", &Share).or("0.5").guard().means("The chance that power rises.", "力量上升的概率。"),
    Key::new("fall", &Share)
        .or("0.3")
        .guard()
        .means("The chance that power falls. The two add up to at most 1.", "力量下降的概率。两者之和不超过 1。"),
];

const RUSHED_ODDS: &[Key] = &[
    Key::new("rise", &Share).or("0.25").guard().means("The chance that power rises.", "力量上升的概率。"),
    Key::new("fall", &Share)
        .or("0.6")
        .guard()
        .means("The chance that power falls. The two add up to at most 1.", "力量下降的概率。两者之和不超过 1。"),
];

const DUEL: &[Key] = &[
    Key::new("consent", &Flag).or("true").guard().means(
        "With false, a duel happens at once, even against a player who is offline.",
        "设为 false 时，决斗无需对方同意，对方离线也可进行。",
    ),
    Key::new("answer-seconds", &Duration(Seconds, 5..=3600))
        .or("60")
        .guard()
        .means("The time to accept a challenge.", "接受挑战的时限。"),
    Key::new("window-minutes", &Duration(Minutes, 0..=10_080))
        .or("10")
        .guard()
        .means("The window of challenges and incoming.", "challenges 和 incoming 的时间窗口。"),
    Key::new("challenges", &Whole(1..=100))
        .or("3")
        .guard()
        .means("Challenges that one player may make within the window.", "时间窗口内每人可发起的决斗数。"),
    Key::new("incoming", &Whole(1..=100)).or("3").guard().means(
        "Challenges that one player may suffer within it, without consent.",
        "无需同意时，时间窗口内每人可被挑战的次数。",
    ),
    Key::new("same-target-minutes", &Duration(Minutes, 0..=10_080))
        .or("10")
        .guard()
        .means("The wait before challenging the same player again.", "再次挑战同一玩家的间隔。"),
    Key::new("power-edge", &Share)
        .or("0.3")
        .guard()
        .means("The most that the gap in power moves the chance to win.", "力量差对胜率的最大影响。"),
    Key::new("hardness-edge", &Share)
        .or("0.2")
        .guard()
        .means("The most that the gap in hardness moves it.", "硬度差对胜率的最大影响。"),
    Key::new("full-hardness-gap", &Whole(0..=GREATEST))
        .or("10")
        .guard()
        .means("The gap that gives all of hardness-edge.", "达到 hardness-edge 上限所需的硬度差。"),
    Key::new("least-chance", &Number(0.0..=0.5))
        .or("0.2")
        .guard()
        .means("Neither side's chance is under this.", "任何一方的最低胜率。"),
    Key::new("stake", &Range(1..=GREATEST))
        .or("2-5")
        .guard()
        .means("The power that the winner gains and the loser loses.", "胜者获得、败者失去的力量。"),
    Key::new("upset-prize", &Whole(0..=GREATEST))
        .or("2")
        .guard()
        .means("A weaker winner's extra.", "以弱胜强的额外奖励。"),
    Key::new(
        "rare",
        &Map {
            names: Names::Any,
            most: None,
            entry: Key::entry(&Section(RARE)).means("One rare outcome.", "一种罕见结果。"),
        },
    )
    .guard()
    .means(
        "Outcomes in place of a winner, over the built-in shatter, resonance, tangle and lightning.",
        "取代胜负的罕见结果，覆盖内置的 shatter、resonance、tangle 和 lightning。",
    ),
];

pub(crate) const RARE: &[Key] = &[
    Key::new("chance", &Share)
        .guard()
        .means("0 turns it off. All add up to at most 1.", "概率，0 即关闭。总和不超过 1。"),
    Key::new("challenger", &Formula(POWERS)).guard().means(
        "The challenger's new power, over its {power} and the {other} side's.",
        "挑战者的新力量，可用己方 {power} 和对方 {other}。",
    ),
    Key::new("target", &Formula(POWERS)).guard().means(
        "The target's new power, over its {power} and the {other} side's.",
        "被挑战者的新力量，可用己方 {power} 和对方 {other}。",
    ),
    Key::new("shatters", &Flag).guard().means("A shatter ward holds it off.", "可被护刃符抵挡。"),
    Key::new("text", &List(&Text, 20)).means(
        "Variants of its announcement, with {challenger} and {target}.",
        "公告文本，可写多条，可用 {challenger} 和 {target}。",
    ),
];

const CHARMS: &[Key] = &[
    Key::new("most-held", &Whole(1..=1000)).or("10").guard().means("Of each charm.", "每种护符的持有上限。"),
    Key::new("shatter-ward", &Section(SHATTER_WARD)).guard().means("Holds off a shattering.", "抵挡一次碎裂。"),
    Key::new("loss-ward", &Section(LOSS_WARD))
        .guard()
        .means("Keeps the stake of the next lost duel.", "下一次决斗落败时不扣除力量。"),
    Key::new("quick-temper", &Section(QUICK_TEMPER))
        .guard()
        .means("The next early tempering has the normal odds.", "下一次过早的淬炼按正常概率进行。"),
    Key::new("gamble", &Section(GAMBLE)).guard().means("Wins or loses power.", "赌一把力量。"),
    Key::new("whetstone", &Section(WHETSTONE)).guard().means("Adds hardness.", "增加硬度。"),
    Key::new("power", &Section(POWER)).guard().means("Adds power.", "增加力量。"),
];

const SHATTER_WARD: &[Key] = &[
    Key::new("price", &Whole(0..=DEAREST)).or("20").guard().means("Its price.", "价格。"),
    Key::new("for-sale", &Flag).or("true").guard().means("false takes it out of the shop.", "false 表示下架。"),
];

const LOSS_WARD: &[Key] = &[
    Key::new("price", &Whole(0..=DEAREST)).or("10").guard().means("Its price.", "价格。"),
    Key::new("for-sale", &Flag).or("true").guard().means("false takes it out of the shop.", "false 表示下架。"),
];

const QUICK_TEMPER: &[Key] = &[
    Key::new("price", &Whole(0..=DEAREST)).or("5").guard().means("Its price.", "价格。"),
    Key::new("for-sale", &Flag).or("true").guard().means("false takes it out of the shop.", "false 表示下架。"),
];

const GAMBLE: &[Key] = &[
    Key::new("price", &Whole(0..=DEAREST)).or("10").guard().means("Its price.", "价格。"),
    Key::new("for-sale", &Flag).or("true").guard().means("false takes it out of the shop.", "false 表示下架。"),
    Key::new("chance", &Share).or("0.6").guard().means("The chance to win.", "获胜概率。"),
    Key::new("stake", &Whole(0..=GREATEST)).or("10").guard().means("The power at stake.", "赌注的力量。"),
];

const WHETSTONE: &[Key] = &[
    Key::new("price", &Whole(0..=DEAREST)).or("40").guard().means("Its price.", "价格。"),
    Key::new("for-sale", &Flag).or("true").guard().means("false takes it out of the shop.", "false 表示下架。"),
    Key::new("hardness", &Whole(0..=GREATEST)).or("1").guard().means("The hardness added.", "增加的硬度。"),
];

const POWER: &[Key] = &[
    Key::new("price", &Whole(0..=DEAREST)).or("25").guard().means("Its price.", "价格。"),
    Key::new("for-sale", &Flag).or("true").guard().means("false takes it out of the shop.", "false 表示下架。"),
    Key::new("power", &Whole(0..=GREATEST)).or("5").guard().means("The power added.", "增加的力量。"),
];

const INCOME: &[Key] = &[
    Key::new("daily-cap", &Whole(0..=DEAREST)).or("20").guard().means("Of all three together.", "三者合计的每日上限。"),
    Key::new("checkin", &Range(0..=DEAREST))
        .or("5")
        .guard()
        .means("The pay of the daily check-in.", "每日签到的收入。"),
    Key::new("errand", &Section(ERRAND)).guard().means("Errands.", "差事。"),
    Key::new("expedition", &Section(EXPEDITION)).guard().means("Expeditions.", "远征。"),
];

const ERRAND: &[Key] = &[
    Key::new("pay", &Range(0..=DEAREST)).or("1-2").guard().means("The pay of one.", "每次的收入。"),
    Key::new("wait-minutes", &Duration(Minutes, 0..=10_080))
        .or("30")
        .guard()
        .means("The wait between two.", "两次之间的间隔。"),
];

const EXPEDITION: &[Key] = &[
    Key::new("pay-an-hour", &Whole(0..=DEAREST)).or("2").guard().means("The pay of an hour.", "每小时的收入。"),
    Key::new("most-pay", &Whole(0..=DEAREST)).or("6").guard().means("The most that one pays.", "单次收入上限。"),
    Key::new("a-day", &Whole(0..=1000)).or("3").guard().means("How many a day.", "每日次数。"),
    Key::new("wait-minutes", &Duration(Minutes, 0..=10_080))
        .or("30")
        .guard()
        .means("The wait between two.", "两次之间的间隔。"),
];

const DUNGEON_BONUS: &[Key] = &[
    Key::new("formula", &Formula(&["power"]))
        .or("0.01 * sqrt({power})")
        .guard()
        .means("A formula over {power}.", "公式，可用 {power}。"),
    Key::new("cap", &Number(0.0..=10.0))
        .or("0.1")
        .guard()
        .means("The most that it adds. 0 turns it off.", "上限，0 即关闭。"),
];

//! The keys of world-scaling.yml.

use cinderdeep_base::factors::{MAX_LEVEL, MULTIPLIERS, MYTHIC};
use cinderdeep_base::mobs::Category;
use cinderdeep_config::Kind::{Choice, Flag, Formula, List, Map, Number, Section, Signed, SignedRange, Text, Whole};
use cinderdeep_config::{Key, Names, words_of};

use super::{ELITE_LEVELS, OFFSETS, PERCENTS, SEVERALS, SOURCES, SPAWN_REASONS};

const VARIABLES: &[&str] = &["level", "natural"];

pub const KEYS: &[Key] = &[
    Key::new("enabled", &Flag)
        .or("false")
        .means("Mobs outside dungeons follow the player's level.", "地牢之外的怪物跟随玩家等级。"),
    Key::new("experience-follows-level", &Flag)
        .or("false")
        .means("A mob's experience grows with its level.", "怪物掉落的经验随等级增长。"),
    Key::new("spawner-experience", &Flag)
        .or("false")
        .means("Mobs from spawners, and their offspring, get that bonus too.", "刷怪笼的怪物及其后代也有经验加成。"),
    Key::new("passive-mobs", &Flag).or("false").means("Also scale mobs that can't attack.", "也缩放不会攻击的生物。"),
    Key::new("player-level", &Section(PLAYER_LEVEL)).means("How a player's level is found.", "玩家等级的确定方式。"),
    Key::new("offset", &Section(OFFSET)).means("Added to the player's level.", "加在玩家等级上的偏移。"),
    Key::new("health", &Section(HEALTH)).means("Health on top of what the level gives.", "叠加在等级之上的生命值。"),
    Key::new("elites", &Section(ELITES)).means("Mobs that are stronger by chance.", "随机出现的精英怪物。"),
    Key::new("categories", &Section(CATEGORIES)).means("Rules by category of mob.", "各类别怪物的规则。"),
    Key::new(
        "mobs",
        &Map {
            names: Names::Mobs,
            most: None,
            entry: Key::entry(&Section(MOB)).means("One type of mob.", "一种怪物。"),
        },
    )
    .means(
        "Over the built-in table, by Minecraft id or mythic:<name>.",
        "覆盖内置表，键为 Minecraft ID 或 mythic:<名称>。",
    ),
    Key::new("formulas", &Section(FORMULAS)).guard().means("Multipliers from a mob's level.", "由怪物等级算出的倍率。"),
    Key::new(
        "steps",
        &Map {
            names: Names::Matching("^(100|[1-9][0-9]?)$", &["1", "100"]),
            most: None,
            entry: Key::entry(&Number(MULTIPLIERS)).means("A multiplier of damage.", "伤害倍率。"),
        },
    )
    .or("{ 10: 1.25, 20: 1.5 }")
    .means(
        "A mob so many levels (1 to 100) above a player hits them this much harder.",
        "怪物高出玩家这么多级（1 到 100）时，伤害再乘以这个倍数。",
    ),
    Key::new("mythic", &Choice(|| words_of(&MYTHIC))).or("level").means(
        "level: a MythicMobs mob only gets the level. both: also the multipliers.",
        "level：MythicMobs 怪物只改变等级。both：同时应用倍率。",
    ),
    Key::new("label", &Section(LABEL)).means("The level above a mob's head.", "怪物头顶的等级标签。"),
    Key::new("exclude", &Section(EXCLUDE)).means("Mobs that are left alone.", "不缩放的怪物。"),
];

const PLAYER_LEVEL: &[Key] = &[
    Key::new("source", &Choice(|| words_of(&SOURCES))).or("highest").means(
        "The highest experience level reached, the current one, the best dungeon floor, or a placeholder.",
        "达到过的最高经验等级、当前等级、地牢最深层数，或变量。",
    ),
    Key::new("placeholder", &Text)
        .such_as(&["%auraskills_power%"])
        .means("For source: placeholder.", "用于 source: placeholder。"),
    Key::new("several", &Choice(|| words_of(&SEVERALS)))
        .or("nearest")
        .means("Whose level counts, with several players in range.", "范围内有多名玩家时，以谁的等级为准。"),
    Key::new("range", &Whole(8..=256)).or("64").means("In blocks around the mob.", "怪物周围的格数。"),
];

const OFFSET: &[Key] = &[
    Key::new("use-general", &Flag).or("true").means("Use general for all categories.", "所有类别都使用 general。"),
    Key::new("general", &SignedRange(OFFSETS))
        .or("0")
        .means("A number, or a range such as 3..8.", "数字，或 3..8 这样的范围。"),
];

const HEALTH: &[Key] = &[
    Key::new("enabled", &Flag).or("false").means("Apply these percentages.", "启用生命值百分比。"),
    Key::new("use-general", &Flag).or("true").means("Use general for all categories.", "所有类别都使用 general。"),
    Key::new("general", &SignedRange(PERCENTS))
        .or("100")
        .means("In percent: a number or a range.", "百分比：数字或范围。"),
];

const ELITES: &[Key] = &[
    Key::new("enabled", &Flag).or("false").means("Let elites appear.", "启用精英怪物。"),
    Key::new("chance", &Number(0.0..=100.0)).or("5").means("In percent.", "概率（百分比）。"),
    Key::new("levels", &SignedRange(ELITE_LEVELS)).or("2..5").means("Extra levels.", "额外等级。"),
    Key::new("health", &SignedRange(PERCENTS)).or("150..200").means("Health in percent.", "生命值百分比。"),
    Key::new("glow", &Flag).or("true").means("Elites glow.", "精英怪物发光。"),
];

const CATEGORIES: &[Key] = &[
    Key::new("boss", &Section(CATEGORY)).means("Bosses.", "首领。"),
    Key::new("guard", &Section(GUARDS)).means("Guards.", "守卫。"),
    Key::new("humanoid", &Section(CATEGORY)).means("Humanoids.", "人形生物。"),
    Key::new("beast", &Section(CATEGORY)).means("Beasts.", "野兽。"),
    Key::new("monster", &Section(CATEGORY)).means("Monsters.", "怪物。"),
];

const CATEGORY: &[Key] = &[UPSCALE.or("true"), DOWNSCALE, CATEGORY_OFFSET, CATEGORY_HEALTH];
const GUARDS: &[Key] = &[UPSCALE.or("false"), DOWNSCALE, CATEGORY_OFFSET, CATEGORY_HEALTH];

const UPSCALE: Key =
    Key::new("upscale", &Flag).means("Lift a weaker mob to the target level.", "把较弱的怪物提升到目标等级。");
const DOWNSCALE: Key = Key::new("downscale", &Flag)
    .or("false")
    .means("Lower a stronger mob to the target level.", "把较强的怪物降低到目标等级。");
const CATEGORY_OFFSET: Key = Key::new("offset", &SignedRange(OFFSETS)).or("0").means(
    "Added to the player's level, when offset.use-general is false.",
    "加在玩家等级上；offset.use-general 为 false 时生效。",
);
const CATEGORY_HEALTH: Key = Key::new("health", &SignedRange(PERCENTS))
    .or("100")
    .means("In percent, when health.use-general is false.", "生命值百分比；health.use-general 为 false 时生效。");

pub(crate) const MOB: &[Key] = &[
    Key::new("category", &Choice(|| Category::KEYS.to_vec())).means("Its category.", "所属类别。"),
    Key::new("level", &Signed(1..=MAX_LEVEL)).means("Its natural level.", "天然等级。"),
    Key::new("min-level", &Signed(1..=MAX_LEVEL)).means("It is never lowered past this.", "降级的下限。"),
    Key::new("scale", &Flag).means("false leaves it alone.", "false 表示不缩放。"),
];

const FORMULAS: &[Key] = &[
    Key::new("health", &Formula(VARIABLES))
        .or("(1 + 0.04 * {level}) / (1 + 0.04 * {natural})")
        .means("Health, over {level} and {natural}.", "生命值倍率，可用 {level} 和 {natural}。"),
    Key::new("damage", &Formula(VARIABLES))
        .or("(1 + 0.02 * {level}) / (1 + 0.02 * {natural})")
        .means("Damage, over {level} and {natural}.", "伤害倍率，可用 {level} 和 {natural}。"),
    Key::new("experience", &Formula(VARIABLES))
        .or("(1 + 0.05 * {level}) / (1 + 0.05 * {natural})")
        .guard()
        .means("Experience, over {level} and {natural}.", "经验倍率，可用 {level} 和 {natural}。"),
];

const LABEL: &[Key] = &[
    Key::new("enabled", &Flag).or("true").means("Show it.", "显示标签。"),
    Key::new("max-level", &Signed(1..=MAX_LEVEL)).or("105").means("The highest level shown.", "显示的最高等级。"),
];

const EXCLUDE: &[Key] = &[
    Key::new("worlds", &List(&Text, 1000)).means("Those in these worlds.", "这些世界中的怪物。"),
    Key::new("spawn-reasons", &List(&Choice(|| SPAWN_REASONS.split(' ').collect()), 100))
        .means("Those that spawned for these reasons.", "因这些原因生成的怪物。"),
];

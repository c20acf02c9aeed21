//! The keys of world-scaling.yml that stand at its top level, and in a rule too.

use cinderdeep_base::factors::{MAX_LEVEL, MULTIPLIERS};
use cinderdeep_base::mobs::Category;
use cinderdeep_config::Kind::{
    self, Amount, Choice, Duration, Flag, Formula, List, Map, Number, OpenRange, Section, Share, Signed, SignedRange,
    Text, Whole,
};
use cinderdeep_config::{Key, Names, Unit, words_of};

use super::{ELITE_LEVELS, MYTHIC, OFFSETS, PERCENTS, SEVERALS, SOURCES};
use crate::conditions::SPAWN_REASONS;
use crate::farms::{MOST_KILLS, MOST_MINUTES};

const VARIABLES: &[&str] = &["level", "natural"];
const LEVELS: Kind = OpenRange(1..=MAX_LEVEL as u32);
pub(super) const CENTRES: Kind = List(&Text, 100);
pub(super) const REASONS: Kind = List(&Choice(|| SPAWN_REASONS.split(' ').collect()), 100);

pub(super) const SETTINGS: &[Key] = &[
    Key::new("enabled", &Flag).or("false").means(
        "Mobs outside dungeons have levels. In a rule, false leaves its mobs alone.",
        "地牢之外的怪物拥有等级。在规则中写 false 表示不缩放该规则的怪物。",
    ),
    Key::new("centre", &CENTRES).such_as(&["spawn"]).means(
        "Where {distance} is measured from: spawn, or ids from centres. The nearest counts. Left out, spawn.",
        "{distance} 的起点：spawn 或 centres 中的 ID，取最近的一个。不写则为 spawn。",
    ),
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
    Key::new("mythic", &Choice(|| words_of(&MYTHIC))).or("multipliers").means(
        "What a MythicMobs mob gets: our multipliers, its MythicMobs level, or both. MythicMobs saves that level on the mob.",
        "MythicMobs 怪物得到什么：本插件的倍率、MythicMobs 等级，或两者。MythicMobs 会把该等级保存在怪物身上。",
    ),
    Key::new("equipment", &List(&Section(OUTFIT), 100)).means(
        "What zombies, skeletons and piglins wear in their empty slots. A later entry wins. It never drops.",
        "僵尸、骷髅和猪灵在空槽位上穿戴的装备，靠后的条目优先。这些装备不会掉落。",
    ),
    Key::new("drops", &Section(DROPS)).guard().means("What a level adds to a mob's drops.", "等级带来的额外掉落。"),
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
    Key::new("glow", &Flag)
        .or("true")
        .means("A glowing star floats over each elite.", "精英怪物头顶悬浮一颗发光的星。"),
    Key::new("outline", &Flag).or("false").means(
        "Elites have the game's glowing outline in place of the star. The outline is saved on the mob.",
        "精英怪物使用原版的发光轮廓，代替头顶的星。该轮廓会保存在怪物身上。",
    ),
    Key::new("affixes", &List(&Text, 100)).means(
        "The affixes that elites draw from: <dungeon> for all of a dungeon's, or <dungeon>/<affix>. Left out, none.",
        "精英怪物可抽取的词缀：<地牢> 表示该地牢的全部词缀，也可写 <地牢>/<词缀>。不写则没有词缀。",
    ),
    Key::new("affix-count", &Whole(0..=4)).or("1").means("Affixes for each elite.", "每只精英怪物的词缀数。"),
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

pub(super) const MOB: &[Key] = &[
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
    Key::new("speed", &Formula(VARIABLES))
        .or("1")
        .means("Multiplies speed, from 0.1 to 3. Needs Paper.", "速度倍率，0.1 至 3。需要 Paper。"),
    Key::new("size", &Formula(VARIABLES))
        .or("1")
        .means("Multiplies size, from 0.25 to 3. Needs Paper.", "体型倍率，0.25 至 3。需要 Paper。"),
    Key::new("armor", &Formula(VARIABLES)).or("0").means("Points of armour, from 0 to 30.", "额外护甲值，0 至 30。"),
    Key::new("knockback", &Formula(VARIABLES)).or("0").means(
        "Added to the knockback of its blows, from 0 to 5. Needs Paper.",
        "近战的额外击退，0 至 5。需要 Paper。",
    ),
    Key::new("knockback-resistance", &Formula(VARIABLES))
        .or("0")
        .means("The share of knockback that it resists, from 0 to 1. Needs Paper.", "击退抗性，0 至 1。需要 Paper。"),
];

pub(super) const OUTFIT: &[Key] = &[
    Key::new("levels", &LEVELS).means("The levels that wear it. Left out, all.", "穿戴它的等级范围，不写则不限。"),
    Key::new("chance", &Share).or("1").means("Rolled once for each mob.", "概率，每只怪物只判定一次。"),
    Key::new("hand", &Text)
        .such_as(&["iron_sword"])
        .means("A Minecraft id. A sword or an axe adds its damage.", "Minecraft 物品 ID。剑和斧会增加伤害。"),
    Key::new("off-hand", &Text)
        .such_as(&["shield"])
        .means("A Minecraft id, for looks.", "Minecraft 物品 ID，仅作外观。"),
    armor("head").such_as(&["iron_helmet"]),
    armor("chest").such_as(&["iron_chestplate"]),
    armor("legs").such_as(&["iron_leggings"]),
    armor("feet").such_as(&["iron_boots"]),
];

const fn armor(slot: &'static str) -> Key {
    Key::new(slot, &Text).means("A Minecraft id. Armour adds its points.", "Minecraft 物品 ID。盔甲会增加护甲值。")
}

const DROPS: &[Key] = &[
    Key::new("enabled", &Flag).or("false").guard().means("Let levels add drops.", "启用额外掉落。"),
    Key::new("multiplier", &Formula(VARIABLES)).or("1").guard().means(
        "Multiplies the mob's own loot, from 1 to 64, over {level} and {natural}.",
        "怪物自身战利品的倍率，1 至 64，可用 {level} 和 {natural}。",
    ),
    Key::new("never-multiplied", &List(&Text, 1000)).or(r#"[nether_star, "*_head", "*_skull"]"#).guard().means(
        "Items that the multiplier leaves alone. * stands for any text.",
        "不受倍率影响的物品，* 代表任意文本。",
    ),
    Key::new(
        "tables",
        &Map {
            names: Names::Any,
            most: Some(200),
            entry: Key::entry(&Section(TABLE)).means("One table.", "一张掉落表。"),
        },
    )
    .guard()
    .means(
        "By id. Each is rolled for each kill. A rule adds tables, and replaces those of the same id.",
        "键为 ID，每次击杀逐张判定。规则可以添加掉落表，并替换同 ID 的表。",
    ),
    Key::new("farms", &Section(FARMS)).guard().means("Which kills get nothing extra.", "哪些击杀没有额外掉落。"),
];

const TABLE: &[Key] = &[
    Key::new("levels", &LEVELS)
        .guard()
        .means("The levels that drop it. Left out, all.", "掉落它的等级范围，不写则不限。"),
    Key::new("chance", &Share).or("1").guard().means("Of the whole table.", "整张表的概率。"),
    Key::new("elite", &Flag).or("false").guard().means("Only elites drop it.", "只有精英怪物掉落。"),
    Key::new(
        "items",
        &Map {
            names: Names::Matching(r"\S", &["diamond", "item:ruby"]),
            most: Some(50),
            entry: Key::entry(&Amount)
                .means("How many, up to 256. It may use {level}.", "数量，至多 256，可用 {level}。"),
        },
    )
    .guard()
    .means("Dropped with the mob's loot, by item.", "随战利品一起掉落，键为物品。"),
    Key::new("money", &Amount).guard().means(
        "For the killer, up to 1,000,000. It may use {level}.",
        "给击杀者的金钱，至多 1,000,000，可用 {level}。",
    ),
    Key::new("crystals", &Amount).guard().means(
        "For the killer, up to 1,000,000. It may use {level}.",
        "给击杀者的水晶，至多 1,000,000，可用 {level}。",
    ),
    Key::new("commands", &List(&Text, 20)).guard().means(
        "Run by the console, with {player}, {uuid}, {level}, {mob}, {world}, {x}, {y} and {z}.",
        "由控制台执行，可用 {player}、{uuid}、{level}、{mob}、{world}、{x}、{y} 和 {z}。",
    ),
];

const FARMS: &[Key] = &[
    Key::new("spawners", &Flag).or("false").guard().means(
        "Mobs from spawners, eggs and other plugins get extra drops too.",
        "刷怪笼、刷怪蛋和其他插件生成的怪物也有额外掉落。",
    ),
    Key::new("player-damage", &Share).or("0.5").guard().means(
        "The share of the mob's health that players' own hits must take.",
        "玩家亲手造成的伤害须达到怪物生命的这一比例。",
    ),
    Key::new("kills", &Whole(1..=MOST_KILLS)).or("20").guard().means(
        "After so many recent kills, a place gives nothing extra.",
        "一个地点近期的击杀达到这么多次后，不再有额外掉落。",
    ),
    Key::new("chunks", &Whole(0..=4)).or("1").guard().means(
        "A place is the kill's chunk, and so many to each side.",
        "一个地点指击杀所在的区块，及其各方向这么多个区块。",
    ),
    Key::new("minutes", &Duration(Unit::Minutes, 1..=MOST_MINUTES))
        .or("10")
        .guard()
        .means("How long a kill is recent.", "击杀在这么多分钟内算作近期。"),
];

const LABEL: &[Key] = &[
    Key::new("enabled", &Flag).or("true").means("Show it.", "显示标签。"),
    Key::new("max-level", &Signed(1..=MAX_LEVEL)).or("105").means("The highest level shown.", "显示的最高等级。"),
    Key::new("format", &Text).or("{color}{title} &c{health}/{max_health}").means(
        "With {color}, {title}, {level}, {name}, {affixes}, {health}, {max_health} and {bar}.",
        "可用 {color}、{title}、{level}、{name}、{affixes}、{health}、{max_health} 和 {bar}。",
    ),
    Key::new(
        "colors",
        &Map {
            names: Names::Matching("^(100000|[1-9][0-9]{0,4})$", &["1", "100"]),
            most: None,
            entry: Key::entry(&Text)
                .such_as(&["&a"])
                .means("A colour code or tag, in quotes.", "颜色代码或标签，须加引号。"),
        },
    )
    .or("{ 1: '&7', 10: '&a', 20: '&e', 40: '&c', 70: '&d' }")
    .means("{color}, from each of these levels on.", "从各等级起使用的 {color}。"),
    Key::new("death-messages", &Flag)
        .or("true")
        .means("A player's death message names the mob's level.", "玩家的死亡消息中带上怪物的等级。"),
];

const EXCLUDE: &[Key] = &[
    Key::new("worlds", &List(&Text, 1000)).means("Those in these worlds.", "这些世界中的怪物。"),
    Key::new("spawn-reasons", &REASONS).means("Those that spawned for these reasons.", "因这些原因生成的怪物。"),
];

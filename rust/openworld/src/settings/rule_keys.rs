//! The keys of world-scaling.yml as a whole, and of its rules.

use cinderdeep_base::mobs::Category;
use cinderdeep_config::Kind::{
    self, Choice, Formula, List, Map, OpenRange, Overrides, Range, Section, Signed, SignedRange, Text,
};
use cinderdeep_config::{Key, Names, Spread};

use super::keys::{CENTRES, REASONS, SETTINGS};
use crate::conditions::MOON_PHASES;
use crate::rulebook::LEVEL_VARIABLES;

/// The game's border.
const FARTHEST: i32 = 30_000_000;
const NAMES: Kind = List(&Text, 200);

pub const KEYS: &[Key] = &joined::<{ SETTINGS.len() + ONLY_ON_TOP.len() }>(SETTINGS, ONLY_ON_TOP);
pub(super) const RULE: &[Key] = &joined::<{ ONLY_IN_A_RULE.len() + SETTINGS.len() }>(ONLY_IN_A_RULE, SETTINGS);

const LEVEL: Key = Key::new("level", &Formula(LEVEL_VARIABLES)).guard().means(
    "The target level, over {distance}, {y}, {player}, {natural}, {day}, {roll} and {level}. Left out, the player's level plus the offset.",
    "目标等级，可用 {distance}、{y}、{player}、{natural}、{day}、{roll} 和 {level}。不写则为玩家等级加偏移。",
);

const ONLY_ON_TOP: &[Key] = &[
    LEVEL,
    Key::new(
        "centres",
        &Map {
            names: Names::Any,
            most: Some(100),
            entry: Key::entry(&Section(CENTRE)).means("One centre.", "一个中心点。"),
        },
    )
    .means("Places to measure distances from, by id.", "用来测量距离的地点，键为 ID。"),
    Key::new("rules", &List(&Overrides(RULE), 200)).means(
        "They apply in order. A rule can also set each key of this table but centres and rules.",
        "按顺序应用。除 centres 和 rules 外，本表的每个键都可以写在规则中。",
    ),
];

const CENTRE: &[Key] = &[
    Key::new("world", &Text).means("Left out, it is in every world.", "所在世界，不写则适用于所有世界。"),
    Key::new("x", &Signed(-FARTHEST..=FARTHEST)).or("0").means("Its x.", "x 坐标。"),
    Key::new("z", &Signed(-FARTHEST..=FARTHEST)).or("0").means("Its z.", "z 坐标。"),
];

const ONLY_IN_A_RULE: &[Key] = &[
    Key::new("name", &Text)
        .means("What inspect calls it. Left out, its number.", "inspect 中显示的名称，不写则为序号。"),
    Key::new("when", &Section(CONDITION))
        .guard()
        .means("All of this must hold. Left out, the rule is for every mob.", "须全部满足。不写则适用于所有怪物。"),
    Key::new("unless", &List(&Section(CONDITION), 20))
        .guard()
        .means("The rule is skipped if one of these holds in full.", "其中任何一项全部满足时，跳过该规则。"),
    LEVEL,
];

pub(super) const CONDITION: &[Key] = &[
    Key::new("worlds", &NAMES)
        .guard()
        .such_as(&["*_nether"])
        .means("Names. * stands for any text.", "世界名，* 代表任意文本。"),
    Key::new("biomes", &NAMES)
        .guard()
        .such_as(&["desert", "*_ocean"])
        .means("Ids. * stands for any text.", "生物群系 ID，* 代表任意文本。"),
    Key::new("heights", &SignedRange(Spread::new(-2048, 2048))).guard().means("Such as -64..0.", "高度，如 -64..0。"),
    Key::new("distances", &OpenRange(0..=2 * FARTHEST as u32))
        .guard()
        .means("In blocks, from centre.", "到 centre 的格数。"),
    Key::new("centre", &CENTRES)
        .guard()
        .such_as(&["spawn"])
        .means("For distances. Left out, the top level's.", "distances 的起点，不写则使用顶层的 centre。"),
    Key::new("time", &Text)
        .guard()
        .such_as(&["night", "day", "18000-2000"])
        .means("day, night, or a range of the world's ticks.", "day、night，或世界时间的刻数范围。"),
    Key::new("moon", &List(&Choice(|| MOON_PHASES.into()), MOON_PHASES.len())).guard().means("Phases.", "月相。"),
    Key::new("light", &Range(0..=15)).guard().means("The light level.", "光照等级。"),
    Key::new("mobs", &NAMES).guard().such_as(&["zombie", "mythic:*"]).means(
        "Minecraft ids, or mythic:<name>. * stands for any text.",
        "Minecraft ID 或 mythic:<名称>，* 代表任意文本。",
    ),
    Key::new("categories", &List(&Choice(|| Category::KEYS.to_vec()), Category::KEYS.len()))
        .guard()
        .means("As the top level sorts the mob.", "按顶层设置划分的类别。"),
    Key::new("spawn-reasons", &REASONS)
        .guard()
        .means("Its own, or its first ancestor's.", "怪物自身或其最初来源的生成原因。"),
    Key::new("structures", &NAMES)
        .guard()
        .such_as(&["fortress", "village_*"])
        .means("Ids. * stands for any text.", "结构 ID，* 代表任意文本。"),
    Key::new("regions", &NAMES)
        .guard()
        .means("Ids of WorldGuard regions. * stands for any text.", "WorldGuard 区域 ID，* 代表任意文本。"),
];

const fn joined<const COUNT: usize>(first: &[Key], second: &[Key]) -> [Key; COUNT] {
    let (mut keys, mut index) = ([first[0]; COUNT], 0);
    while index < COUNT {
        keys[index] = if index < first.len() { first[index] } else { second[index - first.len()] };
        index += 1;
    }
    keys
}

//! The keys of items.yml.

use std::ops::RangeInclusive;

use cinderdeep_config::Kind::{Choice, Flag, List, Map, Name, Section, Text, Whole};
use cinderdeep_config::{Key, Names, words_of};

pub const FIRST_ID: &str = "first-id";

pub(super) const LEVELS: RangeInclusive<u32> = 1..=255;

pub(super) const SLOTS: [(&str, &str); 7] = [
    ("hand", "hand"),
    ("off-hand", "off_hand"),
    ("head", "head"),
    ("chest", "chest"),
    ("legs", "legs"),
    ("feet", "feet"),
    ("any", "any"),
];

pub(super) const FLAGS: [(&str, &str); 5] = [
    ("enchantments", "HIDE_ENCHANTS"),
    ("attributes", "HIDE_ATTRIBUTES"),
    ("trim", "HIDE_ARMOR_TRIM"),
    ("color", "HIDE_DYE"),
    ("unbreakable", "HIDE_UNBREAKABLE"),
];

pub(super) fn trim_patterns() -> Vec<&'static str> {
    "bolt coast dune eye flow host raiser rib sentry shaper silence snout spire tide vex ward wayfinder wild"
        .split(' ')
        .collect()
}

pub(super) fn trim_materials() -> Vec<&'static str> {
    "amethyst copper diamond emerald gold iron lapis netherite quartz redstone resin".split(' ').collect()
}

pub const KEYS: &[Key] = &[
    Key::new(FIRST_ID, &Text).means(
        "The dungeon's id before it was renamed, so that its old keys work. `admin rename` writes it.",
        "地牢改名前的 ID，使旧钥匙继续有效。由 `admin rename` 写入。",
    ),
    Key::new(
        "items",
        &Map {
            names: Names::Any,
            most: Some(1000),
            entry: Key::entry(&Section(ITEM)).means("One item.", "一件物品。"),
        },
    )
    .means("The items, by id.", "各物品，键为 ID。"),
];

pub(super) const ITEM: &[Key] = &[
    Key::new("type", &Text)
        .guard()
        .required()
        .such_as(&["iron_sword", "trial_key"])
        .means("The Minecraft id of the item that it is made of.", "作为基础的 Minecraft 物品 ID。"),
    Key::new("name", &Text).means("Its name. Left out, its type's.", "名称，不写则使用基础物品的名称。"),
    Key::new("lore", &List(&Text, 40)).means("The lines under its name.", "名称下方的各行说明。"),
    Key::new(
        "enchantments",
        &Map {
            names: Names::Matching(r"\S", &["sharpness", "protection", "unbreaking"]),
            most: None,
            entry: Key::entry(&Whole(LEVELS)).means("The enchantment's level.", "附魔等级。"),
        },
    )
    .means("Levels by enchantment.", "附魔及其等级。"),
    Key::new(
        "attributes",
        &Map {
            names: Names::Matching(r"\S", &["attack_damage", "armor", "max_health", "movement_speed"]),
            most: None,
            entry: Key::entry(&Text).such_as(&["2", "10%"]).means("A number, or a percentage.", "数值或百分比。"),
        },
    )
    .means("What it adds, on top of what its type gives.", "在基础物品自身属性之上增加的属性。"),
    Key::new("slot", &Choice(|| words_of(&SLOTS))).means(
        "Where the attributes count. Left out, where its type is held or worn.",
        "属性生效的槽位，不写则为基础物品通常手持或穿戴的位置。",
    ),
    Key::new("trim", &Section(TRIM)).means("The trim of a piece of armour.", "盔甲纹饰。"),
    Key::new("color", &Name("^#?[0-9A-Fa-f]{6}$"))
        .such_as(&["#b02e26"])
        .means("The colour of leather armour, in quotes.", "皮革盔甲的颜色，须加引号。"),
    Key::new("item-model", &Text)
        .such_as(&["my_pack:ember_blade"])
        .means("The key of a model in a resource pack.", "资源包中物品模型的键。"),
    Key::new("custom-model-data", &Whole(0..=16_777_216))
        .means("The number by which a resource pack picks a model.", "资源包用来选择模型的数值。"),
    Key::new("unbreakable", &Flag).or("false").means("It never wears out.", "永不损坏。"),
    Key::new("glint", &Flag)
        .means("Whether it shimmers. Left out, only if it is enchanted.", "是否带附魔光效，不写则仅在有附魔时显示。"),
    Key::new("hide", &List(&Choice(|| words_of(&FLAGS)), FLAGS.len()))
        .means("What its tooltip leaves out.", "提示框中隐藏的内容。"),
    Key::new("quest", &Flag).or("false").guard().means(
        "A quest item is only lent. Scripts count it and take it, and it never leaves the run.",
        "任务物品只是借出：脚本可以统计和收走它，它不会被带出本局。",
    ),
    Key::new("counts-as", &Name("^[^/]+/[^/]+$")).guard().such_as(&["crypt/crypt_key"]).means(
        "Makes it serve as another dungeon's key: <dungeon>/<item>.",
        "让它充当另一个地牢的钥匙：<地牢>/<物品>。",
    ),
];

const TRIM: &[Key] = &[
    Key::new("pattern", &Choice(trim_patterns)).required().means("Its pattern.", "纹饰图案。"),
    Key::new("material", &Choice(trim_materials)).or("gold").means("Its material.", "纹饰材料。"),
];

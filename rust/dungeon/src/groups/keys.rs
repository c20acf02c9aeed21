//! The keys of a group of mobs in room.yml.

use std::ops::RangeInclusive;

use cinderdeep_base::factors::MAX_LEVEL;
use cinderdeep_config::Kind::{
    Flag, Item, List, Map, Mob, NamedMob, Number, Range, Section, Signed, Text, VanillaMob, Whole,
};
use cinderdeep_config::{Key, Names};

use crate::limits::MAX_MOBS;

pub(super) const POTION_LEVELS: RangeInclusive<u32> = 1..=256;
pub(super) const HEALTHS: RangeInclusive<f64> = 1.0..=1_000_000_000.0;
pub(super) const SCALES: RangeInclusive<f64> = 0.25..=4.0;
pub(super) const CUBE_SIZES: RangeInclusive<u32> = 1..=8;
pub(super) const ATTRIBUTE_VALUES: RangeInclusive<f64> = -1.0..=1_000_000_000.0;

pub(crate) const GROUP: &[Key] = &[
    Key::new("type", &NamedMob).guard().required().means(
        "A Minecraft id, an id from mobs.yml, or mythic:<name>.",
        "Minecraft 生物 ID、mobs.yml 中的 ID，或 mythic:<名称>。",
    ),
    Key::new("count", &Range(1..=MAX_MOBS)).or("1").guard().means("A number or a range.", "数量或范围。"),
    LEVEL,
    Key::new("boss", &Flag)
        .or("false")
        .guard()
        .means("Gets the boss bar, and its count never grows.", "显示首领血条，数量不会增长。"),
    FALLBACK,
    NAME,
    HEALTH,
    Key::new("size", &Whole(CUBE_SIZES))
        .or("2")
        .means("Of a slime, at least 2, or a magma cube.", "史莱姆（至少为 2）或岩浆怪的大小。"),
    SCALE,
    ATTRIBUTES,
    AFFIXES,
    WORN,
    EFFECTS,
];

// A mob of mobs.yml has these keys too.
pub(crate) const TYPE: Key = Key::new("type", &Mob)
    .guard()
    .required()
    .means("A Minecraft id, or mythic:<name>.", "Minecraft 生物 ID，或 mythic:<名称>。");
pub(crate) const LEVEL: Key =
    Key::new("level", &Signed(0..=MAX_LEVEL)).or("1").guard().means("For a MythicMobs mob.", "MythicMobs 怪物的等级。");
pub(crate) const FALLBACK: Key = Key::new("fallback", &VanillaMob).means(
    "The vanilla mob that serves when MythicMobs or that mob is missing.",
    "缺少 MythicMobs 或该怪物时使用的原版生物。",
);
pub(crate) const NAME: Key =
    Key::new("name", &Text).means("Shown above it and on the boss bar.", "显示在头顶和首领血条上。");
pub(crate) const HEALTH: Key = Key::new("health", &Number(HEALTHS))
    .guard()
    .means("Before multipliers. Left out, its own.", "乘以倍率之前的生命值，不写则用原本的。");
pub(crate) const SCALE: Key =
    Key::new("scale", &Number(SCALES)).or("1").means("Multiplies the size of any mob.", "任意怪物的体型倍率。");
pub(crate) const ATTRIBUTES: Key = Key::new(
    "attributes",
    &Map {
        names: Names::Matching(r"\S", &["attack_damage", "armor", "movement_speed", "knockback_resistance"]),
        most: None,
        entry: Key::entry(&Number(ATTRIBUTE_VALUES)).means("Its base value.", "属性的基础值。"),
    },
)
.means("Replaces the mob's own attributes, before multipliers.", "替换怪物自身的属性，在倍率之前生效。");
pub(crate) const AFFIXES: Key = Key::new("affixes", &List(&Text, 4))
    .means("Ids from affixes.yml, which each of these mobs has.", "affixes.yml 中的词缀 ID，本组每个怪物都会带有。");
pub(crate) const WORN: Key =
    Key::new("equipment", &Section(EQUIPMENT)).means("Left out, its usual weapon.", "装备，不写则持惯用武器。");
pub(crate) const EFFECTS: Key = Key::new(
    "effects",
    &Map {
        names: Names::Effects,
        most: None,
        entry: Key::entry(&Whole(POTION_LEVELS)).means("The effect's level.", "效果等级。"),
    },
)
.means("Levels by potion effect.", "药水效果及其等级。");

pub(crate) const EQUIPMENT: &[Key] = &[
    Key::new("hand", &Item).means("The item in its hand.", "主手的物品。"),
    Key::new("off-hand", &Item).means("The item in its other hand.", "副手的物品。"),
    Key::new("head", &Item).means("The item on its head.", "头部的物品。"),
    Key::new("chest", &Item).means("The item on its chest.", "胸部的物品。"),
    Key::new("legs", &Item).means("The item on its legs.", "腿部的物品。"),
    Key::new("feet", &Item).means("The item on its feet.", "脚部的物品。"),
];

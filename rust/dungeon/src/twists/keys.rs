//! The keys of an ascension and of a mutator.

use cinderdeep_config::Key;
use cinderdeep_config::Kind::{Duration, Number, Section, Signed, Text, Whole};
use cinderdeep_config::Unit::Minutes;

use crate::cards::EFFECT_KEYS;
use crate::factor_keys;
use crate::scripts::SCRIPT;

/// Also of all layers together, so that an area can still be dodged.
pub(super) const SHORTEST_WARNINGS: f64 = 0.25;

pub(crate) const MUTATOR: &[Key] = ASCENSION.split_last().unwrap().1;

pub(crate) const ASCENSION: &[Key] = &[
    Key::new("name", &Text).means("Its name.", "名称。"),
    Key::new("text", &Text).means("What it changes, in words.", "规则变化的说明。"),
    factor_keys::REWARDS,
    factor_keys::LEVEL,
    factor_keys::HEALTH,
    factor_keys::DAMAGE,
    factor_keys::AMOUNT,
    Key::new("elite-affixes", &Whole(0..=3))
        .or("0")
        .guard()
        .means("More affixes for each elite room.", "每个精英房额外的词缀数。"),
    Key::new("champions", &Whole(0..=10)).or("0").guard().means(
        "In an ordinary combat room, so many mobs of each wave have an affix.",
        "普通战斗房的每一波中，有这么多怪物带有词缀。",
    ),
    Key::new("healing", &Number(0.0..=10.0))
        .or("1")
        .guard()
        .means("Multiplies the healing that the run gives.", "本局提供的治疗量的倍率。"),
    Key::new("prices", &Number(0.1..=100.0))
        .or("1")
        .guard()
        .means("Multiplies prices in shop rooms.", "商店房间中价格的倍率。"),
    Key::new("warnings", &Number(SHORTEST_WARNINGS..=1.0))
        .or("1")
        .guard()
        .means("Multiplies the time before a marked area strikes.", "预警区域生效前等待时间的倍率。"),
    Key::new("pauses", &Number(0.25..=4.0)).or("1").guard().means(
        "Multiplies the time between the moves of a boss or a named mob.",
        "首领或命名怪物两次出招之间时间的倍率。",
    ),
    Key::new("draft-choices", &Signed(-6..=6))
        .or("0")
        .guard()
        .means("Added to the cards of a draft. At least one is left.", "每次抽选增减的祝福数，至少保留一个。"),
    Key::new("floor-minutes", &Duration(Minutes, 1..=600)).guard().means(
        "After this long on a floor, mobs deal half as much damage again until the next.",
        "在一层停留超过这么久后，怪物的伤害提高 50%，直到进入下一层。",
    ),
    Key::new("effects", &Section(EFFECT_KEYS))
        .guard()
        .means("Effects on each player, as of a card.", "作用于每位玩家的效果，写法与祝福相同。"),
    Key::new("bounty", &SCRIPT)
        .guard()
        .means("A script, for a player's first win at this ascension.", "玩家首次通过该进阶时执行的脚本。"),
];

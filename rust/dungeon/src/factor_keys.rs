//! The keys by which a mode, an ascension or a room scales mobs and pay.

use cinderdeep_base::factors::{MAX_LEVEL, MULTIPLIERS};
use cinderdeep_config::Key;
use cinderdeep_config::Kind::{Number, Signed};

pub(crate) const LEVEL: Key = Key::new("level", &Signed(-MAX_LEVEL..=MAX_LEVEL))
    .or("0")
    .guard()
    .means("Adds to the level of MythicMobs mobs.", "MythicMobs 怪物的等级加成。");
pub(crate) const HEALTH: Key =
    Key::new("health", &Number(MULTIPLIERS)).or("1").guard().means("Multiplies mob health.", "怪物生命值倍率。");
pub(crate) const DAMAGE: Key =
    Key::new("damage", &Number(MULTIPLIERS)).or("1").guard().means("Multiplies mob damage.", "怪物伤害倍率。");
pub(crate) const AMOUNT: Key =
    Key::new("amount", &Number(MULTIPLIERS)).or("1").guard().means("Multiplies the number of mobs.", "怪物数量倍率。");
pub(crate) const REWARDS: Key = Key::new("rewards", &Number(0.0..=1000.0))
    .or("1")
    .guard()
    .means("Multiplies what a floor pays.", "每层奖励的倍率。");

//! The owner's terms: what drops, how long a run may take, and what a floor pays.

use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::{Fields, Value};

use crate::scripts::{Amount, Script};
use crate::vocabulary::Vocabulary;

#[derive(Clone, Copy, Debug)]
pub struct Drops {
    pub vanilla: bool,
    pub mythic: bool,
    pub experience: bool,
}

#[derive(Debug)]
pub struct Economy {
    pub drops: Drops,
    pub idle_limit: Ticks,
    pub room_limit: Ticks,
    pub run_limit: Ticks,
    pub floor_rewards: Script,
    pub floor_crystals: Amount,
    /// A share of each player's health.
    pub floor_heal: f64,
    /// The share of carried crystals that is banked when a player loses or leaves.
    pub wipe_keeps: f64,
}

impl Economy {
    pub fn read(top: &Fields, vocabulary: &Vocabulary) -> Self {
        let drops = top.section("drops", &["vanilla", "mythic", "experience"]);
        let limits = top.section("limits", &["idle-seconds", "room-minutes", "run-minutes"]);
        let floor_clear = top.section("floor-clear", &["crystals", "heal", "rewards"]).with_safe(&["heal", "rewards"]);
        let is_on = |key| drops.read(key, Value::flag).unwrap_or(false);
        let limit = |key, unit, least, default| {
            seconds(unit * limits.read(key, |value| value.duration(unit, least..=100_000)).unwrap_or(default))
        };
        Self {
            drops: Drops { vanilla: is_on("vanilla"), mythic: is_on("mythic"), experience: is_on("experience") },
            idle_limit: limit("idle-seconds", 1, 20, 180),
            room_limit: limit("room-minutes", 60, 1, 20),
            run_limit: limit("run-minutes", 60, 1, 180),
            floor_rewards: Script::read(floor_clear.get("rewards"), vocabulary),
            floor_crystals: floor_clear.read("crystals", Amount::read).unwrap_or(Amount::built_in("5 + 2 * {floor}")),
            floor_heal: floor_clear.read("heal", Value::share).unwrap_or(0.5),
            wipe_keeps: top.read("wipe-keeps", Value::share).unwrap_or(0.5),
        }
    }
}

//! The owner's terms: what drops, how long a run may take, and what a floor pays.

use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::Section;

use crate::scripts::{Amount, Script, Vocabulary};

#[derive(Clone, Copy, Debug)]
pub struct Drops {
    pub vanilla: bool,
    pub mythic: bool,
    pub experience: bool,
}

#[derive(Clone, Debug)]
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
    pub fn read(top: &Section, vocabulary: &Vocabulary) -> Self {
        let [drops, limits, floor_clear] = ["drops", "limits", "floor-clear"].map(|key| top.section(key));
        Self {
            drops: Drops {
                vanilla: drops.value("vanilla"),
                mythic: drops.value("mythic"),
                experience: drops.value("experience"),
            },
            idle_limit: seconds(limits.seconds("idle-seconds")),
            room_limit: seconds(limits.seconds("room-minutes")),
            run_limit: seconds(limits.seconds("run-minutes")),
            floor_rewards: Script::read(floor_clear.get("rewards"), vocabulary),
            floor_crystals: floor_clear.value_by("crystals", |value| Amount::read(value, vocabulary)),
            floor_heal: floor_clear.value("heal"),
            wipe_keeps: top.value("wipe-keeps"),
        }
    }
}

//! What each type of mob is, and whether it can be fought in a sealed room.

mod table;

use std::collections::HashMap;
use std::sync::LazyLock;

use cinderdeep_config::{Text, say};

pub use table::SPECIES;

/// In blocks. Enough for a room's mob to notice a player across the largest hall.
pub const FOLLOW_RANGE: f64 = 64.0;

/// The key of each name in the language files.
static PHRASES: LazyLock<HashMap<&str, String>> = LazyLock::new(|| {
    SPECIES.iter().map(|species| (species.id, format!("mob.{}", species.id.replace('_', "-")))).collect()
});

/// What players read for the mob with this id.
pub fn name_of(id: &str) -> Text {
    PHRASES.get(id).map_or_else(|| id.replace('_', " ").into(), |key| Text::Phrase(key, Vec::new()))
}

#[derive(Debug)]
pub struct Species {
    pub id: &'static str,
    /// In blocks. With [`Kit::Size`], for each step of its size.
    pub width: f64,
    pub height: f64,
    pub nature: Nature,
    pub aim: Aim,
    pub kit: Kit,
    pub hazards: &'static [Hazard],
}

/// What it is in the open world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nature {
    pub category: Category,
    pub level: i32,
    pub min_level: i32,
    /// What a kill usually gives.
    pub experience: u32,
    pub disposition: Disposition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Boss,
    Guard,
    Humanoid,
    Beast,
    Monster,
}

impl Category {
    pub const ALL: [Self; 5] = [Self::Boss, Self::Guard, Self::Humanoid, Self::Beast, Self::Monster];
    pub const KEYS: &[&str] = &["boss", "guard", "humanoid", "beast", "monster"];

    pub fn key(self) -> &'static str {
        Self::KEYS[self as usize]
    }

    pub fn name(self) -> Text {
        match self {
            Self::Boss => say!("category.boss"),
            Self::Guard => say!("category.guard"),
            Self::Humanoid => say!("category.humanoid"),
            Self::Beast => say!("category.beast"),
            Self::Monster => say!("category.monster"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disposition {
    Fights,
    /// Left alone unless the owner asks.
    Passive,
    /// A mount, or a type that the owner has taken out.
    Spared,
}

/// How it comes to attack a player. The shim's `Targets` does what each needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// It picks a player that it sees, and heeds `setTarget`.
    Sight,
    /// It is neutral, but heeds `setTarget`.
    Provoked,
    /// Its brain picks the nearest, which may be another mob, and ignores `setTarget`.
    Brain,
    /// Its brain must be made angry. A piglin spares players in gold, and a warden is blind.
    Anger,
    /// It wakes when a player looks at it.
    Stare,
    /// Or hardly ever, as a fox that flees or a goat that rams once in minutes.
    Never,
}

/// What `finalizeSpawn` would give it that a fight needs. We skip that step, as it also brings babies and jockeys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kit {
    Nothing,
    Weapon(&'static str),
    /// With any other, it doesn't attack at all.
    OnlyWeapon(&'static str),
    /// A weapon, and its base damage.
    Arms(&'static str, f64),
    Size,
    /// No call sets it, so this mob does get `finalizeSpawn`.
    DigCooldown,
}

/// What it does that would break a sealed room. docs/mobs.md says what is done about each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    Flies,
    /// Through the walls, toward the middle of the world.
    FliesOff,
    PassesWalls,
    Teleports,
    Digs,
    Converts,
    /// In daylight.
    Burns,
    Explodes,
    /// It summons, splits or copies itself.
    Multiplies,
    /// It dies or despawns by itself.
    Expires,
    /// It gives effects through walls.
    Aura,
    NeedsDark,
    NeedsWater,
}

impl Species {
    pub fn find(id: &str) -> Option<&'static Self> {
        SPECIES.binary_search_by_key(&id, |species| species.id).ok().map(|index| &SPECIES[index])
    }

    /// A mob of a later Minecraft is taken for a monster of a zombie's size.
    pub fn of(id: &str) -> &'static Self {
        Self::find(id).unwrap_or(&table::UNKNOWN)
    }

    /// Why no room may have it.
    pub fn refusal(&self) -> Option<Text> {
        if self.hazards.contains(&Hazard::FliesOff) {
            Some(say!("problem.mob.flies-off", mob = self.id))
        } else if self.hazards.contains(&Hazard::NeedsWater) {
            Some(say!("problem.mob.needs-water", mob = self.id))
        } else {
            (self.aim == Aim::Never).then(|| say!("problem.mob.harmless", mob = self.id))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_can_be_found() {
        assert!(SPECIES.is_sorted_by(|one, next| one.id < next.id));
    }
}

//! The settings that the top level of world-scaling.yml has, and that a rule may set: what a level does to a mob.

use std::collections::HashMap;
use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::factors::{Curve, MAX_LEVEL};
use cinderdeep_base::mobs::{Category, Disposition, Nature};
use cinderdeep_base::wire::MythicType;
use cinderdeep_config::{Interval, Spread, fold};

use super::affixes::Wish;
use super::bestiary;
use super::centres::Centres;
use super::drops::Drops;
use super::equipment::Outfit;
use super::label::Labels;
use super::names::NameList;

const MOST_EXPERIENCE: f64 = 1000.0;

/// Cheap to clone, as each mob that a rule changes has its own.
#[derive(Clone, Debug)]
pub struct Scaling {
    pub enabled: bool,
    pub(super) centre: Centres,
    pub experience_follows_level: bool,
    pub spawner_experience: bool,
    pub passive_mobs: bool,
    pub source: Source,
    pub(super) placeholder: Option<Arc<str>>,
    pub several: Several,
    pub(super) range: u32,
    pub offset: General,
    pub health_enabled: bool,
    pub health: General,
    pub elites: Elites,
    /// In the order of [`Category::ALL`].
    pub categories: [CategoryRules; 5],
    /// Each lies over those before it. By Minecraft's id, or `mythic:<folded name>`.
    pub(super) mobs: Vec<Arc<HashMap<String, MobRules>>>,
    pub(super) curves: Curves,
    /// Levels above the player, and the damage from there on. The lowest first.
    pub(super) steps: Arc<[(i32, f64)]>,
    pub(super) mythic: Mythic,
    pub(super) outfits: Arc<[Outfit]>,
    pub labels: Labels,
    pub drops: Drops,
    pub(super) excluded_worlds: Arc<NameList>,
    /// Folded.
    pub(super) excluded_reasons: Arc<[String]>,
}

/// Each over a level and a natural level.
#[derive(Clone, Debug)]
pub(super) struct Curves {
    pub health: Arc<Curve>,
    pub damage: Arc<Curve>,
    pub experience: Arc<Curve>,
    pub speed: Arc<Curve>,
    pub size: Arc<Curve>,
    pub armor: Arc<Curve>,
    pub knockback: Arc<Curve>,
    pub knockback_resistance: Arc<Curve>,
}

/// What a MythicMobs mob gets of its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mythic {
    Multipliers,
    /// Its MythicMobs level, which MythicMobs saves.
    Level,
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Highest,
    Current,
    Floor,
    Placeholder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Several {
    Nearest,
    Lowest,
    Average,
    Highest,
}

/// One range for all categories.
#[derive(Clone, Debug)]
pub struct General {
    pub is_used: bool,
    pub range: Spread,
}

impl General {
    pub fn or(&self, own: Spread) -> Spread {
        if self.is_used { self.range } else { own }
    }
}

#[derive(Clone, Debug)]
pub struct Elites {
    pub enabled: bool,
    /// In percent.
    pub chance: f64,
    pub levels: Spread,
    pub health: Spread,
    pub glow: bool,
    pub(super) outline: bool,
    pub(super) affixes: Arc<[Wish]>,
    pub(super) affix_count: usize,
}

#[derive(Clone, Debug)]
pub struct CategoryRules {
    pub upscale: bool,
    pub downscale: bool,
    pub offset: Spread,
    pub health: Spread,
}

/// Over the built-in table.
#[derive(Debug)]
pub(super) struct MobRules {
    pub category: Option<Category>,
    pub level: Option<i32>,
    pub min_level: Option<i32>,
    pub disposition: Option<Disposition>,
}

/// What is rolled once for a mob.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rolls {
    pub offset: i32,
    /// An elite's extra levels.
    pub elite: Option<i32>,
    /// Apart from what the level gives.
    pub health_percent: f64,
    /// The `{roll}` of a level's formula.
    pub fraction: f64,
}

impl Default for Rolls {
    fn default() -> Self {
        Self { offset: 0, elite: None, health_percent: 100.0, fraction: 0.5 }
    }
}

/// One mob under the settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Specimen {
    pub nature: Nature,
    pub rolls: Rolls,
}

impl Scaling {
    pub fn nature(&self, kind: &str, mythic: Option<&MythicType>) -> Nature {
        let mut nature = self.overlay(bestiary::nature(kind), kind);
        if let Some(MythicType { name, level }) = mythic {
            // MythicMobs makes fighters of cows.
            let disposition =
                if nature.disposition == Disposition::Passive { Disposition::Fights } else { nature.disposition };
            nature = Nature { disposition, min_level: 1, ..nature };
            nature = Nature {
                level: (*level).clamp(1, MAX_LEVEL),
                ..self.overlay(nature, &format!("mythic:{}", fold(name)))
            };
        }
        Nature { min_level: nature.min_level.min(nature.level), ..nature }
    }

    fn overlay(&self, nature: Nature, key: &str) -> Nature {
        let is_a_mount = nature.disposition == Disposition::Spared;
        self.mobs.iter().filter_map(|mobs| mobs.get(key)).fold(nature, |nature, own| Nature {
            category: own.category.unwrap_or(nature.category),
            level: own.level.unwrap_or(nature.level),
            min_level: own.min_level.unwrap_or(nature.min_level),
            disposition: own.disposition.filter(|_| !is_a_mount).unwrap_or(nature.disposition),
            ..nature
        })
    }

    pub(super) fn takes(nature: Nature, passive_mobs: bool) -> bool {
        nature.disposition == Disposition::Fights || nature.disposition == Disposition::Passive && passive_mobs
    }

    /// Each roll has its own dice, so one setting never shifts another's roll. `is_elite` takes the place of that roll.
    pub(super) fn specimen(&self, kind: &str, nature: Nature, seed: Seed, is_elite: Option<bool>) -> Specimen {
        let (own, elites) = (&self.categories[nature.category as usize], &self.elites);
        let dice = |purpose| Dice::new(seed, Stream::World, purpose, 0);
        let roll = |purpose, range: Spread| {
            range.min + dice(purpose).within(Interval::new(0, range.max.abs_diff(range.min))).cast_signed()
        };
        let may_be_elite = || nature.category != Category::Boss && !bestiary::is_folk(kind) && self.has_levels(nature);
        let is_elite =
            is_elite.unwrap_or_else(|| elites.enabled && may_be_elite() && dice(0).chance(elites.chance / 100.0));
        let health = if self.health_enabled { roll(1, self.health.or(own.health)) } else { 100 };
        let rolls = Rolls {
            offset: roll(2, self.offset.or(own.offset)),
            elite: is_elite.then(|| roll(3, elites.levels)),
            health_percent: f64::from(health * if is_elite { roll(4, elites.health) } else { 100 }) / 100.0,
            fraction: dice(5).fraction(),
        };
        Specimen { nature, rolls }
    }

    /// With the middle of each roll, and no elite.
    pub fn typical(&self, nature: Nature) -> Specimen {
        let range = self.offset.or(self.categories[nature.category as usize].offset);
        Specimen { nature, rolls: Rolls { offset: range.min.midpoint(range.max), ..Rolls::default() } }
    }

    pub(super) fn has_levels(&self, nature: Nature) -> bool {
        let own = &self.categories[nature.category as usize];
        own.upscale || own.downscale
    }

    /// What multiplies the experience of a mob that is paid for at this level.
    pub(super) fn experience(&self, level: i32, nature: Nature) -> f64 {
        let by_level = || self.curves.experience.at(&[level, nature.level].map(f64::from)).min(MOST_EXPERIENCE);
        if self.experience_follows_level { by_level() } else { 1.0 }
    }

    /// What multiplies the damage of a mob so many levels above its victim.
    pub(super) fn step(&self, levels_above: i32) -> f64 {
        self.steps.iter().rfind(|(levels, _)| levels_above >= *levels).map_or(1.0, |(_, damage)| *damage)
    }
}

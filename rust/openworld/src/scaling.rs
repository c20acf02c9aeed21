//! The rules of world-scaling.yml: from a mob's nature, its rolls and a player's level to what the mob becomes.

use std::collections::HashMap;

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::factors::{Curve, MAX_LEVEL};
use cinderdeep_base::mobs::{Category, Disposition, Nature};
use cinderdeep_base::wire::MythicType;
use cinderdeep_config::{Interval, Spread, Text, fold, say};

use super::bestiary;

#[derive(Debug)]
pub struct Scaling {
    pub enabled: bool,
    pub experience_follows_level: bool,
    pub spawner_experience: bool,
    pub passive_mobs: bool,
    pub source: Source,
    pub(super) placeholder: Option<String>,
    pub several: Several,
    pub(super) range: u32,
    pub offset: General,
    pub health_enabled: bool,
    pub health: General,
    pub elites: Elites,
    /// In the order of [`Category::ALL`].
    pub categories: [CategoryRules; 5],
    /// By Minecraft's id, or `mythic:<folded name>`.
    pub(super) mobs: HashMap<String, MobRules>,
    pub(super) health_curve: Curve,
    pub(super) damage_curve: Curve,
    pub(super) experience_curve: Curve,
    /// Levels above the player, and the damage from there on. The lowest first.
    pub(super) steps: Vec<(i32, f64)>,
    pub(super) multiplies_mythic: bool,
    pub labels: bool,
    pub(super) highest_label: i32,
    /// Both folded.
    pub(super) excluded_worlds: Vec<String>,
    pub(super) excluded_reasons: Vec<String>,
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
#[derive(Debug)]
pub struct General {
    pub is_used: bool,
    pub range: Spread,
}

impl General {
    pub fn or(&self, own: Spread) -> Spread {
        if self.is_used { self.range } else { own }
    }
}

#[derive(Debug)]
pub struct Elites {
    pub enabled: bool,
    /// In percent.
    pub chance: f64,
    pub levels: Spread,
    pub health: Spread,
    pub glow: bool,
}

#[derive(Debug)]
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
}

impl Default for Rolls {
    fn default() -> Self {
        Self { offset: 0, elite: None, health_percent: 100.0 }
    }
}

/// One mob under the settings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Specimen {
    pub nature: Nature,
    pub rolls: Rolls,
    is_mythic: bool,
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
        self.mobs.get(key).map_or(nature, |own| Nature {
            category: own.category.unwrap_or(nature.category),
            level: own.level.unwrap_or(nature.level),
            min_level: own.min_level.unwrap_or(nature.min_level),
            disposition: own
                .disposition
                .filter(|_| nature.disposition != Disposition::Spared)
                .unwrap_or(nature.disposition),
            ..nature
        })
    }

    pub(super) fn leaves_alone(&self, nature: Nature) -> bool {
        !self.enabled
            || nature.disposition == Disposition::Spared
            || nature.disposition == Disposition::Passive && !self.passive_mobs
    }

    /// `None` for a mob that is left alone. Each roll has its own dice, so one setting never shifts another's roll.
    pub fn specimen(&self, kind: &str, mythic: Option<&MythicType>, seed: Seed) -> Option<Specimen> {
        let nature = Some(self.nature(kind, mythic)).filter(|&nature| !self.leaves_alone(nature))?;
        let (own, elites) = (&self.categories[nature.category as usize], &self.elites);
        let dice = |purpose| Dice::new(seed, Stream::World, purpose, 0);
        let roll = |purpose, range: Spread| {
            range.min + dice(purpose).within(Interval::new(0, range.max.abs_diff(range.min))).cast_signed()
        };
        let may_be_elite = nature.category != Category::Boss && !bestiary::is_folk(kind) && self.has_levels(nature);
        let is_elite = elites.enabled && may_be_elite && dice(0).chance(elites.chance / 100.0);
        let health = if self.health_enabled { roll(1, self.health.or(own.health)) } else { 100 };
        let rolls = Rolls {
            offset: roll(2, self.offset.or(own.offset)),
            elite: is_elite.then(|| roll(3, elites.levels)),
            health_percent: f64::from(health * if is_elite { roll(4, elites.health) } else { 100 }) / 100.0,
        };
        Some(Specimen { nature, rolls, is_mythic: mythic.is_some() })
    }

    pub(super) fn has_levels(&self, nature: Nature) -> bool {
        let own = &self.categories[nature.category as usize];
        own.upscale || own.downscale
    }

    pub fn level(&self, Specimen { nature, rolls, .. }: Specimen, player_level: i32) -> i32 {
        let own = &self.categories[nature.category as usize];
        let target = player_level.clamp(0, MAX_LEVEL) + rolls.offset + rolls.elite.unwrap_or(0);
        match target > nature.level {
            true if own.upscale => target,
            false if own.downscale => target.max(nature.min_level),
            _ => nature.level,
        }
    }

    pub(super) fn health(&self, mob: Specimen, level: i32) -> f64 {
        self.by_level(&self.health_curve, mob, level) * mob.rolls.health_percent / 100.0
    }

    /// No one is hit at a level above the one that the mob would have for them, whoever it was scaled to.
    pub(super) fn damage(&self, mob: Specimen, level: i32, victim_level: i32) -> f64 {
        if mob.is_mythic && !self.multiplies_mythic {
            return 1.0;
        }
        let level = level.min(self.level(mob, victim_level));
        let step =
            self.steps.iter().rfind(|(levels, _)| self.has_levels(mob.nature) && level - victim_level >= *levels);
        self.by_level(&self.damage_curve, mob, level) * step.map_or(1.0, |(_, damage)| *damage)
    }

    pub(super) fn experience(&self, mob: Specimen, level: i32, may_be_farmed: bool) -> f64 {
        if !self.experience_follows_level {
            return 1.0;
        }
        let most = if may_be_farmed && !self.spawner_experience { 1.0 } else { 1000.0 };
        self.experience_curve.at(&[level, mob.nature.level].map(f64::from)).min(most)
    }

    fn by_level(&self, curve: &Curve, mob: Specimen, level: i32) -> f64 {
        if mob.is_mythic && !self.multiplies_mythic {
            1.0
        } else {
            curve.at(&[level, mob.nature.level].map(f64::from)).clamp(0.001, 1e6)
        }
    }

    pub(super) fn label(&self, kind: &str, mob: Specimen, level: i32) -> Option<Text> {
        let (name, level) = (cinderdeep_base::mobs::name_of(kind), level.min(self.highest_label));
        (self.labels && self.has_levels(mob.nature) && !mob.is_mythic && bestiary::bears_a_label(kind)).then(|| {
            match mob.rolls.elite {
                Some(_) => say!("world.elite-label", level = level, name = name),
                None => say!("world.label", level = level, name = name),
            }
        })
    }

    /// Whether each of its lists holds all that the other's does.
    pub(super) fn lists_all_of(&self, other: &Self) -> bool {
        let holds = |own: &[String], others: &[String]| others.iter().all(|item| own.contains(item));
        holds(&self.excluded_worlds, &other.excluded_worlds) && holds(&self.excluded_reasons, &other.excluded_reasons)
    }
}

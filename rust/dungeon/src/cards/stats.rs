//! The numbers that cards change.

use cinderdeep_config::{Fields, Value};

#[derive(Clone, Copy, Debug)]
pub enum Stat {
    Damage,
    CritChance,
    CritDamage,
    MaxHealth,
    DamageTaken,
    Speed,
    AttackSpeed,
    LifeSteal,
    Thorns,
    Gold,
    HealOnClear,
    Revive,
}

/// Each stat's key, and the bounds of a player's total. In the order of [`Stat`].
const STATS: [(&str, f64, f64); 12] = [
    ("damage", -0.9, 1000.0),
    ("crit-chance", 0.0, 1.0),
    ("crit-damage", -0.5, 1000.0),
    ("max-health", -18.0, 1000.0),
    ("damage-taken", -0.8, 1000.0),
    ("speed", -0.8, 2.0),
    ("attack-speed", -0.8, 2.0),
    ("life-steal", 0.0, 1000.0),
    ("thorns", 0.0, 1000.0),
    ("gold", -1.0, 1000.0),
    ("heal-on-clear", 0.0, 1.0),
    ("revive", 0.0, 1.0),
];

#[derive(Clone, Copy, Debug, Default)]
pub struct Stats([f64; STATS.len()]);

impl Stats {
    pub(super) fn read(effects: &Fields) -> Self {
        let read = |key| match key {
            "revive" => effects.read(key, Value::flag).map(f64::from),
            _ => effects.read(key, |value| value.number(-1000.0..=1000.0)),
        };
        Self(STATS.map(|(key, ..)| read(key).unwrap_or(0.0)))
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self(std::array::from_fn(|stat| self.0[stat] + other.0[stat]))
    }

    pub fn get(&self, stat: Stat) -> f64 {
        let (_, least, most) = STATS[stat as usize];
        self.0[stat as usize].clamp(least, most)
    }
}

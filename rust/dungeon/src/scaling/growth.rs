//! `scaling` in floors.yml: how mobs grow from floor to floor.

use cinderdeep_base::factors::{Curve, Factors, MAX_LEVEL};
use cinderdeep_config::{Diagnostic, Fields, Value, say};

use crate::length::Length;

const VARIABLES: &[&str] = &["floor", "floors", "players"];

#[derive(Debug)]
pub struct Growth {
    level: Curve,
    health: Curve,
    damage: Curve,
    amount: Curve,
    pub cap: Factors,
    pub elite: Factors,
    pub elite_glow: bool,
    pub boss: Factors,
    /// `mythic: both`
    pub multiplies_mythic: bool,
}

impl Growth {
    pub const KEYS: &[&str] = &["level", "health", "damage", "amount", "elite", "boss", "mythic", "cap"];

    pub fn read(fields: &Fields) -> Self {
        let curve = |key, default| Curve::multiplier(fields.get(key), VARIABLES, default);
        let elite = fields.section("elite", &["health", "damage", "glow"]);
        let cap = fields.section("cap", &["level", "health", "damage", "amount"]);
        Self {
            level: curve("level", |at| at[0] - 1.0).of_any_sign(),
            health: curve("health", |at| 1.0 + 0.12 * (at[0] - 1.0)),
            damage: curve("damage", |at| 1.0 + 0.08 * (at[0] - 1.0)),
            amount: curve("amount", |at| 1.0 + 0.03 * (at[0] - 1.0)),
            cap: Factors { level: 200, health: 50.0, damage: 10.0, amount: 2.0 }.overlaid(&cap),
            elite: Factors { health: 1.5, damage: 1.2, ..Factors::NEUTRAL }.overlaid(&elite),
            elite_glow: elite.read("glow", Value::flag).unwrap_or(true),
            boss: Factors::NEUTRAL.overlaid(&fields.section("boss", &["health", "damage"])),
            multiplies_mythic: fields.read("mythic", |value| value.choice(&[("level", false), ("both", true)]))
                == Some(true),
        }
    }

    pub fn on_floor(&self, floor: u32, length: Length, players: u32) -> Factors {
        let wanted = self.before_cap(floor, length, players);
        Factors {
            level: wanted.level.clamp(-MAX_LEVEL, self.cap.level),
            health: wanted.health.min(self.cap.health),
            damage: wanted.damage.min(self.cap.damage),
            amount: wanted.amount.min(self.cap.amount),
        }
    }

    pub fn before_cap(&self, floor: u32, length: Length, players: u32) -> Factors {
        let values = variables(floor, length, players);
        Factors {
            level: self.level.at(&values).floor() as i32,
            health: self.health.at(&values),
            damage: self.damage.at(&values),
            amount: self.amount.at(&values),
        }
    }

    pub fn audit(&self, floors: &[(u32, Length)], max_players: u32) -> impl Iterator<Item = Diagnostic> {
        let cases = floors
            .iter()
            .flat_map(move |&(floor, length)| (1..=max_players).map(move |players| variables(floor, length, players)));
        [&self.level, &self.health, &self.damage, &self.amount].into_iter().filter_map(move |curve| {
            curve.audit(cases.clone(), |[floor, _, players], result| {
                say!("problem.formula.unusable-on-floor", floor = floor, players = players, result = result)
            })
        })
    }
}

fn variables(floor: u32, length: Length, players: u32) -> [f64; 3] {
    [f64::from(floor), length.last().map_or(-1.0, f64::from), f64::from(players)]
}

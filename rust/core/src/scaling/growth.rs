//! `scaling` in floors.yml: how mobs grow from floor to floor.

use cinderdeep_config::{Diagnostic, Fields, Formula, Place, Text, Value, say};

use super::{Factors, MAX_LEVEL, tidy};
use crate::dungeon::Length;

const VARIABLES: &[&str] = &["floor", "floors", "players"];

/// An owner's formula over a default, which serves wherever the formula gives no usable number.
#[derive(Debug)]
pub(crate) struct Curve {
    written: Option<(Formula, Place)>,
    default: fn(&[f64]) -> f64,
    /// A usable result is finite, and above this.
    above: f64,
}

impl Curve {
    pub fn multiplier(value: Option<Value>, variables: &'static [&'static str], default: fn(&[f64]) -> f64) -> Self {
        let written = value.and_then(|value| Some((value.formula(variables)?, value.place())));
        Self { written, default, above: 0.0 }
    }

    /// For a level, which adds.
    pub fn of_any_sign(self) -> Self {
        Self { above: f64::NEG_INFINITY, ..self }
    }

    pub fn at(&self, values: &[f64]) -> f64 {
        self.as_written(values).unwrap_or_else(|| tidy((self.default)(values)))
    }

    fn as_written(&self, values: &[f64]) -> Option<f64> {
        let (formula, _) = self.written.as_ref()?;
        Some(tidy(formula.evaluate(values))).filter(|result| result.is_finite() && *result > self.above)
    }

    /// One warning, about the first of `cases` where the default has to serve.
    pub fn audit<const N: usize>(
        &self,
        mut cases: impl Iterator<Item = [f64; N]>,
        describe: impl FnOnce([f64; N], Text) -> Text,
    ) -> Option<Diagnostic> {
        let (formula, place) = self.written.as_ref()?;
        let case = cases.find(|case| self.as_written(case).is_none())?;
        Some(Diagnostic::warning(place.clone(), describe(case, formula.evaluate(&case).into())))
    }
}

#[derive(Debug)]
pub(crate) struct Growth {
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

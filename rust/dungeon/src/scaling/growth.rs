//! `scaling` in floors.yml: how mobs grow from floor to floor.

use cinderdeep_base::factors::{Curve, Factors, MAX_LEVEL, MYTHIC};
use cinderdeep_config::{Diagnostic, Section, say};

use crate::length::Length;

#[derive(Clone, Debug)]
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
    pub fn read(fields: &Section) -> Self {
        let curve = |key| Curve::multiplier(fields, key);
        let elite = fields.section("elite");
        Self {
            level: curve("level").of_any_sign(),
            health: curve("health"),
            damage: curve("damage"),
            amount: curve("amount"),
            cap: Factors::read(&fields.section("cap")),
            elite: Factors::read(&elite),
            elite_glow: elite.value("glow"),
            boss: Factors::read(&fields.section("boss")),
            multiplies_mythic: fields.choice("mythic", &MYTHIC),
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

//! `party-bonus`: how mobs grow with the party.

use cinderdeep_base::factors::{Curve, Factors, MAX_LEVEL};
use cinderdeep_config::{Diagnostic, Section, say};

#[derive(Clone, Debug)]
pub struct PartyBonus {
    level: Curve,
    health: Curve,
    damage: Curve,
    amount: Curve,
}

impl PartyBonus {
    pub fn read(fields: &Section) -> Self {
        let curve = |key| Curve::multiplier(fields, key);
        Self {
            level: curve("level").of_any_sign(),
            health: curve("health"),
            damage: curve("damage"),
            amount: curve("amount"),
        }
    }

    pub fn of(&self, players: u32) -> Factors {
        let at = [f64::from(players)];
        let level = (self.level.at(&at).floor() as i32).clamp(-MAX_LEVEL, MAX_LEVEL);
        Factors { level, health: self.health.at(&at), damage: self.damage.at(&at), amount: self.amount.at(&at) }
    }

    pub(crate) fn audit(&self, max_players: u32) -> impl Iterator<Item = Diagnostic> {
        [&self.level, &self.health, &self.damage, &self.amount].into_iter().filter_map(move |curve| {
            curve.audit((1..=max_players).map(|players| [f64::from(players)]), |[players], result| {
                say!("problem.formula.unusable-for-party", players = players, result = result)
            })
        })
    }
}

//! A mob's extra health and armour. Neither is put on the mob, so each hit on it is made to count as if they were.

use cinderdeep_base::factors::Toughness;
use cinderdeep_base::wire::Hit;

/// Each point of armour stops this share of a small hit.
const A_POINT: f64 = 0.04;
const MOST_POINTS: f64 = 20.0;
/// The game's limit of the attribute.
const MOST_ARMOR: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Defence {
    /// Multiplies its health.
    pub health: f64,
    pub armor: f64,
}

impl Defence {
    /// The damage to give the server, which goes on to take off what the mob's own armour stops.
    pub fn damage(self, hit: Hit) -> f64 {
        let share_of = |amount: f64| match self.health {
            factor if factor > 1.0 => Toughness::new(hit.max_health * factor, hit.max_health).damage(amount),
            factor => amount / factor,
        };
        match hit.armor {
            Some(own) if self != (Self { health: 1.0, armor: 0.0 }) => {
                before_armor(share_of(after_armor(hit.amount, (own + self.armor).min(MOST_ARMOR))), own)
            }
            // Poison deals 1 while a mob has more than that, and must not come to kill a frail one.
            None if hit.amount <= 1.0 => share_of(hit.amount).min((hit.health * hit.max_health - 1.0).max(1.0)),
            _ => share_of(hit.amount),
        }
    }
}

/// By the game's rule, in which a large hit gets past more of the armour.
fn after_armor(damage: f64, armor: f64) -> f64 {
    damage * (1.0 - A_POINT * (armor - damage / 2.0).max(armor / 5.0).min(MOST_POINTS))
}

fn before_armor(left: f64, armor: f64) -> f64 {
    if armor == 0.0 {
        return left;
    }
    let passed = 1.0 - A_POINT * armor;
    let unclamped = ((passed * passed + 2.0 * A_POINT * left).sqrt() - passed) / A_POINT;
    unclamped.min(left / (1.0 - A_POINT * MOST_POINTS)).max(left / (1.0 - A_POINT * armor / 5.0))
}

#[cfg(test)]
mod tests {
    use cinderdeep_base::ids::{MobId, OPEN_WORLD};
    use cinderdeep_base::wire::Blow;

    use super::*;

    #[test]
    fn a_hit_takes_the_share_that_it_would_of_a_mob_with_that_health_and_armour() {
        for (own, armor) in [(0.0, 0.0), (2.0, 0.0), (0.0, 9.0), (11.0, 6.0), (25.0, 20.0)] {
            for (health, amount) in [(0.2, 0.5), (0.5, 40.0), (1.0, 7.0), (3.0, 1.0), (3.0, 9.0), (400.0, 90.0)] {
                let hit = Hit { armor: Some(own), ..Hit::new(OPEN_WORLD, MobId::nil(), None, Blow::Attack, amount) };
                let taken = after_armor(Defence { health, armor }.damage(hit), own);
                let wanted = after_armor(amount, f64::min(own + armor, 30.0)) / health;
                assert!((taken - wanted).abs() < 1e-5, "{taken}, not {wanted}: {own} {armor} {health} {amount}");
            }
        }
        assert!((after_armor(10.0, 15.0) - 6.0).abs() < 1e-9);
    }

    #[test]
    fn poison_leaves_a_frail_mob_alive() {
        let poison = |health| Hit { health, ..Hit::new(OPEN_WORLD, MobId::nil(), None, Blow::Indirect, 1.0) };
        let frail = Defence { health: 0.25, armor: 0.0 };
        assert_eq!([1.0, 0.15, 0.075].map(|health| frail.damage(poison(health))), [4.0, 2.0, 1.0]);
    }
}

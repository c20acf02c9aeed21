//! What players and mobs have alike: a place, health, armour and potion effects.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::Ticks;
use glam::DVec2;

#[derive(Default)]
pub(super) struct Body {
    pub id: MobId,
    /// Seen from above, from the room's corner.
    pub at: DVec2,
    pub facing: DVec2,
    /// From its middle to its side.
    pub girth: f64,
    pub health: f64,
    pub max_health: f64,
    pub armor: f64,
    pub toughness: f64,
    pub knockback_resistance: f64,
    pub invulnerable_until: Ticks,
    pub last_damage: f64,
    /// Knocked into the air, where it can't steer.
    pub reels_until: Ticks,
    /// The block that the game last heard of.
    pub reported_at: Pos,
    /// By brew: the level, and until when.
    potions: [(u32, Ticks); Brew::ALL.len()],
    absorption: f64,
}

/// The lasting effects that bear on a fight.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Brew {
    Speed,
    Slowness,
    Strength,
    Weakness,
    Resistance,
    Absorption,
    Regeneration,
    Poison,
    Wither,
    Fire,
}

impl Brew {
    const ALL: [(&str, Self); 10] = [
        ("speed", Self::Speed),
        ("slowness", Self::Slowness),
        ("strength", Self::Strength),
        ("weakness", Self::Weakness),
        ("resistance", Self::Resistance),
        ("absorption", Self::Absorption),
        ("regeneration", Self::Regeneration),
        ("poison", Self::Poison),
        ("wither", Self::Wither),
        ("fire", Self::Fire),
    ];

    pub fn named(effect: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|(name, _)| *name == effect).map(|(_, brew)| brew)
    }
}

impl Body {
    pub fn new(id: MobId, at: DVec2, girth: f64, health: f64) -> Self {
        Self { id, at, girth, health, max_health: health, facing: DVec2::X, ..Self::default() }
    }

    pub fn share(&self) -> f64 {
        (self.health / self.max_health).clamp(0.0, 1.0)
    }

    pub fn level(&self, brew: Brew, now: Ticks) -> u32 {
        let (level, until) = self.potions[brew as usize];
        if now < until { level } else { 0 }
    }

    /// A stronger effect stays.
    pub fn give(&mut self, brew: Brew, level: u32, lasts: Ticks, now: Ticks) {
        let new = (level, now.saturating_add(lasts));
        if new > (self.level(brew, now), self.potions[brew as usize].1) {
            self.potions[brew as usize] = new;
            if brew == Brew::Absorption {
                self.absorption = 4.0 * f64::from(level);
            }
        }
    }

    pub fn cure(&mut self) {
        self.potions = Default::default();
    }

    /// What multiplies its speed.
    pub fn pace(&self, now: Ticks) -> f64 {
        let level = |brew| f64::from(self.level(brew, now));
        (1.0 + 0.2 * level(Brew::Speed)) * (1.0 - 0.15 * level(Brew::Slowness)).max(0.0)
    }

    /// A melee blow of this base damage.
    pub fn blow(&self, base: f64, now: Ticks) -> f64 {
        let level = |brew| f64::from(self.level(brew, now));
        (base + 3.0 * level(Brew::Strength) - 4.0 * level(Brew::Weakness)).max(0.0)
    }

    /// What is left of `amount` behind its armour.
    pub fn through_armor(&self, amount: f64) -> f64 {
        let points = (self.armor - amount / (2.0 + self.toughness / 4.0)).max(self.armor / 5.0).min(20.0);
        amount * (1.0 - points / 25.0)
    }

    /// Returns the health that it lost.
    pub fn suffer(&mut self, amount: f64, now: Ticks) -> f64 {
        let amount = amount * (1.0 - 0.2 * f64::from(self.level(Brew::Resistance, now))).max(0.0);
        let absorbed = if self.level(Brew::Absorption, now) > 0 { amount.min(self.absorption) } else { 0.0 };
        let lost = (amount - absorbed).min(self.health);
        self.absorption -= absorbed;
        self.health -= lost;
        lost
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn body() -> Body {
        Body::new(MobId::default(), DVec2::ZERO, 0.3, 20.0)
    }

    #[test]
    fn armour_stops_less_of_a_heavy_blow_unless_it_is_tough() {
        let left = |armor, toughness, amount| Body { armor, toughness, ..body() }.through_armor(amount);
        let hundredths =
            [left(15.0, 0.0, 3.0), left(15.0, 0.0, 30.0), left(20.0, 8.0, 30.0)].map(|it| (it * 100.0).round());
        assert_eq!(hundredths, [138.0, 2640.0, 1500.0]);
    }

    #[test]
    fn a_weaker_potion_does_not_replace_a_stronger_one() {
        let mut body = body();
        body.give(Brew::Resistance, 2, 100, 0);
        body.give(Brew::Resistance, 1, 500, 10);
        assert_eq!([body.suffer(10.0, 99), body.suffer(10.0, 100)], [6.0, 10.0]);
    }
}

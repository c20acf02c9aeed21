//! How each vanilla mob fights on Normal difficulty, with no weapon.

use cinderdeep_base::time::Ticks;

use super::body::Brew;

#[derive(Clone, Copy)]
pub(super) struct Build {
    pub health: f64,
    pub armor: f64,
    pub damage: f64,
    /// The attribute.
    pub speed: f64,
    pub knockback_resistance: f64,
    pub attack: Attack,
    /// What its hits leave behind.
    pub venom: Option<(Brew, Ticks)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Attack {
    Melee,
    Shot(Shot),
    Explosion,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shot {
    pub damage: f64,
    pub every: Ticks,
    pub range: f64,
    /// The chance of hitting someone who doesn't evade it.
    pub aim: f64,
    /// It passes through armour.
    pub is_magic: bool,
}

pub(super) const ARROW: Shot = Shot { damage: 4.0, every: 60, range: 15.0, aim: 0.75, is_magic: false };

const fn mob(health: f64, armor: f64, damage: f64, speed: f64) -> Build {
    Build { health, armor, damage, speed, knockback_resistance: 0.0, attack: Attack::Melee, venom: None }
}

impl Build {
    /// A mob that isn't listed, or is MythicMobs', fights as a zombie. `size` is a slime's.
    pub fn of(kind: &str, size: f64) -> Self {
        let shot = |damage, every, aim| Shot { damage, every, aim, ..ARROW };
        let spell = |damage, every, aim| Shot { damage, every, aim, range: 10.0, is_magic: true };
        // A slime rests between its hops, so its pace is not its attribute's.
        let hops = 0.18 + 0.02 * size.min(4.0);
        match kind {
            "bee" => mob(10.0, 0.0, 2.0, 0.3).leaving(Brew::Poison, 200),
            "blaze" => mob(20.0, 0.0, 6.0, 0.23).shooting(shot(5.0, 60, 0.4)).leaving(Brew::Fire, 100),
            "bogged" => mob(16.0, 0.0, 2.0, 0.25).shooting(shot(4.0, 90, ARROW.aim)).leaving(Brew::Poison, 100),
            "breeze" => mob(30.0, 0.0, 3.0, 0.35).shooting(shot(1.0, 40, 0.6)),
            "cave_spider" => mob(12.0, 0.0, 2.0, 0.3).leaving(Brew::Poison, 140),
            "creeper" => Self { attack: Attack::Explosion, ..mob(20.0, 0.0, 0.0, 0.25) },
            "elder_guardian" => mob(80.0, 0.0, 8.0, 0.1).shooting(shot(11.0, 70, 1.0)),
            "enderman" => mob(40.0, 0.0, 7.0, 0.45),
            "endermite" => mob(8.0, 0.0, 2.0, 0.25),
            "evoker" => mob(24.0, 0.0, 2.0, 0.3).shooting(spell(6.0, 100, 0.7)),
            "ghast" => mob(10.0, 0.0, 0.0, 0.1).shooting(shot(12.0, 60, 0.5)),
            "guardian" => mob(30.0, 0.0, 6.0, 0.1).shooting(shot(7.0, 90, 1.0)),
            "hoglin" | "zoglin" => mob(40.0, 0.0, 6.0, 0.3).steady(0.6),
            "illusioner" => mob(32.0, 0.0, 2.0, 0.25).shooting(shot(4.0, 40, ARROW.aim)),
            "iron_golem" => mob(100.0, 0.0, 15.0, 0.25).steady(1.0),
            "magma_cube" => mob(size * size, 3.0 * size, size + 2.0, hops),
            "parched" => mob(16.0, 0.0, 2.0, 0.25).shooting(shot(4.0, 90, ARROW.aim)),
            "phantom" => mob(20.0, 0.0, 2.0, 0.3),
            "piglin" => mob(16.0, 0.0, 5.0, 0.35),
            "piglin_brute" => mob(50.0, 0.0, 7.0, 0.35),
            "pillager" => mob(24.0, 0.0, 5.0, 0.35).shooting(Shot { range: 8.0, ..ARROW }),
            "polar_bear" => mob(30.0, 0.0, 6.0, 0.31),
            "ravager" => mob(100.0, 0.0, 12.0, 0.35).steady(0.75),
            "shulker" => mob(30.0, 20.0, 0.0, 0.0).shooting(shot(4.0, 65, 0.8)).steady(1.0),
            "silverfish" => mob(8.0, 0.0, 1.0, 0.25),
            "skeleton" => mob(20.0, 0.0, 2.0, 0.25).shooting(ARROW),
            "slime" => mob(size * size, 0.0, if size > 1.0 { size } else { 0.0 }, hops),
            "spider" => mob(16.0, 0.0, 2.0, 0.3),
            "stray" => mob(20.0, 0.0, 2.0, 0.25).shooting(ARROW).leaving(Brew::Slowness, 600),
            "vex" => mob(14.0, 0.0, 4.0, 0.35),
            "vindicator" => mob(24.0, 0.0, 5.0, 0.35),
            "warden" => mob(500.0, 0.0, 30.0, 0.36).steady(1.0),
            "witch" => mob(26.0, 0.0, 2.0, 0.25).shooting(spell(6.0, 60, 0.7)),
            "wither" => mob(300.0, 4.0, 2.0, 0.3).shooting(shot(8.0, 40, 0.7)).leaving(Brew::Wither, 200),
            "wither_skeleton" => mob(20.0, 0.0, 2.0, 0.3).leaving(Brew::Wither, 200),
            "wolf" => mob(8.0, 0.0, 4.0, 0.3),
            "zombified_piglin" => mob(20.0, 2.0, 5.0, 0.28),
            _ => mob(20.0, 2.0, 3.0, 0.23),
        }
    }

    fn shooting(self, shot: Shot) -> Self {
        Self { attack: Attack::Shot(shot), ..self }
    }

    fn leaving(self, brew: Brew, lasts: Ticks) -> Self {
        Self { venom: Some((brew, lasts)), ..self }
    }

    fn steady(self, knockback_resistance: f64) -> Self {
        Self { knockback_resistance, ..self }
    }
}

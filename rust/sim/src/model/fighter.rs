//! One player of the model.

use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::Loan;
use glam::DVec2;

use super::body::Body;
use super::outfit::{Outfit, weapon_damage};

const HEALTH: f64 = 20.0;
const GIRTH: f64 = 0.3;
const FIST: f64 = 1.0;

pub(super) struct Fighter {
    pub body: Body,
    pub life: Life,
    /// Of a full swing.
    pub damage: f64,
    pub has_bow: bool,
    /// These two multiply, and come from blessings.
    pub speed: f64,
    pub attack_speed: f64,
    /// Whom it means to strike.
    pub victim: Option<MobId>,
    pub attacks_at: Ticks,
    /// Whether it minds its distance, and until when that mood lasts.
    pub footwork: (bool, Ticks),
    /// When the last warning that it has seen was marked, and the last that it overlooked.
    pub last_warning: Ticks,
    pub overlooked: Ticks,
    /// Where it flees to.
    pub refuge: Option<DVec2>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Life {
    Standing,
    Dead {
        respawns_at: Ticks,
    },
    /// Or not yet placed.
    Watching,
}

impl Fighter {
    pub fn new(id: PlayerId, outfit: Outfit) -> Self {
        let mut body = Body::new(id, DVec2::ZERO, GIRTH, HEALTH);
        (body.armor, body.toughness, body.knockback_resistance) = outfit.protection();
        Self {
            body,
            life: Life::Watching,
            damage: FIST + outfit.sword().unwrap_or(0.0),
            has_bow: false,
            speed: 1.0,
            attack_speed: 1.0,
            victim: None,
            attacks_at: 0,
            footwork: (false, 0),
            last_warning: 0,
            overlooked: 0,
            refuge: None,
        }
    }

    pub fn place(&mut self, at: DVec2, is_watching: bool) {
        (self.body.at, self.victim, self.refuge) = (at, None, None);
        self.body.reported_at = Default::default();
        self.life = if is_watching { Life::Watching } else { Life::Standing };
    }

    pub fn bless(&mut self, max_health: f64, speed: f64, attack_speed: f64) {
        (self.body.max_health, self.speed, self.attack_speed) = (HEALTH + max_health, 1.0 + speed, 1.0 + attack_speed);
    }

    /// It fights with a lent weapon only if it has no sword.
    pub fn equip(&mut self, outfit: Outfit, loans: &[Loan]) {
        let lent = loans.iter().map(|loan| weapon_damage(&loan.id)).fold(0.0, f64::max);
        self.damage = FIST + outfit.sword().unwrap_or(lent);
        self.has_bow = loans.iter().any(|loan| matches!(loan.id.as_str(), "bow" | "crossbow"));
    }
}

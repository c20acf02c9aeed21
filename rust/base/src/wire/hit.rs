//! A hit, which crosses as primitives and not as JSON.

use uuid::Uuid;

use crate::ids::PlotId;

/// Damage about to be dealt.
#[derive(Clone, Copy, Debug)]
pub struct Hit {
    /// Or [`OPEN_WORLD`](crate::ids::OPEN_WORLD).
    pub plot: PlotId,
    pub victim: Uuid,
    pub attacker: Option<Uuid>,
    pub blow: Blow,
    /// Before armour.
    pub amount: f64,
    /// The victim's last damage while it is still invulnerable from it, otherwise 0.
    pub amount_to_beat: f64,
    /// The victim's share of `max_health`: before the hit while it is weighed, and after it once it has landed.
    pub health: f64,
    pub max_health: f64,
    /// The victim's points of armour. `None` for damage that passes through armour.
    pub armor: Option<f64>,
    /// It means nothing unless a player attacks.
    pub swing: Swing,
}

impl Hit {
    /// A full swing at an unhurt victim with no armour.
    pub fn new(plot: PlotId, victim: Uuid, attacker: Option<Uuid>, blow: Blow, amount: f64) -> Self {
        let (health, max_health, armor) = (1.0, 20.0, (blow == Blow::Attack).then_some(0.0));
        Self {
            plot,
            victim,
            attacker,
            blow,
            amount,
            amount_to_beat: 0.0,
            health,
            max_health,
            armor,
            swing: Swing::FULL,
        }
    }

    /// Clicks inside the invulnerable half second must not fish for critical hits or healing.
    pub fn is_fresh_attack(self) -> bool {
        self.blow == Blow::Attack && self.amount_to_beat == 0.0
    }

    /// The server compares the next raw hit with the last scaled one, so on a tough mob every click would land.
    /// Of a larger hit it takes off the last one by itself.
    pub fn lands(self, amount: f64) -> Option<f64> {
        (self.amount_to_beat == 0.0 || amount as f32 > self.amount_to_beat as f32).then_some(amount)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    /// Melee, a projectile or a mob's own blast.
    Attack,
    /// A MythicMobs skill, thorns, fire, a fall.
    Indirect,
    /// The void, or a kill command.
    Absolute,
    /// An attack that a raised shield takes all of.
    Blocked,
}

/// How a player dealt a hit.
#[derive(Clone, Copy, Debug)]
pub struct Swing {
    pub kind: SwingKind,
    /// From 0 to 1: of the attack indicator, or of a full draw.
    pub charge: f64,
}

impl Swing {
    /// A sword's, at full charge.
    pub const FULL: Self = Self { kind: SwingKind::Melee, charge: 1.0 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwingKind {
    Melee,
    /// Melee while falling, which the game makes half as strong again at full charge.
    Falling,
    /// What a sword does to those beside its victim.
    Sweep,
    Arrow,
    /// A potion, a firework or a wind charge.
    Other,
}

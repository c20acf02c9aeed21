//! Who has fought, and so whom a room or a floor pays.

/// Of an even share of a fight's damage. Weak gear beside strong gear reaches it.
const LEAST_DAMAGE: f64 = 0.2;
/// On a boss, for less than an even share of the damage.
const LEAST_BOSS_BLOWS: f64 = 3.0;
/// Of an even share of the blows, for a fight with no boss, which a strong partner may end in a few.
const LEAST_BLOWS: f64 = 0.5;

/// A member's attacks in one room. Those that a partner's blow kept from landing count too.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Attacks {
    blows: f64,
    damage: f64,
}

impl Attacks {
    pub fn add(&mut self, damage: f64) {
        self.blows += 1.0;
        self.damage += damage;
    }

    /// Each one's share, had they all fought alike.
    pub fn mean(all: &[Self]) -> Self {
        let mean = |figure: fn(&Self) -> f64| all.iter().map(figure).sum::<f64>() / all.len() as f64;
        Self { blows: mean(|own| own.blows), damage: mean(|own| own.damage) }
    }

    pub fn did_damage(self) -> bool {
        self.damage > 0.0
    }

    pub fn are_enough(self, even: Self, has_boss: bool) -> bool {
        let has_hurt = self.damage >= LEAST_DAMAGE * even.damage;
        match has_boss {
            true => has_hurt && self.blows >= LEAST_BOSS_BLOWS || self.damage >= even.damage,
            false => has_hurt || self.blows >= LEAST_BLOWS * even.blows,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// On this floor: the fights so far, and those that they fought in.
    pub fights: (u32, u32),
    /// Whether the last fight paid them. The rooms up to the next one go by it too.
    pub took_part: bool,
    /// Whether the last floor to end paid them.
    pub earned_floor: bool,
}

impl Effort {
    pub const FRESH: Self = Self { fights: (0, 0), took_part: true, earned_floor: false };

    pub fn is_regular(self) -> bool {
        let (fights, fought) = self.fights;
        2 * fought >= fights
    }
}

//! Who has fought, and so whom a room or a floor pays.

use super::party::Party;

/// Of an even share of a fight's damage. Weak gear beside strong gear reaches it.
const LEAST_DAMAGE: f64 = 0.2;
/// On a boss, for less than an even share of the damage.
const LEAST_BOSS_BLOWS: f64 = 3.0;
/// Of an even share of the blows, for a fight with no boss, which a strong partner may end in a few.
const LEAST_BLOWS: f64 = 0.5;

/// A member's attacks in one room. Those that a partner's blow kept from landing count too.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Attacks {
    blows: f64,
    damage: f64,
}

impl Attacks {
    pub fn add(&mut self, damage: f64) {
        self.blows += 1.0;
        self.damage += damage;
    }

    fn are_enough(self, even: Self, has_boss: bool) -> bool {
        let has_hurt = self.damage >= LEAST_DAMAGE * even.damage;
        match has_boss {
            true => has_hurt && self.blows >= LEAST_BOSS_BLOWS || self.damage >= even.damage,
            false => has_hurt || self.blows >= LEAST_BLOWS * even.blows,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// On this floor: the fights so far, and those that they fought in.
    pub fights: (u32, u32),
    /// Whether the last fight paid them. The rooms up to the next one go by it too.
    pub took_part: bool,
    /// Whether the last floor to end paid them.
    pub earned_floor: bool,
}

impl Effort {
    pub const FRESH: Self = Self { fights: (0, 0), took_part: true, earned_floor: false };

    fn is_regular(self) -> bool {
        let (fights, fought) = self.fights;
        2 * fought >= fights
    }
}

impl Party {
    pub(super) fn judge_fight(&mut self, has_boss: bool) {
        let total = |figure: fn(Attacks) -> f64| self.players().map(|member| figure(member.visit.attacks)).sum::<f64>();
        let players = self.players().count() as f64;
        let even = Attacks { blows: total(|own| own.blows) / players, damage: total(|own| own.damage) / players };
        for member in &mut self.members {
            // Where no one struck, as when creepers blew themselves up, no one present sat it out.
            let has_fought = match even.damage > 0.0 {
                true => member.visit.attacks.are_enough(even, has_boss),
                false => member.is_present(),
            };
            let (fights, fought) = member.effort.fights;
            member.effort.fights = (fights + 1, fought + u32::from(has_fought));
            member.effort.took_part = has_fought || member.is_present() && member.effort.is_regular();
            member.visit.has_fought = has_fought;
            if has_fought {
                member.hold_used = 0;
            }
        }
    }

    pub(super) fn judge_floor(&mut self) {
        for member in &mut self.members {
            let (fights, fought) = member.effort.fights;
            let has_earned = match fights {
                0 => member.takes_part(),
                _ if member.is_present() => member.effort.is_regular(),
                _ => 2 * fought > fights,
            };
            member.effort.earned_floor = has_earned;
            member.floors += u32::from(has_earned);
            member.partial_floors += u32::from(!has_earned && fought > 0);
            member.effort.fights = (0, 0);
        }
    }
}

//! What the party must do in a room, and who has helped with that.

use cinderdeep_base::ids::{IdMap, PlayerId};

use crate::fight::Fight;
use crate::party::Party;

/// Of an even share of a fight's damage. Weak gear beside strong gear reaches it.
const LEAST_DAMAGE: f64 = 0.2;
/// On a boss, for less than an even share of the damage.
const LEAST_BOSS_BLOWS: f64 = 3.0;
/// Of an even share of the blows, for a fight with no boss, which a strong partner may end in a few.
const LEAST_BLOWS: f64 = 0.5;

/// To kill every mob of every wave.
#[derive(Default)]
pub(crate) struct Goal {
    attacks: IdMap<PlayerId, Contribution>,
}

impl Goal {
    /// With room for the whole party, so that a hit allocates nothing.
    pub fn for_party(party: &Party) -> Self {
        Self { attacks: party.members.iter().map(|member| (member.id, Contribution::default())).collect() }
    }

    /// Those that a partner's blow kept from landing count too.
    pub fn note_attack(&mut self, player: PlayerId, damage: f64) {
        let attacks = self.attacks.entry(player).or_default();
        attacks.blows += 1.0;
        attacks.damage += damage;
    }

    pub fn is_met(&self, fight: &Fight) -> bool {
        fight.is_over() && !fight.has_mobs()
    }

    /// Notes for each member whether they have fought.
    pub fn judge(&self, party: &mut Party, has_boss: bool) {
        let attacks_of = |player| self.attacks.get(&player).copied().unwrap_or_default();
        let even = Contribution::mean(&party.players().map(|member| attacks_of(member.id)).collect::<Vec<_>>());
        for member in &mut party.members {
            // Where no one struck, as when creepers blew themselves up, no one present sat it out.
            let has_fought = match even.damage > 0.0 {
                true => attacks_of(member.id).are_enough(even, has_boss),
                false => member.is_present(),
            };
            member.note_fight(has_fought);
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Contribution {
    blows: f64,
    damage: f64,
}

impl Contribution {
    /// Each one's share, had they all fought alike.
    fn mean(all: &[Self]) -> Self {
        let mean = |figure: fn(&Self) -> f64| all.iter().map(figure).sum::<f64>() / all.len() as f64;
        Self { blows: mean(|own| own.blows), damage: mean(|own| own.damage) }
    }

    fn are_enough(self, even: Self, has_boss: bool) -> bool {
        let has_hurt = self.damage >= LEAST_DAMAGE * even.damage;
        match has_boss {
            true => has_hurt && self.blows >= LEAST_BOSS_BLOWS || self.damage >= even.damage,
            false => has_hurt || self.blows >= LEAST_BLOWS * even.blows,
        }
    }
}

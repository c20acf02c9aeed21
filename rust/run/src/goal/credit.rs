//! Who has fought in a room, with a weapon or by working on its goal.

use cinderdeep_base::ids::{IdMap, PlayerId};

use crate::party::Party;

/// Of an even share of a fight's damage. Weak gear beside strong gear reaches it.
const LEAST_DAMAGE: f64 = 0.2;
/// On a boss, for less than an even share of the damage.
const LEAST_BOSS_BLOWS: f64 = 3.0;
/// Of an even share of the blows, for a fight with no boss, which a strong partner may end in a few.
const LEAST_BLOWS: f64 = 0.5;
/// Of an even share of the work on a goal.
const LEAST_WORK: f64 = 0.25;

#[derive(Default)]
pub(super) struct Credit(IdMap<PlayerId, Contribution>);

impl Credit {
    /// With room for the whole party, so that a hit allocates nothing.
    pub fn for_party(party: &Party) -> Self {
        Self(party.members.iter().map(|member| (member.id, Contribution::default())).collect())
    }

    pub fn note_attack(&mut self, player: PlayerId, damage: f64) {
        let own = self.0.entry(player).or_default();
        own.blows += 1.0;
        own.damage += damage;
    }

    pub fn note_work(&mut self, player: PlayerId, work: f64) {
        self.0.entry(player).or_default().work += work;
    }

    pub fn has_struck(&self, player: PlayerId) -> bool {
        self.of(player).blows > 0.0
    }

    /// Where there was no fight to sit out, so it counts only in a player's favour.
    pub fn commend(&self, party: &mut Party) {
        let even = self.even_share(party);
        for member in &mut party.members {
            if self.of(member.id).are_enough(even, false) {
                member.note_fight(true);
            }
        }
    }

    pub fn judge(&self, party: &mut Party, has_boss: bool) {
        let even = self.even_share(party);
        for member in &mut party.members {
            // Where no one did anything, as when creepers blew themselves up, no one present sat it out.
            let has_fought = match even.damage + even.work > 0.0 {
                true => self.of(member.id).are_enough(even, has_boss),
                false => member.is_present(),
            };
            member.note_fight(has_fought);
        }
    }

    fn of(&self, player: PlayerId) -> Contribution {
        self.0.get(&player).copied().unwrap_or_default()
    }

    fn even_share(&self, party: &Party) -> Contribution {
        Contribution::mean(&party.players().map(|member| self.of(member.id)).collect::<Vec<_>>())
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Contribution {
    blows: f64,
    damage: f64,
    /// On the goal, in the goal's own unit.
    work: f64,
}

impl Contribution {
    /// Each one's share, had they all fought alike.
    fn mean(all: &[Self]) -> Self {
        let mean = |figure: fn(&Self) -> f64| all.iter().map(figure).sum::<f64>() / all.len() as f64;
        Self { blows: mean(|own| own.blows), damage: mean(|own| own.damage), work: mean(|own| own.work) }
    }

    fn are_enough(self, even: Self, has_boss: bool) -> bool {
        if self.work > 0.0 && self.work >= LEAST_WORK * even.work {
            return true;
        }
        let has_hurt = self.damage > 0.0 && self.damage >= LEAST_DAMAGE * even.damage;
        match has_boss {
            true => has_hurt && (self.blows >= LEAST_BOSS_BLOWS || self.damage >= even.damage),
            false => has_hurt || self.blows > 0.0 && self.blows >= LEAST_BLOWS * even.blows,
        }
    }
}

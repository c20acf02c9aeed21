//! What a hit is worth.

use super::{Phase, Run};
use crate::border::{Blow, Hit};

impl Run {
    /// The damage to deal, or `None` when the hit must not land.
    pub fn hit(&mut self, hit: Hit) -> Option<f64> {
        if hit.blow == Blow::Absolute {
            return Some(hit.amount);
        }
        let fight = &mut self.stay.fight;
        let is_member = |id| self.party.get(id).is_some();
        let other = hit.attacker.filter(|&attacker| attacker != hit.victim);
        let (attacker, victim) = (other.and_then(|id| fight.get(id)), fight.get(hit.victim));
        let is_friendly =
            attacker.is_some() && victim.is_some() || other.is_some_and(is_member) && is_member(hit.victim);
        if is_friendly || fight.is_won() && is_member(hit.victim) || matches!(self.phase, Phase::Ending { .. }) {
            return None;
        }

        let multiplier = attacker.filter(|_| hit.blow == Blow::Attack).map_or(1.0, |mob| mob.strength.damage);
        let amount = hit.amount * multiplier;
        let amount = victim.and_then(|mob| mob.toughness).map_or(amount, |toughness| toughness.damage(amount));
        // The server compares the next raw hit with the last scaled one, so on a tough mob every click would land.
        // Of a larger hit it takes off the last one by itself.
        if hit.amount_to_beat > 0.0 && amount as f32 <= hit.amount_to_beat as f32 {
            return None;
        }
        if victim.is_some() && other.is_some() {
            fight.note_blow();
        }
        Some(amount)
    }
}

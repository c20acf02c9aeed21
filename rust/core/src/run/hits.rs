//! What a hit is worth, and what a kill sets off.

use super::playback::Cue;
use super::{Phase, Run};
use crate::border::{Blow, Effect, Hit, MobId, PlotId};
use crate::cards::{Hook, Stat};
use crate::game::Server;
use crate::records::RunKind;
use crate::space::Pos;
use crate::time::Ticks;

const CRIT_BONUS: f64 = 0.5;
const KNOCKBACK_LASTS: Ticks = 20;
const BETWEEN_ON_HITS: Ticks = 10;

impl Run {
    /// The damage to deal, or `None` when the hit must not land.
    pub fn hit(&mut self, hit: Hit, server: &mut Server) -> Option<f64> {
        if hit.blow == Blow::Absolute {
            return Some(hit.amount);
        }
        let other = hit.attacker.filter(|&attacker| attacker != hit.victim);
        let by_member = other.and_then(|attacker| self.party.index_of(attacker));
        match self.party.index_of(hit.victim) {
            _ if matches!(self.phase, Phase::Ending { .. }) => None,
            Some(_) if by_member.is_some() || self.stay.fight.is_won() => None,
            Some(member) => self.hit_member(member, hit, server),
            None if other.is_some_and(|attacker| self.stay.fight.get(attacker).is_some()) => None,
            None => self.hit_mob(by_member, hit, server),
        }
    }

    fn hit_member(&mut self, member: usize, hit: Hit, server: &mut Server) -> Option<f64> {
        self.party[member].visit.reels_until = server.now + KNOCKBACK_LASTS;
        let attacker =
            hit.attacker.filter(|_| hit.blow == Blow::Attack).and_then(|id| Some((id, self.stay.fight.get(id)?)));
        let Some((id, mob)) = attacker else { return hit.lands(hit.amount) };
        let stats = &self.party[member].hand.stats;
        let amount = hit.lands(hit.amount * mob.strength.damage * (1.0 + stats.get(Stat::DamageTaken)))?;
        if stats.get(Stat::Thorns) > 0.0 && hit.amount_to_beat == 0.0 {
            server.send(Effect::Hurt { target: id, amount: amount * stats.get(Stat::Thorns) });
        }
        Some(amount)
    }

    fn hit_mob(&mut self, member: Option<usize>, hit: Hit, server: &mut Server) -> Option<f64> {
        let Some(mob) = self.stay.fight.get(hit.victim) else { return Some(hit.amount) };
        let (toughness, is_summon) = (mob.toughness, mob.summoned);
        let softened = |amount| toughness.map_or(amount, |toughness| toughness.damage(amount));
        let Some(index) = member else { return hit.lands(softened(hit.amount)) };

        let striker = &mut self.party[index];
        let (player, stats, is_attack) = (striker.id, striker.hand.stats, hit.blow == Blow::Attack);
        // Thorns strike for someone who isn't even there.
        if is_attack {
            striker.visit.attacks.add(toughness.map_or(hit.amount, |toughness| hit.amount.min(toughness.full)));
            striker.idle_for = 0;
        }
        // Clicks inside the invulnerable half second must not fish for critical hits or healing.
        let is_fresh = is_attack && hit.amount_to_beat == 0.0;
        // The daily run is the same for everyone.
        let blade = server
            .online
            .get(&player)
            .filter(|_| self.kind != RunKind::Daily)
            .map_or(0.0, |profile| profile.blade_bonus);
        let mut dealt = hit.amount * if is_attack { (1.0 + stats.get(Stat::Damage)) * (1.0 + blade) } else { 1.0 };
        if is_fresh && striker.visit.combat.chance(stats.get(Stat::CritChance)) {
            dealt *= 1.0 + CRIT_BONUS + stats.get(Stat::CritDamage);
            server.sound(player, "entity.player.attack.crit", 1.0, 0.6);
        }
        let amount = hit.lands(softened(dealt))?;

        self.stay.fight.struck(hit.victim, player);
        if is_fresh && stats.get(Stat::LifeSteal) > 0.0 {
            server.send(Effect::Heal { player, share: 0.0, amount: dealt * stats.get(Stat::LifeSteal) });
        }
        if is_fresh && !is_summon && server.now >= striker.visit.next_on_hit {
            striker.visit.next_on_hit = server.now + BETWEEN_ON_HITS;
            self.run_hooks(
                index,
                Hook::Hit,
                Cue { player: Some(player), target: Some(hit.victim), ..Cue::COMBAT },
                server,
            );
        }
        Some(amount)
    }

    /// The kill is that of the last player who struck the mob.
    pub fn mob_died(&mut self, plot: PlotId, mob: MobId, at: Pos, server: &mut Server) {
        let killer = self.in_fight(plot, server, |fight, arena| fight.died(mob, arena)).flatten();
        if let Some(index) = killer.and_then(|player| self.party.index_of(player)) {
            self.party[index].kills += 1;
            self.run_hooks(index, Hook::Kill, Cue { player: killer, place: Some(at), ..Cue::COMBAT }, server);
        }
    }
}

//! What is asked about one mob of the open world: a hit, a healing, an inspection.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::wire::{Blow, Hit, MobFigures};
use cinderdeep_config::{Text, say};

use super::{OpenWorld, Scaling};

impl OpenWorld {
    /// The damage to deal, or `None` when the hit must not land. Only a hit on a player who counts is multiplied.
    pub fn hit(&self, hit: Hit, scaling: &Scaling) -> Option<f64> {
        let attacker = hit.attacker.filter(|_| hit.blow == Blow::Attack).and_then(|id| self.find(id)?.scaled);
        let amount = match (self.mobs.get(&hit.victim), attacker.zip(self.crowd.level_of(hit.victim))) {
            _ if hit.blow == Blow::Absolute => return Some(hit.amount),
            (Some(victim), _) => victim.toughness.map_or(hit.amount, |toughness| toughness.damage(hit.amount)),
            (None, Some(((mob, level), victim_level))) => hit.amount * scaling.damage(mob, level, victim_level),
            (None, None) => hit.amount,
        };
        hit.lands(amount)
    }

    pub fn healing(&self, mob: MobId, amount: f64) -> f64 {
        let Some(mob) = self.mobs.get(&mob) else { return amount };
        // A wither charges up by fixed amounts, and would begin its fight wounded.
        let amount = if mob.sighting.kind == "wither" { amount * mob.look.health } else { amount };
        mob.toughness.map_or(amount, |toughness| toughness.healing(amount))
    }

    pub fn describe(&self, reading: &MobFigures) -> Option<Text> {
        let mob = self.mobs.get(&reading.mob)?;
        let kind =
            mob.sighting.mythic.as_ref().map_or(mob.sighting.kind.clone(), |mythic| format!("mythic:{}", mythic.name));
        let Some((specimen, level)) = mob.scaled else { return Some(say!("world.left-alone", mob = kind)) };
        let (nature, rolls) = (specimen.nature, specimen.rolls);
        let toughness = mob.toughness.map_or(1.0, |toughness| toughness.factor());
        Some(say!(
            "world.inspect",
            mob = kind,
            level = level,
            natural = nature.level,
            minimum = nature.min_level,
            category = nature.category.name(),
            offset = format!("{:+}", rolls.offset),
            player = mob.player_level.unwrap_or(0),
            elite = rolls.elite.map_or(say!("world.no-elite"), |levels| say!("world.elite", levels = levels)),
            health = reading.health * toughness,
            max = reading.max_health * toughness,
            percent = rolls.health_percent,
            armor = reading.armor,
            experience = f64::from(nature.experience) * mob.look.experience,
        ))
    }
}

//! Damage, healing and death, in the order in which a server and the shim deal them.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::{Blow, Event, Hit, Potion, Swing};
use cinderdeep_game::Game;
use glam::DVec2;

use super::body::{Body, Brew};
use super::fighter::Life;
use super::{Field, Who};

const INVULNERABLE_FOR: Ticks = 10;
/// In blocks, and the ticks that the victim is in the air for.
const KNOCKBACK: (f64, Ticks) = (1.6, 8);
/// A second's, for a well-fed player whose gear isn't synced.
const FOODS_HEALING: f64 = 0.25;
/// Likewise, with no mob about and time to eat.
const RESTS_HEALING: f64 = 2.0;
/// Less is what a server's floats round away.
const LAST_BREATH: f64 = 1e-9;

pub(super) struct Strike {
    pub attacker: Who,
    pub amount: f64,
    pub swing: Swing,
    /// It passes through armour.
    pub is_magic: bool,
}

impl Field {
    /// Returns whether it landed.
    pub(super) fn strike(&mut self, victim: Who, strike: Strike, game: &mut Game) -> bool {
        let (now, body, attacker) = (self.now, self.body(victim), self.body(strike.attacker));
        let (amount_to_beat, from) = (if now < body.invulnerable_until { body.last_damage } else { 0.0 }, attacker.at);
        if !self.is_there(victim) || strike.amount <= amount_to_beat {
            return false;
        }
        let hit = Hit {
            attacker: Some(attacker.id),
            blow: Blow::Attack,
            amount_to_beat,
            armor: (!strike.is_magic).then_some(body.armor),
            swing: strike.swing,
            ..self.hit_on(victim, strike.amount)
        };
        let Some(amount) = game.hit(hit) else { return false };
        // Under synced gear the game has applied the armour.
        let is_armored = !(strike.is_magic || self.is_synced && matches!(victim, Who::Fighter(_)));
        let excess = (amount - amount_to_beat).max(0.0);
        let before = body.health;
        let dealt = if is_armored { body.through_armor(excess) } else { excess };
        self.wound(victim, dealt);
        self.body_mut(victim).last_damage = amount;
        if amount_to_beat == 0.0 {
            self.body_mut(victim).invulnerable_until = now + INVULNERABLE_FOR;
            self.knock_back(victim, from);
        }
        game.landed(Hit { amount, health: self.body(victim).share(), ..hit });
        self.report_health(victim, before, game);
        true
    }

    /// Through armour and invulnerability.
    pub(super) fn hurt(&mut self, victim: Who, amount: f64, game: &mut Game) {
        if let Some(amount) = self.is_there(victim).then(|| game.hit(self.hit_on(victim, amount))).flatten() {
            let before = self.body(victim).health;
            self.wound(victim, amount);
            self.report_health(victim, before, game);
        }
    }

    /// Up to the maximum, and never of the dead.
    pub(super) fn change_health(&mut self, id: MobId, game: &mut Game, health: impl FnOnce(&Body) -> f64) {
        if let Some(who) = self.find(id).filter(|&who| self.body(who).health > LAST_BREATH) {
            let body = self.body_mut(who);
            let before = body.health;
            body.health = health(body).min(body.max_health);
            self.report_health(who, before, game);
        }
    }

    pub(super) fn give_potion(&mut self, who: Who, potion: &Potion, lasts: Ticks, game: &mut Game) {
        let (now, strength) = (self.now, f64::from(potion.amplifier).exp2());
        match (potion.effect.as_str(), Brew::named(&potion.effect)) {
            ("instant_health", _) => self.heal(who, 4.0 * strength, game),
            ("instant_damage", _) => self.hurt(who, 6.0 * strength, game),
            (_, Some(brew)) => self.body_mut(who).give(brew, potion.amplifier + 1, lasts, now),
            _ => {}
        }
    }

    /// A second's worth of the effects that heal or hurt over time.
    pub(super) fn apply_potions(&mut self, game: &mut Game) {
        let food = if self.foes.iter().all(|foe| foe.is_still) { RESTS_HEALING } else { FOODS_HEALING };
        for who in self.everyone() {
            let body = self.body(who);
            let rate = |brew, every: Ticks| match body.level(brew, self.now) {
                0 => 0.0,
                level => TICKS_A_SECOND as f64 / (every >> (level - 1).min(6)).max(1) as f64,
            };
            let poison = rate(Brew::Poison, 25).min(body.health - 1.0).max(0.0);
            let harm = poison + rate(Brew::Wither, 40) + rate(Brew::Fire, 20);
            let eats = !self.is_synced && matches!(who, Who::Fighter(_)) && body.health < body.max_health;
            let healing = rate(Brew::Regeneration, 50) + if eats { food } else { 0.0 };
            if harm > 0.0 {
                self.hurt(who, harm, game);
            }
            if healing > 0.0 {
                self.heal(who, healing, game);
            }
        }
    }

    fn heal(&mut self, who: Who, amount: f64, game: &mut Game) {
        let id = self.body(who).id;
        let amount = game.healing(self.plot, id, amount);
        self.change_health(id, game, |body| body.health + amount);
    }

    /// With no attacker.
    fn hit_on(&self, victim: Who, amount: f64) -> Hit {
        let body = self.body(victim);
        Hit {
            health: body.share(),
            max_health: body.max_health,
            ..Hit::new(self.plot, body.id, None, Blow::Indirect, amount)
        }
    }

    fn wound(&mut self, victim: Who, amount: f64) {
        let now = self.now;
        let lost = self.body_mut(victim).suffer(amount, now);
        self.wounds += if matches!(victim, Who::Fighter(_)) { lost } else { 0.0 };
    }

    fn knock_back(&mut self, victim: Who, from: DVec2) {
        let (now, body) = (self.now, self.body(victim));
        let give = (1.0 - body.knockback_resistance).max(0.0);
        let to = self.ground.slide(body.at, (body.at - from).normalize_or(DVec2::X) * KNOCKBACK.0 * give);
        let body = self.body_mut(victim);
        (body.at, body.reels_until) = (to, now + (KNOCKBACK.1 as f64 * give) as Ticks);
    }

    fn report_health(&mut self, who: Who, before: f64, game: &mut Game) {
        let (plot, now, body) = (self.plot, self.now, self.body(who));
        let (id, share, at, is_dead) = (body.id, body.share(), self.block(body.at), body.health <= LAST_BREATH);
        match who {
            Who::Fighter(seat) if is_dead => {
                self.fighters[seat].life = Life::Dead { respawns_at: now + TICKS_A_SECOND };
                game.handle(Event::Died { player: id, health: before });
            }
            Who::Fighter(_) => game.handle(Event::HealthChanged { player: id, share }),
            Who::Foe(index) if is_dead => {
                self.foes[index].gone_at = Some(now + TICKS_A_SECOND);
                game.handle(Event::MobDied { plot, mob: id, at });
            }
            Who::Foe(index) if self.foes[index].is_followed => {
                game.handle(Event::MobChanged { plot, mob: id, share, at })
            }
            Who::Foe(_) => {}
        }
    }
}

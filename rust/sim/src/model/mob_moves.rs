//! What mobs do by themselves: chase, strike, shoot and blow up.

use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::{Event, Swing};
use cinderdeep_game::Game;
use glam::DVec2;

use super::blows::Strike;
use super::species::{Attack, Shot};
use super::{Field, STEP, Who};

const FUSE: Ticks = 30;
/// A creeper hisses within the first distance, and stops beyond the second.
const HISSING_RANGE: (f64, f64) = (3.0, 7.0);
/// An arrow deals 3 to 5, by its speed and by luck.
const SHOTS_SPREAD: f64 = 0.25;
const BLAST_RADIUS: f64 = 6.0;

impl Field {
    pub(super) fn move_foes(&mut self, game: &mut Game) {
        for index in 0..self.foes.len() {
            let foe = &self.foes[index];
            if !foe.lives() || foe.is_still {
                continue;
            }
            if !foe.is_held {
                self.jostle(index);
                self.target_of(index, game).into_iter().for_each(|target| self.hunt(index, target, game));
            }
            let foe = &self.foes[index];
            if foe.is_followed && foe.lives() {
                let (at, body) = (self.block(foe.body.at), &mut self.foes[index].body);
                if std::mem::replace(&mut body.reported_at, at) != at {
                    game.handle(Event::MobChanged { plot: self.plot, mob: body.id, share: body.share(), at });
                }
            }
        }
    }

    /// Or a crowd would shrink to one point, which every area would catch whole.
    fn jostle(&mut self, index: usize) {
        let body = &self.foes[index].body;
        let overlaps = |other: &&super::Foe| {
            other.body.at.distance_squared(body.at) < (other.body.girth + body.girth).powi(2) && other.lives()
        };
        if let Some(other) = self.foes[..index].iter().find(overlaps) {
            let away = (body.at - other.body.at).try_normalize().unwrap_or_else(|| DVec2::from_angle(index as f64));
            self.foes[index].body.at = self.ground.slide(body.at, away * body.girth);
        }
    }

    fn target_of(&mut self, index: usize, game: &mut Game) -> Option<Who> {
        if self.now >= self.foes[index].looks_around_at {
            let target = game.target(self.plot, self.block(self.foes[index].body.at));
            (self.foes[index].target, self.foes[index].looks_around_at) = (target, self.now + 2 * TICKS_A_SECOND);
        }
        self.find(self.foes[index].target?).filter(|&target| self.is_there(target))
    }

    fn hunt(&mut self, index: usize, target: Who, game: &mut Game) {
        let (now, foe, prey) = (self.now, &self.foes[index], self.body(target));
        let (from, to, reach) = (foe.body.at, prey.at, foe.reach(prey.girth));
        let (heading, distance) = (to - from).normalize_and_length();
        let (attack, is_ready) = (foe.build.attack, now >= foe.attacks_at);
        let stops_at = match attack {
            Attack::Shot(shot) if distance <= shot.range && (!is_ready || self.ground.is_clear(from, to)) => distance,
            Attack::Explosion if foe.lit_at.is_some() => distance,
            _ => 0.8 * reach,
        };
        let stride = if now < foe.body.reels_until { 0.0 } else { foe.speed(now) * STEP as f64 };
        let stride = stride.min(distance - stops_at).max(0.0);
        let foe = &mut self.foes[index];
        (foe.body.at, foe.body.facing) = (self.ground.pursue(from, heading * stride), heading);
        match attack {
            Attack::Melee if is_ready && distance - stride <= reach => {
                foe.attacks_at = now + TICKS_A_SECOND;
                let amount = foe.body.blow(foe.build.damage, now);
                self.strike_as_foe(index, target, amount, false, game);
            }
            Attack::Shot(shot) if is_ready && (stops_at == distance || distance <= reach) => {
                self.shoot(index, target, shot, game)
            }
            Attack::Explosion => match foe.lit_at {
                None if distance < HISSING_RANGE.0 => foe.lit_at = Some(now),
                Some(_) if distance > HISSING_RANGE.1 => foe.lit_at = None,
                Some(lit_at) if now >= lit_at + FUSE => self.explode(index, game),
                _ => {}
            },
            _ => {}
        }
    }

    /// Nothing flies: a shot hits or misses as it is loosed.
    fn shoot(&mut self, index: usize, target: Who, shot: Shot, game: &mut Game) {
        self.foes[index].attacks_at = self.now + shot.every;
        let evasion = if matches!(target, Who::Fighter(_)) { self.habits.evasion } else { 0.0 };
        if self.dice.chance(shot.aim * (1.0 - evasion)) {
            let luck = 1.0 + SHOTS_SPREAD * (2.0 * self.dice.fraction() - 1.0);
            self.strike_as_foe(index, target, shot.damage * luck, shot.is_magic, game);
        }
    }

    fn explode(&mut self, index: usize, game: &mut Game) {
        for victim in self.everyone().filter(|&victim| victim != Who::Foe(index)) {
            let impact = 1.0 - self.body(victim).at.distance(self.foes[index].body.at) / BLAST_RADIUS;
            if impact > 0.0 {
                self.strike_as_foe(index, victim, 3.5 * BLAST_RADIUS * (impact * impact + impact) + 1.0, false, game);
            }
        }
        self.foes[index].remove();
    }

    fn strike_as_foe(&mut self, index: usize, victim: Who, amount: f64, is_magic: bool, game: &mut Game) {
        let (now, strike) = (self.now, Strike { attacker: Who::Foe(index), amount, swing: Swing::FULL, is_magic });
        if self.strike(victim, strike, game)
            && let Some((brew, lasts)) = self.foes[index].build.venom
        {
            self.body_mut(victim).give(brew, 1, lasts, now);
        }
    }
}

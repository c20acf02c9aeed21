//! What a bot does in a fight: out of warnings first, then to where it is needed, then at the mobs.

use std::f64::consts::TAU;

use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::{Event, Input, Swing, SwingKind};
use cinderdeep_dungeon::card_ids::Slot;
use cinderdeep_dungeon::cards::{Card, Hook};
use cinderdeep_dungeon::scripts::{Anchor, Line, Shared};
use cinderdeep_game::Game;
use cinderdeep_run::RunState;
use glam::DVec2;

use super::blows::Strike;
use super::fighter::Life;
use super::foe::Foe;
use super::species::Attack;
use super::{Field, STEP, Who};
use crate::RUN;

/// In blocks a step.
const WALK: f64 = 0.216 * STEP as f64;
const SPRINT: f64 = 1.3 * WALK;
/// These are in blocks, to a mob's side.
const SWORDS_REACH: f64 = 3.0;
const FENCING_RANGE: f64 = 2.4;
const CLOSE_RANGE: f64 = 1.4;
const BOWS_RANGE: f64 = 10.0;
const SWEEPS_REACH: f64 = 1.0;
/// In ticks.
const SWORDS_PACE: f64 = 12.5;
const BOWS_PACE: f64 = 22.0;
const ARROW_DAMAGE: f64 = 9.0;
/// Kept between a bot and a warning.
const MARGIN: f64 = 0.6;
const LONGEST_ESCAPE: u32 = 12;
const ESCAPE_HEADINGS: u32 = 12;
/// An escape that is longer is worth a dash.
const LONGEST_SPRINT: f64 = 3.5;
/// Kept from a creeper that hisses.
const CREEPERS_BERTH: f64 = 7.5;

/// How near a mob must be for the card's ability to be worth casting.
pub(super) fn range_of(card: &Card) -> f64 {
    let mut lines = card.effects.scripts(Hook::Use).flat_map(|script| script.unfolded());
    let reach = lines.find_map(|line| match line {
        Line::Once(Shared::Area(area)) if area.at == Anchor::Aim => Some(BOWS_RANGE + 2.0),
        Line::Once(Shared::Area(area)) if !area.is_help => Some(area.reach - 0.5),
        _ => None,
    });
    reach.unwrap_or(BOWS_RANGE)
}

impl Field {
    pub(super) fn move_fighter(&mut self, seat: usize, game: &mut Game) {
        let fighter = &mut self.fighters[seat];
        let player = fighter.body.id;
        match fighter.life {
            Life::Dead { respawns_at } if self.now >= respawns_at => {
                (fighter.life, fighter.body.health) = (Life::Watching, fighter.body.max_health);
                fighter.body.cure();
                return game.handle(Event::Respawned { player });
            }
            Life::Dead { .. } | Life::Watching => return,
            Life::Standing => {}
        }
        let Some(run) = game.run(RUN) else { return };
        let errand = run.errand(player, self.block(self.fighters[seat].body.at));
        if self.foes.is_empty() && errand.is_none() && run.dangers().next().is_none() {
            return self.fighters[seat].victim = None;
        }
        let quarry = self.quarry(seat, run);
        self.heed_warnings(seat, run);
        let dash = match self.refuge(seat, run) {
            Some(refuge) => self.flee(seat, refuge, run),
            None => {
                self.fight(seat, quarry, errand.map(|(place, radius)| (self.local(place), radius)), run);
                None
            }
        };
        let input = dash.or_else(|| self.flask_or_ability(seat, run));

        let at = self.fighters[seat].body.at;
        // The ground has one storey, and the ring may lie on another.
        let ring = errand.filter(|&(place, radius)| self.local(place).distance(at) < radius).map(|(place, _)| place);
        let to = self.block(at);
        let to = ring.map_or(to, |ring| to.up(ring.y - to.y));
        if (ring.is_some() || self.ground.is_open(at))
            && std::mem::replace(&mut self.fighters[seat].body.reported_at, to) != to
        {
            game.handle(Event::Moved { player, to });
        }
        input.into_iter().for_each(|input| game.handle(Event::Pressed { player, input }));
    }

    /// Swings or shoots, if it is time. Returns whether it did.
    pub(super) fn attack(&mut self, seat: usize, game: &mut Game) -> bool {
        let (now, fighter) = (self.now, &self.fighters[seat]);
        let victim = fighter.victim.filter(|_| now >= fighter.attacks_at && fighter.life == Life::Standing);
        let Some(victim) = victim.and_then(|victim| self.find(victim)).filter(|&victim| self.is_there(victim)) else {
            return false;
        };
        let (from, to, girth) = (fighter.body.at, self.body(victim).at, self.body(victim).girth);
        let blow = |kind, amount| Strike {
            attacker: Who::Fighter(seat),
            amount,
            swing: Swing { kind, charge: 1.0 },
            is_magic: false,
        };
        let pace = if from.distance(to) - girth <= SWORDS_REACH {
            let (damage, pace) = (fighter.body.blow(fighter.damage, now), SWORDS_PACE / fighter.attack_speed);
            if self.dice.chance(self.habits.jump_attacks) {
                self.strike(victim, blow(SwingKind::Falling, 1.5 * damage), game);
            } else if self.strike(victim, blow(SwingKind::Melee, damage), game) {
                for other in (0..self.foes.len()).map(Who::Foe).filter(|&other| other != victim) {
                    if self.body(other).at.distance(to) <= SWEEPS_REACH + girth + self.body(other).girth {
                        self.strike(other, blow(SwingKind::Sweep, 1.0), game);
                    }
                }
            }
            pace
        } else if fighter.has_bow && fighter.refuge.is_none() && self.ground.is_clear(from, to) {
            if self.dice.chance(self.habits.aim) {
                self.strike(victim, blow(SwingKind::Arrow, ARROW_DAMAGE), game);
            }
            BOWS_PACE
        } else {
            // Until the next step brings them closer.
            self.fighters[seat].victim = None;
            return false;
        };
        let dawdling = 2.0 * self.dice.fraction() * (1.0 / self.habits.uptime - 1.0);
        self.fighters[seat].attacks_at = now + (pace * (1.0 + dawdling)).ceil() as Ticks;
        true
    }

    /// The mob to go for. The goal's come first, then those that shoot, and a boss last.
    fn quarry(&self, seat: usize, run: &RunState) -> Option<usize> {
        let (at, has_goal) = (self.fighters[seat].body.at, run.has_a_plain_goal());
        let cost = |(index, foe): (usize, &Foe)| {
            let is_a_target = has_goal && run.is_a_target(foe.body.id);
            let urge = match foe.build.attack {
                _ if is_a_target => 12.0,
                _ if foe.is_followed => -5.0,
                Attack::Shot(_) => 8.0 * self.habits.care,
                _ => 0.0,
            };
            (foe.lives() && (is_a_target || !foe.is_still)).then(|| (index, foe.body.at.distance(at) - urge))
        };
        cheapest(self.foes.iter().enumerate().filter_map(cost)).map(|(index, _)| index)
    }

    /// The mob whose side is nearest, with that gap.
    fn nearest_foe(&self, at: DVec2) -> Option<(usize, f64)> {
        let foes = self.foes.iter().enumerate().filter(|(_, foe)| foe.lives() && !foe.is_still);
        cheapest(foes.map(|(index, foe)| (index, foe.body.at.distance(at) - foe.body.girth)))
    }

    /// Settles for each new warning whether the bot overlooks it.
    fn heed_warnings(&mut self, seat: usize, run: &RunState) {
        let fighter = &mut self.fighters[seat];
        if let Some(newest) =
            run.dangers().map(|danger| danger.marked_at()).max().filter(|&at| at > fighter.last_warning)
        {
            fighter.last_warning = newest;
            if !self.dice.chance(self.habits.dodging) {
                fighter.overlooked = newest;
            }
        }
    }

    /// As far as the bot has noticed.
    fn is_unsafe(&self, seat: usize, at: DVec2, run: &RunState) -> bool {
        run.dangers().any(|danger| {
            let is_heeded = danger.marked_at() != self.fighters[seat].overlooked || danger.has_struck();
            is_heeded
                && danger.marked_at() + self.habits.reaction <= self.now
                && danger.threatens(self.feet(at), MARGIN)
        })
    }

    /// The nearest safe place in a straight line, for a bot that stands in a warning.
    fn refuge(&mut self, seat: usize, run: &RunState) -> Option<DVec2> {
        let (at, planned) = (self.fighters[seat].body.at, self.fighters[seat].refuge);
        let search = || {
            let (mut best, mut longest) = (None, LONGEST_ESCAPE);
            for turn in 0..ESCAPE_HEADINGS {
                let heading = DVec2::from_angle(TAU * f64::from(turn) / f64::from(ESCAPE_HEADINGS));
                let way = (1..=longest).map(|length| (length, at + heading * f64::from(length)));
                let mut way = way.take_while(|&(_, place)| self.ground.is_open(place));
                if let Some((length, place)) = way.find(|&(_, place)| !self.is_unsafe(seat, place, run)) {
                    (best, longest) = (Some(place), length - 1);
                }
            }
            best
        };
        let is_still_safe = |&place: &DVec2| !self.is_unsafe(seat, place, run);
        let refuge = self.is_unsafe(seat, at, run).then(|| planned.filter(is_still_safe).or_else(search)).flatten();
        self.fighters[seat].refuge = refuge;
        refuge
    }

    /// Returns the dash, if it takes one.
    fn flee(&mut self, seat: usize, refuge: DVec2, run: &RunState) -> Option<Input> {
        let body = &self.fighters[seat].body;
        let (heading, distance) = (refuge - body.at).normalize_and_length();
        let can_dash = distance > LONGEST_SPRINT && run.ready_ability(body.id, Slot::Dash, self.now).is_some();
        let to = self.ground.pursue(body.at, heading * distance.min(SPRINT * self.pace(seat)));
        let fighter = &mut self.fighters[seat];
        (fighter.body.at, fighter.body.facing, fighter.victim) = (to, heading, None);
        (can_dash && self.dice.chance(self.habits.alertness)).then_some(Input::Dash)
    }

    fn fight(&mut self, seat: usize, quarry: Option<usize>, errand: Option<(DVec2, f64)>, run: &RunState) {
        if self.now >= self.fighters[seat].footwork.1 {
            self.fighters[seat].footwork = (self.dice.chance(self.habits.footwork), self.now + TICKS_A_SECOND);
        }
        let from = self.fighters[seat].body.at;
        let nearest = self.nearest_foe(from);
        let to = self.next_place(seat, quarry, nearest, errand);
        let at = if to == from || self.is_unsafe(seat, to, run) { from } else { to };

        let is_in_reach =
            |&index: &usize| self.foes[index].body.at.distance(at) - self.foes[index].body.girth <= SWORDS_REACH;
        let victim = quarry.filter(is_in_reach).or(nearest.map(|(index, _)| index).filter(is_in_reach)).or(quarry);
        let (victim, fighter) = (victim.map(|index| &self.foes[index].body), &mut self.fighters[seat]);
        (fighter.body.at, fighter.victim) = (at, victim.map(|victim| victim.id));
        fighter.body.facing = victim.and_then(|victim| (victim.at - at).try_normalize()).unwrap_or(fighter.body.facing);
    }

    fn next_place(
        &self,
        seat: usize,
        quarry: Option<usize>,
        nearest: Option<(usize, f64)>,
        errand: Option<(DVec2, f64)>,
    ) -> DVec2 {
        let (fighter, pace) = (&self.fighters[seat], self.pace(seat));
        let (at, is_wary) = (fighter.body.at, fighter.footwork.0);
        let approach = |place: DVec2, range: f64| {
            let (heading, distance) = (place - at).normalize_and_length();
            self.ground.pursue(at, heading * (distance - range).clamp(0.0, SPRINT * pace))
        };
        let back_away = |foe: &Foe, most: f64| {
            let away = (at - foe.body.at).normalize_or(DVec2::X) * most.min(WALK * pace);
            // Along the wall, where there is one behind.
            let mut places = [away, away.perp(), -away.perp()].into_iter().map(|by| self.ground.slide(at, by));
            places.find(|&place| place != at).unwrap_or(at)
        };

        let hisses =
            |foe: &&Foe| foe.lives() && foe.lit_at.is_some_and(|lit_at| lit_at + self.habits.reaction <= self.now);
        if let Some(creeper) = self.foes.iter().filter(hisses).find(|foe| foe.body.at.distance(at) < CREEPERS_BERTH) {
            return back_away(creeper, f64::INFINITY);
        }
        // Well inside, as the game goes by whole blocks.
        let errand = errand.map(|(place, radius)| (place, (radius - 1.0).max(0.2)));
        if let Some((place, range)) = errand.filter(|(place, range)| place.distance(at) > range + 0.1) {
            return approach(place, range);
        }
        if let Some((index, gap)) = nearest.filter(|&(_, gap)| is_wary && gap < FENCING_RANGE)
            && self.foes[index].build.attack == Attack::Melee
        {
            return back_away(&self.foes[index], SWORDS_REACH - 0.1 - gap);
        }
        let Some(quarry) = quarry.filter(|_| errand.is_none()).map(|index| &self.foes[index].body) else { return at };
        let range = match () {
            () if fighter.has_bow && self.ground.is_clear(at, quarry.at) => BOWS_RANGE,
            () if is_wary => SWORDS_REACH - 0.1,
            () => CLOSE_RANGE,
        };
        approach(quarry.at, quarry.girth + range)
    }

    fn flask_or_ability(&mut self, seat: usize, run: &RunState) -> Option<Input> {
        if !self.dice.chance(self.habits.alertness) {
            return None;
        }
        let body = &self.fighters[seat].body;
        if body.share() < self.habits.thirst && run.has_a_flask(body.id) {
            return Some(Input::Flask);
        }
        let Who::Foe(victim) = self.find(self.fighters[seat].victim?)? else { return None };
        let victim = &self.foes[victim];
        let gap = victim.body.at.distance(body.at) - victim.body.girth;
        let deserves_all = victim.is_followed || self.foes.iter().filter(|foe| foe.lives()).count() >= 3;
        let reaches =
            |slot| run.ready_ability(body.id, slot, self.now).is_some_and(|card| gap <= self.ability_ranges[card.0]);
        let slots = [Slot::Ultimate, Slot::Skill].into_iter().skip(usize::from(!deserves_all));
        slots.into_iter().find(|&slot| reaches(slot)).map(Slot::input)
    }

    /// What multiplies its speed. It can hardly steer while it is knocked back.
    fn pace(&self, seat: usize) -> f64 {
        let fighter = &self.fighters[seat];
        fighter.speed * fighter.body.pace(self.now) * if self.now < fighter.body.reels_until { 0.3 } else { 1.0 }
    }
}

fn cheapest(options: impl Iterator<Item = (usize, f64)>) -> Option<(usize, f64)> {
    options.min_by(|one, other| one.1.total_cmp(&other.1))
}

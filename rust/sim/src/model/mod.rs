//! A stand-in for the server's part of a fight: bodies that walk, strike and bleed. It knows no rule of the game. Each
//! hit is weighed by the real `Game`, and each of its effects is obeyed.

mod blows;
mod body;
mod fighter;
mod foe;
mod ground;
mod mob_moves;
mod outfit;
mod skill;
mod species;
mod tactics;

use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Stream};
use cinderdeep_base::gear::Gear;
use cinderdeep_base::ids::{MobId, PlayerId, PlotId};
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::{Effect, Event, ExactPosition, Vitals};
use cinderdeep_dungeon::cards::Deck;
use cinderdeep_dungeon::doors::Position;
use cinderdeep_game::Game;
use cinderdeep_run::{RunState, Setup};
use glam::DVec2;

use body::Body;
use fighter::{Fighter, Life};
use foe::Foe;
use ground::Ground;
pub use outfit::Outfit;
use skill::Habits;
pub use skill::Skill;

use crate::RUN;

/// Everyone moves and decides once in so many ticks. Players' swings and the game's rules go by single ticks.
const STEP: Ticks = 4;
/// The rooms whose floors are kept for the next party.
const MOST_GROUNDS: usize = 256;

pub(crate) struct Field {
    /// The game's clock.
    pub now: Ticks,
    /// All the damage that the party has taken in this run.
    pub wounds: f64,
    habits: &'static Habits,
    outfit: Outfit,
    /// By card: how near a mob must be for the ability to reach it.
    ability_ranges: Vec<f64>,
    is_synced: bool,
    room: Option<Position>,
    entered_at: Ticks,
    plot: PlotId,
    /// Bodies are placed from this corner, so that a fight goes alike in every plot.
    origin: Pos,
    ground: Arc<Ground>,
    grounds: Vec<Arc<Ground>>,
    fighters: Vec<Fighter>,
    foes: Vec<Foe>,
    /// How many slimes have split off.
    offspring: u64,
    dice: Dice,
}

/// An index into the field's bodies. Foes leave the list only as a step begins.
#[derive(Clone, Copy, PartialEq)]
enum Who {
    Fighter(usize),
    Foe(usize),
}

impl Field {
    pub fn new(skill: Skill, outfit: Outfit, deck: &Deck) -> Self {
        Self {
            now: 0,
            wounds: 0.0,
            habits: skill.habits(),
            outfit,
            ability_ranges: deck.ids().map(|card| tactics::range_of(&deck[card])).collect(),
            is_synced: false,
            room: None,
            entered_at: 0,
            plot: PlotId::default(),
            origin: Pos::default(),
            ground: Arc::default(),
            grounds: Vec::new(),
            fighters: Vec::new(),
            foes: Vec::new(),
            offspring: 0,
            dice: Dice::new(0, Stream::Bots, 0, 0),
        }
    }

    pub fn begin_run(&mut self, setup: &Setup) {
        (self.room, self.wounds, self.is_synced) = (None, 0.0, setup.mode.gear == Gear::Synced);
        self.fighters = setup.members.iter().map(|member| Fighter::new(member.id, self.outfit)).collect();
        self.foes.clear();
    }

    /// With its maximum.
    pub fn health_of(&self, player: PlayerId) -> (f64, f64) {
        self.find(player).map_or((0.0, 1.0), |who| (self.body(who).health, self.body(who).max_health))
    }

    /// Returns whether the game may have heard anything.
    pub fn tick(&mut self, game: &mut Game) -> bool {
        if self.room.is_none() || self.now < self.entered_at {
            return false;
        }
        let age = self.now - self.entered_at;
        let mut has_acted = age.is_multiple_of(STEP);
        if has_acted {
            self.clear_away_the_dead(game);
            if age.is_multiple_of(TICKS_A_SECOND) {
                self.apply_potions(game);
            }
            (0..self.fighters.len()).for_each(|seat| self.move_fighter(seat, game));
            self.move_foes(game);
        }
        for seat in 0..self.fighters.len() {
            has_acted |= self.attack(seat, game);
        }
        has_acted
    }

    /// Of an `Effect::Spawn`.
    pub fn spawn(&mut self, mob: MobId, effect: &Effect) -> Vitals {
        let Effect::Spawn { at, creature, health, share, followed, .. } = effect else { unreachable!("not a spawn") };
        let (mut foe, vitals) = Foe::new(mob, creature, *health, self.local(at.pos), self.now);
        (foe.body.health, foe.is_followed) = (foe.body.max_health * share, *followed);
        self.foes.push(foe);
        vitals
    }

    pub fn obey(&mut self, effect: &Effect, game: &mut Game) {
        match *effect {
            Effect::Place { player, plot, at, watching } => {
                game.run(RUN).into_iter().for_each(|run| self.enter(run, plot));
                let at = self.local(at.pos);
                self.with_fighter(player, |fighter| fighter.place(at, watching));
            }
            Effect::Bless { player, max_health, speed, attack_speed } => {
                self.with_fighter(player, |fighter| fighter.bless(max_health, speed, attack_speed));
                self.change_health(player, game, |body| body.health);
            }
            Effect::Equip { player, ref loans, .. } => {
                let outfit = self.outfit;
                self.with_fighter(player, |fighter| fighter.equip(outfit, loans));
            }
            Effect::Heal { player: id, share, amount } => {
                self.change_health(id, game, |body| body.health + share * body.max_health + amount)
            }
            Effect::HealMob { mob, share } => {
                self.change_health(mob, game, |body| body.health + share * body.max_health)
            }
            Effect::SetHealth { player, health } => self.change_health(player, game, |_| health),
            Effect::Hurt { target, amount } => {
                self.find(target).into_iter().for_each(|who| self.hurt(who, amount, game))
            }
            Effect::AddPotion { target, ref potion, ticks } => {
                self.find(target).into_iter().for_each(|who| self.give_potion(who, potion, ticks, game))
            }
            Effect::Launch { target, x, y, z } => {
                self.find(target).into_iter().for_each(|who| self.launch(who, DVec2::new(x, z), y))
            }
            Effect::Hold { mob, held, .. } => self.with_foe(mob, |foe| foe.is_held = held),
            Effect::Expose { mob } => self.with_foe(mob, |foe| foe.body.invulnerable_until = 0),
            Effect::MoveMob { mob, to } => {
                let to = self.local(to.pos);
                self.with_foe(mob, |foe| foe.body.at = to);
            }
            Effect::RemoveMob { mob } => self.with_foe(mob, Foe::remove),
            Effect::Retarget { .. } => self.foes.iter_mut().for_each(|foe| foe.looks_around_at = 0),
            Effect::Sweep { plot, .. } if plot == self.plot => self.foes.clear(),
            Effect::Locate { plot } => game.located(plot, &self.positions()),
            _ => {}
        }
    }

    fn enter(&mut self, run: &RunState, plot: PlotId) {
        let at = run.position();
        if self.room.replace(at) == Some(at) {
            return;
        }
        (self.plot, self.origin, self.entered_at) = (plot, run.origin(), self.now);
        self.dice = Dice::new(run.seed, Stream::Bots, at.floor, at.room);
        self.foes.clear();
        let layout = run.built_layout();
        self.ground = self.grounds.iter().find(|ground| ground.is_of(layout)).cloned().unwrap_or_else(|| {
            let ground = Arc::new(Ground::new(layout));
            self.grounds.extend((self.grounds.len() < MOST_GROUNDS).then(|| ground.clone()));
            ground
        });
    }

    /// A corpse lies for a second, and a slime splits as it goes.
    fn clear_away_the_dead(&mut self, game: &mut Game) {
        let now = self.now;
        while let Some(index) = self.foes.iter().position(|foe| foe.gone_at.is_some_and(|at| at <= now)) {
            let gone = self.foes.remove(index);
            if let Some(child) = gone.child() {
                for _ in 0..2 + self.dice.index(3) {
                    self.offspring += 1;
                    let (plot, mob) = (self.plot, MobId::from_u64_pair(3, self.offspring));
                    let (foe, vitals) = Foe::new(mob, &child, game.newcomer_health(plot, false), gone.body.at, now);
                    self.foes.push(foe);
                    game.handle(Event::Appeared { plot, mob, kind: child.kind.clone(), mythic: false, vitals });
                }
            }
            game.handle(Event::MobGone { plot: self.plot, mob: gone.body.id, share: None });
        }
    }

    /// A throw is over at once. The higher it goes, the further it glides.
    fn launch(&mut self, who: Who, velocity: DVec2, rise: f64) {
        let glide = if rise > 0.0 { 4.0 + 2.0 * rise } else { 1.0 };
        self.body_mut(who).at = self.ground.slide(self.body(who).at, velocity * glide);
    }

    fn positions(&self) -> Vec<ExactPosition> {
        let position = |body: &Body| {
            let (feet, yaw) = (self.feet(body.at), (-body.facing.x).atan2(body.facing.y).to_degrees());
            ExactPosition { entity: body.id, x: feet.x, y: feet.y, z: feet.z, yaw, pitch: 0.0 }
        };
        self.everyone().filter(|&who| self.is_there(who)).map(|who| position(self.body(who))).collect()
    }

    fn everyone(&self) -> impl Iterator<Item = Who> + use<> {
        (0..self.fighters.len()).map(Who::Fighter).chain((0..self.foes.len()).map(Who::Foe))
    }

    fn is_there(&self, who: Who) -> bool {
        match who {
            Who::Fighter(seat) => self.fighters[seat].life == Life::Standing,
            Who::Foe(index) => self.foes[index].lives(),
        }
    }

    fn find(&self, id: MobId) -> Option<Who> {
        self.everyone().find(|&who| self.body(who).id == id)
    }

    fn body(&self, who: Who) -> &Body {
        match who {
            Who::Fighter(seat) => &self.fighters[seat].body,
            Who::Foe(index) => &self.foes[index].body,
        }
    }

    fn body_mut(&mut self, who: Who) -> &mut Body {
        match who {
            Who::Fighter(seat) => &mut self.fighters[seat].body,
            Who::Foe(index) => &mut self.foes[index].body,
        }
    }

    fn with_fighter(&mut self, player: PlayerId, act: impl FnOnce(&mut Fighter)) {
        self.fighters.iter_mut().find(|fighter| fighter.body.id == player).map(act);
    }

    fn with_foe(&mut self, mob: MobId, act: impl FnOnce(&mut Foe)) {
        self.foes.iter_mut().find(|foe| foe.body.id == mob).map(act);
    }

    /// The middle of a block of the world.
    fn local(&self, block: Pos) -> DVec2 {
        DVec2::new(f64::from(block.x - self.origin.x), f64::from(block.z - self.origin.z)) + 0.5
    }

    /// In the world.
    fn block(&self, at: DVec2) -> Pos {
        self.ground.block(at) + self.origin
    }

    /// In the world. Rounded so that adding the plot's corner loses nothing.
    fn feet(&self, at: DVec2) -> glam::DVec3 {
        let exact = |part: f64, corner: i32| f64::from((part * 1024.0) as i32) / 1024.0 + f64::from(corner);
        glam::DVec3::new(exact(at.x, self.origin.x), self.block(at).y.into(), exact(at.y, self.origin.z))
    }
}

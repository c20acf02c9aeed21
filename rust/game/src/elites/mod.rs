//! The affixes of elites in the open world. They play only while their elite fights a player who counts.

mod casting;
mod fight;
mod lines;
mod paces;
mod scene;
mod touches;

use std::collections::HashSet;

use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::wire::{Blow, EliteAct, Fighter, Hit, Kill};
use cinderdeep_combat::statuses::{Statuses, Wound};
use cinderdeep_openworld::OpenWorld;
use cinderdeep_run::context::Context;

use crate::content::Content;
use fight::{Cue, Fight};
use paces::Paces;
use scene::{Allowance, Scene};

/// Any further elite fights without its affixes, until one of these has ended.
const MOST_FIGHTS: usize = 16;
/// All fights together are drawn with the particles of so many rooms.
const ROOMS_OF_PARTICLES: usize = 4;

#[derive(Default)]
pub(crate) struct Elites {
    fights: Vec<Fight>,
    /// Those whose `on-spawn` has played. It plays once, or a shield would be whole again for each fight.
    woken: HashSet<MobId>,
    statuses: Statuses,
    paces: Paces,
    allowance: Allowance,
}

impl Elites {
    /// As [`OpenWorld::hit`], with shields and statuses. An elite wakes before its first hit, which its shield takes.
    pub fn hit(&mut self, hit: Hit, world: &mut OpenWorld, content: &Content, context: &mut Context) -> Option<f64> {
        let amount = world.hit(hit)?;
        if let Some((elite, player)) = opponents(hit, world) {
            self.open_fight(elite, player, world, content, context);
        }
        if matches!(hit.blow, Blow::Absolute | Blow::Blocked) {
            return Some(amount);
        }
        // The hit on a mob has been softened for the server, but a shield is of the health that players feel.
        let is_on_a_player = world.counts(hit.victim);
        let felt = if is_on_a_player { amount } else { hit.amount };
        match self.statuses.absorb(hit, felt * self.statuses.weakness(hit.victim), context.now)? {
            left if left == felt => Some(amount),
            left if is_on_a_player => hit.lands(left),
            left => world.hit(Hit { amount: left, ..hit }),
        }
    }

    fn open_fight(
        &mut self,
        elite: MobId,
        player: PlayerId,
        world: &mut OpenWorld,
        content: &Content,
        context: &mut Context,
    ) {
        if self.fights.len() >= MOST_FIGHTS || self.fights.iter().any(|fight| fight.elite == elite) {
            return;
        }
        let Some(mut fight) = Fight::open(elite, world, content, context.now) else { return };
        fight.positions.ask(context.now);
        context.outbox.send(fight.act(fight.survey()));
        self.fights.push(fight);
        if self.woken.insert(elite) {
            self.play(elite, world, context, |fight, _| fight.set_off(|affix| &affix.on_spawn, Cue::about(player)));
        }
    }

    pub fn landed(&mut self, hit: Hit, world: &mut OpenWorld, context: &mut Context) {
        if let Some((elite, player)) = opponents(hit, world) {
            self.play(elite, world, context, |fight, scene| fight.landed(hit, player, scene.context.now));
        }
    }

    pub fn slain(&mut self, kill: &Kill, world: &mut OpenWorld, context: &mut Context) {
        self.play(kill.mob, world, context, |fight, scene| fight.fall(kill.site.at, scene.context.now));
    }

    pub fn lose(&mut self, mob: MobId) {
        self.woken.remove(&mob);
        self.statuses.forget(mob);
    }

    pub fn surveyed(&mut self, elite: MobId, fighters: Vec<Fighter>, world: &mut OpenWorld, context: &mut Context) {
        self.play(elite, world, context, |fight, scene| fight.surveyed(fighters, scene.world, scene.context.now));
    }

    pub fn struck(&mut self, elite: MobId, request: u64, world: &mut OpenWorld, context: &mut Context) {
        self.play(elite, world, context, |fight, _| fight.struck(request));
    }

    pub fn tick(&mut self, world: &mut OpenWorld, context: &mut Context) {
        let now = context.now;
        self.allowance = Allowance::default();
        for fight in self.fights.extract_if(.., |fight| !fight.goes_on(world, now)) {
            context.outbox.send(fight.act(EliteAct::End));
        }
        let stands = |id| world.counts(id) || world.whereabouts(id).is_some();
        for Wound { victim, amount, source, particle } in self.statuses.tick(now, stands) {
            let Some(elite) = source.giver else { continue };
            self.play(elite, world, context, |fight, scene| {
                scene.sparkle(fight, victim, particle);
                touches::strike(fight, victim, amount, None, scene);
            });
        }
        // Each is first in turn, as a tick's allowance may run out.
        let turn = self.fights.len().min(1);
        self.fights.rotate_left(turn);
        for index in 0..self.fights.len() {
            self.play(self.fights[index].elite, world, context, |fight, scene| {
                fight.play_timers(now);
                casting::tick(fight, scene);
            });
        }
        self.paces.tick(now, world);
    }

    /// For new settings, and before the server stops.
    pub fn end_all(&mut self, world: &mut OpenWorld, context: &mut Context) {
        self.fights.drain(..).for_each(|fight| context.outbox.send(fight.act(EliteAct::End)));
        self.paces.tick(u64::MAX, world);
        if !world.is_watching() {
            *self = Self::default();
        }
    }

    /// Acts on the elite's fight, if it has one, and carries out what that has set off.
    fn play(
        &mut self,
        elite: MobId,
        world: &mut OpenWorld,
        context: &mut Context,
        act: impl FnOnce(&mut Fight, &mut Scene),
    ) {
        let Some(index) = self.fights.iter().position(|fight| fight.elite == elite) else { return };
        let in_view = self.fights.iter().filter(|other| other.shares_a_player_with(&self.fights[index])).count();
        let sharers = in_view.max(self.fights.len().div_ceil(ROOMS_OF_PARTICLES));
        let Self { fights, statuses, paces, allowance, .. } = self;
        let (fight, scene) = (&mut fights[index], &mut Scene { world, context, statuses, paces, allowance, sharers });
        act(fight, scene);
        lines::advance(fight, scene);
        casting::advance(fight, scene);
    }
}

/// Of an attack between an elite that has affixes and a player who counts: the elite, and the player.
fn opponents(hit: Hit, world: &OpenWorld) -> Option<(MobId, PlayerId)> {
    let attacker = hit.attacker.filter(|_| matches!(hit.blow, Blow::Attack | Blow::Blocked))?;
    let pairs = [(hit.victim, attacker), (attacker, hit.victim)];
    pairs.into_iter().find(|&(mob, player)| !world.affixes_of(mob).is_empty() && world.counts(player))
}

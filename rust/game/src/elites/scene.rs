//! What a fight works on beside itself, and how it is shown.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::outbox::Outbox;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::{Effect, EliteAct};
use cinderdeep_combat::statuses::Statuses;
use cinderdeep_combat::{Audience, Drawing, Ground, Ink, Stage};
use cinderdeep_openworld::OpenWorld;
use cinderdeep_run::context::Context;
use glam::{DVec2, DVec3};
use uuid::Uuid;

use super::fight::Fight;
use super::paces::Paces;

pub(super) struct Scene<'a> {
    pub world: &'a mut OpenWorld,
    pub context: &'a mut Context,
    pub statuses: &'a mut Statuses,
    pub paces: &'a mut Paces,
    pub allowance: &'a mut Allowance,
    /// The number of fights that divide a player's particles among them.
    pub sharers: usize,
}

/// What all fights together may still ask of the server in this tick.
pub(super) struct Allowance {
    pub surveys: usize,
    pub strikes: usize,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { surveys: 4, strikes: 64 }
    }
}

/// Returns whether there was one left.
pub(super) fn take_one(left: &mut usize) -> bool {
    left.checked_sub(1).map(|rest| *left = rest).is_some()
}

/// Only the server knows the blocks, so a shape is whole here, and each act stops at the walls that it meets.
#[derive(Clone, Copy)]
pub(super) struct Outdoors;

#[derive(Clone, Copy)]
struct Onlookers {
    elite: MobId,
    on_ground: bool,
}

impl Scene<'_> {
    pub fn act(&mut self, fight: &Fight, act: EliteAct) {
        self.context.outbox.send(fight.act(act));
    }

    pub fn draw(&mut self, fight: &mut Fight, ink: Ink, points: &[DVec3]) {
        fight.canvas.draw(Onlookers { elite: fight.elite, on_ground: false }, ink, points, self);
    }

    pub fn draw_warnings(&mut self, fight: &mut Fight) {
        fight.hazards.draw(Onlookers { elite: fight.elite, on_ground: true }, Outdoors, &mut fight.canvas, self);
    }

    pub fn sparkle(&mut self, fight: &mut Fight, target: Uuid, particle: &'static str) {
        fight.canvas.sparkle(Onlookers { elite: fight.elite, on_ground: false }, target, particle, self);
    }

    pub fn sound(&mut self, fight: &Fight, sound: &str, volume: f32, pitch: f32) {
        fight.onlookers.iter().for_each(|&player| self.context.outbox.sound(player, sound, volume, pitch));
    }
}

impl Stage for Scene<'_> {
    fn now(&self) -> Ticks {
        self.context.now
    }

    fn particles_a_second(&self) -> usize {
        self.context.settings.particles_a_second / self.sharers
    }

    fn outbox(&mut self) -> &mut Outbox {
        &mut self.context.outbox
    }
}

impl Ground for Outdoors {
    fn clearance(self, _: DVec3, _: DVec2, most: f64) -> f64 {
        most
    }

    fn lay(self, outline: Vec<DVec3>) -> impl Iterator<Item = DVec3> {
        outline.into_iter()
    }
}

impl Audience for Onlookers {
    fn draw(self, Drawing { particle, color, origin, offsets }: Drawing) -> Effect {
        let act = EliteAct::Draw { particle, color, origin, offsets, on_ground: self.on_ground };
        Effect::Elite { elite: self.elite, act }
    }

    fn sparkle(self, target: Uuid, particle: String, count: u32) -> Effect {
        Effect::Elite { elite: self.elite, act: EliteAct::Sparkle { target, particle, count } }
    }
}

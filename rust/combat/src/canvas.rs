//! A fight's particles. Everyone in it sees the same ones, so the fight's budget is each player's.

use cinderdeep_base::ids::PlotId;
use cinderdeep_base::outbox::Outbox;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::Effect;
use glam::DVec3;
use uuid::Uuid;

use super::figure::Figure;
use super::positions::{block_of, middle_of};

/// Of the budget. Warnings always have the rest.
const DECORATIONS_SHARE: f64 = 0.25;
const SPARKLES: usize = 6;

/// What a canvas reads of the game, and where its effects go.
pub trait Stage {
    fn now(&self) -> Ticks;
    fn particles_a_second(&self) -> usize;
    fn outbox(&mut self) -> &mut Outbox;
}

/// Those who are shown the particles.
pub trait Audience: Copy {
    fn draw(self, drawing: Drawing) -> Effect;
    fn sparkle(self, target: Uuid, particle: String, count: u32) -> Effect;
}

/// The fields are those of [`Effect::Draw`].
pub struct Drawing {
    pub particle: String,
    pub color: Option<u32>,
    pub origin: Pos,
    pub offsets: Vec<i32>,
}

impl Audience for PlotId {
    fn draw(self, Drawing { particle, color, origin, offsets }: Drawing) -> Effect {
        Effect::Draw { plot: self, particle, color, origin, offsets }
    }

    fn sparkle(self, target: Uuid, particle: String, count: u32) -> Effect {
        Effect::Sparkle { plot: self, target, particle, count }
    }
}

#[derive(Default)]
pub struct Canvas {
    /// For each of the last second's ticks.
    spent: [Spent; TICKS_A_SECOND as usize],
}

#[derive(Clone, Copy, Default)]
struct Spent {
    tick: Ticks,
    on_warnings: usize,
    on_decorations: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Ink {
    particle: &'static str,
    color: Option<u32>,
    is_warning: bool,
}

impl Ink {
    pub fn decoration(particle: &'static str) -> Self {
        Self { particle, color: None, is_warning: false }
    }

    /// Dust of that colour, or else flames.
    pub fn outline(color: Option<u32>, is_warning: bool) -> Self {
        Self { particle: if color.is_some() { "dust" } else { "flame" }, color, is_warning }
    }

    pub fn warning(particle: &'static str) -> Self {
        Self { particle, color: None, is_warning: true }
    }

    /// Of at least one point.
    fn drawing(self, points: &[DVec3]) -> Drawing {
        let (origin, corner) = (block_of(points[0]), points[0].floor());
        let offsets =
            points.iter().flat_map(|&point| ((point - corner) * 16.0).round().to_array()).map(|part| part as i32);
        Drawing { particle: self.particle.to_owned(), color: self.color, origin, offsets: offsets.collect() }
    }
}

impl Canvas {
    pub fn warnings_a_second(stage: &impl Stage) -> f64 {
        stage.particles_a_second() as f64 * (1.0 - DECORATIONS_SHARE)
    }

    /// Points that the budget has no room for are left out evenly.
    pub fn draw(&mut self, audience: impl Audience, ink: Ink, points: &[DVec3], stage: &mut impl Stage) {
        let count = self.spend(ink, points.len(), stage);
        if count > 0 {
            let kept: Vec<_> = (0..count).map(|index| points[index * points.len() / count]).collect();
            stage.outbox().send(audience.draw(ink.drawing(&kept)));
        }
    }

    /// Around a player or a mob, wherever it is.
    pub fn sparkle(&mut self, audience: impl Audience, target: Uuid, particle: &'static str, stage: &mut impl Stage) {
        let count = self.spend(Ink::decoration(particle), SPARKLES, stage) as u32;
        if count > 0 {
            stage.outbox().send(audience.sparkle(target, particle.to_owned(), count));
        }
    }

    /// Returns how many of them the budget allows.
    fn spend(&mut self, ink: Ink, wanted: usize, stage: &mut impl Stage) -> usize {
        let count = if stage.outbox().has_audience { wanted.min(self.room_for(ink, stage)) } else { 0 };
        let spent = &mut self.spent[(stage.now() % TICKS_A_SECOND) as usize];
        if spent.tick != stage.now() {
            *spent = Spent { tick: stage.now(), ..Spent::default() };
        }
        *if ink.is_warning { &mut spent.on_warnings } else { &mut spent.on_decorations } += count;
        count
    }

    fn room_for(&self, ink: Ink, stage: &impl Stage) -> usize {
        let recent = self.spent.iter().filter(|spent| spent.tick + TICKS_A_SECOND > stage.now());
        let for_warnings = Self::warnings_a_second(stage) as usize;
        match ink.is_warning {
            true => for_warnings.saturating_sub(recent.map(|spent| spent.on_warnings).sum()),
            false => (stage.particles_a_second() - for_warnings)
                .saturating_sub(recent.map(|spent| spent.on_decorations).sum()),
        }
    }
}

/// Points a block out to a builder.
pub fn ring_of_flames(plot: PlotId, at: Pos) -> Effect {
    plot.draw(Ink::warning("flame").drawing(&Figure::circle(middle_of(at) + DVec3::Y * 0.1, 1.0).edge(0.5)))
}

//! The room's particles. Everyone in it sees the same ones, so the room's budget is each player's.

use cinderdeep_base::ids::PlotId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_base::wire::Effect;
use glam::DVec3;
use uuid::Uuid;

use super::figure::Figure;
use super::positions::{block_of, middle_of};
use crate::context::Context;

/// Of the budget. Warnings always have the rest.
const DECORATIONS_SHARE: f64 = 0.25;
const SPARKLES: usize = 6;

#[derive(Default)]
pub(crate) struct Canvas {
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
pub(crate) struct Ink {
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
    fn drawing(self, plot: PlotId, points: &[DVec3]) -> Effect {
        let (origin, corner) = (block_of(points[0]), points[0].floor());
        let offsets =
            points.iter().flat_map(|&point| ((point - corner) * 16.0).round().to_array()).map(|part| part as i32);
        Effect::Draw { plot, particle: self.particle.to_owned(), color: self.color, origin, offsets: offsets.collect() }
    }
}

impl Canvas {
    pub fn warnings_a_second(context: &Context) -> f64 {
        context.settings.particles_a_second as f64 * (1.0 - DECORATIONS_SHARE)
    }

    /// Points that the budget has no room for are left out evenly.
    pub fn draw(&mut self, plot: PlotId, ink: Ink, points: &[DVec3], context: &mut Context) {
        let count = self.spend(ink, points.len(), context);
        if count > 0 {
            let kept: Vec<_> = (0..count).map(|index| points[index * points.len() / count]).collect();
            context.outbox.send(ink.drawing(plot, &kept));
        }
    }

    /// Around a player or a mob, wherever it is.
    pub fn sparkle(&mut self, plot: PlotId, target: Uuid, particle: &'static str, context: &mut Context) {
        let count = self.spend(Ink::decoration(particle), SPARKLES, context) as u32;
        if count > 0 {
            context.outbox.send(Effect::Sparkle { plot, target, particle: particle.to_owned(), count });
        }
    }

    /// Returns how many of them the budget allows.
    fn spend(&mut self, ink: Ink, wanted: usize, context: &Context) -> usize {
        let count = if context.outbox.has_audience { wanted.min(self.room_for(ink, context)) } else { 0 };
        let spent = &mut self.spent[(context.now % TICKS_A_SECOND) as usize];
        if spent.tick != context.now {
            *spent = Spent { tick: context.now, ..Spent::default() };
        }
        *if ink.is_warning { &mut spent.on_warnings } else { &mut spent.on_decorations } += count;
        count
    }

    fn room_for(&self, ink: Ink, context: &Context) -> usize {
        let recent = self.spent.iter().filter(|spent| spent.tick + TICKS_A_SECOND > context.now);
        let for_warnings = Self::warnings_a_second(context) as usize;
        match ink.is_warning {
            true => for_warnings.saturating_sub(recent.map(|spent| spent.on_warnings).sum()),
            false => (context.settings.particles_a_second - for_warnings)
                .saturating_sub(recent.map(|spent| spent.on_decorations).sum()),
        }
    }
}

/// Points a block out to a builder.
pub fn ring_of_flames(plot: PlotId, at: Pos) -> Effect {
    Ink::warning("flame").drawing(plot, &Figure::circle(middle_of(at) + DVec3::Y * 0.1, 1.0).edge(0.5))
}

//! Blasts, which are marked on the floor before they strike.

use cinderdeep_base::ids::PlotId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::{Effect, ExactPosition};
use cinderdeep_dungeon::scripts::Blast;

use crate::context::Context;
use crate::party::Party;

const MOST_MARKED: usize = 64;
/// A jump doesn't clear a blast.
const HEIGHT: f64 = 3.0;
/// A flame particle lasts a little longer.
const REDRAW_EVERY: Ticks = 8;

#[derive(Default)]
pub(crate) struct Blasts(Vec<MarkedBlast>);

#[derive(Debug)]
struct MarkedBlast {
    at: Pos,
    radius: f64,
    amount: f64,
    hurts_mobs: bool,
    marked_at: Ticks,
    strikes_at: Ticks,
}

impl Blasts {
    pub fn mark(&mut self, blast: &Blast, places: Vec<Pos>, amount: f64, now: Ticks) {
        let Blast { radius, hurts_mobs, warning, .. } = *blast;
        let marked = |at| MarkedBlast { at, radius, amount, hurts_mobs, marked_at: now, strikes_at: now + warning };
        self.0.extend(places.into_iter().map(marked));
        self.0.truncate(MOST_MARKED);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn tick(&mut self, plot: PlotId, party: &Party, context: &mut Context) {
        let now = context.now;
        let before = self.0.len();
        self.0.retain(|&MarkedBlast { at, radius, amount, hurts_mobs, marked_at, strikes_at }| {
            if now >= strikes_at {
                context.outbox.send(Effect::Strike { plot, at, radius, height: HEIGHT, amount, hurts_mobs });
            } else if (now - marked_at) % REDRAW_EVERY == 1 {
                context.outbox.send(Effect::Mark { plot, at, radius });
            }
            now < strikes_at
        });
        if self.0.len() < before {
            party.sound("entity.generic.explode", 0.6, 1.2, context);
        }
    }
}

/// The space that a blast fills: a circle around the middle of a block's floor, and `height` above and below it.
#[derive(Clone, Copy, Debug)]
pub struct BlastShape {
    pub at: Pos,
    pub radius: f64,
    pub height: f64,
}

impl BlastShape {
    pub fn strike(self, positions: &[ExactPosition], amount: f64, context: &mut Context) {
        let caught = positions.iter().filter(|position| self.contains(position));
        let targets: Vec<_> = caught.map(|position| position.entity).collect();
        if !targets.is_empty() {
            context.outbox.send(Effect::HurtCaught { targets, amount });
        }
    }

    fn contains(self, position: &ExactPosition) -> bool {
        let (x, y, z) = (f64::from(self.at.x) + 0.5, f64::from(self.at.y), f64::from(self.at.z) + 0.5);
        (position.x - x).hypot(position.z - z) <= self.radius && (position.y - y).abs() <= self.height
    }
}

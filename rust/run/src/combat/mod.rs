//! What scripts have set going in one room. These parts know nothing of the run; `casting` has the rules between them.

mod terrain;

use std::sync::Arc;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::Ticks;
use cinderdeep_combat::{Canvas, Hazards, Holds, Positions};
use cinderdeep_dungeon::scripts::{Area, Motion};

pub(crate) use terrain::Terrain;

use crate::cue::Cue;

const MOST_ORDERS: usize = 128;
/// In one tick. Each costs the server a damage event, and areas within areas multiply.
const MOST_VICTIMS: usize = 500;

#[derive(Default)]
pub(crate) struct Combat {
    pub positions: Positions,
    pub hazards: Hazards<Cue>,
    pub holds: Holds,
    pub canvas: Canvas,
    orders: Vec<(Order, Cue)>,
    /// Of one tick.
    victims: (Ticks, usize),
    taunt: Option<(PlayerId, Ticks)>,
}

/// A line that waits to hear where everyone is.
pub(crate) enum Order {
    /// With its damage.
    Area(Arc<Area>, f64),
    Motion(Motion),
}

impl Combat {
    pub fn order(&mut self, order: Order, cue: Cue) {
        if self.orders.len() < MOST_ORDERS {
            self.orders.push((order, cue));
        }
    }

    pub fn take_orders(&mut self) -> Vec<(Order, Cue)> {
        std::mem::take(&mut self.orders)
    }

    pub fn needs_positions(&self, now: Ticks) -> bool {
        !self.orders.is_empty() || self.hazards.any_due(now)
    }

    /// Returns whether this tick's areas may catch so many more.
    pub fn count_victims(&mut self, count: usize, now: Ticks) -> bool {
        self.victims = (now, count + if self.victims.0 == now { self.victims.1 } else { 0 });
        self.victims.1 <= MOST_VICTIMS
    }

    pub fn taunt(&mut self, player: PlayerId, until: Ticks) {
        self.taunt = Some((player, until));
    }

    pub fn taunter(&self, now: Ticks) -> Option<PlayerId> {
        self.taunt.filter(|(_, until)| now < *until).map(|(player, _)| player)
    }

    /// Nothing that was marked in a fight strikes after it.
    pub fn call_off(&mut self) {
        self.orders.clear();
        self.hazards = Hazards::default();
    }
}

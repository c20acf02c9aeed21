//! What a listener needs answered at once.

use super::Game;
use crate::border::{Hit, MobId, OPEN_WORLD, PlayerId, PlotId, Typed};
use crate::commands;
use crate::space::Pos;

impl Game {
    /// The damage to deal, or `None` when the hit must not land.
    pub fn hit(&mut self, hit: Hit) -> Option<f64> {
        if hit.plot == OPEN_WORLD {
            return self.world.hit(hit, &self.server.content.world.scaling);
        }
        if let Some(amount) = self.selftest.as_ref().and_then(|test| test.hit(hit)) {
            return Some(amount);
        }
        self.in_run(self.server.plots.tenant(hit.plot), |run, server| run.hit(hit, server)).unwrap_or(Some(hit.amount))
    }

    /// The health that a mob regains from healing of this amount.
    pub fn healing(&self, plot: PlotId, mob: MobId, amount: f64) -> f64 {
        if plot == OPEN_WORLD {
            return self.world.healing(mob, amount);
        }
        let run = self.server.plots.tenant(plot).and_then(|id| self.runs.get(&id));
        run.and_then(|run| run.fight().get(mob)?.toughness).map_or(amount, |toughness| toughness.healing(amount))
    }

    /// Whether someone else may teleport a player of a run to this block of the dungeon world.
    pub fn may_teleport(&self, player: PlayerId, to: Pos) -> bool {
        self.run_of(player).is_some_and(|run| run.room_holds(to))
    }

    /// Whether a player in a run may use this command line.
    pub fn may_run(&self, line: &str) -> bool {
        self.server.content.settings.allows(line)
    }

    pub fn complete(&self, typed: &Typed) -> Vec<String> {
        commands::complete(self, typed)
    }
}

//! What a listener needs answered at once. But for a command line, none of it allocates.

use cinderdeep_base::ids::{MobId, OPEN_WORLD, PlayerId, PlotId};
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Hit, Typed};

use super::Game;
use crate::commands;

impl Game {
    /// The damage to deal, or `None` when the hit must not land.
    pub fn hit(&mut self, hit: Hit) -> Option<f64> {
        if hit.plot == OPEN_WORLD {
            return self.world.hit(hit, &self.content.world.scaling);
        }
        if let Some(test) = self.selftest.as_mut().filter(|test| test.weighs(hit.plot, hit.victim)) {
            return test.hit(hit);
        }
        self.in_run(self.context.plots.tenant(hit.plot), |run, context| run.hit(hit, context))
            .unwrap_or(Some(hit.amount))
    }

    /// Sets off what a hit does besides its damage, now that no plugin has cancelled it.
    pub fn landed(&mut self, hit: Hit) {
        self.in_run(self.context.plots.tenant(hit.plot), |run, context| run.landed(hit, context));
    }

    /// Whether a hit on a player in this plot lands, although another plugin has cancelled it.
    pub fn overrules(&mut self, plot: PlotId, player: PlayerId) -> bool {
        self.selftest.as_ref().is_some_and(|test| test.weighs(plot, player))
            || self.in_run(self.context.plots.tenant(plot), |run, context| run.overrules(player, context)) == Some(true)
    }

    /// What multiplies the health of a mob that turns up in this plot.
    pub fn newcomer_health(&mut self, plot: PlotId, is_mythic: bool) -> f64 {
        self.ask_fight(plot, |fight, arena| fight.newcomer(is_mythic, arena).health).unwrap_or(1.0)
    }

    /// The level of a MythicMobs mob that turns up in this plot.
    pub fn newcomer_level(&mut self, plot: PlotId) -> i32 {
        self.ask_fight(plot, |fight, arena| fight.newcomer(true, arena).level).flatten().unwrap_or(1)
    }

    /// The health that a mob regains from healing of this amount.
    pub fn healing(&mut self, plot: PlotId, mob: MobId, amount: f64) -> f64 {
        if plot == OPEN_WORLD {
            return self.world.healing(mob, amount);
        }
        let toughness = self.ask_fight(plot, |fight, _| fight.get(mob)?.toughness).flatten();
        toughness.map_or(amount, |toughness| toughness.healing(amount))
    }

    /// Whether someone else may teleport a player of a run to this block of the dungeon world.
    pub fn may_teleport(&mut self, player: PlayerId, to: Pos) -> bool {
        self.ask_run_of(player, |run| run.room_holds(to)) == Some(true)
    }

    /// Whether a player in a run may use this command line.
    pub fn may_run(&self, line: &str) -> bool {
        self.content.settings.allows(line)
    }

    pub fn complete(&self, typed: &Typed) -> Vec<String> {
        commands::complete(self, typed)
    }
}

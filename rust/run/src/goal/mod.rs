//! What the party must do in a room, and who has helped with that. `goals` has the rules between it and the run.

mod credit;
mod embers;
mod task;

use std::sync::Arc;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_dungeon::goals::{GoalKind, GoalPlan};
use cinderdeep_dungeon::scripts::GoalStep;

use credit::Credit;
pub(crate) use task::{News, Progress, Task};

use crate::fight::Fight;
use crate::party::Party;

/// In steps.
const TOUCH_IS_WORTH: f64 = 10.0;

#[derive(Default)]
pub(crate) struct Goal {
    stage: Stage,
    credit: Credit,
}

#[derive(Default)]
enum Stage {
    /// To kill every mob of every wave. A goal that is failed becomes this.
    #[default]
    Plain,
    UnderWay(Task),
    Won(Arc<GoalPlan>),
    /// A plain fight that counts as the goal, for bots that can't play it.
    Conceded(Arc<GoalPlan>),
}

impl Goal {
    pub fn new(task: Option<Task>, party: &Party) -> Self {
        Self { stage: task.map_or(Stage::Plain, Stage::UnderWay), credit: Credit::for_party(party) }
    }

    pub fn task(&self) -> Option<&Task> {
        if let Stage::UnderWay(task) = &self.stage { Some(task) } else { None }
    }

    /// `players` are those who stand.
    pub fn tick(&mut self, players: &[(PlayerId, Pos)], fight: &Fight) -> Vec<News> {
        let Stage::UnderWay(task) = &mut self.stage else { return Vec::new() };
        let news = task.tick(players, fight, &mut self.credit);
        match task.is_won() {
            Some(true) => self.stage = Stage::Won(task.plan.clone()),
            Some(false) => self.stage = Stage::Plain,
            None => {}
        }
        news
    }

    pub fn concede(&mut self) {
        if let Stage::UnderWay(task) = &self.stage {
            self.stage = Stage::Conceded(task.plan.clone());
        }
    }

    /// Of a script. It takes effect in the next tick.
    pub fn step(&mut self, step: GoalStep) {
        if let Stage::UnderWay(task) = &mut self.stage {
            task.step(step);
        }
    }

    pub fn note_death(&mut self) {
        if self.task().is_some_and(|task| task.plan.kind == GoalKind::Survive) {
            self.step(GoalStep::Fail);
        }
    }

    /// Those that a partner's blow kept from landing count too.
    pub fn note_attack(&mut self, player: PlayerId, damage: f64) {
        self.credit.note_attack(player, damage);
    }

    /// Of their own will, and not a mob's push.
    pub fn note_step(&mut self, player: PlayerId) {
        self.note_legwork(player, 1.0);
    }

    pub fn note_touch(&mut self, player: PlayerId) {
        self.note_legwork(player, TOUCH_IS_WORTH);
    }

    fn note_legwork(&mut self, player: PlayerId, work: f64) {
        if self
            .task()
            .is_some_and(|task| matches!(task.plan.kind, GoalKind::Survive | GoalKind::Reach | GoalKind::Script))
        {
            self.credit.note_work(player, work);
        }
    }

    /// Whether the mobs that are left must vanish.
    pub fn has_ended_the_fight(&self) -> bool {
        matches!(self.stage, Stage::Won(_))
    }

    pub fn is_met(&self, fight: &Fight) -> bool {
        self.task().is_none() && fight.is_over() && !fight.has_mobs()
    }

    /// The goal whose bonus is due, once the room is clear.
    pub fn won(&self) -> Option<&Arc<GoalPlan>> {
        if let Stage::Won(plan) | Stage::Conceded(plan) = &self.stage { Some(plan) } else { None }
    }

    pub fn has_struck(&self, player: PlayerId) -> bool {
        self.credit.has_struck(player)
    }

    /// In a room with no waves: notes those who won its goal as having fought.
    pub fn commend(&self, party: &mut Party) {
        self.credit.commend(party);
    }

    /// Notes for each member whether they have fought.
    pub fn judge(&self, party: &mut Party, has_boss: bool) {
        self.credit.judge(party, has_boss);
    }
}

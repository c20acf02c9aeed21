//! A goal under way: its places, its clock and how far it has come.

use std::sync::Arc;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks};
use cinderdeep_dungeon::goals::{GoalKind, GoalPlan};
use cinderdeep_dungeon::scripts::GoalStep;

use super::credit::Credit;
use super::embers::{ALTAR_RADIUS, EMBER_RADIUS, Embers};
use crate::fight::Fight;

/// Places are the world's.
pub(crate) struct Task {
    pub plan: Arc<GoalPlan>,
    /// It stops while no one stands in the room.
    age: Ticks,
    places: Vec<Pos>,
    done: u32,
    needed: u32,
    /// The ticks that a `hold` has been held for.
    held: f64,
    embers: Embers,
    is_won: Option<bool>,
}

/// What a tick has brought.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum News {
    /// Something to go to is now elsewhere.
    Moved,
    Advanced,
    PickedUp(PlayerId),
    Delivered(PlayerId),
    RepeatIsDue,
    Won,
    Failed,
}

/// As the boss bar shows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Progress {
    /// Fills the bar.
    pub percent: u32,
    /// Done and needed, where that is more than one thing.
    pub count: Option<(u32, u32)>,
    pub seconds_left: Option<u64>,
}

impl Task {
    /// A goal that has places has at least one.
    pub fn new(plan: Arc<GoalPlan>, needed: u32, places: Vec<Pos>, altar: Pos) -> Self {
        Self { plan, age: 0, places, done: 0, needed, held: 0.0, embers: Embers::for_altar(altar), is_won: None }
    }

    pub(super) fn is_won(&self) -> Option<bool> {
        self.is_won
    }

    pub(super) fn step(&mut self, step: GoalStep) {
        match step {
            GoalStep::Advance => self.done += u32::from(self.plan.kind == GoalKind::Script),
            GoalStep::Win | GoalStep::Fail => _ = self.is_won.get_or_insert(step == GoalStep::Win),
        }
    }

    pub(super) fn tick(&mut self, players: &[(PlayerId, Pos)], fight: &Fight, credit: &mut Credit) -> Vec<News> {
        self.age += Ticks::from(!players.is_empty());
        let (before, mut news) = (self.done, Vec::new());
        match self.plan.kind {
            GoalKind::Hold => self.hold(players, credit),
            GoalKind::Reach => self.done += u32::from(self.attendance(players) >= 1.0),
            GoalKind::Destroy | GoalKind::Hunt => self.done = fight.targets_slain(),
            GoalKind::Collect => news = self.collect(players, credit),
            GoalKind::Defend if fight.allies.has_lost_the_totem() => self.step(GoalStep::Fail),
            GoalKind::Survive | GoalKind::Defend | GoalKind::Script => {}
        }

        let is_a_matter_of_lasting = matches!(self.plan.kind, GoalKind::Survive | GoalKind::Defend);
        if self.done >= self.needed {
            self.step(GoalStep::Win);
        } else if self.plan.deadline().is_some_and(|deadline| self.age >= deadline) {
            self.step(if is_a_matter_of_lasting { GoalStep::Win } else { GoalStep::Fail });
        }
        match self.is_won {
            Some(is_won) => return vec![if is_won { News::Won } else { News::Failed }],
            None if self.done > before => news.extend([News::Advanced, News::Moved]),
            None => {}
        }
        news.extend((!players.is_empty() && self.age.is_multiple_of(self.plan.every)).then_some(News::RepeatIsDue));
        news
    }

    fn hold(&mut self, players: &[(PlayerId, Pos)], credit: &mut Credit) {
        self.in_circle(players).for_each(|player| credit.note_work(player, 1.0));
        self.held += self.attendance(players).min(1.0);
        self.done = (self.share_held() * f64::from(self.needed)) as u32;
    }

    fn share_held(&self) -> f64 {
        self.held / self.plan.time.unwrap_or(1) as f64
    }

    fn collect(&mut self, players: &[(PlayerId, Pos)], credit: &mut Credit) -> Vec<News> {
        let news = self.embers.tick(players, &self.places, (self.needed - self.done) as usize);
        for item in &news {
            if let News::Delivered(player) = item {
                self.done += 1;
                credit.note_work(*player, 1.0);
            }
        }
        news
    }

    /// 1 when half of those who stand are in the circle, so that the others can fight.
    fn attendance(&self, players: &[(PlayerId, Pos)]) -> f64 {
        self.in_circle(players).count() as f64 / players.len().div_ceil(2).max(1) as f64
    }

    fn in_circle(&self, players: &[(PlayerId, Pos)]) -> impl Iterator<Item = PlayerId> {
        let is_inside = |at| self.circle().is_some_and(|centre| is_within(at, centre, self.plan.radius));
        players.iter().filter(move |(_, at)| is_inside(*at)).map(|(player, _)| *player)
    }

    /// The middle of the one to hold or to reach.
    pub fn circle(&self) -> Option<Pos> {
        let has_one = matches!(self.plan.kind, GoalKind::Hold | GoalKind::Reach);
        has_one.then(|| self.places.iter().cycle().nth(self.done as usize).copied())?
    }

    pub fn embers(&self) -> Option<&Embers> {
        (self.plan.kind == GoalKind::Collect).then_some(&self.embers)
    }

    /// Where this player should go next, and how near.
    pub fn errand(&self, player: PlayerId, from: Pos) -> Option<(Pos, f64)> {
        match self.embers() {
            Some(embers) if embers.carriers.contains(&player) => Some((embers.altar, ALTAR_RADIUS)),
            Some(embers) => {
                let nearest = embers.lying.iter().min_by_key(|ember| ember.distance_squared(from));
                nearest.map(|&ember| (ember, EMBER_RADIUS))
            }
            None => self.circle().map(|centre| (centre, self.plan.radius)),
        }
    }

    /// Each place to go to, with its radius.
    pub fn rings(&self) -> Vec<(Pos, f64)> {
        let of_embers = self.embers().into_iter().flat_map(|embers| {
            embers.lying.iter().map(|&ember| (ember, EMBER_RADIUS / 2.0)).chain([(embers.altar, ALTAR_RADIUS)])
        });
        self.circle().map(|centre| (centre, self.plan.radius)).into_iter().chain(of_embers).collect()
    }

    pub fn progress(&self, fight: &Fight) -> Progress {
        let left = self.plan.deadline().map(|deadline| (deadline.saturating_sub(self.age), deadline));
        let time_left = left.map_or(1.0, |(left, deadline)| left as f64 / deadline as f64);
        let is_counted = self.needed > 1 && self.plan.kind != GoalKind::Hold;
        let share = match self.plan.kind {
            GoalKind::Survive => 1.0 - time_left,
            GoalKind::Hold => self.share_held(),
            GoalKind::Defend => fight.allies.totem_health(),
            GoalKind::Hunt => fight.quarry().map_or(1.0, |(_, quarry)| quarry.health_share),
            _ if is_counted => f64::from(self.done) / f64::from(self.needed),
            _ => time_left,
        };
        Progress {
            percent: (100.0 * share.clamp(0.0, 1.0)).round() as u32,
            count: is_counted.then_some((self.done.min(self.needed), self.needed)),
            seconds_left: left.map(|(left, _)| left.div_ceil(TICKS_A_SECOND)),
        }
    }
}

/// A jump doesn't leave a circle, but the ground under a ledge isn't in it.
pub(super) fn is_within(at: Pos, centre: Pos, radius: f64) -> bool {
    (-1..=2).contains(&(at.y - centre.y))
        && f64::from(Pos { y: centre.y, ..at }.distance_squared(centre)) <= radius * radius
}

//! What may set each of a room's scripts off, as far as the files can tell.

use cinderdeep_layout::halls::{Location, Mechanism, Switch};

use super::{Limit, Response, Scripted};
use crate::goals::GoalPlan;
use crate::scripts::{GoalStep, Line, Personal, Script, Shared, Site};
use crate::triggers::Trigger;

/// Every line that may follow from one thing in the room.
pub(super) struct Cause<'a> {
    pub switch: Switch,
    pub lines: Vec<&'a Line>,
    pub turns: Turns,
}

/// How often a party can count on it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Turns {
    /// It takes luck, or a goal's going one way.
    Doubtful,
    Limited(Limit),
    /// The fight decides, or it comes too late to win a goal.
    Uncounted,
}

impl Scripted {
    /// Those that every party has to open its way to the doors.
    pub(crate) fn mechanisms(&self) -> Vec<Mechanism> {
        self.causes().iter().filter(|cause| cause.turns != Turns::Doubtful).map(Cause::mechanism).collect()
    }

    pub(super) fn causes(&self) -> Vec<Cause<'_>> {
        let mut causes = self.causes_of_fixtures();
        let of_phases = self.phases.iter().flat_map(|phase| {
            [&phase.opening, &phase.repeat].into_iter().chain(phase.moves.iter().map(|one| &one.script))
        });
        let again_and_again = of_phases.chain(self.goal.own().map(|goal| &goal.repeat));
        let offers = self.altar.iter().flat_map(|altar| &altar.offers);
        let after_clear = (self.triggers.all(|trigger| trigger == Trigger::RoomClear))
            .chain(self.prize.loot.scripts())
            .chain(offers.flat_map(|offer| [&offer.success, &offer.failure]));
        causes.extend([
            Cause::of(Switch::Always, Turns::Limited(Limit::None), again_and_again),
            Cause::of(Switch::Always, Turns::Uncounted, self.triggers.all(|trigger| trigger != Trigger::RoomClear)),
            Cause::of(Switch::RoomClear, Turns::Uncounted, after_clear),
        ]);
        let endings = self.goal.own().map(|goal| endings_of(goal, &causes));
        causes.extend(endings.into_iter().flatten());
        causes
    }

    fn causes_of_fixtures(&self) -> Vec<Cause<'_>> {
        let (fixtures, mut causes) = (&self.fixtures, Vec::new());
        let touches = fixtures.touches.iter().map(|(at, response)| (at, response));
        for (at, response) in touches.chain(fixtures.npcs.iter().map(|npc| (&npc.at, &npc.response))) {
            causes.extend(Cause::of_response(Switch::Touch(at.clone()), response));
        }
        for zone in &fixtures.zones {
            let scripts = [&zone.enter, &zone.stay, &zone.leave].map(|response| &response.script);
            causes.push(Cause::of(Switch::Enter(zone.at.clone()), Turns::Limited(zone.enter.limit), scripts));
        }
        let by_chance = |chance: f64, limit| if chance < 1.0 { Turns::Doubtful } else { Turns::Limited(limit) };
        for chest in &fixtures.chests {
            let scripts = chest.response.scripts().into_iter().chain(chest.loot.scripts());
            let switch = chest.at.clone().map_or(Switch::Always, Switch::Touch);
            causes.push(Cause::of(switch, by_chance(chest.chance, Limit::OncePerPlayer), scripts));
        }
        for trap in &fixtures.traps {
            causes.push(Cause::of(Switch::Always, by_chance(trap.chance, Limit::None), [&trap.script]));
        }
        causes
    }
}

/// Where a goal may go either way, a wall is sure to open only if both endings change the room.
fn endings_of<'a>(goal: &'a GoalPlan, others: &[Cause]) -> [Cause<'a>; 2] {
    let mut lines = others.iter().flat_map(|cause| &cause.lines);
    let may_fail = goal.time.is_some() || lines.any(|line| matches!(line, Line::Once(Shared::Goal(GoalStep::Fail))));
    let mut endings = [
        Cause::of(Switch::RoomClear, Turns::Uncounted, [&goal.bonus, &goal.on_win]),
        Cause::of(Switch::RoomClear, Turns::Uncounted, [&goal.on_fail]),
    ];
    if endings.iter().any(|ending| ending.mechanism().is_idle()) {
        endings[usize::from(!may_fail)..].iter_mut().for_each(|ending| ending.turns = Turns::Doubtful);
    }
    endings
}

impl<'a> Cause<'a> {
    fn of(switch: Switch, turns: Turns, scripts: impl IntoIterator<Item = &'a Script>) -> Self {
        Self { switch, turns, lines: scripts.into_iter().flat_map(Script::unfolded).collect() }
    }

    fn of_response(switch: Switch, response: &'a Response) -> impl Iterator<Item = Self> {
        let otherwise = Self::of(switch.clone(), Turns::Limited(Limit::None), [&response.otherwise]);
        let usual = Self::of(switch, Turns::Limited(response.limit), [&response.script]);
        [usual].into_iter().chain(Some(otherwise).filter(|cause| !cause.lines.is_empty()))
    }

    /// What a player must get to.
    pub fn location(&self) -> Option<&Location> {
        match &self.switch {
            Switch::Touch(at) | Switch::Enter(at) => Some(at),
            Switch::Always | Switch::RoomClear => None,
        }
    }

    pub fn mechanism(&self) -> Mechanism {
        let (mut changes, mut teleports) = (Vec::new(), Vec::new());
        for line in &self.lines {
            match line {
                Line::Once(Shared::Block(site, state)) => {
                    changes.extend(self.locate(site).map(|at| (at, state.clone())))
                }
                Line::Each(Personal::Teleport(site)) => teleports.extend(self.locate(site)),
                _ => {}
            }
        }
        Mechanism { switch: self.switch.clone(), changes, teleports }
    }

    /// `None` where that is known only in a run.
    fn locate(&self, site: &Site) -> Option<Location> {
        match (site, &self.switch) {
            (Site::At(at), _) => Some(Location::clone(at)),
            (Site::Here, Switch::Touch(at)) => Some(at.clone()),
            _ => None,
        }
    }
}

//! Whether a party can set off the lines that a room waits for: `goal win`, enough of `goal advance`, and `wave`.

use std::sync::Arc;

use cinderdeep_config::{Diagnostic, say};

use super::causes::{Cause, Turns};
use super::{Limit, Room};
use crate::goals::GoalKind;
use crate::groups::{Group, MobType};
use crate::scripts::{GoalStep, Line, Shared};
use crate::triggers::{Prospect, Triggers};

/// What the rest of the dungeon brings into a room.
pub(crate) struct Surroundings<'a> {
    pub triggers: &'a Triggers,
    pub summons: &'a [Arc<Group>],
    pub fewest_players: u32,
}

/// `in_time` are those that players can get to before the room is clear. Each fault is an error, as the party would
/// pay to enter and then be stuck.
pub(super) fn check(room: &Room, in_time: &[&Cause], around: &Surroundings) -> Vec<Diagnostic> {
    let mut problems = Vec::new();
    for (wave, index) in room.waves.iter().zip(0..) {
        let starts_it = |line: &Line| matches!(line, Line::Once(Shared::Wave(number, _)) if *number == index + 1);
        if let Some(place) = wave.scripted.clone().filter(|_| most_plays(starts_it, room, index, in_time, around) == 0)
        {
            problems.push(Diagnostic::error(place, say!("problem.goal.no-wave-line", wave = index + 1)));
        }
    }
    if let Some(goal) = room.scripted.goal.own().filter(|goal| goal.kind == GoalKind::Script) {
        let [wins, steps] = [GoalStep::Win, GoalStep::Advance].map(|step| {
            let is_it = |line: &Line| matches!(line, Line::Once(Shared::Goal(taken)) if *taken == step);
            most_plays(is_it, room, room.waves.len(), in_time, around)
        });
        let needed = goal.count_for(around.fewest_players, 0);
        let fault = match (wins, steps) {
            (0, 0) => Some(say!("problem.goal.no-win")),
            (0, steps) if steps < needed => Some(say!("problem.goal.few-steps", steps = steps, count = needed)),
            _ => None,
        };
        problems.extend(fault.map(|text| Diagnostic::error(goal.written_at.clone(), text)));
    }
    problems
}

/// By the time that so many `waves` are over, whatever the conditions.
fn most_plays(
    is_wanted: impl Fn(&Line) -> bool,
    room: &Room,
    waves: usize,
    in_time: &[&Cause],
    around: &Surroundings,
) -> u32 {
    let mobs = mobs_that_may_die(room, waves, in_time, around);
    let prospect = Prospect { id: &room.id, kind: room.kind, waves: waves as u32, mobs: mobs.as_deref() };
    let triggers = [around.triggers, &room.scripted.triggers].into_iter().flat_map(|all| all.before_clear(prospect));
    let of_causes = in_time.iter().map(|cause| {
        let turns = match cause.turns {
            Turns::Doubtful | Turns::Uncounted => 0,
            Turns::Limited(Limit::Once) => 1,
            Turns::Limited(Limit::OncePerPlayer) => around.fewest_players,
            Turns::Limited(Limit::None) => u32::MAX,
        };
        (turns, cause.lines.clone())
    });
    (triggers.map(|(turns, script)| (turns, script.unfolded())).chain(of_causes))
        .map(|(turns, lines)| turns.saturating_mul(lines.into_iter().filter(|line| is_wanted(line)).count() as u32))
        .fold(0, u32::saturating_add)
}

/// Their ids. `None` where one of them may bring others of its own accord.
fn mobs_that_may_die(room: &Room, waves: usize, in_time: &[&Cause], around: &Surroundings) -> Option<Vec<String>> {
    let of_dungeon = around.triggers.all(|_| true).flat_map(|script| script.unfolded());
    let mut lines = in_time.iter().flat_map(|cause| &cause.lines).copied().chain(of_dungeon);
    let is_a_fight = waves > 0 || lines.any(|line| matches!(line, Line::Once(Shared::Spawn(..))));
    let of_waves = room.waves[..waves].iter().flat_map(|wave| &wave.groups);
    let groups: Vec<&Group> = of_waves.chain(around.summons).map(|group| &**group).filter(|_| is_a_fight).collect();
    let summons = |group: &&Group| group.mob.is_mythic() || group.mob == MobType::Vanilla("evoker".into());
    (!groups.iter().any(summons)).then(|| groups.iter().flat_map(|group| [group.id(), group.mob.id()]).collect())
}

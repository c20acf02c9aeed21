//! Whether a room's goal and scripts fit its blocks and its waves.

use cinderdeep_base::space::{Pos, Region};
use cinderdeep_config::{Diagnostic, Text, say};
use cinderdeep_layout::halls::{Access, Layout, Location, MOST_CHANGED, Mechanism, Solidity, Switch};

use super::causes::Cause;
use super::{Room, Surroundings, winning};
use crate::goals::{GoalKind, GoalPlan};
use crate::scripts::{Line, Personal, Script, Shared, Site};

/// With fewer, a goal's places would lie on top of each other.
pub(crate) const LEAST_CLEARINGS: usize = 4;

pub(crate) fn check(room: &Room, around: &Surroundings) -> Vec<Diagnostic> {
    let (layout, causes, goal) = (&*room.layout(), room.scripted.causes(), room.scripted.goal.own());
    let mechanisms: Vec<_> = causes.iter().map(Cause::mechanism).collect();
    let outside = around.triggers.naming(&room.id, room.kind).flat_map(Script::unfolded);
    let lines = causes.iter().flat_map(|cause| &cause.lines).copied().chain(outside);
    let mut problems: Vec<_> = lines.filter_map(|line| check_line(line, room, &mechanisms).err()).collect();
    let npcs = room.scripted.fixtures.npcs.iter();
    problems
        .extend(npcs.filter_map(|npc| check_footing(&npc.at, npc.at.spot(layout).ok()?, layout, &mechanisms).err()));

    let at_clear = mechanisms.iter().filter(|mechanism| matches!(mechanism.switch, Switch::RoomClear));
    let opened_at_clear = at_clear.flat_map(|mechanism| &mechanism.changes).next().filter(|_| !room.waves.is_empty());

    // Most rooms have nothing to get to, and a walk takes time.
    let has_places =
        causes.iter().any(|cause| cause.location().is_some()) || goal.is_some() || opened_at_clear.is_some();
    let [before_clear, at_last] =
        [false, true].map(|is_clear| has_places.then(|| Access::of(&layout.barred(None), &mechanisms, is_clear)));
    if let Some(access) = &at_last {
        let faults =
            causes.iter().zip(0..).map(|(cause, index)| check_switch(cause, access.sets_off(index), room, &mechanisms));
        problems.extend(faults.filter_map(Result::err));
    }

    if let (Some((wall, _)), Some(before), Some(after)) = (opened_at_clear, &before_clear, &at_last) {
        let reaches = |access: &Access, pos| access.reaches(Region::around(pos, Pos::new(1, 1, 1)));
        let walled_in = layout.spawns.iter().find(|&&pos| reaches(after, pos) && !reaches(before, pos));
        let text = walled_in.map(|pos| say!("problem.place.walled-in", at = pos.to_string()));
        problems.extend(text.map(|text| Diagnostic::error(wall.written_at().clone(), text)));
    }

    let is_in_time = |&(_, index): &(&Cause, usize)| match &before_clear {
        Some(access) => access.sets_off(index),
        None => matches!(causes[index].switch, Switch::Always),
    };
    let in_time: Vec<_> = causes.iter().zip(0..).filter(is_in_time).map(|(cause, _)| cause).collect();
    problems.extend(winning::check(room, &in_time, around));
    if let Some((goal, access)) = goal.zip(before_clear) {
        problems.extend(check_goal(goal, room, &access, &mechanisms).err());
    }
    problems
}

/// What a line needs of the room that it plays in.
fn check_line(line: &Line, room: &Room, mechanisms: &[Mechanism]) -> Result<(), Diagnostic> {
    let layout = &room.layout();
    match line {
        Line::Once(Shared::Block(Site::At(at), _) | Shared::Particle(_, Site::At(at))) => {
            at.blocks(layout, MOST_CHANGED).map(drop)
        }
        Line::Each(Personal::Teleport(Site::At(at)) | Personal::Checkpoint(Site::At(at), _)) => {
            check_footing(at, at.spot(layout)?, layout, mechanisms)
        }
        Line::Once(Shared::Wave(number, place))
            if room.waves.get(number - 1).is_none_or(|wave| wave.scripted.is_none()) =>
        {
            Err(Diagnostic::warning(place.clone(), say!("problem.goal.no-such-wave", wave = *number)))
        }
        _ => Ok(()),
    }
}

fn check_footing(at: &Location, feet: Pos, layout: &Layout, mechanisms: &[Mechanism]) -> Result<(), Diagnostic> {
    let is_open = |state: &str| Solidity::of(state).is_passable();
    let is_free = |pos| layout.is_free(pos) || may_become(pos, is_open, layout, mechanisms);
    let has_room = layout.fits(feet, 0.6, 1.8) || is_free(feet) && is_free(feet.up(1));
    if has_room { Ok(()) } else { Err(at.problem(say!("problem.place.in-a-wall", at = feet.to_string()))) }
}

fn check_switch(cause: &Cause, is_reached: bool, room: &Room, mechanisms: &[Mechanism]) -> Result<(), Diagnostic> {
    let (layout, Some(at)) = (&room.layout(), cause.location()) else { return Ok(()) };
    let first = at.region(layout)?.min;
    let is_a_touch = room.scripted.fixtures.touches.iter().any(|(touch, _)| touch.written_at() == at.written_at());
    let is_empty = |pos: Pos| layout.is_air(pos) && !may_become(pos, |_| true, layout, mechanisms);
    if is_a_touch && at.blocks(layout, MOST_CHANGED)?.into_iter().all(is_empty) {
        return Err(at.problem(say!("problem.place.air", at = first.to_string())));
    }
    if is_reached { Ok(()) } else { Err(at.problem(say!("problem.place.unreachable", at = first.to_string()))) }
}

fn may_become(pos: Pos, fits: impl Fn(&str) -> bool, layout: &Layout, mechanisms: &[Mechanism]) -> bool {
    let mut changes = mechanisms.iter().flat_map(|mechanism| &mechanism.changes);
    changes.any(|(at, state)| fits(state) && at.blocks(layout, MOST_CHANGED).is_ok_and(|blocks| blocks.contains(&pos)))
}

/// Each fault is an error, as the party would pay to enter and then be stuck.
fn check_goal(goal: &GoalPlan, room: &Room, access: &Access, mechanisms: &[Mechanism]) -> Result<(), Diagnostic> {
    let refuse = |text: Text| Err(Diagnostic::error(goal.written_at.clone(), text));
    let kind = goal.kind.name();
    let needs_waves = goal.kind.has_endless_waves() || goal.kind == GoalKind::Hunt && goal.mob.is_none();
    if needs_waves && room.waves.is_empty() {
        return refuse(say!("problem.goal.no-waves", kind = kind));
    }
    if (needs_waves || goal.kind == GoalKind::Hunt) && !room.has_plain_waves() {
        return refuse(say!("problem.goal.special-waves", kind = kind));
    }
    if goal.needs_clearings() && room.clearings.floor.len() < LEAST_CLEARINGS {
        return refuse(say!("problem.goal.no-places"));
    }
    let check_place = |at: &Location| {
        let places = goal.places_at(at, &room.layout())?;
        if matches!(goal.kind, GoalKind::Destroy | GoalKind::Defend) {
            places.iter().try_for_each(|&feet| check_footing(at, feet, &room.layout(), mechanisms))?;
        }
        match places.into_iter().find(|&pos| !access.reaches(Region::around(pos, Pos::new(1, 1, 1)))) {
            Some(pos) => Err(at.problem(say!("problem.place.unreachable", at = pos.to_string()))),
            None => Ok(()),
        }
    };
    let checked = goal.places.iter().chain(&goal.altar).try_for_each(check_place);
    checked.map_err(|warning| Diagnostic {
        suggestion: warning.suggestion,
        ..Diagnostic::error(warning.place, warning.text)
    })
}

//! The verbs that change the room and tell a story. Once the party has left a script's room, those that concern it do nothing.

use std::f64::consts::TAU;

use cinderdeep_base::space::{Pos, Spot};
use cinderdeep_combat::{Ink, middle_of};
use cinderdeep_config::{Diagnostic, say};
use cinderdeep_dungeon::scripts::{Site, Speech};
use cinderdeep_layout::halls::MOST_CHANGED;
use glam::DVec3;

use crate::context::Context;
use crate::cue::Cue;
use crate::party::Presence;
use crate::state::RunState;
use crate::{placing, scenery, variables};

/// Around a single block. A larger place gets fewer for each.
const PARTICLES: usize = 12;

/// Everyone hears it. Its placeholders go by `member`.
pub(crate) fn say(state: &RunState, member: usize, speech: &Speech, cue: &Cue, context: &mut Context) {
    let fill = |wording| variables::fill(state, wording, member, &state.party[member].name, cue);
    let line = match &speech.speaker {
        Some(speaker) => say!("story.speech", speaker = fill(speaker), text = fill(&speech.text)),
        None => say!("story.narration", text = fill(&speech.text)),
    };
    state.party.present().for_each(|player| context.outbox.tell_plainly(player, &line));
    state.party.sound("item.book.page_turn", 0.6, 1.2, context);
}

pub(crate) fn block(
    state: &mut RunState,
    member: usize,
    site: &Site,
    block_state: &str,
    cue: &Cue,
    context: &mut Context,
) {
    let blocks = blocks_at(state, member, site, cue, context);
    scenery::change(state, &blocks, block_state, context);
}

pub(crate) fn particle(
    state: &mut RunState,
    member: usize,
    particle: &'static str,
    site: &Site,
    cue: &Cue,
    context: &mut Context,
) {
    let (blocks, lease) = (blocks_at(state, member, site, cue, context), state.current.lease);
    let each = PARTICLES.div_ceil(blocks.len().max(1));
    let spiral = |block: Pos| {
        let turns = (0..each).map(move |step| (step as f64 + 0.5) / each as f64);
        turns.map(move |turn| {
            let (sin, cos) = (2.0 * TAU * turn).sin_cos();
            middle_of(block + lease.origin) + DVec3::new(0.7 * cos, 1.5 * turn, 0.7 * sin)
        })
    };
    let points: Vec<_> = blocks.into_iter().flat_map(spiral).collect();
    state.current.combat.canvas.draw(lease.plot, Ink::decoration(particle), &points, context);
}

pub(crate) fn teleport(state: &mut RunState, member: usize, site: &Site, cue: &Cue, context: &mut Context) {
    let traveller = &state.party[member];
    let (player, is_on_foot) = (traveller.id, traveller.is_living() && traveller.presence != Presence::Dead);
    if let Some(pos) = spot_at(state, member, site, cue, context).filter(|_| is_on_foot) {
        placing::place_at(state, Spot { pos, ..state.entry() }, |member| member.id == player, context);
    }
}

/// Passing it again gives no life back that was lost in this room.
pub(crate) fn checkpoint(
    state: &mut RunState,
    member: usize,
    site: &Site,
    lives: u32,
    cue: &Cue,
    context: &mut Context,
) {
    let Some(pos) = spot_at(state, member, site, cue, context) else { return };
    let member = &mut state.party[member];
    let lives = member.lives.max(lives.saturating_sub(member.visit.lives_lost));
    if (member.visit.checkpoint.replace(pos), std::mem::replace(&mut member.lives, lives)) != (Some(pos), lives) {
        let text = if lives > 0 { say!("story.checkpoint-lives", lives = lives) } else { say!("story.checkpoint") };
        context.outbox.action_bar(member.id, &text);
    }
}

/// From the room's corner.
fn blocks_at(state: &RunState, member: usize, site: &Site, cue: &Cue, context: &mut Context) -> Vec<Pos> {
    let block = match site {
        _ if !state.is_still_in(cue) => None,
        Site::At(at) => {
            return or_log(at.blocks(&state.current.layout, MOST_CHANGED), state, context).unwrap_or_default();
        }
        Site::Here => cue.place.or(state.party[member].visit.at),
        Site::Checkpoint => Some(state.party[member].visit.checkpoint.unwrap_or(state.entry().pos)),
    };
    Vec::from_iter(block.map(|block| block - state.current.lease.origin))
}

/// A block of the world to stand in.
fn spot_at(state: &RunState, member: usize, site: &Site, cue: &Cue, context: &mut Context) -> Option<Pos> {
    let (visit, origin) = (&state.party[member].visit, state.current.lease.origin);
    let can_stand = |&pos: &Pos| state.layout().can_stand(pos - origin);
    match site {
        _ if !state.is_still_in(cue) => None,
        Site::At(at) => or_log(at.spot(&state.current.layout), state, context).map(|pos| pos + origin),
        // Not in the lever, nor in the middle of a jump.
        Site::Here => cue.place.filter(can_stand).or(visit.footing).or(Some(state.entry().pos)),
        Site::Checkpoint => Some(visit.checkpoint.unwrap_or(state.entry().pos)),
    }
}

/// A script from outside the room may name a place that only other rooms have.
fn or_log<T>(place: Result<T, Diagnostic>, state: &RunState, context: &mut Context) -> Option<T> {
    let log = |problem: Diagnostic| {
        let place = state.path_of(&problem.place.to_string());
        context.outbox.warn_once(&say!("log.no-place", place = place, room = state.room_path(), problem = problem.text))
    };
    place.map_err(log).ok()
}

//! Throwing and teleporting players and mobs.

use cinderdeep_base::space::{Pos, Spot};
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::Effect;
use cinderdeep_dungeon::scripts::{Motion, Side};
use glam::{DVec2, DVec3, Vec3Swizzles};
use uuid::Uuid;

use super::{aiming, bodies};
use crate::combat::{Ink, Stance, flat, middle_of, turned, yaw_of};
use crate::context::Context;
use crate::cue::Cue;
use crate::state::RunState;

/// Of a `push` or a `pull` that has no target.
const REACH: f64 = 8.0;
/// A throw lifts its body just off the ground, whose friction would stop it at once.
const HOP: f64 = 0.25;
/// The blocks that a hop covers for each block a tick that it starts with, by the game's drag.
const HOPS_GLIDE: f64 = 4.5;
const LEAPS_RISE: f64 = 0.5;
const LEAPS_FLIGHT: Ticks = 12;
const LEAPS_GLIDE: f64 = 5.0;
/// In blocks a tick.
const RUSH_SPEED: f64 = 1.5;
/// The protocol carries no more, in blocks a tick.
const FASTEST: f64 = 3.9;
const BLINKS_DISTANCE: f64 = 3.0;

pub(super) fn carry_out(state: &mut RunState, motion: Motion, cue: &Cue, context: &mut Context) {
    let Some((caster, from)) = cue.caster.zip(aiming::casters_place(state, cue)) else { return };
    match motion {
        Motion::Dash(blocks) => throw(caster, aiming::heading(state, from, cue, context) * blocks, context),
        Motion::Push(blocks) => shove(state, caster, cue.centre.unwrap_or(from), blocks, cue, context),
        Motion::Pull(blocks) => shove(state, caster, cue.centre.unwrap_or(from), -blocks, cue, context),
        Motion::BlinkToPlayer => {
            let players: Vec<_> = bodies(state, Side::Players).map(|(player, _)| player).collect();
            if let Some(player) = state.current.dice.weighted(&players, |_| 1.0) {
                let sides = [180.0, 120.0, -120.0, 60.0, -60.0].map(|degrees| turned(player.facing(), degrees));
                let clear = sides
                    .into_iter()
                    .filter(|&side| state.terrain().clearance(player.feet, side, BLINKS_DISTANCE) == BLINKS_DISTANCE);
                let places: Vec<_> = clear.map(|side| player.feet + flat(side) * BLINKS_DISTANCE).collect();
                blink(state, caster, from, &places, Some(player.feet), context);
            }
        }
        Motion::BlinkAway => {
            let origin = state.current.lease.origin;
            let mut places: Vec<_> =
                state.room().layout.spawns.iter().map(|&point| middle_of(point + origin)).collect();
            state.current.dice.shuffle(&mut places);
            blink(state, caster, from, &places, None, context);
        }
    }
}

/// Returns when it has landed.
pub(super) fn leap(state: &mut RunState, mob: Stance, to: DVec3, lands_at: Ticks, context: &Context) -> Ticks {
    let velocity = ((to - mob.feet).xz() / LEAPS_GLIDE).clamp_length_max(FASTEST);
    let leaves_at = lands_at.saturating_sub(LEAPS_FLIGHT).max(context.now + 1);
    state.current.combat.holds.launch(mob.id, flat(velocity).with_y(LEAPS_RISE), leaves_at..leaves_at + 1);
    lands_at + 5
}

/// A wall or a ceiling may have cut the leap short, and the blow must come from where the mob is seen.
pub(super) fn end_leap(state: &mut RunState, mob: Uuid, at: DVec3, context: &mut Context) {
    let Some(from) = state.current.combat.positions.of(mob).map(|mob| mob.feet).filter(|feet| feet.distance(at) > 2.0)
    else {
        return;
    };
    if let Some(block) = landing(state, mob, &[at]) {
        teleport(state, mob, block, (at - from).xz(), context);
    }
}

/// Returns when it has stopped.
pub(super) fn rush(state: &mut RunState, mob: Stance, heading: DVec2, length: f64, starts_at: Ticks) -> Ticks {
    // It slides on for about a step.
    let stops_at = starts_at + (length / RUSH_SPEED - 1.0).max(1.0) as Ticks;
    state.current.combat.holds.launch(mob.id, flat(heading * RUSH_SPEED), starts_at..stops_at);
    stops_at + 5
}

/// Away from `centre`, or with negative `blocks` toward it. Nothing moves a boss.
fn shove(state: &RunState, caster: Uuid, centre: DVec3, blocks: f64, cue: &Cue, context: &mut Context) {
    let foes = if state.party.get(caster).is_some() { Side::Mobs } else { Side::Players };
    let is_meant = |body: &Stance| cue.target.map_or(body.feet.distance(centre) <= REACH, |target| target == body.id);
    let is_boss = |body: &Stance| state.current.fight.get(body.id).is_some_and(|mob| mob.is_boss());
    for (body, _) in bodies(state, foes).filter(|(body, _)| is_meant(body) && !is_boss(body)) {
        let away = (body.feet - centre).xz();
        // A pull stops a block short of the middle.
        throw(body.id, away.normalize_or(DVec2::X) * blocks.max((1.0 - away.length()).min(0.0)), context);
    }
}

fn throw(target: Uuid, blocks: DVec2, context: &mut Context) {
    let velocity = blocks / HOPS_GLIDE;
    context.outbox.send(Effect::Launch { target, x: velocity.x, y: HOP, z: velocity.y });
}

fn blink(state: &mut RunState, mob: Uuid, from: DVec3, places: &[DVec3], faces: Option<DVec3>, context: &mut Context) {
    let Some(block) = landing(state, mob, places) else { return };
    let to = middle_of(block);
    teleport(state, mob, block, (faces.unwrap_or(from) - to).xz(), context);
    let puffs: Vec<_> =
        [from, to].into_iter().flat_map(|end| [0.3, 0.9, 1.5, 2.1].map(|up| end + DVec3::Y * up)).collect();
    state.current.combat.canvas.draw(state.current.lease.plot, Ink::decoration("portal"), &puffs, context);
    state.party.sound("entity.enderman.teleport", 0.8, 1.0, context);
}

/// At the first of these places that the mob fits.
fn landing(state: &RunState, mob: Uuid, places: &[DVec3]) -> Option<Pos> {
    let body = state.current.fight.get(mob).filter(|mob| mob.lives())?.body();
    places.iter().find_map(|&place| state.terrain().landing(body, place))
}

fn teleport(state: &mut RunState, mob: Uuid, pos: Pos, facing: DVec2, context: &mut Context) {
    state.current.combat.positions.moved(mob, middle_of(pos));
    context.outbox.send(Effect::MoveMob { mob, to: Spot { pos, yaw: yaw_of(facing) as i16 } });
}

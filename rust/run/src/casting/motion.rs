//! Throwing and teleporting players and mobs.

use cinderdeep_base::space::{Pos, Spot};
use cinderdeep_base::wire::Effect;
use cinderdeep_combat::motion::{self, BLINKS_DISTANCE, LEAPS_SLACK};
use cinderdeep_combat::{Ground, Ink, Stance, flat, middle_of, yaw_of};
use cinderdeep_dungeon::scripts::{Motion, Side};
use glam::{DVec2, DVec3, Vec3Swizzles};
use uuid::Uuid;

use super::{aiming, bodies};
use crate::context::Context;
use crate::cue::Cue;
use crate::state::RunState;

pub(super) fn carry_out(state: &mut RunState, motion: Motion, cue: &Cue, context: &mut Context) {
    let Some((caster, from)) = cue.caster.zip(aiming::casters_place(state, cue)) else { return };
    match motion {
        Motion::Dash(blocks) => {
            launch(caster, motion::throw(aiming::heading(state, from, cue, context) * blocks), context)
        }
        Motion::Push(blocks) => shove(state, caster, cue.centre.unwrap_or(from), blocks, cue, context),
        Motion::Pull(blocks) => shove(state, caster, cue.centre.unwrap_or(from), -blocks, cue, context),
        Motion::BlinkToPlayer => {
            let players: Vec<_> = bodies(state, Side::Players).map(|(player, _)| player).collect();
            if let Some(player) = state.current.dice.weighted(&players, |_| 1.0) {
                let sides = motion::blinks_sides(player);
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
                state.current.layout.spawns.iter().map(|&point| middle_of(point + origin)).collect();
            state.current.dice.shuffle(&mut places);
            blink(state, caster, from, &places, None, context);
        }
    }
}

/// A wall or a ceiling may have cut the leap short, and the blow must come from where the mob is seen.
pub(super) fn end_leap(state: &mut RunState, mob: Uuid, at: DVec3, context: &mut Context) {
    let Some(from) =
        state.current.combat.positions.of(mob).map(|mob| mob.feet).filter(|feet| feet.distance(at) > LEAPS_SLACK)
    else {
        return;
    };
    if let Some(block) = landing(state, mob, &[at]) {
        teleport(state, mob, block, (at - from).xz(), context);
    }
}

/// Away from `centre`, or with negative `blocks` toward it. Nothing moves a boss.
fn shove(state: &RunState, caster: Uuid, centre: DVec3, blocks: f64, cue: &Cue, context: &mut Context) {
    let foes = if state.party.get(caster).is_some() { Side::Mobs } else { Side::Players };
    let is_boss = |body: &Stance| state.current.fight.get(body.id).is_some_and(|mob| mob.is_boss());
    for (body, _) in bodies(state, foes).filter(|(body, _)| !is_boss(body)) {
        if let Some(velocity) = motion::shove(body, centre, blocks, cue.target) {
            launch(body.id, velocity, context);
        }
    }
}

fn launch(target: Uuid, DVec3 { x, y, z }: DVec3, context: &mut Context) {
    context.outbox.send(Effect::Launch { target, x, y, z });
}

fn blink(state: &mut RunState, mob: Uuid, from: DVec3, places: &[DVec3], faces: Option<DVec3>, context: &mut Context) {
    let Some(block) = landing(state, mob, places) else { return };
    let to = middle_of(block);
    teleport(state, mob, block, (faces.unwrap_or(from) - to).xz(), context);
    let puffs = motion::puffs([from, to]);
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

//! Where an area is marked, and what its caster does until it strikes.

use std::sync::Arc;

use cinderdeep_base::time::Ticks;
use cinderdeep_combat::motion::WindUp;
use cinderdeep_combat::{Figure, Hazard, Outline, Stance, block_of, flat, middle_of, nearest, shapes, turned, yaw_of};
use cinderdeep_dungeon::scripts::{Anchor, Area, Form, Side};
use glam::{DVec2, DVec3, Vec3Swizzles};

use super::{bodies, report_excess};
use crate::context::Context;
use crate::cue::Cue;
use crate::state::RunState;

const EYES: f64 = 1.62;
/// How far a player can aim a circle.
const SIGHT: f64 = 16.0;
/// A mob this close to the line of sight is taken to be what the player aims at.
const AIMS_WIDTH: f64 = 1.5;

pub(super) fn mark(state: &mut RunState, area: &Arc<Area>, damage: f64, cue: Cue, context: &mut Context) {
    let caster = cue
        .caster
        .and_then(|caster| state.current.combat.positions.of(caster))
        .filter(|caster| state.stands(caster.id));
    let is_casters_own = area.at == Anchor::Caster || area.form == Form::Leap;
    let haste = if area.is_dangerous() { state.mode.twist.warnings } else { 1.0 };
    let strikes_at = context.now + (area.warning as f64 * haste).round() as Ticks;
    for origin in origins(state, area, &cue, context) {
        let heading = heading(state, origin, &cue, context);
        let figures = shapes::figures(area, origin, turned(heading, area.turn), state.terrain());
        // An area that is marked by a dying mob has no one to end with.
        let caster = caster.filter(|_| is_casters_own);
        if let Some(mob) = caster.filter(|caster| state.current.fight.lives(caster.id)) {
            wind_up(state, area, mob, &figures[0], strikes_at, context);
        }
        let mut hazard = Hazard::new(area.clone(), cue, figures, damage, context.now..strikes_at);
        hazard.bound_to = caster.filter(|_| area.form != Form::Pool).map(|caster| caster.id);
        if !state.current.combat.hazards.mark(hazard) {
            return report_excess(state, area, context);
        }
    }
}

/// Where the caster stands, or where it died.
pub(super) fn casters_place(state: &RunState, cue: &Cue) -> Option<DVec3> {
    state.current.combat.positions.of(cue.caster?).map(|caster| caster.feet).or(cue.place.map(middle_of))
}

/// The way that a player looks, or from a mob to its victim.
pub(super) fn heading(state: &RunState, from: DVec3, cue: &Cue, context: &Context) -> DVec2 {
    let caster = cue.caster.and_then(|caster| state.current.combat.positions.of(caster));
    let toward_victim = victim(state, from, cue, context).and_then(|victim| (victim - from).xz().try_normalize());
    toward_victim.or(caster.map(|caster| caster.facing())).unwrap_or(DVec2::X)
}

/// `None` in a player's script.
fn victim(state: &RunState, from: DVec3, cue: &Cue, context: &Context) -> Option<DVec3> {
    state.current.fight.get(cue.caster?)?;
    let player =
        cue.target.filter(|&target| state.party.stands(target)).or_else(|| state.target_from(block_of(from), context));
    state.current.combat.positions.of(player?).map(|stance| stance.feet)
}

fn origins(state: &mut RunState, area: &Area, cue: &Cue, context: &Context) -> Vec<DVec3> {
    let positions = &state.current.combat.positions;
    let where_it_died = |target| state.current.fight.get(target)?.at.map(middle_of);
    let target =
        cue.target.and_then(|target| positions.of(target).map(|target| target.feet).or_else(|| where_it_died(target)));
    let players = || bodies(state, Side::Players).map(|(player, _)| player);
    let mut origins: Vec<_> = match (area.at, cue.place) {
        (Anchor::Caster, _) if area.form == Form::Chain && cue.target.is_some() => {
            Vec::from_iter(target.or(cue.place.map(middle_of)))
        }
        (Anchor::Caster, _) => Vec::from_iter(casters_place(state, cue)),
        (Anchor::Target, place) => Vec::from_iter(target.or(place.map(middle_of))),
        (Anchor::Here, Some(place)) => vec![middle_of(place)],
        (Anchor::Here, None) => {
            players().filter(|player| cue.player == Some(player.id)).map(|player| player.feet).collect()
        }
        (Anchor::Players, _) => players().map(|player| player.feet).collect(),
        (Anchor::Boss, _) => {
            state.current.fight.living_bosses().filter_map(|(boss, _)| Some(positions.of(boss)?.feet)).collect()
        }
        (Anchor::Aim, _) => Vec::from_iter(aim(state, cue, context)),
        (Anchor::Random, _) => {
            let (spawns, origin) = (&state.current.layout.spawns, state.current.lease.origin);
            (0..area.count).map(|_| middle_of(state.current.dice.one_of(spawns) + origin)).collect()
        }
    };
    if area.form == Form::Leap && origins.len() > 1 {
        origins = vec![state.current.dice.one_of(&origins)];
    }
    // Someone who jumps is marked on the floor.
    origins.into_iter().map(|origin| state.terrain().ground(origin).unwrap_or(origin)).collect()
}

fn aim(state: &RunState, cue: &Cue, context: &Context) -> Option<DVec3> {
    let from = casters_place(state, cue)?;
    let Some(player) = state.current.combat.positions.of(cue.caster?).filter(|caster| state.party.stands(caster.id))
    else {
        return victim(state, from, cue, context);
    };
    let ahead = player.facing() * player.pitch.cos();
    let distance = state.terrain().ray(from + DVec3::Y * EYES, flat(ahead).with_y(-player.pitch.sin()), SIGHT);
    // Short of the wall that stopped the ray.
    let end = ahead * (distance - 0.5);
    let sight = Figure {
        origin: from,
        heading: player.facing(),
        outline: Outline::Line { length: end.length(), width: AIMS_WIDTH },
    };
    let in_sight = bodies(state, Side::Mobs).filter(|(mob, girth)| sight.holds(mob.feet, *girth)).map(|(mob, _)| mob);
    Some(nearest(in_sight, from).map_or(from + flat(end), |mob| mob.feet))
}

fn wind_up(state: &mut RunState, area: &Area, mob: Stance, figure: &Figure, strikes_at: Ticks, context: &mut Context) {
    let Some(WindUp { until, heading, launch }) = WindUp::of(area, mob, figure, context.now..strikes_at) else {
        return;
    };
    launch.into_iter().for_each(|launch| state.current.combat.holds.launch(launch));
    if until > context.now {
        state.current.combat.holds.hold(mob.id, until, heading.map(yaw_of), &mut context.outbox);
    }
}

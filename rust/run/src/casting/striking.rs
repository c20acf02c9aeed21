//! Whom an area catches when its time has come, and what it does to them.

use cinderdeep_dungeon::scripts::{Form, Side};
use glam::{DVec2, DVec3};

use super::{bodies, motion, nearest, report_excess};
use crate::combat::{Figure, Hazard, Ink, Outline, Stance, block_of};
use crate::context::Context;
use crate::cue::Cue;
use crate::harm;
use crate::state::RunState;

const SPARKS_SPACING: f64 = 1.5;
const MOST_SPARKS: usize = 12;
const CHEST: DVec3 = DVec3::Y;

pub(super) fn strike_all_due(state: &mut RunState, context: &mut Context) {
    let mut sounds = Vec::new();
    for mut hazard in state.current.combat.hazards.take_due(context.now) {
        if hazard.bound_to.is_some_and(|caster| !state.stands(caster)) {
            continue;
        }
        if !hazard.has_struck() && !sounds.contains(&hazard.area.look.sound) {
            sounds.push(hazard.area.look.sound.clone());
            sound(state, &hazard, context);
        }
        strike(state, &mut hazard, context);
        state.current.combat.hazards.put_back(hazard);
    }
}

fn strike(state: &mut RunState, hazard: &mut Hazard, context: &mut Context) {
    let area = hazard.area.clone();
    let shown = hazard.figures.clone();
    match (area.form, hazard.bound_to.and_then(|caster| state.current.combat.positions.of(caster))) {
        (Form::Zone, Some(caster)) => hazard.figures[0].origin = caster.feet,
        (Form::Leap, Some(caster)) => motion::end_leap(state, caster.id, hazard.figures[0].origin, context),
        _ => {}
    }
    let mut figures = match area.form {
        Form::Beam => hazard.swept(state.terrain()),
        // Players are hurt only where they were warned. The zone's new place is for its next strike.
        _ if area.is_dangerous() => shown,
        _ => hazard.figures.clone(),
    };
    let mut caught = caught(state, hazard, &mut figures);
    if area.form == Form::Beam {
        caught.retain(|victim| hazard.burns_anew(victim.id, context.now));
    }
    if area.side == Side::Mobs && !state.current.combat.count_victims(caught.len(), context.now) {
        return report_excess(state, &area, context);
    }
    if context.outbox.has_audience {
        show(state, hazard, &figures, context);
    }
    for victim in caught {
        if area.is_dangerous() {
            state.current.boss_phases.note_caught(hazard.cue.boss_move, victim.id);
            state.current.mob_turns.note_caught(hazard.cue.caster, hazard.cue.boss_move, victim.id);
        }
        if hazard.damage > 0.0 {
            harm::hurt(state, victim.id, hazard.damage, &hazard.cue, context);
        }
        if !area.then.is_empty() {
            let player = if area.side == Side::Players { Some(victim.id) } else { hazard.cue.player };
            let (place, centre) = (Some(block_of(victim.feet)), Some(figures[0].origin));
            state.set_off(&area.then, Cue { player, target: Some(victim.id), place, centre, ..hazard.cue });
        }
    }
}

/// A bolt's figure is cut short where it hits, and a chain's becomes its jumps.
fn caught(state: &RunState, hazard: &Hazard, figures: &mut Vec<Figure>) -> Vec<Stance> {
    let (area, origin) = (&hazard.area, figures[0].origin);
    // A help reaches its caster too.
    let bodies = || {
        bodies(state, area.side)
            .filter(|(body, _)| area.is_help || Some(body.id) != hazard.cue.caster || area.form == Form::Blast)
    };
    let girth = |girth| if area.form == Form::Blast { 0.0 } else { girth };
    let inside = bodies().filter(|(body, reach)| figures.iter().any(|figure| figure.holds(body.feet, girth(*reach))));
    let inside = inside.map(|(body, _)| body);
    match area.form {
        Form::Bolt => {
            let first = nearest(inside, origin);
            figures[0] = first.map_or(figures[0], |victim| line_between(origin, victim.feet));
            Vec::from_iter(first)
        }
        Form::Chain => {
            let (mut caught, mut from, mut jumps) = (Vec::<Stance>::new(), origin, Vec::new());
            for _ in 0..area.count {
                let is_new = |body: &Stance| {
                    Some(body.id) != hazard.cue.target && caught.iter().all(|earlier| earlier.id != body.id)
                };
                let in_range = bodies()
                    .map(|(body, _)| body)
                    .filter(|body| is_new(body) && body.feet.distance(from) <= area.reach);
                let Some(next) = nearest(in_range, from) else { break };
                jumps.push(line_between(from, next.feet));
                caught.push(next);
                from = next.feet;
            }
            *figures = jumps;
            caught
        }
        _ => inside.collect(),
    }
}

fn line_between(from: DVec3, to: DVec3) -> Figure {
    let (heading, length) = DVec2::new(to.x - from.x, to.z - from.z).normalize_and_length();
    Figure { origin: from, heading, outline: Outline::Line { length, width: 0.0 } }
}

fn show(state: &mut RunState, hazard: &Hazard, figures: &[Figure], context: &mut Context) {
    let area = &hazard.area;
    let (ink, points) = match area.form {
        // The beam is its own warning. Its particles linger, so every other strike is enough.
        Form::Beam if context.now % 4 >= 2 => return,
        Form::Beam if area.is_dangerous() => (Ink::warning(area.look.particle), figures[0].spine(0.75)),
        Form::Zone if !area.is_dangerous() => (Ink::outline(area.look.color, false), figures[0].edge(SPARKS_SPACING)),
        _ => {
            let sparks: Vec<_> = figures.iter().flat_map(|figure| figure.spine(SPARKS_SPACING)).collect();
            let stride = sparks.len().div_ceil(MOST_SPARKS).max(1);
            (Ink::decoration(area.look.particle), sparks.into_iter().step_by(stride).collect())
        }
    };
    let points: Vec<_> = points.into_iter().map(|point| point + CHEST).collect();
    state.current.combat.canvas.draw(state.current.lease.plot, ink, &points, context);
}

/// A player's own area is for their ears only, so that four casters don't drown a boss's warning.
fn sound(state: &RunState, hazard: &Hazard, context: &mut Context) {
    let sound = &hazard.area.look.sound;
    match hazard.cue.caster.filter(|&caster| state.party.get(caster).is_some() && !hazard.area.is_dangerous()) {
        Some(player) => context.outbox.sound(player, sound, 0.6, 1.2),
        None => state.party.sound(sound, 0.6, 1.2, context),
    }
}

//! Whom an area catches when its time has come, and what it does to them.

use cinderdeep_combat::{Hazard, block_of, shapes};
use cinderdeep_dungeon::scripts::{Form, Side};

use super::{bodies, motion, report_excess};
use crate::context::Context;
use crate::cue::Cue;
use crate::harm;
use crate::state::RunState;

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

fn strike(state: &mut RunState, hazard: &mut Hazard<Cue>, context: &mut Context) {
    let area = hazard.area.clone();
    let caster = hazard.bound_to.and_then(|caster| state.current.combat.positions.of(caster));
    if let Some(caster) = caster.filter(|_| area.form == Form::Leap) {
        motion::end_leap(state, caster.id, hazard.figures[0].origin, context);
    }
    let mut figures = hazard.striking(caster.map(|caster| caster.feet), state.terrain());
    let bodies: Vec<_> = bodies(state, area.side).collect();
    let mut caught = shapes::caught(&area, &bodies, hazard.cue.caster, hazard.cue.target, &mut figures);
    if area.form == Form::Beam {
        caught.retain(|victim| hazard.burns_anew(victim.id, context.now));
    }
    if area.side == Side::Mobs && !state.current.combat.count_victims(caught.len(), context.now) {
        return report_excess(state, &area, context);
    }
    if context.outbox.has_audience
        && let Some((ink, points)) = shapes::sparks(&area, &figures, context.now)
    {
        state.current.combat.canvas.draw(state.current.lease.plot, ink, &points, context);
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

/// A player's own area is for their ears only, so that four casters don't drown a boss's warning.
fn sound(state: &RunState, hazard: &Hazard<Cue>, context: &mut Context) {
    let sound = &hazard.area.look.sound;
    match hazard.cue.caster.filter(|&caster| state.party.get(caster).is_some() && !hazard.area.is_dangerous()) {
        Some(player) => context.outbox.sound(player, sound, 0.6, 1.2),
        None => state.party.sound(sound, 0.6, 1.2, context),
    }
}

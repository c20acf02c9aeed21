//! The lines of a script that go by where everyone is: areas, and throwing players and mobs about.

mod aiming;
mod motion;
mod striking;

use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::Effect;
use cinderdeep_combat::Stance;
use cinderdeep_config::say;
use cinderdeep_dungeon::scripts::{Area, Side};

use crate::combat::{Order, Terrain};
use crate::context::Context;
use crate::current_room::CurrentRoom;
use crate::state::RunState;

/// During a taunt, as a mob turns on whoever else hits it.
const RETARGET_EVERY: Ticks = 10;

pub(crate) fn tick(state: &mut RunState, context: &mut Context) {
    let CurrentRoom { layout: built, lease, fight, combat, changed_layout, .. } = &mut state.current;
    combat.hazards.end_with_casters(|caster| fight.lives(caster) || state.party.stands(caster));
    let terrain = Terrain { layout: changed_layout.as_ref().unwrap_or(built), origin: lease.origin };
    combat.hazards.draw(lease.plot, terrain, &mut combat.canvas, context);
    combat.holds.tick(context.now, &mut context.outbox);
    if combat.taunter(context.now).is_some() && context.now.is_multiple_of(RETARGET_EVERY) {
        context.outbox.send(Effect::Retarget { plot: lease.plot });
    }
}

/// Carries out what waits for positions, or else asks for them. Returns whether it carried anything out.
pub(crate) fn advance(state: &mut RunState, context: &mut Context) -> bool {
    let (now, combat) = (context.now, &mut state.current.combat);
    if !combat.needs_positions(now) {
        return false;
    }
    if !combat.positions.are_fresh(now) {
        if combat.positions.ask(now) {
            context.outbox.send(Effect::Locate { plot: state.current.lease.plot });
        }
        return false;
    }
    for (order, cue) in combat.take_orders() {
        match order {
            Order::Area(area, damage) => aiming::mark(state, &area, damage, cue, context),
            Order::Motion(motion) => motion::carry_out(state, motion, &cue, context),
        }
    }
    striking::strike_all_due(state, context);
    true
}

fn report_excess(state: &RunState, area: &Area, context: &mut Context) {
    context.outbox.warn_once(&say!("log.too-many-areas", place = state.path_of(&area.place)));
}

/// Those of one side who can be caught, each with how far its body reaches. A player is where their feet are.
fn bodies(state: &RunState, side: Side) -> impl Iterator<Item = (Stance, f64)> {
    state.current.combat.positions.all().iter().filter_map(move |&stance| match side {
        Side::Players => state.party.stands(stance.id).then_some((stance, 0.0)),
        Side::Mobs => {
            state.current.fight.get(stance.id).filter(|mob| mob.lives()).map(|mob| (stance, mob.body().width() / 2.0))
        }
    })
}

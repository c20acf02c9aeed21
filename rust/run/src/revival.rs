//! Raising a fallen partner in the middle of a fight.

use cinderdeep_base::space::Spot;
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks, seconds};
use cinderdeep_combat::{Figure, Ground, Ink, middle_of};
use cinderdeep_config::say;
use cinderdeep_dungeon::Revival;
use glam::DVec3;

use crate::context::Context;
use crate::party::{Grave, Presence};
use crate::placing;
use crate::state::RunState;

pub(crate) const RADIUS: f64 = 2.5;
const GOLD: u32 = 0xff_cc_33;
const REDRAW_EVERY: Ticks = 10;
/// Whatever felled them may still stand there.
const SHIELD: f64 = 8.0;
const SHIELD_LASTS: Ticks = seconds(3);

/// On the last ground that they stood on, so that no one must follow them into a pit.
pub(crate) fn mark_grave(state: &mut RunState, index: usize, context: &mut Context) {
    let (entry, member) = (state.entry().pos, &mut state.party[index]);
    if let Some(revival) = state.dungeon.revival {
        member.visit.grave = Some(Grave { at: member.visit.footing.unwrap_or(entry), tended_for: 0 });
        let (player, text) =
            (member.id, say!("revive.hint", name = member.name.as_str(), seconds = revival.time / TICKS_A_SECOND));
        state.party.tell_others(player, &text, context);
    }
}

pub(crate) fn tick(state: &mut RunState, context: &mut Context) {
    let is_needed = state.party.members.iter().any(|member| member.down);
    let Some(revival) = state.dungeon.revival.filter(|_| is_needed) else { return };
    for index in state.party.those(|member| member.down && member.presence == Presence::Here) {
        if let Some(grave) = state.party[index].visit.grave {
            tend(state, index, grave, revival, context);
        }
    }
}

fn tend(state: &mut RunState, index: usize, mut grave: Grave, revival: Revival, context: &mut Context) {
    let ring = Figure::circle(middle_of(grave.at), RADIUS);
    let is_in_ring = |at| ring.holds(middle_of(at), 0.0);
    let helper =
        state.party.members.iter().find(|member| member.is_standing() && member.visit.at.is_some_and(is_in_ring));
    let helper = helper.map(|helper| (helper.id, helper.name.clone()));
    // Stepping out to dodge costs only as much time as it takes.
    grave.tended_for = if helper.is_some() { grave.tended_for + 1 } else { grave.tended_for.saturating_sub(1) };
    state.party[index].visit.grave = Some(grave);
    if context.now.is_multiple_of(REDRAW_EVERY) {
        let pillar = (1..=4).map(|step| ring.origin + DVec3::Y * 0.5 * f64::from(step));
        let points: Vec<_> = state.terrain().lay(ring.edge(1.0)).chain(pillar).collect();
        state.current.combat.canvas.draw(state.current.lease.plot, Ink::outline(Some(GOLD), true), &points, context);
    }
    let Some((helper, helpers_name)) = helper else { return };
    let member = &mut state.party[index];
    let (player, name) = (member.id, member.name.clone());
    if grave.tended_for < revival.time {
        if grave.tended_for % REDRAW_EVERY == 1 {
            let text = say!("revive.progress", name = name, percent = 100 * grave.tended_for / revival.time);
            [helper, player].into_iter().for_each(|reader| context.outbox.action_bar(reader, &text));
        }
        return;
    }
    let least = revival.health * member.max_health();
    (member.down, member.visit.grave) = (false, None);
    member.fell_with = member.fell_with.map(|health| health.max(least));
    state.party.get_mut(helper).into_iter().for_each(|helper| helper.deeds.revives += 1);
    state.statuses.raise_shield(player, SHIELD, context.now + SHIELD_LASTS);
    placing::place_at(state, Spot { pos: grave.at, ..state.entry() }, |member| member.id == player, context);
    state.party.tell(&say!("revive.done", name = name, helper = helpers_name), context);
    state.party.sound("item.totem.use", 0.5, 1.2, context);
}

//! Giving and taking quest items. They are no rewards, so the rules of pay don't apply.

use cinderdeep_base::defined_item::DefinedItem;
use cinderdeep_config::say;

use crate::context::Context;
use crate::equipment;
use crate::party::Satchel;
use crate::state::RunState;

/// Of one quest item, in the whole party.
const MOST_HELD: u32 = 9999;

/// To one of `audience`.
pub(crate) fn give(state: &mut RunState, audience: &[usize], item: &DefinedItem, wanted: f64, context: &mut Context) {
    let count = (wanted.round() as u32).min(MOST_HELD.saturating_sub(state.party.quest_items(&item.id)));
    let bearer = state.party.bearer_among(audience.iter().copied()).or_else(|| state.party.bearer());
    if let Some(index) = bearer.filter(|_| count > 0) {
        state.party[index].satchel.add(&item.id, count);
        let name = state.party[index].name.as_str();
        state.party.tell(&say!("quest-item.found", name = name, amount = count, item = item.name()), context);
        equipment::equip(state, index, context);
    }
}

/// From `audience` first, and then from anyone. If the party has fewer, it loses all that it has.
pub(crate) fn take(state: &mut RunState, audience: &[usize], item: &DefinedItem, wanted: f64, context: &mut Context) {
    let mut left = wanted.round() as u32;
    for index in audience.iter().copied().chain(0..state.party.members.len()) {
        let taken = state.party[index].satchel.remove(&item.id, left);
        if taken > 0 {
            left -= taken;
            equipment::equip(state, index, context);
        }
    }
}

/// Of a member who has left, so that the story can go on.
pub(crate) fn pass_on(state: &mut RunState, satchel: &Satchel, context: &mut Context) {
    let Some(heir) = state.party.bearer() else { return };
    for item in state.dungeon.clone().quest_items.iter().filter(|item| satchel.count(&item.id) > 0) {
        let count = satchel.count(&item.id);
        state.party[heir].satchel.add(&item.id, count);
        let name = state.party[heir].name.as_str();
        state.party.tell(&say!("quest-item.passed", name = name, amount = count, item = item.name()), context);
        equipment::equip(state, heir, context);
    }
}

//! Gold, crystals and the rewards that outlast a run.

use cinderdeep_base::dice::fingerprint;
use cinderdeep_base::factors::tidy;
use cinderdeep_base::items::{ItemName, MAX_AMOUNT, parcel_sizes};
use cinderdeep_base::rewards::Reward;
use cinderdeep_config::say;
use cinderdeep_dungeon::stats::Stat;
use cinderdeep_records::DurableWrite;

use crate::context::Context;
use crate::cue::{Cue, Occasion};
use crate::quest_items;
use crate::state::RunState;

pub(crate) fn add_gold(state: &mut RunState, index: usize, amount: f64, context: &mut Context) {
    let member = &mut state.party[index];
    let bonus = if amount > 0.0 { 1.0 + member.hand.stats().get(Stat::Gold) } else { 1.0 };
    let gained = member.purse.add_gold(amount * bonus);
    if gained > 0 {
        context.outbox.action_bar(member.id, &say!("pay.gold", gold = gained));
    }
}

pub(crate) fn add_crystals(state: &mut RunState, index: usize, amount: f64, cue: &Cue, context: &mut Context) {
    if amount > 0.0 && !state.party[index].earns(cue) {
        return note_unpaid(state, index, cue, context);
    }
    let member = &mut state.party[index];
    if !member.settled {
        let gained = member.purse.add_crystals(amount);
        if gained > 0 {
            context.outbox.tell(member.id, say!("pay.crystals", crystals = gained, carried = member.purse.crystals()));
        }
    }
}

/// The nth reward of one `sort` in a room has the same source when the room is played again after a crash, and so
/// is not paid again.
pub(crate) fn reward(state: &mut RunState, index: usize, sort: &str, reward: Reward, cue: &Cue, context: &mut Context) {
    if !state.party[index].earns(cue) {
        return note_unpaid(state, index, cue, context);
    }
    post(state, index, sort, reward, cue, context);
}

/// Whether or not the run pays them.
pub(crate) fn post(state: &mut RunState, index: usize, sort: &str, reward: Reward, cue: &Cue, context: &mut Context) {
    let (at, member) = (state.current.at, &mut state.party[index]);
    let Some(reward) = member.purse.put_in_bounty(sort, reward) else { return };
    let ending = if cue.occasion == Occasion::Farewell { ".end" } else { "" };
    let origin = cue.origin.map(|origin| format!(".{origin:x}")).unwrap_or_default();
    let occasion = format!("{}.{}.{:x}{origin}{ending}", at.floor, at.room, fingerprint(sort));
    let source = Some(member.purse.next_source(&occasion));
    let token = context.token_of(member.id);
    let (run, is_for_one) = (Some(state.id), cue.is_for_the_first);
    context.record(DurableWrite::Pay { run, player: member.id, source, reward, token, is_for_one });
}

/// The fraction of `wanted` is the chance of one more, so that 1.5 times one diamond means something.
pub(crate) fn give(
    state: &mut RunState,
    member: usize,
    item: &ItemName,
    wanted: f64,
    cue: &Cue,
    context: &mut Context,
) {
    if let Some(item) = item.as_quest_item() {
        return quest_items::give(state, &[member], item, wanted, context);
    }
    let wanted = tidy(wanted).clamp(0.0, f64::from(MAX_AMOUNT));
    let total = wanted as u32 + u32::from(state.party[member].visit.dice(cue).chance(wanted.fract()));
    for amount in parcel_sizes(total) {
        let parcel = context.reward_of(state.party[member].id, item, amount);
        reward(state, member, item.word(), parcel, cue, context);
    }
}

pub(crate) fn note_unpaid(state: &RunState, index: usize, cue: &Cue, context: &Context) {
    let member = &state.party[index];
    state.debug(context, || say!("debug.unpaid", name = member.name.as_str(), reason = member.why_unpaid(cue)));
}

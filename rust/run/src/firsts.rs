//! Rewards for a first time. The run gathers all that a script gives, and the store pays it whole, and once.

use cinderdeep_base::progress::Feat;
use cinderdeep_config::say;
use cinderdeep_dungeon::scripts::Script;
use cinderdeep_dungeon::triggers::Trigger;
use cinderdeep_records::DurableWrite;

use crate::context::Context;
use crate::cue::Cue;
use crate::scripts::Scripts;
use crate::state::RunState;

/// Before the victory goes on record: after a crash in between, the last room is won again and pays nothing.
pub(crate) fn pay_for_win(state: &mut RunState, scripts: &mut Scripts, index: usize, cue: Cue, context: &mut Context) {
    let layer = state.dungeon.layer_of(state.mode.ascension);
    let of_ascension = (Feat::Ascension(state.mode.ascension), Vec::from_iter(layer.map(|layer| layer.bounty.clone())));
    let mut due = vec![(Feat::Win, state.scripts_of(Trigger::FirstWin, &[])), of_ascension];
    due.retain(|(feat, bounty)| !bounty.iter().all(Script::is_empty) && !has_had(state, index, feat, context));
    if !due.is_empty() && !state.party[index].is_paid() {
        return context.outbox.tell(state.party[index].id, say!("pay.first-win-later"));
    }
    due.into_iter().for_each(|(feat, bounty)| pay(state, scripts, index, &feat, bounty, cue, context));
}

/// The store has the last word. This keeps a script's messages from those who are known to have had them.
pub(crate) fn has_had(state: &RunState, index: usize, feat: &Feat, context: &Context) -> bool {
    context.progress_of(state.party[index].id).is_some_and(|progress| progress.has_had_first(&state.dungeon.id, feat))
}

pub(crate) fn pay(
    state: &mut RunState,
    scripts: &mut Scripts,
    index: usize,
    feat: &Feat,
    bounty: Vec<Script>,
    cue: Cue,
    context: &mut Context,
) {
    let (player, dungeon) = (state.party[index].id, state.dungeon.id.clone());
    state.party[index].purse.open_bounty();
    bounty.into_iter().for_each(|script| scripts.run(state, script, cue, context));
    let (bounty, token) = (state.party[index].purse.close_bounty(), context.token_of(player));
    context.record(DurableWrite::PayFirst { run: state.id, player, dungeon, feat: feat.to_string(), bounty, token });
}

//! The reward for a first win. The run gathers all that the script gives, and the store pays it whole, and once.

use cinderdeep_config::say;
use cinderdeep_dungeon::scripts::Script;
use cinderdeep_dungeon::triggers::Trigger;
use cinderdeep_records::DurableWrite;

use crate::context::Context;
use crate::cue::{Cue, Occasion};
use crate::scripts::Scripts;
use crate::state::RunState;

/// Stored with the player and the dungeon. Each feat has a first time of its own.
const WIN: &str = "win";

/// Before the victory goes on record: after a crash in between, the last room is won again and pays nothing.
pub(crate) fn pay(state: &mut RunState, scripts: &mut Scripts, index: usize, context: &mut Context) {
    let bounty = state.scripts_of(Trigger::FirstWin, &[]);
    pay_once(state, scripts, index, WIN, bounty, context);
}

fn pay_once(
    state: &mut RunState,
    scripts: &mut Scripts,
    index: usize,
    feat: &str,
    bounty: Vec<Script>,
    context: &mut Context,
) {
    let (player, dungeon) = (state.party[index].id, state.dungeon.id.clone());
    let progress = context.players.get(&player).and_then(|profile| profile.progress.as_ref());
    // The store has the last word. This keeps the script's messages from those who are known to have had them.
    if bounty.iter().all(Script::is_empty) || progress.is_some_and(|progress| progress.has_had_first(&dungeon, feat)) {
        return;
    }
    if !state.party[index].is_paid() {
        return context.outbox.tell(player, say!("pay.first-win-later"));
    }
    state.party[index].purse.open_bounty();
    let cue = Cue { won: true, ..Cue::of(player).on(Occasion::Farewell) };
    bounty.into_iter().for_each(|script| scripts.run(state, script, cue, context));
    let (bounty, token) = (state.party[index].purse.close_bounty(), context.token_of(player));
    context.record(DurableWrite::PayFirst { run: state.id, player, dungeon, feat: feat.to_owned(), bounty, token });
}

//! What other plugins ask through the API.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::players::Statistics;
use cinderdeep_base::wire::Effect;
use cinderdeep_config::{Text, say};
use cinderdeep_records::Operation;

use crate::commands;
use crate::placeholders::publish_players;
use crate::state::GameState;

pub(crate) fn called_start(game: &mut GameState, call: u64, player: PlayerId, dungeon: &str, mode: Option<&str>) {
    let result = commands::start_for(game, player, dungeon, mode);
    return_to(game, call, result.map(|()| None));
}

pub(crate) fn called_account(game: &mut GameState, call: u64, player: PlayerId, change: i64) {
    if change.unsigned_abs() > commands::MOST_CRYSTALS.unsigned_abs() {
        return return_to(game, call, Err(say!("command.bad-amount", word = change, max = commands::MOST_CRYSTALS)));
    }
    game.context.record(Operation::Account { call: Some(call), player, change });
}

pub(crate) fn account_read(
    game: &mut GameState,
    call: Option<u64>,
    player: PlayerId,
    stats: Option<Statistics>,
    refused: bool,
) {
    if let Some(profile) = game.context.players.get_mut(&player) {
        profile.stats = stats.clone();
        game.context.changed.insert(player);
    }
    let result = match stats {
        None => Err(say!("ledger.no-player", name = player.to_string())),
        Some(stats) if refused => Err(say!("ledger.too-few", name = stats.name, crystals = stats.crystals)),
        stats => Ok(stats),
    };
    if let Some(call) = call {
        return_to(game, call, result);
    }
}

pub(crate) fn return_to(game: &mut GameState, call: u64, result: Result<Option<Statistics>, Text>) {
    // The caller may read the new figures as soon as it hears.
    publish_players(&mut game.runs, &game.world, &game.content, &mut game.context);
    let refusal = result.as_ref().err().map(|text| game.context.outbox.plain(text));
    game.context.outbox.send(Effect::Return { call, refusal, stats: result.ok().flatten() });
}

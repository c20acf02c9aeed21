//! From a gate into a run, and from a screening back to the gate or the menu that asked for it.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::Candidate;
use cinderdeep_config::{Text, say};

use crate::lobby::{Purpose, RunRequest, Screened};
use crate::state::{GameState, is_busy};
use crate::{commands, gates};

/// Each player is screened alone, so that one who is locked out holds up no one else.
pub(crate) fn gate_entered(game: &mut GameState, player: PlayerId, id: String) {
    if !game.context.players.contains_key(&player) || game.gates.holds(player, &id) || game.is_busy(player) {
        return;
    }
    let wanted = match request(game, &id) {
        Ok(wanted) => wanted,
        Err(text) => return game.context.outbox.tell(player, text),
    };
    let outage = game.store.fault.is_some().then(|| say!("store.unavailable"));
    let known = wanted.check(wanted.dungeon.players.min as usize, &game.context).err().or(outage);
    let result = game.screenings.begin(player, vec![(wanted, known)], Purpose::Gate(id), &mut game.context);
    result.into_iter().for_each(|result| screened(game, result));
}

pub(crate) fn gate_left(game: &mut GameState, player: PlayerId) {
    game.gates.remove(player);
    game.screenings.forget(player);
}

pub(crate) fn vetted(game: &mut GameState, request: u64, candidates: &[Candidate]) {
    let result = game.screenings.vetted(request, candidates, &game.content, &mut game.context);
    result.into_iter().for_each(|result| screened(game, result));
}

fn screened(game: &mut GameState, Screened { player, purpose, mut locks }: Screened) {
    match purpose {
        Purpose::Menu { id, page } => commands::show_locks(game, player, id, page, &locks),
        Purpose::Gate(id) => match locks.pop().flatten() {
            Some(reason) => game.context.outbox.tell(player, say!("gate.locked", reason = reason)),
            None => gather(game, player, id),
        },
    }
}

fn gather(game: &mut GameState, player: PlayerId, id: String) {
    let Ok((gate, dungeon, mode)) = gates::destination(&id, &game.content) else { return };
    if mode.entry.fee > 0.0 {
        game.context.outbox.tell(player, say!("play.fee", fee = mode.entry.fee));
    }
    if let Some(key) = mode.entry.key.as_ref().and_then(|key| game.context.item(&key.item, 1)) {
        game.context.outbox.tell(player, say!("gate.key", key = key.text()));
    }
    game.gates.add(player, id, gate, dungeon, &game.context);
}

pub(crate) fn tick(game: &mut GameState) {
    game.gates.labels.tick(&game.content, &mut game.context);
    let GameState { gates, runs, lobby, selftests, workshop, content, context, .. } = game;
    let is_busy = |player| is_busy(player, runs, lobby, selftests, workshop);
    for (id, players) in gates.tick(is_busy, content, context) {
        if let Err(text) = set_out(game, &id, players.clone()) {
            players.into_iter().for_each(|player| game.context.outbox.tell(player, text.clone()));
        }
    }
}

fn set_out(game: &mut GameState, gate: &str, mut players: Vec<PlayerId>) -> Result<(), Text> {
    // Whoever led the first to come goes on leading.
    let leader = game.parties.of(players[0])[0];
    players.sort_by_key(|&player| player != leader);
    let wanted = request(game, gate)?;
    game.launch(players.clone(), wanted)?;
    game.parties.unite(&players, &mut game.context);
    Ok(())
}

fn request(game: &mut GameState, gate: &str) -> Result<RunRequest, Text> {
    let seed = game.fresh_seed();
    let (_, dungeon, mode) = gates::destination(gate, &game.content)?;
    let usual = RunRequest::usual(dungeon.clone(), mode.clone(), seed);
    Ok(RunRequest { is_agreed: true, permission: Some(gates::PERMISSION), ..usual })
}

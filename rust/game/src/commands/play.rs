//! Into a run and out of it.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::wire::Sender;
use cinderdeep_config::{Text, say};
use cinderdeep_records::{Operation, RunKind};

use super::{Command, Handled, lookup, nothing, player, records};
use crate::lobby::RunRequest;
use crate::state::GameState;

pub(super) const PLAY: Command = Command {
    path: &["play"],
    permission: "cinderdeep.play",
    most_arguments: 4,
    usage: || say!("help.play"),
    run: play,
    offer: |game, _, arguments| lookup::offer_dungeon_and_mode(game, arguments),
};

pub(super) const DAILY: Command = Command {
    path: &["daily"],
    permission: "cinderdeep.daily",
    most_arguments: 1,
    usage: || say!("help.daily"),
    run: daily,
    ..PLAY
};

pub(super) const WEEKLY: Command =
    Command { path: &["weekly"], usage: || say!("help.weekly"), run: weekly, most_arguments: 1, ..PLAY };

pub(super) const READY: Command = Command {
    path: &["ready"],
    permission: "cinderdeep.party",
    most_arguments: 0,
    usage: || say!("help.ready"),
    run: |game, sender, _| {
        game.lobby
            .mark_ready(player(sender)?, &mut game.context)
            .then_some(())
            .ok_or_else(|| say!("play.no-ready-check"))
    },
    offer: nothing,
};

pub(super) const LEAVE: Command =
    Command { path: &["leave"], permission: "cinderdeep.leave", usage: || say!("help.leave"), run: leave, ..READY };

pub(super) const RESUME: Command =
    Command { path: &["resume"], permission: "cinderdeep.resume", usage: || say!("help.resume"), run: resume, ..READY };

pub(super) const CARDS: Command =
    Command { path: &["cards"], permission: "cinderdeep.cards", usage: || say!("help.cards"), run: cards, ..READY };

/// `<dungeon> [mode] [seed]`. A seed that someone chose makes it practice.
pub(super) fn wanted(game: &mut GameState, command: &Command, arguments: &[&str]) -> Result<RunRequest, Text> {
    let (id, rest) = arguments.split_first().ok_or_else(|| command.misused())?;
    let dungeon = lookup::playable(game, id)?;
    let (mode, seed) = lookup::mode_and_seed(&dungeon, rest, command.misused())?;
    let kind = if seed.is_some() { RunKind::Practice } else { RunKind::Usual };
    let seed = seed.unwrap_or_else(|| game.fresh_seed());
    Ok(RunRequest { kind, ..RunRequest::usual(dungeon, mode, seed) })
}

fn play(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    if arguments.is_empty() {
        return list_dungeons(game, sender);
    }
    let party = game.parties.led_by(player(sender)?)?;
    let wanted = RunRequest { permission: Some(PLAY.permission), ..wanted(game, &PLAY, arguments)? };
    game.launch(party, wanted)
}

/// For another plugin, by the same rules.
pub(crate) fn start_for(game: &mut GameState, player: PlayerId, dungeon: &str, mode: Option<&str>) -> Handled {
    if !game.context.players.contains_key(&player) {
        return Err(say!("command.no-player", word = player.to_string()));
    }
    let party = game.parties.led_by(player)?;
    let mut wanted = wanted(game, &PLAY, &[dungeon])?;
    if let Some(mode) = mode {
        wanted.mode = wanted.dungeon.mode(mode).ok_or_else(|| say!("command.no-mode", word = mode))?.clone();
    }
    game.launch(party, wanted)
}

fn daily(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    if !PLAY.is_open_to(sender) {
        return Err(say!("command.forbidden", permission = PLAY.permission));
    }
    let party = game.parties.led_by(player(sender)?)?;
    let id = lookup::named_or_suited(game, arguments.first().copied(), |it| it.modes[0].entry.daily)?.id.clone();
    let wanted =
        RunRequest { kind: RunKind::Daily, permission: Some(PLAY.permission), ..wanted(game, &DAILY, &[&id])? };
    game.launch(party, wanted)
}

fn weekly(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let (party, week) = (game.parties.led_by(player(sender)?)?, game.context.calendar.week());
    let dungeon = lookup::named_or_suited(game, arguments.first().copied(), |it| it.mutator_of(week).is_some())?;
    let mode = dungeon.mutator_of(week).and_then(|mutator| dungeon.mutated(&dungeon.modes[0], &mutator.id));
    let mode = mode.ok_or_else(|| say!("weekly.none", dungeon = dungeon.name()))?;
    let usual = RunRequest::usual(dungeon, mode, game.fresh_seed());
    game.launch(party, RunRequest { kind: RunKind::Weekly, permission: Some(PLAY.permission), ..usual })
}

fn list_dungeons(game: &mut GameState, sender: &Sender) -> Handled {
    let lines: Vec<_> = (game.content.listed())
        .flat_map(|dungeon| {
            let modes = lookup::list(dungeon.modes.iter().filter(|mode| !mode.is_shut).map(|mode| mode.id.as_str()));
            let description = dungeon.description.iter().map(|line| say!("play.description", text = Text::from(line)));
            [say!("play.choice", id = dungeon.id.as_str(), name = dungeon.name(), modes = modes)]
                .into_iter()
                .chain(description)
        })
        .collect();
    game.context.outbox.tell(sender, if lines.is_empty() { say!("play.no-dungeons") } else { say!("play.choose") });
    lines.iter().for_each(|line| game.context.outbox.tell_plainly(sender, line));
    Ok(())
}

fn leave(game: &mut GameState, sender: &Sender, _: &[&str]) -> Handled {
    let player = player(sender)?;
    match game.lobby.launch_of(player) {
        Some(launch) => {
            game.lobby.call_off(launch, say!("play.backed-out", name = sender.name.as_str()), &mut game.context)
        }
        None if game.selftests.involves(player) => {
            game.selftests.leave(&mut game.workshop, &mut game.runs, &mut game.context)
        }
        None if game.runs.of(player).is_none() => {
            return game.workshop.leave_bench(player, &mut game.context).map_err(|_| say!("play.not-playing"));
        }
        None => game
            .runs
            .with_run_of(player, &mut game.context, |run, player, context| run.dismiss(player, Outcome::Left, context)),
    }
    Ok(())
}

fn resume(game: &mut GameState, sender: &Sender, _: &[&str]) -> Handled {
    let player = player(sender)?;
    if game.runs.is_present(player) || game.lobby.launch_of(player).is_some() {
        return Err(say!("play.already"));
    }
    records::ask(game, sender, Operation::Resume { launch: None, player, stale_before: game.stale_before(player) })
}

fn cards(game: &mut GameState, sender: &Sender, _: &[&str]) -> Handled {
    let player = player(sender)?;
    game.runs.of(player).ok_or_else(|| say!("play.not-playing"))?;
    game.runs.with_run_of(player, &mut game.context, |run, player, context| run.show_cards(player, context));
    Ok(())
}

//! An admin's hand in other players' runs.

use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::wire::Sender;
use cinderdeep_config::say;

use super::{Command, Handled, lookup, play, player};
use crate::lobby::RunRequest;
use crate::state::GameState;

pub(super) const START: Command = Command {
    path: &["admin", "start"],
    permission: "cinderdeep.admin.start",
    most_arguments: 5,
    usage: || say!("help.start"),
    run: start,
    offer: |game, typed, arguments| match arguments {
        [] => typed.player_names.clone(),
        [_, rest @ ..] => lookup::offer_any_dungeon_and_mode(game, rest),
    },
};

pub(super) const JOIN: Command = Command {
    path: &["admin", "join"],
    permission: "cinderdeep.admin.join",
    most_arguments: 3,
    usage: || say!("help.join"),
    run: join,
    ..START
};

pub(super) const KICK: Command = Command {
    path: &["admin", "kick"],
    permission: "cinderdeep.admin.kick",
    most_arguments: 1,
    usage: || say!("help.kick"),
    run: kick,
    offer: |game, _, _| lookup::players_in_runs(game).map(str::to_owned).collect(),
};

pub(super) const SPECTATE: Command = Command {
    path: &["admin", "spectate"],
    permission: "cinderdeep.admin.spectate",
    usage: || say!("help.spectate"),
    run: spectate,
    ..KICK
};

/// A leader takes their party along.
fn start(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let (name, rest) = arguments.split_first().ok_or_else(|| START.misused())?;
    let player = lookup::online(game, name)?;
    let wanted = RunRequest { forced: true, ..play::wanted(game, &START, rest)? };
    game.launch(game.parties.led_by(player).unwrap_or_else(|_| vec![player]), wanted)?;
    game.context.outbox.tell(sender, say!("runs.started", name = *name));
    Ok(())
}

/// As if the player had asked. An NPC or a menu sends it from the console, so the player hears of a refusal too.
fn join(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let [name, dungeon, mode @ ..] = arguments else { return Err(JOIN.misused()) };
    let player = lookup::online(game, name)?;
    let result = play::start_for(game, player, dungeon, mode.first().copied());
    if sender.player == Some(player) {
        return result;
    }
    result.inspect_err(|text| game.context.outbox.tell(player, text.clone()))?;
    let text = say!("runs.joining", name = game.name_of(player));
    game.context.outbox.tell(sender, text);
    Ok(())
}

fn kick(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let name = arguments.first().ok_or_else(|| KICK.misused())?;
    let member = lookup::run(game, name)?.party.members.iter().find(|member| member.name.eq_ignore_ascii_case(name));
    let player = member.ok_or_else(|| KICK.misused())?.id;
    game.runs
        .with_run_of(player, &mut game.context, |run, player, context| run.dismiss(player, Outcome::Kicked, context));
    game.context.outbox.tell(sender, say!("runs.kicked", name = *name));
    Ok(())
}

fn spectate(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let guest = player(sender)?;
    let run = lookup::run(game, arguments.first().ok_or_else(|| SPECTATE.misused())?)?.id;
    if game.is_busy(guest) {
        return Err(say!("play.already"));
    }
    game.runs.with(Some(run), &mut game.context, |run, context| run.admit_guest(guest, context));
    game.context.outbox.tell(sender, say!("runs.spectating"));
    Ok(())
}

//! The players' commands.

use cinderdeep_config::say;

use super::{Command, Reply, lookup, nothing};
use crate::border::Sender;
use crate::game::Game;
use crate::run::{Member, Run, Setup};

pub(super) const PLAY: Command = Command {
    path: &["play"],
    permission: "cinderdeep.play",
    most_arguments: 3,
    usage: || say!("help.play"),
    run: play,
    offer: lookup::offer_dungeon_and_mode,
};

pub(super) const LEAVE: Command = Command {
    path: &["leave"],
    permission: "cinderdeep.leave",
    most_arguments: 0,
    usage: || say!("help.leave"),
    run: leave,
    offer: nothing,
};

fn play(game: &mut Game, sender: &Sender, arguments: &[&str]) -> Reply {
    let Some((id, rest)) = arguments.split_first() else { return list_dungeons(game, sender) };
    let player = sender.player.ok_or_else(|| say!("command.players-only"))?;
    if game.run_of(player).is_some() {
        return Err(say!("play.already"));
    }
    let dungeon = lookup::playable(game, id)?;
    let (mode, seed) = lookup::mode_and_seed(&dungeon, rest, PLAY.misused())?;
    if !dungeon.players.contains(1) {
        return Err(say!("play.party-size", dungeon = dungeon.name(), players = dungeon.players));
    }
    if game.runs.len() >= game.server.content.settings.max_runs {
        return Err(say!("play.full"));
    }
    let seed = seed.unwrap_or_else(|| game.fresh_seed());
    let members = vec![Member::new(player, sender.name.clone(), sender.locale.clone())];
    game.start(Setup { dungeon, mode, seed, members });
    Ok(())
}

fn list_dungeons(game: &mut Game, sender: &Sender) -> Reply {
    let lines: Vec<_> = (game.server.content.playable())
        .map(|dungeon| {
            let modes = lookup::list(dungeon.modes.iter().map(|mode| mode.id.as_str()));
            say!("play.choice", id = dungeon.id.as_str(), name = dungeon.name(), modes = modes)
        })
        .collect();
    game.server.tell(sender, if lines.is_empty() { say!("play.no-dungeons") } else { say!("play.choose") });
    lines.iter().for_each(|line| game.server.tell_plainly(sender, line));
    Ok(())
}

fn leave(game: &mut Game, sender: &Sender, _: &[&str]) -> Reply {
    let player = sender.player.ok_or_else(|| say!("command.players-only"))?;
    game.run_of(player).ok_or_else(|| say!("play.not-playing"))?;
    game.in_run_of(player, Run::leave);
    Ok(())
}

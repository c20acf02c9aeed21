//! `party`.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::Sender;
use cinderdeep_config::{Text, say};
use cinderdeep_run::Run;

use super::{Command, Handled, lookup, nothing, player};
use crate::state::GameState;

pub(super) const INVITE: Command = Command {
    path: &["party", "invite"],
    permission: "cinderdeep.party",
    most_arguments: 1,
    usage: || say!("help.party-invite"),
    run: |game, sender, arguments| {
        let guest = lookup::online(game, arguments.first().ok_or_else(|| INVITE.misused())?)?;
        game.parties.invite(player(sender)?, guest, &mut game.context)
    },
    offer: |_, typed, _| typed.player_names.clone(),
};

pub(super) const ACCEPT: Command = Command {
    path: &["party", "accept"],
    usage: || say!("help.party-accept"),
    run: |game, sender, arguments| {
        let host = arguments.first().map(|word| lookup::online(game, word)).transpose()?;
        game.parties.accept(player(sender)?, host, &mut game.context)
    },
    ..INVITE
};

pub(super) const KICK: Command =
    Command { path: &["party", "kick"], usage: || say!("help.party-kick"), run: kick, ..INVITE };

pub(super) const LEAVE: Command = Command {
    path: &["party", "leave"],
    most_arguments: 0,
    usage: || say!("help.party-leave"),
    run: leave,
    offer: nothing,
    ..INVITE
};

pub(super) const LIST: Command =
    Command { path: &["party", "list"], usage: || say!("help.party-list"), run: list, ..LEAVE };

fn party_of(game: &GameState, sender: &Sender) -> Result<Vec<PlayerId>, Text> {
    Some(game.parties.of(player(sender)?)).filter(|party| party.len() > 1).ok_or_else(|| say!("party.none"))
}

fn list(game: &mut GameState, sender: &Sender, _: &[&str]) -> Handled {
    let names = Text::List(party_of(game, sender)?.into_iter().map(|member| game.name_of(member).into()).collect());
    game.context.outbox.tell(sender, say!("party.members", names = names));
    Ok(())
}

fn leave(game: &mut GameState, sender: &Sender, _: &[&str]) -> Handled {
    party_of(game, sender)?;
    part(game, player(sender)?, say!("party.left", name = sender.name.as_str()));
    Ok(())
}

/// It also ends their part in the run that they share with the leader.
fn kick(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let (leader, word) = (player(sender)?, arguments.first().ok_or_else(|| KICK.misused())?);
    let others = game.parties.led_by(leader)?.split_off(1);
    let names: Vec<_> = others.iter().map(|&member| game.name_of(member)).collect();
    let found = names.iter().position(|name| name.eq_ignore_ascii_case(word));
    let index = found.ok_or_else(|| lookup::unknown(say!("party.no-member", word = *word), word, &names))?;
    let (member, news) = (others[index], say!("party.kicked", name = names[index]));
    let shared = game.runs.of(leader).filter(|run| run.party.get(member).is_some());
    // Or a leader could take the prize of a fight from someone who has fought it.
    if shared.is_some_and(|run| run.is_fighting()) {
        return Err(say!("party.kick-later"));
    }
    let is_in_the_run = shared.is_some();
    part(game, member, news);
    if is_in_the_run {
        game.runs.with_run_of(member, &mut game.context, Run::expel);
    }
    Ok(())
}

fn part(game: &mut GameState, member: PlayerId, news: Text) {
    game.parties.remove(member, &news, &mut game.context);
    if let Some(launch) = game.lobby.launch_of(member) {
        game.lobby.call_off(launch, news, &mut game.context);
    }
}

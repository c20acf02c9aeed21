//! Listing a party that anyone may join, and finding one.

use std::sync::Arc;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Item, Sender};
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::{Dungeon, MAX_PLAYERS};
use cinderdeep_run::menus::{Menu, Tile};

use super::{Command, Handled, lookup, nothing, player};
use crate::state::GameState;

pub(super) const OPEN: Command = Command {
    path: &["party", "open"],
    permission: "cinderdeep.party",
    most_arguments: 1,
    usage: || say!("help.party-open"),
    run: open,
    offer: |game, _, arguments| lookup::offer_dungeon_and_mode(game, arguments),
};

pub(super) const FIND: Command =
    Command { path: &["party", "find"], usage: || say!("help.party-find"), run: find, ..OPEN };

pub(super) const JOIN: Command = Command {
    path: &["party", "join"],
    usage: || say!("help.party-join"),
    run: join,
    offer: |game, _, _| open_parties(game).map(|party| game.name_of(party.members[0]).to_owned()).collect(),
    ..OPEN
};

pub(super) const CLOSE: Command = Command {
    path: &["party", "close"],
    most_arguments: 0,
    usage: || say!("help.party-close"),
    run: |game, sender, _| {
        let was_open = game.parties.listings.close(player(sender)?);
        game.context.outbox.tell(sender, if was_open { say!("party.closed") } else { say!("party.not-open") });
        Ok(())
    },
    offer: nothing,
    ..OPEN
};

struct OpenParty {
    /// The leader first.
    members: Vec<PlayerId>,
    dungeon: Option<Arc<Dungeon>>,
}

impl OpenParty {
    fn most(&self) -> u32 {
        self.dungeon.as_ref().map_or(MAX_PLAYERS, |dungeon| dungeon.players.max)
    }

    fn is_bound_for(&self, wanted: &Dungeon) -> bool {
        self.dungeon.as_ref().is_none_or(|dungeon| dungeon.id == wanted.id)
    }

    /// A hidden dungeon is not named.
    fn tile(&self, game: &mut GameState) -> Tile {
        let shown = self.dungeon.as_ref().filter(|dungeon| !dungeon.is_hidden);
        let dungeon = match (shown, &self.dungeon) {
            (Some(dungeon), _) => dungeon.name(),
            (None, Some(_)) => say!("party.secret-dungeon"),
            (None, None) => say!("party.any-dungeon"),
        };
        let names = Text::List(self.members.iter().map(|&member| game.name_of(member).into()).collect());
        let lore =
            say!("party.tile", dungeon = dungeon, players = self.members.len(), most = self.most(), names = names);
        let (leader, name) = (self.members[0], say!("party.of", name = game.name_of(self.members[0])));
        let item = shown.map_or_else(|| Item::plain("player_head"), |dungeon| game.context.icon(&dungeon.icon, 1));
        Tile { item, ..Tile::command("", name, vec![lore], format!("party join {leader}")) }
    }
}

/// Without those that are in a run, or on their way into one.
fn open_parties(game: &GameState) -> impl Iterator<Item = OpenParty> {
    game.parties.listings.iter().filter(|listing| !game.is_busy(listing.leader)).map(|listing| OpenParty {
        members: game.parties.of(listing.leader),
        dungeon: listing.dungeon.as_ref().and_then(|id| game.content.dungeon(id)).cloned(),
    })
}

fn open(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let leader = game.parties.led_by(player(sender)?)?[0];
    let dungeon = arguments.first().map(|word| lookup::playable(game, word)).transpose()?;
    game.parties.listings.open(leader, dungeon.map(|dungeon| dungeon.id.clone()));
    game.parties.of(leader).into_iter().for_each(|member| game.context.outbox.tell(member, say!("party.opened")));
    Ok(())
}

fn find(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let seeker = player(sender)?;
    let wanted = arguments.first().map(|word| lookup::playable(game, word)).transpose()?;
    let suits = |party: &OpenParty| {
        party.members.len() < party.most() as usize
            && !party.members.contains(&seeker)
            && wanted.as_ref().is_none_or(|wanted| party.is_bound_for(wanted))
    };
    let found: Vec<_> = open_parties(game).filter(suits).collect();
    let words = wanted.map_or_else(|| "party open".to_owned(), |wanted| format!("party open {}", wanted.id));
    if found.is_empty() {
        game.context.outbox.prompt(seeker, say!("party.none-open"), &[(say!("button.list-party"), &words)]);
        return Ok(());
    }
    let heading = Some(Tile::command("writable_book", say!("menu.list-party"), Vec::new(), words));
    let tiles = found.iter().map(|party| party.tile(game)).collect();
    game.context.menus.show(seeker, Menu { title: say!("menu.find-party"), heading, tiles }, &mut game.context.outbox);
    Ok(())
}

fn join(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let (seeker, word) = (player(sender)?, arguments.first().ok_or_else(|| JOIN.misused())?);
    // One answer for all, or it would tell whether a hidden player is online.
    let leader = lookup::online(game, word).ok();
    let party = open_parties(game).find(|party| Some(party.members[0]) == leader);
    let party = party.ok_or_else(|| say!("party.not-listed"))?;
    if game.is_busy(seeker) {
        return Err(say!("play.already"));
    }
    game.parties.add(seeker, party.members[0], party.most(), &mut game.context)
}

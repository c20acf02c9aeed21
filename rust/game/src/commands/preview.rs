//! `admin rogue preview`.

use cinderdeep_base::wire::Sender;
use cinderdeep_config::{Interval, Text, fold, say};
use cinderdeep_dungeon::MAX_PLAYERS;
use cinderdeep_dungeon::preview::{Pick, Preview};

use super::{Command, Handled, lookup};
use crate::state::GameState;

const MAX_FLOORS: u32 = 50;

pub(super) const PREVIEW: Command = Command {
    path: &["admin", "rogue", "preview"],
    permission: "cinderdeep.admin.preview",
    most_arguments: 5,
    usage: || say!("help.preview"),
    run: preview,
    offer: |game, _, arguments| {
        let mut options = lookup::offer_any_dungeon_and_mode(game, arguments);
        options.extend(["floors=", "players="].into_iter().filter(|_| !arguments.is_empty()).map(str::to_owned));
        options
    },
};

fn preview(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let (id, rest) = arguments.split_first().ok_or_else(|| PREVIEW.misused())?;
    let dungeon = lookup::playable(game, id)?;
    let (mut floors, mut players, mut plain) = (10, 1, Vec::new());
    for word in rest {
        match fold(word).split_once('=') {
            Some(("floors", count)) => floors = number(word, count, MAX_FLOORS)?,
            Some(("players", count)) => players = number(word, count, MAX_PLAYERS)?,
            Some((name, _)) => {
                return Err(lookup::unknown(say!("command.unknown", word = name), name, &["floors", "players"]));
            }
            None => plain.push(*word),
        }
    }
    let (mode, seed) = lookup::mode_and_seed(&dungeon, &plain, PREVIEW.misused())?;
    let seed = seed.unwrap_or_else(|| game.fresh_seed());

    game.context
        .outbox
        .tell(sender, say!("preview.heading", dungeon = dungeon.name(), mode = mode.name(), seed = seed));
    for floor in Preview::new(&dungeon, &mode, seed, players, Pick::First).take(floors as usize) {
        floor.lines(false).iter().for_each(|line| game.context.outbox.tell_plainly(sender, line));
    }
    Ok(())
}

fn number(word: &str, digits: &str, max: u32) -> Result<u32, Text> {
    let number = digits.parse().ok().filter(|&number| Interval::new(1, max).contains(number));
    number.ok_or_else(|| say!("command.bad-number", word = word, max = max))
}

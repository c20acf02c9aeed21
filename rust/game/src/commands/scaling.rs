//! `admin scaling`.

use cinderdeep_base::wire::Sender;
use cinderdeep_config::{keyword, say};
use cinderdeep_openworld::Change;

use super::scaling_menu::PAGES;
use super::scaling_presets::PRESETS;
use super::{Command, Handled, lookup, scaling_menu};
use crate::state::GameState;

pub(super) const MENU: Command = Command {
    path: &["admin", "scaling"],
    permission: "cinderdeep.admin.scaling",
    most_arguments: 1,
    usage: || say!("help.scaling"),
    run: scaling_menu::open,
    offer: |_, _, _| ["set", "preset"].into_iter().chain(PAGES).map(str::to_owned).collect(),
};

pub(super) const SET: Command = Command {
    path: &["admin", "scaling", "set"],
    most_arguments: 12,
    usage: || say!("help.scaling-set"),
    run: set,
    offer: |game, _, arguments| if arguments.is_empty() { scaling_menu::keys(game) } else { Vec::new() },
    ..MENU
};

pub(super) const PRESET: Command = Command {
    path: &["admin", "scaling", "preset"],
    usage: || say!("help.scaling-preset"),
    run: preset,
    offer: |_, _, _| PRESETS.map(|(name, _)| name.to_owned()).into(),
    ..MENU
};

fn set(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    match arguments {
        [key, value @ ..] if !value.is_empty() => {
            game.edits.add(sender, vec![Change::Set((*key).to_owned(), value.join(" "))])
        }
        _ => Err(SET.misused()),
    }
}

fn preset(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let word = arguments.first().ok_or_else(|| PRESET.misused())?;
    let preset = keyword(word, &PRESETS)
        .ok_or_else(|| lookup::unknown(say!("command.unknown", word = *word), word, &PRESETS.map(|(name, _)| name)))?;
    game.edits.add(sender, preset.changes(&game.content.world.book))?;
    if !game.world.is_watching() {
        game.context.outbox.tell(sender, say!("scaling.off"));
    }
    Ok(())
}

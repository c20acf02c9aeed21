//! Looking after the data: erasing a player, renaming a dungeon and exporting a ranking.

use cinderdeep_base::folder::original_of;
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::Sender;
use cinderdeep_config::{fold, say};
use cinderdeep_dungeon::check_id;
use cinderdeep_records::{Operation, Rename};
use cinderdeep_run::Member;

use super::records::{TOP, ask, ranking};
use super::{Command, Handled, lookup, nothing};
use crate::state::GameState;

pub(super) const ERASE: Command = Command {
    path: &["admin", "erase"],
    permission: "cinderdeep.admin.erase",
    most_arguments: 2,
    usage: || say!("help.erase"),
    run: erase,
    offer: nothing,
};

pub(super) const RENAME: Command = Command {
    path: &["admin", "rename"],
    permission: "cinderdeep.admin.rename",
    most_arguments: 2,
    usage: || say!("help.rename"),
    run: rename,
    offer: |game, _, typed| if typed.is_empty() { lookup::dungeon_ids(game) } else { Vec::new() },
};

pub(super) const EXPORT: Command = Command {
    path: &["admin", "export"],
    permission: "cinderdeep.admin.export",
    usage: || say!("help.export"),
    run: |game, sender, arguments| {
        let (ranking, season) = ranking(game, &EXPORT, arguments)?;
        ask(game, sender, Operation::Export { ranking, season })
    },
    ..TOP
};

fn erase(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let (word, is_confirmed) = match *arguments {
        [word] => (word, false),
        [word, confirm] if fold(confirm) == "confirm" => (word, true),
        _ => return Err(ERASE.misused()),
    };
    // Their next write would bring them back.
    let id = word.parse::<PlayerId>().ok();
    let is_named = |member: &Member| Some(member.id) == id || member.name.eq_ignore_ascii_case(word);
    if lookup::online(game, word).is_ok() || game.runs.iter().any(|run| run.party.members.iter().any(is_named)) {
        return Err(say!("erase.online", name = word));
    }
    ask(game, sender, Operation::Erase { player: word.to_owned(), is_confirmed })
}

fn rename(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let [from, to] = *arguments else { return Err(RENAME.misused()) };
    let known = |word| lookup::find_dungeon(&game.content, word).map(|(id, _)| id);
    let (from, to, has_folder) = match (known(from), known(to)) {
        (Ok(from), Ok(other)) if from != other || from == to => {
            return Err(say!("create.exists", path = format!("dungeons/{other}")));
        }
        (Ok(from), _) => (from, check_id(to).map(|()| to)?, true),
        (Err(_), Ok(to)) => (from, to, false),
        (Err(text), Err(_)) => return Err(text),
    };
    let others = game.content.dungeons.keys().map(String::as_str).filter(|&id| id != from);
    if let Some(original) = original_of(to, others) {
        return Err(say!("rename.copy", id = to, original = original));
    }
    let is_in_use = |id| {
        game.runs.iter().any(|run| run.dungeon.id == id)
            || game.lobby.leads_into(id)
            || game.workshop.has_a_bench_in(id)
    };
    if let Some(id) = [from, to].into_iter().find(|&id| is_in_use(id)) {
        return Err(say!("rename.in-use", id = id));
    }
    let rename = Rename { from: from.to_owned(), to: to.to_owned(), has_folder };
    ask(game, sender, Operation::Rename(rename.clone()))?;
    // A large database takes a while. Whatever it answers, the closed dungeons are read again.
    game.context.closed.insert(rename.from);
    Ok(())
}

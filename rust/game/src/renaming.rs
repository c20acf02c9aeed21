//! Giving a dungeon another id: first its records, then its folder, then a reload. The old id stays closed throughout.

use cinderdeep_base::wire::Sender;
use cinderdeep_config::{Text, say};
use cinderdeep_records::{Rename, RenameError};

use crate::rereading::{ReadPurpose, Rereading};
use crate::state::GameState;

pub(crate) fn records_moved(game: &mut GameState, asker: &Sender, rename: &Rename, result: &Result<(), RenameError>) {
    if let Err(error) = result {
        return game.context.outbox.tell(asker, refusal(rename, error));
    }
    game.store.new_ids.push(rename.to.clone());
    match rename.has_folder.then(|| game.workshop.rename_dungeon(asker, rename.clone())) {
        Some(Ok(())) => {}
        Some(Err(text)) => game.context.outbox.tell(asker, unfinished(rename, text)),
        None => game.context.outbox.tell(asker, done(rename)),
    }
}

pub(crate) fn folder_moved(game: &mut GameState, asker: &Sender, rename: &Rename, result: Result<(), Text>) {
    if let Err(text) = result {
        return game.context.outbox.tell(asker, unfinished(rename, text));
    }
    game.context.outbox.tell(asker, done(rename));
    if !game.is_reading_files() {
        game.rereading =
            Some(Rereading { asker: asker.clone(), purpose: ReadPurpose::Reload, only: None, begun: false });
    }
}

fn done(Rename { from, to, .. }: &Rename) -> Text {
    say!("rename.done", from = from.as_str(), to = to.as_str())
}

fn unfinished(Rename { from, to, .. }: &Rename, cause: Text) -> Text {
    say!("rename.unfinished", from = from.as_str(), to = to.as_str(), cause = cause)
}

fn refusal(Rename { from, to, .. }: &Rename, error: &RenameError) -> Text {
    match error {
        RenameError::Unknown => say!("rename.unknown", id = from.as_str()),
        RenameError::Taken => say!("rename.taken", id = to.as_str()),
        RenameError::RenamedBefore(id) => say!("rename.renamed-before", from = from.as_str(), to = id.as_str()),
        RenameError::PlayedOn(server) => say!("rename.played-elsewhere", server = server.as_str()),
    }
}

//! The season, and ending it.

use cinderdeep_base::wire::Sender;
use cinderdeep_config::{fold, say};
use cinderdeep_records::Operation;

use super::{Command, Handled, nothing, records};
use crate::state::GameState;

pub(super) const SHOW: Command = Command {
    path: &["season"],
    permission: "cinderdeep.top",
    most_arguments: 0,
    usage: || say!("help.season"),
    run: |game, sender, _| {
        tell_season(game, sender);
        Ok(())
    },
    offer: nothing,
};

pub(super) const END: Command = Command {
    path: &["admin", "season", "end"],
    permission: "cinderdeep.admin.season",
    most_arguments: 1,
    usage: || say!("help.season-end"),
    run: end,
    offer: nothing,
};

/// It takes the season's number, so that a command that is sent twice ends only one.
fn end(game: &mut GameState, sender: &Sender, arguments: &[&str]) -> Handled {
    let days = Some(game.content.seasons.as_ref().ok_or_else(|| say!("season.broken"))?.days);
    let (current, _) = game.seasons.current(game.context.calendar.today()).ok_or_else(|| say!("store.unavailable"))?;
    if arguments.first().and_then(|word| fold(word).parse().ok()) != Some(current) {
        return Err(say!("season.confirm", season = current));
    }
    records::ask(game, sender, Operation::Season { days, end: Some(current) })
}

pub(crate) fn tell_season(game: &mut GameState, reader: &Sender) {
    let text = match game.seasons.current(game.context.calendar.today()) {
        Some((season, Some(days))) => say!("season.days-left", season = season, days = days),
        Some((season, None)) => say!("season.current", season = season),
        None => say!("store.unavailable"),
    };
    game.context.outbox.tell(reader, text);
}

//! Taking up the owner's files: at the start, for a reload, and for a check.

use cinderdeep_base::mobs::FOLLOW_RANGE;
use cinderdeep_base::wire::{Effect, Sender, Severity};
use cinderdeep_config::{Diagnostic, Text, say};
use cinderdeep_openworld::{Change, WorldFile};

use crate::bans::bans;
use crate::content::Content;
use crate::rereading::{ReadPurpose, Rereading};
use crate::state::GameState;
use crate::{answers, commands, open_world};

/// More would scroll out of a player's chat. The console gets them all.
const PROBLEMS_IN_CHAT: usize = 10;

/// An `Err` describes a fault of the reading itself.
pub(crate) fn files_read(game: &mut GameState, content: Result<Content, String>) {
    let Some(Rereading { asker, purpose, only, .. }) = game.rereading.take() else { return };
    let read = content.map_err(|detail| say!("files.failed", detail = detail)).and_then(|content| {
        let only = only.map(|word| commands::find_dungeon(&content, &word).map(|(id, _)| id.to_owned()));
        Ok((content, only.transpose()?))
    });
    match (read, purpose) {
        (Err(text), _) => game.context.outbox.tell(&asker, text),
        (Ok((content, only)), ReadPurpose::Reload) => reload(game, &asker, content, only),
        (Ok((content, only)), ReadPurpose::Check) => check(game, &asker, content, only.as_deref()),
    }
}

/// Adds what only the database can tell: the keys that nobody has saved.
fn with_unsaved_keys(game: &GameState, mut content: Content) -> Content {
    for checked in content.dungeons.values_mut().filter(|_| game.store.fault.is_none()) {
        let modes = checked.dungeon.iter().flat_map(|dungeon| &dungeon.modes);
        checked.problems.extend(modes.filter_map(|mode| mode.unsaved_key(&game.context.saved_items)));
    }
    content
}

pub(crate) fn greet(game: &mut GameState) {
    configure(game);

    let content = game.content.clone();
    log_problems(game, &content);
    game.context.outbox.log(Severity::Info, &say!("log.ready", summary = summary(&content)));
}

fn configure(game: &mut GameState) {
    let settings = game.content.settings.clone();
    game.context.settings = settings.clone();
    game.blades.set_rules(game.content.blades.clone());
    game.context.outbox.reload(game.content.languages.clone());
    game.context.outbox.send(Effect::Configure {
        permissions: commands::permissions(),
        budget_micros: settings.budget_micros,
        pets: settings.pets,
        follow_range: FOLLOW_RANGE,
        bans: bans(),
    });
    game.context.plots.keep_spare(settings.spare_rooms, &mut game.context.outbox.effects);
    answers::connect(game);
    game.gates.configure(&game.content, &mut game.context);
    open_world::apply_settings(game);
}

fn reload(game: &mut GameState, asker: &Sender, content: Content, only: Option<String>) {
    let accepted = content.may_replace(&game.content);
    if accepted {
        // A default in place of a mistyped value would change every mob of the server.
        let keeps_world = content.world.problems.iter().any(|problem| !problem.is_among(&game.content.world.problems));
        let world = if keeps_world { &game.content.world } else { &content.world }.clone();
        game.content = Content { world, ..content.clone() };
        configure(game);
        if keeps_world {
            game.context.outbox.tell(asker, say!("scaling.kept"));
        }
    }
    let content = with_unsaved_keys(game, content);
    show_problems(game, asker, &content);
    let verdict = if accepted { say!("files.reloaded", summary = summary(&content)) } else { say!("files.refused") };
    game.context.outbox.tell(asker, verdict);
    if let Some(id) = only.filter(|_| accepted && content.dungeons.len() > 1) {
        game.context.outbox.tell(asker, say!("files.reloaded-one", id = id));
    }
}

fn check(game: &mut GameState, asker: &Sender, mut content: Content, only: Option<&str>) {
    content.dungeons.retain(|id, _| only.is_none_or(|only| only == id));
    let content = with_unsaved_keys(game, content);
    show_problems(game, asker, &content);
    game.context.outbox.tell(asker, say!("files.checked", summary = summary(&content)));
}

fn show_problems(game: &mut GameState, asker: &Sender, content: &Content) {
    log_problems(game, content);
    if asker.player.is_none() {
        return;
    }
    let mut problems: Vec<_> = content.all_problems().collect();
    problems.sort_by_key(|(_, problem)| !problem.is_error());
    for (folder, problem) in problems.iter().take(PROBLEMS_IN_CHAT) {
        let place = &problem.place;
        let at = format!("{folder}{place}");
        let source: String = place.source_line().trim().chars().take(100).collect();
        let (at, message) = (at.as_str(), problem.message(game.context.outbox.language(asker.locale.as_deref())));
        let text = match problem.is_error() {
            true => say!("files.error", at = at, message = message, source = source),
            false => say!("files.warning", at = at, message = message, source = source),
        };
        game.context.outbox.tell_plainly(asker, &text);
    }
    if problems.len() > PROBLEMS_IN_CHAT {
        game.context.outbox.tell_plainly(asker, &say!("files.more", count = problems.len() - PROBLEMS_IN_CHAT));
    }
}

fn log_problems(game: &mut GameState, content: &Content) {
    for (folder, problem) in content.all_problems() {
        let severity = if problem.is_error() { Severity::Error } else { Severity::Warning };
        game.context
            .outbox
            .send(Effect::Log { severity, text: problem.render(game.context.outbox.language(None), &folder) });
    }
}

/// The host has changed world-scaling.yml.
pub(crate) fn edited(game: &mut GameState, result: Result<WorldFile, Text>) {
    let Some((asker, changes)) = game.edits.finish() else { return };
    match result {
        Ok(world) => {
            let old_notice = open_world::marks_notice(game);
            let known = game.content.affixes();
            let (old_problems, problems) =
                (game.content.world.book.affix_problems(&known), world.book.affix_problems(&known));
            game.content.world = world;
            open_world::apply_settings(game);
            let changes = changes.iter().map(Change::text).collect();
            game.context.outbox.tell(&asker, say!("scaling.saved", changes = Text::List(changes)));
            let notice = open_world::marks_notice(game).filter(|notice| Some(notice) != old_notice.as_ref());
            notice.into_iter().for_each(|notice| game.context.outbox.tell(&asker, notice));
            for problem in problems.iter().filter(|problem| !problem.is_among(&old_problems)) {
                game.context.outbox.tell(&asker, problem.wording());
            }
            commands::refresh_menu(game, &asker);
        }
        Err(text) => game.context.outbox.tell(&asker, text),
    }
}

fn summary(content: &Content) -> Text {
    let count = |wanted: fn(&Diagnostic) -> bool| content.all_problems().filter(|(_, problem)| wanted(problem)).count();
    say!(
        "files.summary",
        playable = content.playable().count(),
        dungeons = content.dungeons.len(),
        errors = count(Diagnostic::is_error),
        warnings = count(|problem| !problem.is_error()),
    )
}

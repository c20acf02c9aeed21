//! Taking up the owner's files: at the start, for a reload, and for a check.

use cinderdeep_base::wire::{Effect, Sender, Severity};
use cinderdeep_config::{Diagnostic, Text, say};
use cinderdeep_openworld::OpenWorld;

use super::Game;
use crate::commands;
use crate::content::Content;

/// More would scroll out of a player's chat. The console gets them all.
const PROBLEMS_IN_CHAT: usize = 10;

/// A request to read the files again, which the host does off the server thread.
#[derive(Debug)]
pub(crate) struct Rereading {
    pub asker: Sender,
    pub purpose: Purpose,
    pub begun: bool,
}

#[derive(Debug)]
pub(crate) enum Purpose {
    Reload,
    /// Of one dungeon, or of everything.
    Check(Option<String>),
}

impl Game {
    /// True once for each time that the files should be read again, and given to [`files_read`](Self::files_read).
    pub fn wants_files(&mut self) -> bool {
        !self.edits.is_under_way()
            && !self.workshop.is_on_the_disk()
            && self.rereading.as_mut().is_some_and(|rereading| !std::mem::replace(&mut rereading.begun, true))
    }

    /// An `Err` describes a fault of the reading itself.
    pub fn files_read(&mut self, content: Result<Content, String>) {
        let Some(Rereading { asker, purpose, .. }) = self.rereading.take() else { return };
        match (content, purpose) {
            (Err(detail), _) => self.context.outbox.tell(&asker, say!("files.failed", detail = detail)),
            (Ok(content), Purpose::Reload) => self.reload(&asker, content),
            (Ok(content), Purpose::Check(only)) => self.check(&asker, content, only.as_deref()),
        }
    }

    /// Adds what only the database can tell: the keys that nobody has saved.
    fn with_unsaved_keys(&self, mut content: Content) -> Content {
        for checked in content.dungeons.values_mut().filter(|_| self.store_fault.is_none()) {
            let modes = checked.dungeon.iter().flat_map(|dungeon| &dungeon.modes);
            checked.problems.extend(modes.filter_map(|mode| mode.unsaved_key(&self.context.saved_items)));
        }
        content
    }

    /// Logs a fault of the host's own.
    pub fn report_fault(&mut self, detail: &str) {
        self.context.outbox.log(Severity::Error, &say!("log.fault", detail = detail));
    }

    pub fn report_unwritten_defaults(&mut self, detail: &str) {
        self.context.outbox.log(Severity::Warning, &say!("log.defaults", detail = detail));
    }

    /// Logs that a file of an earlier version was saved again as UTF-8.
    pub fn report_converted(&mut self, file: &str, original: &str) {
        self.context.outbox.log(Severity::Warning, &say!("log.converted", file = file, original = original));
    }

    pub(super) fn greet(&mut self) {
        self.configure();

        let content = self.content.clone();
        self.log_problems(&content);
        self.context.outbox.log(Severity::Info, &say!("log.ready", summary = summary(&content)));
    }

    fn configure(&mut self) {
        let settings = self.content.settings.clone();
        self.context.settings = settings.clone();
        self.context.outbox.reload(self.content.languages.clone());
        self.context.outbox.send(Effect::Configure {
            permissions: commands::permissions(),
            budget_micros: settings.budget_micros,
            pets: settings.pets,
        });
        self.context.plots.keep_spare(settings.spare_rooms, &mut self.context.outbox.effects);
        self.connect();
        self.in_open_world(OpenWorld::take_up_settings);
    }

    fn reload(&mut self, asker: &Sender, content: Content) {
        let accepted = content.may_replace(&self.content);
        if accepted {
            // A default in place of a mistyped value would change every mob of the server.
            let keeps_world =
                content.world.problems.iter().any(|problem| !problem.is_among(&self.content.world.problems));
            let world = if keeps_world { &self.content.world } else { &content.world }.clone();
            self.content = Content { world, ..content.clone() };
            if keeps_world {
                self.context.outbox.tell(asker, say!("scaling.kept"));
            }

            self.configure();
        }
        let content = self.with_unsaved_keys(content);
        self.show_problems(asker, &content);
        let verdict =
            if accepted { say!("files.reloaded", summary = summary(&content)) } else { say!("files.refused") };
        self.context.outbox.tell(asker, verdict);
    }

    fn check(&mut self, asker: &Sender, mut content: Content, only: Option<&str>) {
        if let Some(id) = only {
            let id = match commands::find_dungeon(&content, id) {
                Ok((id, _)) => id.to_owned(),
                Err(text) => return self.context.outbox.tell(asker, text),
            };
            content.dungeons.retain(|other, _| *other == id);
        }
        let content = self.with_unsaved_keys(content);
        self.show_problems(asker, &content);
        self.context.outbox.tell(asker, say!("files.checked", summary = summary(&content)));
    }

    fn show_problems(&mut self, asker: &Sender, content: &Content) {
        self.log_problems(content);
        if asker.player.is_none() {
            return;
        }
        let mut problems: Vec<_> = content.all_problems().collect();
        problems.sort_by_key(|(_, problem)| !problem.is_error());
        for (folder, problem) in problems.iter().take(PROBLEMS_IN_CHAT) {
            let place = &problem.place;
            let at = format!("{folder}{place}");
            let source: String = place.source_line().trim().chars().take(100).collect();
            let (at, message) = (at.as_str(), problem.message(self.context.outbox.language(asker.locale.as_deref())));
            let text = match problem.is_error() {
                true => say!("files.error", at = at, message = message, source = source),
                false => say!("files.warning", at = at, message = message, source = source),
            };
            self.context.outbox.tell_plainly(asker, &text);
        }
        if problems.len() > PROBLEMS_IN_CHAT {
            self.context.outbox.tell_plainly(asker, &say!("files.more", count = problems.len() - PROBLEMS_IN_CHAT));
        }
    }

    fn log_problems(&mut self, content: &Content) {
        for (folder, problem) in content.all_problems() {
            let severity = if problem.is_error() { Severity::Error } else { Severity::Warning };
            self.context
                .outbox
                .send(Effect::Log { severity, text: problem.render(self.context.outbox.language(None), &folder) });
        }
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

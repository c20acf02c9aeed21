//! What every run and command shares: the time, the owner's content, the plots, and the effects to send.

use std::collections::HashSet;

use cinderdeep_config::{Codes, Language, Text, say};

use crate::border::{Effect, PlayerId, Sender, Severity};
use crate::content::Content;
use crate::plots::Plots;
use crate::time::Ticks;

/// Someone who can be told things: a player, or the console.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub player: Option<PlayerId>,
    pub locale: Option<&'a str>,
}

impl<'a> From<&'a Sender> for Reader<'a> {
    fn from(sender: &'a Sender) -> Self {
        Self { player: sender.player, locale: sender.locale.as_deref() }
    }
}

pub(crate) struct Server {
    pub now: Ticks,
    pub content: Content,
    pub plots: Plots,
    pub effects: Vec<Effect>,
    pub last_request: u64,
    /// Since the last reload.
    pub warned: HashSet<String>,
}

impl Server {
    pub fn new(content: Content) -> Self {
        Self { now: 0, content, plots: Plots::default(), effects: Vec::new(), last_request: 0, warned: HashSet::new() }
    }

    pub fn send(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn language(&self, locale: Option<&str>) -> &Language {
        let languages = &self.content.languages;
        locale.map_or(languages.of_server(), |locale| languages.of_client(locale))
    }

    pub fn paint(&self, locale: Option<&str>, text: &Text) -> String {
        self.language(locale).render(text, Codes::Painted)
    }

    /// In chat, under the plugin's name.
    pub fn tell<'a>(&mut self, reader: impl Into<Reader<'a>>, text: Text) {
        self.tell_plainly(reader, &say!("chat", text = text));
    }

    pub fn tell_plainly<'a>(&mut self, reader: impl Into<Reader<'a>>, text: &Text) {
        let Reader { player, locale } = reader.into();
        for line in self.paint(locale, text).lines() {
            self.send(Effect::Message { player, text: line.to_owned() });
        }
    }

    pub fn log(&mut self, severity: Severity, text: &Text) {
        let text = self.language(None).render(text, Codes::Removed);
        self.send(Effect::Log { severity, text });
    }

    /// For what would otherwise fill the log with every wave.
    pub fn warn_once(&mut self, text: &Text) {
        if self.warned.insert(self.language(None).render(text, Codes::Removed)) {
            self.log(Severity::Warning, text);
        }
    }
}

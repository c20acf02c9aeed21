//! The effects that wait to be sent, with each text in its reader's language.

use std::collections::HashSet;

use cinderdeep_config::{Codes, Language, Text, say};

use crate::ids::{IdMap, PlayerId};
use crate::languages::Languages;
use crate::wire::{Button, Effect, Sender, Severity};

pub struct Outbox {
    pub effects: Vec<Effect>,
    languages: Languages,
    /// Of those who are online.
    locales: IdMap<PlayerId, String>,
    /// Since the last reload.
    warned: HashSet<String>,
    /// Those whose action bar has had a text since they were last [asked about](Self::take_action_bar_use).
    used_action_bars: HashSet<PlayerId>,
    last_request: u64,
    /// Off in the simulator, where no one looks, listens or comes back to a run. Only the log's texts are then
    /// written out, and nothing is sent that is only for show.
    pub has_audience: bool,
}

/// Someone who can be told things.
#[derive(Clone, Copy)]
pub enum Reader<'a> {
    Player(PlayerId),
    Sender(&'a Sender),
}

impl<'a> From<&'a Sender> for Reader<'a> {
    fn from(sender: &'a Sender) -> Self {
        Self::Sender(sender)
    }
}

impl From<PlayerId> for Reader<'_> {
    fn from(player: PlayerId) -> Self {
        Self::Player(player)
    }
}

impl Outbox {
    pub fn new(languages: Languages) -> Self {
        Self {
            effects: Vec::new(),
            languages,
            locales: IdMap::default(),
            warned: HashSet::new(),
            used_action_bars: HashSet::new(),
            last_request: 0,
            has_audience: true,
        }
    }

    /// After a reload, each warning is due again.
    pub fn reload(&mut self, languages: Languages) {
        self.languages = languages;
        self.warned.clear();
    }

    pub fn set_locale(&mut self, player: PlayerId, locale: String) {
        self.locales.insert(player, locale);
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.locales.swap_remove(&player);
        self.used_action_bars.remove(&player);
    }

    pub fn send(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn next_request(&mut self) -> u64 {
        self.last_request += 1;
        self.last_request
    }

    pub fn locale_of(&self, player: PlayerId) -> Option<&str> {
        self.locales.get(&player).map(String::as_str)
    }

    pub fn language(&self, locale: Option<&str>) -> &Language {
        locale.map_or(self.languages.of_server(), |locale| self.languages.of_client(locale))
    }

    pub fn paint(&self, locale: Option<&str>, text: &Text) -> String {
        if self.has_audience { self.language(locale).render(text, Codes::Painted) } else { String::new() }
    }

    pub fn paint_for(&self, player: PlayerId, text: &Text) -> String {
        self.paint(self.locale_of(player), text)
    }

    /// In the server's language, with no colour codes.
    pub fn plain(&self, text: &Text) -> String {
        self.language(None).render(text, Codes::Removed)
    }

    /// In chat, under the plugin's name.
    pub fn tell<'a>(&mut self, reader: impl Into<Reader<'a>>, text: Text) {
        self.tell_plainly(reader, &say!("chat", text = text));
    }

    pub fn tell_plainly<'a>(&mut self, reader: impl Into<Reader<'a>>, text: &Text) {
        let (player, painted) = match reader.into() {
            Reader::Player(player) if !self.locales.contains_key(&player) => return,
            Reader::Player(player) => (Some(player), self.paint_for(player, text)),
            Reader::Sender(sender) => (sender.player, self.paint(sender.locale.as_deref(), text)),
        };
        self.effects.extend(painted.lines().map(|line| Effect::Message { player, text: line.to_owned() }));
    }

    /// The text must name the command too, as Bedrock players can't click.
    pub fn prompt(&mut self, player: PlayerId, text: Text, buttons: &[(Text, &str)]) {
        if !self.has_audience {
            return;
        }
        let button = |(label, words): &(Text, &str)| Button {
            text: self.paint_for(player, label),
            command: command_line(words),
        };
        let buttons = buttons.iter().map(button).collect();
        self.send(Effect::Prompt { player, text: self.paint_for(player, &say!("chat", text = text)), buttons });
    }

    pub fn title(&mut self, player: PlayerId, title: &Text, subtitle: &Text) {
        if !self.has_audience {
            return;
        }
        self.send(Effect::Title {
            player,
            title: self.paint_for(player, title),
            subtitle: self.paint_for(player, subtitle),
        });
    }

    pub fn action_bar(&mut self, player: PlayerId, text: &Text) {
        if self.has_audience {
            self.used_action_bars.insert(player);
            self.send(Effect::ActionBar { player, text: self.paint_for(player, text) });
        }
    }

    pub fn take_action_bar_use(&mut self, player: PlayerId) -> bool {
        self.used_action_bars.remove(&player)
    }

    pub fn sound(&mut self, player: PlayerId, sound: &str, volume: f32, pitch: f32) {
        if self.has_audience {
            self.send(Effect::Sound { player, sound: sound.to_owned(), volume, pitch });
        }
    }

    pub fn log(&mut self, severity: Severity, text: &Text) {
        self.send(Effect::Log { severity, text: self.plain(text) });
    }

    /// For what would otherwise fill the log with every wave.
    pub fn warn_once(&mut self, text: &Text) {
        self.log_once(Severity::Warning, self.plain(text));
    }

    pub fn log_once(&mut self, severity: Severity, text: String) {
        if self.warned.insert(text.clone()) {
            self.send(Effect::Log { severity, text });
        }
    }
}

/// As a chat button sends it. The server rejects a command that is followed by a space and nothing else.
pub fn command_line(words: &str) -> String {
    format!("/cinderdeep {words}").trim_end().to_owned()
}

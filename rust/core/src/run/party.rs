//! The players of a run.

use cinderdeep_config::Text;

use super::screen::Shown;
use crate::border::{Effect, PlayerId};
use crate::game::{Reader, Server};
use crate::time::Ticks;

#[derive(Debug)]
pub(crate) struct Member {
    pub id: PlayerId,
    pub name: String,
    pub locale: Option<String>,
    pub(super) presence: Presence,
    /// Killed, and watching until the room is clear.
    pub(super) down: bool,
    /// Whether they have ever stood in a room of this run.
    pub(super) has_entered: bool,
    pub(super) shown: Shown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Presence {
    /// Being teleported, or waiting for that: for the first room, or until `retry_at` after a refusal.
    Arriving {
        refusals: u32,
        retry_at: Option<Ticks>,
    },
    Here,
    /// Between death and respawn.
    Dead,
    Disconnected {
        until: Ticks,
    },
}

impl Presence {
    pub const ARRIVING: Self = Self::Arriving { refusals: 0, retry_at: None };
}

impl Member {
    pub fn new(id: PlayerId, name: String, locale: Option<String>) -> Self {
        Self {
            id,
            name,
            locale,
            presence: Presence::ARRIVING,
            down: false,
            has_entered: false,
            shown: Shown::default(),
        }
    }

    pub(super) fn is_online(&self) -> bool {
        !matches!(self.presence, Presence::Disconnected { .. })
    }

    /// Online and not down.
    pub(super) fn is_living(&self) -> bool {
        self.is_online() && !self.down
    }

    pub(super) fn paint(&self, text: &Text, server: &Server) -> String {
        server.paint(self.locale.as_deref(), text)
    }

    pub(super) fn title(&self, title: &Text, subtitle: &Text, server: &mut Server) {
        let (title, subtitle) = (self.paint(title, server), self.paint(subtitle, server));
        server.send(Effect::Title { player: self.id, title, subtitle });
    }
}

impl<'a> From<&'a Member> for Reader<'a> {
    fn from(member: &'a Member) -> Self {
        Self { player: Some(member.id), locale: member.locale.as_deref() }
    }
}

/// The first member leads.
#[derive(Debug)]
pub(crate) struct Party {
    pub members: Vec<Member>,
}

impl Party {
    pub fn get(&self, id: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub(super) fn get_mut(&mut self, id: PlayerId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.id == id)
    }

    pub fn names(&self) -> Text {
        Text::List(self.members.iter().map(|member| member.name.as_str().into()).collect())
    }

    /// For what all of them see alike, such as a door's label.
    pub(super) fn locale(&self) -> Option<&str> {
        self.members.first()?.locale.as_deref()
    }

    pub(super) fn online(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.is_online())
    }

    pub(super) fn tell(&self, text: &Text, server: &mut Server) {
        self.online().for_each(|member| server.tell(member, text.clone()));
    }

    pub(super) fn title(&self, title: &Text, subtitle: &Text, server: &mut Server) {
        self.online().for_each(|member| member.title(title, subtitle, server));
    }

    pub(super) fn action_bar(&self, text: &Text, server: &mut Server) {
        for member in self.online() {
            server.send(Effect::ActionBar { player: member.id, text: member.paint(text, server) });
        }
    }

    pub(super) fn sound(&self, sound: &str, volume: f32, pitch: f32, server: &mut Server) {
        for member in self.online() {
            server.send(Effect::Sound { player: member.id, sound: sound.to_owned(), volume, pitch });
        }
    }
}

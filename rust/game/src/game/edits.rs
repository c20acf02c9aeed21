//! Changes to world-scaling.yml, which the host makes one at a time, off the server thread.

use std::collections::VecDeque;

use cinderdeep_base::wire::Sender;
use cinderdeep_config::{Text, say};
use cinderdeep_openworld::{Edit, OpenWorld, WorldFile};

use super::Game;
use crate::commands;

const MOST_WAITING: usize = 100;

#[derive(Default)]
pub(crate) struct Edits {
    waiting: VecDeque<(Sender, Vec<(String, String)>)>,
    /// The first is being made.
    begun: bool,
}

impl Edits {
    pub fn add(&mut self, asker: &Sender, changes: Vec<(String, String)>) -> Result<(), Text> {
        if self.waiting.len() >= MOST_WAITING {
            return Err(say!("files.busy"));
        }
        self.waiting.push_back((asker.clone(), changes));
        Ok(())
    }

    pub fn is_under_way(&self) -> bool {
        self.begun
    }
}

impl Game {
    /// Each is to be answered by [`edited`](Self::edited).
    pub fn take_edit(&mut self) -> Option<Edit> {
        let is_free = !self.edits.begun && self.rereading.as_ref().is_none_or(|rereading| !rereading.begun);
        let (_, changes) = self.edits.waiting.front().filter(|_| is_free)?;
        self.edits.begun = true;
        Some(Edit { changes: changes.clone(), known_problems: self.content.world.problems.clone() })
    }

    pub fn edited(&mut self, result: Result<WorldFile, Text>) {
        self.edits.begun = false;
        let Some((asker, changes)) = self.edits.waiting.pop_front() else { return };
        match result {
            Ok(world) => {
                self.content.world = world;
                self.in_open_world(OpenWorld::take_up_settings);
                let changes = changes.into_iter().map(|(key, value)| format!("{key}: {value}").into()).collect();
                self.context.outbox.tell(&asker, say!("scaling.saved", changes = Text::List(changes)));
                commands::refresh_menu(self, &asker);
            }
            Err(text) => self.context.outbox.tell(&asker, text),
        }
    }

    pub fn edit_failed(&mut self, detail: &str) {
        self.edited(Err(say!("scaling.unwritten", detail = detail)));
    }
}

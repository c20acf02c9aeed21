//! Changes to world-scaling.yml, which the host makes one at a time, off the server thread.

use std::collections::VecDeque;

use cinderdeep_base::wire::Sender;
use cinderdeep_config::{Text, say};
use cinderdeep_openworld::{Change, Edit, WorldFile};

const MOST_WAITING: usize = 100;

#[derive(Default)]
pub(crate) struct Edits {
    waiting: VecDeque<(Sender, Vec<Change>)>,
    /// The first is being made.
    begun: bool,
}

impl Edits {
    pub fn add(&mut self, asker: &Sender, changes: Vec<Change>) -> Result<(), Text> {
        if self.waiting.len() >= MOST_WAITING {
            return Err(say!("files.busy"));
        }
        self.waiting.push_back((asker.clone(), changes));
        Ok(())
    }

    pub fn is_under_way(&self) -> bool {
        self.begun
    }

    /// `None` while one is being made.
    pub fn begin(&mut self, file: &WorldFile) -> Option<Edit> {
        let (_, changes) = self.waiting.front().filter(|_| !self.begun)?;
        self.begun = true;
        Some(Edit { changes: changes.clone(), known_problems: file.problems.clone() })
    }

    /// Returns who asked for the edit, and its changes.
    pub fn finish(&mut self) -> Option<(Sender, Vec<Change>)> {
        self.begun = false;
        self.waiting.pop_front()
    }
}

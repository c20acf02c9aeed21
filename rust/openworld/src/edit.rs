//! A change to world-scaling.yml from the game.

use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Diagnostic, Text, say, with_value};

use super::{FILE, WorldFile};

/// Made to the file as it is on disk, so that it keeps what the owner has typed there since the last reload.
#[derive(Clone, Debug)]
pub struct Edit {
    /// Dotted keys, and their values as plain words.
    pub changes: Vec<(String, String)>,
    /// Those of the settings in force, which hold up no edit.
    pub known_problems: Vec<Diagnostic>,
}

impl Edit {
    /// The text to write, and what it says. An `Err` tells why nothing may be written.
    pub fn apply(&self, file: &[u8], registry: &Registry) -> Result<(Vec<u8>, WorldFile), Text> {
        let mut text = file.to_vec();
        let before = self.accept(&text, registry)?.scaling;
        for (key, value) in &self.changes {
            let is_plain = value.chars().all(|letter| letter.is_ascii_alphanumeric() || "+-._".contains(letter));
            let value = if is_plain { value.clone() } else { format!("'{}'", value.replace('\'', "''")) };
            text =
                with_value(&text, key, &value).ok_or_else(|| say!("scaling.by-hand", key = key.as_str()))?.into_bytes();
        }
        let world = self.accept(&text, registry)?;
        // A command gives one value, which would take the place of a whole list.
        if !world.scaling.lists_all_of(&before) {
            let keys = self.changes.iter().map(|(key, _)| key.as_str().into()).collect();
            return Err(say!("scaling.by-hand", key = Text::List(keys)));
        }
        Ok((text, world))
    }

    fn accept(&self, text: &[u8], registry: &Registry) -> Result<WorldFile, Text> {
        let world = WorldFile::parse(FILE, text, registry);
        let is_new = |problem: &&Diagnostic| problem.is_fatal() || !problem.is_among(&self.known_problems);
        match world.problems.iter().find(is_new) {
            Some(problem) => Err(say!("scaling.refused", line = problem.place.line(), problem = problem.wording())),
            None => Ok(world),
        }
    }
}

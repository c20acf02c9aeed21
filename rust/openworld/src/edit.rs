//! A change to world-scaling.yml from the game.

use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Diagnostic, Text, say, with_item, with_value};

use super::settings::{FILE, WorldFile};

/// Made to the file as it is on disk, so that it keeps what the owner has typed there since the last reload.
#[derive(Clone, Debug)]
pub struct Edit {
    pub changes: Vec<Change>,
    /// Those of the settings in force, which hold up no edit.
    pub known_problems: Vec<Diagnostic>,
}

#[derive(Clone, Debug)]
pub enum Change {
    /// A dotted key, and its value as plain words.
    Set(String, String),
    /// A rule's name, and the rest of it as YAML. It comes after the other rules.
    AddRule(&'static str, &'static str),
}

impl Change {
    pub fn text(&self) -> Text {
        match self {
            Self::Set(key, value) => format!("{key}: {value}").into(),
            Self::AddRule(name, _) => format!("rules: {name}").into(),
        }
    }

    fn key(&self) -> &str {
        if let Self::Set(key, _) = self { key } else { "rules" }
    }

    fn made_in(&self, file: &[u8]) -> Option<String> {
        match self {
            Self::Set(key, value) => {
                let is_plain = value.chars().all(|letter| letter.is_ascii_alphanumeric() || "+-._".contains(letter));
                with_value(
                    file,
                    key,
                    &if is_plain { value.clone() } else { format!("'{}'", value.replace('\'', "''")) },
                )
            }
            Self::AddRule(name, rule) => with_item(file, self.key(), &format!("{{ name: {name}, {rule} }}")),
        }
    }
}

impl Edit {
    /// The text to write, and what it says. An `Err` tells why nothing may be written.
    pub fn apply(&self, file: &[u8], registry: &Registry) -> Result<(Vec<u8>, WorldFile), Text> {
        let mut text = file.to_vec();
        let before = self.accept(&text, registry)?.book;
        for change in &self.changes {
            if let Change::AddRule(name, _) = change
                && before.has_rule(name)
            {
                return Err(say!("scaling.has-rule", name = *name));
            }
            text = change.made_in(&text).ok_or_else(|| say!("scaling.by-hand", key = change.key()))?.into_bytes();
        }
        let world = self.accept(&text, registry)?;
        // A command gives one value, which would take the place of a whole list.
        if !world.book.lists_all_of(&before) {
            let keys = self.changes.iter().map(|change| change.key().into()).collect();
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

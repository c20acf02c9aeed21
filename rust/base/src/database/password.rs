//! Keeps the database's password out of the problems of config.yml.
//!
//! A slip can put the password anywhere, so nothing here looks for it. A line is quoted only if it is proved public.

use std::collections::BTreeSet;

use cinderdeep_config::{Diagnostic, Document, Key, Text, lines_of_just, say};

/// An owner may paste a whole address, password and all, into any of the database's keys.
const PRIVATE: [&str; 2] = ["storage", "mysql"];
/// The placeholders of a problem that are filled from a key's declaration, and never from the file.
const DECLARED: [&str; 6] = ["known", "options", "min", "max", "limit", "signs"];

/// The lines of config.yml that hold just declared keys that are not the database's, and their values.
pub struct PublicLines(BTreeSet<usize>);

impl PublicLines {
    pub fn of(file: &Document, keys: &[Key]) -> Self {
        let public: Vec<_> = keys.iter().filter(|key| !PRIVATE.contains(&key.name)).copied().collect();
        Self(lines_of_just(file, &public))
    }

    /// A problem on any other line keeps its line number, its kind and its suggestion, which is a declared word.
    pub fn hide_password(&self, problem: Diagnostic) -> Diagnostic {
        if problem.place.is_whole() || self.0.contains(&problem.place.line()) {
            return problem;
        }
        Diagnostic { place: problem.place.blanked(), text: without_quotes(problem.text), ..problem }
    }
}

fn without_quotes(text: Text) -> Text {
    let Text::Phrase(phrase, values) = &text else { return say!("problem.storage.password") };
    if values.iter().all(|(name, _)| DECLARED.contains(name)) {
        return text;
    }
    match (*phrase, values.iter().find(|(name, _)| DECLARED.contains(name))) {
        ("problem.key.unknown", Some((_, known))) => say!("problem.unquoted.key", known = known.clone()),
        ("problem.value.choice", Some((_, options))) => say!("problem.unquoted.choice", options = options.clone()),
        ("problem.key.repeated", _) => say!("problem.unquoted.repeated"),
        ("problem.key.comma", _) => say!("problem.unquoted.comma"),
        ("problem.yaml.syntax", _) => say!("problem.unquoted.syntax"),
        _ => say!("problem.storage.password"),
    }
}

//! `cinderdeep check`.

use std::io::Write;

use cinderdeep_config::{Codes, Diagnostic, Language, say};
use serde::Serialize;

use crate::arguments::Target;
use crate::loaded::Loaded;
use crate::{CommandError, write_json};

#[derive(Serialize)]
struct Report<'a> {
    playable: bool,
    diagnostics: Vec<Problem<'a>>,
}

#[derive(Serialize)]
pub struct Problem<'a> {
    severity: &'static str,
    file: String,
    line: usize,
    column: usize,
    message: String,
    suggestion: Option<&'a str>,
}

impl<'a> Problem<'a> {
    /// `folder` is the path to the one that its file is named from.
    pub fn of(problem: &'a Diagnostic, folder: &str, language: &Language) -> Self {
        Self {
            severity: if problem.is_error() { "error" } else { "warning" },
            file: format!("{folder}{}", problem.place.file()),
            line: problem.place.line(),
            column: problem.place.column(),
            message: problem.message(language),
            suggestion: problem.suggestion.as_deref(),
        }
    }
}

pub fn run(target: &Target, out: &mut impl Write) -> Result<(), CommandError> {
    let loaded = Loaded::open(&target.dir);
    let playable = loaded.dungeon.is_some();
    let errors = loaded.problems.iter().filter(|(_, problem)| problem.is_error()).count();
    if target.json {
        let diagnostics = loaded.problems.iter().map(|(path, problem)| Problem::of(problem, path, loaded.language()));
        write_json(out, &Report { playable, diagnostics: diagnostics.collect() })?;
    } else {
        loaded.show_problems();
        let warnings = loaded.problems.len() - errors;
        let verdict = match &loaded.dungeon {
            Some(dungeon) if errors > 0 => {
                say!("files.partly-playable", name = dungeon.name(), errors = errors, warnings = warnings)
            }
            Some(dungeon) => {
                say!("files.playable", name = dungeon.name(), rooms = dungeon.rooms.len(), warnings = warnings)
            }
            None => say!("files.unplayable", errors = errors, warnings = warnings),
        };
        writeln!(out, "{}", loaded.render(&verdict, Codes::Removed))?;
    }
    if playable && errors == 0 { Ok(()) } else { Err(CommandError::Unplayable) }
}

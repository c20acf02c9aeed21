//! `cinderdeep check`.

use std::io::Write;

use cinderdeep_config::{Codes, say};
use serde::Serialize;

use crate::arguments::Target;
use crate::workbench::Workbench;
use crate::{Stop, write_json};

#[derive(Serialize)]
struct Report<'a> {
    playable: bool,
    diagnostics: Vec<Problem<'a>>,
}

#[derive(Serialize)]
struct Problem<'a> {
    severity: &'static str,
    file: String,
    line: usize,
    column: usize,
    message: String,
    suggestion: Option<&'a str>,
}

pub fn run(target: &Target, out: &mut impl Write) -> Result<(), Stop> {
    let bench = Workbench::open(&target.dir);
    let playable = bench.dungeon.is_some();
    if target.json {
        let diagnostics = bench.problems.iter().map(|(path, problem)| Problem {
            severity: if problem.is_error() { "error" } else { "warning" },
            file: format!("{path}{}", problem.place.file()),
            line: problem.place.line(),
            column: problem.place.column(),
            message: problem.message(bench.language()),
            suggestion: problem.suggestion.as_deref(),
        });
        write_json(out, &Report { playable, diagnostics: diagnostics.collect() })?;
    } else {
        bench.show_problems();
        let errors = bench.problems.iter().filter(|(_, problem)| problem.is_error()).count();
        let warnings = bench.problems.len() - errors;
        let verdict = match &bench.dungeon {
            Some(dungeon) => {
                say!("files.playable", name = dungeon.name(), rooms = dungeon.rooms.len(), warnings = warnings)
            }
            None => say!("files.unplayable", errors = errors, warnings = warnings),
        };
        writeln!(out, "{}", bench.render(&verdict, Codes::Removed))?;
    }
    if playable { Ok(()) } else { Err(Stop::Unplayable) }
}

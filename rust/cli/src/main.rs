//! The `cinderdeep` program: the plugin's own rules, without a server.

mod arguments;
mod bots;
mod check;
mod encounter;
mod import;
mod loaded;
mod locale;
mod map;
mod mob;
mod new;
mod picture;
mod preview;
mod room;
mod rules;
mod simulate;
mod tune;

use std::io;
use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::ExitCode;

use cinderdeep_base::dice::Seed;
use cinderdeep_config::{Codes, Language, say};
use clap::{CommandFactory, Parser};

use arguments::{Arguments, Command};

/// Why a command gives no answer.
enum CommandError {
    /// Its diagnostics have been shown.
    Unplayable,
    /// What was asked for can't be done.
    Refused(String),
    Usage(String),
    Output(io::Error),
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut out = BufWriter::new(io::stdout().lock());
    let result = match &arguments.command {
        Command::New { dir } => new::run(dir, &mut out),
        Command::Room(request) => room::run(request, &mut out),
        Command::Completions { shell } => {
            // It would panic on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(*shell, &mut Arguments::command(), "cinderdeep", &mut script);
            out.write_all(&script).map_err(CommandError::from)
        }
        Command::Check(target) => check::run(target, &mut out),
        Command::Rules(request) => rules::run(request, &mut out),
        Command::Mob(request) => mob::run(request, &mut out),
        Command::Map(request) => map::run(request, &mut out),
        Command::Import(request) => import::run(request, &mut out),
        Command::Preview(request) => preview::run(request, &mut out),
        Command::Simulate(request) => simulate::run(request, &mut out),
        Command::Tune(request) => tune::run(request, &mut out),
    };
    let flushed = out.flush();
    match result.and_then(|()| Ok(flushed?)) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has all it wants.
        Err(CommandError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(CommandError::Output(error)) => {
            eprintln!("error: can't write the output: {error}");
            ExitCode::FAILURE
        }
        Err(CommandError::Unplayable) => ExitCode::FAILURE,
        Err(CommandError::Refused(message)) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
        Err(CommandError::Usage(message)) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}

fn seeds(first: Seed, runs: u32) -> Result<RangeInclusive<Seed>, CommandError> {
    let last = first.checked_add(Seed::from(runs) - 1);
    Ok(first..=last.ok_or_else(|| CommandError::Usage(format!("the seeds would pass {}; lower --seed", Seed::MAX)))?)
}

/// Says why, if it can't.
fn read_file(path: &Path, language: &Language) -> Result<Vec<u8>, CommandError> {
    cinderdeep_files::read_file(path).map_err(|error| {
        let problem = language.render(&say!("problem.file.unreadable", detail = error.to_string()), Codes::Removed);
        eprintln!("{}: {problem}", path.display());
        CommandError::Unplayable
    })
}

fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

//! `cinderdeep import`.

mod levelledmobs;

use std::fs::File;
use std::io;
use std::io::Write;

use cinderdeep_config::{Codes, Document, say};

use crate::arguments::{ImportRequest, Plugin};
use crate::locale::system_language;
use crate::{CommandError, read_file};

pub fn run(request: &ImportRequest, out: &mut impl Write) -> Result<(), CommandError> {
    let Plugin::Levelledmobs = request.plugin;
    let language = &system_language();
    let render = |text| language.render(&text, Codes::Removed);
    let read = |name| read_file(&request.folder.join(name), language).map(|bytes| Document::parse(name, &bytes));
    let rules = read(levelledmobs::RULES)?;
    let drops = request.folder.join(levelledmobs::DROPS).exists().then(|| read(levelledmobs::DROPS)).transpose()?;
    let conversion = levelledmobs::convert(rules, drops, language).map_err(|problems| {
        let folder = request.folder.join("").display().to_string();
        problems.iter().for_each(|problem| eprintln!("{}\n", problem.render(language, &folder)));
        CommandError::Unplayable
    })?;

    let path = request.out.display().to_string();
    let written = File::create_new(&request.out).and_then(|mut file| file.write_all(conversion.file.as_bytes()));
    written.map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => CommandError::Refused(render(say!("import.exists", path = path.as_str()))),
        _ => io::Error::other(format!("{path}: {error}")).into(),
    })?;
    conversion.notes.iter().try_for_each(|note| writeln!(out, "{note}"))?;
    Ok(writeln!(out, "{}", render(say!("import.written", path = path, count = conversion.notes.len())))?)
}

//! `cinderdeep new`.

use std::io::Write;
use std::path::Path;
use std::{io, path};

use cinderdeep_config::{Codes, say};
use cinderdeep_dungeon::{TEMPLATE, check_id};

use crate::CommandError;
use crate::locale::system_language;

/// Where a dungeon that lies in no plugin's folder keeps its schemas.
const OWN_SCHEMAS: &str = ".schemas";

pub fn run(dir: &Path, out: &mut impl Write) -> Result<(), CommandError> {
    let language = system_language();
    let render = |text| language.render(&text, Codes::Removed);
    let (shown, dir) = (dir.display().to_string(), path::absolute(dir)?);
    let id = dir.file_name().unwrap_or_default().to_string_lossy();
    check_id(&id).map_err(|text| CommandError::Usage(render(text)))?;
    match write(&dir) {
        Ok(true) => return Ok(writeln!(out, "{}", render(say!("create.written", path = shown, id = &*id)))?),
        Ok(false) => eprintln!("{}", render(say!("create.exists", path = shown))),
        Err(error) => eprintln!("{}", render(say!("bench.disk", detail = format!("{shown}: {error}")))),
    }
    Err(CommandError::Unplayable)
}

fn write(dir: &Path) -> io::Result<bool> {
    let plugin = dir.ancestors().nth(2).filter(|plugin| plugin.join("config.yml").is_file());
    let texts = TEMPLATE.map(|(_, text)| match plugin {
        Some(_) => text.to_owned(),
        None => text.replacen("../../schemas", OWN_SCHEMAS, 1),
    });
    let files: Vec<_> = TEMPLATE.iter().zip(&texts).map(|((name, _), text)| (*name, text.as_str())).collect();
    let is_new = cinderdeep_files::create_folder(dir, &files)?;
    if is_new {
        cinderdeep_files::write_schemas(&plugin.map_or(dir.join(OWN_SCHEMAS), |plugin| plugin.join("schemas")))?;
    }
    Ok(is_new)
}

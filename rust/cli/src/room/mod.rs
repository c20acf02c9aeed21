//! `cinderdeep room`.

mod colors;
mod plan;

use std::io;
use std::io::Write;
use std::path::Path;

use cinderdeep_base::registry::Registry;
use cinderdeep_base::space::Pos;
use cinderdeep_config::{Codes, Diagnostic, Language, Place, Text, say};
use cinderdeep_dungeon::survey::{mechanisms_of, survey_room, survey_room_with};
use cinderdeep_layout::builds::{Build, Marker, Survey, dimensions};
use serde_json::{Map, Value, json};

use crate::arguments::RoomRequest;
use crate::check::Problem;
use crate::loaded::id_of;
use crate::locale::system_language;
use crate::{CommandError, write_json};

const BLOCKS_LISTED: usize = 10;

pub fn run(request: &RoomRequest, out: &mut impl Write) -> Result<(), CommandError> {
    let language = &system_language();
    let (survey, folder) = read(&request.path);
    survey.problems.iter().for_each(|problem| eprintln!("{}\n", problem.render(language, &folder)));
    let Some(build) = &survey.build else {
        if request.json {
            write_json(out, &as_json(&survey, language))?;
        }
        return Err(CommandError::Unplayable);
    };
    let mut lines = describe(&survey, build);
    if let Some(path) = &request.png {
        plan::draw(&survey, build).save(path)?;
        lines.push(say!("survey.drawn", path = path.display().to_string()));
    }
    if request.json {
        write_json(out, &as_json(&survey, language))?;
    } else {
        lines.iter().try_for_each(|line| writeln!(out, "{}", language.render(line, Codes::Removed)))?;
    }
    if survey.problems.iter().any(Diagnostic::is_error) { Err(CommandError::Unplayable) } else { Ok(()) }
}

/// Also returns the folder that its problems' files are named from.
fn read(path: &Path) -> (Survey, String) {
    let name = path.display().to_string();
    let refused = |text| Survey { problems: vec![Diagnostic::error(Place::whole(&name), text)], ..Survey::default() };
    let folder = if path.ends_with("room.yml") { path.with_file_name(".") } else { path.to_owned() };
    if !folder.is_dir() {
        let unreadable = |error: io::Error| refused(say!("problem.file.unreadable", detail = error.to_string()));
        return (
            cinderdeep_files::read_file(path).map_or_else(unreadable, |bytes| Survey::of_file(&name, &bytes)),
            String::new(),
        );
    }
    if !folder.join("room.yml").is_file() {
        return (refused(say!("problem.room.missing")), String::new());
    }
    let id = id_of(&folder);
    let (files, registry) = (cinderdeep_files::read_dungeon(&folder), Registry::default());
    let dungeon = folder.join("../..");
    let survey = match dungeon.join("dungeon.yml").is_file() {
        true => {
            let mechanisms = mechanisms_of(&cinderdeep_files::read_dungeon(&dungeon), &id, &registry);
            survey_room_with(&id, &files, &registry, &mechanisms)
        }
        false => survey_room(&id, &files, &registry),
    };
    (survey, folder.join("").display().to_string())
}

fn describe(survey: &Survey, build: &Build) -> Vec<Text> {
    let mut counts: Vec<_> = survey.counts.iter().collect();
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(**count));
    let (size, total) = (dimensions(build.blocks.size()), survey.counts.values().sum::<usize>());
    let mut lines = vec![say!("survey.size", size = size, blocks = total, kinds = counts.len())];
    lines.extend(counts.iter().take(BLOCKS_LISTED).map(|(name, count)| format!("{count:>9}  {name}").into()));
    lines.push(say!("survey.decorations", count = build.blocks.decorations.len()));
    for kind in Marker::ALL {
        let places: Vec<_> = build.markers.of(kind).map(|pos| format!("[{pos}]").into()).collect();
        lines.extend(
            (!places.is_empty()).then(|| say!("survey.marker", marker = kind.label(), places = Text::List(places))),
        );
    }
    lines.push(match &survey.layout {
        Some(layout) => say!("survey.walkable", places = survey.reachable().len(), spawns = layout.spawns.len()),
        None => say!("survey.unplayable"),
    });
    lines
}

/// A refused file has the same fields, with nothing in them.
fn as_json(survey: &Survey, language: &Language) -> Value {
    let build = survey.build.as_ref();
    let triple = |Pos { x, y, z }| json!([x, y, z]);
    let places = |kind| build.into_iter().flat_map(|build| build.markers.of(kind)).map(triple).collect();
    let markers = Marker::ALL.map(|kind| (kind.name(), places(kind)));
    json!({
        "size": triple(build.map(|build| build.blocks.size()).unwrap_or_default()),
        "blocks": survey.counts,
        "markers": Map::from_iter(markers),
        "decorations": build.map_or(0, |build| build.blocks.decorations.len()),
        "playable": survey.layout.is_some(),
        "diagnostics": survey.problems.iter().map(|problem| Problem::of(problem, "", language)).collect::<Vec<_>>(),
    })
}

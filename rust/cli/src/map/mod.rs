//! `cinderdeep map`.

mod bands;
mod drawing;
mod grid;

use std::io::Write;

use cinderdeep_config::{Codes, Interval, Text, say};

use crate::CommandError;
use crate::arguments::MapRequest;
use crate::encounter::Encounter;
use crate::locale::system_language;
use grid::Grid;

pub fn run(request: &MapRequest, out: &mut impl Write) -> Result<(), CommandError> {
    let (language, given) = (&system_language(), &request.circumstances);
    let encounter = Encounter::load(given, language)?;
    let grid = Grid::measure(&encounter, given.spawn, request.radius)?;
    drawing::draw(&grid, request).save(&request.png)?;

    let levels = match grid.range() {
        Some((low, high)) => say!("levels.range", levels = Interval::new(low.cast_unsigned(), high.cast_unsigned())),
        None => say!("levels.no-levels"),
    };
    let rules = match grid.rules.is_empty() {
        true => say!("world.no-rules"),
        false => Text::List(grid.rules.iter().map(|name| name.as_str().into()).collect()),
    };
    let path = request.png.display().to_string();
    let lines = [
        say!("levels.drawn", path = path, radius = request.radius, levels = levels, rules = rules),
        say!(
            "levels.assumed",
            mob = given.kind.as_str(),
            world = given.world.as_str(),
            y = given.y,
            day = given.day,
            time = given.time,
            reason = given.reason.as_str()
        ),
    ];
    for line in lines.into_iter().chain(encounter.unknowns()) {
        writeln!(out, "{}", language.render(&line, Codes::Removed))?;
    }
    Ok(())
}

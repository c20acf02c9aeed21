//! `cinderdeep mob`.

use std::io::Write;

use cinderdeep_base::registry::Registry;
use cinderdeep_base::wire::{MythicType, Site};
use cinderdeep_config::{Codes, Diagnostic, closest, say};
use cinderdeep_openworld::{Rolls, Subject, Terms, WorldFile};
use serde::Serialize;

use crate::arguments::MobRequest;
use crate::locale::system_language;
use crate::{CommandError, write_json};

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Sample {
    scaled: bool,
    category: &'static str,
    level: i32,
    offset: i32,
    elite: bool,
    health_percent: serde_json::Number,
}

pub fn run(request: &MobRequest, out: &mut impl Write) -> Result<(), CommandError> {
    let registry = Registry::default();
    let language = &system_language();
    let bytes = cinderdeep_files::read_file(&request.file).map_err(|error| {
        let problem = language.render(&say!("problem.file.unreadable", detail = error.to_string()), Codes::Removed);
        eprintln!("{}: {problem}", request.file.display());
        CommandError::Unplayable
    })?;
    let WorldFile { book, problems } = WorldFile::parse(&request.file.to_string_lossy(), &bytes, &registry);
    problems.iter().for_each(|problem| eprintln!("{}\n", problem.render(language, "")));
    if problems.iter().any(Diagnostic::is_error) {
        return Err(CommandError::Unplayable);
    }

    let mythic = request.kind.strip_prefix("mythic:").map(|name| MythicType { name: name.to_owned(), level: 1 });
    let kind = Registry::key(&request.kind);
    if mythic.is_none() && !registry.mobs().any(|known| known == kind) {
        let problem = say!("world.unknown-type", name = request.kind.as_str());
        let meant = closest(&kind, registry.mobs())
            .map(|word| say!("problem.did-you-mean", problem = problem.clone(), word = word));
        eprintln!("{}", language.render(&meant.unwrap_or(problem), Codes::Removed));
    }
    if !book.top.enabled {
        eprintln!("{}", language.render(&say!("world.switched-off"), Codes::Removed));
    }
    let site = Site { world: "world".to_owned(), ..Site::default() };
    let terms = Terms::new(&book, &Subject::new(&kind, mythic.as_ref(), &site, &["natural"]));
    let nature = terms.nature;
    for seed in 0..request.samples {
        let mob = terms.specimen(&kind, seed.into());
        let (level, rolls) =
            mob.map_or((nature.level, Rolls::default()), |mob| (terms.level(mob, request.player_level), mob.rolls));
        let (elite, percent) = (rolls.elite.is_some(), rolls.health_percent);
        let sample = Sample {
            scaled: level != nature.level || elite || percent != 100.0,
            category: nature.category.key(),
            level,
            offset: rolls.offset,
            elite,
            // Without a fraction where it has none.
            health_percent: percent.to_string().parse().expect("a finite number is JSON"),
        };
        if request.json {
            write_json(out, &sample)?;
        } else {
            let elite = rolls.elite.map_or(say!("world.no-elite"), |levels| say!("world.elite", levels = levels));
            let (category, offset) = (sample.category, format!("{:+}", rolls.offset));
            let line = say!(
                "world.sample",
                level = level,
                natural = nature.level,
                category = category,
                offset = offset,
                elite = elite,
                percent = percent
            );
            writeln!(out, "{}", language.render(&line, Codes::Removed))?;
        }
    }
    Ok(())
}

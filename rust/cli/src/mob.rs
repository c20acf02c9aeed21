//! `cinderdeep mob`.

use std::io::Write;

use cinderdeep_config::{Codes, say};
use cinderdeep_openworld::Rolls;
use serde::Serialize;

use crate::arguments::MobRequest;
use crate::encounter::Encounter;
use crate::locale::system_language;
use crate::{CommandError, write_json};

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct Sample<'a> {
    scaled: bool,
    category: &'static str,
    level: i32,
    offset: i32,
    elite: bool,
    health_percent: serde_json::Number,
    rules: &'a [&'a str],
}

pub fn run(request: &MobRequest, out: &mut impl Write) -> Result<(), CommandError> {
    let language = &system_language();
    let render = |text| language.render(&text, Codes::Removed);
    let encounter = Encounter::load(&request.circumstances, language)?;
    encounter.unknowns().into_iter().for_each(|text| eprintln!("{}", render(text)));
    let terms = match request.at {
        Some(at) => encounter.terms(at, None),
        None => encounter.terms(request.circumstances.spawn, Some(request.distance)),
    };
    let (nature, rules) = (terms.nature, Vec::from_iter(terms.rules()));
    for seed in 0..request.samples {
        let mob = terms.specimen(&encounter.kind, seed.into());
        let (level, rolls) = match mob {
            Some(mob) => (terms.level(mob, encounter.player_level(&terms)?), mob.rolls),
            None => (nature.level, Rolls::default()),
        };
        let (elite, percent) = (rolls.elite.is_some(), rolls.health_percent);
        let sample = Sample {
            scaled: level != nature.level || elite || percent != 100.0,
            category: nature.category.key(),
            level,
            offset: rolls.offset,
            elite,
            // Without a fraction where it has none.
            health_percent: percent.to_string().parse().expect("a finite number is JSON"),
            rules: &rules,
        };
        if request.json {
            write_json(out, &sample)?;
            continue;
        }
        let figures = match mob {
            Some(_) => say!(
                "world.sample",
                level = level,
                natural = nature.level,
                category = sample.category,
                offset = format!("{:+}", rolls.offset),
                elite = rolls.elite.map_or(say!("world.no-elite"), |levels| say!("world.elite", levels = levels)),
                percent = percent
            ),
            None => say!("levels.left-alone", natural = nature.level, category = sample.category),
        };
        writeln!(out, "{}", render(say!("levels.sample", figures = figures, rules = terms.rules_text())))?;
    }
    Ok(())
}

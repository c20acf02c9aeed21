//! A world-scaling.yml, and the mob that `mob` or `map` asks it about.

use std::sync::Arc;

use cinderdeep_base::registry::Registry;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{MythicType, Sense, Site};
use cinderdeep_config::{Codes, Diagnostic, Language, Text, closest, is_same_word, say};
use cinderdeep_openworld::{Rulebook, SPAWN_REASONS, Subject, TICKS_A_DAY, Terms, WorldFile};

use crate::arguments::Circumstances;
use crate::{CommandError, read_file};

pub struct Encounter<'a> {
    pub kind: String,
    book: Arc<Rulebook>,
    mythic: Option<MythicType>,
    site: Site,
    given: &'a Circumstances,
    language: &'a Language,
}

impl<'a> Encounter<'a> {
    /// Shows the file's problems, and warns of names that the game doesn't have.
    pub fn load(given: &'a Circumstances, language: &'a Language) -> Result<Self, CommandError> {
        let (registry, bytes) = (Registry::default(), read_file(&given.file, language)?);
        let WorldFile { book, problems } = WorldFile::parse(&given.file.to_string_lossy(), &bytes, &registry);
        problems.iter().for_each(|problem| eprintln!("{}\n", problem.render(language, "")));
        if problems.iter().any(Diagnostic::is_error) {
            return Err(CommandError::Unplayable);
        }
        let site = Site {
            world: given.world.clone(),
            at: given.spawn,
            spawn: given.spawn,
            full_time: i64::from(given.day) * TICKS_A_DAY + given.time,
            biome: given.biome.as_deref().map(Registry::key),
            light: given.light,
            structures: given.structures.iter().map(|name| Registry::key(name)).collect(),
            regions: given.regions.clone(),
        };
        let mythic = given.kind.strip_prefix("mythic:").map(|name| MythicType { name: name.to_owned(), level: 1 });
        let encounter = Self { kind: Registry::key(&given.kind), book, mythic, site, given, language };
        encounter.warnings(&registry).for_each(|warning| eprintln!("{}", language.render(&warning, Codes::Removed)));
        Ok(encounter)
    }

    fn warnings(&self, registry: &Registry) -> impl Iterator<Item = Text> {
        let no_such =
            |option: &str, name: &str| say!("levels.unknown-name", option = format!("--{option}"), name = name);
        // One with a namespace is a datapack's, which only the server knows.
        let of_place = |option, name: &String, known: &[String]| {
            unknown(name, known.iter().map(String::as_str), no_such(option, name)).filter(|_| !name.contains(':'))
        };
        let kind = unknown(&self.kind, registry.mobs(), say!("world.unknown-type", name = self.given.kind.as_str()));
        let mut warnings = vec![
            kind.filter(|_| self.mythic.is_none()),
            unknown(&self.given.reason, SPAWN_REASONS.split(' '), no_such("reason", &self.given.reason)),
        ];
        warnings.extend(self.site.biome.iter().map(|name| of_place("biome", name, &registry.biomes)));
        warnings.extend(self.site.structures.iter().map(|name| of_place("structure", name, &registry.structures)));
        warnings.push((!self.book.top.enabled).then(|| say!("world.switched-off")));
        warnings.into_iter().flatten()
    }

    /// With a `distance`, the mob is that far from every centre.
    pub fn terms(&self, at: Pos, distance: Option<f64>) -> Terms {
        let site = Site { at: Pos { y: self.given.y, ..at }, ..self.site.clone() };
        let subject = Subject::new(&self.kind, self.mythic.as_ref(), &site, &[&self.given.reason]);
        Terms::new(&self.book, &subject.at_distance(distance))
    }

    /// It must be given only where it counts.
    pub fn player_level(&self, terms: &Terms) -> Result<i32, CommandError> {
        let missing = || CommandError::Usage(self.language.render(&say!("levels.needs-player"), Codes::Removed));
        self.given.player_level.or((!terms.follows_player()).then_some(0)).ok_or_else(missing)
    }

    /// Names the conditions of the file that nothing was given for.
    pub fn unknowns(&self) -> Option<Text> {
        let site = &self.site;
        let conditions = [
            (Sense::Biome, site.biome.is_none(), "biomes (--biome)"),
            (Sense::Light, site.light.is_none(), "light (--light)"),
            (Sense::Structures, site.structures.is_empty(), "structures (--structure)"),
            (Sense::Regions, site.regions.is_empty(), "regions (--region)"),
        ];
        let senses = self.book.senses();
        let unknown = conditions.into_iter().filter(|(sense, is_missing, _)| *is_missing && senses.contains(sense));
        let names: Vec<Text> = unknown.map(|(.., name)| name.into()).collect();
        (!names.is_empty()).then(|| say!("levels.unknowns", conditions = Text::List(names)))
    }
}

fn unknown<'k>(name: &str, known: impl Iterator<Item = &'k str> + Clone, problem: Text) -> Option<Text> {
    match closest(name, known) {
        Some(word) if is_same_word(word, name) => None,
        Some(word) => Some(say!("problem.did-you-mean", problem = problem, word = word)),
        None => Some(problem),
    }
}

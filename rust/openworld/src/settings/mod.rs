//! Reading world-scaling.yml.

mod keys;

use std::collections::HashMap;
use std::sync::Arc;

use cinderdeep_base::factors::{Curve, MULTIPLIERS, MYTHIC};
use cinderdeep_base::mobs::{Category, Disposition};
use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Diagnostic, Document, Guard, Section, Spread, Value, fold, say, split_at_foreign};

pub use keys::KEYS;
use keys::MOB;

use super::scaling::{CategoryRules, Elites, General, MobRules, Scaling, Several, Source};

pub const FILE: &str = "world-scaling.yml";
pub const OFFSETS: Spread = Spread::new(-20, 20);
pub const PERCENTS: Spread = Spread::new(10, 500);
pub const ELITE_LEVELS: Spread = Spread::new(0, 30);
const SPAWN_REASONS: &str = "beehive breeding bucket build_coppergolem build_irongolem build_snowman build_wither chunk_gen \
    command cured custom default dispense_egg drowned duplication egg enchantment ender_pearl explosion frozen infection \
    jockey lightning metamorphosis mount natural nether_portal ocelot_baby ominous_item_spawner patrol piglin_zombified \
    potion_effect raid reanimate rehydration reinforcements sheared shoulder_entity silverfish_block slime_split spawner \
    spawner_egg spell trap trial_spawner village_defense village_invasion";

/// The file after reading.
#[derive(Clone, Debug)]
pub struct WorldFile {
    pub scaling: Arc<Scaling>,
    pub problems: Vec<Diagnostic>,
}

pub const SOURCES: [(&str, Source); 4] = [
    ("highest", Source::Highest),
    ("current", Source::Current),
    ("floor", Source::Floor),
    ("placeholder", Source::Placeholder),
];
pub const SEVERALS: [(&str, Several); 4] = [
    ("nearest", Several::Nearest),
    ("lowest", Several::Lowest),
    ("average", Several::Average),
    ("highest", Several::Highest),
];

impl WorldFile {
    pub fn parse(name: &str, bytes: &[u8], registry: &Registry) -> Self {
        let file = Document::parse(name, bytes);
        Self { scaling: Arc::new(read_scaling(&file, registry)), problems: file.finish() }
    }
}

pub fn read_scaling(file: &Document, registry: &Registry) -> Scaling {
    let top = file.section(KEYS);
    let player = top.section("player-level");
    let health = top.section("health");
    let (categories, label) = (top.section("categories"), top.section("label"));
    let guard = Guard::new(say!("problem.guard.experience"));
    let formulas = top.guarded_section("formulas", &guard);
    let experience_curve = read_curve(&formulas, "experience");
    let exclude = top.section("exclude");
    let reasons: Vec<_> = SPAWN_REASONS.split(' ').map(|reason| (reason, reason)).collect();
    let placeholder = player.written_by("placeholder", read_placeholder);
    let source = player.value_by("source", |value| match value.choice(&SOURCES)? {
        Source::Placeholder if placeholder.is_none() => value.warn(say!("problem.world.placeholder")),
        source => Some(source),
    });
    Scaling {
        enabled: top.value("enabled"),
        experience_follows_level: top.value::<bool>("experience-follows-level") && !guard.is_shut(),
        spawner_experience: top.value("spawner-experience"),
        passive_mobs: top.value("passive-mobs"),
        source,
        placeholder: placeholder.filter(|_| source == Source::Placeholder),
        several: player.choice("several", &SEVERALS),
        range: player.value("range"),
        offset: read_general(&top.section("offset")),
        health_enabled: health.value("enabled"),
        health: read_general(&health),
        elites: read_elites(&top.section("elites")),
        categories: Category::ALL.map(|category| read_category(&categories, category)),
        mobs: top.get("mobs").map(|map| read_mobs(map, registry)).unwrap_or_default(),
        health_curve: read_curve(&formulas, "health"),
        damage_curve: read_curve(&formulas, "damage"),
        experience_curve,
        steps: top.value_by("steps", |map| Some(read_steps(map))),
        multiplies_mythic: top.choice("mythic", &MYTHIC),
        labels: label.value("enabled"),
        highest_label: label.value("max-level"),
        excluded_worlds: exclude.words("worlds").into_iter().flatten().map(fold).collect(),
        excluded_reasons: exclude
            .items("spawn-reasons")
            .into_iter()
            .filter_map(|value| value.choice(&reasons))
            .map(fold)
            .collect(),
    }
}

fn read_general(fields: &Section) -> General {
    General { is_used: fields.value("use-general"), range: fields.value("general") }
}

fn read_elites(fields: &Section) -> Elites {
    Elites {
        enabled: fields.value("enabled"),
        chance: fields.value("chance"),
        levels: fields.value("levels"),
        health: fields.value("health"),
        glow: fields.value("glow"),
    }
}

fn read_category(all: &Section, category: Category) -> CategoryRules {
    let fields = all.section(category.key());
    CategoryRules {
        upscale: fields.value("upscale"),
        downscale: fields.value("downscale"),
        offset: fields.value("offset"),
        health: fields.value("health"),
    }
}

fn read_placeholder(value: Value) -> Option<String> {
    match split_at_foreign(value.word()?) {
        Some(("", placeholder, "")) => Some(placeholder.to_owned()),
        _ => value.warn(say!("problem.world.placeholder")),
    }
}

fn read_curve(formulas: &Section, key: &str) -> Curve {
    let curve = Curve::multiplier(formulas, key);
    let cases = (1..=200).flat_map(|level| [1.0, 5.0, 60.0].map(|natural| [f64::from(level), natural]));
    let problem = curve.audit(cases, |[level, natural], result| {
        say!("problem.world.formula", level = level, natural = natural, result = result)
    });
    formulas.get(key).zip(problem).into_iter().for_each(|(value, problem)| value.safe().report(problem));
    curve
}

fn read_steps(map: Value) -> Vec<(i32, f64)> {
    let steps = map.entries(|levels| levels.signed(1..=100)).into_iter();
    let mut steps: Vec<_> = steps.filter_map(|(levels, damage)| Some((levels, damage.number(MULTIPLIERS)?))).collect();
    steps.sort_by_key(|(levels, _)| *levels);
    steps
}

fn read_mobs(map: Value, registry: &Registry) -> HashMap<String, MobRules> {
    let identify = |key: Value| match fold(key.word()?) {
        mythic if mythic.starts_with("mythic:") => Some(mythic),
        _ => registry.mob(key, key.word()?),
    };
    let read = |value: Value| {
        let fields = Section::read(value, MOB);
        MobRules {
            category: fields.written_by("category", |value| {
                value.choice(&Category::ALL.map(|category| (category.key(), category)))
            }),
            level: fields.written("level"),
            min_level: fields.written("min-level"),
            disposition: fields
                .written::<bool>("scale")
                .map(|scale| if scale { Disposition::Fights } else { Disposition::Spared }),
        }
    };
    map.entries(identify).into_iter().map(|(kind, value)| (kind, read(value))).collect()
}

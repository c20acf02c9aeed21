//! world-scaling.yml.

use std::collections::HashMap;
use std::sync::Arc;

use cinderdeep_base::factors::{Curve, MAX_LEVEL, MULTIPLIERS};
use cinderdeep_base::mobs::{Category, Disposition};
use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Diagnostic, Document, Fields, Guard, Spread, Value, fold, say, split_at_foreign};

pub const FILE: &str = "world-scaling.yml";
pub const OFFSETS: Spread = Spread::new(-20, 20);
pub const PERCENTS: Spread = Spread::new(10, 500);
pub const ELITE_LEVELS: Spread = Spread::new(0, 30);
const NO_OFFSET: Spread = Spread::new(0, 0);
const FULL_HEALTH: Spread = Spread::new(100, 100);
const VARIABLES: &[&str] = &["level", "natural"];
const KEYS: &[&str] = &[
    "enabled",
    "experience-follows-level",
    "spawner-experience",
    "passive-mobs",
    "player-level",
    "offset",
    "health",
    "elites",
    "categories",
    "mobs",
    "formulas",
    "steps",
    "mythic",
    "label",
    "exclude",
];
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

#[derive(Debug)]
pub struct Scaling {
    pub enabled: bool,
    pub experience_follows_level: bool,
    pub spawner_experience: bool,
    pub passive_mobs: bool,
    pub source: Source,
    pub(super) placeholder: Option<String>,
    pub several: Several,
    pub(super) range: u32,
    pub offset: General,
    pub health_enabled: bool,
    pub health: General,
    pub elites: Elites,
    /// In the order of [`Category::ALL`].
    pub categories: [CategoryRules; 5],
    /// By Minecraft's id, or `mythic:<folded name>`.
    pub(super) mobs: HashMap<String, MobRules>,
    pub(super) health_curve: Curve,
    pub(super) damage_curve: Curve,
    pub(super) experience_curve: Curve,
    /// Levels above the player, and the damage from there on. The lowest first.
    pub(super) steps: Vec<(i32, f64)>,
    pub(super) multiplies_mythic: bool,
    pub labels: bool,
    pub(super) highest_label: i32,
    /// Both folded.
    pub(super) excluded_worlds: Vec<String>,
    pub(super) excluded_reasons: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Highest,
    Current,
    Floor,
    Placeholder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Several {
    Nearest,
    Lowest,
    Average,
    Highest,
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

/// One range for all categories.
#[derive(Debug)]
pub struct General {
    pub is_used: bool,
    pub range: Spread,
}

#[derive(Debug)]
pub struct Elites {
    pub enabled: bool,
    /// In percent.
    pub chance: f64,
    pub levels: Spread,
    pub health: Spread,
    pub glow: bool,
}

#[derive(Debug)]
pub struct CategoryRules {
    pub upscale: bool,
    pub downscale: bool,
    pub offset: Spread,
    pub health: Spread,
}

/// Over the built-in table.
#[derive(Debug)]
pub(super) struct MobRules {
    pub category: Option<Category>,
    pub level: Option<i32>,
    pub min_level: Option<i32>,
    pub disposition: Option<Disposition>,
}

impl WorldFile {
    pub fn parse(name: &str, bytes: &[u8], registry: &Registry) -> Self {
        let file = Document::parse(name, bytes);
        Self { scaling: Arc::new(Scaling::read(&file, registry)), problems: file.finish() }
    }
}

impl Scaling {
    pub fn read(file: &Document, registry: &Registry) -> Self {
        let top = file.fields(KEYS);
        let player = top.section("player-level", &["source", "placeholder", "several", "range"]);
        let health = top.section("health", &["enabled", "use-general", "general"]);
        let (categories, label) =
            (top.section("categories", Category::KEYS), top.section("label", &["enabled", "max-level"]));
        let guard = Guard::new(say!("problem.guard.experience"));
        let formulas = top
            .guarded_section("formulas", &["health", "damage", "experience"], &guard)
            .with_safe(&["health", "damage"]);
        let experience_curve = read_curve(&formulas, "experience", |at| (1.0 + 0.05 * at[0]) / (1.0 + 0.05 * at[1]));
        let exclude = top.section("exclude", &["worlds", "spawn-reasons"]);
        let reasons: Vec<_> = SPAWN_REASONS.split(' ').map(|reason| (reason, reason)).collect();
        let placeholder = player.read("placeholder", read_placeholder);
        let source = player.read("source", |value| match value.choice(&SOURCES)? {
            Source::Placeholder if placeholder.is_none() => value.warn(say!("problem.world.placeholder")),
            source => Some(source),
        });
        Self {
            enabled: flag(&top, "enabled", false),
            experience_follows_level: flag(&top, "experience-follows-level", false) && !guard.is_shut(),
            spawner_experience: flag(&top, "spawner-experience", false),
            passive_mobs: flag(&top, "passive-mobs", false),
            source: source.unwrap_or(Source::Highest),
            placeholder: placeholder.filter(|_| source == Some(Source::Placeholder)),
            several: player.read("several", |value| value.choice(&SEVERALS)).unwrap_or(Several::Nearest),
            range: player.read("range", |value| value.whole(8..=256)).unwrap_or(64),
            offset: General::read(&top.section("offset", &["use-general", "general"]), OFFSETS, NO_OFFSET),
            health_enabled: flag(&health, "enabled", false),
            health: General::read(&health, PERCENTS, FULL_HEALTH),
            elites: Elites::read(&top.section("elites", &["enabled", "chance", "levels", "health", "glow"])),
            categories: Category::ALL.map(|category| CategoryRules::read(&categories, category)),
            mobs: top.get("mobs").map(|map| read_mobs(map, registry)).unwrap_or_default(),
            health_curve: read_curve(&formulas, "health", |at| (1.0 + 0.04 * at[0]) / (1.0 + 0.04 * at[1])),
            damage_curve: read_curve(&formulas, "damage", |at| (1.0 + 0.02 * at[0]) / (1.0 + 0.02 * at[1])),
            experience_curve,
            steps: top.get("steps").map_or_else(|| vec![(10, 1.25), (20, 1.5)], read_steps),
            multiplies_mythic: top.read("mythic", |value| value.choice(&[("level", false), ("both", true)]))
                == Some(true),
            labels: flag(&label, "enabled", true),
            highest_label: label.read("max-level", |value| value.signed(1..=MAX_LEVEL)).unwrap_or(105),
            excluded_worlds: exclude.get("worlds").into_iter().flat_map(|list| list.words(1000)).map(fold).collect(),
            excluded_reasons: exclude
                .items("spawn-reasons", 100)
                .into_iter()
                .filter_map(|value| value.choice(&reasons))
                .map(fold)
                .collect(),
        }
    }

    /// Whether each of its lists holds all that the other's does.
    pub(super) fn lists_all_of(&self, other: &Self) -> bool {
        let holds = |own: &[String], others: &[String]| others.iter().all(|item| own.contains(item));
        holds(&self.excluded_worlds, &other.excluded_worlds) && holds(&self.excluded_reasons, &other.excluded_reasons)
    }
}

impl General {
    fn read(fields: &Fields, allowed: Spread, default: Spread) -> Self {
        Self { is_used: flag(fields, "use-general", true), range: spread(fields, "general", allowed, default) }
    }

    pub fn or(&self, own: Spread) -> Spread {
        if self.is_used { self.range } else { own }
    }
}

impl Elites {
    fn read(fields: &Fields) -> Self {
        Self {
            enabled: flag(fields, "enabled", false),
            chance: fields.read("chance", |value| value.number(0.0..=100.0)).unwrap_or(5.0),
            levels: spread(fields, "levels", ELITE_LEVELS, Spread::new(2, 5)),
            health: spread(fields, "health", PERCENTS, Spread::new(150, 200)),
            glow: flag(fields, "glow", true),
        }
    }
}

impl CategoryRules {
    fn read(all: &Fields, category: Category) -> Self {
        let fields = all.section(category.key(), &["upscale", "downscale", "offset", "health"]);
        Self {
            upscale: flag(&fields, "upscale", category != Category::Guard),
            downscale: flag(&fields, "downscale", false),
            offset: spread(&fields, "offset", OFFSETS, NO_OFFSET),
            health: spread(&fields, "health", PERCENTS, FULL_HEALTH),
        }
    }
}

fn flag(fields: &Fields, key: &str, default: bool) -> bool {
    fields.read(key, Value::flag).unwrap_or(default)
}

fn spread(fields: &Fields, key: &str, allowed: Spread, default: Spread) -> Spread {
    fields.read(key, |value| value.spread(allowed)).unwrap_or(default)
}

fn read_placeholder(value: Value) -> Option<String> {
    match split_at_foreign(value.word()?) {
        Some(("", placeholder, "")) => Some(placeholder.to_owned()),
        _ => value.warn(say!("problem.world.placeholder")),
    }
}

fn read_curve(formulas: &Fields, key: &str, default: fn(&[f64]) -> f64) -> Curve {
    let curve = Curve::multiplier(formulas.get(key), VARIABLES, default);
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
        let fields = value.fields(&["category", "level", "min-level", "scale"]);
        let level = |key| fields.read(key, |value| value.signed(1..=MAX_LEVEL));
        MobRules {
            category: fields
                .read("category", |value| value.choice(&Category::ALL.map(|category| (category.key(), category)))),
            level: level("level"),
            min_level: level("min-level"),
            disposition: fields
                .read("scale", Value::flag)
                .map(|scale| if scale { Disposition::Fights } else { Disposition::Spared }),
        }
    };
    map.entries(identify).into_iter().map(|(kind, value)| (kind, read(value))).collect()
}

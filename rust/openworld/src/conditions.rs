//! A rule's `when` and `unless`.

use cinderdeep_base::mobs::Category;
use cinderdeep_base::registry::Registry;
use cinderdeep_base::wire::{MythicType, Sense, Site};
use cinderdeep_config::{Interval, Key, Section, Spread, Value, fold, keyword, say};

use super::centres::{Centres, NamedCentres};
use super::names::NameList;
use super::scaling::Scaling;

pub const TICKS_A_DAY: i64 = 24_000;
/// From the first night on.
pub(crate) const MOON_PHASES: [&str; 8] = [
    "full",
    "waning-gibbous",
    "last-quarter",
    "waning-crescent",
    "new",
    "waxing-crescent",
    "first-quarter",
    "waxing-gibbous",
];
pub const SPAWN_REASONS: &str = "beehive breeding bucket build_coppergolem build_irongolem build_snowman \
    build_wither chunk_gen command cured custom default dispense_egg drowned duplication egg enchantment ender_pearl \
    explosion frozen infection jockey lightning metamorphosis mount natural nether_portal ocelot_baby \
    ominous_item_spawner patrol piglin_zombified potion_effect raid reanimate rehydration reinforcements sheared \
    shoulder_entity silverfish_block slime_split spawner spawner_egg spell trap trial_spawner village_defense \
    village_invasion";
/// Night is when monsters spawn under a clear sky.
const TIMES: [(&str, Interval); 2] = [("day", Interval::new(23_001, 12_999)), ("night", Interval::new(13_000, 23_000))];

/// A mob at its place, with its names folded once for all the rules.
pub struct Subject<'a> {
    pub(crate) kind: &'a str,
    pub(crate) mythic: Option<&'a MythicType>,
    pub(crate) site: &'a Site,
    pub(crate) world: String,
    /// Its own, and its first ancestor's.
    pub(crate) reasons: Vec<String>,
    /// Its kind, or `mythic:<name>`.
    name: String,
    biome: Option<String>,
    structures: Vec<String>,
    regions: Vec<String>,
    /// Takes the place of each measured distance.
    distance: Option<f64>,
}

/// All of its tests must pass.
#[derive(Debug)]
pub(crate) struct Condition(Vec<Test>);

#[derive(Debug)]
enum Test {
    Heights(Spread),
    /// It runs over midnight if it ends before it begins.
    Time(Interval),
    Moon(Vec<usize>),
    Light(Interval),
    Categories(Vec<Category>),
    Distances(Interval, Centres),
    Reasons(Vec<String>),
    Mobs(NameList),
    Worlds(NameList),
    Biomes(NameList),
    Structures(NameList),
    Regions(NameList),
}

/// What a condition may refer to.
pub(crate) struct Known<'a> {
    pub registry: &'a Registry,
    pub centres: &'a NamedCentres,
    pub top: &'a Scaling,
}

impl<'a> Subject<'a> {
    pub fn new(kind: &'a str, mythic: Option<&'a MythicType>, site: &'a Site, reasons: &[&str]) -> Self {
        let all_folded = |names: &[String]| names.iter().map(|name| fold(name)).collect();
        Self {
            kind,
            mythic,
            site,
            world: fold(&site.world),
            reasons: reasons.iter().copied().map(fold).collect(),
            name: mythic.map_or_else(|| fold(kind), |mythic| format!("mythic:{}", fold(&mythic.name))),
            biome: site.biome.as_deref().map(fold),
            structures: all_folded(&site.structures),
            regions: all_folded(&site.regions),
            distance: None,
        }
    }

    /// For a mob that is only imagined: it is this far from whichever centre is asked for.
    pub fn at_distance(self, distance: Option<f64>) -> Self {
        Self { distance, ..self }
    }

    pub(crate) fn distance_from(&self, centres: &Centres) -> f64 {
        self.distance.unwrap_or_else(|| centres.distance_to(self.site))
    }
}

impl Condition {
    pub fn read(value: Value, keys: &'static [Key], known: &Known) -> Self {
        let (fields, registry) = (Section::read(value, keys), known.registry);
        // Left out, each would fit every mob.
        keys.iter().for_each(|key| fields.refuse_blank(key.name));
        let names = |key| fields.get(key).map(|list| NameList::read(list, fields.limit(key)));
        let among = |key, known: Vec<&str>| {
            fields.get(key).map(|list| NameList::read_among(list, fields.limit(key), known.into_iter()))
        };
        let phases: Vec<_> = MOON_PHASES.into_iter().zip(0..).collect();
        let centre = known.centres.chosen_in(&fields).unwrap_or_else(|| known.top.centre.clone());
        // The cheapest come first.
        let tests = [
            fields.written("heights").map(Test::Heights),
            fields.written_by("time", read_time).map(Test::Time),
            choices(&fields, "moon", &phases).map(Test::Moon),
            fields.written("light").map(Test::Light),
            choices(&fields, "categories", &Category::ALL.map(|it| (it.key(), it))).map(Test::Categories),
            fields
                .written_by("distances", |value| read_distances(value, fields.key("distances")))
                .map(|range| Test::Distances(range, centre)),
            read_reasons(&fields).map(Test::Reasons),
            among("mobs", registry.mobs().collect()).map(Test::Mobs),
            names("worlds").map(Test::Worlds),
            among("biomes", registry.biomes.iter().map(String::as_str).collect()).map(Test::Biomes),
            among("structures", registry.structures.iter().map(String::as_str).collect()).map(Test::Structures),
            names("regions").map(Test::Regions),
        ];
        if fields.get("centre").is_some() && fields.get("distances").is_none() {
            value.warn::<()>(say!("problem.world.idle-centre"));
        } else if value.is_map() && value.names(Value::scalar).is_empty() {
            value.warn::<()>(say!("problem.world.idle-condition"));
        }
        Self(tests.into_iter().flatten().collect())
    }

    pub fn holds(&self, subject: &Subject, category: Category) -> bool {
        let site = subject.site;
        self.0.iter().all(|test| match test {
            Test::Heights(range) => (range.min..=range.max).contains(&site.at.y),
            Test::Time(range) => match site.full_time.rem_euclid(TICKS_A_DAY) as u32 {
                time if range.min > range.max => time >= range.min || time <= range.max,
                time => range.contains(time),
            },
            Test::Moon(phases) => phases.contains(&(site.full_time.div_euclid(TICKS_A_DAY).rem_euclid(8) as usize)),
            Test::Light(range) => site.light.is_some_and(|light| range.contains(light)),
            Test::Categories(categories) => categories.contains(&category),
            Test::Distances(range, centres) => range.contains(subject.distance_from(centres) as u32),
            Test::Reasons(reasons) => subject.reasons.iter().any(|reason| reasons.contains(reason)),
            Test::Mobs(names) => names.has(&subject.name),
            Test::Worlds(names) => names.has(&subject.world),
            Test::Biomes(names) => subject.biome.iter().any(|biome| names.has(biome)),
            Test::Structures(names) => subject.structures.iter().any(|structure| names.has(structure)),
            Test::Regions(names) => subject.regions.iter().any(|region| names.has(region)),
        })
    }

    pub fn senses(&self) -> impl Iterator<Item = Sense> {
        self.0.iter().filter_map(|test| match test {
            Test::Biomes(_) => Some(Sense::Biome),
            Test::Light(_) => Some(Sense::Light),
            Test::Structures(_) => Some(Sense::Structures),
            Test::Regions(_) => Some(Sense::Regions),
            _ => None,
        })
    }
}

/// The section's `spawn-reasons`, folded.
pub(crate) fn read_reasons(fields: &Section) -> Option<Vec<String>> {
    let options: Vec<_> = SPAWN_REASONS.split(' ').map(|reason| (reason, reason)).collect();
    Some(choices(fields, "spawn-reasons", &options)?.into_iter().map(fold).collect())
}

fn choices<T: Copy>(fields: &Section, key: &str, options: &[(&str, T)]) -> Option<Vec<T>> {
    let list = fields.get(key)?;
    Some(list.words(fields.limit(key)).into_iter().filter_map(|word| list.choice_in(word, options)).collect())
}

fn read_distances(value: Value, key: &Key) -> Option<Interval> {
    let range: Interval = key.read(value)?;
    (range.min < range.max)
        .then_some(range)
        .or_else(|| value.warn(say!("problem.world.one-distance", blocks = range.min)))
}

fn read_time(value: Value) -> Option<Interval> {
    // Numbers up to 24 are meant as hours, and one tick alone is over before a mob spawns.
    let is_in_a_day =
        |range: &Interval| (25..=TICKS_A_DAY).contains(&range.min.max(range.max).into()) && range.min != range.max;
    let word = value.word()?;
    let time = keyword(word, &TIMES).or_else(|| Interval::parse(word).filter(is_in_a_day));
    time.or_else(|| value.warn(say!("problem.world.time")))
}

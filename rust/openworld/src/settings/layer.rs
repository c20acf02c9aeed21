//! The settings of the top level, or of one rule.

use std::collections::HashMap;
use std::sync::Arc;

use cinderdeep_base::factors::{Curve, MULTIPLIERS};
use cinderdeep_base::mobs::{Category, Disposition};
use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Guard, Key, Kind, Section, Value, fold, say, split_at_foreign};

use super::keys::{MOB, OUTFIT, SETTINGS};
use super::{MYTHIC, SEVERALS, SOURCES};
use crate::affixes::Wish;
use crate::centres::NamedCentres;
use crate::conditions::read_reasons;
use crate::drops::Drops;
use crate::equipment::Outfit;
use crate::label::Labels;
use crate::names::NameList;
use crate::scaling::{CategoryRules, Curves, Elites, General, MobRules, Scaling, Source};

/// Each is one for the whole file, as a rule's value lies over the top level's.
pub(super) struct Guards {
    pub experience: Guard,
    pub rewards: Guard,
}

/// Each section with its dotted path, which ends in a dot, and its keys.
pub(super) struct Layer<'a>(Vec<(String, &'static [Key], Section<'a>)>);

impl<'a> Layer<'a> {
    pub fn new(fields: Section<'a>, guards: &'a Guards) -> Self {
        let mut layer = Self(Vec::new());
        layer.add(String::new(), SETTINGS, fields, guards);
        layer
    }

    fn add(&mut self, path: String, keys: &'static [Key], fields: Section<'a>, guards: &'a Guards) {
        for key in keys.iter().filter(|key| matches!(key.kind, Kind::Section(_))) {
            let inner = match key.name {
                "formulas" => fields.guarded_section(key.name, &guards.experience),
                "drops" => fields.guarded_section(key.name, &guards.rewards),
                name => fields.section(name),
            };
            self.add(format!("{path}{}.", key.name), key.kind.keys(), inner, guards);
        }
        self.0.push((path, keys, fields));
    }

    fn section(&self, path: &str) -> &Section<'a> {
        let found = self.0.iter().find(|(own, ..)| own.trim_end_matches('.') == path);
        &found.unwrap_or_else(|| panic!("`{path}` is read but not declared")).2
    }

    pub fn written_keys(&self) -> Vec<String> {
        let of_section = |(path, keys, fields): &(String, &[Key], Section)| {
            let written =
                keys.iter().filter(|key| !matches!(key.kind, Kind::Section(_)) && fields.get(key.name).is_some());
            written.map(|key| format!("{path}{}", key.name)).collect::<Vec<_>>()
        };
        self.0.iter().flat_map(of_section).collect()
    }

    /// `under` is the top level, for a rule.
    pub fn scaling(&self, under: Option<&Scaling>, centres: &NamedCentres, registry: &Registry) -> Scaling {
        let [top, player, health, exclude, drops] =
            ["", "player-level", "health", "exclude", "drops"].map(|path| self.section(path));
        let placeholder = player.written_by("placeholder", read_placeholder).or_else(|| under?.placeholder.clone());
        let source = player.value_by("source", |value| match value.choice(&SOURCES)? {
            Source::Placeholder if placeholder.is_none() => value.warn(say!("problem.world.placeholder")),
            source => Some(source),
        });
        let worlds = exclude.get("worlds").map(|list| NameList::read(list, exclude.limit("worlds")));
        let outfit = |value| Outfit::read(&Section::read(value, OUTFIT), registry);
        Scaling {
            enabled: top.value("enabled"),
            centre: centres.chosen_in(top).unwrap_or_else(|| centres.spawn()),
            experience_follows_level: top.value("experience-follows-level"),
            spawner_experience: top.value("spawner-experience"),
            passive_mobs: top.value("passive-mobs"),
            source,
            placeholder,
            several: player.choice("several", &SEVERALS),
            range: player.value("range"),
            offset: read_general(self.section("offset")),
            health_enabled: health.value("enabled"),
            health: read_general(health),
            elites: read_elites(self.section("elites")),
            categories: Category::ALL.map(|it| read_category(self.section(&format!("categories.{}", it.key())))),
            mobs: Vec::from_iter(top.get("mobs").map(|map| Arc::new(read_mobs(map, registry)))),
            curves: read_curves(self.section("formulas")),
            steps: top.value_by("steps", |map| Some(read_steps(map))).into(),
            mythic: top.choice("mythic", &MYTHIC),
            outfits: top.items("equipment").into_iter().map(outfit).collect(),
            labels: Labels::read(self.section("label")),
            drops: Drops::read(drops, multiplier(drops, "multiplier"), self.section("drops.farms"), registry),
            excluded_worlds: Arc::new(worlds.unwrap_or_default()),
            excluded_reasons: read_reasons(exclude).unwrap_or_default().into(),
        }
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
        outline: fields.value("outline"),
        affixes: Wish::read_all(fields),
        affix_count: fields.value("affix-count"),
    }
}

fn read_category(fields: &Section) -> CategoryRules {
    CategoryRules {
        upscale: fields.value("upscale"),
        downscale: fields.value("downscale"),
        offset: fields.value("offset"),
        health: fields.value("health"),
    }
}

fn read_placeholder(value: Value) -> Option<Arc<str>> {
    match split_at_foreign(value.word()?) {
        Some(("", placeholder, "")) => Some(placeholder.into()),
        _ => value.warn(say!("problem.world.placeholder")),
    }
}

fn read_curves(formulas: &Section) -> Curves {
    let addition = |key| audited(Curve::multiplier(formulas, key).of_any_sign(), formulas, key);
    Curves {
        health: multiplier(formulas, "health"),
        damage: multiplier(formulas, "damage"),
        experience: multiplier(formulas, "experience"),
        speed: multiplier(formulas, "speed"),
        size: multiplier(formulas, "size"),
        armor: addition("armor"),
        knockback: addition("knockback"),
        knockback_resistance: addition("knockback-resistance"),
    }
}

fn multiplier(fields: &Section, key: &str) -> Arc<Curve> {
    audited(Curve::multiplier(fields, key), fields, key)
}

fn audited(curve: Curve, fields: &Section, key: &str) -> Arc<Curve> {
    let cases = (1..=200).flat_map(|level| [1.0, 5.0, 60.0].map(|natural| [f64::from(level), natural]));
    let problem = curve.audit(cases, |[level, natural], result| {
        say!("problem.world.formula", level = level, natural = natural, result = result)
    });
    fields.get(key).zip(problem).into_iter().for_each(|(value, problem)| value.safe().report(problem));
    Arc::new(curve)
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

//! Reading world-scaling.yml.

mod keys;
mod layer;
mod rule_keys;

use std::sync::Arc;

use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Diagnostic, Document, Guard, Section, Spread, Value, say};

use layer::{Guards, Layer};
pub use rule_keys::KEYS;
use rule_keys::{CONDITION, RULE};

use crate::centres::NamedCentres;
use crate::conditions::{Condition, Known};
use crate::overrides::Overrides;
use crate::rulebook::{LevelFormula, Rule, Rulebook};
use crate::scaling::{Mythic, Several, Source};

pub const FILE: &str = "world-scaling.yml";
pub const OFFSETS: Spread = Spread::new(-20, 20);
pub const PERCENTS: Spread = Spread::new(10, 500);
pub const ELITE_LEVELS: Spread = Spread::new(0, 30);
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
const MYTHIC: [(&str, Mythic); 3] =
    [("multipliers", Mythic::Multipliers), ("level", Mythic::Level), ("both", Mythic::Both)];

/// The file after reading.
#[derive(Clone, Debug)]
pub struct WorldFile {
    pub book: Arc<Rulebook>,
    pub problems: Vec<Diagnostic>,
}

impl WorldFile {
    pub fn parse(name: &str, bytes: &[u8], registry: &Registry) -> Self {
        let file = Document::parse(name, bytes);
        Self { book: Arc::new(read_rulebook(&file, registry)), problems: file.finish() }
    }
}

pub fn read_rulebook(file: &Document, registry: &Registry) -> Rulebook {
    let guards = Guards {
        experience: Guard::new(say!("problem.guard.experience")),
        drops: Guard::new(say!("problem.guard.drops")),
    };
    let fields = file.section(KEYS);
    let (centres, listed, level) = (NamedCentres::read(&fields), fields.items("rules"), read_level(&fields));
    let mut top = Layer::new(fields, &guards).scaling(&centres, registry);

    let known = Known { registry, centres: &centres, centre: &top.centre };
    let mut rules: Vec<_> =
        (1..).zip(&listed).filter_map(|(number, &rule)| read_rule(number, rule, &known, &guards)).collect();
    // The rule that is lost may be the one that held back a reward.
    let has_all_rules = rules.len() == listed.len();
    for scaling in rules.iter_mut().map(|rule| &mut rule.overrides.values).chain([&mut top]) {
        scaling.experience_follows_level &= has_all_rules && !guards.experience.is_shut();
        scaling.drops.enabled &= has_all_rules && !guards.drops.is_shut();
    }
    Rulebook { top: Arc::new(top), level, rules }
}

/// `None` when it isn't sure which mobs it is for.
fn read_rule(number: u32, value: Value, known: &Known, guards: &Guards) -> Option<Rule> {
    let guard = Guard::new(say!("problem.guard.rule"));
    let fields = Section::read(value.guarded_by(&guard), RULE);
    ["when", "unless"].into_iter().for_each(|key| fields.refuse_blank(key));
    let condition = |value| Condition::read(value, CONDITION, known);
    let (when, unless) =
        (fields.get("when").map(condition), fields.items("unless").into_iter().map(condition).collect());
    let (name, level) = (fields.written("name").unwrap_or_else(|| number.to_string()), read_level(&fields));
    let layer = Layer::new(fields, guards);
    let overrides = Overrides { keys: layer.written_keys(), values: layer.scaling(known.centres, known.registry) };
    guard.pass(Rule { name, when, unless, level, overrides })
}

fn read_level(fields: &Section) -> Option<LevelFormula> {
    let formula = LevelFormula::new(fields.written("level")?);
    // It may well divide by a figure that its rule keeps from 0, so it is tried only on an ordinary mob.
    if formula.at(&[10.0, 10.0, 1000.0, 64.0, 5.0, 10.0, 0.5]).is_none() {
        fields.get("level")?.warn::<()>(say!("problem.world.level"));
    }
    Some(formula)
}

#[cfg(test)]
mod tests {
    use cinderdeep_config::{Key, Kind};

    use super::*;

    fn leaves(keys: &[Key], prefix: &str) -> Vec<String> {
        let of_key = |key: &Key| match key.kind {
            Kind::Section(inner) => leaves(inner, &format!("{prefix}{}.", key.name)),
            _ => vec![format!("{prefix}{}", key.name)],
        };
        keys.iter().flat_map(of_key).collect()
    }

    #[test]
    fn a_rule_can_set_every_setting() {
        let top = WorldFile::parse("", b"", &Registry::default()).book.top.clone();
        let mut under = (*top).clone();
        Overrides { keys: leaves(keys::SETTINGS, ""), values: (*top).clone() }.lay_over(&mut under);
        assert_eq!(format!("{under:?}"), format!("{top:?}"));
    }
}

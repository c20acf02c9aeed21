//! Reading world-scaling.yml.

mod keys;
mod layer;
mod rule_keys;

use std::sync::Arc;

use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Diagnostic, Document, Guard, Section, Spread, Value, parse_number, say};

use layer::{Guards, Layer};
pub use rule_keys::KEYS;
use rule_keys::{CONDITION, RULE};

use crate::centres::NamedCentres;
use crate::conditions::{Condition, Known};
use crate::overrides::Overrides;
use crate::rulebook::{LEVEL_VARIABLES, LevelFormula, Rule, Rulebook};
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
        // A slip in any of these may lose the part that held a reward back.
        rewards: Guard::new(say!("problem.guard.rewards")).knowing(["rules", "when", "unless"]),
    };
    let fields = Section::read(file.root().guarded_by(&guards.rewards).safe(), KEYS);
    let level = fields.get("level").and_then(|value| read_level(value.guarded_by(&guards.rewards)));
    let (centres, listed) = (NamedCentres::read(&fields), fields.items("rules"));
    let mut top = Layer::new(fields, &guards).scaling(None, &centres, registry);

    let known = Known { registry, centres: &centres, top: &top };
    let mut rules: Vec<_> =
        (1..).zip(&listed).filter_map(|(number, &rule)| read_rule(number, rule, &known, &guards)).collect();
    let pays = rules.len() == listed.len() && !guards.rewards.is_shut();
    for scaling in rules.iter_mut().map(|rule| &mut rule.overrides.values).chain([&mut top]) {
        scaling.experience_follows_level &= pays && !guards.experience.is_shut();
        scaling.drops.enabled &= pays;
    }
    Rulebook { top: Arc::new(top), level, rules }
}

/// `None` when it isn't sure which mobs it is for, or what level it gives them.
fn read_rule(number: u32, value: Value, known: &Known, guards: &Guards) -> Option<Rule> {
    let guard = Guard::new(say!("problem.guard.rule"));
    let value = value.guarded_by(&guard);
    let fields = Section::read(value, RULE);
    ["when", "unless"].into_iter().for_each(|key| fields.refuse_blank(key));
    let condition = |value| Condition::read(value, CONDITION, known);
    let (when, unless) =
        (fields.get("when").map(condition), fields.items("unless").into_iter().map(condition).collect());
    let name = fields.written("name").unwrap_or_else(|| number.to_string());
    let level = fields.written_by("level", read_level);
    let layer = Layer::new(fields, guards);
    let values = layer.scaling(Some(known.top), known.centres, known.registry);
    let overrides = Overrides { keys: layer.written_keys(), values };
    // A dash too many makes the rest of a rule one of its own, for every mob.
    if when.is_some() && level.is_none() && overrides.keys.is_empty() && !guard.is_shut() {
        value.warn::<()>(say!("problem.world.idle-rule"));
    }
    guard.pass(Rule { name, when, unless, level, overrides })
}

fn read_level(value: Value) -> Option<LevelFormula> {
    let text = value.scalar().unwrap_or_default().trim();
    if text.starts_with(['+', '-']) && parse_number(text).is_some() {
        return value.warn(say!(
            "problem.world.signed-level",
            formula = format!("{{level}} {} {}", &text[..1], text[1..].trim())
        ));
    }
    let formula = LevelFormula::new(value.formula(LEVEL_VARIABLES)?);
    // It may well divide by a figure that its rule keeps from 0, so it is tried only on an ordinary mob.
    if formula.at(&[10.0, 10.0, 1000.0, 64.0, 5.0, 10.0, 0.5]).is_none() {
        value.warn::<()>(say!("problem.world.level"));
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

    /// No value is its key's default.
    const EVERY_SETTING: &str = "
centres: { a: { x: 1 } }
rules:
- enabled: true
  centre: a
  experience-follows-level: true
  spawner-experience: true
  passive-mobs: true
  player-level: { source: placeholder, placeholder: '%a_b%', several: lowest, range: 9 }
  offset: { use-general: false, general: 1 }
  health: { enabled: true, use-general: false, general: 50 }
  elites: { enabled: true, chance: 1, levels: 1, health: 20, glow: false, outline: true, affixes: a, affix-count: 2 }
  categories:
    boss: &all { upscale: false, downscale: true, offset: 2, health: 30 }
    guard: { <<: *all, upscale: true }
    humanoid: *all
    beast: *all
    monster: *all
  mobs: { cow: { level: 2 } }
  formulas: { health: 2, damage: 3, experience: 4, speed: 5, size: 6, armor: 7, knockback: 8, knockback-resistance: 9 }
  steps: { 1: 2 }
  mythic: both
  equipment: { head: stone }
  drops:
    { enabled: true, multiplier: 2, never-multiplied: stone, tables: { a: { money: 1 } },
      farms: { spawners: true, player-damage: 1, kills: 1, chunks: 2, minutes: 1 } }
  label: { enabled: false, max-level: 1, format: a, colors: { 2: '&1' }, death-messages: false }
  exclude: { worlds: a, spawn-reasons: egg }";

    #[test]
    fn a_rule_can_set_every_setting() {
        let WorldFile { book, problems } = WorldFile::parse("", EVERY_SETTING.as_bytes(), &Registry::default());
        assert_eq!(problems, []);
        let (overrides, mut under) = (&book.rules[0].overrides, (*book.top).clone());
        let unset: Vec<_> = leaves(keys::SETTINGS, "").into_iter().filter(|key| !overrides.sets(key)).collect();
        assert_eq!(unset, [""; 0]);
        overrides.lay_over(&mut under);
        assert_eq!(format!("{under:?}"), format!("{:?}", overrides.values));
    }
}

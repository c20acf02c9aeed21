//! The world-scaling.yml that the steps come to.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use cinderdeep_base::factors::MAX_LEVEL;
use cinderdeep_base::mobs::{Category, Disposition, SPECIES};
use cinderdeep_config::{Language, Place, Text, say};
use serde_json::{Map, Value, json};

use super::cases::{Case, combine, pruned};
use super::drop_lists::Rewards;
use super::fields::Notes;
use super::levelling::ATTACK_DAMAGE;
use super::modifiers::{ATTRIBUTES, Attribute, ITEMS, MELEE, RANGED};
use super::scope::Scope;
use super::settings::{Attack, Settings, Step};
use super::{MOST, RULES, comment, mobs, yaml};

/// They multiply no head, and nothing past a stack.
const NEVER_MULTIPLIED: &str = "nether_star *_head *_skull totem_of_undying saddle trident music_disc_* *potion";
/// Stands for a `level` that goes into a rule of its own, right after.
const SECOND_LEVEL: &str = "second-level";
/// For what their limiter leaves open. Each case names all three, as it must undo those before it.
const FARMS: [(&str, u32); 3] = [("drops.farms.kills", 20), ("drops.farms.chunks", 1), ("drops.farms.minutes", 10)];
const LONGEST_NAME: usize = 200;

/// Values by their dotted paths.
type Values = Vec<(String, Value)>;

struct Output<'a> {
    steps: Vec<Step>,
    /// By their cases' steps, which is their order. The top level has none.
    layers: BTreeMap<Vec<usize>, (Scope, Value)>,
    rewards: &'a [Rewards],
    notes: &'a Notes,
}

pub fn write(steps: Vec<Step>, rewards: &[Rewards], notes: &Notes, language: &Language) -> Result<String, Text> {
    let attack = |name: &str, mobs: &str, attack| Step {
        name: name.to_owned(),
        scope: Scope::only("mobs", mobs.split(' ')),
        settings: Settings { attack: Some(attack), ..Settings::default() },
    };
    let attacks = [attack("ranged mobs", mobs::SHOOTERS, Attack::Shot), attack("creepers", "creeper", Attack::Blast)];
    let steps = attacks.into_iter().chain(steps).collect();
    let mut output = Output { steps, layers: BTreeMap::new(), rewards, notes };
    let too_many = || say!("import.too-many-rules", limit = MOST);
    let centres = output.add_levels().ok_or_else(too_many)?;
    output.add_modifiers().and_then(|()| output.add_labels()).and_then(|()| output.add_drops()).ok_or_else(too_many)?;

    let (mut top, rules) = output.finish();
    if rules.len() > MOST {
        return Err(too_many());
    }
    top.extend((!centres.is_empty()).then(|| ("centres".to_owned(), centres.into())));
    top.extend((!rules.is_empty()).then(|| ("rules".to_owned(), rules.into())));
    let settings = yaml::write(&top);
    let has_attack_damage = settings.contains(ATTACK_DAMAGE);
    let remark = if has_attack_damage { comment(&say!("import.natural"), language) } else { String::new() };
    Ok(comment(&say!("import.header"), language) + &settings + &remark + &yaml::write(&mob_table(has_attack_damage)))
}

impl Output<'_> {
    /// Adds the values that depend on one `part` of the settings. Those of mobs with no level don't matter.
    fn add(&mut self, part: impl Fn(&Settings, &mut Settings), values: impl Fn(&Settings) -> Values) -> Option<()> {
        let mut cases = combine(&self.steps, part)?;
        cases.retain(|case| case.steps.is_empty() || case.value.has_level());
        self.add_cases(cases, values);
        Some(())
    }

    fn add_cases(&mut self, cases: Vec<Case<Settings>>, values: impl Fn(&Settings) -> Values) {
        let cases = cases.into_iter().map(|Case { steps, scope, value }| Case { steps, scope, value: values(&value) });
        for Case { steps, scope, value } in pruned(cases.collect()) {
            let (_, layer) = self.layers.entry(steps).or_insert((scope, json!({})));
            value
                .into_iter()
                .for_each(|(path, value)| *path.split('.').fold(&mut *layer, |map, key| &mut map[key]) = value);
        }
    }

    /// Returns the centres that they name.
    fn add_levels(&mut self) -> Option<Map<String, Value>> {
        let (notes, centres) = (self.notes, RefCell::new(Map::new()));
        let cases = combine(&self.steps, |_, _| {})?;
        if !cases.iter().any(|case| case.value.has_level()) {
            notes.add(Place::whole(RULES), say!("import.no-levels"));
        }
        self.add_cases(cases, |settings| one("enabled", settings.has_level()));

        let levelling = |all: &Settings, part: &mut Settings| part.levelling = all.levelling.clone();
        self.add(levelling, |settings| {
            let formulas = ["level", SECOND_LEVEL].into_iter().zip(settings.levelling.formulas(notes));
            formulas.flat_map(|(key, formula)| one(key, formula)).collect()
        })?;
        self.add(levelling, |settings| {
            let Some([x, z]) = settings.levelling.origin() else { return one("centre", "spawn") };
            let id = format!("x{x}-z{z}");
            centres.borrow_mut().insert(id.clone(), json!({ "x": x, "z": z }));
            one("centre", id)
        })?;
        self.add(levelling, |settings| match settings.levelling.placeholder() {
            Some(placeholder) => one("player-level", json!({ "source": "placeholder", "placeholder": placeholder })),
            None => one("player-level.source", "current"),
        })?;
        Some(centres.into_inner())
    }

    fn add_modifiers(&mut self) -> Option<()> {
        let (notes, rewards) = (self.notes, self.rewards);
        for attribute in ATTRIBUTES.iter().filter(|attribute| attribute.theirs != RANGED) {
            let is_kept = |key: &&str| *key == attribute.theirs || attribute.theirs == MELEE && *key == RANGED;
            let part = |all: &Settings, part: &mut Settings| {
                (part.levelling.min, part.levelling.max) = (all.levelling.min, all.levelling.max);
                (part.tuning, part.own_modifiers) = (all.tuning.clone(), all.own_modifiers.clone());
                part.own_modifiers
                    .iter_mut()
                    .chain([&mut part.tuning.general])
                    .for_each(|it| it.retain(|key, _| is_kept(key)));
                part.attack = all.attack.filter(|_| attribute.theirs == MELEE);
                if attribute.theirs == ITEMS {
                    part.is_multiplied = all.is_multiplied;
                    copy_lists(all, part, |index| rewards[index].overrides);
                }
            };
            self.add(part, |settings| one(attribute.ours, formula_of(attribute, settings, notes)))?;
        }
        Some(())
    }

    fn add_labels(&mut self) -> Option<()> {
        self.add(
            |all, part| part.format = all.format.clone(),
            |settings| match settings.format.as_deref().filter(|format| !format.is_empty()) {
                Some(format) => [one("label.enabled", true), one("label.format", format)].concat(),
                None => one("label.enabled", false),
            },
        )?;
        self.add(
            |all, part| part.colors = all.colors.clone(),
            |settings| one("label.colors", settings.colors.clone().unwrap_or_else(|| json!({ "1": "&f" }))),
        )
    }

    fn add_drops(&mut self) -> Option<()> {
        let rewards = self.rewards;
        self.add(
            |all, part| part.farms = all.farms.clone(),
            |settings| {
                let mut farms = BTreeMap::from(FARMS);
                farms.extend(&settings.farms);
                farms.into_iter().flat_map(|(path, amount)| one(path, amount)).collect()
            },
        )?;
        for (index, list) in rewards.iter().enumerate().filter(|(_, list)| !list.tables.is_empty()) {
            self.add(
                |all, part| copy_lists(all, part, |other| other == index),
                |settings| {
                    // A rule takes a table away by replacing it.
                    let table = |table: &Value| if lists_of(settings).is_empty() { no_table() } else { table.clone() };
                    list.tables.iter().flat_map(|(id, it)| one(&format!("drops.tables.{id}"), table(it))).collect()
                },
            )?;
        }
        self.add(
            |all, part| copy_lists(all, part, |index| !rewards[index].equipment.is_empty()),
            |settings| {
                let outfits = lists_of(settings).into_iter().flat_map(|index| rewards[index].equipment.clone());
                one("equipment", outfits.collect::<Vec<_>>())
            },
        )
    }

    /// The top level, and the rules.
    fn finish(self) -> (Map<String, Value>, Vec<Value>) {
        let (mut top, mut rules) = (Map::new(), Vec::new());
        for (steps, (scope, layer)) in self.layers {
            let Value::Object(mut layer) = layer else { continue };
            let mut names: Vec<_> = steps.iter().map(|&index| self.steps[index].name.as_str()).collect();
            names.dedup();
            let name: String = names.join(" + ").chars().take(LONGEST_NAME).collect();
            let rule = |settings: Map<String, Value>| {
                let mut rule = Map::from_iter((!name.trim().is_empty()).then(|| ("name".to_owned(), json!(name))));
                scope.write_to(&mut rule);
                rule.extend(settings);
                Value::from(rule)
            };
            let second = layer.shift_remove(SECOND_LEVEL).map(|level| rule(Map::from_iter(one("level", level))));
            if steps.is_empty() {
                // No rule applies unless the top level is on.
                let was_on = layer.insert("enabled".to_owned(), true.into()) == Some(true.into());
                rules.extend((!was_on).then(|| json!({ "name": "no level", "enabled": false })));
                top = completed(layer);
            } else if !layer.is_empty() {
                rules.push(rule(layer));
            }
            rules.extend(second);
        }
        (top, rules)
    }
}

/// With what is always so in LevelledMobs: a level holds for every mob, whatever its natural one.
fn completed(layer: Map<String, Value>) -> Map<String, Value> {
    let mut top = Value::from(layer);
    for category in Category::KEYS {
        top["categories"][category] = json!({ "upscale": true, "downscale": true });
    }
    top["passive-mobs"] = true.into();
    top["experience-follows-level"] = true.into();
    top["steps"] = json!({});
    top["label"]["max-level"] = MAX_LEVEL.into();
    top["drops"]["enabled"] = true.into();
    top["drops"]["never-multiplied"] = NEVER_MULTIPLIED.split(' ').collect();
    if let Some(tables) = top["drops"].get_mut("tables").and_then(Value::as_object_mut) {
        tables.retain(|_, table| *table != no_table());
    }
    top.as_object().cloned().unwrap_or_default()
}

fn mob_table(has_attack_damage: bool) -> Map<String, Value> {
    let mut table = json!({});
    for species in SPECIES.iter().filter(|species| species.nature.disposition != Disposition::Spared) {
        let level = mobs::attack_damage(species.id) + 1;
        if has_attack_damage && level != species.nature.level {
            table[species.id]["level"] = level.into();
        }
        if species.nature.min_level > 1 {
            table[species.id]["min-level"] = 1.into();
        }
    }
    Map::from_iter(one("mobs", table))
}

fn formula_of(attribute: &Attribute, settings: &Settings, notes: &Notes) -> String {
    let key = match settings.attack {
        _ if settings.is_multiplied == Some(false) || !lists_of(settings).is_empty() => None,
        Some(Attack::Blast) => None,
        Some(Attack::Shot) => Some(RANGED),
        None => Some(attribute.theirs),
    };
    let modifier =
        key.and_then(|key| settings.own_modifiers.iter().chain([&settings.tuning.general]).find_map(|it| it.get(key)));
    let attribute = ATTRIBUTES.iter().find(|it| Some(it.theirs) == key).unwrap_or(attribute);
    attribute.formula(modifier, settings.levelling.bounds(), notes)
}

fn copy_lists(all: &Settings, part: &mut Settings, is_wanted: impl Fn(usize) -> bool) {
    part.uses_drops = all.uses_drops;
    part.drop_lists = all.drop_lists.iter().copied().filter(|&index| is_wanted(index)).collect();
}

fn lists_of(settings: &Settings) -> BTreeSet<usize> {
    if settings.uses_drops == Some(true) { settings.drop_lists.clone() } else { BTreeSet::new() }
}

fn no_table() -> Value {
    json!({ "chance": 0 })
}

fn one(path: &str, value: impl Into<Value>) -> Values {
    vec![(path.to_owned(), value.into())]
}

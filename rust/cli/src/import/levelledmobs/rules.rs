//! rules.yml: its presets, its default rule and its custom rules, as steps in the order in which they apply.

use std::cell::OnceCell;

use cinderdeep_config::{Text, Value, fold, say};

use super::MOST;
use super::conditions::{ConditionReader, Conditions};
use super::drop_lists::DropLists;
use super::fields::{Entry, Fields, Notes};
use super::scope::Scope;
use super::settings::{Settings, Step, lay};

/// LevelledMobs 4 has no priorities.
const FIRST_VERSION_OF_4: f64 = 5.0;
const DEFAULT: &str = "default-rule";
/// Of presets that use presets.
const DEEPEST: usize = 10;

#[derive(Clone, Default)]
struct Rule {
    conditions: Conditions,
    stops: Option<bool>,
    settings: Settings,
    /// The mobs whose loot isn't multiplied.
    unmultiplied: Option<Scope>,
}

struct RuleReader<'a> {
    /// Each is read when it is first used.
    presets: Vec<(Entry<'a>, OnceCell<Rule>)>,
    conditions: ConditionReader<'a>,
    drops: &'a DropLists,
    notes: &'a Notes,
}

pub fn read<'a>(root: Value<'a>, drops: &'a DropLists, notes: &'a Notes) -> Result<Vec<Step>, Text> {
    Fields::read(root, notes, |file| {
        let presets = file.inner("presets", Fields::rest).unwrap_or_default();
        let presets = presets.into_iter().map(|entry| (entry, OnceCell::new())).collect();
        let reader = RuleReader { presets, conditions: ConditionReader::new(file), drops, notes };
        let has_priorities = file.number("file-version").is_some_and(|version| version < FIRST_VERSION_OF_4);
        let (default, custom) = (file.take(DEFAULT), file.take("custom-rules"));
        let custom = custom.map(|list| list.items(MOST));
        if default.is_none() && custom.is_none() {
            return Err(say!("import.no-rules"));
        }

        let mut rules = Vec::new();
        for (number, value) in (1..).zip(custom.unwrap_or_default()) {
            let mut fields = Fields::of(value, notes);
            let priority = has_priorities.then(|| fields.number("priority")).flatten().unwrap_or(0.0);
            let names = ["name", "custom-rule"].map(|key| fields.take(key).and_then(Value::word));
            let name = names.into_iter().flatten().next().map_or(format!("custom rule {number}"), str::to_owned);
            rules.push((priority, reader.steps(value, fields, &name)));
        }
        rules.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        let mut steps = default.map(|value| reader.steps(value, Fields::of(value, notes), DEFAULT)).unwrap_or_default();
        steps.iter_mut().take(1).for_each(|step| step.settings.levelling.fix_slope());
        steps.extend(rules.into_iter().flat_map(|(_, steps)| steps));

        for (entry, _) in reader.presets.iter().filter(|(_, rule)| rule.get().is_none()) {
            notes.add(entry.key.place(), say!("import.unused", name = entry.written()));
        }
        Ok(steps)
    })
}

impl RuleReader<'_> {
    /// None for a rule that is left out.
    fn steps(&self, value: Value, mut fields: Fields, name: &str) -> Vec<Step> {
        if fields.take("is-enabled").is_some_and(|flag| flag.flag() != Some(true)) {
            self.notes.add(value.place(), say!("import.switched-off", name = name));
            return Vec::new();
        }
        let rule = self.rule(fields, name, self.presets.len(), 0);
        let mut scope = Some(Scope::default());
        for (key, condition) in &rule.conditions {
            if let Err(place) = condition {
                self.notes.add(place.clone(), say!("import.rule", key = key.as_str(), name = name));
            }
            scope = scope.and_then(|scope| scope.and(condition.as_ref().ok()?));
        }
        if scope.is_none() && rule.conditions.values().all(Result::is_ok) {
            self.notes.add(value.place(), say!("import.rule", key = "conditions", name = name));
        }
        scope.map(|scope| rule.into_steps(name, &scope)).unwrap_or_default()
    }

    /// It may use the first `known` presets.
    fn rule(&self, mut fields: Fields, name: &str, known: usize, depth: usize) -> Rule {
        let mut rule = Rule::default();
        if let Some(list) = fields.take("use-preset") {
            for word in list.words(MOST) {
                match self.preset(word, known, depth) {
                    Some(preset) => preset.lay_over(&mut rule),
                    None => self.notes.add(list.place(), say!("import.missing", name = word)),
                }
            }
        }
        if let Some(section) = fields.entry("conditions") {
            let (conditions, stops) = self.conditions.read(&section, name);
            rule.conditions.extend(conditions);
            lay(&stops, &mut rule.stops);
        }
        fields.inner("strategies", |inner| rule.settings.levelling.read_strategies(inner));
        fields.inner("modifiers", |inner| rule.settings.levelling.read_modifiers(inner));
        fields.inner("settings", |inner| self.read_settings(inner, &mut rule));
        fields.take("name");
        fields.rest().iter().for_each(|entry| self.notes.leave_out(entry));
        rule
    }

    fn preset(&self, name: &str, known: usize, depth: usize) -> Option<&Rule> {
        let index = self.presets[..known].iter().position(|(entry, _)| entry.name == fold(name) && depth < DEEPEST)?;
        let (entry, rule) = &self.presets[index];
        Some(rule.get_or_init(|| self.rule(Fields::of(entry.value, self.notes), name, index, depth + 1)))
    }

    fn read_settings(&self, fields: &mut Fields, rule: &mut Rule) {
        rule.settings.read(fields);
        if let Some(list) = fields.take("use-droptable-id") {
            let tables = list.words(MOST).into_iter().filter_map(|id| self.drops.table(id, list, self.notes));
            rule.settings.drop_lists.extend(tables);
        }
        if let Some(entry) = fields.entry("no-drop-multipler-entities") {
            // If it isn't sure which mobs are meant, it is all of them.
            rule.unmultiplied = Some(self.conditions.mobs(entry.value).unwrap_or_else(|| {
                self.notes.add(entry.key.place(), say!("import.list", key = entry.written(), name = "item-drop"));
                Scope::default()
            }));
        }
    }
}

impl Rule {
    fn lay_over(&self, under: &mut Self) {
        under.conditions.extend(self.conditions.clone());
        lay(&self.stops, &mut under.stops);
        lay(&self.unmultiplied, &mut under.unmultiplied);
        self.settings.lay_over(&mut under.settings);
    }

    fn into_steps(self, name: &str, scope: &Scope) -> Vec<Step> {
        let Self { mut settings, conditions, stops, unmultiplied } = self;
        settings.names_worlds = conditions.contains_key("worlds");
        settings.is_multiplied = unmultiplied.as_ref().map(|_| true);
        let (none, by_mob) = (Settings::default, std::mem::take(&mut settings.tuning.by_mob));
        let mut parts = vec![(Scope::default(), settings)];
        let own = |(id, own)| (Scope::only("mobs", [id]), Settings { own_modifiers: Some(own), ..none() });
        parts.extend(by_mob.into_iter().map(own));
        parts.extend(unmultiplied.map(|mobs| (mobs, Settings { is_multiplied: Some(false), ..none() })));
        parts.extend((stops == Some(true)).then(|| (Scope::default(), Settings { stops: true, ..none() })));
        let step = |(part, settings)| Some(Step { name: name.to_owned(), scope: scope.and(&part)?, settings });
        parts.into_iter().filter_map(step).collect()
    }
}

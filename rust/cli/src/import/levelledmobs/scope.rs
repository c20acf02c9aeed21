//! Which mobs something is for: a rule's `when` and `unless`, in a form that can be intersected.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value, json};

pub type Names = BTreeSet<String>;

/// A mob can be in several of these at once.
const OVERLAPPING: [&str; 2] = ["regions", "structures"];

/// By the keys of a `when`. The default is for every mob.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scope {
    only: BTreeMap<&'static str, Names>,
    except: BTreeMap<&'static str, Names>,
    ranges: BTreeMap<&'static str, (i32, i32)>,
}

impl Scope {
    pub fn only<T: Into<String>>(key: &'static str, names: impl IntoIterator<Item = T>) -> Self {
        Self { only: [(key, names.into_iter().map(Into::into).collect())].into(), ..Self::default() }
    }

    pub fn except<T: Into<String>>(key: &'static str, names: impl IntoIterator<Item = T>) -> Self {
        Self { except: [(key, names.into_iter().map(Into::into).collect())].into(), ..Self::default() }
    }

    pub fn within(key: &'static str, low: i32, high: i32) -> Self {
        Self { ranges: [(key, (low, high))].into(), ..Self::default() }
    }

    /// `None` if no mob is in both.
    pub fn and(&self, other: &Self) -> Option<Self> {
        let mut both = self.clone();
        for (key, names) in &other.only {
            let common = |own: &mut Names| {
                *own = among(own, names).chain(among(names, own)).cloned().collect();
            };
            both.only.entry(key).and_modify(common).or_insert_with(|| names.clone());
        }
        other.except.iter().for_each(|(key, names)| both.except.entry(key).or_default().extend(names.iter().cloned()));
        for (key, &(low, high)) in &other.ranges {
            both.ranges.entry(key).and_modify(|own| *own = (own.0.max(low), own.1.min(high))).or_insert((low, high));
        }
        for (key, excepted) in &mut both.except {
            let Some(only) = both.only.get_mut(key) else { continue };
            only.retain(|name| !has(excepted, name));
            excepted.retain(|name| OVERLAPPING.contains(key) || has(only, name));
        }
        both.except.retain(|_, names| !names.is_empty());
        let is_empty = both.only.values().any(Names::is_empty) || both.ranges.values().any(|(low, high)| low > high);
        (!is_empty).then_some(both)
    }

    pub fn contains(&self, other: &Self) -> bool {
        other.and(self).as_ref() == Some(other)
    }

    pub fn write_to(&self, rule: &mut Map<String, Value>) {
        let mut when: Map<_, _> = self.only.iter().map(|(key, names)| (key.to_string(), json!(names))).collect();
        when.extend(self.ranges.iter().map(|(key, (low, high))| (key.to_string(), json!(format!("{low}..{high}")))));
        if when.contains_key("distances") {
            when.insert("centre".into(), json!("spawn"));
        }
        let unless: Vec<_> = self.except.iter().map(|(key, names)| json!({ *key: names })).collect();
        rule.extend((!when.is_empty()).then(|| ("when".into(), when.into())));
        rule.extend((!unless.is_empty()).then(|| ("unless".into(), unless.into())));
    }
}

fn among<'a>(names: &'a Names, others: &'a Names) -> impl Iterator<Item = &'a String> {
    names.iter().filter(|name| has(others, name))
}

/// The only patterns are the importer's own, with a `*` at one end.
fn has(names: &Names, name: &str) -> bool {
    let fits = |pattern: &String| {
        pattern.strip_prefix('*').is_some_and(|end| name.ends_with(end))
            || pattern.strip_suffix('*').is_some_and(|start| name.starts_with(start))
    };
    names.contains(name) || names.iter().any(fits)
}

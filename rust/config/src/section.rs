//! A map that is read by the declarations of its keys.

use indexmap::IndexMap;

use crate::{FromValue, Guard, Key, Kind, Place, Safety, Unit, Value, fold, say};

/// To ask for a key that isn't declared, or for the default of one that has none, is a bug, and panics.
pub struct Section<'a> {
    keys: &'static [Key],
    values: IndexMap<&'static str, Value<'a>>,
}

impl<'a> Section<'a> {
    /// Reads a map of these keys, in any letter case and with `_` for `-`.
    pub fn read(map: Value<'a>, keys: &'static [Key]) -> Self {
        let mut section = Self { keys, values: entries_among(map, keys.iter().map(|key| key.name)) };
        for key in keys.iter().filter(|key| key.safety == Safety::Safe) {
            section.values.entry(key.name).and_modify(|value| *value = value.safe());
        }
        section
    }

    /// With every key left out.
    pub fn empty(keys: &'static [Key]) -> Self {
        Self { keys, values: IndexMap::new() }
    }

    pub fn knows(&self, name: &str) -> bool {
        self.keys.iter().any(|key| key.name == name)
    }

    pub fn key(&self, name: &str) -> &'static Key {
        self.keys.iter().find(|key| key.name == name).unwrap_or_else(|| panic!("`{name}` is read but not declared"))
    }

    /// `None` when the key is left out or empty.
    pub fn get(&self, name: &str) -> Option<Value<'a>> {
        self.values.get(self.key(name).name).copied().filter(|value| !value.is_empty())
    }

    /// Whether the key is written, with no value.
    pub fn is_blank(&self, name: &str) -> bool {
        self.values.get(name).is_some_and(|value| value.is_empty())
    }

    /// For a key that may be left out, but that no one leaves blank on purpose.
    pub fn refuse_blank(&self, name: &str) {
        if let Some(value) = self.values.get(name).filter(|value| value.items(usize::MAX).is_empty()) {
            value.warn::<()>(say!("problem.key.blank", key = name));
        }
    }

    /// What is written, or else the default.
    pub fn value<T: FromValue>(&self, name: &str) -> T {
        self.value_by(name, |value| self.key(name).read(value))
    }

    /// As [`value`](Self::value), for a kind that has a reader of its own.
    pub fn value_by<T>(&self, name: &str, read: impl Fn(Value) -> Option<T>) -> T {
        let value = self.get(name).and_then(&read).or_else(|| self.key(name).read_default(&read));
        value.unwrap_or_else(|| panic!("`{name}` has no usable default"))
    }

    /// `None` when the key is left out, empty or unusable.
    pub fn written<T: FromValue>(&self, name: &str) -> Option<T> {
        self.written_by(name, |value| self.key(name).read(value))
    }

    /// As [`written`](Self::written), for a kind that has a reader of its own.
    pub fn written_by<T>(&self, name: &str, read: impl FnOnce(Value<'a>) -> Option<T>) -> Option<T> {
        self.get(name).and_then(read)
    }

    /// The default as it is declared, for a reader that might refuse it.
    pub fn default_text(&self, name: &str) -> &'static str {
        self.key(name).default.unwrap_or_else(|| panic!("`{name}` has no default"))
    }

    pub fn choice<T: Copy>(&self, name: &str, options: &[(&str, T)]) -> T {
        self.value_by(name, |value| value.choice(options))
    }

    /// A duration, whatever its unit.
    pub fn seconds(&self, name: &str) -> u32 {
        let Kind::Duration(unit, _) = self.key(name).kind else { panic!("`{name}` is not declared as a duration") };
        *unit as u32 * self.value::<u32>(name)
    }

    /// For the times of a fight, where half a second counts.
    pub fn exact_seconds(&self, name: &str) -> f64 {
        let Kind::Duration(Unit::Seconds, allowed) = &self.key(name).kind else {
            panic!("`{name}` is not declared in seconds")
        };
        self.value_by(name, |value| value.exact_seconds(allowed.clone()))
    }

    /// The most items or entries that the key holds.
    pub fn limit(&self, name: &str) -> usize {
        self.key(name).kind.limit()
    }

    /// The items of a list; none when left out.
    pub fn items(&self, name: &str) -> Vec<Value<'a>> {
        self.get(name).map(|list| list.items(self.limit(name))).unwrap_or_default()
    }

    /// The entries of a map whose keys are the owner's ids, folded. None when left out.
    pub fn by_id(&self, name: &str) -> IndexMap<String, Value<'a>> {
        let mut listed = self.get(name).map(|map| map.names(|id| id.word().map(fold))).unwrap_or_default();
        if let Some((_, extra)) = listed.get_index(self.limit(name)) {
            extra.warn::<()>(say!("problem.value.too-many", limit = self.limit(name)));
            listed.truncate(self.limit(name));
        }
        listed
    }

    /// A list of names; `None` when left out.
    pub fn words(&self, name: &str) -> Option<Vec<&'a str>> {
        self.get(name).map(|list| list.words(self.limit(name)))
    }

    /// A map within this one; empty when left out.
    pub fn section(&self, name: &str) -> Self {
        let keys = self.key(name).kind.keys();
        self.get(name).map_or(Self::empty(keys), |value| Section::read(value, keys))
    }

    /// As [`section`](Self::section), under a guard of its own.
    pub fn guarded_section<'g>(&self, name: &str, guard: &'g Guard) -> Section<'g>
    where
        'a: 'g,
    {
        let keys = self.key(name).kind.keys();
        self.get(name).map_or(Section::empty(keys), |value| Section::read(value.guarded_by(guard), keys))
    }
}

/// Reads a map whose keys must be among `known`, in any letter case and with `_` for `-`.
fn entries_among<'a>(
    map: Value<'a>,
    known: impl Iterator<Item = &'static str> + Clone,
) -> IndexMap<&'static str, Value<'a>> {
    map.names(|key| {
        let word = key.word()?;
        let folded = fold(word);
        known.clone().find(|name| *name == folded).or_else(|| {
            let text = match word.bytes().all(|byte| byte.is_ascii_digit()) && follows_a_comma(key) {
                true => say!("problem.key.comma", key = word),
                false => {
                    say!("problem.key.unknown", key = word, known = known.clone().collect::<Vec<_>>().join(", "))
                }
            };
            let is_safe = key.is_safe && !key.guard.is_some_and(|guard| guard.knows(word));
            Value { is_safe, ..key }.warn_unknown(word, text, known.clone())
        })
    })
}

fn follows_a_comma(key: Value) -> bool {
    let Place { source, span, .. } = key.place();
    source.lines.get(span.line).and_then(|line| line.chars().nth(span.column.checked_sub(1)?)) == Some(',')
}

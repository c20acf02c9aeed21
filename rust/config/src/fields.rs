//! Maps: merge keys, repeated keys and unknown keys.

use std::hash::Hash;

use indexmap::IndexMap;

use crate::source::Span;
use crate::yaml::{FALSE_SPACES, Shape};
use crate::{Diagnostic, Guard, Place, Value, fold, say};

/// A map whose keys are fixed.
pub struct Fields<'a> {
    known: &'static [&'static str],
    values: IndexMap<&'static str, Value<'a>>,
}

impl<'a> Fields<'a> {
    pub fn knows(&self, key: &str) -> bool {
        self.known.contains(&key)
    }

    /// Under a guard, every key is a guard but those named here.
    pub fn with_safe(mut self, keys: &[&str]) -> Self {
        debug_assert!(keys.iter().all(|key| self.knows(key)), "{keys:?} are not all declared");
        self.values.iter_mut().filter(|(key, _)| keys.contains(key)).for_each(|(_, value)| *value = value.safe());
        self
    }

    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        debug_assert!(self.knows(key), "`{key}` is read but not declared");
        self.values.get(key).copied().filter(|value| !value.is_empty())
    }

    /// For a key that may be left out, but that no one leaves blank on purpose.
    pub fn refuse_blank(&self, key: &str) {
        if let Some(value) = self.values.get(key).filter(|value| value.items(usize::MAX).is_empty()) {
            value.warn::<()>(say!("problem.key.blank", key = key));
        }
    }

    /// What `read` makes of the key's value. `None` when the key is left out, empty or unusable.
    pub fn read<T>(&self, key: &str, read: impl FnOnce(Value<'a>) -> Option<T>) -> Option<T> {
        self.get(key).and_then(read)
    }

    /// A map within this one; empty when left out.
    pub fn section(&self, key: &str, known: &'static [&'static str]) -> Fields<'a> {
        self.get(key).map_or(Fields { known, values: IndexMap::new() }, |value| value.fields(known))
    }

    /// As [`section`](Self::section), under a guard of its own.
    pub fn guarded_section<'g>(&self, key: &str, known: &'static [&'static str], guard: &'g Guard) -> Fields<'g>
    where
        'a: 'g,
    {
        self.get(key).map_or(Fields { known, values: IndexMap::new() }, |value| value.guarded_by(guard).fields(known))
    }

    /// The items of a list; none when left out.
    pub fn items(&self, key: &str, limit: usize) -> Vec<Value<'a>> {
        self.get(key).map(|value| value.items(limit)).unwrap_or_default()
    }
}

impl<'a> Value<'a> {
    /// Reads a map whose keys must be among `known`, in any letter case and with `_` for `-`.
    pub fn fields(self, known: &'static [&'static str]) -> Fields<'a> {
        let values = self.names(|key| {
            let word = key.word()?;
            let folded = fold(word);
            known.iter().copied().find(|name| *name == folded).or_else(|| {
                let text = match word.bytes().all(|byte| byte.is_ascii_digit()) && key.follows_a_comma() {
                    true => say!("problem.key.comma", key = word),
                    false => say!("problem.key.unknown", key = word, known = known.join(", ")),
                };
                let is_safe = key.is_safe && !key.guard.is_some_and(|guard| guard.knows(word));
                Value { is_safe, ..key }.warn_unknown(word, text, known.iter().copied())
            })
        });
        Fields { known, values }
    }

    /// Reads a map whose keys `identify` gives meaning to. Of two keys with one meaning, the last wins.
    pub fn entries<K: Hash + Eq>(self, identify: impl FnMut(Value<'a>) -> Option<K>) -> IndexMap<K, Value<'a>> {
        let mut entries = self.names(identify);
        entries.retain(|_, value| !value.is_empty());
        entries
    }

    /// As [`entries`](Self::entries), for a map in which a key means something even with no value.
    pub fn names<K: Hash + Eq>(self, mut identify: impl FnMut(Value<'a>) -> Option<K>) -> IndexMap<K, Value<'a>> {
        self.merged(&mut identify)
    }

    fn merged<K: Hash + Eq>(self, identify: &mut dyn FnMut(Value<'a>) -> Option<K>) -> IndexMap<K, Value<'a>> {
        let mut entries = IndexMap::new();
        let Shape::Map(pairs) = &self.node.shape else {
            if !self.is_empty() && !self.has_wide_colon() && !self.has_false_space() {
                self.warn::<()>(say!("problem.value.map"));
            }
            return entries;
        };
        let mut merges = Vec::new();
        for (key, value) in pairs.iter() {
            let (key, value) = (self.child(key), self.child(value));
            if key.scalar() == Some("<<") {
                merges.extend(value.items(usize::MAX));
            } else if !key.has_wide_colon()
                && !key.has_false_space()
                && let Some(meaning) = identify(key)
                && entries.insert(meaning, value).is_some()
            {
                key.warn::<()>(say!("problem.key.repeated", key = key.scalar().unwrap_or_default()));
            }
        }
        for (meaning, value) in merges.into_iter().flat_map(|merge| merge.merged(identify)) {
            entries.entry(meaning).or_insert(value);
        }
        entries
    }

    fn follows_a_comma(self) -> bool {
        let Place { source, span, .. } = self.place();
        source.lines.get(span.line).and_then(|line| line.chars().nth(span.column.checked_sub(1)?)) == Some(',')
    }

    /// Warns of a key that is indented, or followed, by what only looks like a space.
    fn has_false_space(self) -> bool {
        let text = self.scalar().unwrap_or_default();
        let found =
            text.starts_with(FALSE_SPACES) || text.split(':').skip(1).any(|rest| rest.starts_with(FALSE_SPACES));
        if found {
            self.warn::<()>(say!("problem.yaml.false-space"));
        }
        found
    }

    /// Warns of `rooms：3`, which YAML reads as one word. Several such lines fold into one value.
    fn has_wide_colon(self) -> bool {
        let colons = self.scalar().map_or(0, |text| text.matches('：').count());
        let start = self.place();
        let lines = start.source.lines.iter().enumerate().skip(start.span.line);
        let found = lines.flat_map(|(line, text)| {
            let skipped = if line == start.span.line { start.span.column } else { 0 };
            let columns = text.chars().enumerate().skip(skipped).filter(|(_, letter)| *letter == '：');
            columns.map(move |(column, _)| Span { line, column, length: 1 })
        });
        for span in found.take(if self.is_worth_reporting() { colons } else { 0 }) {
            self.report(Diagnostic::warning(self.document.place(span), say!("problem.yaml.wide-colon")));
        }
        colons > 0
    }
}

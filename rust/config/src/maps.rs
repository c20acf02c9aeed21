//! Maps: merge keys, repeated keys and unknown keys.

use std::hash::Hash;

use indexmap::IndexMap;

use crate::source::Span;
use crate::yaml::{FALSE_SPACES, Shape};
use crate::{Diagnostic, Place, Value, fold, say};

impl<'a> Value<'a> {
    /// Reads a map whose keys must be among `known`, in any letter case and with `_` for `-`.
    pub(crate) fn among(self, known: impl Iterator<Item = &'static str> + Clone) -> IndexMap<&'static str, Value<'a>> {
        self.names(|key| {
            let word = key.word()?;
            let folded = fold(word);
            known.clone().find(|name| *name == folded).or_else(|| {
                let text = match word.bytes().all(|byte| byte.is_ascii_digit()) && key.follows_a_comma() {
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

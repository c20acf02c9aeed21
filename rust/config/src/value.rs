//! One value of a file, read as the type that its key wants. A reader that returns `None` has warned.

use std::hash::Hash;
use std::ops::RangeInclusive;

use indexmap::IndexMap;

use crate::numbers::{Spread, may_be_thousands, parse_money, parse_number, parse_range, parse_seconds, parse_whole};
use crate::source::Span;
use crate::yaml::{FALSE_SPACES, Node, Shape};
use crate::{Diagnostic, Document, Formula, Guard, Interval, Place, Severity, Text, fold, keyword, say};

const MAX_TEXT_CHARS: usize = 1000;

#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub(crate) document: &'a Document,
    pub(crate) node: &'a Node,
    /// The nearest above it. A problem shuts that guard, unless the value `is_safe`.
    pub(crate) guard: Option<&'a Guard>,
    pub(crate) is_safe: bool,
}

impl<'a> Value<'a> {
    pub(crate) fn new(document: &'a Document, node: &'a Node) -> Self {
        Self { document, node, guard: None, is_safe: true }
    }

    pub(crate) fn child(self, node: &'a Node) -> Self {
        Self { node, ..self }
    }

    /// Any problem in it, or in what it holds, then shuts `guard`.
    pub fn guarded_by(self, guard: &'a Guard) -> Self {
        Self { guard: Some(guard), is_safe: false, ..self }
    }

    /// A problem in it is then only a warning, as its default gives nothing away.
    pub fn safe(self) -> Self {
        Self { is_safe: true, ..self }
    }

    pub fn place(self) -> Place {
        self.document.place(self.node.colored.as_ref().map_or(self.node.span, |colored| colored.span))
    }

    /// Always `None`, so that a reader can end with it.
    pub fn warn<T>(self, text: Text) -> Option<T> {
        self.report(Diagnostic::warning(self.place(), text));
        None
    }

    /// Warns of `word`, which stands in this value, and suggests the nearest known one. Always `None`.
    pub fn warn_unknown<'k, T>(self, word: &str, text: Text, known: impl IntoIterator<Item = &'k str>) -> Option<T> {
        if self.is_worth_reporting() {
            self.report(Diagnostic::warning(self.place().narrowed_to(word), text).suggesting(word, known));
        }
        None
    }

    /// Where `word`, which stands in this value, is among the owner's folded ids. Warns with `unknown` if nowhere.
    pub fn id_among<'k>(self, word: &str, ids: impl Iterator<Item = &'k str> + Clone, unknown: Text) -> Option<usize> {
        let folded = fold(word);
        ids.clone().position(|id| id == folded).or_else(|| self.warn_unknown(word, unknown, ids))
    }

    pub fn report(self, problem: Diagnostic) {
        match self.guard.filter(|_| !self.is_safe && problem.severity == Severity::Warning) {
            Some(guard) if guard.shut() || !self.document.is_flooded() => {
                self.document.report(problem.shutting(guard.consequence.clone()))
            }
            Some(_) => {}
            None => self.document.report(problem),
        }
    }

    /// A flood of problems is cut off, but each guard still says why it is shut.
    pub(crate) fn is_worth_reporting(self) -> bool {
        !self.document.is_flooded() || !self.is_safe && self.guard.is_some_and(|guard| !guard.is_shut())
    }

    /// A key with no value counts as left out.
    pub(crate) fn is_empty(self) -> bool {
        matches!(self.node.shape, Shape::Empty) && self.node.colored.is_none()
    }

    pub fn is_map(self) -> bool {
        matches!(self.node.shape, Shape::Map(_))
    }

    pub fn is_list(self) -> bool {
        matches!(self.node.shape, Shape::List(_))
    }

    /// The value as written, if it is neither a list nor a map. It doesn't warn.
    pub fn scalar(self) -> Option<&'a str> {
        match &self.node.shape {
            Shape::Scalar(text) => Some(text),
            _ => None,
        }
    }

    /// Text that is shown, and so may begin with a colour code.
    pub fn text(self) -> Option<&'a str> {
        if let Some(colored) = &self.node.colored {
            self.warn::<()>(say!("problem.yaml.unquoted-color"));
            return self.within_length(&colored.text);
        }
        self.word()
    }

    /// A name, an id or a line of code.
    pub fn word(self) -> Option<&'a str> {
        match self.scalar() {
            Some(text) => self.within_length(text),
            None if self.is_bare_variable() => self.warn(say!("problem.yaml.unquoted-variable")),
            None => self.warn(say!("problem.value.text")),
        }
    }

    fn within_length(self, text: &'a str) -> Option<&'a str> {
        match text.chars().nth(MAX_TEXT_CHARS) {
            Some(_) => self.warn(say!("problem.value.too-long", limit = MAX_TEXT_CHARS)),
            None => Some(text),
        }
    }

    /// `{floor}` alone, which YAML reads as a map.
    fn is_bare_variable(self) -> bool {
        matches!(&self.node.shape, Shape::Map(entries) if entries.len() == 1 && matches!(entries[0].1.shape, Shape::Empty))
    }

    pub fn flag(self) -> Option<bool> {
        match self.scalar().map(fold).as_deref() {
            Some("true" | "yes" | "on") => Some(true),
            Some("false" | "no" | "off") => Some(false),
            _ => self.warn(say!("problem.value.flag")),
        }
    }

    pub fn whole(self, allowed: RangeInclusive<u32>) -> Option<u32> {
        let number = self.scalar().and_then(parse_whole).filter(|number| allowed.contains(number));
        number.or_else(|| self.warn(say!("problem.value.whole", min = *allowed.start(), max = *allowed.end())))
    }

    pub fn signed(self, allowed: RangeInclusive<i32>) -> Option<i32> {
        let number = self.scalar().and_then(parse_number).filter(|number| number.fract() == 0.0);
        let number = number.map(|number| number as i32).filter(|number| allowed.contains(number));
        number.or_else(|| self.warn(say!("problem.value.whole", min = *allowed.start(), max = *allowed.end())))
    }

    pub fn number(self, allowed: RangeInclusive<f64>) -> Option<f64> {
        let number = self.scalar().and_then(parse_number).filter(|number| allowed.contains(number));
        let (min, max) = (allowed.start().to_string(), allowed.end().to_string());
        number.or_else(|| self.warn(say!("problem.value.number", min = min, max = max)))
    }

    /// From 0 to 1: `0.25` or `25%`.
    pub fn share(self) -> Option<f64> {
        let percent = self.scalar().and_then(|text| parse_number(text.trim().strip_suffix(['%', '％'])?));
        percent.map(|percent| percent / 100.0).filter(|share| (0.0..=1.0).contains(share)).or_else(|| {
            match self.scalar().and_then(parse_number) {
                Some(number) if number > 1.0 && number <= 100.0 => {
                    self.warn(say!("problem.value.percent", number = number))
                }
                _ => self.number(0.0..=1.0),
            }
        })
    }

    /// `1000`, `1,000` or `$1000`.
    pub fn money(self, most: f64) -> Option<f64> {
        let text = self.scalar().unwrap_or_default().trim();
        if may_be_thousands(text) {
            return self.warn(say!("problem.value.thousands", text = text));
        }
        parse_money(text).filter(|money| (0.0..=most).contains(money)).or_else(|| self.number(0.0..=most))
    }

    /// A count of units of so many seconds each: a number, or a time such as `1h30m`.
    pub fn duration(self, unit_seconds: u32, allowed: RangeInclusive<u32>) -> Option<u32> {
        let seconds = self.scalar().and_then(parse_seconds).map(|seconds| seconds.round() as u32);
        seconds
            .filter(|seconds| seconds.is_multiple_of(unit_seconds))
            .map(|seconds| seconds / unit_seconds)
            .filter(|count| allowed.contains(count))
            .or_else(|| self.whole(allowed))
    }

    /// As a [`duration`](Self::duration) in seconds, but `1.5s` keeps its fraction.
    pub(crate) fn exact_seconds(self, allowed: RangeInclusive<u32>) -> Option<f64> {
        let bounds = f64::from(*allowed.start())..=f64::from(*allowed.end());
        let seconds = self.scalar().and_then(parse_seconds).filter(|seconds| bounds.contains(seconds));
        seconds.or_else(|| self.whole(allowed).map(f64::from))
    }

    /// A number or a range, both of whose ends are `allowed`.
    pub fn interval(self, allowed: RangeInclusive<u32>) -> Option<Interval> {
        let end = |node: &'a Node| self.child(node).scalar().and_then(parse_whole);
        let interval = match &self.node.shape {
            Shape::List(ends) if matches!(ends.len(), 1 | 2) => {
                end(&ends[0]).zip(end(&ends[ends.len() - 1])).map(|(min, max)| Interval::new(min, max))
            }
            _ => self.scalar().and_then(Interval::parse),
        };
        interval
            .filter(|range| range.min <= range.max && allowed.contains(&range.min) && allowed.contains(&range.max))
            .or_else(|| self.warn(say!("problem.value.range", min = *allowed.start(), max = *allowed.end())))
    }

    /// As [`interval`](Self::interval), or `10+`.
    pub(crate) fn open_interval(self, allowed: RangeInclusive<u32>) -> Option<Interval> {
        let is_open = |range: &Interval| range.max == u32::MAX && allowed.contains(&range.min);
        self.scalar().and_then(Interval::parse).filter(is_open).or_else(|| self.interval(allowed))
    }

    /// As [`interval`](Self::interval), where an end may be negative.
    pub fn spread(self, allowed: Spread) -> Option<Spread> {
        let ends: Option<Vec<_>> = self.items(usize::MAX).into_iter().map(Value::scalar).collect();
        ends.and_then(|ends| Spread::parse(&ends.join("..")))
            .filter(|range| allowed.min <= range.min && range.min <= range.max && range.max <= allowed.max)
            .or_else(|| self.warn(say!("problem.value.spread", min = allowed.min, max = allowed.max)))
    }

    /// One of some keywords, in any letter case.
    pub fn choice<T: Copy>(self, options: &[(&str, T)]) -> Option<T> {
        self.choice_in(self.word()?, options)
    }

    /// As [`choice`](Self::choice), of `word`, which stands in this value.
    pub fn choice_in<T: Copy>(self, word: &str, options: &[(&str, T)]) -> Option<T> {
        let names = options.iter().map(|(name, _)| *name);
        keyword(word, options).or_else(|| {
            let listed = names.clone().collect::<Vec<_>>().join(", ");
            self.warn_unknown(word, say!("problem.value.choice", word = word, options = listed), names)
        })
    }

    pub fn formula(self, variables: &'static [&'static str]) -> Option<Formula> {
        let text = self.word()?;
        match parse_range(text) {
            Some((low, high)) if low < high => self.warn(say!("problem.formula.range", text = text)),
            _ => self.formula_in(text, variables),
        }
    }

    /// Reads `text`, which is this value or a part of it.
    pub fn formula_in(self, text: &str, variables: &[&str]) -> Option<Formula> {
        let fault = match Formula::parse(text, variables) {
            Ok(formula) => return Some(formula),
            Err(fault) => fault,
        };
        let warning = Diagnostic::warning(self.place().narrowed_to(&fault.part), fault.text);
        self.report(Diagnostic { suggestion: fault.suggestion.map(Into::into), ..warning });
        None
    }

    /// A list of names, in brackets or just with commas between them.
    pub fn words(self, limit: usize) -> Vec<&'a str> {
        let items = self.items(limit).into_iter().filter_map(Value::word);
        let mut words: Vec<_> = items
            .flat_map(|item| item.split([',', '，', '、', ';', '；']))
            .map(str::trim)
            .filter(|word| !word.is_empty())
            .collect();
        if words.len() > limit {
            self.warn::<()>(say!("problem.value.too-many", limit = limit));
            words.truncate(limit);
        }
        words
    }

    /// The items of a list, at most `limit` of them. One value alone is a list of one.
    pub fn items(self, limit: usize) -> Vec<Value<'a>> {
        let nodes = match &self.node.shape {
            Shape::List(nodes) => nodes,
            _ => std::slice::from_ref(self.node),
        };
        let mut items: Vec<_> = nodes.iter().map(|node| self.child(node)).filter(|item| !item.is_empty()).collect();
        if let Some(extra) = items.get(limit) {
            extra.warn::<()>(say!("problem.value.too-many", limit = limit));
            items.truncate(limit);
        }
        items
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

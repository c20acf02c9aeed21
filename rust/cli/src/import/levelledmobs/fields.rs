//! Reading their maps so that no key is passed over in silence.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use cinderdeep_config::{Diagnostic, Language, Place, Text, Value, fold, parse_number, parse_range, say};

use super::MOST;

const LONGEST_NOTE: usize = 400;
/// LevelledMobs 3's names, for what still means the same.
const OLD_NAMES: [(&str, &str); 7] = [
    ("allowed-groups", "included-groups"),
    ("allowed-list", "included-list"),
    ("allowed-spawn-reasons", "spawn-reasons"),
    ("allowed-worldguard-regions", "worldguard-regions"),
    ("apply-settings", "settings"),
    ("custom-mob-level", "custom-attribute-modifier"),
    ("enabled", "is-enabled"),
];

/// What was not carried over in full.
#[derive(Default)]
pub struct Notes(RefCell<Vec<Diagnostic>>);

#[derive(Clone)]
pub struct Entry<'a> {
    /// Folded.
    pub name: String,
    pub key: Value<'a>,
    pub value: Value<'a>,
}

/// The entries of a map that nothing has taken yet. Blank ones don't count.
pub struct Fields<'a> {
    left: Vec<Entry<'a>>,
    pub notes: &'a Notes,
}

impl Notes {
    pub fn add(&self, place: Place, text: Text) {
        self.0.borrow_mut().push(Diagnostic::warning(place, text));
    }

    pub fn leave_out(&self, entry: &Entry) {
        self.add(entry.key.place(), say!("import.key", key = entry.written()));
    }

    /// With the problems of reading the files, in the order of their lines.
    pub fn into_lines(self, problems: Vec<Diagnostic>, language: &Language) -> Vec<String> {
        let line = |note: Diagnostic| {
            let (place, message) = (&note.place, note.message(language));
            let at = if place.is_whole() { place.file().into() } else { format!("{}:{}", place.file(), place.line()) };
            // It becomes a comment, which must stay on one line.
            let is_plain = |letter: &char| !letter.is_control() && !"\u{2028}\u{2029}\u{feff}".contains(*letter);
            let message: String = message.chars().filter(is_plain).take(LONGEST_NOTE).collect();
            (place.file() != super::RULES, place.line(), format!("{at}: {message}"))
        };
        let lines: BTreeSet<_> = self.0.into_inner().into_iter().chain(problems).map(line).collect();
        lines.into_iter().map(|(.., line)| line).collect()
    }
}

impl<'a> Entry<'a> {
    /// Blank ones too.
    pub fn all_in(map: Value<'a>) -> Vec<Self> {
        let mut keys = HashMap::new();
        let values = map.names(|key| key.word().map(fold).inspect(|name| _ = keys.insert(name.clone(), key)));
        if let Some((_, extra)) = values.get_index(MOST) {
            extra.warn::<()>(say!("problem.value.too-many", limit = MOST));
        }
        values.into_iter().take(MOST).map(|(name, value)| Self { key: keys[&name], name, value }).collect()
    }

    pub fn written(&self) -> &'a str {
        self.key.scalar().unwrap_or_default()
    }

    pub fn is_blank(&self) -> bool {
        self.value.scalar().map_or_else(|| self.value.items(usize::MAX).is_empty(), str::is_empty)
    }

    fn is_named(&self, name: &str) -> bool {
        self.name == name || OLD_NAMES.contains(&(self.name.as_str(), name))
    }
}

impl<'a> Fields<'a> {
    pub fn of(map: Value<'a>, notes: &'a Notes) -> Self {
        Self { left: Entry::all_in(map).into_iter().filter(|entry| !entry.is_blank()).collect(), notes }
    }

    /// Reads a map, and notes each key that `read` doesn't take.
    pub fn read<T>(map: Value<'a>, notes: &'a Notes, read: impl FnOnce(&mut Self) -> T) -> T {
        let mut fields = Self::of(map, notes);
        let result = read(&mut fields);
        fields.rest().iter().for_each(|entry| notes.leave_out(entry));
        result
    }

    /// As [`read`](Self::read), of a map in this one.
    pub fn inner<T>(&mut self, name: &str, read: impl FnOnce(&mut Self) -> T) -> Option<T> {
        Some(Self::read(self.take(name)?, self.notes, read))
    }

    pub fn entry(&mut self, name: &str) -> Option<Entry<'a>> {
        Some(self.left.remove(self.left.iter().position(|entry| entry.is_named(name))?))
    }

    pub fn take(&mut self, name: &str) -> Option<Value<'a>> {
        self.entry(name).map(|entry| entry.value)
    }

    pub fn flag(&mut self, name: &str) -> Option<bool> {
        self.take(name)?.flag()
    }

    pub fn number(&mut self, name: &str) -> Option<f64> {
        self.take(name)?.number(-1e8..=1e8)
    }

    /// For a switch that is always `ours` in Cinderdeep.
    pub fn expect(&mut self, name: &str, ours: bool) {
        if let Some(entry) = self.entry(name).filter(|entry| entry.value.flag() == Some(!ours)) {
            self.notes.leave_out(&entry);
        }
    }

    pub fn rest(&mut self) -> Vec<Entry<'a>> {
        std::mem::take(&mut self.left)
    }
}

/// `5` or `5-10`.
pub fn range_in(value: Value) -> Option<(f64, f64)> {
    let text = value.word()?;
    let range = parse_range(text).or_else(|| parse_number(text).map(|number| (number, number)));
    let range = range.filter(|&(low, high)| 0.0 <= low && low <= high && high <= 1e9);
    range.or_else(|| value.warn(say!("problem.value.range", min = 0, max = 1e9)))
}

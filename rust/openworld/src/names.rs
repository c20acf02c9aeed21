//! A list of names in a condition, such as `["*_nether", mines]`.

use cinderdeep_config::{Value, fold, say};
use wildmatch::WildMatch;

/// Folded.
#[derive(Debug, Default)]
pub(crate) struct NameList {
    exact: Vec<String>,
    patterns: Vec<WildMatch>,
}

impl NameList {
    pub fn read(list: Value, limit: usize) -> Self {
        let mut names = Self::default();
        list.words(limit).into_iter().for_each(|word| names.add(word));
        names
    }

    /// Warns of a name that fits none of the `known`. One with a namespace passes unless some of those have one too:
    /// it is a datapack's or a plugin's, which only the server may know. So does any, where none are known.
    pub fn read_among<'k>(list: Value, limit: usize, known: impl Iterator<Item = &'k str> + Clone) -> Self {
        let (mut names, folded) = (Self::default(), known.clone().map(fold).collect::<Vec<_>>());
        let knows_namespaces = folded.iter().any(|name| name.contains(':'));
        for word in list.words(limit) {
            let (name, pattern) = (key_of(word), WildMatch::new(&key_of(word)));
            let can_tell = !folded.is_empty() && (knows_namespaces || !name.contains(':'));
            if can_tell && !folded.iter().any(|known| pattern.matches(known)) {
                list.warn_unknown::<()>(word, say!("problem.world.name", name = word), known.clone());
            }
            names.add(word);
        }
        names
    }

    fn add(&mut self, word: &str) {
        match key_of(word) {
            pattern if pattern.contains(['*', '?']) => self.patterns.push(WildMatch::new(&pattern)),
            name => self.exact.push(name),
        }
    }

    pub fn has_all_of(&self, other: &Self) -> bool {
        other.exact.iter().all(|name| self.exact.contains(name))
            && other.patterns.iter().all(|pattern| self.patterns.contains(pattern))
    }

    /// `name` is folded.
    pub fn has(&self, name: &str) -> bool {
        self.exact.iter().any(|exact| exact == name) || self.patterns.iter().any(|pattern| pattern.matches(name))
    }
}

fn key_of(word: &str) -> String {
    let word = fold(word);
    word.strip_prefix("minecraft:").map_or_else(|| word.clone(), str::to_owned)
}

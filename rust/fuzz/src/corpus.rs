//! Seeds and dictionaries, made from the project's own files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The target's own, which `./dev fuzz` names.
pub fn folder() -> Option<PathBuf> {
    env::var_os("CINDERDEEP_FUZZ_FOLDER").map(PathBuf::from)
}

/// Fills the folder before libFuzzer reads it. The dictionary holds `words`, and each short
/// string literal in `sources`.
pub fn prepare<S: AsRef<[u8]>>(seeds: fn() -> Vec<S>, sources: &[&str], words: &[&str]) {
    let Some(folder) = folder() else { return };
    for (number, seed) in seeds().iter().enumerate() {
        fs::write(folder.join(format!("corpus/seed-{number}")), seed).unwrap();
    }
    let sources: Vec<_> = sources.iter().flat_map(|source| texts(source, ".rs")).collect();
    let found = sources.iter().flat_map(|source| literals(source));
    let is_word = |word: &&str| (1..=32).contains(&word.len()) && !word.starts_with("problem.");
    let words: BTreeSet<_> = found.filter(is_word).chain(words.iter().copied()).collect();
    let escaped = |word: &str| word.bytes().map(|byte| format!("\\x{byte:02x}")).collect::<String>();
    let lines: String = words.into_iter().map(|word| format!("\"{}\"\n", escaped(word))).collect();
    fs::write(folder.join("dictionary"), lines).unwrap();
}

/// Of each file at or under a path of the project whose name has this ending.
pub fn texts(path: impl AsRef<Path>, ending: &str) -> Vec<String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path);
    if path.is_dir() {
        let entries: BTreeSet<_> = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()).collect();
        entries.into_iter().flat_map(|entry| texts(entry, ending)).collect()
    } else if path.to_string_lossy().ends_with(ending) {
        vec![fs::read_to_string(path).unwrap()]
    } else {
        Vec::new()
    }
}

/// What stands between double quotes on one line.
pub fn literals(source: &str) -> impl Iterator<Item = &str> {
    source.lines().flat_map(|line| line.split('"').skip(1).step_by(2))
}

/// The docs' fenced examples of a file.
pub fn examples(file: &str) -> Vec<String> {
    let (docs, fence) = (texts("docs", ".md").concat(), format!("yaml {file}\n"));
    docs.split("```").filter_map(|block| block.strip_prefix(&fence)).map(str::to_owned).collect()
}

//! The shape of the source, as docs/architecture.md gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{project_text, source_folders};

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// Every word of the module's imports from its own crate.
fn imports(module: &Path) -> BTreeSet<String> {
    let source = project_text(module, "rs");
    let openings = ["\nuse crate::"].into_iter().chain(module.is_file().then_some("\nuse super::"));
    let paths = openings.flat_map(|opening| source.split(opening).skip(1)).map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split_once(';').unwrap().0,
        None => rest.split([':', ';']).next().unwrap(),
    });
    paths
        .flat_map(|path| path.split(|letter: char| !letter.is_alphanumeric() && letter != '_'))
        .map(Into::into)
        .collect()
}

#[test]
fn no_modules_of_a_crate_import_each_other_in_a_cycle() {
    for source in source_folders() {
        let name = |module: &Path| module.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut left: BTreeMap<_, _> = entries(&source).map(|module| (name(&module), imports(&module))).collect();
        let is_leaf = |left: &BTreeMap<String, BTreeSet<_>>, module: &String| {
            left[module].iter().all(|used| used == module || !left.contains_key(used))
        };
        while let Some(leaf) = left.keys().find(|module| is_leaf(&left, module)).cloned() {
            left.remove(&leaf);
        }
        assert_eq!(left.keys().collect::<Vec<_>>(), [""; 0], "in {}", source.display());
    }
}

#[test]
fn no_crate_holds_more_than_a_third_of_the_source() {
    let lines: Vec<_> = source_folders().map(|source| project_text(&source, "rs").lines().count()).collect();
    assert!(3 * lines.iter().max().unwrap() <= lines.iter().sum(), "{lines:?}");
}

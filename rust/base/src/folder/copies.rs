//! Folders that look like a stray copy of another, by their names.

use cinderdeep_config::fold;

/// What file managers and owners add to the name of a copy.
const SURE: &[&str] = &[
    "copy",
    "backup",
    "bak",
    "bkp",
    "副本",
    "备份",
    "備份",
    "複製",
    "kopie",
    "copie",
    "copia",
    "cópia",
    "копия",
    "コピー",
    "복사본",
];
/// A dungeon or a room may also be called so in earnest.
const LIKELY: &[&str] = &["old", "orig", "original", "旧"];

pub(super) enum Copy<'a> {
    /// Of the folder beside it that has this name.
    Sure(&'a str),
    Likely,
}

/// Each name `beside` it comes with its folded form.
pub(super) fn recognise<'a>(name: &str, beside: &[(&'a str, String)]) -> Option<Copy<'a>> {
    let name = fold(name);
    let mut is_likely =
        name.contains([' ', '-', '.']) && words(&name).last().is_some_and(|last| SURE[..3].contains(last));
    for (original, folded) in beside.iter().filter(|(_, folded)| folded.len() < name.len()) {
        let Some(rest) = name.strip_prefix(folded.as_str()).or_else(|| name.strip_suffix(folded.as_str())) else {
            continue;
        };
        // Alone, 副本 is also the word for a dungeon.
        if rest == "副本" {
            continue;
        }
        let marks = words(rest);
        let are_all = |known: &[&str]| !marks.is_empty() && marks.iter().all(|mark| known.contains(mark));
        if are_all(SURE) {
            return Some(Copy::Sure(original));
        }
        is_likely |=
            are_all(LIKELY) || marks.iter().any(|mark| SURE.contains(mark)) || marks.is_empty() && rest.ends_with(')');
    }
    is_likely.then_some(Copy::Likely)
}

fn words(text: &str) -> Vec<&str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty() && *word != "of").collect()
}

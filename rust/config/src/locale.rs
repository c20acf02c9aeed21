//! Which language serves a locale: a client's `zh_tw`, Java's `zh_TW_#Hant` or a shell's `zh_TW.UTF-8`.

use crate::is_same_word;

/// The nearest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Kinship {
    Same,
    SameScript,
    SameTongue,
}

/// The place of the code that serves `locale` best. Of equals, the first. A code of another tongue never serves.
pub fn nearest_language<'a>(locale: &str, codes: impl IntoIterator<Item = &'a str>) -> Option<usize> {
    let kin = codes.into_iter().enumerate().filter_map(|(index, code)| Some((kinship(code, locale)?, index)));
    kin.min().map(|(_, index)| index)
}

fn kinship(code: &str, locale: &str) -> Option<Kinship> {
    if is_same_word(code, locale) {
        Some(Kinship::Same)
    } else if !is_same_word(tongue(code), tongue(locale)) {
        None
    } else if is_traditional(code) == is_traditional(locale) {
        Some(Kinship::SameScript)
    } else {
        Some(Kinship::SameTongue)
    }
}

fn parts(code: &str) -> impl Iterator<Item = &str> {
    code.split(['_', '-', '.', '#'])
}

/// Minecraft's `lzh` is Literary Chinese, in traditional characters.
fn tongue(code: &str) -> &str {
    let first = parts(code).next().unwrap_or(code);
    if is_same_word(first, "lzh") { "zh" } else { first }
}

fn is_traditional(code: &str) -> bool {
    let has = |wanted: &str| parts(code).any(|part| is_same_word(part, wanted));
    ["hant", "tw", "hk", "mo", "lzh"].into_iter().any(has) && !has("hans")
}

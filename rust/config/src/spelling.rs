//! Words as people type them.

/// The plain form of a full-width or typographic character.
pub(crate) fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - 0xFEE0).unwrap_or(letter),
        '\u{3000}' | '\u{a0}' => ' ',
        '–' | '—' | '−' => '-',
        '〜' => '~',
        '【' => '[',
        '】' => ']',
        '、' => ',',
        '。' => '.',
        '×' => '*',
        '÷' => '/',
        _ => letter,
    }
}

/// One spelling for keys and keywords: lower case, plain width, and `-` for `_`.
pub fn fold(word: &str) -> String {
    folded(word).collect()
}

/// Whether both [`fold`] to one spelling. It is asked for every line that a player is shown, so it copies nothing.
pub fn is_same_word(a: &str, b: &str) -> bool {
    folded(a).eq(folded(b))
}

/// The option of that name, however it is spelt.
pub fn keyword<T: Copy>(word: &str, options: &[(&str, T)]) -> Option<T> {
    options.iter().find(|(name, _)| is_same_word(name, word)).map(|(_, option)| *option)
}

fn folded(word: &str) -> impl Iterator<Item = char> {
    word.trim().chars().map(narrow).flat_map(char::to_lowercase).map(|c| if c == '_' { '-' } else { c })
}

/// The known word that `written` is most likely a slip for.
pub fn closest<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    near(written, known).min_by_key(|(distance, _)| *distance).map(|(_, word)| word)
}

/// Each known word that `written` may be a slip for, with the number of slips.
pub fn near<'a>(written: &str, known: impl IntoIterator<Item = &'a str>) -> impl Iterator<Item = (usize, &'a str)> {
    let written = fold(written);
    let length = written.chars().count();
    let limit = (length / 3).max(1);
    known
        .into_iter()
        .filter(move |word| word.chars().count().abs_diff(length) <= limit)
        .map(move |word| (strsim::osa_distance(&written, &fold(word)), word))
        .filter(move |(distance, _)| *distance <= limit)
}

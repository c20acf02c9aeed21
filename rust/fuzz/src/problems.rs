//! Diagnostics, shown as an owner would see them.

use std::sync::LazyLock;

use cinderdeep_base::folder::Folder;
use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Diagnostic, Language, Text};
use cinderdeep_game::content::Content;

static LANGUAGES: LazyLock<[Language; 3]> = LazyLock::new(|| {
    ["en", "zh_CN", "zh_TW"]
        .map(|code| Content::read(&Folder::default(), &Registry::default(), code).languages.of_server().clone())
});

/// In every language, each of which must have the phrase.
pub fn render<'a>(problems: impl IntoIterator<Item = &'a Diagnostic>) {
    for problem in problems {
        for language in &*LANGUAGES {
            if let Text::Phrase(key, _) = problem.text {
                assert!(language.phrases.contains_key(key), "{} lacks {key}", language.code);
            }
            assert!(problem.render(language, "").contains(problem.place.file()));
        }
    }
}

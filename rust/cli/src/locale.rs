//! The language of the person at the terminal.

use cinderdeep_base::folder::Folder;
use cinderdeep_base::registry::Registry;
use cinderdeep_config::Language;
use cinderdeep_game::content::Content;

pub fn system_locale() -> String {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default()
}

/// For a command that has no plugin's folder to ask.
pub fn system_language() -> Language {
    Content::read(&Folder::default(), &Registry::default(), &system_locale()).languages.of_server().clone()
}

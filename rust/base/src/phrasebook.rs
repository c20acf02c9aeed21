//! A dungeon's own language files, which its texts reach by `{@key}`.

use cinderdeep_config::{
    Diagnostic, Language, Value, Wording, check_variables, fold, nearest_language, placeholders, say,
};

use crate::folder::FolderReader;

/// Of the phrases put into one text.
const MOST_FILLED_CHARS: usize = 2000;

#[derive(Debug, Default)]
pub struct Phrasebook {
    /// English first where there is one, as the first serves readers of any other language.
    languages: Vec<Language>,
}

impl Phrasebook {
    pub fn read(folder: &FolderReader, problems: &mut Vec<Diagnostic>) -> Self {
        let mut languages = Vec::new();
        for (name, code) in folder.languages(problems) {
            let mut language = Language { code: code.to_owned(), ..Language::default() };
            folder.read(name, problems, |file| language.overlay(file.root(), &|_, _| true));
            languages.push(language);
        }
        languages.sort_by_key(|language| language.code != "en");
        Self { languages }
    }

    pub fn wording(&self, value: Value, variables: &[&str]) -> Option<Wording> {
        Some(self.word(value, value.text()?, variables))
    }

    /// Reads `text`, which is `value` or a part of it.
    pub fn word(&self, value: Value, text: &str, variables: &[&str]) -> Wording {
        let keys: Vec<_> = placeholders(text).filter_map(|(_, name)| name.strip_prefix('@')).collect();
        for key in keys.iter().filter(|key| self.phrase(None, key).is_none()) {
            let known = self.languages.iter().flat_map(|language| language.phrases.keys()).map(String::as_str);
            value.warn_unknown::<()>(key, say!("problem.key.no-phrase", key = *key), known);
        }
        check_variables(value, text, variables);
        if keys.is_empty() || self.languages.is_empty() {
            return Wording::new(text);
        }
        let is_too_long = |language| {
            let mut filled = keys.iter().filter_map(|key| self.phrase(Some(language), key)).flat_map(str::chars);
            filled.nth(MOST_FILLED_CHARS).is_some()
        };
        if self.languages.iter().any(is_too_long) {
            value.warn::<()>(say!("problem.value.too-long", limit = MOST_FILLED_CHARS));
            return Wording::new(text);
        }
        let translate = |language: &Language| {
            let translated = keys.iter().fold(text.to_owned(), |text, key| match self.phrase(Some(language), key) {
                Some(phrase) => text.replacen(&format!("{{@{key}}}"), phrase, 1),
                None => text,
            });
            check_variables(value, &translated, variables);
            (language.code.clone(), translated)
        };
        Wording::translated(self.languages.iter().map(translate).collect())
    }

    /// What `zh_TW` lacks comes from `zh_CN` before English.
    fn phrase(&self, preferred: Option<&Language>, key: &str) -> Option<&str> {
        let key = fold(key);
        let having = || self.languages.iter().filter(|language| language.phrases.contains_key(&key));
        let codes = having().map(|language| language.code.as_str());
        let nearest = preferred.and_then(|preferred| nearest_language(&preferred.code, codes));
        having().nth(nearest.unwrap_or(0)).map(|language| language.phrases[&key].as_str())
    }
}

//! The plugin's language files: the built-in ones, with the owner's laid over them.

use std::sync::{Arc, LazyLock};

use cinderdeep_config::{
    Diagnostic, Document, Language, Value, check_variables, is_same_word, nearest_language, placeholders, say,
};

use crate::folder::FolderReader;

/// A static would leak at each reload of the plugin. Only the tests, which read thousands of folders, gain by one.
fn built_in() -> [Language; 3] {
    static PARSED: LazyLock<[Language; 3]> = LazyLock::new(parse_built_in);
    if cfg!(debug_assertions) { PARSED.clone() } else { parse_built_in() }
}

/// English first: it serves where another lacks a phrase.
fn parse_built_in() -> [Language; 3] {
    [
        ("en", include_str!("../../../resources/lang/en.yml")),
        ("zh_CN", include_str!("../../../resources/lang/zh_CN.yml")),
        ("zh_TW", include_str!("../../../resources/lang/zh_TW.yml")),
    ]
    .map(|(code, file)| {
        let mut language = Language { code: code.to_owned(), ..Language::default() };
        language.overlay(Document::parse(code, file.as_bytes()).root(), &|_, _| true);
        language
    })
}

#[derive(Clone, Debug)]
pub struct Languages {
    all: Arc<Vec<Language>>,
    server: usize,
    follow_client: bool,
}

impl Languages {
    /// With no owner's files.
    pub fn built_in(locale: &str) -> Self {
        let mut languages = Self { all: Vec::from(built_in()).into(), server: 0, follow_client: false };
        languages.choose(locale, false);
        languages
    }

    pub fn read(folder: &FolderReader, problems: &mut Vec<Diagnostic>) -> Self {
        let built_in = built_in();
        let is_known = |key: &str, value: Value| is_known_phrase(&built_in[0], key, value);
        let mut languages = Self { all: built_in.to_vec().into(), server: 0, follow_client: false };
        for (name, code) in folder.languages(problems) {
            let index = languages.exactly(code).unwrap_or_else(|| {
                let base = &built_in[languages.nearest(code).filter(|&index| index < built_in.len()).unwrap_or(0)];
                Arc::make_mut(&mut languages.all).push(Language { code: code.to_owned(), ..base.clone() });
                languages.all.len() - 1
            });
            let language = &mut Arc::make_mut(&mut languages.all)[index];
            folder.read(name, problems, |file| language.overlay(file.root(), &is_known));
        }
        languages
    }

    pub fn codes(&self) -> Vec<&str> {
        self.all.iter().map(|language| language.code.as_str()).collect()
    }

    pub fn choose(&mut self, server_locale: &str, follow_client: bool) {
        self.server = self.nearest(server_locale).unwrap_or(0);
        self.follow_client = follow_client;
    }

    /// For the console and the log.
    pub fn of_server(&self) -> &Language {
        &self.all[self.server]
    }

    pub(crate) fn of_client(&self, locale: &str) -> &Language {
        &self.all[self.nearest(locale).filter(|_| self.follow_client).unwrap_or(self.server)]
    }

    fn exactly(&self, code: &str) -> Option<usize> {
        self.all.iter().position(|language| is_same_word(&language.code, code))
    }

    fn nearest(&self, locale: &str) -> Option<usize> {
        nearest_language(locale, self.all.iter().map(|language| language.code.as_str()))
    }
}

fn is_known_phrase(english: &Language, key: &str, value: Value) -> bool {
    let english = &english.phrases;
    let Some(original) = english.get(key) else {
        let (section, word) = key.rsplit_once('.').map_or(("", key), |(section, word)| (&key[..=section.len()], word));
        let siblings = english.keys().filter_map(|known| known.strip_prefix(section));
        value.warn_unknown::<()>(word, say!("problem.key.phrase", key = key), siblings);
        return false;
    };
    let variables: Vec<_> = placeholders(original).map(|(_, name)| name).collect();
    for line in value.items(usize::MAX) {
        check_variables(line, line.scalar().unwrap_or_default(), &variables);
    }
    true
}

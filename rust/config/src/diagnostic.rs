//! A problem in an owner's file, and how it is shown.

use annotate_snippets::{AnnotationKind, Level, Origin, Renderer, Snippet};

use crate::{Codes, Language, Place, Text, closest, say};

/// Of a line. The renderer takes many times its length in memory, for each problem in it.
const MAX_SHOWN_BYTES: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The rest of the file still serves.
    Warning,
    /// An error in a [`Guard`](crate::Guard). What it guards is closed or withheld, and the rest serves.
    Shut,
    /// The file, or its dungeon, can't be used.
    Error,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub place: Place,
    /// The cause and the cure.
    pub text: Text,
    /// The word that was probably meant.
    pub suggestion: Option<Box<str>>,
    /// What a guard has closed or withheld for it.
    pub consequence: Option<Box<Text>>,
}

impl Diagnostic {
    pub fn warning(place: Place, text: Text) -> Self {
        Self { severity: Severity::Warning, place, text, suggestion: None, consequence: None }
    }

    pub fn error(place: Place, text: Text) -> Self {
        Self { severity: Severity::Error, ..Self::warning(place, text) }
    }

    /// Suggests the known word nearest to `written`, if one is near.
    pub fn suggesting<'a>(self, written: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self { suggestion: closest(written, known).map(Into::into), ..self }
    }

    /// As an error that shuts only what `consequence` names.
    pub fn shutting(self, consequence: Text) -> Self {
        Self { severity: Severity::Shut, consequence: Some(consequence.into()), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity != Severity::Warning
    }

    pub fn is_fatal(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Wherever it now stands, as lines move when a file is edited.
    pub fn is_among(&self, known: &[Self]) -> bool {
        known.iter().any(|known| known.text == self.text)
    }

    pub fn message(&self, language: &Language) -> String {
        language.render(&self.wording(), Codes::Kept)
    }

    pub fn wording(&self) -> Text {
        let problem = match &self.suggestion {
            Some(word) => say!("problem.did-you-mean", problem = self.text.clone(), word = &**word),
            None => self.text.clone(),
        };
        match &self.consequence {
            Some(consequence) => say!("problem.shut", consequence = Text::clone(consequence), problem = problem),
            None => problem,
        }
    }

    /// The message with the source line and a caret under the place, as a compiler shows it.
    pub fn render(&self, language: &Language, folder: &str) -> String {
        let (level, name) = match self.severity {
            Severity::Warning => (Level::WARNING, say!("problem.warning")),
            Severity::Shut | Severity::Error => (Level::ERROR, say!("problem.error")),
        };
        let title = level.with_name(language.render(&name, Codes::Kept)).primary_title(self.message(language));
        let path = format!("{folder}{}", self.place.file());
        if self.place.is_whole() {
            return Renderer::plain().render(&[title.element(Origin::path(path))]);
        }
        let line = self.place.source_line();
        if line.len() > MAX_SHOWN_BYTES {
            let origin = Origin::path(path).line(self.place.line()).char_column(self.place.column());
            return Renderer::plain().render(&[title.element(origin)]);
        }
        // The renderer panics on a span that splits a character or leaves the line.
        let byte = |column: usize| line.char_indices().nth(column).map_or(line.len(), |(byte, _)| byte);
        let span = self.place.span;
        let snippet = Snippet::source(line)
            .line_start(self.place.line())
            .path(path)
            .annotation(AnnotationKind::Primary.span(byte(span.column)..byte(span.column.saturating_add(span.length))));
        Renderer::plain().render(&[title.element(snippet)])
    }
}

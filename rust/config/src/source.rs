//! A file's text, and places in it.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use encoding_rs::UTF_8;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub name: String,
    pub lines: Vec<String>,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        let lines = text.replace("\r\n", "\n").split(['\n', '\r']).map(str::to_owned).collect();
        Self { name: name.to_owned(), lines }
    }
}

/// A file in another encoding, as far as it reads as UTF-8.
pub(crate) struct Undecodable {
    pub text: String,
    /// The first character that isn't one.
    pub at: Span,
}

/// Reads UTF-8, or UTF-16 with a byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Undecodable> {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    let Some(fault) = text.find(|letter| letter == '\0' || is_malformed && letter == char::REPLACEMENT_CHARACTER)
    else {
        return Ok(text);
    };
    let before = Source::new("", &text[..fault]).lines;
    let at = Span { line: before.len() - 1, column: before[before.len() - 1].chars().count(), length: 1 };
    Err(Undecodable { text: text.replace('\0', "\u{fffd}"), at })
}

/// A stretch of one line, in characters, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Span {
    pub line: usize,
    pub column: usize,
    pub length: usize,
}

/// Where something stands in a file. It outlives the reading, so a later check across files can still point there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub(crate) source: Arc<Source>,
    pub(crate) span: Span,
}

impl Place {
    /// A file or folder as a whole.
    pub fn whole(name: &str) -> Self {
        Self { source: Arc::new(Source { name: name.to_owned(), lines: Vec::new() }), span: Span::default() }
    }

    /// Then its line and column mean nothing, and are 1.
    pub fn is_whole(&self) -> bool {
        self.source.lines.is_empty()
    }

    pub fn file(&self) -> &str {
        &self.source.name
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.span.line + 1
    }

    /// Counted from 1, in characters.
    pub fn column(&self) -> usize {
        self.span.column + 1
    }

    pub fn source_line(&self) -> &str {
        self.source.lines.get(self.span.line).map_or("", String::as_str)
    }

    /// The same line of the same file, with none of its text.
    pub fn blanked(&self) -> Self {
        Self { source: Arc::new(Source::new(self.file(), "")), span: Span { line: self.span.line, ..Span::default() } }
    }

    /// The place of `part` within this one, where it is written there as it is.
    pub fn narrowed_to(&self, part: &str) -> Self {
        let rest: String = self.source_line().chars().skip(self.span.column).take(self.span.length).collect();
        match rest.find(part) {
            Some(byte) if !part.is_empty() => {
                let column = self.span.column + rest[..byte].chars().count();
                Self { source: self.source.clone(), span: Span { column, length: part.chars().count(), ..self.span } }
            }
            _ => self.clone(),
        }
    }
}

/// `floors.yml:3:5`, or the name alone of a whole file.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.file())?;
        if self.is_whole() { Ok(()) } else { write!(f, ":{}:{}", self.line(), self.column()) }
    }
}

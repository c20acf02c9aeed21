//! Something to say, before anyone's language is known.

use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Text {
    /// Shown as it is: no colour code or placeholder in it is read. All that a player controls is this.
    Plain(String),
    /// A phrase of the language files.
    Phrase(&'static str, Vec<(&'static str, Text)>),
    /// An owner's own text.
    Worded(Wording, Vec<(&'static str, Text)>),
    /// Several, with the language's comma between them.
    List(Vec<Text>),
    /// One of the lines of a text that has several variants, by a number of any size.
    Variant(Box<Text>, u32),
    /// Other plugins' `%placeholders%` that the owner wrote in it are marked for the server to expand.
    Expanded(Box<Text>),
}

impl Text {
    pub fn variant(self, roll: u32) -> Self {
        Self::Variant(Box::new(self), roll)
    }

    pub fn expanded(self) -> Self {
        Self::Expanded(Box::new(self))
    }
}

/// A phrase of the language files, with the values of its placeholders: `say!("floor.name", floor = 3)`.
#[macro_export]
macro_rules! say {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Text::Phrase($key, vec![$((stringify!($name), $crate::Text::from($value))),*])
    };
}

/// An owner's text with colour codes and placeholders, in one language or several. The first serves for any other.
#[derive(Clone, Debug, PartialEq)]
pub struct Wording(Arc<[(String, String)]>);

impl Wording {
    pub fn new(text: &str) -> Self {
        Self::translated(vec![(String::new(), text.to_owned())])
    }

    /// Takes pairs of language code and text.
    pub fn translated(versions: Vec<(String, String)>) -> Self {
        Self(versions.into())
    }

    pub fn with(&self, values: Vec<(&'static str, Text)>) -> Text {
        Text::Worded(self.clone(), values)
    }

    /// In the language in which it has the most.
    pub fn most_lines(&self) -> usize {
        self.0.iter().map(|(_, text)| text.split('\n').count()).max().unwrap_or(0)
    }

    /// With a number for each placeholder that `number_of` knows. These are the ones whose names an owner chose.
    pub fn with_numbers(&self, number_of: impl Fn(&str) -> Option<f64>) -> Self {
        let fill = |text: &str| {
            let known = crate::placeholders(text).filter_map(|(_, name)| Some((name, number_of(name)?)));
            known.fold(text.to_owned(), |text, (name, number)| text.replace(&format!("{{{name}}}"), &rounded(number)))
        };
        Self(self.0.iter().map(|(language, text)| (language.clone(), fill(text))).collect())
    }

    /// In its longest language, with its codes.
    pub fn length(&self) -> usize {
        self.0.iter().map(|(_, text)| text.chars().count()).max().unwrap_or(0)
    }

    pub(crate) fn in_language(&self, code: &str) -> &str {
        let nearest = crate::nearest_language(code, self.0.iter().map(|(language, _)| language.as_str()));
        self.0.get(nearest.unwrap_or(0)).map_or("", |(_, text)| text)
    }
}

impl From<&Wording> for Text {
    fn from(wording: &Wording) -> Self {
        wording.with(Vec::new())
    }
}

impl From<f64> for Text {
    fn from(number: f64) -> Self {
        Self::Plain(rounded(number))
    }
}

/// To two decimals, without trailing zeros.
fn rounded(number: f64) -> String {
    ((number * 100.0).round() / 100.0).to_string()
}

macro_rules! plain_text_from {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Text {
            fn from(value: $kind) -> Self {
                Self::Plain(value.to_string())
            }
        }
    )*};
}

plain_text_from!(&str, String, i32, i64, u32, u64, usize, crate::Interval, crate::Spread);

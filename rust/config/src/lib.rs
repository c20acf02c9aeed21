//! Owners' files as they really save them: YAML to values with places, diagnostics, formulas and translated text.
//!
//! Reading never stops at a problem. Each reader gives what it could make of a value, and leaves a [`Diagnostic`]
//! with the [`Document`] for the rest.

mod declared;
mod diagnostic;
mod document;
mod edit;
mod formula;
mod guard;
mod key;
mod language;
mod locale;
mod markup;
mod numbers;
mod section;
mod source;
mod spelling;
mod text;
mod value;
mod yaml;

pub use declared::{has_strays, lines_of_just};
pub use diagnostic::{Diagnostic, Severity};
pub use document::{Document, MAX_FILE_BYTES};
pub use edit::{with_item, with_value, without_keys};
pub use formula::Formula;
pub use guard::Guard;
pub use key::{FromValue, Key, Kind, Meaning, Names, Safety, Unit, guards_among, words_of};
pub use language::{Language, check_variables, placeholders};
pub use locale::nearest_language;
pub use markup::{Codes, FOREIGN_MARK, codes_in_force, split_at_foreign};
pub use numbers::{Interval, Spread, may_be_thousands, parse_money, parse_number, parse_range, placeholder_number};
pub use section::Section;
pub use source::Place;
pub use spelling::{closest, fold, is_same_word, keyword, near};
pub use text::{Text, Wording};
pub use value::Value;

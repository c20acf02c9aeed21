//! A comparison with another plugin's placeholder: `%player_level% >= 10`.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use cinderdeep_config::{Value, parse_number, say, split_at_foreign};

pub(super) type Holds = fn(Ordering) -> bool;

pub(super) const SIGNS: [(&str, Holds); 7] = [
    ("<=", Ordering::is_le),
    (">=", Ordering::is_ge),
    ("!=", Ordering::is_ne),
    ("==", Ordering::is_eq),
    ("<", Ordering::is_lt),
    (">", Ordering::is_gt),
    ("=", Ordering::is_eq),
];

/// Plugins write thousands with commas.
pub(crate) fn placeholder_number(value: &str) -> Option<f64> {
    parse_number(&value.replace(',', ""))
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub placeholder: String,
    holds: Holds,
    wanted: String,
    pub written: String,
}

impl Question {
    pub fn begins(text: &str) -> bool {
        text.trim_start().starts_with('%')
    }

    /// Reads `text`, which stands in `value`.
    pub fn read(value: Value, text: &str) -> Option<Self> {
        Self::parse(text.trim()).or_else(|| value.warn(say!("problem.question")))
    }

    fn parse(text: &str) -> Option<Self> {
        let ("", placeholder, rest) = split_at_foreign(text)? else { return None };
        let (wanted, holds) =
            SIGNS.iter().find_map(|&(sign, holds)| Some((rest.trim_start().strip_prefix(sign)?, holds)))?;
        let is_equality = holds(Ordering::Less) == holds(Ordering::Greater);
        (is_equality || parse_number(wanted).is_some()).then(|| Self {
            placeholder: placeholder.into(),
            holds,
            wanted: wanted.trim().into(),
            written: text.into(),
        })
    }

    /// `None` when no plugin knows the placeholder.
    pub fn answer(&self, values: &BTreeMap<String, String>) -> Option<bool> {
        let value = values.get(&self.placeholder)?.trim();
        Some(match (placeholder_number(value), parse_number(&self.wanted)) {
            (Some(number), Some(wanted)) => (self.holds)(number.total_cmp(&wanted)),
            _ if value.eq_ignore_ascii_case(&self.wanted) => (self.holds)(Ordering::Equal),
            // Words are neither more nor less, so only `!=` holds.
            _ => (self.holds)(Ordering::Less) && (self.holds)(Ordering::Greater),
        })
    }
}

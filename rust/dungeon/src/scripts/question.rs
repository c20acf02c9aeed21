//! A comparison with another plugin's placeholder: `%player_level% >= 10`.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use cinderdeep_config::{
    Value, may_be_thousands, parse_money, parse_number, placeholder_number, say, split_at_foreign,
};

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

#[derive(Clone, Debug)]
pub struct Question {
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
        let wanted = read_wanted(wanted.trim())?;
        (is_equality || parse_number(&wanted).is_some()).then(|| Self {
            placeholder: placeholder.into(),
            holds,
            wanted,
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

/// A number, or words. Unless they are in quotes, they must not look like more of a condition, or `!=` would always hold.
fn read_wanted(text: &str) -> Option<String> {
    if let Some(quoted) = ['\'', '"'].iter().find_map(|quote| text.strip_prefix(*quote)?.strip_suffix(*quote)) {
        return (!quoted.contains(&text[..1])).then(|| quoted.to_owned());
    }
    if let Some(number) = parse_money(text) {
        return (!may_be_thousands(text)).then(|| number.to_string());
    }
    let is_unclear = text.is_empty()
        || text.contains(['=', '<', '>', ',', '，', '|', '\'', '"'])
        || text.contains("&&")
        || split_at_foreign(text).is_some()
        || text.split(' ').any(|word| word.eq_ignore_ascii_case("and") || word.eq_ignore_ascii_case("or"));
    (!is_unclear).then(|| text.to_owned())
}

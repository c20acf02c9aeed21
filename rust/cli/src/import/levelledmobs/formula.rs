//! Their texts with `%placeholders%`, and numbers for our formulas.

use cinderdeep_config::{Place, Value, fold};

/// Formulas that name each other could otherwise grow without bound.
const MOST_BYTES: usize = 8000;

#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    pub text: String,
    pub place: Place,
}

impl Written {
    pub fn read(value: Value) -> Option<Self> {
        Some(Self { text: value.word()?.to_owned(), place: value.place() })
    }
}

/// `meaning` gets each placeholder's folded name. The error is the first placeholder that has none.
pub fn substitute(text: &str, mut meaning: impl FnMut(&str) -> Option<String>) -> Result<String, String> {
    let is_a_name = |name: &str| name.starts_with(char::is_alphabetic) && !name.contains(char::is_whitespace);
    let (mut result, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('%') {
        result += before;
        match after.split_once('%').filter(|(name, _)| is_a_name(name)) {
            Some((name, after)) => {
                let meant = meaning(&fold(name)).filter(|meant| result.len() + meant.len() <= MOST_BYTES);
                result += &meant.ok_or_else(|| format!("%{name}%"))?;
                rest = after;
            }
            None => {
                result.push('%');
                rest = after;
            }
        }
    }
    Ok(result + rest)
}

/// As an operand, with no more digits than matter.
pub fn number(value: f64) -> String {
    let value = (value * 1e9).round() / 1e9 + 0.0;
    if value < 0.0 { format!("({value})") } else { value.to_string() }
}

/// Stands for a number from 0 to 1. Those with one name are the same number.
pub fn roll(name: &str) -> String {
    format!("{{roll {name}}}")
}

/// Each whole number from `low` to `high` is as likely.
pub fn whole_between(low: f64, high: f64, name: &str) -> String {
    match high > low {
        true => format!("({} + floor({} * {}))", number(low), roll(name), number(high - low + 1.0)),
        false => number(low),
    }
}

/// A mob has one `{roll}`, so each further one is cut from its later digits. `None` when they run out.
pub fn with_rolls(formula: &str) -> Option<String> {
    let mut formula = formula.to_owned();
    let mut digits =
        ["{roll}", "({roll} * 1e3 % 1)", "({roll} * 1e6 % 1)", "({roll} * 1e9 % 1)", "({roll} * 1e12 % 1)"].into_iter();
    // It is the one that is written most often.
    let weighted = roll("weighted");
    while let Some(start) = formula.find(&weighted).or_else(|| formula.find("{roll ")) {
        let name = &formula[start..=start + formula[start..].find('}')?];
        formula = formula.replace(name, digits.next()?);
    }
    Some(formula)
}

//! Numbers and ranges, in each way that owners write them.

use std::fmt;

use crate::spelling::narrow;

/// Whole numbers from `min` to `max`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub min: u32,
    pub max: u32,
}

impl Interval {
    pub const fn new(min: u32, max: u32) -> Self {
        Self { min, max }
    }

    pub fn contains(self, number: u32) -> bool {
        (self.min..=self.max).contains(&number)
    }

    /// Reads `4`, `4-6`, `4~6`, `4..6` and `[4, 6]`, and `4+` as having no end. The ends may come out reversed.
    pub fn parse(text: &str) -> Option<Self> {
        let text: String = text.chars().map(narrow).collect();
        let text = text.trim();
        if let Some(min) = text.strip_suffix('+') {
            return Some(Self::new(parse_whole(min)?, u32::MAX));
        }
        let ends = match text.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')) {
            Some(inner) => inner.split_once(',').or(Some((inner, inner))),
            None => ["..", "~", "-"].iter().find_map(|separator| text.split_once(separator)),
        };
        let (min, max) = ends.unwrap_or((text, text));
        Some(Self::new(parse_whole(min)?, parse_whole(max)?))
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.min == self.max { write!(f, "{}", self.min) } else { write!(f, "{}-{}", self.min, self.max) }
    }
}

/// As an [`Interval`], with ends that may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread {
    pub min: i32,
    pub max: i32,
}

impl Spread {
    pub const fn new(min: i32, max: i32) -> Self {
        Self { min, max }
    }

    /// Reads `+5`, `-5..-2`, `3~8`, `3-8` and `150%`.
    pub fn parse(text: &str) -> Option<Self> {
        let text: String = text.chars().map(narrow).filter(|letter| !"% ".contains(*letter)).collect();
        let dash = text
            .char_indices()
            .skip(1)
            .find(|(_, letter)| *letter == '-')
            .map(|(at, _)| (&text[..at], &text[at + 1..]));
        let (min, max) = text.split_once("..").or(text.split_once('~')).or(dash).unwrap_or((&text, &text));
        let whole = |text| parse_number(text).filter(|number| number.fract() == 0.0).map(|number| number as i32);
        Some(Self::new(whole(min)?, whole(max)?))
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.min == self.max { write!(f, "{}", self.min) } else { write!(f, "{}..{}", self.min, self.max) }
    }
}

/// A finite number, in digits of either width.
pub fn parse_number(text: &str) -> Option<f64> {
    text.chars().map(narrow).collect::<String>().trim().parse().ok().filter(|number: &f64| number.is_finite())
}

/// A whole number from 0 up. One past the type's end saturates, so that it is refused as too large.
pub(crate) fn parse_whole(text: &str) -> Option<u32> {
    parse_number(text).filter(|number| number.fract() == 0.0 && *number >= 0.0).map(|number| number as u32)
}

//! Numbers and ranges, in each way that owners write them.

use std::fmt;

use crate::spelling::{fold, narrow};

/// Whole numbers from `min` to `max`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// Also with a currency's sign, and with commas between the thousands.
pub fn parse_money(text: &str) -> Option<f64> {
    let text: String = text.chars().map(narrow).collect();
    let text = text.trim_matches([' ', '$', '€', '£', '¥', '￥', '元']);
    let mut groups = text.split('.').next()?.split(',');
    let is_grouped = groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && !first.starts_with('0'))
        && groups.all(|group| group.len() == 3);
    parse_number(&text.replacen(',', "", if is_grouped { text.split('.').next()?.len() / 4 } else { 0 }))
}

/// Half the world writes a thousand as `1.000`.
pub fn may_be_thousands(text: &str) -> bool {
    text.trim().rsplit_once('.').is_some_and(|(whole, part)| {
        part.len() == 3 && part.bytes().all(|byte| byte.is_ascii_digit()) && parse_money(whole) > Some(0.0)
    })
}

/// The ends of `5-10`, `5~10` or `0.5..1.5`, as written. Neither is negative.
pub fn parse_range(text: &str) -> Option<(f64, f64)> {
    let text: String = text.chars().map(narrow).collect();
    let (low, high) = ["..", "~", "-"].iter().find_map(|separator| text.split_once(separator))?;
    parse_number(low).zip(parse_number(high)).filter(|(low, high)| *low >= 0.0 && *high >= 0.0)
}

/// `90s`, `1h30m`, `2 days` or `1小时`. Every number needs its unit.
pub(crate) fn parse_seconds(text: &str) -> Option<f64> {
    const UNITS: [(f64, &[&str]); 5] = [
        (1.0, &["s", "sec", "secs", "second", "seconds", "秒"]),
        (60.0, &["m", "min", "mins", "minute", "minutes", "分", "分钟"]),
        (3600.0, &["h", "hr", "hrs", "hour", "hours", "时", "小时"]),
        (86_400.0, &["d", "day", "days", "天"]),
        (604_800.0, &["w", "week", "weeks", "周"]),
    ];
    let text = fold(text).replace(' ', "");
    let is_numeral = |letter: char| letter.is_ascii_digit() || letter == '.';
    let (mut rest, mut seconds) = (text.as_str(), None);
    while !rest.is_empty() {
        let (number, after) = rest.split_at(rest.find(|letter| !is_numeral(letter))?);
        let (unit, after) = after.split_at(after.find(is_numeral).unwrap_or(after.len()));
        let (worth, _) = UNITS.iter().find(|(_, names)| names.contains(&unit))?;
        *seconds.get_or_insert(0.0) += parse_number(number)? * worth;
        rest = after;
    }
    seconds
}

/// A whole number from 0 up. One past the type's end saturates, so that it is refused as too large.
pub(crate) fn parse_whole(text: &str) -> Option<u32> {
    parse_number(text).filter(|number| number.fract() == 0.0 && *number >= 0.0).map(|number| number as u32)
}

/// Plugins write thousands with commas.
pub fn placeholder_number(value: &str) -> Option<f64> {
    parse_number(&value.replace(',', ""))
}

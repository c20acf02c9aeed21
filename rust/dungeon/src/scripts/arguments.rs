//! The arguments of single verbs. A reader that is given the line's `value` warns by itself.

use std::ops::RangeInclusive;

use cinderdeep_base::factors::{Factors, MAX_LEVEL, MULTIPLIERS};
use cinderdeep_base::time::{TICKS_A_SECOND, Ticks, seconds};
use cinderdeep_config::{Kind, Text, Value, fold, parse_number, say};

use super::Personal;
use crate::stats::{STATS, Stat, Stats};

const SHORTEST: Ticks = seconds(1);
const LONGEST: Ticks = seconds(3600);
/// What [`read_time`] reads.
pub(crate) const TIME: Kind = Kind::Time(SHORTEST as u32..=LONGEST as u32);

pub(super) fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

pub(super) fn number(text: &str, allowed: RangeInclusive<f64>) -> Option<f64> {
    parse_number(text).filter(|number| allowed.contains(number))
}

pub(super) fn whole(text: &str, allowed: RangeInclusive<i32>) -> Option<i32> {
    let number = number(text, f64::from(*allowed.start())..=f64::from(*allowed.end()))?;
    (number.fract() == 0.0).then_some(number as i32)
}

/// `40` or `40t` in ticks, `2s` in seconds.
pub(super) fn time(word: &str) -> Option<Ticks> {
    let word = fold(word);
    let ticks = match word.strip_suffix(['s', '秒']) {
        Some(seconds) => parse_number(seconds)? * TICKS_A_SECOND as f64,
        None => parse_number(word.strip_suffix('t').unwrap_or(&word))?,
    };
    (0.0..=LONGEST as f64).contains(&ticks).then(|| ticks.round() as Ticks)
}

pub fn read_time(value: Value) -> Option<Ticks> {
    value.scalar().and_then(time).filter(|&time| time >= SHORTEST).or_else(|| value.warn(say!("problem.value.time")))
}

/// `0.3` or `30%`
pub(super) fn share(word: &str) -> Option<f64> {
    word.strip_suffix(['%', '％'])
        .map_or(number(word, 0.0..=1.0), |percent| Some(number(percent, 0.0..=100.0)? / 100.0))
}

/// `entity.wither.spawn 1 0.8`
pub(super) fn sound(arguments: &str) -> Option<Personal> {
    let mut words = arguments.split_whitespace();
    let sound = sound_key(words.next()?)?;
    let volume = words.next().map_or(Some(1.0), |word| number(word, 0.0..=100.0))? as f32;
    let pitch = words.next().map_or(Some(1.0), |word| number(word, 0.0..=2.0))? as f32;
    words.next().is_none().then_some(Personal::Sound { sound, volume, pitch })
}

/// Sounds go by key, as resource packs add their own. A key has a dot or a namespace.
pub(super) fn sound_key(word: &str) -> Option<String> {
    let sound = word.to_lowercase();
    let is_part =
        |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || "._-/".contains(c));
    let is_key = match sound.split_once(':') {
        Some((namespace, path)) => is_part(namespace) && !namespace.contains('/') && is_part(path),
        None => is_part(&sound) && sound.contains('.'),
    };
    is_key.then_some(sound)
}

/// Hands each `name=amount` to `set`, which returns `None` for an amount that it can't use.
fn settings(
    value: Value,
    text: &str,
    known: &[&str],
    usage: &Text,
    mut set: impl FnMut(&str, &str) -> Option<()>,
) -> Option<()> {
    text.split_whitespace().try_for_each(|setting| {
        let (name, amount) = setting.split_once(['=', '＝']).or_else(|| value.warn(usage.clone()))?;
        match known.iter().find(|known| **known == fold(name)) {
            Some(name) => set(name, amount).or_else(|| value.warn(usage.clone())),
            None => value.warn_unknown(name, usage.clone(), known.iter().copied()),
        }
    })
}

/// `scale health=1.2 damage=1.1 level=2`
pub(super) fn scale(value: Value, arguments: &str) -> Option<Factors> {
    let usage = say!("problem.script.scale");
    let (action, rest) = first_word(arguments);
    if fold(action) != "scale" || rest.is_empty() {
        return value.warn_unknown(action, usage, ["scale"].into_iter().filter(|_| !rest.is_empty()));
    }
    let mut factors = Factors::NEUTRAL;
    settings(value, rest, &["health", "damage", "amount", "level"], &usage, |name, amount| {
        match name {
            "health" => factors.health = number(amount, MULTIPLIERS)?,
            "damage" => factors.damage = number(amount, MULTIPLIERS)?,
            "amount" => factors.amount = number(amount, MULTIPLIERS)?,
            _ => factors.level = whole(amount, -MAX_LEVEL..=MAX_LEVEL)?,
        }
        Some(())
    })?;
    Some(factors)
}

/// `damage=0.3 speed=0.2`
pub(super) fn boost(value: Value, arguments: &str, usage: &Text) -> Option<Stats> {
    // A boost that ends can't take back a second life, a flask or a heart that it healed.
    let lasting = |stat| matches!(stat, Stat::Revive | Stat::Flasks | Stat::MaxHealth);
    let boostable = || STATS.iter().filter(|(stat, ..)| !lasting(*stat));
    let (known, mut stats) = (boostable().map(|(.., key)| key.name).collect::<Vec<_>>(), Stats::default());
    settings(value, arguments, &known, usage, |name, amount| {
        stats.set(boostable().find(|(.., key)| key.name == name)?.0, number(amount, -1000.0..=1000.0)?);
        Some(())
    })?;
    if arguments.is_empty() { value.warn(usage.clone()) } else { Some(stats) }
}

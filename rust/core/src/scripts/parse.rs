//! One line of a script.

use std::ops::RangeInclusive;

use cinderdeep_config::{Value, fold, parse_number, say};

use super::{Line, VARIABLES};
use crate::dungeon::Vocabulary;
use crate::scaling::{Factors, MAX_LEVEL, MULTIPLIERS};
use crate::time::{TICKS_A_SECOND, Ticks, seconds};

const VERBS: [&str; 5] = ["title", "message", "sound", "delay", "rogue"];
const MAX_DELAY: Ticks = seconds(3600);

pub(super) fn line(value: Value, vocabulary: &Vocabulary) -> Option<Line> {
    if value.is_map() {
        return value.warn(say!("problem.script.unquoted"));
    }
    let (verb, rest) = first_word(value.word()?);
    let word = |text: &str| vocabulary.phrasebook.word(value, text.trim(), VARIABLES);
    match fold(verb).as_str() {
        "title" => {
            let (title, subtitle) = rest.split_once("||").unwrap_or((rest, ""));
            Some(Line::Title { title: word(title), subtitle: word(subtitle) })
        }
        "message" => Some(Line::Message(word(rest))),
        "sound" => sound(rest).or_else(|| value.warn(say!("problem.script.sound"))),
        "delay" => delay(rest).or_else(|| value.warn(say!("problem.script.delay"))),
        "rogue" => rogue(value, rest),
        _ => value.warn_unknown(verb, say!("problem.script.verb", verb = verb, known = VERBS.join(", ")), VERBS),
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn number(text: &str, allowed: RangeInclusive<f64>) -> Option<f64> {
    parse_number(text).filter(|number| allowed.contains(number))
}

/// `entity.wither.spawn 1 0.8`. Sounds go by key, as resource packs add their own; a key has a dot or a namespace.
fn sound(arguments: &str) -> Option<Line> {
    let mut words = arguments.split_whitespace();
    let sound = words.next()?.to_lowercase();
    let is_part =
        |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || "._-/".contains(c));
    let is_key = match sound.split_once(':') {
        Some((namespace, path)) => is_part(namespace) && !namespace.contains('/') && is_part(path),
        None => is_part(&sound) && sound.contains('.'),
    };
    let volume = words.next().map_or(Some(1.0), |word| number(word, 0.0..=100.0))? as f32;
    let pitch = words.next().map_or(Some(1.0), |word| number(word, 0.0..=2.0))? as f32;
    (is_key && words.next().is_none()).then_some(Line::Sound { sound, volume, pitch })
}

/// `40` or `40t` in ticks, `2s` in seconds.
fn delay(argument: &str) -> Option<Line> {
    let argument = fold(argument);
    let ticks = match argument.strip_suffix(['s', '秒']) {
        Some(seconds) => parse_number(seconds)? * TICKS_A_SECOND as f64,
        None => parse_number(argument.strip_suffix('t').unwrap_or(&argument))?,
    };
    (0.0..=MAX_DELAY as f64).contains(&ticks).then(|| Line::Delay(ticks.round() as Ticks))
}

/// `scale health=1.2 damage=1.1 level=2`
fn rogue(value: Value, arguments: &str) -> Option<Line> {
    let usage = || say!("problem.script.scale");
    let (action, settings) = first_word(arguments);
    if fold(action) != "scale" || settings.is_empty() {
        return value.warn_unknown(action, usage(), ["scale"].into_iter().filter(|_| !settings.is_empty()));
    }
    let mut factors = Factors::NEUTRAL;
    for setting in settings.split_whitespace() {
        let (name, amount) = setting.split_once(['=', '＝']).or_else(|| value.warn(usage()))?;
        let multiplier = || number(amount, MULTIPLIERS).or_else(|| value.warn(usage()));
        match fold(name).as_str() {
            "health" => factors.health = multiplier()?,
            "damage" => factors.damage = multiplier()?,
            "amount" => factors.amount = multiplier()?,
            "level" => {
                let level = number(amount, f64::from(-MAX_LEVEL)..=f64::from(MAX_LEVEL));
                factors.level = level.filter(|level| level.fract() == 0.0).or_else(|| value.warn(usage()))? as i32;
            }
            _ => return value.warn_unknown(name, usage(), ["health", "damage", "amount", "level"]),
        }
    }
    Some(Line::Scale(factors))
}

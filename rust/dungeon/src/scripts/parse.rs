//! One line of a script.

use std::sync::Arc;

use cinderdeep_base::items::ItemName;
use cinderdeep_base::wire::Potion;
use cinderdeep_config::{Text, Value, Wording, fold, placeholders, say};

use super::arguments::first_word;
use super::{Amount, Line, Personal, Question, Shared, Touch, VARIABLES, arguments};
use crate::card_ids::CardPick;
use crate::groups::Group;
use crate::vocabulary::Vocabulary;

const VERBS: [&str; 20] = [
    "title",
    "message",
    "actionbar",
    "sound",
    "effect",
    "heal",
    "damage",
    "give",
    "gold",
    "crystals",
    "money",
    "card",
    "draft",
    "spawn",
    "blast",
    "delay",
    "chance",
    "if",
    "command",
    "rogue",
];
const MAX_DEPTH: usize = 8;

pub(super) fn line(value: Value, vocabulary: &Vocabulary) -> Option<Line> {
    if value.is_map() {
        return value.warn(say!("problem.script.unquoted"));
    }
    Parser { value, vocabulary }.line(value.word()?, 0)
}

/// Turns what other plugins write for the player into `{player}` and `{uuid}`.
fn with_our_placeholders(line: &str) -> String {
    const SPELLINGS: [(&str, &str); 11] = [
        ("${player}", "{player}"),
        ("[player]", "{player}"),
        ("%player%", "{player}"),
        ("%player_name%", "{player}"),
        ("{player_name}", "{player}"),
        ("<player>", "{player}"),
        ("<player_name>", "{player}"),
        ("$player_name", "{player}"),
        ("$player", "{player}"),
        ("%uuid%", "{uuid}"),
        ("%player_uuid%", "{uuid}"),
    ];
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut ours, mut rest) = (String::new(), line);
    while let Some(first) = rest.chars().next() {
        let begins = |(theirs, _): &&(&str, &str)| {
            rest.split_at_checked(theirs.len()).is_some_and(|(start, after)| {
                start.eq_ignore_ascii_case(theirs) && !(start.ends_with(is_in_word) && after.starts_with(is_in_word))
            })
        };
        let plain = &rest[..first.len_utf8()];
        let (read, written) = SPELLINGS.iter().find(begins).copied().unwrap_or((plain, plain));
        ours += written;
        rest = &rest[read.len()..];
    }
    ours
}

struct Parser<'a> {
    value: Value<'a>,
    vocabulary: &'a Vocabulary<'a>,
}

impl Parser<'_> {
    fn line(&self, text: &str, depth: usize) -> Option<Line> {
        if depth > MAX_DEPTH {
            return self.value.warn(say!("problem.script.too-deep", limit = MAX_DEPTH));
        }
        let (verb, rest) = first_word(text);
        let inner = |text| self.line(text, depth + 1).map(Box::new);
        Some(match fold(verb).as_str() {
            "delay" => Line::Delay(self.or_usage(arguments::time(rest), say!("problem.script.delay"))?),
            "chance" => {
                let (share, then) = first_word(rest);
                Line::Chance(self.or_usage(arguments::share(share), say!("problem.script.chance"))?, inner(then)?)
            }
            "if" => {
                let (condition, then) = self.or_usage(rest.split_once(" then "), say!("problem.script.if"))?;
                if Question::begins(condition) {
                    let question = Question::read(self.value, condition)?;
                    self.vocabulary.placeholders.borrow_mut().insert(question.placeholder.clone());
                    Line::Ask(question, inner(then)?)
                } else {
                    Line::If(arguments::condition(self.value, condition)?, inner(then)?)
                }
            }
            "effect" => self.touch(rest, Self::potion)?,
            "damage" => self.touch(rest, |parser, amount| parser.amount(amount).map(Touch::Damage))?,
            "command" => self.command(rest)?,
            "rogue" => Line::Once(Shared::Scale(arguments::scale(self.value, rest)?)),
            "blast" => Line::Once(Shared::Blast(arguments::blast(self.value, rest)?)),
            "spawn" => {
                let (mob, count) = first_word(rest);
                let group = Arc::new(Group::summoned(self.value, mob, self.vocabulary.registry)?);
                self.vocabulary.summons.borrow_mut().push((group.clone(), self.value.place()));
                Line::Once(Shared::Spawn(group, self.count(count)?))
            }
            _ => Line::Each(self.personal(verb, rest)?),
        })
    }

    fn personal(&self, verb: &str, rest: &str) -> Option<Personal> {
        Some(match fold(verb).as_str() {
            "title" => {
                let (title, subtitle) = rest.split_once("||").unwrap_or((rest, ""));
                Personal::Title { title: self.wording(title), subtitle: self.wording(subtitle) }
            }
            "message" => Personal::Message(self.wording(rest)),
            "actionbar" => Personal::ActionBar(self.wording(rest)),
            "sound" => self.or_usage(arguments::sound(rest), say!("problem.script.sound"))?,
            "heal" => match rest.strip_suffix(['%', '％']) {
                Some(percent) => Personal::HealShare(self.amount(percent)?),
                None => Personal::Heal(self.amount(rest)?),
            },
            "give" => {
                let (item, count) = first_word(rest);
                Personal::Give(ItemName::read_word(self.value, item, self.vocabulary.registry)?, self.count(count)?)
            }
            "gold" => Personal::Gold(self.amount(rest)?),
            "crystals" => Personal::Crystals(self.amount(rest)?),
            "money" => Personal::Money(self.amount(rest)?),
            "card" => Personal::Card(CardPick::read_word(self.value, rest, self.vocabulary)?),
            "draft" => Personal::Draft,
            _ => {
                let text = say!("problem.script.verb", verb = verb, known = VERBS.join(", "));
                return self.value.warn_unknown(verb, text, VERBS);
            }
        })
    }

    fn touch(&self, arguments: &str, read: impl Fn(&Self, &str) -> Option<Touch>) -> Option<Line> {
        let (subject, rest) = first_word(arguments);
        Some(match fold(subject).as_str() {
            "boss" => Line::Once(Shared::TouchBosses(read(self, rest)?)),
            "target" => Line::Once(Shared::TouchTarget(read(self, rest)?)),
            _ => Line::Each(Personal::Touch(read(self, arguments)?)),
        })
    }

    /// `speed 10s 2`
    fn potion(&self, arguments: &str) -> Option<Touch> {
        let (name, rest) = first_word(arguments);
        let (time, level) = first_word(rest);
        let level = if level.is_empty() { Some(1) } else { arguments::whole(level, 1..=256) };
        let (time, level) = self.or_usage(arguments::time(time).zip(level), say!("problem.script.effect"))?;
        let effect = self.vocabulary.registry.effect(self.value, name)?;
        Some(Touch::Potion(Potion { effect, amplifier: level.cast_unsigned() - 1 }, time))
    }

    fn command(&self, line: &str) -> Option<Line> {
        let line = line.strip_prefix('/').unwrap_or(line);
        let line = self.or_usage(Some(line).filter(|line| !line.is_empty()), say!("problem.script.command"))?;
        let line = &with_our_placeholders(line);
        let names_a_player = placeholders(line).any(|(_, name)| ["player", "uuid"].contains(&fold(name).as_str()));
        let has_selector = line.split([' ', '[']).any(|word| ["@p", "@s"].contains(&word));
        if !names_a_player && has_selector && !line.trim_start_matches("minecraft:").starts_with("execute") {
            return self.value.warn(say!("problem.script.selector"));
        }
        let line = self.wording(line);
        Some(if names_a_player { Line::Each(Personal::Command(line)) } else { Line::Once(Shared::Command(line)) })
    }

    fn wording(&self, text: &str) -> Wording {
        self.vocabulary.phrasebook.word(self.value, text.trim(), VARIABLES)
    }

    fn amount(&self, text: &str) -> Option<Amount> {
        Amount::read_part(self.value, text)
    }

    fn count(&self, text: &str) -> Option<Amount> {
        self.amount(if text.is_empty() { "1" } else { text })
    }

    fn or_usage<T>(&self, read: Option<T>, usage: Text) -> Option<T> {
        read.or_else(|| self.value.warn(usage))
    }
}

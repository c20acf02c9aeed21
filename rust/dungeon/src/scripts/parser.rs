//! One line of a script.

use std::sync::Arc;

use cinderdeep_base::items::ItemName;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::Potion;
use cinderdeep_config::{Text, Value, Wording, fold, keyword, placeholders, say};

use super::arguments::{self, first_word};
use super::variables::IN_TEXTS;
use super::{
    Amount, Area, Caster, Command, Condition, Form, Line, Motion, Personal, Scope, Script, Shared, Side, Status,
    Subject, Touch, VERBS, Verb, Vocabulary,
};
use crate::card_ids::{CardPick, SLOTS};
use crate::groups::Group;

const MAX_DEPTH: usize = 8;
const SUBJECTS: [(&str, Subject); 3] =
    [("boss", Subject::Bosses), ("target", Subject::Target), ("self", Subject::Caster)];
const STATUSES: [(&str, Status); 4] =
    [("burn", Status::Burn), ("chill", Status::Chill), ("bleed", Status::Bleed), ("mark", Status::Mark)];

pub(super) fn line(value: Value, scope: Scope, vocabulary: &Vocabulary) -> Option<Line> {
    if value.is_map() {
        return value.warn(say!("problem.script.unquoted"));
    }
    let line = Parser { value, vocabulary, scope, example: "", depth: 0 }.line(value.word()?)?;
    match scope.caster {
        _ if scope.may_pay || !line.pays() => Some(line),
        Caster::Nobody => value.warn(say!("problem.story.repeated-reward")),
        Caster::Player | Caster::Mob => value.warn(say!("problem.script.endless-reward")),
    }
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

pub(super) struct Parser<'a> {
    pub value: Value<'a>,
    pub vocabulary: &'a Vocabulary<'a>,
    scope: Scope,
    /// Of the verb that is being read.
    example: &'static str,
    /// How many `if`, `chance` and `then` stand before this part of the line.
    depth: usize,
}

impl Parser<'_> {
    fn line(&self, text: &str) -> Option<Line> {
        if self.depth > MAX_DEPTH {
            return self.value.warn(say!("problem.script.too-deep", limit = MAX_DEPTH));
        }
        let (word, rest) = first_word(text);
        let folded = fold(word);
        let Some(verb) = VERBS.iter().find(|verb| verb.name() == folded) else {
            let known: Vec<_> = self.scope.caster.verbs().map(Verb::name).collect();
            let text = say!("problem.script.verb", verb = word, known = known.join(", "));
            return self.value.warn_unknown(word, text, known);
        };
        if !verb.casters.contains(&self.scope.caster) {
            return self.value.warn(match (verb.is_for_players(), verb.is_for_mobs()) {
                (true, true) => say!("problem.script.no-caster", word = word),
                (true, false) => say!("problem.script.players-only", verb = word),
                (false, _) => say!("problem.script.mobs-only", verb = word),
            });
        }
        (verb.read)(&Self { example: verb.example, ..*self }, rest)
    }

    fn inner(&self, text: &str) -> Option<Box<Line>> {
        Self { depth: self.depth + 1, ..*self }.line(text).map(Box::new)
    }

    pub fn chance(&self, rest: &str) -> Option<Line> {
        let (share, then) = first_word(rest);
        Some(Line::Chance(self.or_usage(arguments::share(share), say!("problem.script.chance"))?, self.inner(then)?))
    }

    pub fn conditional(&self, rest: &str) -> Option<Line> {
        let (condition, then) = self.or_usage(rest.split_once(" then "), say!("problem.script.if"))?;
        Some(Line::If(Condition::read_part(self.value, condition, self.vocabulary)?, self.inner(then)?))
    }

    pub fn for_all(&self, rest: &str) -> Option<Line> {
        self.inner(rest).map(Line::All)
    }

    pub fn spawn(&self, rest: &str) -> Option<Line> {
        let (mob, count) = first_word(rest);
        let group = Arc::new(Group::summoned(self.value, mob, self.vocabulary.for_mobs())?);
        self.vocabulary.summons.borrow_mut().push((group.clone(), self.value.place()));
        Some(Line::Once(Shared::Spawn(group, self.count(count)?)))
    }

    pub fn title(&self, rest: &str) -> Option<Line> {
        let (title, subtitle) = rest.split_once("||").unwrap_or((rest, ""));
        Some(Line::Each(Personal::Title { title: self.wording(title), subtitle: self.wording(subtitle) }))
    }

    pub fn heal(&self, rest: &str) -> Option<Touch> {
        Some(match rest.strip_suffix(['%', '％']) {
            Some(percent) => Touch::HealShare(self.amount(percent)?),
            None => Touch::Heal(self.amount(rest)?),
        })
    }

    /// `radius=3 damage=6 then push 2; status target burn 4s`
    pub fn area(&self, form: Form, rest: &str) -> Option<Line> {
        let rest = format!(" {rest} ");
        let (settings, then) =
            rest.split_once(" then ").map_or((&*rest, None), |(settings, then)| (settings, Some(then)));
        let for_the_caught = Self { scope: self.scope.with_target(), ..*self };
        let lines = then.into_iter().flat_map(|then| then.split([';', '；'])).map(str::trim);
        let then = lines.map(|line| Some((*for_the_caught.inner(line)?, line.to_owned()))).collect::<Option<_>>()?;
        let area =
            Area::read(self.value, form, self.example, settings, self.scope, Script::of_parsed(then), self.vocabulary)?;
        let hurts_audience = |(line, _): &(Line, String)| {
            matches!(line.innermost(), Line::Each(Personal::Touch(Touch::Damage(_) | Touch::Potion(..))))
        };
        if area.side == Side::Mobs
            && self.scope.caster == Caster::Player
            && area.then.0.lines.iter().any(hurts_audience)
        {
            return self.value.warn(say!("problem.script.whom"));
        }
        Some(Line::Once(Shared::Area(Arc::new(area))))
    }

    pub fn motion(&self, blocks: &str, least: f64, motion: fn(f64) -> Motion) -> Option<Line> {
        let blocks = if blocks.is_empty() { first_word(self.example).1 } else { blocks };
        Some(Line::Once(Shared::Motion(motion(self.or_example(arguments::number(blocks, least..=16.0))?))))
    }

    pub fn blink(&self, to: &str) -> Option<Line> {
        let places = [("", Motion::BlinkToPlayer), ("players", Motion::BlinkToPlayer), ("random", Motion::BlinkAway)];
        Some(Line::Once(Shared::Motion(self.or_example(keyword(to, &places))?)))
    }

    /// `2 * {stacks} 8s`
    pub fn shield(&self, rest: &str) -> Option<Touch> {
        let (amount, time) = self.or_example(rest.rsplit_once(char::is_whitespace))?;
        Some(Touch::Shield(self.amount(amount)?, self.duration(time)?))
    }

    pub fn status(&self, rest: &str) -> Option<Touch> {
        let (name, time) = first_word(rest);
        Some(Touch::Status(self.value.choice_in(name, &STATUSES)?, self.duration(time)?))
    }

    pub fn boost(&self, rest: &str) -> Option<Line> {
        let (time, stats) = first_word(rest);
        let time = self.duration(time)?;
        Some(Line::Each(Personal::Boost(arguments::boost(self.value, stats, &self.usage())?, time)))
    }

    pub fn recharge(&self, rest: &str) -> Option<Line> {
        let (time, slot) = first_word(rest);
        let slot = if slot.is_empty() { None } else { Some(self.or_example(keyword(slot, &SLOTS))?) };
        Some(Line::Each(Personal::Recharge(self.duration(time)?, slot)))
    }

    pub fn give(&self, rest: &str) -> Option<Line> {
        let (item, count) = first_word(rest);
        let item = ItemName::read_word(self.value, item, self.vocabulary.registry)?;
        Some(match item.as_quest_item() {
            Some(item) => Line::Once(Shared::GiveQuestItem(item.clone(), self.count(count)?)),
            None => Line::Each(Personal::Give(item, self.count(count)?)),
        })
    }

    pub fn take(&self, rest: &str) -> Option<Line> {
        let (word, count) = first_word(self.or_example(Some(rest).filter(|rest| !rest.is_empty()))?);
        let Some(item) = ItemName::read_word(self.value, word, self.vocabulary.registry)?.as_quest_item().cloned()
        else {
            let known = self.vocabulary.registry.defined_items().filter(|item| item.is_quest).map(|item| &*item.id);
            return self.value.warn_unknown(word, say!("problem.item.take", name = word), known);
        };
        Some(Line::Once(Shared::TakeQuestItem(item, self.count(count)?)))
    }

    pub fn card(&self, rest: &str) -> Option<Line> {
        Some(Line::Each(Personal::Card(CardPick::read_word(self.value, rest, &self.vocabulary.cards)?)))
    }

    pub fn touch(&self, arguments: &str, read: impl Fn(&Self, &str) -> Option<Touch>) -> Option<Line> {
        let (subject, rest) = first_word(arguments);
        match keyword(subject, &SUBJECTS) {
            Some(Subject::Caster) if self.scope.caster == Caster::Nobody => {
                self.value.warn(say!("problem.script.no-caster", word = subject))
            }
            Some(Subject::Target) if !self.scope.has_target => {
                read(self, rest).and_then(|_| self.value.warn(say!("problem.script.no-target")))
            }
            Some(subject) => Some(Line::Once(Shared::Touch(subject, read(self, rest)?))),
            None => match read(self, arguments)? {
                Touch::Status(..) if self.scope.caster == Caster::Player => {
                    self.value.warn(say!("problem.script.whom"))
                }
                touch => Some(Line::Each(Personal::Touch(touch))),
            },
        }
    }

    /// `speed 10s 2`
    pub fn potion(&self, arguments: &str) -> Option<Touch> {
        let (name, rest) = first_word(arguments);
        let (time, level) = first_word(rest);
        let level = if level.is_empty() { Some(1) } else { arguments::whole(level, 1..=256) };
        let (time, level) = self.or_usage(arguments::time(time).zip(level), say!("problem.script.effect"))?;
        let effect = self.vocabulary.registry.effect(self.value, name)?;
        Some(Touch::Potion(Potion { effect, amplifier: level.cast_unsigned() - 1 }, time))
    }

    pub fn command(&self, line: &str, is_always: bool) -> Option<Line> {
        let line = line.strip_prefix('/').unwrap_or(line);
        let line = self.or_usage(Some(line).filter(|line| !line.is_empty()), say!("problem.script.command"))?;
        let line = &with_our_placeholders(line);
        let names_a_player = placeholders(line).any(|(_, name)| ["player", "uuid"].contains(&fold(name).as_str()));
        let has_selector = line.split([' ', '[']).any(|word| ["@p", "@s"].contains(&word));
        if !names_a_player && has_selector && !line.trim_start_matches("minecraft:").starts_with("execute") {
            return self.value.warn(say!("problem.script.selector"));
        }
        let line = Command { line: self.wording(line), is_always };
        Some(if names_a_player { Line::Each(Personal::Command(line)) } else { Line::Once(Shared::Command(line)) })
    }

    pub fn wording(&self, text: &str) -> Wording {
        self.vocabulary
            .with_variables(IN_TEXTS, |known| self.vocabulary.phrasebook.word(self.value, text.trim(), known))
    }

    pub fn amount(&self, text: &str) -> Option<Amount> {
        Amount::read_part(self.value, text, self.vocabulary)
    }

    pub fn count(&self, text: &str) -> Option<Amount> {
        self.amount(if text.is_empty() { "1" } else { text })
    }

    /// Of a status, a shield or a boost, where no one means a few ticks.
    pub fn duration(&self, word: &str) -> Option<Ticks> {
        if arguments::number(word, 1.0..=19.0).is_some() {
            return self.value.warn(say!("problem.script.unit", number = word));
        }
        self.or_example(arguments::time(word))
    }

    fn usage(&self) -> Text {
        say!("problem.script.example", example = self.example)
    }

    pub fn or_example<T>(&self, read: Option<T>) -> Option<T> {
        self.or_usage(read, self.usage())
    }

    pub fn or_usage<T>(&self, read: Option<T>, usage: Text) -> Option<T> {
        read.or_else(|| self.value.warn(usage))
    }
}

//! A script that plays outside any run, for a purchase or a season's reward.

use cinderdeep_config::{Kind, Value, fold, is_same_word, placeholders, say};

use super::arguments::first_word;
use super::{Amount, Line, Personal, Scope, Script, Shared, VARIABLES, Vocabulary, parser};

const MOST_LINES: usize = 50;
const VERBS: [&str; 8] = ["give", "money", "crystals", "command", "message", "actionbar", "title", "sound"];
const EXAMPLES: [&str; 4] = ["give diamond 1", "money 50", "command say {player}", "message &7Hello"];

pub(crate) const GIFT: Kind = Kind::List(&Kind::Line(|| EXAMPLES.into()), MOST_LINES);

/// It has no chance, condition or delay, so all that it gives is known before it is paid for.
#[derive(Clone, Debug, Default)]
pub struct Gift(Script);

impl Gift {
    pub(crate) fn read(list: Option<Value>, may_give_crystals: bool, vocabulary: &Vocabulary) -> Self {
        let values = list.map(|list| list.items(MOST_LINES)).unwrap_or_default();
        let read = |value: Value| {
            let source = value.scalar();
            if let Some((verb, _)) = source.map(first_word).filter(|(verb, _)| !VERBS.contains(&&*fold(verb))) {
                return value.warn_unknown(verb, say!("problem.shop.line"), VERBS);
            }
            let (line, source) = (parser::line(value, Scope::PLAIN, vocabulary)?, source?);
            let is_of_a_run = |name: &str| {
                let mut known = VARIABLES.iter().filter(|variable| !["player", "uuid"].contains(&variable.name));
                known.any(|variable| is_same_word(variable.name, name))
            };
            match &line {
                Line::Each(Personal::Crystals(_)) if !may_give_crystals => value.warn(say!("problem.shop.crystals")),
                _ if !is_plain(&line) || placeholders(source).any(|(_, name)| is_of_a_run(name)) => {
                    value.warn(say!("problem.shop.line"))
                }
                _ => Some((line, source.to_owned())),
            }
        };
        Self(Script::of_parsed(values.into_iter().filter_map(read).collect()))
    }

    pub fn lines(&self) -> Vec<&Line> {
        self.0.unfolded()
    }

    pub fn pays(&self) -> bool {
        self.0.pays()
    }
}

fn is_plain(line: &Line) -> bool {
    match line {
        Line::Each(Personal::Give(_, amount) | Personal::Crystals(amount) | Personal::Money(amount)) => {
            amount.fixed().is_some_and(|amount| amount > 0.0)
        }
        Line::Each(action) => matches!(
            action,
            Personal::Command(_)
                | Personal::Message(_)
                | Personal::ActionBar(_)
                | Personal::Title { .. }
                | Personal::Sound { .. }
        ),
        line => matches!(line, Line::Once(Shared::Command(_))),
    }
}

impl Amount {
    /// `None` for a range or a formula.
    pub fn fixed(&self) -> Option<f64> {
        if let Self::Between(low, high) = *self { (low == high).then_some(low) } else { None }
    }
}

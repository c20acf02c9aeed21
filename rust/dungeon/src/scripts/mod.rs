//! Scripts: lists of lines, parsed at load. The language has no loop and no call, so every script ends.

mod amount;
mod arguments;
mod parse;
mod question;
mod variables;

use std::sync::Arc;

use cinderdeep_base::factors::Factors;
use cinderdeep_base::items::ItemName;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::Potion;
use cinderdeep_config::{Formula, Kind, Value, Wording};

pub use amount::Amount;
pub(crate) use arguments::TIME;
pub use arguments::read_time;
pub use parse::{VERBS, Verb};
pub use question::Question;
pub use variables::{Figures, VARIABLES, Variable};

use crate::card_ids::CardPick;
use crate::groups::Group;
use crate::vocabulary::Vocabulary;

pub(crate) const MAX_LINES: usize = 200;
pub(crate) const LINE: Kind = Kind::Line(|| VERBS.iter().map(|verb| verb.example).collect());
pub(crate) const SCRIPT: Kind = Kind::List(&LINE, MAX_LINES);

#[derive(Clone, Debug, Default)]
pub struct Script(Arc<[(Line, String)]>);

#[derive(Debug)]
pub enum Line {
    Delay(Ticks),
    Chance(f64, Box<Line>),
    If(Condition, Box<Line>),
    Ask(Question, Box<Line>),
    /// Once for each of the audience.
    Each(Personal),
    /// Once, whatever the audience.
    Once(Shared),
}

#[derive(Debug)]
pub enum Personal {
    Title { title: Wording, subtitle: Wording },
    Message(Wording),
    ActionBar(Wording),
    Sound { sound: String, volume: f32, pitch: f32 },
    Touch(Touch),
    Heal(Amount),
    HealShare(Amount),
    Give(ItemName, Amount),
    Gold(Amount),
    Crystals(Amount),
    Money(Amount),
    Card(CardPick),
    Draft,
    Command(Wording),
}

#[derive(Debug)]
pub enum Shared {
    TouchBosses(Touch),
    TouchTarget(Touch),
    Spawn(Arc<Group>, Amount),
    Blast(Blast),
    Command(Wording),
    Scale(Factors),
}

/// What can be done to a player and a mob alike.
#[derive(Debug)]
pub enum Touch {
    Potion(Potion, Ticks),
    Damage(Amount),
}

#[derive(Debug)]
pub struct Blast {
    pub at: Anchor,
    pub count: u32,
    pub radius: f64,
    pub damage: Amount,
    pub warning: Ticks,
    pub hurts_mobs: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    Players,
    Boss,
    Random,
    Here,
}

#[derive(Debug)]
pub struct Condition {
    left: Formula,
    holds: question::Holds,
    right: Formula,
}

impl Condition {
    pub fn holds(&self, figures: &Figures) -> bool {
        let [left, right] = [&self.left, &self.right].map(|side| amount::evaluate(side, figures).unwrap_or(0.0));
        left.partial_cmp(&right).is_some_and(self.holds)
    }
}

impl Script {
    /// A line that can't be read gets a warning, and is skipped.
    pub fn read(list: Option<Value>, vocabulary: &Vocabulary) -> Self {
        Self::of_lines(list.map(|list| list.items(MAX_LINES)).unwrap_or_default(), vocabulary)
    }

    pub(crate) fn of_lines(lines: Vec<Value>, vocabulary: &Vocabulary) -> Self {
        let read = |line: Value| Some((parse::line(line, vocabulary)?, line.scalar().unwrap_or_default().to_owned()));
        Self(lines.into_iter().filter_map(read).collect())
    }

    pub fn of(action: Personal) -> Self {
        Self(Arc::new([(Line::Each(action), String::new())]))
    }

    pub fn line(&self, index: usize) -> Option<&Line> {
        self.0.get(index).map(|(line, _)| line)
    }

    /// That line as the owner wrote it. `None` for one that a key stands for.
    pub fn source(&self, index: usize) -> Option<&str> {
        self.0.get(index).map(|(_, source)| source.as_str()).filter(|source| !source.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether it gives something that outlasts the run.
    pub fn pays(&self) -> bool {
        self.0.iter().any(|(line, _)| line.pays())
    }
}

impl Line {
    fn pays(&self) -> bool {
        match self {
            Self::Chance(_, line) | Self::If(_, line) | Self::Ask(_, line) => line.pays(),
            Self::Each(action) => action.pays(),
            Self::Once(action) => action.pays(),
            Self::Delay(_) => false,
        }
    }
}

// Neither match has a `_` arm: a new action must say whether it pays, or it would slip past the limits on pay.
impl Personal {
    fn pays(&self) -> bool {
        match self {
            Self::Give(..) | Self::Crystals(_) | Self::Money(_) | Self::Command(_) => true,
            Self::Title { .. }
            | Self::Message(_)
            | Self::ActionBar(_)
            | Self::Sound { .. }
            | Self::Touch(_)
            | Self::Heal(_)
            | Self::HealShare(_)
            | Self::Gold(_)
            | Self::Card(_)
            | Self::Draft => false,
        }
    }
}

impl Shared {
    fn pays(&self) -> bool {
        match self {
            Self::Command(_) => true,
            Self::TouchBosses(_) | Self::TouchTarget(_) | Self::Spawn(..) | Self::Blast(_) | Self::Scale(_) => false,
        }
    }
}

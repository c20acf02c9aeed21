//! Scripts: lists of lines, parsed at load. The language has no loop, and a script calls only earlier ones, so
//! every script ends.

mod amount;
mod area;
mod arguments;
mod condition;
mod declarations;
mod gift;
mod parser;
mod question;
mod story;
mod variables;
mod verbs;
mod vocabulary;

use std::sync::Arc;

use cinderdeep_base::defined_item::DefinedItem;
use cinderdeep_base::factors::Factors;
use cinderdeep_base::items::ItemName;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::Potion;
use cinderdeep_config::{Kind, Place, Value, Wording, say};

pub use amount::Amount;
pub use area::{Anchor, Area, Form, Look, Side};
pub(crate) use arguments::TIME;
pub use arguments::read_time;
pub use condition::Condition;
pub use declarations::{Holder, KEYS, OwnVariable, VariableId};
pub(crate) use declarations::{NAMED_SCRIPTS, NAMES, declare_scripts, declare_variables, declare_variables_of_file};
pub(crate) use gift::GIFT;
pub use gift::Gift;
pub use question::Question;
pub use story::{Assignment, GoalStep, Site, Speech};
pub use variables::{Figures, VARIABLES, Variable};
pub use verbs::{VERBS, Verb};
pub use vocabulary::Vocabulary;

use crate::card_ids::{CardPick, Slot};
use crate::groups::Group;
use crate::stats::Stats;

pub(crate) const MAX_LINES: usize = 200;
/// With those of the scripts that it calls.
const MAX_LINES_IN_ALL: usize = 2000;
pub(crate) const LINE: Kind = Kind::Line(|| Caster::Nobody.examples());
/// With no caster.
pub(crate) const SCRIPT: Kind = Kind::List(&LINE, MAX_LINES);
pub(crate) const PLAYERS_SCRIPT: Kind = Kind::List(&Kind::Line(|| Caster::Player.examples()), MAX_LINES);
pub(crate) const MOBS_SCRIPT: Kind = Kind::List(&Kind::Line(|| Caster::Mob.examples()), MAX_LINES);

#[derive(Clone, Debug, Default)]
pub struct Script(Arc<Lines>);

#[derive(Debug, Default)]
struct Lines {
    /// Each with its source.
    lines: Vec<(Line, String)>,
    /// `file:line`
    place: String,
    has_speech: bool,
}

/// Where a script stands, which decides the verbs that it may use.
#[derive(Clone, Copy)]
pub(crate) struct Scope {
    caster: Caster,
    has_target: bool,
    may_pay: bool,
    /// Whether it may give gold, cards and flasks with no condition before them.
    may_give_freely: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Caster {
    Nobody,
    Player,
    Mob,
}

impl Caster {
    fn verbs(self) -> impl Iterator<Item = &'static Verb> {
        VERBS.iter().filter(move |verb| verb.casters.contains(&self))
    }

    fn examples(self) -> Vec<&'static str> {
        self.verbs().map(|verb| verb.example).collect()
    }
}

impl Scope {
    pub const PLAIN: Self = Self { caster: Caster::Nobody, has_target: false, may_pay: true, may_give_freely: true };
    /// Of a lever, a zone or a timer, which can be set off again and again.
    pub const REPEATED: Self = Self { may_give_freely: false, ..Self::CONDITIONAL };
    /// Likewise, behind an `if`, which may be a price or the owner's own count.
    pub const CONDITIONAL: Self = Self { may_pay: false, ..Self::PLAIN };
    pub const CARD: Self = Self { caster: Caster::Player, ..Self::PLAIN };
    /// A player can set it off as often as they like, so a reward in it would have no end.
    pub const AT_WILL: Self = Self { may_pay: false, ..Self::CARD };
    pub const BOSS: Self = Self { caster: Caster::Mob, ..Self::PLAIN };
    pub const AFFIX: Self = Self { may_pay: false, ..Self::BOSS };

    pub const fn with_target(self) -> Self {
        Self { has_target: true, ..self }
    }
}

#[derive(Debug)]
pub enum Line {
    Delay(Ticks),
    Chance(f64, Box<Line>),
    If(Condition, Box<Line>),
    /// For the whole party, whoever set the script off.
    All(Box<Line>),
    Call(Script),
    /// Ends the script for the audience.
    Stop,
    Say(Speech),
    /// Once for each of the audience.
    Each(Personal),
    /// Once, whatever the audience.
    Once(Shared),
}

#[derive(Debug)]
pub enum Personal {
    Title {
        title: Wording,
        subtitle: Wording,
    },
    Message(Wording),
    ActionBar(Wording),
    Sound {
        sound: String,
        volume: f32,
        pitch: f32,
    },
    Touch(Touch),
    Boost(Stats, Ticks),
    /// Of every slot, or of one.
    Recharge(Ticks, Option<Slot>),
    Flasks(Amount),
    Give(ItemName, Amount),
    Gold(Amount),
    Crystals(Amount),
    Money(Amount),
    Card(CardPick),
    Draft,
    Command(Command),
    Set(Assignment),
    Teleport(Site),
    /// With its lives.
    Checkpoint(Site, u32),
}

#[derive(Debug)]
pub struct Command {
    pub line: Wording,
    /// It runs in an unpaid run too.
    pub is_always: bool,
}

#[derive(Debug)]
pub enum Shared {
    Touch(Subject, Touch),
    Spawn(Arc<Group>, Amount),
    /// The party counts its quest items together, so a line gives no more to a larger party.
    GiveQuestItem(Arc<DefinedItem>, Amount),
    TakeQuestItem(Arc<DefinedItem>, Amount),
    Area(Arc<Area>),
    Motion(Motion),
    Taunt(Ticks),
    Command(Command),
    Scale(Factors),
    Set(Assignment),
    /// With the block state.
    Block(Site, String),
    Particle(&'static str, Site),
    /// Counted from 1.
    Wave(usize, Place),
    Goal(GoalStep),
}

/// Whom a line acts on in place of its audience.
#[derive(Clone, Copy, Debug)]
pub enum Subject {
    Bosses,
    Target,
    Caster,
}

/// What can be done to a player and a mob alike.
#[derive(Debug)]
pub enum Touch {
    Potion(Potion, Ticks),
    Damage(Amount),
    Heal(Amount),
    HealShare(Amount),
    Shield(Amount, Ticks),
    Status(Status, Ticks),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Burn,
    Chill,
    Bleed,
    Mark,
    /// Of a boss whose big move was dodged. No script gives it.
    Open,
}

/// Distances are in blocks.
#[derive(Clone, Copy, Debug)]
pub enum Motion {
    Dash(f64),
    Push(f64),
    Pull(f64),
    BlinkToPlayer,
    BlinkAway,
}

impl Script {
    /// One that has no caster. A line that can't be read gets a warning, and is skipped.
    pub fn read(list: Option<Value>, vocabulary: &Vocabulary) -> Self {
        Self::read_in(Scope::PLAIN, list, vocabulary)
    }

    pub(crate) fn read_in(scope: Scope, list: Option<Value>, vocabulary: &Vocabulary) -> Self {
        Self::parse(scope, list.map(|list| list.items(MAX_LINES)).unwrap_or_default(), vocabulary)
    }

    pub(crate) fn of_lines(lines: Vec<Value>, vocabulary: &Vocabulary) -> Self {
        Self::parse(Scope::PLAIN, lines, vocabulary)
    }

    fn parse(scope: Scope, lines: Vec<Value>, vocabulary: &Vocabulary) -> Self {
        let place = lines.first().copied().map(place_of);
        let (mut in_all, mut may_give) = (0, scope.may_give_freely);
        let read = |value: Value| {
            let line = parser::line(value, scope, vocabulary)?;
            may_give |= line.has_a_condition();
            if !may_give && line.unfolded().into_iter().any(Line::is_a_gain) {
                return value.warn(say!("problem.story.repeated-gain"));
            }
            in_all += line.unfolded().len();
            if in_all > MAX_LINES_IN_ALL {
                return value.warn(say!("problem.story.too-long", limit = MAX_LINES_IN_ALL));
            }
            Some((line, value.scalar().unwrap_or_default().to_owned()))
        };
        Self::placed(lines.into_iter().filter_map(read).collect(), place.unwrap_or_default())
    }

    fn of_parsed(lines: Vec<(Line, String)>) -> Self {
        Self::placed(lines, String::new())
    }

    fn placed(lines: Vec<(Line, String)>, place: String) -> Self {
        let has_speech = lines.iter().flat_map(|(line, _)| line.unfolded()).any(|line| matches!(line, Line::Say(_)));
        Self(Arc::new(Lines { lines, place, has_speech }))
    }

    pub fn of(action: Personal) -> Self {
        Self::of_parsed(vec![(Line::Each(action), String::new())])
    }

    /// The same for its clones, and for no other script of its dungeon.
    pub fn id(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    pub fn place(&self) -> &str {
        &self.0.place
    }

    /// Whether the owner wrote the same lines.
    pub fn reads_as(&self, other: &Self) -> bool {
        self.0.lines.iter().map(|(_, source)| source).eq(other.0.lines.iter().map(|(_, source)| source))
    }

    /// At the longest, until its last line has played and its last area has struck.
    pub fn length(&self) -> Ticks {
        let (mut now, mut end) = (0, 0);
        for (line, _) in &self.0.lines {
            match line.innermost() {
                Line::Delay(ticks) | Line::Say(Speech { time: ticks, .. }) => now += ticks,
                Line::Call(script) => now += script.length(),
                Line::Once(Shared::Area(area)) => end = end.max(now + area.length()),
                _ => {}
            }
        }
        end.max(now)
    }

    pub fn line(&self, index: usize) -> Option<&Line> {
        self.0.lines.get(index).map(|(line, _)| line)
    }

    /// That line as the owner wrote it. `None` for one that a key stands for.
    pub fn source(&self, index: usize) -> Option<&str> {
        self.0.lines.get(index).map(|(_, source)| source.as_str()).filter(|source| !source.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.0.lines.is_empty()
    }

    /// Whether it has dialogue, which the doors wait for.
    pub fn has_speech(&self) -> bool {
        self.0.has_speech
    }

    /// Every line that it may come to, whatever its conditions.
    pub fn unfolded(&self) -> Vec<&Line> {
        self.0.lines.iter().flat_map(|(line, _)| line.unfolded()).collect()
    }

    /// Whether it gives something that outlasts the run.
    pub fn pays(&self) -> bool {
        self.0.lines.iter().any(|(line, _)| line.pays())
    }
}

impl Line {
    /// Past every `chance`, `if` and `all`.
    pub fn innermost(&self) -> &Self {
        match self {
            Self::Chance(_, line) | Self::If(_, line) | Self::All(line) => line.innermost(),
            line => line,
        }
    }

    /// Its innermost line, and all that this leads to.
    fn unfolded(&self) -> Vec<&Self> {
        let mut lines = vec![self.innermost()];
        match self.innermost() {
            Self::Call(script) => lines.extend(script.unfolded()),
            Self::Once(Shared::Area(area)) => lines.extend(area.then.unfolded()),
            _ => {}
        }
        lines
    }

    fn has_a_condition(&self) -> bool {
        match self {
            Self::If(..) => true,
            Self::Chance(_, line) | Self::All(line) => line.has_a_condition(),
            Self::Call(script) => script.0.lines.iter().any(|(line, _)| line.has_a_condition()),
            _ => false,
        }
    }

    /// For the rest of the run.
    fn is_a_gain(&self) -> bool {
        match self {
            Self::Each(Personal::Gold(amount) | Personal::Flasks(amount)) => !amount.is_a_loss(),
            line => matches!(line, Self::Each(Personal::Card(_) | Personal::Draft)),
        }
    }

    fn pays(&self) -> bool {
        match self {
            Self::Chance(_, line) | Self::If(_, line) | Self::All(line) => line.pays(),
            Self::Call(script) => script.pays(),
            Self::Each(action) => action.pays(),
            Self::Once(action) => action.pays(),
            Self::Delay(_) | Self::Stop | Self::Say(_) => false,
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
            | Self::Boost(..)
            | Self::Recharge(..)
            | Self::Flasks(_)
            | Self::Gold(_)
            | Self::Card(_)
            | Self::Set(_)
            | Self::Teleport(_)
            | Self::Checkpoint(..)
            | Self::Draft => false,
        }
    }
}

impl Shared {
    fn pays(&self) -> bool {
        match self {
            Self::Command(_) => true,
            Self::Area(area) => area.then.pays(),
            Self::GiveQuestItem(..) | Self::TakeQuestItem(..) => false,
            Self::Touch(..)
            | Self::Spawn(..)
            | Self::Motion(_)
            | Self::Taunt(_)
            | Self::Scale(_)
            | Self::Set(_)
            | Self::Block(..)
            | Self::Particle(..)
            | Self::Wave(..)
            | Self::Goal(_) => false,
        }
    }
}

/// `file:line`
fn place_of(value: Value) -> String {
    format!("{}:{}", value.place().file(), value.place().line())
}

//! The verbs that change the room and tell a story, and their readers.

use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::{Wording, fold, is_same_word, keyword, say};
use cinderdeep_layout::builds::todays;
use cinderdeep_layout::halls::{Location, name_of};

use super::area::PARTICLES;
use super::arguments::{self, first_word};
use super::parser::Parser;
use super::{Amount, Holder, Line, Personal, Shared, VariableId};
use crate::limits::MAX_WAVES;

const USUAL_LIVES: u32 = 3;
const MOST_LIVES: i32 = 100;
/// A line of dialogue stays for this long, and a tick for each character.
const LEAST_READING: Ticks = seconds(1);
const MOST_READING: Ticks = seconds(8);

/// Where a line acts.
#[derive(Clone, Debug)]
pub enum Site {
    /// Where the script was set off, or else where the player stands.
    Here,
    /// The player's, or else the entry.
    Checkpoint,
    At(Box<Location>),
}

#[derive(Debug)]
pub struct Assignment {
    pub variable: VariableId,
    pub amount: Amount,
    /// To what the variable holds.
    pub is_added: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalStep {
    Win,
    Fail,
    /// By one of its `count`.
    Advance,
}

#[derive(Debug)]
pub struct Speech {
    pub speaker: Option<Wording>,
    pub text: Wording,
    /// Until the next line.
    pub time: Ticks,
}

impl Parser<'_> {
    /// `2 1 2 gold_block`, `wall air`
    pub fn block(&self, rest: &str) -> Option<Line> {
        // The state's properties may have spaces between them.
        let (head, properties) = rest.split_at(rest.find('[').unwrap_or(rest.len()));
        let (place, name) = self.or_example(head.trim_end().rsplit_once(char::is_whitespace))?;
        let state = todays(&format!("{name}{properties}"), None);
        if !self.vocabulary.registry.has_block(name_of(&state)) || name.starts_with(char::is_numeric) {
            return self.value.warn_unknown(name, say!("problem.story.block", name = name), []);
        }
        Some(Line::Once(Shared::Block(self.site(place)?, state)))
    }

    pub fn teleport(&self, rest: &str) -> Option<Line> {
        let place = self.or_example(Some(rest).filter(|place| !place.is_empty()))?;
        Some(Line::Each(Personal::Teleport(self.site(place)?)))
    }

    /// `bridge lives=2`
    pub fn checkpoint(&self, rest: &str) -> Option<Line> {
        let (place, lives) = match rest.to_lowercase().split_once("lives=") {
            Some((place, lives)) => {
                (place.to_owned(), self.or_example(arguments::whole(lives, 0..=MOST_LIVES))?.cast_unsigned())
            }
            None => (rest.to_owned(), USUAL_LIVES),
        };
        Some(Line::Each(Personal::Checkpoint(self.site(&place)?, lives)))
    }

    pub fn particle(&self, rest: &str) -> Option<Line> {
        let (name, place) = first_word(rest);
        let particle = self.value.choice_in(name, &PARTICLES.map(|name| (name, name)))?;
        Some(Line::Once(Shared::Particle(particle, self.site(place)?)))
    }

    pub fn wave(&self, rest: &str) -> Option<Line> {
        let number = self.or_example(arguments::whole(rest, 1..=MAX_WAVES as i32))?;
        Some(Line::Once(Shared::Wave(number as usize, self.value.place())))
    }

    pub fn goal(&self, rest: &str) -> Option<Line> {
        let steps = [("win", GoalStep::Win), ("fail", GoalStep::Fail), ("advance", GoalStep::Advance)];
        Some(Line::Once(Shared::Goal(self.value.choice_in(rest, &steps)?)))
    }

    /// `levers {levers} + 1`
    pub fn assignment(&self, rest: &str, is_added: bool) -> Option<Line> {
        let (name, amount) = first_word(rest);
        let (name, amount) = (name.trim_matches(['{', '}']), amount.trim_start_matches('=').trim_start());
        let declared = self.vocabulary.variables.borrow();
        let settable = declared.iter().enumerate().filter(|(_, variable)| variable.holder != Holder::Satchels);
        let Some((index, variable)) = settable.clone().find(|(_, variable)| is_same_word(&variable.name, name)) else {
            let known = settable.map(|(_, variable)| variable.name.as_str());
            return self.value.warn_unknown(name, say!("problem.story.variable", name = name), known);
        };
        self.vocabulary.unset.borrow_mut().insert(index, None);
        let assignment = Assignment { variable: VariableId(index), amount: self.count(amount)?, is_added };
        Some(match variable.holder {
            Holder::Player => Line::Each(Personal::Set(assignment)),
            _ => Line::Once(Shared::Set(assignment)),
        })
    }

    pub fn call(&self, name: &str) -> Option<Line> {
        let declared = self.vocabulary.scripts.borrow();
        let names = declared.iter().map(|(name, _)| name.as_str());
        let index = self.value.id_among(name, names, say!("problem.story.script", name = name))?;
        Some(Line::Call(declared[index].1.clone()))
    }

    /// `Keeper||Who goes there?`
    pub fn speech(&self, rest: &str) -> Option<Line> {
        let (speaker, text) = rest.split_once("||").map_or((None, rest), |(speaker, text)| (Some(speaker), text));
        let text = self.wording(self.or_example(Some(text).filter(|text| !text.trim().is_empty()))?);
        let time = (LEAST_READING + text.length() as Ticks).min(MOST_READING);
        Some(Line::Say(Speech { speaker: speaker.map(|name| self.wording(name)), text, time }))
    }

    /// `command quests progress {player}`
    pub fn always(&self, rest: &str) -> Option<Line> {
        let (verb, line) = first_word(rest);
        self.or_example(Some(line).filter(|_| fold(verb) == "command")).and_then(|line| self.command(line, true))
    }

    fn site(&self, text: &str) -> Option<Site> {
        match keyword(text.trim(), &[("", true), ("here", true), ("checkpoint", false)]) {
            Some(true) => Some(Site::Here),
            Some(false) => Some(Site::Checkpoint),
            None => {
                let location = Location::read_words(self.value, &text.split_whitespace().collect::<Vec<_>>())?;
                self.vocabulary.locations.borrow_mut().push(location.clone());
                Some(Site::At(location.into()))
            }
        }
    }
}

//! Changes to a mode's rules: the ascensions, which add up, and the week's mutator.

mod keys;

use cinderdeep_base::factors::{Factors, tidy};
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::{Guard, Key, Section, Text, Value, Wording, say};

pub(crate) use keys::{ASCENSION, MUTATOR};

use crate::cards::{Effects, Hook};
use crate::scripts::{Script, Vocabulary};

#[derive(Clone, Debug)]
pub struct Twist {
    pub elite_affixes: usize,
    pub champions: usize,
    /// These four multiply.
    pub healing: f64,
    pub prices: f64,
    pub warnings: f64,
    pub pauses: f64,
    pub draft_choices: i32,
    pub floor_time: Option<Ticks>,
    pub effects: Effects,
}

/// One ascension, or one mutator.
#[derive(Clone, Debug)]
pub struct Layer {
    /// A mutator's. An ascension's is its number.
    pub id: String,
    name: Option<Wording>,
    pub text: Option<Wording>,
    pub bounty: Script,
    pub(crate) factors: Factors,
    pub(crate) rewards: f64,
    pub(crate) twist: Twist,
}

impl Default for Twist {
    fn default() -> Self {
        Self::read(&Section::empty(MUTATOR), Effects::default())
    }
}

impl Twist {
    fn read(fields: &Section, effects: Effects) -> Self {
        Self {
            elite_affixes: fields.value("elite-affixes"),
            champions: fields.value("champions"),
            healing: fields.value("healing"),
            prices: fields.value("prices"),
            warnings: fields.value("warnings"),
            pauses: fields.value("pauses"),
            draft_choices: fields.value("draft-choices"),
            floor_time: fields.written("floor-minutes").map(|minutes: u32| seconds(60 * minutes)),
            effects,
        }
    }

    pub(crate) fn plus(self, other: &Self) -> Self {
        Self {
            elite_affixes: self.elite_affixes + other.elite_affixes,
            champions: self.champions + other.champions,
            healing: tidy(self.healing * other.healing),
            prices: tidy(self.prices * other.prices),
            warnings: tidy(self.warnings * other.warnings).max(keys::SHORTEST_WARNINGS),
            pauses: tidy(self.pauses * other.pauses),
            draft_choices: self.draft_choices + other.draft_choices,
            floor_time: self.floor_time.into_iter().chain(other.floor_time).min(),
            effects: self.effects.plus(&other.effects),
        }
    }
}

impl Layer {
    /// Those above one that can't be read are withheld with it, as they would pay for a rule that is missing.
    pub(crate) fn read_ascensions(top: &Section, vocabulary: &Vocabulary) -> Vec<Self> {
        let read = |(value, number): (Value, u32)| {
            let guard = Guard::new(say!("problem.guard.ascension", ascension = number));
            Self::read(number.to_string(), value, ASCENSION, &guard, vocabulary)
        };
        let all: Vec<_> = top.items("ascensions").into_iter().zip(1..).map(read).collect();
        all.into_iter().map_while(|layer| layer).collect()
    }

    /// One that can't be read keeps its week, so that the others keep theirs.
    pub(crate) fn read_mutators(top: &Section, vocabulary: &Vocabulary) -> Vec<Option<Self>> {
        let read = |(id, value)| Self::read(id, value, MUTATOR, &Guard::new(say!("problem.guard.mutator")), vocabulary);
        top.by_id("mutators").into_iter().map(read).collect()
    }

    fn read(id: String, value: Value, keys: &'static [Key], guard: &Guard, vocabulary: &Vocabulary) -> Option<Self> {
        let fields = Section::read(value.guarded_by(guard), keys);
        let wording = |key| fields.written_by(key, |value| vocabulary.phrasebook.wording(value, &[]));
        let effects = Effects::read(&[fields.section("effects")], vocabulary);
        if effects.scripts(Hook::Use).next().is_some() {
            fields.written_by("effects", |effects| effects.warn::<()>(say!("problem.class.on-use")));
        }
        guard.pass(Self {
            id,
            name: wording("name"),
            text: wording("text"),
            bounty: Script::read(fields.knows("bounty").then(|| fields.get("bounty")).flatten(), vocabulary),
            factors: Factors::read(&fields),
            rewards: fields.value("rewards"),
            twist: Twist::read(&fields, effects),
        })
    }

    pub fn name(&self) -> Text {
        self.name.as_ref().map_or_else(|| self.id.as_str().into(), Text::from)
    }
}

//! A dungeon's modes, and how long each is.

use std::collections::BTreeMap;

use cinderdeep_base::factors::Factors;
use cinderdeep_base::items::ItemName;
use cinderdeep_base::wire::Item;
use cinderdeep_config::{Diagnostic, Fields, Guard, Place, Text, Value, Wording, closest, say};

use super::Entry;
use crate::length::{Length, MAX_LENGTH};
use crate::vocabulary::Vocabulary;

const MAX_ID_CHARS: usize = 100;
const MAX_MODES: usize = 32;

#[derive(Clone, Debug)]
pub struct Mode {
    pub id: String,
    name: Option<Wording>,
    pub length: Length,
    retreat_every: u32,
    pub factors: Factors,
    /// Multiplies what a floor pays.
    pub rewards: f64,
    pub entry: Entry,
    /// One of its guards can't be read, so no run of it starts.
    pub is_shut: bool,
    /// Of its `rewards`, or else of the mode.
    pub place: Option<Place>,
}

const KEYS: &[&str] = &["name", "floors", "retreat-every", "level", "health", "damage", "amount", "rewards", "entry"];

impl Mode {
    /// Reads `modes` from the top of dungeon.yml, whose `floors` and `retreat-every` serve each of them. Never empty.
    pub(crate) fn read_all(top: &Fields, vocabulary: &Vocabulary) -> Vec<Self> {
        let built_in = Self {
            id: "normal".to_owned(),
            name: None,
            length: Length::Floors(3),
            retreat_every: 5,
            factors: Factors::NEUTRAL,
            rewards: 1.0,
            entry: Entry::USUAL.overlaid(top, vocabulary),
            is_shut: false,
            place: None,
        };
        let normal = built_in.with_length_from(top);
        let listed = top.get("modes").map(|map| map.names(read_id)).unwrap_or_default();
        if let Some((_, extra)) = listed.get_index(MAX_MODES) {
            extra.warn::<()>(say!("problem.value.too-many", limit = MAX_MODES));
        }
        let read = |(id, value): (String, Value)| {
            let guard = Guard::new(say!("problem.guard.mode", mode = id.as_str()));
            let fields = value.guarded_by(&guard).fields(KEYS).with_safe(&["name", "retreat-every"]);
            let mode = Self {
                place: Some(fields.get("rewards").unwrap_or(value).place()),
                id,
                name: fields.read("name", |value| vocabulary.phrasebook.wording(value, &[])),
                factors: Factors::NEUTRAL.overlaid(&fields),
                rewards: fields.read("rewards", |value| value.number(0.0..=1000.0)).unwrap_or(normal.rewards),
                entry: normal.entry.clone().overlaid(&fields, vocabulary),
                ..normal.clone().with_length_from(&fields)
            };
            // It is then a key that lost its indentation, and no one can tell which mode it should guard.
            if guard.is_shut()
                && (!value.is_map() || closest(&mode.id, KEYS.iter().chain(Entry::KEYS).copied()).is_some())
            {
                value.warn::<()>(say!("problem.dungeon.unindented", key = mode.id.as_str()));
            }
            Self { is_shut: guard.is_shut(), ..mode }
        };
        let modes: Vec<_> = listed.into_iter().take(MAX_MODES).map(read).collect();
        if modes.is_empty() { vec![normal] } else { modes }
    }

    fn with_length_from(self, fields: &Fields) -> Self {
        Self {
            length: fields.read("floors", Length::read).unwrap_or(self.length),
            retreat_every: fields
                .read("retreat-every", |value| value.whole(1..=MAX_LENGTH))
                .unwrap_or(self.retreat_every),
            ..self
        }
    }

    pub fn name(&self) -> Text {
        self.name.as_ref().map_or_else(|| self.id.as_str().into(), Text::from)
    }

    /// The error of a key that is an `item:<name>` which nobody has saved.
    pub fn unsaved_key(&self, saved: &BTreeMap<String, Item>) -> Option<Diagnostic> {
        let key = self.entry.key.as_ref()?;
        let ItemName::Saved(name) = &key.item else { return None };
        let problem = Diagnostic::warning(key.place.clone(), say!("problem.dungeon.unsaved-key", name = name.as_str()));
        (!saved.contains_key(name)).then(|| problem.shutting(say!("problem.guard.mode", mode = self.id.as_str())))
    }

    /// No one pays the price of a whole run for a part of one.
    pub fn least_paid_floors(&self) -> u32 {
        let whole = self.length.last().filter(|_| self.entry.has_a_price());
        whole.unwrap_or(1).min(self.entry.paid_floors_a_day).max(1)
    }

    pub fn offers_retreat_after(&self, floor: u32) -> bool {
        self.length == Length::Endless && floor.is_multiple_of(self.retreat_every)
    }
}

fn read_id(key: Value) -> Option<String> {
    let id = key.word()?.trim().to_lowercase();
    // In `/cd play <dungeon> [mode] [seed]`, a number is a seed.
    if id.contains(char::is_whitespace) || id.parse::<i64>().is_ok() || id.chars().count() > MAX_ID_CHARS {
        return key.warn(say!("problem.dungeon.mode-id"));
    }
    Some(id)
}

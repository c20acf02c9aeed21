//! A dungeon's modes, and how long each is.

use std::collections::BTreeMap;

use cinderdeep_base::factors::{Factors, tidy};
use cinderdeep_base::gear::Gear;
use cinderdeep_base::items::ItemName;
use cinderdeep_base::wire::Item;
use cinderdeep_config::{Diagnostic, Guard, Place, Section, Text, Value, Wording, closest, say};

use super::Entry;
use super::keys::{ENTRY, MODE};
use crate::length::Length;
use crate::scripts::Vocabulary;
use crate::twists::{Layer, Twist};

const MAX_ID_CHARS: usize = 100;

#[derive(Clone, Debug)]
pub struct Mode {
    pub id: String,
    name: Option<Wording>,
    pub length: Length,
    retreat_every: u32,
    pub gear: Gear,
    pub factors: Factors,
    /// Multiplies what a floor pays.
    pub rewards: f64,
    pub entry: Entry,
    /// 0 for the mode as it is written. `factors`, `rewards` and `twist` hold all the ascensions up to this one.
    pub ascension: u32,
    /// Its id and its name.
    pub mutator: Option<(String, Text)>,
    pub twist: Twist,
    /// One of its guards can't be read, so no run of it starts.
    pub is_shut: bool,
    /// Of its `rewards`, or else of the mode.
    pub place: Option<Place>,
}

impl Mode {
    /// Reads `modes` from the top of dungeon.yml, whose `floors` and `retreat-every` serve each of them. Never empty.
    pub(crate) fn read_all(top: &Section, vocabulary: &Vocabulary) -> Vec<Self> {
        let plain = Section::empty(MODE);
        let normal = Self {
            id: "normal".to_owned(),
            name: None,
            length: top.value_by("floors", Length::read),
            retreat_every: top.value("retreat-every"),
            gear: top.choice("gear", &Gear::WORDS),
            factors: Factors::read(&plain),
            rewards: plain.value("rewards"),
            entry: Entry::usual().overlaid(top, vocabulary),
            ascension: 0,
            mutator: None,
            twist: Twist::default(),
            is_shut: false,
            place: None,
        };
        let most = top.limit("modes");
        let listed = top.get("modes").map(|map| map.names(read_id)).unwrap_or_default();
        if let Some((_, extra)) = listed.get_index(most) {
            extra.warn::<()>(say!("problem.value.too-many", limit = most));
        }
        let read = |(id, value): (String, Value)| {
            let guard = Guard::new(say!("problem.guard.mode", mode = id.as_str()));
            let fields = Section::read(value.guarded_by(&guard), MODE);
            let mode = Self {
                place: Some(fields.get("rewards").unwrap_or(value).place()),
                id,
                name: fields.written_by("name", |value| vocabulary.phrasebook.wording(value, &[])),
                gear: fields.written_by("gear", |value| value.choice(&Gear::WORDS)).unwrap_or(normal.gear),
                factors: Factors::read(&fields),
                rewards: fields.value("rewards"),
                entry: normal.entry.clone().overlaid(&fields, vocabulary),
                length: fields.written_by("floors", Length::read).unwrap_or(normal.length),
                retreat_every: fields.written("retreat-every").unwrap_or(normal.retreat_every),
                ..normal.clone()
            };
            // It is then a key that lost its indentation, and no one can tell which mode it should guard.
            if guard.is_shut()
                && (!value.is_map() || closest(&mode.id, MODE.iter().chain(ENTRY).map(|key| key.name)).is_some())
            {
                value.warn::<()>(say!("problem.dungeon.unindented", key = mode.id.as_str()));
            }
            Self { is_shut: guard.is_shut(), ..mode }
        };
        let modes: Vec<_> = listed.into_iter().take(most).map(read).collect();
        if modes.is_empty() { vec![normal] } else { modes }
    }

    pub fn name(&self) -> Text {
        let mode = self.name.as_ref().map_or_else(|| self.id.as_str().into(), Text::from);
        match (&self.mutator, self.ascension) {
            (Some((_, mutator)), _) => say!("weekly.mode", mode = mode, mutator = mutator.clone()),
            (None, 0) => mode,
            (None, ascension) => say!("ascension.mode", mode = mode, ascension = ascension),
        }
    }

    pub(super) fn ascended_by(&self, layers: &[Layer]) -> Self {
        Self { ascension: layers.len() as u32, ..layers.iter().fold(self.clone(), Self::under) }
    }

    pub(super) fn mutated_by(&self, layer: &Layer) -> Self {
        Self { mutator: Some((layer.id.clone(), layer.name())), ..self.clone().under(layer) }
    }

    fn under(self, layer: &Layer) -> Self {
        let (factors, rewards) = (self.factors * layer.factors, tidy(self.rewards * layer.rewards));
        Self { factors, rewards, twist: self.twist.plus(&layer.twist), ..self }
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

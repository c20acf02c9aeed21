//! floors.yml.

mod keys;
mod rules;

use std::collections::BTreeMap;

use cinderdeep_config::{Document, Interval, Place, Text, Value, Wording, fold, say};

pub use keys::{KEYS, MAX_NO_REPEAT};
use rules::Layer;
pub use rules::Rules;

use crate::length::Length;
use crate::limits::MAX_FLOOR;
use crate::rooms::Room;
use crate::scaling::Growth;
use crate::scripts::Script;
use crate::vocabulary::Vocabulary;

#[derive(Debug)]
pub struct Floors {
    built_in: Rules,
    default: Layer,
    every: BTreeMap<u32, Layer>,
    numbered: BTreeMap<u32, Layer>,
    last: Layer,
    /// `None` is `names.default`.
    names: BTreeMap<Option<u32>, Wording>,
    pub growth: Growth,
    pub on_start: Script,
    pub on_clear: Script,
}

impl Floors {
    pub fn read(file: &Document, rooms: &[Room], doors: Interval, vocabulary: &Vocabulary) -> Self {
        let top = file.section(KEYS);
        let layer = |key| top.get(key).map(|value| Layer::read(value, rooms)).unwrap_or_default();
        let layers = |key, least: u32| {
            let entries = top.get(key).map(|map| map.entries(|number| number.whole(least..=MAX_FLOOR)));
            entries.into_iter().flatten().map(|(number, value)| (number, Layer::read(value, rooms))).collect()
        };
        let names = top.get("names").map(|map| map.entries(read_name_key)).into_iter().flatten();
        let name = |(floor, value)| Some((floor, vocabulary.phrasebook.wording(value, &["floor", "floors"])?));
        Self {
            built_in: Rules::built_in(doors),
            default: layer("default"),
            every: layers("every", 2),
            numbered: layers("floors", 1),
            last: layer("last"),
            names: names.filter_map(name).collect(),
            growth: Growth::read(&top.section("scaling")),
            on_start: Script::read(top.get("on-floor-start"), vocabulary),
            on_clear: Script::read(top.get("on-floor-clear"), vocabulary),
        }
    }

    pub fn rules(&self, floor: u32, length: Length) -> Rules {
        self.layers(floor, length).fold(self.built_in.clone(), Rules::under)
    }

    pub fn name(&self, floor: u32, length: Length) -> Text {
        match self.names.get(&Some(floor)).or_else(|| self.names.get(&None)) {
            Some(name) => name.with(vec![("floor", floor.into()), ("floors", length.text())]),
            None => say!("floor.name", floor = floor),
        }
    }

    /// On any floor.
    pub fn longest_no_repeat(&self) -> u32 {
        let layers = [&self.default, &self.last].into_iter().chain(self.every.values()).chain(self.numbered.values());
        layers.filter_map(|layer| layer.no_repeat).fold(self.built_in.no_repeat, u32::max)
    }

    /// From the bottom up.
    fn layers(&self, floor: u32, length: Length) -> impl Iterator<Item = &Layer> {
        let every = self.every.range(..=floor).filter(move |(step, _)| floor.is_multiple_of(**step));
        std::iter::once(&self.default)
            .chain(every.map(|(_, layer)| layer))
            .chain(self.numbered.get(&floor))
            .chain((length.last() == Some(floor)).then_some(&self.last))
    }

    /// Where the topmost layer of this floor sets `key`.
    pub(crate) fn place_of(&self, key: &str, floor: u32, length: Length) -> Option<Place> {
        self.layers(floor, length).filter_map(|layer| layer.places.get(key)).last().cloned()
    }
}

fn read_name_key(key: Value) -> Option<Option<u32>> {
    let word = key.word()?;
    if fold(word) == "default" {
        Some(None)
    } else if cinderdeep_config::parse_number(word).is_some() {
        key.whole(1..=MAX_FLOOR).map(Some)
    } else {
        key.warn_unknown(word, say!("problem.floor.name-key", key = word), ["default"])
    }
}

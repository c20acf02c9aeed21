//! floors.yml.

mod extras;
mod keys;
mod prizes;
mod route;
mod rules;

use std::collections::BTreeMap;
use std::sync::Arc;

use cinderdeep_base::dice::{Dice, Seed, Stream, fingerprint};

use cinderdeep_config::{Document, Guard, Interval, Place, Section, Text, Value, Wording, fold, say};

pub use keys::{KEYS, MAX_NO_REPEAT};
pub use prizes::{DoorPrize, PrizeKind, Prizes};
pub use route::{Branch, FixedRoute};
use rules::Layer;
pub use rules::Rules;

use crate::cards::Deck;
use crate::goals::{GoalPlan, RoomGoal};
use crate::length::Length;
use crate::limits::MAX_FLOOR;
use crate::rooms::checks::LEAST_CLEARINGS;
use crate::rooms::{Chest, Room, Trap};
use crate::scaling::Growth;
use crate::scripts::{Script, Vocabulary};

#[derive(Clone, Debug)]
pub struct Floors {
    built_in: Rules,
    usual_goal_chance: f64,
    default: Layer,
    every: BTreeMap<u32, Layer>,
    numbered: BTreeMap<u32, Layer>,
    last: Layer,
    /// `None` is `names.default`.
    names: BTreeMap<Option<u32>, Wording>,
    pub growth: Growth,
    pub(crate) hall_variants: usize,
    pub on_start: Script,
    pub on_clear: Script,
}

impl Floors {
    /// `guard` is the dungeon's.
    pub fn read(
        file: &Document,
        rooms: &[Room],
        deck: &Deck,
        doors: Interval,
        vocabulary: &Vocabulary,
        guard: &Guard,
    ) -> Self {
        let top = file.section(KEYS);
        let layer =
            |key| top.get(key).map(|value| Layer::read(value, rooms, deck, vocabulary, guard)).unwrap_or_default();
        let layers = |key, least: u32| {
            let entries = top.get(key).map(|map| map.entries(|number| number.whole(least..=MAX_FLOOR)));
            entries
                .into_iter()
                .flatten()
                .map(|(number, value)| (number, Layer::read(value, rooms, deck, vocabulary, guard)))
                .collect()
        };
        let names = top.get("names").map(|map| map.entries(read_name_key)).into_iter().flatten();
        let name = |(floor, value)| Some((floor, vocabulary.phrasebook.wording(value, &["floor", "floors"])?));
        Self {
            built_in: Rules::built_in(doors),
            usual_goal_chance: Section::empty(keys::RULES).value("goal-chance"),
            default: layer("default"),
            every: layers("every", 2),
            numbered: layers("floors", 1),
            last: layer("last"),
            names: names.filter_map(name).collect(),
            growth: Growth::read(&top.section("scaling")),
            hall_variants: top.value("hall-variants"),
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

    pub fn route(&self, floor: u32, length: Length) -> Option<&FixedRoute> {
        self.layers(floor, length).filter_map(|layer| layer.route.as_ref()).last()?.as_ref()
    }

    /// Of this room, as the `number`th of its floor. The door and the fight both ask, and get the same.
    pub fn goal<'a>(
        &'a self,
        seed: Seed,
        room: &'a Room,
        (floor, number): (u32, u32),
        length: Length,
    ) -> Option<&'a Arc<GoalPlan>> {
        let is_open = matches!(room.scripted.goal, RoomGoal::Open) && room.clearings.floor.len() >= LEAST_CLEARINGS;
        if !is_open || !room.is_an_ordinary_fight() {
            return room.scripted.goal.own();
        }
        let (chance, goals) = self.goals(floor, length);
        let mut dice = Dice::new(seed ^ fingerprint(&room.id).cast_signed(), Stream::Goals, floor, number);
        dice.chance(chance).then(|| dice.weighted(&Vec::from_iter(goals), |goal| goal.weight))?
    }

    /// The chance that an ordinary fight draws one of them.
    pub fn goals(&self, floor: u32, length: Length) -> (f64, &[Arc<GoalPlan>]) {
        let extras = || self.layers(floor, length).map(|layer| &layer.extras);
        let chance = extras().filter_map(|extras| extras.goal_chance).last().unwrap_or(self.usual_goal_chance);
        (chance, extras().filter_map(|extras| extras.goals.as_deref()).last().unwrap_or_default())
    }

    /// Empty where doors have no prizes, as on a fixed route.
    pub fn prizes(&self, floor: u32, length: Length) -> Prizes {
        let plans = self.layers(floor, length).filter_map(|layer| layer.prizes.as_deref()).last();
        Prizes::on_floor(plans.filter(|_| self.route(floor, length).is_none()).unwrap_or_default(), floor)
    }

    /// Those that the floor adds to each ordinary fight.
    pub fn chests_and_traps(&self, floor: u32, length: Length) -> (&[Arc<Chest>], &[Trap]) {
        let extras = || self.layers(floor, length).map(|layer| &layer.extras);
        let chests = extras().filter_map(|extras| extras.chests.as_deref()).last();
        (chests.unwrap_or_default(), extras().filter_map(|extras| extras.traps.as_deref()).last().unwrap_or_default())
    }

    /// Whether any floor adds something to its ordinary fights.
    pub(crate) fn have_extras(&self) -> bool {
        self.all_layers().any(|layer| !layer.extras.is_empty())
    }

    /// On any floor.
    pub fn longest_no_repeat(&self) -> u32 {
        self.all_layers().filter_map(|layer| layer.no_repeat).fold(self.built_in.no_repeat, u32::max)
    }

    fn all_layers(&self) -> impl Iterator<Item = &Layer> {
        [&self.default, &self.last].into_iter().chain(self.every.values()).chain(self.numbered.values())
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

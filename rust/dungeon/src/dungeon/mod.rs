//! A dungeon: its modes, floors and rooms. Once read it never changes, so a run keeps the one that it began with.

mod economy;
mod entry;
mod keys;
mod links;
mod modes;
mod party_bonus;
mod revival;
mod template;
mod wins;

use std::collections::BTreeMap;
use std::ops::Index;
use std::sync::Arc;

use cinderdeep_base::defined_item::DefinedItem;
use cinderdeep_base::factors::Factors;
use cinderdeep_base::items::ItemName;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_base::wire::Location;
use cinderdeep_config::{Diagnostic, Interval, Text, Wording, fold};

pub use economy::Economy;
pub use entry::Entry;
pub use keys::{KEYS, MAX_PLAYERS};
pub use links::link_dungeons;
pub use modes::Mode;
pub use party_bonus::PartyBonus;
pub use revival::Revival;
pub use template::{TEMPLATE, check_id, new_room};

use crate::achievements::Achievement;
use crate::affixes::Affixes;
use crate::cards::Deck;
use crate::classes::{Class, ClassId};
use crate::floors::{Floors, Rules};
use crate::grades::Par;
use crate::groups::Group;
use crate::limits::ENDLESS_FLOORS_CHECKED;
use crate::named_mobs::NamedMobs;
use crate::rooms::{Room, RoomId};
use crate::scaling::Difficulty;
use crate::scripts::OwnVariable;
use crate::shop::Shop;
use crate::synced::SyncRules;
use crate::triggers::Triggers;
use crate::twists::Layer;

#[derive(Clone, Debug)]
pub struct Dungeon {
    pub id: String,
    pub name: Option<Wording>,
    /// Line by line.
    pub description: Vec<Wording>,
    pub is_hidden: bool,
    /// Where players go afterwards, in place of home.
    pub exit: Option<Location>,
    pub players: Interval,
    pub(crate) party_bonus: PartyBonus,
    /// Never empty. The first is the default.
    pub modes: Vec<Mode>,
    pub ascensions: Vec<Layer>,
    /// They take turns, a week each. `None` for one that is withheld.
    pub mutators: Vec<Option<Layer>>,
    pub par: Par,
    pub shop: Shop,
    pub achievements: Vec<Achievement>,
    pub icon: ItemName,
    pub economy: Economy,
    pub synced: SyncRules,
    pub revival: Option<Revival>,
    pub deck: Deck,
    /// Empty where there is no choice.
    pub classes: Vec<Class>,
    pub affixes: Affixes,
    pub quest_items: Vec<Arc<DefinedItem>>,
    pub mobs: NamedMobs,
    pub triggers: Triggers,
    pub variables: Vec<OwnVariable>,
    /// Those of other plugins that its scripts ask about.
    pub placeholders: Vec<String>,
    pub summons: Vec<Arc<Group>>,
    pub floors: Floors,
    pub rooms: Vec<Room>,
    pub(crate) starts: Vec<RoomId>,
}

/// A dungeon's folder after reading.
#[derive(Clone, Debug)]
pub struct Checked {
    /// `None` when an error keeps all its modes from starting.
    pub dungeon: Option<Arc<Dungeon>>,
    pub problems: Vec<Diagnostic>,
}

impl Dungeon {
    pub fn name(&self) -> Text {
        self.name.as_ref().map_or_else(|| self.id.as_str().into(), Text::from)
    }

    pub fn mode(&self, id: &str) -> Option<&Mode> {
        self.modes.iter().find(|mode| fold(&mode.id) == fold(id))
    }

    /// `None` past the last. An endless mode has none, as only a win opens one.
    pub fn ascended(&self, mode: &Mode, ascension: u32) -> Option<Mode> {
        let layers = self.ascensions_of(mode).get(..ascension as usize)?;
        Some(mode.ascended_by(layers))
    }

    pub fn ascensions_of(&self, mode: &Mode) -> &[Layer] {
        if mode.length.last().is_some() { &self.ascensions } else { &[] }
    }

    /// What this ascension adds to the one below it.
    pub fn layer_of(&self, ascension: u32) -> Option<&Layer> {
        self.ascensions.get(ascension.checked_sub(1)? as usize)
    }

    /// Counted from 1970.
    pub fn mutator_of(&self, week: i64) -> Option<&Layer> {
        self.mutators[week.checked_rem_euclid(self.mutators.len() as i64)? as usize].as_ref()
    }

    /// `None` when there is no mutator of that id.
    pub fn mutated(&self, mode: &Mode, id: &str) -> Option<Mode> {
        let layer = self.mutators.iter().flatten().find(|layer| layer.id == id)?;
        Some(mode.mutated_by(layer))
    }

    /// The floor's own growth, after `cap`.
    pub fn growth(&self, mode: &Mode, floor: u32, players: u32) -> Factors {
        self.floors.growth.on_floor(floor, mode.length, players)
    }

    pub fn difficulty(&self, mode: &Mode, floor: u32, players: u32, script: Factors) -> Difficulty {
        let floor = self.growth(mode, floor.max(1), players);
        Difficulty { party: self.party_bonus.of(players), mode: mode.factors, floor, script }
    }

    /// The MythicMobs mobs without which a run of this mode can't be fought, each with a room that needs it.
    pub fn mythic_mobs(&self, mode: &Mode) -> BTreeMap<&str, &Room> {
        let floors = || 1..=mode.length.last().unwrap_or(ENDLESS_FLOORS_CHECKED);
        let routed = || floors().filter_map(|floor| self.floors.route(floor, mode.length)).flatten().flatten();
        let floors = || floors().filter(|&floor| self.floors.route(floor, mode.length).is_none());
        let is_met = |id: RoomId| match self[id].kind {
            _ if routed().any(|branch| branch.room == id) => true,
            RoomKind::Start => self.starts.contains(&id),
            RoomKind::Door(_) => floors().any(|floor| self[id].is_drawn_on(floor)),
            RoomKind::Boss => floors().any(|floor| {
                let rules = self.floors.rules(floor, mode.length);
                rules.boss && self.bosses(floor, &rules).contains(&id)
            }),
        };
        let needy = self.room_ids().filter(|&id| self[id].mythic_mobs().next().is_some() && is_met(id));
        needy.flat_map(|id| self[id].mythic_mobs().map(move |mob| (mob, &self[id]))).collect()
    }

    /// Those of every wave and every script.
    pub fn groups(&self) -> impl Iterator<Item = &Arc<Group>> {
        self.rooms.iter().flat_map(Room::groups).chain(&self.summons)
    }

    pub fn find_class(&self, id: &str) -> Option<ClassId> {
        self.classes.iter().position(|class| class.id == fold(id)).map(ClassId)
    }

    pub fn find_room(&self, id: &str) -> Option<RoomId> {
        self.room_ids().find(|&room| self[room].id == id)
    }

    pub fn room_ids(&self) -> impl Iterator<Item = RoomId> + use<> {
        (0..self.rooms.len()).map(RoomId)
    }

    /// The floor's `boss-pool`, or else the boss rooms whose `floors` hold it.
    pub(crate) fn own_bosses(&self, floor: u32, rules: &Rules) -> Vec<RoomId> {
        if rules.boss_pool.is_empty() {
            return self.boss_rooms().filter(|&id| self[id].is_drawn_on(floor)).collect();
        }
        self.weighty(rules.boss_pool.clone())
    }

    /// Past the floors checked at load, one with no boss of its own draws from all.
    pub fn bosses(&self, floor: u32, rules: &Rules) -> Vec<RoomId> {
        let own = self.own_bosses(floor, rules);
        if own.is_empty() { self.weighty(self.boss_rooms().collect()) } else { own }
    }

    fn boss_rooms(&self) -> impl Iterator<Item = RoomId> {
        self.room_ids().filter(|&id| self[id].kind == RoomKind::Boss)
    }

    /// Leaves out the rooms of weight 0, unless that leaves none.
    fn weighty(&self, mut rooms: Vec<RoomId>) -> Vec<RoomId> {
        if rooms.iter().any(|&id| self[id].weight > 0.0) {
            rooms.retain(|&id| self[id].weight > 0.0);
        }
        rooms
    }
}

impl Index<RoomId> for Dungeon {
    type Output = Room;

    fn index(&self, id: RoomId) -> &Room {
        &self.rooms[id.0]
    }
}

impl Index<ClassId> for Dungeon {
    type Output = Class;

    fn index(&self, id: ClassId) -> &Class {
        &self.classes[id.0]
    }
}

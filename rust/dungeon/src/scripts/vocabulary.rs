//! The names that a dungeon's files may refer to.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use cinderdeep_base::phrasebook::Phrasebook;
use cinderdeep_base::registry::Registry;
use cinderdeep_config::Place;
use cinderdeep_layout::halls::Location;

use super::{OwnVariable, Script};
use crate::groups::{Group, MobNames, Templates};

pub struct Vocabulary<'a> {
    pub registry: &'a Registry,
    pub phrasebook: Phrasebook,
    /// Their ids, folded.
    pub cards: Vec<String>,
    /// Likewise.
    pub affixes: Vec<String>,
    pub mobs: Templates,
    /// Those of other plugins that the scripts read so far ask about.
    pub placeholders: RefCell<BTreeSet<String>>,
    /// What those scripts spawn, and where they say so.
    pub summons: RefCell<Vec<(Arc<Group>, Place)>>,
    /// The places that they name.
    pub locations: RefCell<Vec<Location>>,
    /// The dungeon's, and while a room is read, that room's after them.
    pub variables: RefCell<Vec<OwnVariable>>,
    /// Likewise, by folded name.
    pub scripts: RefCell<Vec<(String, Script)>>,
}

impl<'a> Vocabulary<'a> {
    pub fn for_mobs(&self) -> MobNames<'_> {
        MobNames { registry: self.registry, phrasebook: &self.phrasebook, affixes: &self.affixes, mobs: &self.mobs }
    }

    pub fn new(registry: &'a Registry, phrasebook: Phrasebook) -> Self {
        let quest_items = registry.defined_items().filter(|item| item.is_quest);
        Self {
            registry,
            phrasebook,
            cards: Vec::new(),
            affixes: Vec::new(),
            mobs: Templates::new(),
            placeholders: RefCell::default(),
            summons: RefCell::default(),
            locations: RefCell::default(),
            variables: RefCell::new(quest_items.map(|item| OwnVariable::of_quest_item(&item.id)).collect()),
            scripts: RefCell::default(),
        }
    }

    /// What `read` declares is a room's own, and unknown afterwards. Returns its variables too.
    pub fn within_room<T>(&self, read: impl FnOnce() -> T) -> (T, Vec<OwnVariable>) {
        let (variables, scripts) = (self.variables.borrow().len(), self.scripts.borrow().len());
        let locations = self.locations.borrow().len();
        let read = read();
        self.scripts.borrow_mut().truncate(scripts);
        self.locations.borrow_mut().truncate(locations);
        (read, self.variables.borrow_mut().split_off(variables))
    }

    /// Hands over the names of the `built_in` variables, followed by the owner's.
    pub fn with_variables<T>(&self, built_in: &[&str], act: impl FnOnce(&[&str]) -> T) -> T {
        let own = self.variables.borrow();
        act(&built_in.iter().copied().chain(own.iter().map(|variable| variable.name.as_str())).collect::<Vec<_>>())
    }
}

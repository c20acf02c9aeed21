//! The names that a dungeon's files may refer to.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use cinderdeep_base::phrasebook::Phrasebook;
use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Diagnostic, Place, Value, is_same_word, placeholders, say};
use cinderdeep_layout::halls::Location;

use super::{Holder, OwnVariable, Script};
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
    /// By variable: where it is first read. `None` once a line sets it.
    pub(super) unset: RefCell<BTreeMap<usize, Option<Place>>>,
    /// What could be told only once a room was read.
    problems: RefCell<Vec<Diagnostic>>,
    /// The dungeon's, and then a room's, by folded name.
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
            unset: RefCell::default(),
            problems: RefCell::default(),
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
        self.report_unset(variables);
        (read, self.variables.borrow_mut().split_off(variables))
    }

    /// `read` may use these variables too, which the game sets.
    pub(crate) fn with_results<T>(&self, names: &[&str], read: impl FnOnce() -> T) -> T {
        let within = || {
            for name in names {
                self.unset.borrow_mut().insert(self.variables.borrow().len(), None);
                self.variables.borrow_mut().push(OwnVariable { name: (*name).to_owned(), holder: Holder::Player });
            }
            read()
        };
        self.within_room(within).0
    }

    /// Once every file is read.
    pub(crate) fn take_problems(&self) -> Vec<Diagnostic> {
        self.report_unset(0);
        self.problems.take()
    }

    /// Of those from that index on.
    fn report_unset(&self, first: usize) {
        let declared = self.variables.borrow();
        let unset = self.unset.borrow_mut().split_off(&first).into_iter().filter_map(|(index, read_at)| {
            Some(Diagnostic::warning(read_at?, say!("problem.story.unset", name = declared[index].name.as_str())))
        });
        self.problems.borrow_mut().extend(unset);
    }

    pub(super) fn note_variables_in(&self, formula: &str, value: Value) {
        for (_, name) in placeholders(formula) {
            let is_it = |variable: &OwnVariable| variable.quest_item().is_none() && is_same_word(&variable.name, name);
            if let Some(index) = self.variables.borrow().iter().position(is_it) {
                self.unset.borrow_mut().entry(index).or_insert_with(|| Some(value.place()));
            }
        }
    }

    /// Hands over the names of the `built_in` variables, followed by the owner's.
    pub fn with_variables<T>(&self, built_in: &[&str], act: impl FnOnce(&[&str]) -> T) -> T {
        let own = self.variables.borrow();
        act(&built_in.iter().copied().chain(own.iter().map(|variable| variable.name.as_str())).collect::<Vec<_>>())
    }
}

//! The names that a dungeon's files may refer to.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use cinderdeep_base::phrasebook::Phrasebook;
use cinderdeep_base::registry::Registry;
use cinderdeep_config::Place;

use crate::groups::{Group, MobNames, Templates};

pub struct Vocabulary<'a> {
    pub registry: &'a Registry,
    pub phrasebook: Phrasebook,
    /// Their ids, folded.
    pub cards: Vec<String>,
    /// Likewise.
    pub affixes: Vec<String>,
    /// Their ids, in lower case and with `_` for `-`, as in `{has_rusty_key}`.
    pub quest_items: Vec<String>,
    pub mobs: Templates,
    /// Those of other plugins that the scripts read so far ask about.
    pub placeholders: RefCell<BTreeSet<String>>,
    /// What those scripts spawn, and where they say so.
    pub summons: RefCell<Vec<(Arc<Group>, Place)>>,
}

impl<'a> Vocabulary<'a> {
    pub fn for_mobs(&self) -> MobNames<'_> {
        MobNames { registry: self.registry, phrasebook: &self.phrasebook, affixes: &self.affixes, mobs: &self.mobs }
    }

    pub fn new(registry: &'a Registry, phrasebook: Phrasebook) -> Self {
        Self {
            registry,
            phrasebook,
            cards: Vec::new(),
            affixes: Vec::new(),
            quest_items: registry.defined_items().filter(|item| item.is_quest).map(|item| item.id.clone()).collect(),
            mobs: Templates::new(),
            placeholders: RefCell::default(),
            summons: RefCell::default(),
        }
    }
}

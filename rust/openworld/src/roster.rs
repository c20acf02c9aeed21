//! The mobs that are watched, those that were a moment ago, and whose turn it is to be looked at.

use std::collections::{HashMap, VecDeque};

use cinderdeep_base::dice::Seed;
use cinderdeep_base::ids::MobId;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::Sighting;
use cinderdeep_config::fold;
use indexmap::IndexMap;

use super::mob::{Lineage, Mob};

/// An arrow may land, or a blast strike, this long after its mob has gone.
const AFTERLIFE: Ticks = seconds(30);
/// A mob keeps no mark of ours over an unload, so only this many of the latest offspring and summons are remembered.
const LINEAGES_REMEMBERED: usize = 4096;

#[derive(Default)]
pub(crate) struct Roster {
    salt: Seed,
    /// Boxed, so that a table that grows or shrinks within a tick has little to move.
    mobs: IndexMap<MobId, Box<Mob>>,
    /// Looked at before the others.
    urgent: VecDeque<MobId>,
    next_in_round: usize,
    /// With when each was last lost.
    lost: HashMap<MobId, (Ticks, Box<Mob>)>,
    /// The earliest first.
    losses: VecDeque<(Ticks, MobId)>,
    lineages: IndexMap<MobId, Lineage>,
}

impl Roster {
    pub fn new(salt: Seed) -> Self {
        Self { salt, ..Self::default() }
    }

    pub fn emptied(&self) -> Self {
        Self::new(self.salt)
    }

    pub fn seed_of(&self, id: MobId) -> Seed {
        let (high, low) = id.as_u64_pair();
        self.salt ^ (high ^ low).cast_signed()
    }

    pub fn add(&mut self, id: MobId, sighting: Sighting) {
        self.hurry(id);
        if let Some(known) = self.mobs.get_mut(&id) {
            return known.sighted_again(sighting);
        }
        let parent = sighting.parent.and_then(|parent| self.find(parent));
        let player_level = parent.and_then(|parent| parent.player_level);
        let summoned = sighting.summoned;
        // A summons is a command, whatever the server calls a plugin's spawn.
        let reason = if summoned.is_some() { Some("command") } else { sighting.reason.as_deref() };
        let own = Lineage { seed: self.seed_of(id), reason: reason.map(fold), summoned };
        if let Some(lineage) = parent.map(|parent| &parent.lineage).or(summoned.map(|_| &own)) {
            self.lineages.insert(id, lineage.clone());
        }
        let lineage = self.lineages.get(&id).cloned().unwrap_or(own);
        self.mobs.insert(id, Box::new(Mob::new(sighting, lineage, player_level)));
    }

    pub fn hurry(&mut self, id: MobId) {
        self.urgent.push_back(id);
    }

    pub fn lose(&mut self, id: MobId, now: Ticks) {
        if let Some(mob) = self.mobs.swap_remove(&id) {
            self.losses.push_back((now, id));
            self.lost.insert(id, (now, mob));
        }
    }

    pub fn get(&self, id: MobId) -> Option<&Mob> {
        self.mobs.get(&id).map(Box::as_ref)
    }

    pub fn get_mut(&mut self, id: MobId) -> Option<&mut Mob> {
        self.mobs.get_mut(&id).map(Box::as_mut)
    }

    /// Also one that has just gone.
    pub fn find(&self, id: MobId) -> Option<&Mob> {
        self.get(id).or_else(|| self.lost.get(&id).map(|(_, mob)| &**mob))
    }

    pub fn count(&self) -> usize {
        self.mobs.len()
    }

    /// How many calls of [`next`](Self::next) it takes to have seen all.
    pub fn round_length(&self) -> usize {
        self.urgent.len() + self.mobs.len()
    }

    /// `None` for a turn whose mob has gone.
    pub fn next(&mut self) -> Option<(MobId, &mut Mob)> {
        let index = match self.urgent.pop_front() {
            Some(id) => self.mobs.get_index_of(&id)?,
            None => {
                self.next_in_round = (self.next_in_round + 1) % self.mobs.len().max(1);
                self.next_in_round
            }
        };
        self.mobs.get_index_mut(index).map(|(&id, mob)| (id, &mut **mob))
    }

    pub fn forget_expired(&mut self, now: Ticks) {
        while let Some((lost_at, id)) = self.losses.pop_front_if(|(lost_at, _)| *lost_at + AFTERLIFE <= now) {
            if self.lost.get(&id).is_some_and(|(last, _)| *last == lost_at) {
                self.lost.remove(&id);
            }
        }
        self.losses.shrink_to(self.losses.len() * 2);
        self.lineages.drain(..self.lineages.len().saturating_sub(LINEAGES_REMEMBERED));
        self.lost.shrink_to(self.lost.len() * 2);
        self.mobs.shrink_to(self.mobs.len() * 2);
        self.urgent.shrink_to(self.urgent.len() * 2);
    }
}

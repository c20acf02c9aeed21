//! Who holds which quest items. These counts are the truth, and the lent items only show them.

use std::collections::BTreeMap;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_dungeon::Dungeon;

use super::{Member, Party};

/// One member's quest items, by id. No count is 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Satchel(BTreeMap<String, u32>);

impl Satchel {
    pub fn count(&self, id: &str) -> u32 {
        self.0.get(id).copied().unwrap_or(0)
    }

    pub fn add(&mut self, id: &str, count: u32) {
        if count > 0 {
            *self.0.entry(id.to_owned()).or_default() += count;
        }
    }

    /// Returns how many there were to remove.
    pub fn remove(&mut self, id: &str, wanted: u32) -> u32 {
        let held = self.0.remove(id).unwrap_or(0);
        self.add(id, held.saturating_sub(wanted));
        held.min(wanted)
    }
}

impl Party {
    /// Of the whole party, with those who are down or away.
    pub fn quest_items(&self, id: &str) -> u32 {
        self.members.iter().map(|member| member.satchel.count(id)).sum()
    }

    /// Of these members, the best to hand a quest item to.
    pub(crate) fn bearer_among(&self, members: impl IntoIterator<Item = usize>) -> Option<usize> {
        let players = members.into_iter().filter(|&index| self[index].plays());
        players.min_by_key(|&index| (!self[index].is_living(), !self[index].is_present()))
    }

    pub(crate) fn bearer(&self) -> Option<usize> {
        self.bearer_among(self.those(Member::plays))
    }

    pub(crate) fn saved_quest_items(&self) -> BTreeMap<PlayerId, BTreeMap<String, u32>> {
        let holders = self.members.iter().filter(|member| !member.satchel.0.is_empty());
        holders.map(|member| (member.id, member.satchel.0.clone())).collect()
    }

    /// Those of a holder who has left go to another member. One that the owner has since removed is left out.
    pub(crate) fn restore_quest_items(&mut self, saved: &BTreeMap<PlayerId, BTreeMap<String, u32>>, dungeon: &Dungeon) {
        self.members.iter_mut().for_each(|member| member.satchel = Satchel::default());
        for (&holder, counts) in saved {
            let Some(index) = self.index_of(holder).or_else(|| self.bearer()) else { return };
            for item in &dungeon.quest_items {
                self[index].satchel.add(&item.id, counts.get(&item.id).copied().unwrap_or(0));
            }
        }
    }
}

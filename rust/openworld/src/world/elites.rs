//! What the fights of elites ask of the open world.

use std::sync::Arc;

use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::mobs::Category;
use cinderdeep_base::space::Pos;

use super::OpenWorld;
use crate::affixes::KnownAffix;

impl OpenWorld {
    /// For the settings that are applied next.
    pub fn know_affixes(&mut self, affixes: Vec<Arc<KnownAffix>>) {
        self.affixes = affixes;
    }

    pub fn affixes_of(&self, mob: MobId) -> &[Arc<KnownAffix>] {
        self.mobs.get(mob).and_then(|mob| mob.levelled.as_ref()).map_or(&[], |levelled| &levelled.affixes)
    }

    /// Its world, and roughly where it is.
    pub fn whereabouts(&self, mob: MobId) -> Option<(&str, Pos)> {
        self.mobs.get(mob).map(|mob| (mob.sighting.site.world.as_str(), mob.place.at))
    }

    pub fn counts(&self, player: PlayerId) -> bool {
        self.crowd.counts(player)
    }

    /// Whether the areas of another mob's affixes catch it.
    pub fn is_an_ally(&self, mob: MobId) -> bool {
        let levelled = self.mobs.get(mob).and_then(|mob| mob.levelled.as_ref());
        levelled.is_some_and(|it| !matches!(it.specimen.nature.category, Category::Boss | Category::Guard))
    }

    /// Also of a mob that has just died. It is 1 against anyone who has no level.
    pub fn damage_multiplier(&self, mob: MobId, victim: PlayerId) -> f64 {
        let levelled = self.mobs.find(mob).and_then(|mob| mob.levelled.as_ref());
        levelled
            .and_then(|it| Some(it.damage_multiplier(self.crowd.level_of(victim, &it.terms.scaling)?)))
            .unwrap_or(1.0)
    }

    /// Multiplies its speed, as a share of its look.
    pub fn set_pace(&mut self, id: MobId, pace: f64) {
        if self.mobs.get_mut(id).is_some_and(|mob| mob.set_pace(pace)) {
            self.mobs.hurry(id);
        }
    }
}

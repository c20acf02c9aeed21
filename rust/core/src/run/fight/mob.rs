//! One mob of a fight.

use std::sync::Arc;

use cinderdeep_config::Text;

use crate::border::Vitals;
use crate::rooms::{Group, MobType};
use crate::scaling::{Strength, Toughness};
use crate::time::Ticks;

#[derive(Debug)]
pub(crate) struct Mob {
    pub kind: MobType,
    pub strength: Strength,
    /// Known once the server has reported its health.
    pub toughness: Option<Toughness>,
    /// Kept up for bosses only.
    pub health_share: f64,
    /// `None` for a summon.
    pub(super) group: Option<Arc<Group>>,
    pub(super) life: Life,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Life {
    Alive,
    /// A corpse, which may yet split.
    Dying,
    Gone {
        at: Ticks,
    },
}

impl Mob {
    pub(super) fn new(kind: MobType, strength: Strength, group: Option<Arc<Group>>) -> Self {
        Self { kind, strength, toughness: None, health_share: 1.0, group, life: Life::Alive }
    }

    pub(super) fn measure(&mut self, vitals: Vitals) {
        // The server caps what it reports, so a base health past the cap is only known from the file.
        let base = self
            .group
            .as_ref()
            .and_then(|group| group.base_health)
            .map_or(vitals.natural, |base| base.max(vitals.natural));
        self.toughness = Some(Toughness::new(base * self.strength.health, vitals.effective));
    }

    pub fn name(&self) -> Option<Text> {
        self.group.as_ref()?.name()
    }

    pub fn is_boss(&self) -> bool {
        self.group.as_ref().is_some_and(|group| group.boss)
    }

    pub(super) fn is_summon(&self) -> bool {
        self.group.is_none()
    }

    pub fn is_present(&self) -> bool {
        !matches!(self.life, Life::Gone { .. })
    }
}

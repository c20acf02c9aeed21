//! One mob of a fight.

use std::sync::Arc;

use cinderdeep_base::factors::{Factors, Toughness};
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::Vitals;
use cinderdeep_combat::Throttle;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::groups::{AffixId, Body, Group, MobType};
use cinderdeep_dungeon::scaling::Strength;

use super::arena::Arena;

const QUARRYS_HEALTH: f64 = 4.0;

#[derive(Debug)]
pub struct Mob {
    pub kind: MobType,
    pub strength: Strength,
    /// Known once the server has reported its health.
    pub toughness: Option<Toughness>,
    /// As of its last hit. A boss's follows every change.
    pub health_share: f64,
    /// Where a boss is, or where any mob died.
    pub at: Option<Pos>,
    /// Of a boss: the share that the hits weighed in one tick will leave, as the server reports it only in the next.
    pub(super) expected_share: (Ticks, f64),
    pub affixes: Vec<AffixId>,
    pub(crate) on_hurt: Throttle,
    /// Of no wave. It never pays.
    pub summoned: bool,
    pub(crate) duty: Duty,
    pub(super) last_struck_by: Option<PlayerId>,
    /// `None` for a mob that we didn't ask for.
    pub(super) group: Option<Arc<Group>>,
    pub(super) life: Life,
    /// By the fight's clock, as is `retry_at`.
    pub(super) spawned_at: Ticks,
    /// How often in a row it was refused, or removed at once.
    pub(super) failures: u32,
    pub(super) retry_at: Option<Ticks>,
}

/// What a mob is to the room's goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    None,
    /// Of a wave that comes again and again. It counts as summoned.
    Endless,
    Quarry,
    /// It stands at that place, from the room's corner.
    Nest(Pos),
}

impl Duty {
    pub fn post(self) -> Option<Pos> {
        if let Self::Nest(post) = self { Some(post) } else { None }
    }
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
    pub(super) fn new(kind: MobType, strength: Strength, group: Option<Arc<Group>>, summoned: bool) -> Self {
        Self {
            kind,
            strength,
            toughness: None,
            health_share: 1.0,
            at: None,
            expected_share: (0, 1.0),
            affixes: Vec::new(),
            on_hurt: Throttle::default(),
            summoned,
            duty: Duty::None,
            last_struck_by: None,
            group,
            life: Life::Alive,
            spawned_at: 0,
            failures: 0,
            retry_at: None,
        }
    }

    pub(super) fn of_group(group: &Arc<Group>, kind: MobType, summoned: bool, arena: &Arena) -> Self {
        let strength = arena.strength(group.boss, kind.is_mythic().then_some(group.level));
        Self { affixes: group.affixes.clone(), ..Self::new(kind, strength, Some(group.clone()), summoned) }
    }

    pub(super) fn on_duty(mut self, duty: Duty) -> Self {
        self.strength.health *= if duty == Duty::Quarry { QUARRYS_HEALTH } else { 1.0 };
        self.strength.glow |= matches!(duty, Duty::Quarry | Duty::Nest(_));
        Self { duty, summoned: self.summoned || duty == Duty::Endless, ..self }
    }

    /// By a script or a skill, and so perhaps nothing that can be fought.
    pub(crate) fn is_a_mere_summon(&self) -> bool {
        self.summoned && self.duty != Duty::Endless
    }

    /// The ids that a trigger's `mob` knows it by.
    pub(crate) fn ids(&self) -> Vec<String> {
        self.group.iter().map(|group| group.id()).chain([self.kind.id()]).collect()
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

    /// `None` for a mob that we didn't ask for.
    pub fn group(&self) -> Option<&Arc<Group>> {
        self.group.as_ref()
    }

    pub(crate) fn body(&self) -> Body {
        self.group.as_ref().map_or_else(|| Body::of(&self.kind, 1), |group| group.body(&self.kind))
    }

    /// Its strength, with each factor behind it.
    pub(super) fn describe(&self) -> Text {
        let Strength { health, damage, level, .. } = self.strength;
        let part = |(name, part): (Text, Factors)| {
            say!("debug.factor", name = name, health = part.health, damage = part.damage, level = part.level)
        };
        let parts =
            self.strength.all_parts().filter(|(_, part)| (part.health, part.damage, part.level) != (1.0, 1.0, 0));
        let (mob, factors) = (self.kind.id(), Text::List(parts.map(part).collect()));
        match level {
            Some(level) => {
                say!("debug.mythic-mob", mob = mob, level = level, health = health, damage = damage, factors = factors)
            }
            None => say!("debug.mob", mob = mob, health = health, damage = damage, factors = factors),
        }
    }

    pub fn is_boss(&self) -> bool {
        self.group.as_ref().is_some_and(|group| group.boss)
    }

    /// As the server has it at this very moment.
    pub(crate) fn note_health(&mut self, share: f64) {
        (self.health_share, self.expected_share.1) = (share, share);
    }

    pub(super) fn full_health(&self) -> f64 {
        self.toughness.map_or(0.0, |toughness| toughness.full)
    }

    pub fn lives(&self) -> bool {
        self.life == Life::Alive
    }

    pub fn is_present(&self) -> bool {
        !matches!(self.life, Life::Gone { .. })
    }
}

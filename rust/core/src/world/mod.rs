//! Mobs outside the dungeons, whose levels follow the players'.

mod bestiary;
mod crowd;
mod edit;
mod questions;
mod rules;
mod settings;

use std::collections::VecDeque;
use std::sync::Arc;

use cinderdeep_config::fold;
use indexmap::IndexMap;

pub use bestiary::{Category, Nature};
pub use edit::Edit;
pub use rules::{Rolls, Specimen};
pub(crate) use settings::{ELITE_LEVELS, OFFSETS, PERCENTS, SEVERALS, SOURCES};
pub use settings::{FILE, Scaling, WorldFile};

use crate::border::{Effect, Look, MobId, PlayerId, Sighting, Vitals, Wanderer};
use crate::dice::Seed;
use crate::game::Server;
use crate::scaling::Toughness;
use crate::space::Pos;
use crate::time::{TICKS_A_SECOND, Ticks, seconds};
use crowd::{Crowd, Whereabouts};

/// 5,000 mobs are all looked at within two and a half seconds.
const LOOKS_A_TICK: usize = 100;
/// Of the tick's budget, for each mob that is changed.
const MICROS_A_CHANGE: u64 = 100;
/// An arrow may land, or a blast strike, this long after its mob has gone.
const AFTERLIFE: Ticks = seconds(30);
/// A mob keeps no mark of ours over an unload, so only this many of the latest offspring keep their parents' rolls.
const HEIRS_REMEMBERED: usize = 4096;
/// Mobs from these are no farm's, unless a parent is known to be.
const WILD_REASONS: [&str; 10] = [
    "natural",
    "chunk-gen",
    "default",
    "patrol",
    "raid",
    "village-invasion",
    "build-wither",
    "jockey",
    "mount",
    "command",
];

#[derive(Default)]
pub(crate) struct OpenWorld {
    salt: Seed,
    crowd: Crowd,
    mobs: IndexMap<MobId, Mob>,
    /// Looked at before the others.
    newcomers: VecDeque<MobId>,
    next_in_round: usize,
    /// With when each was lost, the earliest first.
    lost: IndexMap<MobId, (Ticks, Mob)>,
    heirs: IndexMap<MobId, Lineage>,
    /// Counts the changes of the settings.
    edition: u32,
    is_watching: bool,
    last_order: Option<Effect>,
}

/// What splits and conversions inherit.
#[derive(Clone, Debug)]
struct Lineage {
    seed: Seed,
    /// The first ancestor's spawn reason, folded.
    reason: Option<String>,
}

struct Mob {
    sighting: Sighting,
    place: Whereabouts,
    lineage: Lineage,
    /// Kept when the players leave.
    player_level: Option<i32>,
    /// The settings that it was last scaled under.
    edition: Option<u32>,
    /// With its level. `None` while it is left alone.
    scaled: Option<(Specimen, i32)>,
    look: Look,
    toughness: Option<Toughness>,
}

impl OpenWorld {
    pub fn new(salt: Seed) -> Self {
        Self { salt, ..Self::default() }
    }

    pub fn take_up_settings(&mut self, server: &mut Server) {
        let scaling = server.content.world.scaling.clone();
        if !scaling.enabled && !self.is_watching {
            return;
        }
        if scaling.enabled {
            (self.is_watching, self.edition) = (true, self.edition + 1);
            self.crowd.recount(server);
        } else {
            *self = Self::new(self.salt);
        }
        let ignored = bestiary::kinds().filter(|kind| scaling.leaves_alone(scaling.nature(kind, None)));
        let mut ignored: Vec<_> = ignored.map(str::to_owned).collect();
        ignored.sort();
        // Each has every loaded mob reported again.
        let order = Effect::WatchWorld { on: scaling.enabled, ignored, placeholder: scaling.placeholder.clone() };
        if self.last_order.as_ref() != Some(&order) {
            server.send(order.clone());
            self.last_order = Some(order);
        }
    }

    pub fn wandered(&mut self, player: PlayerId, wanderer: Wanderer, server: &mut Server) {
        if self.is_watching {
            self.crowd.note(player, wanderer, server);
        }
    }

    pub fn quit(&mut self, player: PlayerId) {
        self.crowd.forget(player);
    }

    pub fn sighted(&mut self, id: MobId, sighting: Sighting) {
        if !self.is_watching || self.mobs.contains_key(&id) {
            return self.roamed(id, &sighting.world, sighting.at);
        }
        let parent = sighting.parent.and_then(|parent| self.find(parent));
        let player_level = parent.and_then(|parent| parent.player_level);
        let inherited = parent.map(|parent| parent.lineage.clone());
        if let Some(lineage) = &inherited {
            self.heirs.insert(id, lineage.clone());
        }
        let (high, low) = id.as_u64_pair();
        let own =
            || Lineage { seed: self.salt ^ (high ^ low).cast_signed(), reason: sighting.reason.as_deref().map(fold) };
        let lineage = self.heirs.get(&id).cloned().unwrap_or_else(own);
        let place = Whereabouts::new(&sighting.world, sighting.at);
        let mob = Mob {
            sighting,
            place,
            lineage,
            player_level,
            edition: None,
            scaled: None,
            look: Look::default(),
            toughness: None,
        };
        self.mobs.insert(id, mob);
        self.newcomers.push_back(id);
    }

    pub fn roamed(&mut self, id: MobId, world: &str, at: Pos) {
        if let Some(mob) = self.mobs.get_mut(&id) {
            mob.place = Whereabouts::new(world, at);
            if mob.sighting.world != world {
                (mob.sighting.world, mob.edition) = (world.to_owned(), None);
            }
        }
    }

    pub fn levelled(&mut self, id: MobId, vitals: Vitals) {
        if let Some(mob) = self.mobs.get_mut(&id) {
            mob.toughness = Some(Toughness::new(vitals.natural * mob.look.health, vitals.effective));
        }
    }

    pub fn lose(&mut self, id: MobId, now: Ticks) {
        if let Some(mob) = self.mobs.swap_remove(&id) {
            self.lost.shift_remove(&id);
            self.lost.insert(id, (now, mob));
        }
    }

    fn find(&self, id: MobId) -> Option<&Mob> {
        self.mobs.get(&id).or_else(|| self.lost.get(&id).map(|(_, mob)| mob))
    }

    pub fn mobs_watched(&self) -> usize {
        self.mobs.len()
    }

    /// Takes the newcomers, then goes on round the rest, until the tick's share of looks or of changes is used.
    pub fn tick(&mut self, server: &mut Server) {
        if !self.is_watching {
            return;
        }
        if server.now.is_multiple_of(TICKS_A_SECOND) {
            self.crowd.recount(server);
            self.let_go(server.now);
        }
        let scaling = Arc::clone(&server.content.world.scaling);
        let mut changes_left = (server.content.settings.budget_micros / MICROS_A_CHANGE).max(1);
        for _ in 0..LOOKS_A_TICK.min(self.newcomers.len() + self.mobs.len()) {
            let newcomer = self.newcomers.pop_front().map(|id| self.mobs.get_index_of(&id));
            let index = newcomer.unwrap_or_else(|| {
                self.next_in_round = (self.next_in_round + 1) % self.mobs.len().max(1);
                Some(self.next_in_round)
            });
            let Some((&id, mob)) = index.and_then(|index| self.mobs.get_index_mut(index)) else { continue };
            let player_level = self.crowd.level_around(mob.place, &scaling).or(mob.player_level);
            if (player_level, Some(self.edition)) != (mob.player_level, mob.edition) {
                (mob.player_level, mob.edition) = (player_level, Some(self.edition));
                changes_left -= u64::from(mob.rescale(id, &scaling, server));
                if changes_left == 0 {
                    break;
                }
            }
        }
    }

    fn let_go(&mut self, now: Ticks) {
        self.lost.drain(..self.lost.partition_point(|_, (lost_at, _)| lost_at + AFTERLIFE <= now));
        self.heirs.drain(..self.heirs.len().saturating_sub(HEIRS_REMEMBERED));
        self.lost.shrink_to(self.lost.len() * 2);
        self.mobs.shrink_to(self.mobs.len() * 2);
        self.newcomers.shrink_to(self.newcomers.len() * 2);
    }
}

impl Mob {
    /// Returns whether the server has anything to change.
    fn rescale(&mut self, id: MobId, scaling: &Scaling, server: &mut Server) -> bool {
        let Sighting { kind, mythic, world, .. } = &self.sighting;
        let reason = self.lineage.reason.as_ref();
        let is_excluded = scaling.excluded_worlds.contains(&fold(world))
            || reason
                .cloned()
                .into_iter()
                .chain(self.sighting.reason.as_deref().map(fold))
                .any(|reason| scaling.excluded_reasons.contains(&reason));
        let specimen = scaling.specimen(kind, mythic.as_ref(), self.lineage.seed).filter(|_| !is_excluded);
        self.scaled =
            specimen.zip(self.player_level).map(|(mob, player_level)| (mob, scaling.level(mob, player_level)));

        let may_be_farmed = !reason.is_some_and(|reason| WILD_REASONS.contains(&reason.as_str()));
        let look = self.scaled.map_or_else(Look::default, |(mob, level)| Look {
            health: scaling.health(mob, level),
            mythic_level: Some(level).filter(|_| mythic.is_some() && level != mob.nature.level),
            label: scaling.label(kind, mob, level).map(|label| server.paint(None, &label)),
            glow: mob.rolls.elite.is_some() && scaling.elites.glow,
            experience: scaling.experience(mob, level, may_be_farmed),
            fights: scaling.has_levels(mob.nature) || mob.rolls.health_percent != 100.0,
        });
        let has_changed = look != self.look;
        if has_changed {
            self.look = look.clone();
            server.send(Effect::Level { mob: id, look });
        }
        has_changed
    }
}

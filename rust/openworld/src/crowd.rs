//! The players whom the open world's mobs follow.

use cinderdeep_base::dice::fingerprint;
use cinderdeep_base::factors::MAX_LEVEL;
use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::Wanderer;
use cinderdeep_config::{placeholder_number, say};
use indexmap::IndexMap;

use super::Surroundings;
use super::scaling::{Scaling, Several, Source};

/// A place in any world.
#[derive(Clone, Copy, Debug)]
pub(super) struct Location {
    world: u64,
    at: Pos,
}

impl Location {
    pub fn new(world: &str, at: Pos) -> Self {
        Self { world: fingerprint(world), at }
    }

    /// `None` between worlds.
    fn distance_squared(self, other: Self) -> Option<i64> {
        let square = |a: i32, b: i32| (i64::from(a) - i64::from(b)).pow(2);
        let (here, there) = (self.at, other.at);
        (self.world == other.world).then(|| square(here.x, there.x) + square(here.y, there.y) + square(here.z, there.z))
    }
}

struct Neighbour {
    place: Location,
    wanderer: Wanderer,
    level: i32,
}

/// Only those who count.
#[derive(Default)]
pub(super) struct Crowd(IndexMap<PlayerId, Neighbour>);

impl Crowd {
    pub fn note(&mut self, player: PlayerId, wanderer: Wanderer, around: &mut Surroundings) {
        match level(player, &wanderer, around).filter(|_| wanderer.counts) {
            Some(level) => {
                self.0
                    .insert(player, Neighbour { place: Location::new(&wanderer.world, wanderer.at), wanderer, level });
            }
            None => self.forget(player),
        }
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.0.swap_remove(&player);
    }

    /// For a change of the settings, or of someone's best floor.
    pub fn recount(&mut self, around: &mut Surroundings) {
        for (&player, neighbour) in &mut self.0 {
            neighbour.level = level(player, &neighbour.wanderer, around).unwrap_or(neighbour.level);
        }
    }

    pub fn level_of(&self, player: PlayerId) -> Option<i32> {
        self.0.get(&player).map(|neighbour| neighbour.level)
    }

    /// `None` with no one in range.
    pub fn level_around(&self, place: Location, scaling: &Scaling) -> Option<i32> {
        let near =
            self.0.values().filter_map(|neighbour| Some((place.distance_squared(neighbour.place)?, neighbour.level)));
        let near = near.filter(|(distance, _)| *distance <= i64::from(scaling.range).pow(2));
        match scaling.several {
            Several::Nearest => near.min().map(|(_, level)| level),
            Several::Lowest => near.map(|(_, level)| level).min(),
            Several::Highest => near.map(|(_, level)| level).max(),
            Several::Average => {
                let (sum, count) = near.fold((0, 0), |(sum, count), (_, level)| (sum + level, count + 1));
                (sum + count / 2).checked_div(count)
            }
        }
    }
}

fn level(player: PlayerId, wanderer: &Wanderer, around: &mut Surroundings) -> Option<i32> {
    let level = match around.scaling.source {
        Source::Highest => wanderer.highest_level,
        Source::Current => wanderer.level,
        Source::Floor => around.players.get(&player)?.stats.as_ref().map_or(0, |stats| stats.deepest.cast_signed()),
        Source::Placeholder => wanderer.value.as_deref().and_then(placeholder_number).or_else(|| {
            let placeholder = around.scaling.placeholder.clone().unwrap_or_default();
            around.outbox.warn_once(&say!("log.no-level", placeholder = placeholder));
            None
        })? as i32,
    };
    Some(level.clamp(0, MAX_LEVEL))
}

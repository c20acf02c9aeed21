//! The players whom the open world's mobs follow.

use cinderdeep_config::say;
use indexmap::IndexMap;

use super::settings::{Scaling, Several, Source};
use crate::border::{PlayerId, Wanderer};
use crate::dice::fingerprint;
use crate::game::Server;
use crate::scaling::MAX_LEVEL;
use crate::scripts::placeholder_number;
use crate::space::Pos;

/// A place in any world.
#[derive(Clone, Copy, Debug)]
pub(super) struct Whereabouts {
    world: u64,
    at: Pos,
}

impl Whereabouts {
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
    place: Whereabouts,
    wanderer: Wanderer,
    level: i32,
}

/// Only those who count.
#[derive(Default)]
pub(super) struct Crowd(IndexMap<PlayerId, Neighbour>);

impl Crowd {
    pub fn note(&mut self, player: PlayerId, wanderer: Wanderer, server: &mut Server) {
        match level(player, &wanderer, server).filter(|_| wanderer.counts) {
            Some(level) => {
                self.0.insert(
                    player,
                    Neighbour { place: Whereabouts::new(&wanderer.world, wanderer.at), wanderer, level },
                );
            }
            None => self.forget(player),
        }
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.0.swap_remove(&player);
    }

    /// For a change of the settings, or of someone's best floor.
    pub fn recount(&mut self, server: &mut Server) {
        for (&player, neighbour) in &mut self.0 {
            neighbour.level = level(player, &neighbour.wanderer, server).unwrap_or(neighbour.level);
        }
    }

    pub fn level_of(&self, player: PlayerId) -> Option<i32> {
        self.0.get(&player).map(|neighbour| neighbour.level)
    }

    /// `None` with no one in range.
    pub fn level_around(&self, place: Whereabouts, scaling: &Scaling) -> Option<i32> {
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

fn level(player: PlayerId, wanderer: &Wanderer, server: &mut Server) -> Option<i32> {
    let level = match server.content.world.scaling.source {
        Source::Highest => wanderer.highest_level,
        Source::Current => wanderer.level,
        Source::Floor => server.online.get(&player)?.stats.as_ref().map_or(0, |stats| stats.deepest.cast_signed()),
        Source::Placeholder => wanderer.value.as_deref().and_then(placeholder_number).or_else(|| {
            let placeholder = server.content.world.scaling.placeholder.clone().unwrap_or_default();
            server.warn_once(&say!("log.no-level", placeholder = placeholder));
            None
        })? as i32,
    };
    Some(level.clamp(0, MAX_LEVEL))
}

//! The players in the open world, whose levels mobs may follow.

use cinderdeep_base::dice::fingerprint;
use cinderdeep_base::factors::MAX_LEVEL;
use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::outbox::Outbox;
use cinderdeep_base::players::Players;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Site, Wanderer};
use cinderdeep_config::{placeholder_number, say};
use indexmap::IndexMap;

use super::scaling::{Scaling, Several, Source};

/// A place in any world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Location {
    world: u64,
    pub at: Pos,
}

impl Location {
    pub fn of(site: &Site) -> Self {
        Self { world: fingerprint(&site.world), at: site.at }
    }

    pub fn is_within(self, blocks: f64, other: Self) -> bool {
        self.distance_squared(other).is_some_and(|squared| squared as f64 <= blocks * blocks)
    }

    /// `None` between worlds.
    fn distance_squared(self, other: Self) -> Option<i64> {
        let square = |a: i32, b: i32| (i64::from(a) - i64::from(b)).pow(2);
        let (here, there) = (self.at, other.at);
        (self.world == other.world).then(|| square(here.x, there.x) + square(here.y, there.y) + square(here.z, there.z))
    }
}

pub(crate) struct Neighbour {
    pub wanderer: Wanderer,
    /// The mob that they look at.
    pub gaze: Option<MobId>,
    /// As last worked out.
    pub level_here: i32,
    place: Location,
    best_floor: i32,
    /// The numbers among the values of placeholders.
    numbers: Vec<(String, i32)>,
}

#[derive(Default)]
pub(crate) struct Crowd(pub IndexMap<PlayerId, Neighbour>);

impl Crowd {
    pub fn note(&mut self, player: PlayerId, wanderer: Wanderer, players: &Players) {
        let number = |(name, value): (&String, &String)| Some((name.clone(), placeholder_number(value)? as i32));
        let (place, numbers) = (Location::of(&wanderer.site), wanderer.values.iter().filter_map(number).collect());
        let (gaze, level_here) = self.0.get(&player).map_or((None, 0), |known| (known.gaze, known.level_here));
        let best_floor = best_floor(player, players);
        self.0.insert(player, Neighbour { wanderer, gaze, level_here, place, best_floor, numbers });
    }

    pub fn read_best_floors(&mut self, players: &Players) {
        self.0.iter_mut().for_each(|(&player, neighbour)| neighbour.best_floor = best_floor(player, players));
    }

    /// `None` for someone who doesn't count.
    pub fn level_of(&self, player: PlayerId, scaling: &Scaling) -> Option<i32> {
        self.0.get(&player).filter(|neighbour| neighbour.wanderer.counts)?.level(scaling)
    }

    pub fn counts(&self, player: PlayerId) -> bool {
        self.0.get(&player).is_some_and(|neighbour| neighbour.wanderer.counts)
    }

    /// `None` with no one in range who counts.
    pub fn level_around(&self, place: Location, scaling: &Scaling, outbox: &mut Outbox) -> Option<i32> {
        let mut lacks_a_level = false;
        let near = self.0.values().filter(|neighbour| neighbour.wanderer.counts).filter_map(|neighbour| {
            let distance =
                place.distance_squared(neighbour.place).filter(|&it| it <= i64::from(scaling.range).pow(2))?;
            let level = neighbour.level(scaling);
            lacks_a_level |= level.is_none();
            Some((distance, level?))
        });
        let level = match scaling.several {
            Several::Nearest => near.min().map(|(_, level)| level),
            Several::Lowest => near.map(|(_, level)| level).min(),
            Several::Highest => near.map(|(_, level)| level).max(),
            Several::Average => {
                let (sum, count) = near.fold((0, 0), |(sum, count), (_, level)| (sum + level, count + 1));
                (sum + count / 2).checked_div(count)
            }
        };
        if let Some(placeholder) = scaling.placeholder.as_deref().filter(|_| lacks_a_level) {
            outbox.warn_once(&say!("log.no-level", placeholder = placeholder));
        }
        level
    }
}

impl Neighbour {
    /// `None` when the placeholder gives no number.
    pub fn level(&self, scaling: &Scaling) -> Option<i32> {
        let level = match scaling.source {
            Source::Highest => self.wanderer.highest_level,
            Source::Current => self.wanderer.level,
            Source::Floor => self.best_floor,
            Source::Placeholder => {
                self.numbers.iter().find(|(name, _)| Some(name.as_str()) == scaling.placeholder.as_deref())?.1
            }
        };
        Some(level.clamp(0, MAX_LEVEL))
    }
}

fn best_floor(player: PlayerId, players: &Players) -> i32 {
    players.get(&player).and_then(|profile| profile.stats.as_ref()).map_or(0, |stats| stats.deepest.cast_signed())
}

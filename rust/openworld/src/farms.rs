//! Telling a farm's kills from a fight's.

use std::collections::{HashMap, VecDeque};

use cinderdeep_base::dice::fingerprint;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_base::wire::Site;
use cinderdeep_config::Section;

pub(crate) const MOST_KILLS: u32 = 200;
pub(crate) const MOST_MINUTES: u32 = 120;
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

#[derive(Clone, Copy, Debug)]
pub(crate) struct FarmLimits {
    pub pays_spawners: bool,
    pub players_share: f64,
    pub kills: u32,
    /// To each side of the kill's own.
    pub chunks: u32,
    pub time: Ticks,
}

/// When mobs were killed in each chunk of each world, the earliest first.
#[derive(Default)]
pub(crate) struct RecentKills(HashMap<(u64, i32, i32), VecDeque<Ticks>>);

impl FarmLimits {
    pub fn read(fields: &Section) -> Self {
        Self {
            pays_spawners: fields.value("spawners"),
            players_share: fields.value("player-damage"),
            kills: fields.value("kills"),
            chunks: fields.value("chunks"),
            time: seconds(fields.seconds("minutes")),
        }
    }
}

/// `reason` is folded.
pub(crate) fn is_wild(reason: Option<&str>) -> bool {
    reason.is_some_and(|reason| WILD_REASONS.contains(&reason))
}

impl RecentKills {
    /// A kill that got nothing counts too, or a farm would pay again as its first kills grew old.
    pub fn note(&mut self, site: &Site, now: Ticks) {
        let kills = self.0.entry(chunk_of(site)).or_default();
        kills.push_back(now);
        kills.drain(..kills.len().saturating_sub(MOST_KILLS as usize));
    }

    pub fn are_too_many(&self, site: &Site, limits: FarmLimits, now: Ticks) -> bool {
        let ((world, x, z), reach) = (chunk_of(site), limits.chunks.cast_signed());
        let around = (x - reach..=x + reach).flat_map(|x| (z - reach..=z + reach).map(move |z| (world, x, z)));
        let recent = |kills: &VecDeque<Ticks>| kills.len() - kills.partition_point(|at| at + limits.time <= now);
        around.filter_map(|chunk| self.0.get(&chunk)).map(recent).sum::<usize>() >= limits.kills as usize
    }

    pub fn forget_old(&mut self, now: Ticks) {
        let longest = seconds(60 * MOST_MINUTES);
        self.0.retain(|_, kills| kills.back().is_some_and(|last| last + longest > now));
    }
}

fn chunk_of(site: &Site) -> (u64, i32, i32) {
    (fingerprint(&site.world), site.at.x >> 4, site.at.z >> 4)
}

//! What the runs add up to. It holds only whole numbers, so the order of adding never shows in the result.

use std::collections::BTreeSet;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::room_kind::{DoorKind, RoomKind};
use cinderdeep_dungeon::floors::PrizeKind;

use crate::fight_tally::FightTally;
use crate::samples::Samples;

/// The kinds that may stand behind a door, in the order of a report's columns.
pub const KINDS: [RoomKind; 7] = [
    RoomKind::Door(DoorKind::Combat),
    RoomKind::Door(DoorKind::Elite),
    RoomKind::Door(DoorKind::Reward),
    RoomKind::Door(DoorKind::Shop),
    RoomKind::Door(DoorKind::Rest),
    RoomKind::Door(DoorKind::Event),
    RoomKind::Boss,
];

#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub(super) runs: u64,
    pub(super) unfinished: u64,
    /// The lowest seed among them.
    pub(super) first_unfinished: Option<Seed>,
    pub(super) bands: Vec<BandTally>,
    pub(super) rooms: Vec<RoomTally>,
    /// All zero unless the bots fight.
    pub(super) fights: FightTally,
    /// What a server would have logged.
    pub(super) warnings: BTreeSet<String>,
}

/// Of a stretch of floors.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct BandTally {
    /// How many were begun.
    pub floors: u64,
    pub offered: [u64; KINDS.len()],
    pub entered: [u64; KINDS.len()],
    /// Behind the doors taken, by kind.
    pub prizes: [u64; PrizeKind::WORDS.len()],
    pub mobs: u64,
    pub waves: Samples,
    pub health: Samples,
    pub damage: Samples,
    pub level: Samples,
    /// These three are of the whole party.
    pub gold_earned: u128,
    pub gold_spent: u128,
    pub crystals: i128,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct RoomTally {
    pub offered: u64,
    pub entered: u64,
    /// The runs that entered it more often than `max-per-run` allows.
    pub overdrawn: u64,
    /// The first floor on which a wave reached `max-mobs`.
    pub full_from: Option<u32>,
}

impl Tally {
    pub(super) fn new(bands: usize, rooms: usize, fights: FightTally) -> Self {
        Self {
            runs: 0,
            unfinished: 0,
            first_unfinished: None,
            bands: vec![BandTally::default(); bands],
            rooms: vec![RoomTally::default(); rooms],
            fights,
            warnings: BTreeSet::new(),
        }
    }

    /// Of bots that fight.
    pub fn wins(&self) -> u64 {
        self.fights.runs.won
    }

    /// Both are of the same simulation.
    pub fn merged(mut self, other: Self) -> Self {
        self.runs += other.runs;
        self.unfinished += other.unfinished;
        self.first_unfinished = lowest(self.first_unfinished, other.first_unfinished);
        self.fights.add(&other.fights);
        self.warnings.extend(other.warnings);
        self.bands.iter_mut().zip(&other.bands).for_each(|(band, other)| band.add(other));
        for (room, other) in self.rooms.iter_mut().zip(other.rooms) {
            room.offered += other.offered;
            room.entered += other.entered;
            room.overdrawn += other.overdrawn;
            room.full_from = lowest(room.full_from, other.full_from);
        }
        self
    }
}

impl BandTally {
    pub fn add(&mut self, other: &Self) {
        self.floors += other.floors;
        for kind in 0..KINDS.len() {
            self.offered[kind] += other.offered[kind];
            self.entered[kind] += other.entered[kind];
        }
        self.prizes.iter_mut().zip(other.prizes).for_each(|(count, more)| *count += more);
        self.mobs += other.mobs;
        self.waves.add(other.waves);
        self.health.add(other.health);
        self.damage.add(other.damage);
        self.level.add(other.level);
        self.gold_earned += other.gold_earned;
        self.gold_spent += other.gold_spent;
        self.crystals += other.crystals;
    }
}

pub(super) fn lowest<T: Ord>(one: Option<T>, other: Option<T>) -> Option<T> {
    one.into_iter().chain(other).min()
}

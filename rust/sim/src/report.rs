//! A tally as an owner reads it: means, caps and findings.

use cinderdeep_base::dice::Seed;
use cinderdeep_base::factors::Factors;
use cinderdeep_base::room_kind::RoomKind;
use cinderdeep_config::Text;
use cinderdeep_dungeon::floors::PrizeKind;

use super::tally::{BandTally, KINDS, Tally};
use super::{Absence, Finding, Simulation};
use crate::fight_report::FightReport;
use crate::{absence, findings};

pub struct Report {
    pub runs: u64,
    pub unfinished: u64,
    pub first_unfinished: Option<Seed>,
    /// These three are for one run.
    pub rooms_entered: f64,
    pub mobs: f64,
    pub purse: Earnings,
    /// How many doors with each kind of prize one run takes.
    pub prizes: [(PrizeKind, f64); PrizeKind::WORDS.len()],
    /// The labels of [`KINDS`].
    pub kinds: [Text; KINDS.len()],
    /// Never empty.
    pub bands: Vec<Band>,
    pub rooms: Vec<RoomFigures>,
    pub caps: Vec<Cap>,
    /// Of bots that fight.
    pub fights: Option<FightReport>,
    pub findings: Vec<Finding>,
}

/// One floor, or the mean floor of a stretch of them.
pub struct Band {
    pub first: u32,
    pub last: u32,
    /// Of a single floor.
    pub name: Option<Text>,
    pub offered: [f64; KINDS.len()],
    pub entered: [f64; KINDS.len()],
    pub mobs: f64,
    /// Each is `None` where there was no such mob.
    pub wave: Option<f64>,
    pub largest_wave: Option<f64>,
    pub health: Option<f64>,
    pub highest_health: Option<f64>,
    pub damage: Option<f64>,
    pub highest_damage: Option<f64>,
    pub level: Option<f64>,
    pub purse: Earnings,
}

/// Of one player.
#[derive(Clone, Copy)]
pub struct Earnings {
    pub gold_earned: f64,
    pub gold_spent: f64,
    pub crystals: f64,
}

pub struct RoomFigures {
    pub id: String,
    pub name: Text,
    pub kind: RoomKind,
    pub kind_label: Text,
    /// In all the runs together.
    pub offered: u64,
    pub entered: u64,
    pub absence: Option<Absence>,
}

/// A limit that holds the mobs back.
pub struct Cap {
    pub on: Capped,
    pub limit: f64,
    /// The first on which it does.
    pub floor: u32,
    /// For `max-mobs`.
    pub room: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capped {
    Health,
    Damage,
    Amount,
    Level,
    Wave,
}

impl Capped {
    /// The key that sets it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Health => "cap.health",
            Self::Damage => "cap.damage",
            Self::Amount => "cap.amount",
            Self::Level => "cap.level",
            Self::Wave => "max-mobs",
        }
    }
}

pub fn report(simulation: &Simulation, tally: &Tally) -> Report {
    let mut whole = BandTally::default();
    tally.bands.iter().for_each(|band| whole.add(band));
    let runs = tally.runs.max(1) as f64;
    let rooms = simulation.dungeon.room_ids().zip(&tally.rooms).map(|(id, counts)| {
        let room = &simulation.dungeon[id];
        RoomFigures {
            id: room.id.clone(),
            name: room.name(),
            kind: room.kind,
            kind_label: room.kind.label(),
            offered: counts.offered,
            entered: counts.entered,
            absence: (counts.offered == 0).then(|| absence::absence(simulation, id)),
        }
    });
    let mut report = Report {
        runs: tally.runs,
        unfinished: tally.unfinished,
        first_unfinished: tally.first_unfinished,
        rooms_entered: whole.entered.iter().sum::<u64>() as f64 / runs,
        mobs: whole.mobs as f64 / runs,
        purse: purse(simulation, &whole, runs),
        prizes: PrizeKind::WORDS.map(|(_, kind)| (kind, whole.prizes[kind as usize] as f64 / runs)),
        kinds: KINDS.map(RoomKind::label),
        bands: (0..).zip(&tally.bands).map(|(index, band)| band_figures(simulation, index, band)).collect(),
        rooms: rooms.collect(),
        caps: caps(simulation, tally, whole.level.mean().is_some()),
        fights: simulation.fighters.map(|_| FightReport::new(simulation, &tally.fights)),
        findings: Vec::new(),
    };
    report.findings = findings::findings(simulation, &report, tally);
    report
}

fn band_figures(simulation: &Simulation, index: u32, band: &BandTally) -> Band {
    let first = index * simulation.band_width() + 1;
    let last = simulation.floors.min(first + simulation.band_width() - 1);
    let floors = band.floors.max(1) as f64;
    Band {
        first,
        last,
        name: (first == last).then(|| simulation.dungeon.floors.name(first, simulation.mode.length)),
        offered: band.offered.map(|count| count as f64 / floors),
        entered: band.entered.map(|count| count as f64 / floors),
        mobs: band.mobs as f64 / floors,
        wave: band.waves.mean(),
        largest_wave: band.waves.highest(),
        health: band.health.mean(),
        highest_health: band.health.highest(),
        damage: band.damage.mean(),
        highest_damage: band.damage.highest(),
        level: band.level.mean(),
        purse: purse(simulation, band, floors),
    }
}

fn purse(simulation: &Simulation, band: &BandTally, times: f64) -> Earnings {
    let shares = times * f64::from(simulation.players);
    Earnings {
        gold_earned: band.gold_earned as f64 / shares,
        gold_spent: band.gold_spent as f64 / shares,
        crystals: band.crystals as f64 / shares,
    }
}

/// The earliest first. Only MythicMobs mobs have levels.
fn caps(simulation: &Simulation, tally: &Tally, has_levels: bool) -> Vec<Cap> {
    let growth = &simulation.dungeon.floors.growth;
    let of_growth = |on, factor: fn(Factors) -> f64| {
        let limit = factor(growth.cap);
        let bites = |&floor: &u32| factor(growth.before_cap(floor, simulation.mode.length, simulation.players)) > limit;
        Some(Cap { on, limit, floor: (1..=simulation.floors).find(bites)?, room: None })
    };
    let of_floors = [
        of_growth(Capped::Health, |factors| factors.health),
        of_growth(Capped::Damage, |factors| factors.damage),
        of_growth(Capped::Amount, |factors| factors.amount),
        of_growth(Capped::Level, |factors| factors.level.into()).filter(|_| has_levels),
    ];
    let of_rooms = simulation.dungeon.rooms.iter().zip(&tally.rooms).map(|(room, counts)| {
        Some(Cap {
            on: Capped::Wave,
            limit: room.max_mobs.into(),
            floor: counts.full_from?,
            room: Some(room.id.clone()),
        })
    });
    let mut caps: Vec<_> = of_floors.into_iter().chain(of_rooms).flatten().collect();
    caps.sort_by_key(|cap| cap.floor);
    caps
}

//! What an owner may want to change, and how.

use cinderdeep_config::{Text, say};

use super::{Absence, Capped, FightReport, ModePay, Report, Simulation, Tally};

/// A room is rare when fewer doors than this lead to it in a run.
const RARE: f64 = 0.02;
/// Gold piles up when less than this share of it is spent.
const LITTLE_SPENT: f64 = 1.0 / 3.0;
/// An endless mode's pay runs away when its deepest floors give this many times the crystals of its first.
pub(super) const RUNAWAY: f64 = 5.0;
/// A mode pays too much when an hour of it gives this many times the crystals of the dungeon's first mode.
const OVERPAID: f64 = 2.0;
/// In margins of error. More than one, as among a hundred cards a few fall outside theirs by chance.
const CLEARLY: f64 = 1.7;
const MOST_NAMED: usize = 8;

pub struct Finding {
    /// Its sort, for programs.
    pub id: &'static str,
    pub text: Text,
    pub cure: Text,
}

/// The gravest first.
pub(super) fn findings(simulation: &Simulation, report: &Report, tally: &Tally) -> Vec<Finding> {
    let unfinished = report.first_unfinished.map(|seed| Finding {
        id: "unfinished",
        text: say!("simulate.unfinished", count = report.unfinished, runs = report.runs),
        cure: say!("simulate.unfinished-cure", seed = seed),
    });
    let party = (!simulation.dungeon.players.contains(simulation.players)).then(|| Finding {
        id: "party-size",
        text: say!("simulate.party-size", players = simulation.players, allowed = simulation.dungeon.players),
        cure: say!("simulate.party-size-cure"),
    });
    let warnings = tally.warnings.iter().map(|warning| Finding {
        id: "warning",
        text: say!("simulate.warning", warning = warning.as_str()),
        cure: say!("simulate.warning-cure"),
    });
    let of_runs = unfinished.into_iter().chain(party).chain(warnings);
    if let Some(fights) = &report.fights {
        // Parties that die see too little of the deep floors to judge their rooms and pay.
        return of_runs.chain(of_fights(fights)).collect();
    }
    of_runs.chain(of_rooms(report, tally)).chain(of_mobs(report)).chain(of_pay(simulation, report)).collect()
}

/// `modes` begins with the dungeon's first.
pub fn overpaid_modes(modes: &[ModePay]) -> impl Iterator<Item = Finding> {
    let usual = modes.first().filter(|first| first.crystals_an_hour > 0.0);
    modes.iter().filter_map(move |mode| {
        let usual = usual.filter(|usual| mode.crystals_an_hour > OVERPAID * usual.crystals_an_hour)?;
        let text = say!(
            "simulate.overpaid",
            mode = mode.id.as_str(),
            crystals = mode.crystals_an_hour.round(),
            first = usual.id.as_str(),
            usual = usual.crystals_an_hour.round()
        );
        Some(Finding { id: "mode-pays-too-much", text, cure: say!("simulate.overpaid-cure") })
    })
}

fn of_fights(fights: &FightReport) -> impl Iterator<Item = Finding> {
    let weak = fights.cards.iter().filter(|card| card.effect.is_some_and(|it| it.value + CLEARLY * it.margin < 0.0));
    let cards = names(weak.map(|card| card.id.as_str())).map(|cards| Finding {
        id: "weak-card",
        text: say!("simulate.weak-card", cards = cards),
        cure: say!("simulate.weak-card-cure"),
    });
    let brief = fights.rooms.iter().filter(|room| room.early_kills.is_some_and(|share| share > 0.5));
    let bosses = names(brief.map(|room| room.id.as_str())).map(|rooms| Finding {
        id: "boss-dies-early",
        text: say!("simulate.brief-boss", rooms = rooms),
        cure: say!("simulate.brief-boss-cure"),
    });
    cards.into_iter().chain(bosses)
}

fn of_rooms(report: &Report, tally: &Tally) -> Vec<Finding> {
    let those = |test: &dyn Fn(usize) -> bool| {
        names((0..report.rooms.len()).filter(|&room| test(room)).map(|room| report.rooms[room].id.as_str()))
    };
    let mut causes: Vec<Absence> = report.rooms.iter().filter_map(|room| room.absence).collect();
    causes.sort_by_key(|&cause| cause as u8);
    causes.dedup();
    let absent = causes.into_iter().filter_map(|cause| {
        let rooms = those(&|room| report.rooms[room].absence == Some(cause))?;
        let text = say!("simulate.absent", rooms = rooms, reason = cause.reason());
        Some(Finding { id: "absent", text, cure: cause.cure() })
    });
    let is_rare = |offered| offered > 0 && (offered as f64) < RARE * report.runs as f64;
    let rare = those(&|room| is_rare(report.rooms[room].offered)).map(|rooms| Finding {
        id: "rare",
        text: say!("simulate.rare", rooms = rooms, percent = RARE * 100.0),
        cure: say!("simulate.rare-cure"),
    });
    let overdrawn = those(&|room| tally.rooms[room].overdrawn > 0).map(|rooms| Finding {
        id: "overdrawn",
        text: say!("simulate.overdrawn", rooms = rooms),
        cure: say!("simulate.overdrawn-cure"),
    });
    absent.chain(rare).chain(overdrawn).collect()
}

fn of_pay(simulation: &Simulation, report: &Report) -> impl Iterator<Item = Finding> {
    let purse = report.purse;
    let hoard = (purse.gold_spent < LITTLE_SPENT * purse.gold_earned).then(|| Finding {
        id: "gold-piles-up",
        text: say!("simulate.hoard", spent = purse.gold_spent.round(), earned = purse.gold_earned.round()),
        cure: say!("simulate.hoard-cure"),
    });
    let no_crystals = (purse.crystals <= 0.0 && report.unfinished == 0).then(|| Finding {
        id: "no-crystals",
        text: say!("simulate.no-crystals"),
        cure: say!("simulate.no-crystals-cure"),
    });
    let [first, last] = [0, report.bands.len() - 1].map(|band| report.bands[band].purse.crystals);
    let runaway =
        (simulation.mode.length.last().is_none() && first > 0.0 && last >= RUNAWAY * first).then(|| Finding {
            id: "crystals-run-away",
            text: say!("simulate.runaway", first = first.round(), last = last.round()),
            cure: say!("simulate.runaway-cure"),
        });
    [hoard, no_crystals, runaway].into_iter().flatten()
}

fn of_mobs(report: &Report) -> impl Iterator<Item = Finding> {
    let capped = report.caps.iter().filter(|cap| cap.on != Capped::Wave).map(|cap| {
        let (floor, limit) = (cap.floor, cap.limit);
        let text = match cap.on {
            Capped::Health => say!("simulate.capped-health", floor = floor, limit = limit),
            Capped::Damage => say!("simulate.capped-damage", floor = floor, limit = limit),
            Capped::Level => say!("simulate.capped-level", floor = floor, limit = limit),
            Capped::Amount | Capped::Wave => say!("simulate.capped-amount", floor = floor, limit = limit),
        };
        Finding { id: "capped", text, cure: say!("simulate.capped-cure", key = cap.on.name()) }
    });
    let first_full = report.caps.iter().find(|cap| cap.on == Capped::Wave);
    let full = first_full.zip(names(report.caps.iter().filter_map(|cap| cap.room.as_deref()))).map(|(cap, rooms)| {
        let text = say!("simulate.full", floor = cap.floor, rooms = rooms);
        Finding { id: "full-waves", text, cure: say!("simulate.full-cure") }
    });
    let (first, last) = (&report.bands[0], &report.bands[report.bands.len() - 1]);
    let never_grow = report.bands.len() > 1
        && first.health.is_some()
        && last.health <= first.health
        && last.damage <= first.damage
        && last.level <= first.level;
    let flat =
        never_grow.then(|| Finding { id: "flat", text: say!("simulate.flat"), cure: say!("simulate.flat-cure") });
    capped.chain(full).chain(flat)
}

/// `None` for no names.
fn names<'a>(mut ids: impl Iterator<Item = &'a str>) -> Option<Text> {
    let named: Vec<Text> = ids.by_ref().take(MOST_NAMED).map(Text::from).collect();
    match ids.count() {
        _ if named.is_empty() => None,
        0 => Some(Text::List(named)),
        more => Some(say!("simulate.and-more", names = Text::List(named), more = more)),
    }
}

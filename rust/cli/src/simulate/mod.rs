//! `cinderdeep simulate`.

mod chart;
mod fights;
mod html;
mod json;
mod page;
mod summary;

use std::fs::File;
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use cinderdeep_base::dice::Seed;
use cinderdeep_config::{Text, say};
use cinderdeep_dungeon::Mode;
use cinderdeep_sim::{Estimate, ModePay, Report, Simulation};

use crate::arguments::SimulateRequest;
use crate::bots::Players;
use crate::loaded::Loaded;
use crate::{CommandError, bots, write_json};

/// Of each other mode, to compare its pay.
const RUNS_TO_COMPARE: u32 = 50;
/// Of an endless one, where strong bots would take longer than the runs that were asked for.
const FLOORS_TO_COMPARE: u32 = 10;

/// What was played, and what came of it.
struct Results {
    simulation: Simulation,
    seeds: RangeInclusive<Seed>,
    report: Report,
    /// In the dungeon's order. Empty unless the bots fight.
    modes: Vec<ModePay>,
}

pub fn run(request: &SimulateRequest, out: &mut impl Write) -> Result<(), CommandError> {
    let options = &request.bots;
    if !request.fight
        && (options.skill.is_some() || options.gear.is_some() || options.class.is_some() || options.bought)
    {
        return Err(CommandError::Usage(
            "--skill, --gear, --class and --bought are for bots that fight; add --fight".into(),
        ));
    }
    let seeds = crate::seeds(options.seed, request.runs)?;
    let mut loaded = Loaded::open(&request.target.dir);
    let mode = loaded.playable(options.party.mode.as_deref())?.1.clone();
    let dungeon = loaded.dungeon.take().and_then(Arc::into_inner).expect("no one else holds the dungeon");
    let simulation = bots::simulation(dungeon, &mode, options, request.fight, loaded.language())?;
    if let Some(path) = &request.html {
        // Before the wait rather than after it. An earlier page stays until there is a new one.
        File::options().create(true).append(true).open(path).map_err(|error| naming(path, &error))?;
    }

    let players = Players::new(options)?;
    let mut report = cinderdeep_sim::report(&simulation, &players.play(&simulation, 0..request.runs));
    let modes = if request.fight { pay_of_modes(&simulation, &report, request, &players) } else { Vec::new() };
    report.findings.extend(cinderdeep_sim::overpaid_modes(&modes));
    let results = Results { simulation, seeds, report, modes };
    if let Some(path) = &request.html {
        fs::write(path, page::draw(&results, loaded.language())).map_err(|error| naming(path, &error))?;
    }
    if request.target.json {
        return Ok(write_json(out, &json::of(&results, loaded.language()))?);
    }
    Ok(summary::write(&results, request.html.as_deref(), loaded.language(), out)?)
}

fn pay_of_modes(played: &Simulation, report: &Report, request: &SimulateRequest, players: &Players) -> Vec<ModePay> {
    let pay =
        |simulation: &Simulation, report: &Report| Some(ModePay::new(simulation, report.runs, report.fights.as_ref()?));
    let of_mode = |mode: &Mode| {
        if mode.id == played.mode.id {
            return pay(played, report);
        }
        let mode = bots::ascended(&played.dungeon, mode, request.bots.ascension).ok()?;
        let floors = request.bots.floors.or(mode.length.last()).unwrap_or(FLOORS_TO_COMPARE);
        let other = played.in_mode(mode, floors);
        pay(&other, &cinderdeep_sim::report(&other, &players.play(&other, 0..request.runs.min(RUNS_TO_COMPARE))))
    };
    played.dungeon.modes.iter().filter_map(of_mode).collect()
}

fn naming(path: &Path, error: &io::Error) -> io::Error {
    io::Error::other(format!("{}: {error}; give --html a file in a folder that you can write to", path.display()))
}

impl Results {
    fn setting(&self) -> Text {
        let setting = say!(
            "simulate.setting",
            mode = self.simulation.mode.name(),
            players = self.simulation.players,
            floors = self.simulation.floors,
            runs = self.report.runs,
            first = *self.seeds.start(),
            last = *self.seeds.end(),
        );
        match self.simulation.fighters {
            Some(bots) => {
                say!("simulate.setting-fight", setting = setting, skill = bots.skill.name(), gear = bots.outfit.name())
            }
            None => setting,
        }
    }

    /// What the figures are worth.
    fn caveat(&self) -> Text {
        if self.report.fights.is_some() { say!("simulate.estimates") } else { say!("simulate.survivors") }
    }

    fn all_clear(&self) -> Text {
        if self.report.fights.is_some() { say!("simulate.no-fight-findings") } else { say!("simulate.no-findings") }
    }

    /// Empty unless the bots fight.
    fn fight_headlines(&self) -> Vec<(Text, String)> {
        let of_fights = self.report.fights.iter().flat_map(|fights| {
            [
                (say!("simulate.win-rate"), with_margin(fights.win_rate)),
                (say!("simulate.minutes"), figure(fights.minutes)),
                (say!("simulate.crystals-an-hour"), figure(fights.crystals_an_hour)),
            ]
        });
        of_fights.collect()
    }

    /// Of the mean run.
    fn headlines(&self) -> [(Text, f64); 5] {
        let Report { rooms_entered, mobs, purse, .. } = self.report;
        [
            (say!("simulate.run-rooms"), rooms_entered),
            (say!("simulate.run-mobs"), mobs),
            (say!("simulate.gold-earned"), purse.gold_earned),
            (say!("simulate.gold-spent"), purse.gold_spent),
            (say!("simulate.crystals"), purse.crystals),
        ]
    }
}

/// With fewer decimals as it grows.
fn figure(number: f64) -> String {
    match number.abs() {
        ..10.0 => format!("{number:.2}"),
        ..100.0 => format!("{number:.1}"),
        ..1e7 => format!("{number:.0}"),
        _ => format!("{number:.1e}"),
    }
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

fn with_margin(rate: Estimate) -> String {
    format!("{} ±{:.0}", percent(rate.value), 100.0 * rate.margin)
}

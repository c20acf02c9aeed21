//! `cinderdeep simulate`.

mod chart;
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
use cinderdeep_sim::{Report, Simulation, Tally};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::arguments::SimulateRequest;
use crate::loaded::Loaded;
use crate::{CommandError, write_json};

const ENDLESS_FLOORS: u32 = 30;
/// Enough to repay setting up a game and building its rooms, and few enough to keep every core busy to the end.
const FLOORS_A_BATCH: u32 = 100;

/// What was played, and what came of it.
struct Results {
    simulation: Simulation,
    seeds: RangeInclusive<Seed>,
    report: Report,
}

pub fn run(request: &SimulateRequest, out: &mut impl Write) -> Result<(), CommandError> {
    let seeds = crate::seeds(request.seed, request.runs)?;
    let mut loaded = Loaded::open(&request.target.dir);
    let mode = loaded.playable(request.party.mode.as_deref())?.1.clone();
    let dungeon = loaded.dungeon.take().and_then(Arc::into_inner).expect("no one else holds the dungeon");
    let floors = request.floors.or(mode.length.last()).unwrap_or(ENDLESS_FLOORS);
    let simulation = Simulation::new(dungeon, mode, request.party.players, floors, &loaded.language().code);
    if let Some(path) = &request.html {
        // Before the wait rather than after it. An earlier page stays until there is a new one.
        File::options().create(true).append(true).open(path).map_err(|error| naming(path, &error))?;
    }

    let report = cinderdeep_sim::report(&simulation, &play(&simulation, request)?);
    let results = Results { simulation, seeds, report };
    if let Some(path) = &request.html {
        fs::write(path, page::draw(&results, loaded.language())).map_err(|error| naming(path, &error))?;
    }
    if request.target.json {
        return Ok(write_json(out, &json::of(&results, loaded.language()))?);
    }
    Ok(summary::write(&results, request.html.as_deref(), loaded.language(), out)?)
}

fn play(simulation: &Simulation, request: &SimulateRequest) -> Result<Tally, CommandError> {
    let threads = ThreadPoolBuilder::new().num_threads(request.threads.map_or(0, usize::from)).build();
    let threads =
        threads.map_err(|error| CommandError::Usage(format!("can't start the threads ({error}); lower --threads")))?;
    // It draws on stderr, and only when that is a terminal.
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta:>4}").expect("the template is valid");
    let bar = ProgressBar::new(u64::from(request.runs) * u64::from(simulation.floors)).with_style(style);

    let size = FLOORS_A_BATCH.div_ceil(simulation.floors);
    let batches = (0..request.runs.div_ceil(size)).into_par_iter().map(|batch| {
        let [first, last] = [batch * size, request.runs.min((batch + 1) * size) - 1].map(Seed::from);
        simulation.play(request.seed + first..=request.seed + last, &|| bar.inc(1))
    });
    let tally = threads.install(|| batches.reduce(|| simulation.empty_tally(), Tally::merged));
    bar.finish_and_clear();
    Ok(tally)
}

fn naming(path: &Path, error: &io::Error) -> io::Error {
    io::Error::other(format!("{}: {error}; give --html a file in a folder that you can write to", path.display()))
}

impl Results {
    fn setting(&self) -> Text {
        say!(
            "simulate.setting",
            mode = self.simulation.mode.name(),
            players = self.simulation.players,
            floors = self.simulation.floors,
            runs = self.report.runs,
            first = *self.seeds.start(),
            last = *self.seeds.end(),
        )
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

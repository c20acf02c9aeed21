//! Sets up the bots that the command line asks for, and has them play on every core.

use std::ops::Range;

use cinderdeep_base::dice::Seed;
use cinderdeep_config::{Language, is_same_word};
use cinderdeep_dungeon::classes::ClassId;
use cinderdeep_dungeon::{Dungeon, Mode};
use cinderdeep_sim::{Fighters, Outfit, Simulation, Skill, Tally};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::arguments::{self, Bots, Gear};
use crate::{CommandError, loaded};

const ENDLESS_FLOORS: u32 = 30;
/// At least. Enough to repay setting up a game and building its rooms.
const FLOORS_A_BATCH: u32 = 100;
/// Enough to keep every core busy to the end.
const BATCHES_A_THREAD: u32 = 8;

pub struct Players {
    threads: ThreadPool,
    first_seed: Seed,
}

impl Players {
    pub fn new(options: &Bots) -> Result<Self, CommandError> {
        let threads = ThreadPoolBuilder::new().num_threads(options.threads.map_or(0, usize::from)).build();
        let threads = threads
            .map_err(|error| CommandError::Usage(format!("can't start the threads ({error}); lower --threads")))?;
        Ok(Self { threads, first_seed: options.seed })
    }

    /// The runs are counted from the first seed.
    pub fn play(&self, simulation: &Simulation, runs: Range<u32>) -> Tally {
        let count = runs.end - runs.start;
        // It draws on stderr, and only when that is a terminal.
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {eta:>4}").expect("the template is valid");
        let bar = ProgressBar::new(u64::from(count) * u64::from(simulation.floors)).with_style(style);

        let shared_out = count / (BATCHES_A_THREAD * self.threads.current_num_threads() as u32);
        let size = FLOORS_A_BATCH.div_ceil(simulation.floors).max(shared_out);
        let seed = self.first_seed + Seed::from(runs.start);
        let batches = (0..count.div_ceil(size)).into_par_iter().map(|batch| {
            let [first, last] = [batch * size, count.min((batch + 1) * size) - 1].map(Seed::from);
            simulation.play(seed + first..=seed + last, &|| bar.inc(1))
        });
        let tally = self.threads.install(|| batches.reduce(|| simulation.empty_tally(), Tally::merged));
        bar.finish_and_clear();
        tally
    }
}

pub fn simulation(
    dungeon: Dungeon,
    mode: &Mode,
    options: &Bots,
    fights: bool,
    language: &Language,
) -> Result<Simulation, CommandError> {
    let fighters = fights.then(|| fighters(&dungeon, options)).transpose()?;
    let mode = ascended(&dungeon, mode, options.ascension)?;
    let floors = options.floors.or(mode.length.last()).unwrap_or(ENDLESS_FLOORS);
    Ok(Simulation::new(dungeon, mode, options.party.players, floors, fighters, &language.code))
}

pub fn ascended(dungeon: &Dungeon, mode: &Mode, ascension: u32) -> Result<Mode, CommandError> {
    dungeon.ascended(mode, ascension).ok_or_else(|| {
        let count = dungeon.ascensions_of(mode).len();
        CommandError::Usage(format!("there is no ascension {ascension}; the mode `{}` has {count}", mode.id))
    })
}

fn fighters(dungeon: &Dungeon, options: &Bots) -> Result<Fighters, CommandError> {
    let ids: Vec<_> = dungeon.classes.iter().map(|class| class.id.as_str()).collect();
    let find = |id: &String| {
        let found = ids.iter().position(|known| is_same_word(known, id));
        found.map(ClassId).ok_or_else(|| loaded::unknown(["class", "classes"], id, &ids))
    };
    let skill = match options.skill {
        Some(arguments::Skill::Novice) => Skill::Novice,
        Some(arguments::Skill::Average) | None => Skill::Average,
        Some(arguments::Skill::Expert) => Skill::Expert,
    };
    let outfit = match options.gear {
        Some(Gear::None) => Outfit::None,
        Some(Gear::Iron) | None => Outfit::Iron,
        Some(Gear::Diamond) => Outfit::Diamond,
        Some(Gear::Netherite) => Outfit::Netherite,
    };
    Ok(Fighters { skill, outfit, class: options.class.as_ref().map(find).transpose()?, has_bought: options.bought })
}

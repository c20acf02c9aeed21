//! The command line.

use std::path::PathBuf;

use cinderdeep_base::dice::Seed;
use cinderdeep_base::space::Pos;
use cinderdeep_config::keyword;
use cinderdeep_dungeon::MAX_PLAYERS;
use cinderdeep_dungeon::limits::MAX_FLOOR;
use cinderdeep_openworld::TICKS_A_DAY;
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};

/// How far a world reaches, in blocks.
const BORDER: i32 = 30_000_000;

/// Makes, checks and balances Cinderdeep dungeons without a server.
#[derive(Parser)]
#[command(version, after_help = "Exit status: 0 fine, 1 a file has an error or is refused, 2 wrong usage.")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a commented dungeon that is playable at once
    New {
        /// The folder to make, whose name is the dungeon's id
        dir: PathBuf,
    },
    /// Report every problem in a dungeon's files
    Check(Target),
    /// Show a room's figures and problems, and draw it
    Room(RoomRequest),
    /// Show one floor's rules after layering, and its growth
    Rules(RulesRequest),
    /// Show the doors and mobs of runs, as the server would draw them
    Preview(PreviewRequest),
    /// Play many runs with bots, and report on doors, rooms, mobs and pay; with --fight, on wins too
    Simulate(SimulateRequest),
    /// Find the growth of mobs at which bots win a given share of runs
    Tune(TuneRequest),
    /// Roll mobs of the open world, and say which rules apply to them
    Mob(MobRequest),
    /// Draw the levels of the open world around the spawn
    Map(MapRequest),
    /// Convert another plugin's settings into a world-scaling.yml
    Import(ImportRequest),
    /// Print the script that completes this program's commands in a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct RoomRequest {
    /// A room's folder, or a .schem, .nbt, .litematic or .schematic file
    pub path: PathBuf,
    /// Draw it from above, with its markers
    #[arg(long, value_name = "FILE")]
    pub png: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Target {
    /// A dungeon's folder; config.yml is read from two folders up
    pub dir: PathBuf,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Party {
    /// The mode [default: the dungeon's first]
    #[arg(long)]
    pub mode: Option<String>,
    /// The size of the party
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=i64::from(MAX_PLAYERS)))]
    pub players: u32,
}

#[derive(Args)]
pub struct RulesRequest {
    #[command(flatten)]
    pub target: Target,
    /// The floor, from 1
    #[arg(long, value_parser = value_parser!(u32).range(1..=i64::from(MAX_FLOOR)))]
    pub floor: u32,
    #[command(flatten)]
    pub party: Party,
}

#[derive(Args)]
pub struct PreviewRequest {
    #[command(flatten)]
    pub target: Target,
    /// The first run's seed
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    pub seed: Seed,
    /// Stop after this many floors [default: all, or 10 of an endless mode]
    #[arg(long, value_parser = value_parser!(u32).range(1..=100_000))]
    pub floors: Option<u32>,
    #[command(flatten)]
    pub party: Party,
    /// Which door to take at each choice
    #[arg(long, value_enum, default_value_t = Pick::First)]
    pub pick: Pick,
    /// How many runs, with seeds counting up
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub runs: u32,
}

#[derive(Args)]
pub struct SimulateRequest {
    #[command(flatten)]
    pub target: Target,
    /// How many runs, with seeds counting up
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub runs: u32,
    /// Play each fight in a model, with bots that can die
    #[arg(long)]
    pub fight: bool,
    #[command(flatten)]
    pub bots: Bots,
    /// Also write a page with charts
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub struct TuneRequest {
    #[command(flatten)]
    pub target: Target,
    /// The share of runs to be won, in percent
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    pub win: f64,
    /// Save the change in floors.yml
    #[arg(long)]
    pub write: bool,
    /// The most runs for each try; fewer are quicker and less exact
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u32).range(100..=1_000_000))]
    pub runs: u32,
    #[command(flatten)]
    pub bots: Bots,
}

/// Who plays, and how far.
#[derive(Args)]
pub struct Bots {
    /// Stop after this many floors [default: all, or 30 of an endless mode]
    #[arg(long, value_parser = value_parser!(u32).range(1..=100_000))]
    pub floors: Option<u32>,
    #[command(flatten)]
    pub party: Party,
    /// The ascension of the mode
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub ascension: u32,
    /// How well the bots fight [default: average]
    #[arg(long, value_enum)]
    pub skill: Option<Skill>,
    /// The sword and armour that the bots bring [default: iron]
    #[arg(long, value_enum)]
    pub gear: Option<Gear>,
    /// The class of every bot [default: each draws one]
    #[arg(long)]
    pub class: Option<String>,
    /// Give every bot all the unlocks of the dungeon's shop
    #[arg(long)]
    pub bought: bool,
    /// The first run's seed
    #[arg(long, default_value_t = 1, allow_negative_numbers = true)]
    pub seed: Seed,
    /// How many threads play; the result is the same [default: one for each core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
}

/// A mob of the open world, and all that the rules ask about it but its position.
#[derive(Args)]
pub struct Circumstances {
    /// A world-scaling.yml
    pub file: PathBuf,
    /// A Minecraft id, or mythic:<name>
    #[arg(long = "type", default_value = "zombie")]
    pub kind: String,
    /// The player's level, where the mob's level follows it
    #[arg(long, value_parser = value_parser!(i32).range(0..=100_000))]
    pub player_level: Option<i32>,
    /// The world's name
    #[arg(long, default_value = "world")]
    pub world: String,
    /// Where the world's spawn is
    #[arg(long, value_name = "X,Z", default_value = "0,0", allow_hyphen_values = true, value_parser = column)]
    pub spawn: Pos,
    /// The mob's height
    #[arg(long, default_value_t = 64, allow_negative_numbers = true, value_parser = value_parser!(i32).range(-2048..=2048))]
    pub y: i32,
    /// A biome's id, such as desert
    #[arg(long)]
    pub biome: Option<String>,
    /// day, night, or ticks from 0 to 23999
    #[arg(long, default_value = "day", value_parser = time_of_day)]
    pub time: i64,
    /// The world's age in days. The moon is full on day 0, 8, 16 and so on
    #[arg(long, default_value_t = 0)]
    pub day: u32,
    /// The light level
    #[arg(long, value_parser = value_parser!(u32).range(0..=15))]
    pub light: Option<u32>,
    /// Why the mob spawned, such as spawner
    #[arg(long, default_value = "natural")]
    pub reason: String,
    /// A structure that the mob is in; may be repeated
    #[arg(long = "structure", value_name = "ID")]
    pub structures: Vec<String>,
    /// A WorldGuard region that the mob is in; may be repeated
    #[arg(long = "region", value_name = "ID")]
    pub regions: Vec<String>,
}

#[derive(Args)]
pub struct MobRequest {
    #[command(flatten)]
    pub circumstances: Circumstances,
    /// The mob's {distance} in blocks, from whichever centre the file measures
    #[arg(long, default_value_t = 0.0, allow_negative_numbers = true, value_parser = distance)]
    pub distance: f64,
    /// The mob's position, in place of --distance
    #[arg(long, value_name = "X,Z", conflicts_with = "distance", allow_hyphen_values = true, value_parser = column)]
    pub at: Option<Pos>,
    /// How many to roll
    #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub samples: u32,
    /// Print JSON, a line each
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct MapRequest {
    #[command(flatten)]
    pub circumstances: Circumstances,
    /// How many blocks to draw to each side of the spawn
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(i32).range(16..=i64::from(BORDER)))]
    pub radius: i32,
    /// The picture to write
    #[arg(long, value_name = "FILE", default_value = "levels.png")]
    pub png: PathBuf,
}

#[derive(Args)]
pub struct ImportRequest {
    /// The plugin to switch from
    #[arg(value_enum, ignore_case = true)]
    pub plugin: Plugin,
    /// That plugin's folder
    pub folder: PathBuf,
    /// The file to write, which must not exist
    #[arg(long, value_name = "FILE", default_value = cinderdeep_openworld::FILE)]
    pub out: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Plugin {
    Levelledmobs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Pick {
    First,
    Last,
    Random,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Skill {
    Novice,
    Average,
    Expert,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Gear {
    None,
    Iron,
    Diamond,
    Netherite,
}

/// A share such as 0.5 is refused, as it would quietly ask for a dungeon that no one wins.
fn percent(word: &str) -> Result<f64, &'static str> {
    let number = word.strip_suffix('%').unwrap_or(word).parse().ok();
    let is_usable = |number: &f64| *number == 0.0 || (1.0..=100.0).contains(number);
    number.filter(is_usable).ok_or("give 0, or a percentage from 1 to 100, such as 50")
}

fn column(word: &str) -> Result<Pos, String> {
    let coordinate = |word: &str| word.trim().parse().ok().filter(|number| (-BORDER..=BORDER).contains(number));
    let position = word.split_once(',').and_then(|(x, z)| Some(Pos::new(coordinate(x)?, 0, coordinate(z)?)));
    position.ok_or_else(|| format!("give x and z, each within {BORDER} of 0, such as 100,-250"))
}

fn distance(word: &str) -> Result<f64, String> {
    let blocks = word.parse().ok().filter(|blocks| (0.0..=f64::from(2 * BORDER)).contains(blocks));
    blocks.ok_or_else(|| format!("give a number of blocks from 0 to {}", 2 * BORDER))
}

fn time_of_day(word: &str) -> Result<i64, &'static str> {
    let named = keyword(word, &[("day", 6000), ("noon", 6000), ("night", 18_000), ("midnight", 18_000)]);
    let ticks = named.or(word.parse().ok()).filter(|ticks| (0..TICKS_A_DAY).contains(ticks));
    ticks.ok_or("give day, night, or ticks from 0 to 23999")
}

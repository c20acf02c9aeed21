mod blades;
mod disk;
pub mod field;
mod fighting;
mod files;
mod inventory;
mod moves;
pub mod mysql;
pub mod nbt;
pub mod old_mysql;
pub mod open_world;
mod records;
pub mod relay;
mod screens;
mod story;
mod terrain;
mod test_server;

pub use files::{CELL, Files, project_text, rust_source, shipped, source_folders, steps_with_goals};
use proptest::test_runner::{Config, RngSeed};
pub use story::{CHEST, LEVER, PLATE, WALL};
pub use test_server::{ANN, BOB, CAT, TestServer};

pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
pub use fighting::OPEN_HALL;

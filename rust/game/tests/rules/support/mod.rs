mod blades;
mod disk;
mod files;
mod moves;
pub mod mysql;
pub mod nbt;
pub mod old_mysql;
mod pockets;
pub mod relay;
mod screens;
mod table;
mod terrain;

pub use files::{Files, project_text, rust_source, shipped};
use proptest::test_runner::{Config, RngSeed};
pub use table::{ANN, BOB, CAT, Table};

pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

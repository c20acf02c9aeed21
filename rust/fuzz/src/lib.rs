//! What the fuzz targets share.
//!
//! libFuzzer's panic hook aborts before anything unwinds, so a panic that the game would catch is a finding too.

pub mod corpus;
mod harness;
pub mod play;
pub mod problems;
/// The rule tests' stand-in for the shim, and their writers of NBT.
#[allow(dead_code, unused_imports, clippy::new_without_default, reason = "written for a test binary")]
#[path = "../../game/tests/rules/support/mod.rs"]
pub mod support;

pub use harness::confined;

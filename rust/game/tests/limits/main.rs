//! Each limit in docs/limits.md, at its value, just past it and far past it, under a cap on memory.

mod builds;
mod cap;
mod declared;
mod elites;
mod import;
mod play;
mod queues;
mod settings;
#[allow(dead_code, unused_imports, reason = "the rule tests use the rest")]
#[path = "../rules/support/mod.rs"]
mod support;
mod yaml;

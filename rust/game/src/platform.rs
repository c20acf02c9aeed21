//! The server that the game runs on.

use cinderdeep_base::dice::Seed;
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
pub struct Platform {
    /// Its name and version.
    pub server: String,
    /// Java, the system and the processor.
    #[serde(default)]
    pub host: String,
    pub mythic_mobs: bool,
    /// Seeds the seeds of runs.
    pub entropy: Seed,
}

//! Mobs outside the dungeons, whose levels follow their place or the players.

mod affixes;
mod bestiary;
mod centres;
mod conditions;
mod crowd;
mod defence;
mod drops;
mod edit;
mod equipment;
mod farms;
mod label;
mod mob;
mod names;
mod overrides;
mod roster;
mod rulebook;
mod scaling;
mod settings;
mod terms;
mod world;

pub use affixes::KnownAffix;
pub use conditions::{SPAWN_REASONS, Subject, TICKS_A_DAY};
pub use drops::Spoils;
pub use edit::{Change, Edit};
pub use rulebook::Rulebook;
pub use scaling::{Rolls, Scaling, Specimen};
pub use settings::{ELITE_LEVELS, OFFSETS, PERCENTS, SEVERALS, SOURCES};
pub use settings::{FILE, KEYS, WorldFile, read_rulebook};
pub use terms::Terms;
pub use world::{OpenWorld, Surroundings};

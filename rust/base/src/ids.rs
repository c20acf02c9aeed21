//! The ids that every hit names, and finding things by them.

pub type PlayerId = uuid::Uuid;
pub type MobId = uuid::Uuid;
/// One tenure of a square of the dungeon world. It is never given out again once abandoned.
pub type PlotId = u32;
/// Stands for the plot of a hit or a healing outside the dungeons.
pub const OPEN_WORLD: PlotId = 0;
/// The ledger's number.
pub type RunId = u32;

/// Keeps its order, so that a seed's run is the same everywhere. The standard hash would be most of a hit's cost.
pub type IdMap<K, V> = indexmap::IndexMap<K, V, foldhash::fast::FixedState>;

//! Finding things by the ids that every hit names.

/// Keeps its order, so that a seed's run is the same everywhere. The standard hash would be most of a hit's cost.
pub(crate) type IdMap<K, V> = indexmap::IndexMap<K, V, foldhash::fast::FixedState>;

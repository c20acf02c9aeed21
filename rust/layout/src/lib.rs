//! A room's blocks: generated halls, an owner's builds, the proof that one can be walked, and the plots that they stand on.

pub mod builds;
pub mod halls;
pub mod plots;

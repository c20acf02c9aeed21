//! What can be wrong with a dungeon whose files each read well.

mod fairness;
mod floors;

pub use fairness::fairness;
pub use floors::floors;

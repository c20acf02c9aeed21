//! What can be wrong with a dungeon whose files each read well.

mod fairness;
mod floors;
mod scripts;

pub use fairness::fairness;
pub use floors::floors;
pub use scripts::scripts;

//! The mark that a won run gets.

use serde::{Deserialize, Serialize};

/// Each with the least score that earns it.
const LETTERS: [(u32, &str); 4] = [(90, "S"), (75, "A"), (55, "B"), (35, "C")];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Grade {
    /// From 0 to 100.
    pub score: u32,
}

impl Grade {
    pub fn letter(self) -> &'static str {
        LETTERS.iter().find(|(least, _)| self.score >= *least).map_or("D", |(_, letter)| letter)
    }
}

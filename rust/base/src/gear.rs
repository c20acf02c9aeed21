//! Whether a run goes by the players' own gear.

use cinderdeep_config::{Text, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gear {
    Own,
    /// Everyone fights as if in iron.
    Synced,
}

impl Gear {
    pub const WORDS: [(&str, Self); 2] = [("own", Self::Own), ("synced", Self::Synced)];

    pub fn name(self) -> Text {
        match self {
            Self::Own => say!("gear.own"),
            Self::Synced => say!("gear.synced"),
        }
    }
}

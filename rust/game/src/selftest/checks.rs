//! The checks, in their order.

use cinderdeep_base::time::{Ticks, seconds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Check {
    Build,
    ReadBack,
    Spawn,
    Scale,
    Damage,
    MoveMob,
    Remove,
    Mythic,
    MovePlayer,
    Database,
    GameRules,
    Darkness,
    Void,
    HurtPlayer,
    Button,
    Run,
    Attacks,
}

impl Check {
    /// How many of [`ALL`](Self::ALL) the test makes without `full`.
    pub const QUICK: usize = 10;
    pub const ALL: [Self; 17] = [
        Self::Build,
        Self::ReadBack,
        Self::Spawn,
        Self::Scale,
        Self::Damage,
        Self::MoveMob,
        Self::Remove,
        Self::Mythic,
        Self::MovePlayer,
        Self::Database,
        Self::GameRules,
        Self::Darkness,
        Self::Void,
        Self::HurtPlayer,
        Self::Button,
        Self::Run,
        Self::Attacks,
    ];

    pub fn needs_a_player(self) -> bool {
        matches!(self, Self::MovePlayer | Self::HurtPlayer | Self::Button | Self::Run | Self::Attacks)
    }

    /// `None` for one that keeps its own time.
    pub fn patience(self) -> Option<Ticks> {
        match self {
            // Other rooms may be waiting to be built, and other rows to be written.
            Self::Build | Self::Database => Some(seconds(30)),
            Self::HurtPlayer => Some(seconds(15)),
            Self::Button | Self::Run | Self::Attacks => None,
            _ => Some(seconds(5)),
        }
    }
}

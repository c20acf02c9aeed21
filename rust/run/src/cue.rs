//! What sets a script off.

use cinderdeep_base::ids::{MobId, PlayerId};
use cinderdeep_base::space::Pos;

/// The occasion of a script.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cue {
    /// `None`: the whole party.
    pub player: Option<PlayerId>,
    pub target: Option<MobId>,
    pub place: Option<Pos>,
    /// Set as the script starts, so that `{floor}` keeps naming that floor after a delay.
    pub floor: u32,
    pub stacks: u32,
    /// Multiplies what it gives.
    pub rewards: f64,
    pub won: bool,
    /// It pays those who earned the floor, rather than the room.
    pub is_for_floor: bool,
    pub occasion: Occasion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    Usual,
    /// Set off by how a fight goes. It rolls other dice, so that a long fight shifts no reward.
    Combat,
    /// Earned or paid for, so no door or leaving may cut it short.
    Owed,
    /// A player's run is ending, and can't wait for a delay.
    Farewell,
}

impl Cue {
    pub const PARTY: Self = Self {
        player: None,
        target: None,
        place: None,
        floor: 0,
        stacks: 1,
        rewards: 1.0,
        won: false,
        is_for_floor: false,
        occasion: Occasion::Usual,
    };
    pub const COMBAT: Self = Self { occasion: Occasion::Combat, ..Self::PARTY };

    pub fn of(player: PlayerId) -> Self {
        Self { player: Some(player), ..Self::PARTY }
    }

    pub fn on(self, occasion: Occasion) -> Self {
        Self { occasion, ..self }
    }
}

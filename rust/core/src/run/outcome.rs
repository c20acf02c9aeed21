//! Why a player's run ended.

use cinderdeep_config::{Text, say};
use serde::{Deserialize, Serialize};

use crate::border::PlayerId;
use crate::game::Server;
use crate::time::{Ticks, seconds};

/// The names are stored in the ledger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Victory,
    Retreat,
    Wipe,
    Left,
    Kicked,
    Idle,
    /// Teleported out in spite of the seal.
    Escaped,
    /// Another plugin kept refusing our teleport.
    Barred,
    /// Their held place ran out.
    TimedOut,
    /// The room or the run took too long.
    OutOfTime,
    Stopped,
    Shutdown,
    /// Not resumed after a restart or crash.
    Abandoned,
    Fault,
}

impl Outcome {
    pub(crate) fn text(self) -> Text {
        match self {
            Self::Victory => say!("outcome.victory"),
            Self::Retreat => say!("outcome.retreat"),
            Self::Wipe => say!("outcome.wipe"),
            Self::Left => say!("outcome.left"),
            Self::Kicked => say!("outcome.kicked"),
            Self::Idle => say!("outcome.idle"),
            Self::Escaped => say!("outcome.escaped"),
            Self::Barred => say!("outcome.barred"),
            Self::TimedOut => say!("outcome.timed-out"),
            Self::OutOfTime => say!("outcome.out-of-time"),
            Self::Stopped => say!("outcome.stopped"),
            Self::Shutdown => say!("outcome.shutdown"),
            Self::Abandoned => say!("outcome.abandoned"),
            Self::Fault => say!("outcome.fault"),
        }
    }

    pub(super) fn is_success(self) -> bool {
        matches!(self, Self::Victory | Self::Retreat)
    }

    /// A leader must not be able to rob a member by kicking them.
    pub(super) fn keeps_all_crystals(self) -> bool {
        self.is_success() || self == Self::Kicked
    }

    /// How long the party stays in the room afterwards.
    pub(super) fn pause(self) -> Ticks {
        match self {
            Self::Victory => seconds(5),
            Self::Wipe | Self::OutOfTime => seconds(3),
            _ => 0,
        }
    }

    pub(super) fn announce(self, player: PlayerId, server: &mut Server) {
        server.title(player, &self.text(), &say!("run.going-home"));
        server.sound(
            player,
            if self.is_success() { "ui.toast.challenge_complete" } else { "entity.wither.death" },
            0.7,
            1.0,
        );
    }
}

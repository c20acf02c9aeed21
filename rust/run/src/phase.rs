//! How far a run has come in its room.

use cinderdeep_base::outcome::Outcome;
use cinderdeep_base::time::Ticks;

use crate::ballot::Ballot;

#[derive(Debug)]
pub(crate) enum Phase {
    /// The first room is being built.
    Preparing,
    Fighting,
    /// The doors are open.
    Choosing(Ballot),
    /// A door is chosen, and the room behind it is still being built.
    Passing {
        door: usize,
    },
    /// The party has a moment to take in its victory or wipe.
    Ending {
        outcome: Outcome,
        at: Ticks,
    },
    Over,
}

//! Hits on a player that another plugin cancels. A dodge stands; god mode, which cancels them all, doesn't.

use cinderdeep_base::time::{Ticks, seconds};

/// In a row, after a hit that no one cancelled.
const MOST_DODGES: u32 = 2;
/// By then it is no luck, and the player should know why their god mode fails.
const TELL_AT: u32 = MOST_DODGES + 3;
/// With none that reached the player in the whole run. Even a dodge of one in two gets there once in a thousand runs.
const MOST_IN_VAIN: u32 = 10;
/// Login plugins freeze and shield a player until they have typed their password.
const TIME_TO_LOG_IN: Ticks = seconds(30);

#[derive(Clone, Copy, Debug)]
pub(crate) struct CancelledHits {
    in_a_row: u32,
    /// The hit that is weighed next lands only because we insist.
    is_overruled: bool,
    logs_in_until: Ticks,
    /// Those that we let through, and that a later listener took away. `None` once one has reached the player.
    in_vain: Option<u32>,
}

impl CancelledHits {
    /// With no dodge in hand, so that god mode spares a player not even the first hit.
    pub const FRESH: Self = Self { in_a_row: MOST_DODGES, is_overruled: false, logs_in_until: 0, in_vain: Some(0) };

    /// Returns whether the hit lands all the same.
    pub fn overrule(&mut self, now: Ticks) -> bool {
        if now < self.logs_in_until {
            return false;
        }
        self.in_a_row = self.in_a_row.saturating_add(1);
        self.is_overruled = self.in_a_row > MOST_DODGES;
        self.is_overruled
    }

    pub fn reveal_god_mode(&self) -> bool {
        self.is_overruled && self.in_a_row == TELL_AT
    }

    pub fn weighed(&mut self) {
        if !std::mem::take(&mut self.is_overruled) {
            self.in_a_row = 0;
        }
    }

    pub fn rejoined(&mut self, now: Ticks) {
        self.logs_in_until = now + TIME_TO_LOG_IN;
    }

    /// Returns whether this is the hit that shows a god mode which has the last word.
    pub fn let_through(&mut self) -> bool {
        self.in_vain = self.in_vain.map(|count| count.saturating_add(1));
        self.in_vain == Some(MOST_IN_VAIN + 1)
    }

    pub fn reached(&mut self) {
        self.in_vain = None;
    }

    /// Whoever can strike or walk has logged in.
    pub fn acted(&mut self) {
        self.logs_in_until = 0;
    }
}

//! Keeps something from happening too often.

use cinderdeep_base::time::Ticks;

#[derive(Clone, Copy, Debug, Default)]
pub struct Throttle {
    next: Ticks,
}

impl Throttle {
    /// Returns whether it may happen now. If so, it may not for `pause`.
    pub fn try_again(&mut self, now: Ticks, pause: Ticks) -> bool {
        let may = now >= self.next;
        if may {
            self.next = now + pause;
        }
        may
    }
}

//! The core's only clock is the count of server ticks.

pub type Ticks = u64;

pub const TICKS_A_SECOND: Ticks = 20;

pub const fn seconds(count: u32) -> Ticks {
    count as Ticks * TICKS_A_SECOND
}

/// `12:05`
pub fn minutes_and_seconds(ticks: Ticks) -> String {
    let seconds = ticks / TICKS_A_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

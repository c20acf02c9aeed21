//! Time: the count of server ticks, and the date.

use cinderdeep_config::{Text, say};

pub type Ticks = u64;
/// Since 1970.
pub type Seconds = i64;

pub const TICKS_A_SECOND: Ticks = 20;

/// In seconds: how far the clocks of two servers may differ, or a time service may set one back.
const CLOCK_SLACK: i64 = 5;

pub const fn seconds(count: u32) -> Ticks {
    count as Ticks * TICKS_A_SECOND
}

pub fn nearest_ticks(seconds: f64) -> Ticks {
    (seconds * TICKS_A_SECOND as f64).round() as Ticks
}

/// Both count from 1970, which began on a Thursday. A week begins on Monday.
pub fn week_of(day: i64) -> i64 {
    (day + 3).div_euclid(7)
}

pub fn first_day_of(week: i64) -> i64 {
    7 * week - 3
}

/// `12:05`
pub fn minutes_and_seconds(ticks: Ticks) -> String {
    let seconds = ticks / TICKS_A_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A wait, in its two largest units.
pub fn duration(seconds: i64) -> Text {
    match (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60) {
        (0, 0, 0, seconds) => say!("duration.seconds", seconds = seconds),
        (0, 0, minutes, seconds) => say!("duration.minutes", minutes = minutes, seconds = seconds),
        (0, hours, minutes, _) => say!("duration.hours", hours = hours, minutes = minutes),
        (days, hours, ..) => say!("duration.days", days = days, hours = hours),
    }
}

/// The wall clock, as the last tick reported it. Only what outlasts a restart goes by it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Calendar {
    /// Seconds since 1970.
    pub now: i64,
    pub utc_offset: i32,
    /// What it showed once it was last set back, or 0.
    set_back_to: i64,
}

impl Calendar {
    /// Bounded, so that no sum of times overflows whatever the host's clock says.
    pub fn set(&mut self, now: i64, utc_offset: i32) {
        const YEAR_10_000: i64 = 253_402_300_800;
        let now = now.clamp(0, YEAR_10_000);
        let set_back_to = if now + CLOCK_SLACK < self.now { now } else { self.set_back_to };
        *self = Self { now, utc_offset, set_back_to };
    }

    /// A stored time that is yet to come was written by a clock that ran ahead. It isn't corrected in the store, as it
    /// may be now that the clock is wrong.
    pub fn in_the_past(self, stored: i64) -> i64 {
        if stored > self.now + CLOCK_SLACK { self.set_back_to } else { stored.min(self.now) }
    }

    /// Days since 1970, in the server's time zone.
    pub fn today(self) -> i64 {
        (self.now + i64::from(self.utc_offset)).div_euclid(86_400)
    }

    pub fn week(self) -> i64 {
        week_of(self.today())
    }

    /// `2026-03-14 15:09`, in the server's time zone.
    pub fn describe(self, time: i64) -> String {
        let local = chrono::DateTime::from_timestamp(time + i64::from(self.utc_offset), 0);
        local.unwrap_or_default().format("%Y-%m-%d %H:%M").to_string()
    }
}

//! The arc of a running jump, by the game's own numbers.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::stance::JUMP;
use crate::halls::collision::BLOCK;
use crate::halls::layout::PLAYER_WIDTH;

/// In half blocks. A longer gap takes a jump on the very last tick, which not every player manages.
pub(super) const LONGEST_LEAP: i32 = 6;
/// In half blocks. A player runs over such a gap with no jump at all.
pub(super) const SHORT_GAP: i32 = 2;

// In blocks and ticks.
const TAKE_OFF: f64 = 0.42;
const GRAVITY: f64 = 0.08;
const DRAG: f64 = 0.98;
const SPRINT: f64 = 0.28;
const TICKS: usize = 13;

/// For each headroom up to a whole jump's, the height of the feet at each tick.
static ARCS: LazyLock<Vec<Vec<i32>>> = LazyLock::new(|| (0..=JUMP).map(arc).collect());

/// The most that a player's feet are above the take-off after so many half blocks, under a ceiling that lets them
/// rise by `headroom`.
pub(super) fn height_after(steps: i32, headroom: i32) -> i32 {
    let height = ARCS[headroom as usize][ticks_for(steps)..].iter().copied().max().unwrap_or(i32::MIN);
    if steps <= SHORT_GAP { height.max(0) } else { height }
}

/// The least that the feet have risen by then. Under a lower ceiling that begins there, the player hits its side.
pub(super) fn rise_before(steps: i32, headroom: i32) -> i32 {
    ARCS[headroom as usize][..=ticks_for(steps)].iter().copied().max().unwrap_or(0)
}

/// Whether the feet are ever at one of these heights. A jump moves in ticks, and may skip a tight opening.
pub(super) fn meets(heights: RangeInclusive<i32>, headroom: i32) -> bool {
    ARCS[headroom as usize].iter().any(|height| heights.contains(height))
}

/// A player leaves one edge with their heel, and meets the other with their toe.
fn ticks_for(steps: i32) -> usize {
    ((f64::from(steps) / 2.0 - PLAYER_WIDTH) / SPRINT).ceil().max(0.0) as usize
}

fn arc(headroom: i32) -> Vec<i32> {
    let (ceiling, take_off) = (f64::from(headroom), TAKE_OFF * f64::from(BLOCK));
    let fly = |&(height, speed): &(f64, f64)| {
        let speed_left = if height + speed > ceiling { 0.0 } else { speed };
        Some(((height + speed).min(ceiling), (speed_left - GRAVITY * f64::from(BLOCK)) * DRAG))
    };
    std::iter::successors(Some((0.0, take_off)), fly).take(TICKS).map(|(height, _)| height.floor() as i32).collect()
}

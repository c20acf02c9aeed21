//! The rows of a map's legend: which levels share a colour.

use std::collections::BTreeSet;

use crate::picture::{Color, rgb};

const MOST_BANDS: usize = 20;
/// From safe to deadly.
const RAMP: [Color; 6] = [rgb(0x3fa66b), rgb(0xa6d15f), rgb(0xf7e26b), rgb(0xf59e42), rgb(0xdf4b45), rgb(0x9a4fc2)];

pub struct Band {
    pub lowest: i32,
    pub highest: i32,
    pub color: Color,
}

impl Band {
    /// The narrowest bands that fit the legend, the lowest first.
    pub fn covering(levels: &BTreeSet<i32>) -> Vec<Self> {
        let levels = Vec::from_iter(levels.iter().copied());
        let grouped = |width: i32| Vec::from_iter(levels.chunk_by(|a, b| (a - 1) / width == (b - 1) / width));
        let groups = round_numbers().map(grouped).find(|groups| groups.len() <= MOST_BANDS).unwrap_or_default();
        let band = |(index, group): (usize, &&[i32])| Self {
            lowest: group[0],
            highest: group[group.len() - 1],
            color: on_ramp(index as f64 / (groups.len() - 1).max(1) as f64),
        };
        groups.iter().enumerate().map(band).collect()
    }

    pub fn name(&self) -> String {
        if self.lowest == self.highest { self.lowest.to_string() } else { format!("{}-{}", self.lowest, self.highest) }
    }
}

/// 1, 2, 5, 10, 20 and so on.
pub fn round_numbers() -> impl Iterator<Item = i32> {
    (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)))
}

fn on_ramp(share: f64) -> Color {
    let position = share * (RAMP.len() - 1) as f64;
    let [from, to] = [position.floor(), position.ceil()].map(|index| RAMP[index as usize].map(f64::from));
    [0, 1, 2].map(|channel| (from[channel] + (to[channel] - from[channel]) * position.fract()) as u8)
}

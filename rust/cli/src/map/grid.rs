//! The level at each pixel of a map.

use std::collections::HashMap;

use cinderdeep_base::space::Pos;
use cinderdeep_openworld::{Rolls, Specimen, Terms};

use crate::CommandError;
use crate::encounter::Encounter;

/// Pixels from the spawn to the edge.
pub const REACH: i32 = 300;
pub const SIDE: i32 = 2 * REACH + 1;
/// A level that is rolled is drawn as the median of so many mobs.
const ROLLS: i64 = 101;

pub struct Grid {
    /// Row by row from the north. `None` where the mob is left alone.
    levels: Vec<Option<i32>>,
    /// The names of those that apply anywhere.
    pub rules: Vec<String>,
}

impl Grid {
    pub fn measure(encounter: &Encounter, spawn: Pos, radius: i32) -> Result<Self, CommandError> {
        let blocks_a_pixel = f64::from(radius) / f64::from(REACH);
        let blocks = |pixel: i32| (f64::from(pixel - REACH) * blocks_a_pixel).round() as i32;
        let (mut grid, mut medians) = (Self { levels: Vec::new(), rules: Vec::new() }, HashMap::new());
        for (x, z) in (0..SIDE).flat_map(|z| (0..SIDE).map(move |x| (x, z))) {
            let terms = encounter.terms(Pos::new(spawn.x + blocks(x), 0, spawn.z + blocks(z)), None);
            let rules: Vec<_> = terms.rules().map(|name| grid.number_of(name)).collect();
            let Some(mob) = terms.specimen(&encounter.kind, 0) else {
                grid.levels.push(None);
                continue;
            };
            let player = encounter.player_level(&terms)?;
            // Pixels that agree in all this have the same rolls, which are too slow to make for each.
            let typical = terms.level(terms.scaling.typical(mob.nature), player);
            let ring = (rules, (terms.distance() / blocks_a_pixel) as i64, typical);
            grid.levels.push(*medians.entry(ring).or_insert_with(|| median(&terms, &encounter.kind, player)));
        }
        Ok(grid)
    }

    fn number_of(&mut self, rule: &str) -> usize {
        self.rules.iter().position(|known| known == rule).unwrap_or_else(|| {
            self.rules.push(rule.to_owned());
            self.rules.len() - 1
        })
    }

    pub fn at(&self, x: i32, z: i32) -> Option<i32> {
        self.levels[(z * SIDE + x) as usize]
    }

    pub fn levels(&self) -> impl Iterator<Item = Option<i32>> {
        self.levels.iter().copied()
    }

    pub fn range(&self) -> Option<(i32, i32)> {
        self.levels().flatten().min().zip(self.levels().flatten().max())
    }
}

/// Without elites.
fn median(terms: &Terms, kind: &str, player: i32) -> Option<i32> {
    let level = |mob: Specimen| terms.level(Specimen { rolls: Rolls { elite: None, ..mob.rolls }, ..mob }, player);
    let mut levels: Vec<_> = (0..ROLLS).filter_map(|seed| terms.specimen(kind, seed)).map(level).collect();
    levels.sort_unstable();
    levels.get(levels.len() / 2).copied()
}

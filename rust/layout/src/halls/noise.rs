//! Smooth randomness, for rock and for patches of wear.

use cinderdeep_base::dice::Dice;
use cinderdeep_base::space::Pos;

/// Blocks from one random value to the next.
const GRAIN: i32 = 4;
/// The pattern repeats after so many values.
const PERIOD: i32 = 16;

pub(super) struct Noise(Vec<f64>);

impl Noise {
    pub fn new(dice: &mut Dice) -> Self {
        Self((0..PERIOD * PERIOD).map(|_| dice.index(101) as f64 / 100.0).collect())
    }

    /// From 0 to 1, by `x` and `z`.
    pub fn at(&self, pos: Pos) -> f64 {
        let value = |east: i32, south: i32| {
            let [x, z] = [pos.x.div_euclid(GRAIN) + east, pos.z.div_euclid(GRAIN) + south];
            self.0[(z.rem_euclid(PERIOD) * PERIOD + x.rem_euclid(PERIOD)) as usize]
        };
        let blend =
            |from: f64, to: f64, at: i32| from + (to - from) * f64::from(at.rem_euclid(GRAIN)) / f64::from(GRAIN);
        blend(blend(value(0, 0), value(1, 0), pos.x), blend(value(0, 1), value(1, 1), pos.x), pos.z)
    }
}

//! Where a player or a mob is. A crowded room has many, so they cross as an array of numbers and not as JSON.

use uuid::Uuid;

/// Its feet, and where it looks, in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExactPosition {
    pub entity: Uuid,
    pub x: f64,
    pub y: f64,
    pub z: f64,
    pub yaw: f64,
    pub pitch: f64,
}

impl ExactPosition {
    /// The two halves of the id, and then the bits of each other field.
    pub fn unpack(words: &[i64]) -> Vec<Self> {
        let unpack = |words: &[i64; 7]| {
            let [high, low, figures @ ..] = words.map(i64::cast_unsigned);
            let [x, y, z, yaw, pitch] = figures.map(f64::from_bits);
            Self { entity: Uuid::from_u64_pair(high, low), x, y, z, yaw, pitch }
        };
        words.as_chunks().0.iter().map(unpack).collect()
    }
}

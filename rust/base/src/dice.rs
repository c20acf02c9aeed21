//! All randomness. A seed's run is a promise, so nothing here may change its results; tests pin them.

use cinderdeep_config::Interval;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub type Seed = i64;

/// Each purpose rolls its own dice, so one more roll for a mob never shifts a door.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    FloorLength = 1,
    Doors = 2,
    Mobs = 3,
    SpawnPoints = 4,
    Hall = 5,
    Picks = 6,
    Seeds = 7,
    Cards = 8,
    Loot = 9,
    Wares = 10,
    /// The odds of rewards and events.
    Luck = 11,
    /// All that depends on how a fight goes.
    Combat = 12,
    World = 13,
    Blades = 14,
    Moves = 15,
    Affixes = 16,
    Goals = 17,
    /// Where a goal, a chest or a trap is put.
    Clearings = 18,
    EndlessWaves = 19,
    Chests = 20,
    DoorPrizes = 30,
    HallVariants = 31,
    /// The simulator's model of a fight.
    Bots = 32,
}

pub fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0, |state, byte| mix(state ^ u64::from(byte)))
}

#[derive(Clone, Debug)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: Seed, stream: Stream, floor: u32, room: u32) -> Self {
        let parts = [stream as u64, u64::from(floor), u64::from(room)];
        let state = parts.into_iter().fold(mix(seed.cast_unsigned()), |state, part| mix(state ^ part));
        Self(Pcg32::new(state, mix(state)))
    }

    /// The dice of one player of the party.
    pub fn of_seat(seed: Seed, seat: u32, stream: Stream, floor: u32, room: u32) -> Self {
        Self::new(seed ^ mix(u64::from(seat)).cast_signed(), stream, floor, room)
    }

    pub fn named(name: &str, stream: Stream) -> Self {
        Self::new(fingerprint(name).cast_signed(), stream, 0, 0)
    }

    #[inline]
    pub fn within(&mut self, range: Interval) -> u32 {
        let choices = u128::from(range.max - range.min) + 1;
        range.min + ((u128::from(self.0.next_u64()) * choices) >> 64) as u32
    }

    /// As [`within`](Self::within), but a single number uses up no roll.
    pub fn count(&mut self, range: Interval) -> u32 {
        if range.min == range.max { range.min } else { self.within(range) }
    }

    /// An index into `length` things, of which there is at least one.
    #[inline]
    pub fn index(&mut self, length: usize) -> usize {
        self.within(Interval::new(0, length as u32 - 1)) as usize
    }

    pub fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.index(options.len())]
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    /// When no option has any weight, all are equally likely.
    pub fn weighted<T: Copy>(&mut self, options: &[T], weight: impl Fn(T) -> f64) -> Option<T> {
        let total: f64 = options.iter().map(|&option| weight(option)).sum();
        if total <= 0.0 {
            return (!options.is_empty()).then(|| self.one_of(options));
        }
        let mut left = self.fraction() * total;
        let mut possible = options.iter().copied().filter(|&option| weight(option) > 0.0);
        let last = possible.next_back();
        possible
            .find(|&option| {
                left -= weight(option);
                left < 0.0
            })
            .or(last)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for end in (1..items.len()).rev() {
            items.swap(end, self.index(end + 1));
        }
    }

    /// From 0 up to, but never, 1.
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }
}

/// SplitMix64's step: neighbouring seeds give unrelated states.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_samplers_never_change() {
        let mut dice = Dice::new(1, Stream::Doors, 2, 3);
        let ranges = [(); 4].map(|()| dice.within(Interval::new(10, 99)));
        let weights = [(); 6].map(|()| dice.weighted(&[1, 0, 2, 3], f64::from).unwrap());
        let chances = [(); 6].map(|()| u8::from(dice.chance(0.5)));
        let named = Dice::named("crypt", Stream::Hall).index(1000);
        assert_eq!((ranges, weights, chances, named), ([14, 48, 52, 99], [2, 1, 2, 2, 3, 3], [1, 1, 0, 0, 0, 1], 594));
    }
}

//! Other halls for the same room.

use cinderdeep_base::dice::{Dice, Seed, Stream};

use super::{Hall, Layout, SHAPES, Shape, flaws_of};

/// More than any room keeps, as some are turned down.
const MOST_TRIES: usize = 12;

impl Hall {
    /// Each is built and proved as it is asked for. It has another outline, and its props and wear are rolled anew.
    /// The size stays, so that a room's halls all fit the same plots.
    pub fn variants(&self) -> impl Iterator<Item = (Self, Layout)> {
        let seed = self.dice.clone().index(1 << 30) as Seed;
        let dice = move |number: u32| Dice::new(seed, Stream::HallVariants, 0, number);
        // A cavern's outline is its dice's doing, and masonry would not suit it.
        let suits = |shape: &Shape| match self.shape {
            Shape::Cavern => *shape == Shape::Cavern,
            own => *shape != Shape::Cavern && *shape != own,
        };
        let mut shapes: Vec<_> = SHAPES.into_iter().map(|(_, shape)| shape).filter(suits).collect();
        dice(0).shuffle(&mut shapes);
        let tries = shapes.into_iter().cycle().zip(1..).take(MOST_TRIES);
        tries
            .map(move |(shape, number)| Self { shape, dice: dice(number), ..self.clone() })
            .map(|hall| (hall.clone(), hall.build()))
            .filter(|(_, layout)| flaws_of(layout, &[]).is_empty())
    }
}

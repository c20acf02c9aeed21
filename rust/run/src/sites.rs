//! Deals a room's clearings out, so that no two things stand in one place.

use cinderdeep_base::dice::{Dice, Seed, Stream};
use cinderdeep_base::space::Pos;
use cinderdeep_dungeon::doors::Position;
use cinderdeep_layout::halls::{Clearings, Side};

pub(crate) struct Sites {
    left: Clearings,
    pub dice: Dice,
}

impl Sites {
    pub fn new(clearings: &Clearings, seed: Seed, at: Position) -> Self {
        let (mut left, mut dice) = (clearings.clone(), Dice::new(seed, Stream::Clearings, at.floor, at.room));
        dice.shuffle(&mut left.floor);
        dice.shuffle(&mut left.walls);
        Self { left, dice }
    }

    pub fn any(&mut self) -> Option<Pos> {
        self.left.floor.pop()
    }

    pub fn nearest(&mut self, to: Pos) -> Option<Pos> {
        self.best(|pos| -pos.distance_squared(to))
    }

    pub fn farthest(&mut self, from: Pos) -> Option<Pos> {
        self.best(|pos| pos.distance_squared(from))
    }

    pub fn in_a_wall(&mut self) -> Option<(Pos, Side)> {
        self.left.walls.pop()
    }

    fn best(&mut self, merit: impl Fn(Pos) -> i32) -> Option<Pos> {
        let index = (0..self.left.floor.len()).max_by_key(|&index| merit(self.left.floor[index]))?;
        Some(self.left.floor.remove(index))
    }
}

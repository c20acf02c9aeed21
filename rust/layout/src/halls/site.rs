//! A hall while it is being built. Places are counted from the middle of the floor.

use cinderdeep_base::dice::Dice;
use cinderdeep_base::space::Pos;

use super::noise::Noise;
use super::plan::{Column, Plan};
use super::{Blocks, GATE_ROW, Hall, Theme};

/// The usual block, then two that weather it.
type Weathered = [u16; 3];

pub(super) struct Site<'a> {
    pub hall: &'a Hall,
    pub theme: &'static Theme,
    pub plan: Plan,
    pub dice: Dice,
    /// The theme's blocks, as they are in the palette.
    pub floor: Weathered,
    pub wall: Weathered,
    pub ceiling: u16,
    wear: Noise,
    middle: Pos,
    blocks: Blocks,
}

impl<'a> Site<'a> {
    pub fn new(hall: &'a Hall) -> Self {
        let mut dice = hall.dice.clone();
        let (plan, wear) = (Plan::draw(hall, &mut dice), Noise::new(&mut dice));
        let mut blocks = Blocks::new(hall.inside + Pos::new(2, 2, GATE_ROW + 2));
        let [floor, wall] =
            [hall.theme.floor, hall.theme.wall].map(|states| states.map(|state| blocks.index_of(state)));
        let ceiling = blocks.index_of(hall.theme.ceiling);
        Self { hall, theme: hall.theme, plan, dice, floor, wall, ceiling, wear, middle: hall.at(0, 0, 0), blocks }
    }

    pub fn into_blocks(self) -> Blocks {
        self.blocks
    }

    pub fn set(&mut self, pos: Pos, state: &str) {
        self.blocks.set(self.middle + pos, state);
    }

    /// By its place in the palette, which spares the look-up of the commonest blocks.
    pub fn set_known(&mut self, pos: Pos, index: u16) {
        self.blocks.set_index(self.middle + pos, index);
    }

    /// Leaves alone whatever is there already.
    pub fn add(&mut self, pos: Pos, state: &str) {
        if self.is_air(pos) {
            self.set(pos, state);
        }
    }

    pub fn is_air(&self, pos: Pos) -> bool {
        self.blocks.is_unset(self.middle + pos)
    }

    /// Wear comes in patches with ragged edges; scattered evenly, it looks like static.
    pub fn set_weathered(&mut self, pos: Pos, blocks: Weathered) {
        let patch = self.wear.at(Pos::new(pos.x + pos.y, 0, pos.z + 2 * pos.y));
        let wear = patch + self.dice.one_of(&[-0.2, -0.1, 0.0, 0.1, 0.2]);
        self.set_known(pos, blocks[usize::from(wear > 0.6) + usize::from(wear > 0.85)]);
    }

    /// Where one stands on dry ground with nothing built on it, counted from the corner as in a layout.
    pub fn bare_ground(&self) -> Vec<Pos> {
        let is_bare = |column: &Column| !column.flooded && self.is_air(column.foot.up(column.ground + 1));
        let feet = |column: Column| self.middle + column.foot.up(column.ground + 1);
        self.plan.columns().into_iter().filter(is_bare).map(feet).collect()
    }
}

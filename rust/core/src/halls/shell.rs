//! A hall's floor, walls and ceiling.

use super::{Blocks, Ceiling, DOORWAY_SPACING, GATE_ROW, Hall, Shape};
use crate::dice::Dice;
use crate::space::{Pos, Region};

/// Over a doorway's frame and its label.
const LOWEST_CEILING: i32 = 5;
const BAY: i32 = 4;

#[derive(Clone, Copy)]
enum Paving {
    Rings,
    Aisle,
    Lattice,
}

impl Hall {
    /// Lays blocks only where they touch the inside, which keeps a hall quick to build.
    pub(super) fn shell(&self, dice: &mut Dice) -> Blocks {
        let mut blocks = Blocks::new(self.inside + Pos::new(2, 2, GATE_ROW + 2));
        let size = blocks.size();
        let plan = Region::of_size(Pos { y: 1, ..size });
        let heights: Vec<i32> = plan.blocks().map(|column| self.headroom(column)).collect();
        let height = |pos: Pos| if plan.contains(pos) { heights[(pos.z * size.x + pos.x) as usize] } else { 0 };
        let paving = dice.one_of(&[Paving::Rings, Paving::Aisle, Paving::Lattice]);

        for column in plan.blocks() {
            let own = height(column);
            let tallest = Region::around(column, Pos::new(1, 0, 1)).blocks().map(height).max().unwrap_or(0);
            if tallest == 0 {
                continue;
            }
            blocks.set(column, self.floor_block(column, paving, dice));
            for pos in (own + 1..=tallest + 1).map(|y| column.up(y)) {
                let is_wall = own == 0 || pos.z <= GATE_ROW;
                blocks.set(pos, if is_wall { self.wall_block(pos, dice) } else { self.ceiling_block(pos) });
            }
        }
        for doorway in self.doorways() {
            let back =
                Region { max: Pos { z: 0, ..doorway.threshold.max }, min: Pos { z: 0, ..doorway.threshold.min } };
            back.blocks().for_each(|pos| blocks.set(pos, self.theme.portal));
        }
        blocks
    }

    /// The air above a block of the floor; 0 outside the hall.
    pub(super) fn headroom(&self, column: Pos) -> i32 {
        if self.doorways().iter().any(|doorway| doorway.threshold.contains(Pos { y: 1, ..column })) {
            return 3;
        }
        let (east, south) = self.offset_of(column);
        if !self.holds(east, south) {
            return 0;
        }
        let (across, along) = self.reach(east, south);
        let rise = match self.ceiling {
            Ceiling::Flat => 1.0,
            Ceiling::Vault => 1.0 - across * across,
            Ceiling::Dome => (1.0 - across * across - along * along).max(0.0),
        };
        LOWEST_CEILING + (f64::from(self.inside.y - LOWEST_CEILING) * rise.sqrt()).round() as i32
    }

    /// How far a block is toward the walls, from 0 in the middle to nearly 1.
    pub(super) fn reach(&self, east: i32, south: i32) -> (f64, f64) {
        let share = |offset: i32, half: i32| f64::from(offset.abs()) / (f64::from(half) + 0.5);
        (share(east, self.half_width()), share(south, self.half_depth()))
    }

    fn holds(&self, east: i32, south: i32) -> bool {
        let (across, along) = self.reach(east, south);
        // Whatever the shape, the doorways need a straight wall, and the entry a porch.
        let on_axis = east.abs() <= if south < 0 { DOORWAY_SPACING + 2 } else { 2 };
        let in_shape = match self.shape {
            Shape::Square => true,
            Shape::Octagon => across + along <= 1.4,
            Shape::Round => across * across + along * along <= 1.0,
            Shape::Cross => across <= 0.45 || along <= 0.45,
        };
        across < 1.0 && along < 1.0 && (on_axis || in_shape)
    }

    fn floor_block(&self, pos: Pos, paving: Paving, dice: &mut Dice) -> &'static str {
        let (east, south) = self.offset_of(pos);
        let is_inlaid = match paving {
            Paving::Rings => f64::from(east * east + south * south).sqrt().round() % 4.0 == 3.0,
            Paving::Aisle => east.abs() <= 1 || south == 0,
            Paving::Lattice => (east + south) % 6 == 0 || (east - south) % 6 == 0,
        };
        match (east, south) {
            (0, 0) => self.theme.lamp,
            _ if is_inlaid || pos.z <= GATE_ROW => self.theme.inlay,
            _ => weathered(self.theme.floor, dice),
        }
    }

    fn wall_block(&self, pos: Pos, dice: &mut Dice) -> &'static str {
        let (east, south) = self.offset_of(pos);
        let from_doorway = [-DOORWAY_SPACING, 0, DOORWAY_SPACING].map(|middle| (east - middle).abs()).into_iter().min();
        let (across, along) = self.reach(east, south);
        let is_pilaster = match pos.z {
            GATE_ROW => from_doorway == Some(2),
            _ => (if across > along { south } else { east + BAY / 2 }) % BAY == 0,
        };
        match (is_pilaster, pos.y) {
            (true, 3) if pos.z > GATE_ROW => self.theme.lamp,
            (_, 4) => self.theme.trim,
            (true, _) => self.theme.pillar,
            _ => weathered(self.theme.wall, dice),
        }
    }

    /// Ribs carry the pilasters across the ceiling.
    fn ceiling_block(&self, pos: Pos) -> &'static str {
        match self.offset_of(pos) {
            (0, south) if south % BAY == 0 => self.theme.lamp,
            (_, south) if south % BAY == 0 => self.theme.pillar,
            _ => self.theme.ceiling,
        }
    }
}

pub(super) fn weathered(blocks: [&'static str; 3], dice: &mut Dice) -> &'static str {
    blocks[dice.one_of(&[0, 0, 0, 0, 0, 0, 0, 1, 1, 2])]
}

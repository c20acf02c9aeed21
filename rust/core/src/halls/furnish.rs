//! What stands in a hall: cover and light.

use super::shell::weathered;
use super::{AIR, Blocks, Cover, Hall};
use crate::dice::Dice;
use crate::space::{Pos, Region};

/// Unseen light at head height, so that a tall hall's floor isn't dark.
const GLOW: &str = "minecraft:light[level=11,waterlogged=false]";

impl Hall {
    pub(super) fn furnish(&self, blocks: &mut Blocks, dice: &mut Dice) {
        let (width, depth) = (self.half_width(), self.half_depth());
        match self.cover {
            Cover::Colonnade => {
                for south in (0..=depth).step_by(4) {
                    self.mirrored(width / 2, south).for_each(|foot| self.pillar(blocks, foot, 0));
                }
            }
            Cover::Pillars => {
                let girth = i32::from(width.min(depth) >= 11);
                self.mirrored(width * 4 / 9 + girth, depth * 4 / 9).for_each(|foot| self.pillar(blocks, foot, girth));
            }
            Cover::Ruins => {
                for (east, south) in
                    (3..width).step_by(4).flat_map(|east| (2..depth).step_by(4).map(move |south| (east, south)))
                {
                    self.mirrored(east, south).for_each(|foot| self.ruin(blocks, foot, dice));
                }
            }
            Cover::Dais => self.dais(blocks),
            Cover::Open => {}
        }
        self.light(blocks);
    }

    /// A block of the floor, and its images in the other three quarters.
    fn mirrored(&self, east: i32, south: i32) -> impl Iterator<Item = Pos> {
        [(1, 1), (-1, 1), (1, -1), (-1, -1)].into_iter().map(move |(x, z)| self.at(east * x, 0, south * z))
    }

    /// Whether something `girth` blocks to each side of `foot` leaves a way around it.
    fn has_space(&self, foot: Pos, girth: i32) -> bool {
        let margin = Region::around(foot, Pos::new(girth + 1, 0, girth + 1));
        self.offset_of(foot).1.abs() + girth < self.half_depth() - 2
            && margin.blocks().all(|pos| self.headroom(pos) > 0)
    }

    fn pillar(&self, blocks: &mut Blocks, foot: Pos, girth: i32) {
        if !self.has_space(foot, girth) {
            return;
        }
        let columns = Region::around(foot, Pos::new(girth, 0, girth)).blocks();
        for column in columns.filter(|column| column.distance_squared(foot) <= 1) {
            let top = self.headroom(column);
            for y in 1..=top {
                let block = match y {
                    _ if y == 1 || y == top => self.theme.trim,
                    4 => self.theme.lamp,
                    _ => self.theme.pillar,
                };
                blocks.set(column.up(y), block);
            }
        }
    }

    /// The stump of a wall, tall enough in its middle to stop an arrow.
    fn ruin(&self, blocks: &mut Blocks, foot: Pos, dice: &mut Dice) {
        if !self.has_space(foot, 1) || dice.chance(0.25) {
            return;
        }
        let along = dice.one_of(&[Pos::new(1, 0, 0), Pos::new(0, 0, 1)]);
        for column in Region::around(foot, along).blocks() {
            let top = dice.one_of(if column == foot { &[2, 3] } else { &[1, 2] });
            (1..=top).for_each(|y| blocks.set(column.up(y), weathered(self.theme.wall, dice)));
            if column == foot {
                blocks.set(column.up(top + 1), &self.lantern(false));
            }
        }
    }

    fn dais(&self, blocks: &mut Blocks) {
        let radius = self.half_width().min(self.half_depth()) * 2 / 5;
        let middle = self.at(0, 1, 0);
        for pos in Region::around(middle, Pos::new(radius, 0, radius)).blocks() {
            let block = match pos.distance_squared(middle) {
                0 => self.theme.lamp,
                distance if distance <= radius * (radius - 1) => self.theme.inlay,
                distance if distance <= radius * (radius + 1) => self.theme.trim,
                _ => continue,
            };
            blocks.set(pos, block);
        }
        for foot in self.mirrored(radius + 1, radius + 1).filter(|&foot| self.has_space(foot, 0)) {
            blocks.set(foot.up(1), self.theme.pillar);
            blocks.set(foot.up(2), self.theme.trim);
            blocks.set(foot.up(3), &self.lantern(false));
        }
    }

    fn light(&self, blocks: &mut Blocks) {
        for column in Region::of_size(Pos { y: 1, ..blocks.size() }).blocks() {
            let (east, south) = self.offset_of(column);
            if east.abs() % 4 != 2 || south % 4 != 0 || self.headroom(column) <= 3 {
                continue;
            }
            let lantern = self.lantern(true);
            for (pos, block) in [(column.up(3), GLOW), (column.up(self.headroom(column)), lantern.as_str())] {
                if blocks.get(pos) == AIR {
                    blocks.set(pos, block);
                }
            }
        }
    }

    fn lantern(&self, hanging: bool) -> String {
        format!("{}[hanging={hanging},waterlogged=false]", self.theme.lantern)
    }
}

//! Walls, with their piers, windows and doorways.

use cinderdeep_base::space::{Pos, Region};

use super::plan::{Column, FACADE};
use super::states::{Half, Side};
use super::{AIR, BAY, DOORWAY_SPACING, GATE_ROW, Shape, Site};

impl Site<'_> {
    pub fn raise_walls(&mut self) {
        self.enclose();
        for column in self.plan.columns() {
            let Some(wall) = Side::ALL.into_iter().find(|side| self.plan.at(column.foot + side.step()).is_none())
            else {
                continue;
            };
            if column.foot.z <= 1 - self.hall.half_depth() && column.foot.x.abs() <= FACADE {
                continue;
            }
            match self.hall.shape {
                Shape::Cavern => self.roughen(column, wall),
                _ => self.dress(column, wall),
            }
        }
        [-DOORWAY_SPACING, 0, DOORWAY_SPACING].into_iter().for_each(|east| self.doorway(east));
        self.rose_window();
    }

    /// Lays blocks only where they touch the inside, which keeps a hall quick to build.
    fn enclose(&mut self) {
        let reach = Pos::new(self.hall.half_width() + 1, 0, self.hall.half_depth() + 1);
        for foot in Region::around(Pos::default(), reach).blocks() {
            if self.plan.at(foot).is_none()
                && let Some(top) = self.highest_top_around(foot)
            {
                (0..=top + 1).for_each(|y| self.set_weathered(foot.up(y), self.theme.wall));
            }
        }
    }

    /// A blind arcade: a pier to each bay, an arch between piers, and a window under the arch.
    fn dress(&mut self, column: Column, wall: Side) {
        let Column { foot, ground, .. } = column;
        let eaves = self.hall.eaves();
        let (along, onward) = match wall {
            Side::East | Side::West => (foot.z, Side::South),
            Side::North | Side::South => (foot.x + BAY / 2, Side::East),
        };
        self.set(foot.up(eaves), self.theme.rib);
        let pier = match along.rem_euclid(BAY) {
            0 => return self.pier(column, wall),
            1 => onward.opposite(),
            2 => return self.window(column, wall),
            _ => onward,
        };
        if eaves - ground > 4 {
            self.set(foot.up(eaves - 1), &self.theme.stairs(pier, Half::Top));
        }
    }

    fn pier(&mut self, Column { foot, ground, top, .. }: Column, wall: Side) {
        self.set(foot.up(ground), self.theme.trim);
        self.set(foot.up(ground + 1), self.theme.trim);
        (ground + 2..=top).for_each(|y| self.add(foot.up(y), self.theme.pillar));
        let bracket = (foot + wall.opposite().step()).up(ground + 5);
        if bracket.y <= self.hall.eaves() && self.is_air(bracket) {
            self.set(bracket, &self.theme.stairs(wall, Half::Top));
            self.add(bracket.up(-1), &self.theme.lantern_on(Half::Top));
        }
    }

    fn window(&mut self, Column { foot, ground, .. }: Column, wall: Side) {
        let behind = foot + wall.step();
        self.set(behind.up(ground + 1), self.theme.goods);
        self.set(behind.up(ground + 2), self.theme.trim);
        for y in ground + 3..self.hall.eaves() {
            self.set(behind.up(y), self.theme.lamp);
            self.add(foot.up(y), &self.theme.lattice_on(wall));
        }
    }

    /// Boulders at the foot of the rock, and veins of light in it.
    fn roughen(&mut self, Column { foot, ground, top, .. }: Column, wall: Side) {
        let boulder = self.dice.one_of(&[0, 0, 0, 1, 1, 2]);
        if boulder > 0 && self.hall.distance_to_landings(foot) > 0 {
            (ground..=ground + boulder).for_each(|y| self.set_weathered(foot.up(y), self.theme.wall));
        }
        let overhang = self.dice.one_of(&[0, 1, 2]);
        ((top - overhang).max(ground + 4)..=top).for_each(|y| self.set_weathered(foot.up(y), self.theme.wall));
        if self.dice.chance(0.2) {
            self.set((foot + wall.step()).up(ground + 3), self.theme.lamp);
        }
    }

    /// The frame is flush with the wall, or it would hide the label from the side.
    fn doorway(&mut self, east: i32) {
        let gate = Pos::new(east, 0, -self.hall.half_depth() - 1);
        let porch = Region { min: gate + Pos::new(-2, 0, -GATE_ROW), max: gate + Pos::new(2, 4, 0) };
        for pos in porch.blocks() {
            let is_jamb = (pos.x - east).abs() == 2;
            let block = match pos.y {
                0 => self.theme.inlay,
                4 => self.theme.rib,
                1 if is_jamb => self.theme.trim,
                _ if is_jamb => self.theme.pillar,
                _ if pos.z == gate.z => self.theme.wall[0],
                _ if pos.z == porch.min.z => self.theme.portal,
                _ => AIR,
            };
            self.set(pos, block);
        }
        self.set(gate.up(4), self.theme.lamp);
        self.set(gate.up(5), self.theme.trim);
    }

    /// Over the doorways, where the wall is tall enough.
    fn rose_window(&mut self) {
        let foot = Pos::new(0, 0, -self.hall.half_depth());
        let top = self.plan.at(foot).map_or(0, |column| column.top);
        let radius = ((top - 6) / 2).min(4);
        if radius < 2 {
            return;
        }
        let eye = foot.up(6 + radius);
        for pos in Region::around(eye, Pos::new(radius, radius, 0)).blocks() {
            let (behind, distance) = (pos + Side::North.step(), pos.distance_squared(eye));
            if distance <= radius * (radius - 1) {
                let is_tracery = radius > 2 && (pos.x == eye.x) != (pos.y == eye.y);
                self.set(behind, if is_tracery { self.theme.trim } else { self.theme.lamp });
                self.add(pos, &self.theme.lattice_on(Side::North));
            } else if distance <= radius * (radius + 1) {
                self.set(behind, self.theme.rib);
            }
        }
    }
}

//! The room's blocks, as shapes meet them.

use cinderdeep_base::space::Pos;
use cinderdeep_combat::{Ground, block_of, flat};
use cinderdeep_dungeon::groups::Body;
use cinderdeep_layout::halls::{Layout, Solidity};
use glam::{DVec2, DVec3};

const STEP: f64 = 0.5;
/// A line passes over a step or a mound, but not through a pillar.
const CHEST: f64 = 1.5;
/// So that the floor doesn't hide half of each particle.
const LIFT: DVec3 = DVec3::new(0.0, 0.2, 0.0);

#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    pub layout: &'a Layout,
    pub origin: Pos,
}

impl Terrain<'_> {
    pub fn ray(self, from: DVec3, direction: DVec3, most: f64) -> f64 {
        let mut distances = (1..=(most / STEP) as u32).map(|step| f64::from(step) * STEP);
        let is_wall = |distance: &f64| !self.is_passable(block_of(from + direction * *distance));
        distances.find(is_wall).unwrap_or(most)
    }

    /// The floor or the water's surface that is nearest to the point, above or below it. `None` inside a wall.
    pub fn ground(self, point: DVec3) -> Option<DVec3> {
        let is_open = |block: Pos| self.layout.blocks.solidity(block - self.origin) == Solidity::Open;
        let mut column = [0, 1, -1, 2, -2, -3].into_iter().map(|up| block_of(point).up(up));
        column.find(|&block| is_open(block) && !is_open(block.up(-1))).map(|block| point.with_y(block.y.into()))
    }

    /// Where a mob can be put at this point.
    pub fn landing(self, body: Body, point: DVec3) -> Option<Pos> {
        body.landing(self.layout, block_of(self.ground(point)?) - self.origin).map(|block| block + self.origin)
    }

    fn is_passable(self, block: Pos) -> bool {
        self.layout.is_free(block - self.origin)
    }
}

impl Ground for Terrain<'_> {
    fn clearance(self, feet: DVec3, heading: DVec2, most: f64) -> f64 {
        self.ray(feet + DVec3::Y * CHEST, flat(heading), most)
    }

    fn lay(self, outline: Vec<DVec3>) -> impl Iterator<Item = DVec3> {
        outline.into_iter().filter_map(move |point| Some(self.ground(point)? + LIFT))
    }
}

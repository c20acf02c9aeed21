//! Which blocks a player can click.

use cinderdeep_base::space::{Pos, Region};
use glam::DVec3;

use super::{AIR, Layout, Side, name_of};

const EYES: f64 = 1.62;
/// In blocks, as in survival mode.
const REACH: f64 = 4.5;
const STEP: f64 = 0.25;

impl Layout {
    /// From the middle of the block `feet`. Only whole blocks hide what is behind them.
    pub fn can_click(&self, feet: Pos, block: Pos) -> bool {
        self.is_in_sight(feet, block, REACH)
    }

    /// For a click that a client reports. The player may lean over from the block `feet`, or have left it since.
    pub fn may_have_clicked(&self, feet: Pos, block: Pos) -> bool {
        let mut near = Region::around(feet, Pos::new(1, 1, 1)).blocks();
        near.any(|feet| !self.is_opaque(feet.up(1)) && self.is_in_sight(feet, block, 2.0 * REACH))
    }

    /// A plate or a tripwire, which is stepped on and not clicked.
    pub fn is_stepped_on(&self, block: Pos) -> bool {
        let name = name_of(self.blocks.get(block));
        name.ends_with("_pressure_plate") || name == "minecraft:tripwire"
    }

    pub fn is_air(&self, block: Pos) -> bool {
        self.blocks.is_unset(block) || [AIR, "minecraft:light"].contains(&name_of(self.blocks.get(block)))
    }

    pub(super) fn is_opaque(&self, block: Pos) -> bool {
        matches!(self.substance(block).boxes, [cuboid] if cuboid.is_whole())
    }

    fn is_in_sight(&self, feet: Pos, block: Pos, reach: f64) -> bool {
        let vector = |pos: Pos| DVec3::new(pos.x.into(), pos.y.into(), pos.z.into());
        let (eyes, middle) = (vector(feet) + DVec3::new(0.5, EYES, 0.5), vector(block) + 0.5);
        let is_unhidden = |point: DVec3| {
            let (way, distance) = (point - eyes).normalize_and_length();
            let passed = (1..=(distance / STEP) as u32).map(|step| (eyes + way * STEP * f64::from(step)).floor());
            let mut passed = passed.map(|point| Pos::new(point.x as i32, point.y as i32, point.z as i32));
            distance <= reach && passed.all(|pos| pos == block || !self.is_opaque(pos))
        };
        let faces = Side::ALL.map(Side::step).into_iter().chain([Pos::new(0, 1, 0), Pos::new(0, -1, 0)]);
        faces.map(|face| middle + vector(face) * 0.5).any(is_unhidden)
    }
}

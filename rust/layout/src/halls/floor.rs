//! Paving, steps and water.

use cinderdeep_base::space::Pos;

use super::plan::Column;
use super::{Cover, Shape, Site};

/// Ankle deep. The slab's underside holds the water, so the floor needs no second layer.
const SHALLOWS: &str = "minecraft:dark_prismarine_slab[type=bottom,waterlogged=true]";

impl Site<'_> {
    pub fn lay_floor(&mut self) {
        for column in self.plan.columns() {
            let Column { foot, ground, .. } = column;
            (0..ground).for_each(|y| self.set(foot.up(y), self.theme.floor[0]));
            let is_higher = |step| self.plan.at(foot + step).is_some_and(|next| next.ground > ground);
            let kerb = self.theme.kerb_against(is_higher);
            self.pave(Column { flooded: column.flooded && kerb.is_none(), ..column });
            if let Some(kerb) = kerb {
                self.set(foot.up(ground + 1), &kerb);
            }
        }
    }

    fn pave(&mut self, column: Column) {
        let surface = column.foot.up(column.ground);
        if column.flooded {
            self.set(surface, SHALLOWS);
        } else if column.foot == Pos::default() {
            self.set(surface, self.theme.lamp);
        } else if self.is_inlaid(column.foot) {
            self.set(surface, self.theme.inlay);
        } else {
            self.set_weathered(surface, self.theme.floor);
        }
    }

    /// The pattern follows the outline, and leads the eye to the doorways.
    fn is_inlaid(&mut self, pos: Pos) -> bool {
        let (east, south) = (pos.x.abs(), pos.z.abs());
        let radius = f64::from(east * east + south * south).sqrt().round() as i32;
        match self.hall.shape {
            _ if self.hall.cover == Cover::Dais && radius < self.hall.dais_radius() => true,
            Shape::Square => east <= 1,
            Shape::Cross => east.min(south) <= 1 && radius > 3 || radius == 3,
            Shape::Round | Shape::Clover => radius % 4 == 2 || east == 0,
            Shape::Octagon => radius == 5 || radius == 1 || radius > 5 && (east == south || east.min(south) == 0),
            Shape::Hourglass => (east + south) % 5 == 2 && east <= 4,
            Shape::Cavern => east <= self.dice.one_of(&[0, 1, 1, 2]) && self.dice.chance(0.8),
        }
    }
}

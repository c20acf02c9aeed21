//! The ceiling, and the ribs, beams or stalactites under it.

use cinderdeep_base::space::{Pos, Region};

use super::plan::Column;
use super::{BAY, Ceiling, Site};

/// Nothing hangs lower over the ground, so that the tallest mobs pass.
pub(super) const CLEARANCE: i32 = 5;

impl Site<'_> {
    pub fn raise_roof(&mut self) {
        for column in self.plan.columns() {
            let Column { foot, ground, top, .. } = column;
            let highest = self.highest_top_around(foot).unwrap_or(top);
            (top + 1..=highest + 1).for_each(|y| self.set(foot.up(y), self.theme.ceiling));
            if top < ground + CLEARANCE || foot.z <= 1 - self.hall.half_depth() {
                continue;
            }
            if self.is_rib(foot) {
                self.rib(column, highest);
            } else if self.hall.ceiling == Ceiling::Cave && self.dice.chance(0.07) {
                self.stalactite(column);
            } else if self.dice.chance(if self.hall.ceiling == Ceiling::Cave { 0.12 } else { 0.03 }) {
                self.add(foot.up(top), self.theme.hanging);
            }
        }
        if self.hall.ceiling == Ceiling::Dome {
            let crown = Pos::new(0, self.hall.inside.y + 1, 0);
            Region::around(crown, Pos::new(1, 0, 1)).blocks().for_each(|pos| self.set(pos, self.theme.lamp));
        }
    }

    pub fn highest_top_around(&self, foot: Pos) -> Option<i32> {
        let around = Region::around(foot, Pos::new(1, 0, 1)).blocks();
        around.filter_map(|near| self.plan.at(near)).map(|near| near.top).max()
    }

    fn is_rib(&self, pos: Pos) -> bool {
        let (east, south) = (pos.x.abs(), pos.z.abs());
        match self.hall.ceiling {
            Ceiling::Flat => south % BAY == 0 || east % (2 * BAY) == BAY / 2,
            Ceiling::Vault | Ceiling::Gable => south % BAY == 0 || east == 0,
            Ceiling::Dome => east.max(south) == 2 || east.max(south) > 2 && (east == south || east.min(south) == 0),
            Ceiling::Groin => (east + south) % (2 * BAY) == 0 || (east - south) % (2 * BAY) == 0,
            Ceiling::Cave => false,
        }
    }

    fn rib(&mut self, Column { foot, ground, top, .. }: Column, highest: i32) {
        (top..=highest).for_each(|y| self.set(foot.up(y), self.theme.rib));
        let is_lower = |step| self.is_rib(foot + step) && self.plan.at(foot + step).is_some_and(|next| next.top < top);
        if top > ground + CLEARANCE
            && let Some(haunch) = self.theme.corbel_against(is_lower)
        {
            self.add(foot.up(top - 1), &haunch);
        }
        let eaves = self.hall.eaves();
        if self.hall.ceiling == Ceiling::Gable && foot.z.abs() % (2 * BAY) == BAY {
            self.add(foot.up(eaves + 1), self.theme.rib);
            if foot.x % BAY == 0 {
                (eaves + 2..top).for_each(|y| self.add(foot.up(y), &self.theme.lone_post()));
            }
        }
    }

    fn stalactite(&mut self, Column { foot, ground, top, .. }: Column) {
        let tip = (top - self.dice.one_of(&[1, 2, 3, 4])).max(ground + CLEARANCE);
        self.add(foot.up(tip), &self.theme.lone_post());
        (tip + 1..=top).for_each(|y| self.add(foot.up(y), self.theme.crystal));
    }
}

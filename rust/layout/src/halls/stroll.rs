//! The floor that mobs share with the players, found block by block as a mob finds its way.
//! Spawn points are chosen from it, so a change here changes the runs of every seed.

use std::collections::HashSet;

use cinderdeep_base::space::Pos;
use foldhash::fast::FixedState;

use super::{Layout, Matter};

const SIDES: [Pos; 4] = [Pos::new(1, 0, 0), Pos::new(-1, 0, 0), Pos::new(0, 0, 1), Pos::new(0, 0, -1)];
const LONGEST_FALL: i32 = 3;

impl Layout {
    /// From the entry, by steps of one block, climbing, swimming and short falls.
    pub(crate) fn stroll(&self) -> HashSet<Pos, FixedState> {
        let mut reached = HashSet::from_iter([self.entry.pos]);
        let mut frontier = vec![self.entry.pos];
        while let Some(from) = frontier.pop() {
            let steps = SIDES.iter().filter_map(|&side| self.stroll_step(from, from + side));
            let climbs = [from.up(1), from.up(-1)].into_iter().filter(|&to| self.can_stand(to));
            frontier.extend(steps.chain(climbs).filter(|&to| reached.insert(to)));
        }
        reached
    }

    /// Where a step toward the block `ahead` ends.
    fn stroll_step(&self, from: Pos, ahead: Pos) -> Option<Pos> {
        if !self.is_free(ahead) {
            return Some(ahead.up(1)).filter(|&above| self.is_free(from.up(2)) && self.can_stand(above));
        }
        let below = (0..=LONGEST_FALL).map(|fall| ahead.up(-fall)).take_while(|&pos| self.is_free(pos));
        below.filter(|_| self.is_free(ahead.up(1))).find(|&pos| self.can_stand(pos))
    }

    pub fn can_stand(&self, pos: Pos) -> bool {
        let has_hold = matches!(self.matter(pos.up(-1)), Matter::Solid | Matter::Climbable)
            || self.matter(pos) == Matter::Climbable;
        has_hold && self.blocks.bounds().contains(pos) && self.is_free(pos) && self.is_free(pos.up(1))
    }

    pub fn is_free(&self, pos: Pos) -> bool {
        self.matter(pos).is_passable()
    }

    fn matter(&self, pos: Pos) -> Matter {
        self.substance(pos).matter
    }
}

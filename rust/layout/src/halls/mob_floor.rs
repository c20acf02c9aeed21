//! The floor that mobs share with the players, found block by block as a mob finds its way.
//! Spawn points are chosen from it, so a change here changes the runs of every seed.

use cinderdeep_base::space::Pos;

use super::Layout;

const SIDES: [Pos; 4] = [Pos::new(1, 0, 0), Pos::new(-1, 0, 0), Pos::new(0, 0, 1), Pos::new(0, 0, -1)];
const LONGEST_FALL: i32 = 3;

pub(crate) struct MobFloor<'a> {
    layout: &'a Layout,
    /// The entry first.
    pub places: Vec<Pos>,
    /// By block. Each is one that a mob can stand in, which the entry need not be.
    is_reached: Vec<bool>,
}

impl<'a> MobFloor<'a> {
    /// From the entry, by steps of one block, climbing, swimming and short falls.
    pub fn of(layout: &'a Layout) -> Self {
        let is_reached = vec![false; layout.blocks.size().volume()];
        let mut floor = Self { layout, places: vec![layout.entry.pos], is_reached };
        let mut next = 0;
        while let Some(&from) = floor.places.get(next) {
            next += 1;
            for ahead in SIDES.map(|side| from + side) {
                if !floor.has_stepped_to(ahead)
                    && let Some(to) = step(layout, from, ahead)
                {
                    floor.add(to);
                }
            }
            for to in [from.up(1), from.up(-1)] {
                if layout.can_stand(to) {
                    floor.add(to);
                }
            }
        }
        floor
    }

    pub fn contains(&self, pos: Pos) -> bool {
        pos == self.layout.entry.pos || self.has_stepped_to(pos)
    }

    fn has_stepped_to(&self, pos: Pos) -> bool {
        self.layout.blocks.offset(pos).is_some_and(|offset| self.is_reached[offset])
    }

    fn add(&mut self, pos: Pos) {
        if let Some(offset) = self.layout.blocks.offset(pos)
            && !std::mem::replace(&mut self.is_reached[offset], true)
            && pos != self.layout.entry.pos
        {
            self.places.push(pos);
        }
    }
}

/// Where a step toward the block `ahead` ends.
fn step(layout: &Layout, from: Pos, ahead: Pos) -> Option<Pos> {
    if !layout.is_free(ahead) {
        return Some(ahead.up(1)).filter(|&above| layout.is_free(from.up(2)) && layout.can_stand(above));
    }
    if layout.can_stand(ahead) {
        return Some(ahead);
    }
    let below = (1..=LONGEST_FALL).map(|fall| ahead.up(-fall)).take_while(|&pos| layout.is_free(pos));
    below.filter(|_| layout.is_free(ahead.up(1))).find(|&pos| layout.can_stand(pos))
}

//! The floor that mobs share with the players, found block by block as a mob finds its way.
//! Spawn points are chosen from it, so a change here changes the runs of every seed.

use std::collections::HashSet;

use cinderdeep_base::space::Pos;
use foldhash::fast::FixedState;

use super::Layout;

const SIDES: [Pos; 4] = [Pos::new(1, 0, 0), Pos::new(-1, 0, 0), Pos::new(0, 0, 1), Pos::new(0, 0, -1)];
const LONGEST_FALL: i32 = 3;

/// From the entry, by steps of one block, climbing, swimming and short falls.
pub(crate) fn mob_floor(layout: &Layout) -> HashSet<Pos, FixedState> {
    let mut reached = HashSet::from_iter([layout.entry.pos]);
    let mut frontier = vec![layout.entry.pos];
    while let Some(from) = frontier.pop() {
        let steps = SIDES.iter().filter_map(|&side| step(layout, from, from + side));
        let climbs = [from.up(1), from.up(-1)].into_iter().filter(|&to| layout.can_stand(to));
        frontier.extend(steps.chain(climbs).filter(|&to| reached.insert(to)));
    }
    reached
}

/// Where a step toward the block `ahead` ends.
fn step(layout: &Layout, from: Pos, ahead: Pos) -> Option<Pos> {
    if !layout.is_free(ahead) {
        return Some(ahead.up(1)).filter(|&above| layout.is_free(from.up(2)) && layout.can_stand(above));
    }
    let below = (0..=LONGEST_FALL).map(|fall| ahead.up(-fall)).take_while(|&pos| layout.is_free(pos));
    below.filter(|_| layout.is_free(ahead.up(1))).find(|&pos| layout.can_stand(pos))
}

//! A short cut of the proof, for bare and level floor. Where it says no, the whole walk decides.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use cinderdeep_base::space::Pos;

use crate::halls::{Doorway, Layout, Side, Solidity};

/// Whether a player stands there on a whole block, and touches nothing else. Gates count as open.
pub(super) fn is_bare(layout: &Layout, feet: Pos) -> bool {
    let ground = layout.substance(feet.up(-1));
    matches!(ground.boxes, [only] if only.is_whole())
        && ground.solidity == Solidity::Solid
        && layout.blocks.bounds().contains(feet)
        && (0..2).all(|height| layout.substance(feet.up(height)).is_intangible())
        // A piston's head reaches into the block below it.
        && layout.substance(feet.up(2)).boxes.iter().all(|cuboid| cuboid.bottom() >= 0)
}

/// Whether bare floor at the entry's height leads to that doorway, with the other gates barred.
pub(super) fn leads_to(layout: &Layout, doorway: &Doorway) -> bool {
    let (entry, goal, size) = (layout.entry.pos, doorway.threshold, layout.blocks.size());
    let is_barred = |pos| layout.is_gate(pos) && !doorway.gate.contains(pos);
    let mut is_seen = vec![false; Pos { y: 1, ..size }.volume()];
    let mut nearest_first = BinaryHeap::from([(Reverse(0), entry.x, entry.z)]);
    while let Some((_, x, z)) = nearest_first.pop().filter(|_| (goal.min.y..=goal.max.y).contains(&entry.y)) {
        let feet = Pos::new(x, entry.y, z);
        if !is_bare(layout, feet) || is_barred(feet) || is_barred(feet.up(1)) {
            continue;
        }
        if goal.contains(feet) {
            return true;
        }
        for next in Side::ALL.map(|side| feet + side.step()) {
            let column = layout.blocks.offset(Pos { y: 0, ..next });
            if column.is_some_and(|column| !std::mem::replace(&mut is_seen[column], true)) {
                nearest_first.push((Reverse(next.distance_squared(goal.min)), next.x, next.z));
            }
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use cinderdeep_base::dice::{Dice, Stream};
    use cinderdeep_base::room_kind::RoomKind;

    use super::*;
    use crate::halls::Hall;
    use crate::halls::proof::Walk;

    const LITTER: [&str; 12] = [
        "minecraft:air",
        "minecraft:stone",
        "minecraft:lava",
        "minecraft:water",
        "minecraft:cobweb",
        "minecraft:honey_block",
        "minecraft:oak_fence",
        "minecraft:oak_leaves[waterlogged=true]",
        "minecraft:oak_slab[type=top]",
        "minecraft:oak_trapdoor[open=true]",
        "minecraft:ladder",
        "minecraft:piston_head[facing=up,short=false]",
    ];

    #[test]
    fn the_short_cut_allows_nothing_that_the_whole_walk_refuses() {
        let (mut allowed, mut refused) = (0, 0);
        for seed in 0..60 {
            let mut dice = Dice::new(seed, Stream::Hall, 0, 0);
            let mut layout = Hall::seeded(&seed.to_string(), RoomKind::Start).build();
            let low: Vec<_> = layout.blocks.bounds().blocks().filter(|pos| pos.y <= 3).collect();
            (0..seed * 6).for_each(|_| layout.blocks.set(dice.one_of(&low), dice.one_of(&LITTER)));

            let walk = Walk::from_entry(&layout);
            assert!(low.iter().all(|&pos| !is_bare(&layout, pos) || walk.has_footing(pos)), "seed {seed}");
            for doorway in &layout.doorways {
                let is_reached = Walk::from_entry(&layout.barred(Some(doorway))).reaches(doorway.threshold);
                let is_allowed = leads_to(&layout, doorway);
                assert!(is_reached || !is_allowed, "seed {seed}");
                (allowed, refused) = (allowed + u32::from(is_allowed), refused + u32::from(!is_reached));
            }
        }
        assert!(allowed > 30 && refused > 10, "{allowed} allowed, {refused} refused");
    }
}

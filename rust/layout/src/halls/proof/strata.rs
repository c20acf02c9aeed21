//! One block of a room's plan from the bottom up, which nine stances share.

use std::ops::Range;

use cinderdeep_base::space::Pos;

use crate::halls::Layout;
use crate::halls::substance::Substance;

/// One block, or a pile of the same that has no gaps, such as rock or water.
pub(super) struct Stratum<'a> {
    pub levels: Range<i32>,
    pub substance: &'a Substance,
}

/// Without what is air to a player.
pub(super) fn strata(layout: &Layout, x: i32, z: i32) -> Box<[Stratum<'_>]> {
    let mut strata = Vec::<Stratum>::new();
    for y in 0..layout.blocks.size().y {
        let substance = layout.substance(Pos::new(x, y, z));
        if substance.is_intangible() {
            continue;
        }
        let piles = substance.boxes.iter().all(|cuboid| cuboid.is_whole());
        match strata.last_mut() {
            Some(last) if piles && last.levels.end == y && std::ptr::eq(last.substance, substance) => {
                last.levels.end += 1
            }
            _ => strata.push(Stratum { levels: y..y + 1, substance }),
        }
    }
    strata.into()
}

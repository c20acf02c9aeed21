//! The search for where a player can go. It looks at no more of a room than it is asked about.

use super::stance::{Perch, Stance};
use super::terrain::Terrain;
use crate::halls::Layout;
use crate::halls::collision::BLOCK;
use crate::space::{Pos, Region};

const SIDES: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

pub(super) struct Walk<'a> {
    terrain: Terrain<'a>,
    /// Reached, and not yet gone on from. Each with its place among the stance's perches.
    frontier: Vec<(Stance, usize)>,
}

impl<'a> Walk<'a> {
    pub fn from_entry(layout: &'a Layout) -> Self {
        let (terrain, entry) = (Terrain::of(layout), layout.entry.pos);
        let start = terrain.footing(entry).map(|index| (Stance::middle_of(entry), index));
        start.inspect(|&(stance, index)| terrain.perches(stance)[index].is_reached.set(true));
        Self { terrain, frontier: start.into_iter().collect() }
    }

    pub fn has_footing(&self, pos: Pos) -> bool {
        self.terrain.footing(pos).is_some()
    }

    pub fn reaches(&mut self, goal: Region) -> bool {
        let (xs, zs) = (2 * goal.min.x..=2 * goal.max.x + 2, 2 * goal.min.z..=2 * goal.max.z + 2);
        let is_won_at = |terrain: &Terrain, stance: Stance| {
            // The shim counts someone on a slab as being in the block above it.
            let is_level = |perch: &Perch| {
                perch.low() + BLOCK / 2 < (goal.max.y + 1) * BLOCK && perch.high() > (goal.min.y - 1) * BLOCK
            };
            xs.contains(&stance.x)
                && zs.contains(&stance.z)
                && terrain.perches(stance).iter().any(|perch| perch.is_reached.get() && is_level(perch))
        };
        let mut is_won = xs.clone().any(|x| zs.clone().any(|z| is_won_at(&self.terrain, Stance { x, z })));
        while !is_won && let Some(stance) = self.go_on(Stance::middle_of(goal.min)) {
            is_won = is_won_at(&self.terrain, stance);
        }
        is_won
    }

    /// Every block in whose middle a player can get to stay. Some come twice.
    pub fn places(&mut self) -> impl Iterator<Item = Pos> {
        while self.go_on(Stance { x: 0, z: 0 }).is_some() {}
        let (terrain, layout) = (&self.terrain, self.terrain.layout);
        Region::of_size(Pos { y: 1, ..layout.blocks.size() }).blocks().flat_map(move |foot| {
            let reached = terrain.known_perches(Stance::middle_of(foot)).iter().filter(|perch| perch.is_reached.get());
            let blocks =
                reached.flat_map(move |perch| (perch.low() / BLOCK..=perch.high() / BLOCK).map(move |y| foot.up(y)));
            blocks.map(|pos| if layout.is_free(pos) { pos } else { pos.up(1) })
        })
    }

    /// Takes every move from one place of the frontier, and returns where that was.
    fn go_on(&mut self, toward: Stance) -> Option<Stance> {
        let (stance, index) = self.frontier.pop()?;
        let (terrain, frontier) = (&self.terrain, &mut self.frontier);
        let perch = &terrain.perches(stance)[index];
        let mut sides = SIDES;
        // The last is gone on from first.
        sides.sort_unstable_by_key(|(x, z)| x * (toward.x - stance.x) + z * (toward.z - stance.z));
        terrain.land(stance, perch.low()..=perch.peak(), perch.low(), frontier);
        sides.into_iter().for_each(|side| terrain.go(stance, perch, side, frontier));
        Some(stance)
    }
}

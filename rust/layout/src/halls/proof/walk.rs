//! The search for where a player can go. It looks at no more of a room than it is asked about.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use cinderdeep_base::space::{Pos, Region};

use super::stance::{Perch, Stance};
use super::terrain::Terrain;
use crate::halls::Layout;
use crate::halls::collision::BLOCK;

const SIDES: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

pub(super) struct Walk<'a> {
    terrain: Terrain<'a>,
    /// Reached, and not yet gone on from. Each with its place among the stance's perches.
    frontier: Vec<(Stance, usize)>,
}

impl<'a> Walk<'a> {
    pub fn from_entry(layout: &'a Layout) -> Self {
        Self::from(layout, &[layout.entry.pos])
    }

    pub fn from(layout: &'a Layout, starts: &[Pos]) -> Self {
        let terrain = Terrain::of(layout);
        let starts = starts.iter().filter_map(|&start| Some((Stance::middle_of(start), terrain.footing(start)?)));
        let frontier =
            starts.filter(|&(stance, index)| !terrain.perches(stance)[index].is_reached.replace(true)).collect();
        Self { terrain, frontier }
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
        let mut nearest_first = BinaryHeap::new();
        while !is_won {
            let ranked = |(stance, index)| (Reverse(self.terrain.distance(stance, index, goal.min)), stance, index);
            nearest_first.extend(self.frontier.drain(..).map(ranked));
            let Some((_, stance, index)) = nearest_first.pop() else { break };
            self.go_on(stance, index);
            is_won = is_won_at(&self.terrain, stance);
        }
        self.frontier.extend(nearest_first.into_iter().map(|(_, stance, index)| (stance, index)));
        is_won
    }

    /// Every block in whose middle a player can get to stay. Some come twice.
    pub fn places(&mut self) -> impl Iterator<Item = Pos> {
        while let Some((stance, index)) = self.frontier.pop() {
            self.go_on(stance, index);
        }
        let (terrain, layout) = (&self.terrain, self.terrain.layout);
        Region::of_size(Pos { y: 1, ..layout.blocks.size() }).blocks().flat_map(move |foot| {
            let reached = terrain.known_perches(Stance::middle_of(foot)).iter().filter(|perch| perch.is_reached.get());
            let blocks =
                reached.flat_map(move |perch| (perch.low() / BLOCK..=perch.high() / BLOCK).map(move |y| foot.up(y)));
            blocks.map(|pos| if layout.is_free(pos) { pos } else { pos.up(1) })
        })
    }

    /// Takes every move from one perch.
    fn go_on(&mut self, stance: Stance, index: usize) {
        let (terrain, frontier) = (&self.terrain, &mut self.frontier);
        let perch = &terrain.perches(stance)[index];
        terrain.land(stance, perch.low()..=perch.peak(), perch.low(), frontier);
        SIDES.into_iter().for_each(|side| terrain.go(stance, perch, side, frontier));
    }
}

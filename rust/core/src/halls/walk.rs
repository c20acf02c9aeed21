//! The proof that a room can be played.

use std::collections::HashSet;

use cinderdeep_config::{Text, say};

use super::Layout;
use super::layout::AIR;
use crate::space::Pos;

const SIDES: [Pos; 4] = [Pos::new(1, 0, 0), Pos::new(-1, 0, 0), Pos::new(0, 0, 1), Pos::new(0, 0, -1)];

impl Layout {
    /// The entry and the spawn points have ground and headroom, and each door can be walked to from the entry.
    pub fn prove_walkable(&self) -> Result<(), Text> {
        let at = |pos: Pos| format!("{}, {}, {}", pos.x, pos.y, pos.z);
        if let Some(&pos) = std::iter::once(&self.entry.pos).chain(&self.spawns).find(|&&pos| !self.can_stand(pos)) {
            return Err(say!("problem.room.no-footing", at = at(pos)));
        }
        let reached = self.reachable();
        match self.doorways.iter().find(|doorway| !doorway.threshold.blocks().any(|pos| reached.contains(&pos))) {
            Some(doorway) => Err(say!("problem.room.unreachable", at = at(doorway.threshold.min))),
            None => Ok(()),
        }
    }

    /// Where a player gets by steps of one block up or down, so that every way also leads back.
    pub(super) fn reachable(&self) -> HashSet<Pos> {
        let mut reached = HashSet::from([self.entry.pos]);
        let mut frontier = vec![self.entry.pos];
        while let Some(from) = frontier.pop() {
            for to in SIDES.iter().flat_map(|&side| [-1, 0, 1].map(|rise| (from + side).up(rise))) {
                let lower = if to.y < from.y { to } else { from };
                let has_headroom = to.y == from.y || self.is_free(lower.up(2));
                if !reached.contains(&to) && has_headroom && self.can_stand(to) {
                    reached.insert(to);
                    frontier.push(to);
                }
            }
        }
        reached
    }

    fn can_stand(&self, pos: Pos) -> bool {
        self.is_free(pos) && !self.is_free(pos.up(-1)) && self.is_free(pos.up(1)) && !self.is_post(pos.up(-1))
    }

    /// A post is a block and a half tall, which is too high to jump onto.
    fn is_post(&self, pos: Pos) -> bool {
        self.blocks
            .get(pos)
            .split_once('[')
            .is_some_and(|(name, _)| name.ends_with("_wall") || name.ends_with("_fence"))
    }

    /// With every gate open.
    pub(super) fn is_free(&self, pos: Pos) -> bool {
        let state = self.blocks.get(pos);
        state == AIR
            || state.starts_with("minecraft:light[")
            || self.doorways.iter().any(|door| door.gate.contains(pos))
    }
}

#[cfg(test)]
mod tests {
    use crate::halls::Hall;
    use crate::rooms::RoomKind;

    use super::*;

    fn fault(change: impl FnOnce(&mut Layout)) -> Option<&'static str> {
        let mut layout = Hall::seeded("any", RoomKind::Start).build();
        change(&mut layout);
        layout.prove_walkable().err().map(|text| match text {
            Text::Phrase(key, _) => key,
            other => panic!("{other:?}"),
        })
    }

    fn wall_before_the_entry(layout: &mut Layout, height: i32) {
        let across = |pos: &Pos| pos.z == layout.entry.pos.z - 1 && (1..=height).contains(&pos.y);
        for pos in layout.blocks.bounds().blocks().filter(across).collect::<Vec<_>>() {
            layout.blocks.set(pos, "minecraft:stone");
        }
    }

    #[test]
    fn a_step_is_walked_over_and_a_wall_is_not() {
        assert_eq!(fault(|layout| wall_before_the_entry(layout, 1)), None);
        assert_eq!(fault(|layout| wall_before_the_entry(layout, 2)), Some("problem.room.unreachable"));
    }

    #[test]
    fn entry_and_spawn_points_need_ground_and_headroom() {
        assert_eq!(fault(|layout| layout.blocks.set(layout.entry.pos.up(-1), AIR)), Some("problem.room.no-footing"));
        let low_ceiling = |layout: &mut Layout| layout.blocks.set(layout.spawns[0].up(1), "minecraft:stone");
        assert_eq!(fault(low_ceiling), Some("problem.room.no-footing"));
    }
}

//! Whether a mob or a player fits at a marker.

use cinderdeep_base::space::{Pos, Region};

use super::Layout;
use super::collision::BLOCK;

pub(super) const PLAYER_WIDTH: f64 = 0.6;
pub(super) const PLAYER_HEIGHT: f64 = 1.8;

impl Layout {
    /// Whether a box of this size, in blocks, can stand in the middle of `point` during a fight.
    pub fn fits(&self, point: Pos, width: f64, height: f64) -> bool {
        self.landing(point, width, height).is_some()
    }

    /// The block to put such a box in: `point`, or the one above if a slab or a carpet lies there.
    pub fn landing(&self, point: Pos, width: f64, height: f64) -> Option<Pos> {
        self.landing_among(point, width, height, true)
    }

    /// The block that players are put in.
    pub fn arrival(&self) -> Pos {
        self.landing_among(self.entry.pos, PLAYER_WIDTH, PLAYER_HEIGHT, false).unwrap_or(self.entry.pos)
    }

    pub(super) fn landing_among(&self, point: Pos, width: f64, height: f64, are_gates_shut: bool) -> Option<Pos> {
        let [half_width, height] = [width / 2.0, height].map(|length| (length * f64::from(BLOCK)).ceil() as i32);
        let spans = self.spans_around(point, half_width, height, are_gates_shut);
        let is_clear = |feet: i32| spans.iter().all(|&(bottom, top)| top <= feet || feet + height <= bottom);
        if is_clear(0) {
            return Some(point);
        }
        let ground = spans.iter().filter(|(bottom, _)| *bottom < BLOCK / 2).map(|(_, top)| *top).max()?;
        if (1..BLOCK).contains(&ground) && is_clear(BLOCK) && self.blocks.bounds().contains(point.up(1)) {
            return Some(point.up(1));
        }
        // Under a low ceiling it starts ankle deep on the block beneath, and the game lets it walk out of that.
        let is_borne = spans.iter().any(|(_, top)| *top == 0);
        (ground < BLOCK / 2 && is_borne && is_clear(ground)).then_some(point)
    }

    /// The bottom and top of all that is over or under a square around `point`, counted from its own bottom.
    fn spans_around(&self, point: Pos, half_width: i32, height: i32, are_gates_shut: bool) -> Vec<(i32, i32)> {
        let reach = (half_width + BLOCK / 2 - 1) / BLOCK;
        let near = Region { min: Pos::new(-reach, -1, -reach), max: Pos::new(reach, height / BLOCK + 1, reach) };
        let covered = |offset: i32| BLOCK / 2 - offset * BLOCK - half_width..BLOCK / 2 - offset * BLOCK + half_width;
        let mut spans = Vec::new();
        for offset in near.blocks() {
            let (pos, base, x, z) = (point + offset, offset.y * BLOCK, covered(offset.x), covered(offset.z));
            let boxes = self.substance(pos).boxes.iter().filter(|cuboid| cuboid.overlaps(&x, &z));
            spans.extend(boxes.map(|cuboid| (base + cuboid.bottom(), base + cuboid.top())));
            // A gate that no door needs is wall.
            spans.extend((are_gates_shut && self.is_gate(pos)).then_some((base, base + BLOCK)));
        }
        spans
    }
}

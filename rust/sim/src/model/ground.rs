//! A room's floor as seen from above: where one can stand, and how high.

use std::collections::VecDeque;
use std::sync::Arc;

use cinderdeep_base::space::Pos;
use cinderdeep_layout::halls::Layout;
use glam::DVec2;

/// Of the usual pace. No path is sought: crossing an obstacle slowly stands for the way round it.
const DETOUR: f64 = 0.5;
/// Short enough to miss no wall.
const STRIDE: f64 = 0.9;

#[derive(Default)]
pub(super) struct Ground {
    layout: Option<Arc<Layout>>,
    size: Pos,
    /// By column, with x changing fastest. Of several storeys, the one that is nearest to the entry or a spawn point.
    heights: Vec<Option<i32>>,
    entry_height: i32,
}

impl Ground {
    pub fn new(layout: &Arc<Layout>) -> Self {
        let (size, entry) = (layout.blocks.size(), layout.arrival());
        let heights = vec![None; (size.x * size.z) as usize];
        let mut ground = Self { layout: Some(layout.clone()), size, heights, entry_height: entry.y };
        // A step into a doorway would be a vote.
        let is_a_doorway = |pos| layout.doorways.iter().any(|doorway| doorway.threshold.contains(pos));
        let mut reached: VecDeque<_> = [entry].into_iter().chain(layout.spawns.iter().copied()).collect();
        while let Some(pos) = reached.pop_front() {
            let Some(column) = ground.column(pos.x, pos.z).filter(|&column| ground.heights[column].is_none()) else {
                continue;
            };
            let footing = [0, 1, -1, -2].map(|up| pos.up(up)).into_iter().find(|&pos| layout.can_stand(pos));
            if let Some(pos) = footing.filter(|&pos| !is_a_doorway(pos)) {
                ground.heights[column] = Some(pos.y);
                reached.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, z)| pos + Pos::new(x, 0, z)));
            }
        }
        ground
    }

    pub fn is_of(&self, layout: &Arc<Layout>) -> bool {
        self.layout.as_ref().is_some_and(|own| Arc::ptr_eq(own, layout))
    }

    pub fn is_open(&self, at: DVec2) -> bool {
        self.height(at).is_some()
    }

    pub fn block(&self, at: DVec2) -> Pos {
        Pos::new(at.x as i32, self.height(at).unwrap_or(self.entry_height), at.y as i32)
    }

    /// Where a straight move ends. It stops at the first obstacle.
    pub fn slide(&self, from: DVec2, by: DVec2) -> DVec2 {
        let strides = (by.length() / STRIDE) as u32 + 1;
        let stride = by / f64::from(strides);
        let points = (1..=strides).map(|count| from + stride * f64::from(count));
        points.take_while(|&point| self.is_open(point)).last().unwrap_or(from)
    }

    /// Where a move toward something ends, which no obstacle stops for good.
    pub fn pursue(&self, from: DVec2, by: DVec2) -> DVec2 {
        from + if self.is_open(from + by) { by } else { by * DETOUR }
    }

    /// Whether nothing stands between two bodies.
    pub fn is_clear(&self, from: DVec2, to: DVec2) -> bool {
        self.slide(from, to - from).distance_squared(to) < 1.0
    }

    fn height(&self, at: DVec2) -> Option<i32> {
        self.heights[self.column(at.x as i32, at.y as i32).filter(|_| at.min_element() >= 0.0)?]
    }

    fn column(&self, x: i32, z: i32) -> Option<usize> {
        ((0..self.size.x).contains(&x) && (0..self.size.z).contains(&z)).then(|| (z * self.size.x + x) as usize)
    }
}

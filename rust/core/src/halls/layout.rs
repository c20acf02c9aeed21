//! A room's blocks and markers, wherever they came from.

use indexmap::IndexSet;

use crate::space::{Pos, Region, Spot};

pub(crate) const AIR: &str = "minecraft:air";

#[derive(Debug, PartialEq)]
pub struct Layout {
    pub blocks: Blocks,
    pub entry: Spot,
    /// Three, from left to right as seen from the entry.
    pub doorways: Vec<Doorway>,
    /// Never empty. The first is the boss's.
    pub spawns: Vec<Pos>,
}

#[derive(Debug, PartialEq)]
pub struct Doorway {
    /// The blocks that bar it. In the layout they are wall.
    pub gate: Region,
    /// Standing here is a vote for this door.
    pub threshold: Region,
    pub label: Pos,
    /// The gate's block while the room isn't clear.
    pub bars: &'static str,
}

impl Layout {
    /// The doorways that `count` doors use, so that they stand symmetrically.
    pub fn doorways_for(count: usize) -> &'static [usize] {
        match count {
            0 => &[],
            1 => &[1],
            2 => &[0, 2],
            _ => &[0, 1, 2],
        }
    }
}

/// A box of block states.
#[derive(Debug, PartialEq)]
pub struct Blocks {
    size: Pos,
    /// Air is the first.
    palette: IndexSet<String>,
    indices: Vec<u16>,
}

impl Blocks {
    pub(crate) fn new(size: Pos) -> Self {
        Self { size, palette: IndexSet::from([AIR.to_owned()]), indices: vec![0; (size.x * size.y * size.z) as usize] }
    }

    pub fn size(&self) -> Pos {
        self.size
    }

    pub fn bounds(&self) -> Region {
        Region::of_size(self.size)
    }

    /// Outside the box there is air.
    pub fn get(&self, pos: Pos) -> &str {
        self.offset(pos).map_or(AIR, |offset| &self.palette[usize::from(self.indices[offset])])
    }

    pub(crate) fn set(&mut self, pos: Pos, state: &str) {
        if let Some(offset) = self.offset(pos) {
            let index =
                self.palette.get_index_of(state).unwrap_or_else(|| self.palette.insert_full(state.to_owned()).0);
            self.indices[offset] = index as u16;
        }
    }

    pub(crate) fn palette(&self) -> Vec<String> {
        self.palette.iter().cloned().collect()
    }

    /// Pairs of palette index and count, in the order of [`Region::blocks`].
    pub(crate) fn runs(&self) -> Vec<u32> {
        self.indices.chunk_by(|a, b| a == b).flat_map(|run| [u32::from(run[0]), run.len() as u32]).collect()
    }

    fn offset(&self, pos: Pos) -> Option<usize> {
        self.bounds().contains(pos).then(|| ((pos.y * self.size.z + pos.z) * self.size.x + pos.x) as usize)
    }
}

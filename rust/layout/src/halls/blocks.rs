//! A box of block states.

use cinderdeep_base::space::{Pos, Region};
use cinderdeep_base::wire::Decoration;
use foldhash::fast::FixedState;
use indexmap::IndexMap;

use super::substance::{Solidity, Substance};

pub const AIR: &str = "minecraft:air";

#[derive(Clone, Debug)]
pub struct Blocks {
    size: Pos,
    /// Air is the first.
    palette: IndexMap<String, Substance, FixedState>,
    /// In the order of [`Region::blocks`].
    indices: Vec<u16>,
    pub decorations: Vec<Decoration>,
}

impl PartialEq for Blocks {
    fn eq(&self, other: &Self) -> bool {
        // A map's own comparison would ignore the order, which the indices depend on.
        self.size == other.size
            && self.indices == other.indices
            && self.palette.keys().eq(other.palette.keys())
            && self.decorations == other.decorations
    }
}

impl Blocks {
    pub fn new(size: Pos) -> Self {
        let palette = IndexMap::from_iter([(AIR.to_owned(), Substance::AIR)]);
        Self { size, palette, indices: vec![0; size.volume()], decorations: Vec::new() }
    }

    pub fn size(&self) -> Pos {
        self.size
    }

    pub fn bounds(&self) -> Region {
        Region::of_size(self.size)
    }

    /// Outside the box there is air.
    pub fn get(&self, pos: Pos) -> &str {
        self.entry(pos).0
    }

    pub fn solidity(&self, pos: Pos) -> Solidity {
        self.substance(pos).solidity
    }

    /// Whether it is plain air.
    #[inline]
    pub(super) fn is_unset(&self, pos: Pos) -> bool {
        self.index_at(pos) == 0
    }

    #[inline]
    pub(super) fn substance(&self, pos: Pos) -> &Substance {
        self.entry(pos).1
    }

    /// Each state but air, with how often and where it first stands.
    pub(crate) fn census(&self) -> Vec<(&str, usize, Pos)> {
        let mut rows: Vec<_> = self.palette.keys().map(|state| (state.as_str(), 0, Pos::default())).collect();
        for (pos, &index) in self.bounds().blocks().zip(&self.indices) {
            let (_, count, first) = &mut rows[usize::from(index)];
            *first = if *count == 0 { pos } else { *first };
            *count += 1;
        }
        rows.into_iter().skip(1).filter(|(_, count, _)| *count > 0).collect()
    }

    pub fn set(&mut self, pos: Pos, state: &str) {
        let index = self.index_of(state);
        self.set_index(pos, index);
    }

    /// Adds it to the palette if need be.
    pub fn index_of(&mut self, state: &str) -> u16 {
        let known = self.palette.get_index_of(state);
        known.unwrap_or_else(|| self.palette.insert_full(state.to_owned(), Substance::of(state)).0) as u16
    }

    #[inline]
    pub fn set_index(&mut self, pos: Pos, index: u16) {
        if let Some(offset) = self.offset(pos) {
            self.indices[offset] = index;
        }
    }

    pub fn palette(&self) -> Vec<String> {
        self.palette.keys().cloned().collect()
    }

    /// In the palette, besides air.
    pub fn states(&self) -> usize {
        self.palette.len() - 1
    }

    pub fn indices(&self) -> &[u16] {
        &self.indices
    }

    /// Up to `most` pairs of palette index and count, from the block at `start` on, and where the next would start.
    pub fn runs(&self, start: usize, most: usize) -> (Vec<u32>, Option<usize>) {
        let runs = self.indices[start..].chunk_by(|a, b| a == b).take(most);
        let pairs: Vec<_> = runs.flat_map(|run| [u32::from(run[0]), run.len() as u32]).collect();
        let end = start + pairs.iter().skip(1).step_by(2).sum::<u32>() as usize;
        (pairs, (end < self.indices.len()).then_some(end))
    }

    pub fn restate(&mut self, change: impl Fn(&str) -> String) {
        let states = self.palette();
        self.palette.truncate(1);
        let moved: Vec<_> = states.iter().map(|state| self.index_of(&change(state))).collect();
        self.indices.iter_mut().for_each(|index| *index = moved[usize::from(*index)]);
    }

    /// The smallest box around all but air.
    pub fn extent(&self) -> Option<Region> {
        let mut solid = self.bounds().blocks().zip(&self.indices).filter(|(_, index)| **index != 0).map(|(pos, _)| pos);
        let first = solid.next()?;
        Some(solid.fold(Region::between(first, first), Region::stretched_to))
    }

    /// What stands in `frame`, which may reach past the box.
    pub fn framed(&self, frame: Region) -> Self {
        let indices = frame.blocks().map(|pos| self.index_at(pos)).collect();
        let inside = self.decorations.iter().filter(|decoration| frame.contains(decoration.at));
        let decorations =
            inside.map(|decoration| Decoration { at: decoration.at - frame.min, ..decoration.clone() }).collect();
        Self { size: frame.size(), palette: self.palette.clone(), indices, decorations }
    }

    #[inline]
    fn entry(&self, pos: Pos) -> (&String, &Substance) {
        self.palette.get_index(self.index_at(pos).into()).expect("every index is in the palette")
    }

    #[inline]
    fn index_at(&self, pos: Pos) -> u16 {
        self.offset(pos).map_or(0, |offset| self.indices[offset])
    }

    /// In the order of [`Region::blocks`]. `None` outside the box.
    #[inline]
    pub(super) fn offset(&self, pos: Pos) -> Option<usize> {
        let is_within = |at: i32, side: i32| (0..side).contains(&at);
        let is_inside = is_within(pos.x, self.size.x) && is_within(pos.y, self.size.y) && is_within(pos.z, self.size.z);
        is_inside.then(|| ((pos.y * self.size.z + pos.z) * self.size.x + pos.x) as usize)
    }
}

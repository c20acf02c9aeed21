//! A box of blocks on its way from the server, part by part.

use cinderdeep_base::space::{Pos, Region};
use cinderdeep_base::wire::{Decoration, Effect};
use cinderdeep_layout::builds::{MOST_DECORATIONS, MOST_STATES};
use cinderdeep_layout::halls::Blocks;
use cinderdeep_run::context::Context;

pub(super) struct Scan {
    pub request: u64,
    blocks: Blocks,
}

impl Scan {
    pub fn begin(world: Option<String>, region: Region, context: &mut Context) -> Self {
        let request = context.outbox.next_request();
        context.outbox.send(Effect::Scan { request, world, corner: region.min, size: region.size() });
        Self { request, blocks: Blocks::new(region.size()) }
    }

    /// Past a limit it takes just enough more to be refused for that.
    pub fn add(&mut self, part: Region, palette: &[String], runs: &[u32], decorations: Vec<Decoration>) {
        let ours: Vec<_> = palette
            .iter()
            .map(|state| if self.blocks.states() > MOST_STATES { 0 } else { self.blocks.index_of(state) })
            .collect();
        let indices =
            runs.chunks_exact(2).flat_map(|run| std::iter::repeat_n(ours.get(run[0] as usize), run[1] as usize));
        for (pos, index) in part.blocks().zip(indices) {
            self.blocks.set_index(pos, index.copied().unwrap_or(0));
        }
        let room_left = (MOST_DECORATIONS + 1).saturating_sub(self.blocks.decorations.len());
        self.blocks.decorations.extend(decorations.into_iter().take(room_left));
    }

    /// The server lists a chunk's block entities in any order, which must not look like a change.
    pub fn finish(mut self) -> Blocks {
        self.blocks.decorations.sort_by_key(|Decoration { at: Pos { x, y, z }, .. }| (*y, *z, *x));
        self.blocks
    }
}

//! Changing a room's blocks during a run.

use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::BlockChange;
use cinderdeep_config::say;
use cinderdeep_layout::halls::Layout;

use crate::context::Context;
use crate::state::RunState;

/// `blocks` count from the room's corner. Areas, clicks and falls go by the changed room from now on.
pub(crate) fn change(state: &mut RunState, blocks: &[Pos], block_state: &str, context: &mut Context) {
    let (lease, layout) = (state.current.lease, state.layout());
    let is_new = |&pos: &Pos| layout.blocks.bounds().contains(pos) && layout.blocks.get(pos) != block_state;
    let blocks: Vec<_> = blocks.iter().copied().filter(is_new).collect();
    if blocks.is_empty() {
        return;
    }
    if context.plots.is_swamped(lease.plot) {
        return context.outbox.warn_once(&say!("log.too-many-blocks", room = state.room_path()));
    }

    let built = &state.current.layout;
    let layout = state.current.changed_layout.get_or_insert_with(|| Layout::clone(built));
    let index = layout.blocks.index_of(block_state);
    blocks.iter().for_each(|&pos| layout.blocks.set_index(pos, index));
    let changes = blocks.into_iter().map(|pos| BlockChange { at: pos + lease.origin, state: block_state.to_owned() });
    context.plots.change(lease.plot, changes.collect(), &mut context.outbox.effects);
}

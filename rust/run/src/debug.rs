//! What `admin debug` logs of the run that it follows.

use cinderdeep_base::outbox::Outbox;
use cinderdeep_config::Text;
use cinderdeep_dungeon::doors::Position;
use cinderdeep_dungeon::rooms::Room;

/// Costs one atomic load unless some run is followed. `text` is built only for that run.
pub(crate) fn note(room: &Room, at: Position, outbox: &Outbox, text: impl FnOnce() -> Text) {
    if tracing::enabled!(tracing::Level::DEBUG) {
        let _room = tracing::debug_span!("room", id = %room.id, floor = at.floor, number = at.room).entered();
        tracing::debug!("{}", outbox.plain(&text()));
    }
}

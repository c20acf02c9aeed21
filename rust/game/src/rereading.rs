//! A request to read the owner's files again, which the host does off the server thread.

use cinderdeep_base::wire::Sender;

#[derive(Debug)]
pub(crate) struct Rereading {
    pub asker: Sender,
    pub purpose: ReadPurpose,
    /// The dungeon that was named, as it was typed.
    pub only: Option<String>,
    pub begun: bool,
}

#[derive(Debug)]
pub(crate) enum ReadPurpose {
    Reload,
    Check,
}

//! A request to read the owner's files again, which the host does off the server thread.

use cinderdeep_base::wire::Sender;

#[derive(Debug)]
pub(crate) struct Rereading {
    pub asker: Sender,
    pub purpose: ReadPurpose,
    pub begun: bool,
}

#[derive(Debug)]
pub(crate) enum ReadPurpose {
    Reload,
    /// Of one dungeon, or of everything.
    Check(Option<String>),
}

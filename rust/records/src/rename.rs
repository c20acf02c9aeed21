//! Giving a dungeon another id.

#[derive(Clone, Debug)]
pub struct Rename {
    pub from: String,
    pub to: String,
    /// False if the owner has renamed the folder already.
    pub has_folder: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RenameError {
    /// The old id has neither a folder nor records.
    Unknown,
    /// The new id has records of its own.
    Taken,
    /// With the id that the records went to.
    RenamedBefore(String),
    /// With the name of the server that may have a run under way.
    PlayedOn(String),
}

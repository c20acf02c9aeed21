//! The plugin's folder as the workshop knows it, and where in it a room lies.

use crate::content::Folder;

/// The plugin's folder. Paths are from there, with `/`. An `Err` is the system's own message.
pub trait Disk {
    fn folder(&self, path: &str) -> Folder;
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String>;
    /// Whole or not at all, with any folders on the way.
    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), String>;
    /// Whole or not at all. Returns whether it was made, which it isn't if anything stands there.
    fn create_folder(&mut self, path: &str, files: &[(&str, &str)]) -> Result<bool, String>;
    /// It is no fault if there is no such file.
    fn remove(&mut self, path: &str) -> Result<(), String>;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Address {
    pub dungeon: String,
    pub room: String,
}

impl Address {
    pub(super) fn folder(&self) -> String {
        format!("dungeons/{}/rooms/{}", self.dungeon, self.room)
    }

    pub(super) fn file(&self, name: &str) -> String {
        format!("{}/{name}", self.folder())
    }

    pub(super) fn draft(&self) -> String {
        format!("drafts/{}/{}.schem", self.dungeon, self.room)
    }
}

//! The plugin's folder, as a reload reads it and the workshop writes to it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use cinderdeep_base::folder::{Disk, Folder};

use crate::{read_dungeon, read_file, read_plugin_with, replace_file};

pub struct PluginFolder(pub PathBuf);

impl Disk for PluginFolder {
    fn outline(&self) -> Folder {
        read_plugin_with(&self.0, &|_| Folder::default())
    }

    fn folder(&self, path: &str) -> Folder {
        read_dungeon(&self.0.join(path))
    }

    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String> {
        if_there(read_file(&self.0.join(path))).map_err(about(path))
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), String> {
        write(&self.0.join(path), bytes).map_err(about(path))
    }

    fn create_folder(&mut self, path: &str, files: &[(&str, &str)]) -> Result<bool, String> {
        create_folder(&self.0.join(path), files).map_err(about(path))
    }

    fn remove(&mut self, path: &str) -> Result<(), String> {
        if_there(fs::remove_file(self.0.join(path))).map(drop).map_err(about(path))
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), String> {
        if_there(fs::rename(self.0.join(from), self.0.join(to))).map(drop).map_err(about(from))
    }
}

/// Whole or not at all. Returns whether it was made, which it isn't if anything but an empty folder stands there.
pub fn create_folder(path: &Path, files: &[(&str, &str)]) -> io::Result<bool> {
    let is_there = path.symlink_metadata().is_ok();
    if is_there && !fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_none()) {
        return Ok(false);
    }
    // A name with a dot first is never read as a dungeon or a room.
    let temporary =
        path.with_file_name(format!(".{}.cinderdeep-draft", path.file_name().unwrap_or_default().display()));
    if_there(fs::remove_dir_all(&temporary))?;
    files.iter().try_for_each(|(name, text)| write(&temporary.join(name), text.as_bytes()))?;
    if !is_there {
        return fs::rename(temporary, path).map(|()| true);
    }
    // It may be a shell's working folder, so it is filled rather than replaced.
    for entry in fs::read_dir(&temporary)? {
        let name = entry?.file_name();
        fs::rename(temporary.join(&name), path.join(name))?;
    }
    fs::remove_dir(temporary).map(|()| true)
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    replace_file(path, bytes)
}

pub(crate) fn if_there<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

fn about(path: &str) -> impl FnOnce(io::Error) -> String {
    move |error| format!("{path}: {error}")
}

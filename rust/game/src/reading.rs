//! One reading of the owner's files. It loads only the dungeons that have changed since the last.

use cinderdeep_base::folder::Disk;
use cinderdeep_base::registry::Registry;
use cinderdeep_config::is_same_word;
use cinderdeep_dungeon::load::fingerprint;

use crate::content::Content;
use crate::dungeon_load::{DungeonLoad, Loads, MAIN_FILE};

/// The default is the first, which knows no dungeon.
#[derive(Default)]
pub struct Reading {
    pub(crate) earlier: Loads,
    /// Of any other dungeon, only the main file is looked at.
    pub(crate) only: Option<String>,
}

impl Reading {
    /// The `registry` must be that of the earlier readings. One dungeon's files are in memory at a time.
    pub fn perform(&self, disk: &dyn Disk, registry: &Registry, locale: &str) -> Content {
        Content::read_with(&disk.outline(), registry, locale, |id, _, settings| {
            let (path, earlier) = (format!("dungeons/{id}"), self.earlier.get(id));
            if let Some(earlier) = earlier
                && self.only.as_ref().is_some_and(|only| !is_same_word(only, id))
                && earlier.of_main_file == fingerprint(disk.read(&format!("{path}/{MAIN_FILE}")), settings)
            {
                return earlier.clone();
            }
            let folder = disk.folder(&path);
            let unchanged = earlier.filter(|earlier| earlier.of_folder == fingerprint(&folder, settings));
            unchanged.cloned().unwrap_or_else(|| DungeonLoad::new(id, &folder, settings, registry))
        })
    }
}

//! What one reading of the files leaves for the next.

use std::collections::BTreeMap;
use std::sync::Arc;

use cinderdeep_base::folder::Folder;
use cinderdeep_base::registry::Registry;
use cinderdeep_base::settings::Settings;
use cinderdeep_dungeon::Checked;
use cinderdeep_dungeon::load::{fingerprint, load_dungeon};

/// It has the modes and the required wins, which is all that other dungeons, gates and seasons refer to.
pub(crate) const MAIN_FILE: &str = "dungeon.yml";

/// By the dungeon's id.
pub(crate) type Loads = BTreeMap<String, Arc<DungeonLoad>>;

/// A dungeon before it is linked to the others, with the fingerprints of what it was loaded from.
#[derive(Debug)]
pub(crate) struct DungeonLoad {
    pub checked: Checked,
    pub of_main_file: u64,
    pub of_folder: u64,
}

impl DungeonLoad {
    pub fn new(id: &str, folder: &Folder, settings: &Settings, registry: &Registry) -> Arc<Self> {
        let main_file = folder.files.get(MAIN_FILE).cloned().transpose();
        Arc::new(Self {
            checked: load_dungeon(id, folder, settings, registry),
            of_main_file: fingerprint(main_file, settings),
            of_folder: fingerprint(folder, settings),
        })
    }
}

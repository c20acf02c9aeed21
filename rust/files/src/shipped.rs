//! The files inside the jar.

use std::path::{Path, PathBuf};
use std::{fs, io};

use cinderdeep_dungeon::{seasons, shop};
use include_dir::{Dir, DirEntry, include_dir};
use {cinderdeep_blades as blades, cinderdeep_openworld as world};

use crate::disk::{if_there, write};

static SETTINGS: [(&str, &[u8]); 5] = [
    ("config.yml", include_bytes!("../../../resources/config.yml")),
    (world::FILE, include_bytes!("../../../resources/world-scaling.yml")),
    (blades::FILE, include_bytes!("../../../resources/blades.yml")),
    (shop::FILE, include_bytes!("../../../resources/shop.yml")),
    (seasons::FILE, include_bytes!("../../../resources/seasons.yml")),
];
pub static LANGUAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../resources/lang");
pub static DUNGEONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../resources/dungeons");

/// What is replaced or kept as a whole: one file, or one dungeon.
pub struct Shipped {
    /// Within the plugin's folder, as are the paths of its files.
    pub path: String,
    pub files: Vec<(String, &'static [u8])>,
    pub is_dungeon: bool,
}

impl Shipped {
    pub fn all() -> Vec<Self> {
        let file = |path: String, bytes| Self { files: vec![(path.clone(), bytes)], path, is_dungeon: false };
        let settings = SETTINGS.iter().map(|&(name, bytes)| file(name.to_owned(), bytes));
        let languages = files_of(&LANGUAGES, "lang").into_iter().map(|(path, bytes)| file(path, bytes));
        let dungeons = DUNGEONS.dirs().map(|dungeon| Self {
            path: format!("dungeons/{}", dungeon.path().display()),
            files: files_of(dungeon, "dungeons"),
            is_dungeon: true,
        });
        settings.chain(languages).chain(dungeons).collect()
    }

    /// Takes the place of whatever is there. After a crash, [`recover`](Self::recover) leaves the old or the new.
    pub fn write(&self, folder: &Path) -> io::Result<()> {
        let write_into =
            |folder: &Path| self.files.iter().try_for_each(|(path, bytes)| write(&folder.join(path), bytes));
        if !self.is_dungeon {
            return write_into(folder);
        }
        self.recover(folder)?;
        let (path, workplace) = (folder.join(&self.path), self.workplace(folder));
        write_into(&workplace.join("new"))?;
        if_there(fs::rename(&path, workplace.join("old")))?;
        fs::rename(workplace.join("new").join(&self.path), path)?;
        fs::remove_dir_all(workplace)
    }

    /// Undoes a `write` that was cut off. The dungeon would otherwise pass for one that the owner has deleted.
    pub fn recover(&self, folder: &Path) -> io::Result<()> {
        let (path, workplace) = (folder.join(&self.path), self.workplace(folder));
        if !workplace.exists() {
            return Ok(());
        }
        if path.symlink_metadata().is_err() {
            if_there(fs::rename(workplace.join("old"), path))?;
        }
        fs::remove_dir_all(workplace)
    }

    /// A name with a dot first is never read as a dungeon.
    fn workplace(&self, folder: &Path) -> PathBuf {
        let path = folder.join(&self.path);
        path.with_file_name(format!(".{}.cinderdeep-update", path.file_name().unwrap_or_default().display()))
    }
}

fn files_of(folder: &'static Dir, within: &str) -> Vec<(String, &'static [u8])> {
    let files = |entry: &'static DirEntry| match entry {
        DirEntry::Dir(inner) => files_of(inner, within),
        DirEntry::File(file) => vec![(format!("{within}/{}", file.path().display()), file.contents())],
    };
    folder.entries().iter().flat_map(files).collect()
}

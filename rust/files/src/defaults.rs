//! The files of the first start.

use std::path::Path;
use std::{fs, io};

use include_dir::{Dir, include_dir};
use {cinderdeep_blades as blades, cinderdeep_openworld as world};

use crate::schemas;

static CONFIG: &[u8] = include_bytes!("../../../resources/config.yml");
static WORLD_SCALING: &[u8] = include_bytes!("../../../resources/world-scaling.yml");
static BLADES: &[u8] = include_bytes!("../../../resources/blades.yml");
static LANGUAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../resources/lang");
static DUNGEONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../resources/dungeons");

/// Writes what is missing, and never over an owner's file. The examples come only with the `dungeons` folder itself,
/// so whatever an owner deletes from it stays deleted.
pub fn write_defaults(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder.join("lang"))?;
    create(&folder.join("config.yml"), |temporary| fs::write(temporary, CONFIG))?;
    create(&folder.join(world::FILE), |temporary| fs::write(temporary, WORLD_SCALING))?;
    create(&folder.join(blades::FILE), |temporary| fs::write(temporary, BLADES))?;
    for file in LANGUAGES.files() {
        create(&folder.join("lang").join(file.path()), |temporary| fs::write(temporary, file.contents()))?;
    }
    create(&folder.join("dungeons"), |temporary| DUNGEONS.extract(temporary))?;
    write_schemas(&folder.join("schemas"))
}

/// Writes the JSON Schemas straight into `folder`. They are ours, not the owner's, so one that differs is replaced.
pub fn write_schemas(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    for (name, text) in schemas::all(&LANGUAGES) {
        let path = folder.join(name);
        if !crate::read_file(&path).is_ok_and(|bytes| bytes == text.as_bytes()) {
            crate::replace_file(&path, text.as_bytes())?;
        }
    }
    Ok(())
}

/// Writes under another name first: half a file left by a crash would pass for the owner's.
fn create(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    if path.symlink_metadata().is_ok() {
        return Ok(());
    }
    let temporary = path.with_extension("cinderdeep-draft");
    write(&temporary)?;
    fs::rename(temporary, path)
}

//! The files of the first start.

use std::path::Path;
use std::{fs, io};

use cinderdeep_config::is_same_word;
use cinderdeep_dungeon::{seasons, shop};
use include_dir::{Dir, include_dir};
use {cinderdeep_blades as blades, cinderdeep_openworld as world};

use crate::schemas;

static CONFIG: &[u8] = include_bytes!("../../../resources/config.yml");
static WORLD_SCALING: &[u8] = include_bytes!("../../../resources/world-scaling.yml");
static BLADES: &[u8] = include_bytes!("../../../resources/blades.yml");
static SHOP: &[u8] = include_bytes!("../../../resources/shop.yml");
static SEASONS: &[u8] = include_bytes!("../../../resources/seasons.yml");
static LANGUAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../resources/lang");
static DUNGEONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../resources/dungeons");

/// Writes what is missing, and never over an owner's file. The examples come only with the `dungeons` folder itself,
/// so whatever an owner deletes from it stays deleted.
pub fn write_defaults(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    create(&folder.join("config.yml"), |temporary| fs::write(temporary, CONFIG))?;
    create(&folder.join(world::FILE), |temporary| fs::write(temporary, WORLD_SCALING))?;
    create(&folder.join(blades::FILE), |temporary| fs::write(temporary, BLADES))?;
    create(&folder.join(shop::FILE), |temporary| fs::write(temporary, SHOP))?;
    create(&folder.join(seasons::FILE), |temporary| fs::write(temporary, SEASONS))?;
    write_languages(&folder.join("lang"))?;
    create(&folder.join("dungeons"), |temporary| DUNGEONS.extract(temporary))?;
    write_schemas(&folder.join("schemas"))
}

/// An owner's `zh-tw.yml` is read as `zh_TW.yml`, so ours beside it would lie over their texts.
fn write_languages(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let present: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.file_name()).collect();
    for file in LANGUAGES.files() {
        if !present.iter().any(|name| is_same_word(&name.to_string_lossy(), &file.path().to_string_lossy())) {
            create(&folder.join(file.path()), |temporary| fs::write(temporary, file.contents()))?;
        }
    }
    Ok(())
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

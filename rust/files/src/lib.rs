//! The disk, for the plugin and the program alike: folders read into memory, and the defaults written out.

mod declared;
mod defaults;
mod disk;
mod manifest;
mod reference;
mod schemas;
mod shipped;
mod upgrade;

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::{fs, io};

use cinderdeep_base::folder::{Folder, FolderError};
use cinderdeep_dungeon::gates;

pub use declared::DECLARED;
pub use defaults::{write_defaults, write_schemas};
pub use disk::{PluginFolder, create_folder};
pub use reference::Reference;
pub use upgrade::{ORIGINALS, upgrade};

/// `rooms/<id>/` is the deepest that a dungeon goes. The bound also ends any loop of links.
const DUNGEON_DEPTH: usize = 2;

/// The plugin's folder: its settings, languages, dungeons and gates.
pub fn read_plugin(path: &Path) -> Folder {
    read_plugin_with(path, &read_dungeon)
}

fn read_plugin_with(path: &Path, read_dungeon: &dyn Fn(&Path) -> Folder) -> Folder {
    let mut folder = read_top(path);
    folder.folders.insert("dungeons".to_owned(), read_folder_with(&path.join("dungeons"), Some(read_dungeon)));
    folder.folders.insert(gates::FOLDER.to_owned(), read_folder(&path.join(gates::FOLDER), 0));
    folder
}

/// The plugin's folder without its dungeons, and without the files that name them.
pub fn read_settings(path: &Path) -> Folder {
    let mut folder = read_top(path);
    folder.files.remove(cinderdeep_dungeon::seasons::FILE);
    folder
}

fn read_top(path: &Path) -> Folder {
    let mut folder = read_folder(path, 0);
    folder.folders.insert("lang".to_owned(), read_folder(&path.join("lang"), 0));
    folder
}

pub fn read_dungeon(path: &Path) -> Folder {
    read_folder(path, DUNGEON_DEPTH)
}

fn read_folder(path: &Path, depth: usize) -> Folder {
    let read_inner = |inner: &Path| read_folder(inner, depth - 1);
    read_folder_with(path, (depth > 0).then_some(&read_inner))
}

/// A missing folder reads as an empty one. With no `read_inner`, the folders within it are left out.
fn read_folder_with(path: &Path, read_inner: Option<&dyn Fn(&Path) -> Folder>) -> Folder {
    let mut folder = Folder::default();
    match fill(&mut folder, path, read_inner) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            folder.fault = Some(FolderError::Unreadable(error.to_string()));
        }
        _ => {}
    }
    folder
}

fn fill(folder: &mut Folder, path: &Path, read_inner: Option<&dyn Fn(&Path) -> Folder>) -> io::Result<()> {
    let entries = fs::read_dir(path)?.take(Folder::MAX_ENTRIES + 1).collect::<io::Result<Vec<_>>>()?;
    if entries.len() > Folder::MAX_ENTRIES {
        folder.fault = Some(FolderError::TooFull);
        return Ok(());
    }
    for entry in entries {
        let (name, path) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
        // What git, editors and macOS archives leave lying around.
        if name.starts_with('.') || name == "__MACOSX" {
            continue;
        }
        // The listing tells a plain file or folder apart, with no further call.
        let kind = entry.file_type().ok().filter(|kind| !kind.is_symlink());
        if !kind.map_or_else(|| path.is_dir(), |kind| kind.is_dir()) {
            let bytes = if Folder::is_worth_reading(&name) { read_file(&path) } else { Ok(Vec::new()) };
            folder.files.insert(name, bytes.map_err(|error| error.to_string()));
        } else if let Some(read_inner) = read_inner {
            folder.folders.insert(name, read_inner(&path));
        }
    }
    Ok(())
}

/// Replaces a file whole, so that a crash leaves the old one or the new. A link stays a link.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let temporary = path.with_extension("cinderdeep-draft");
    let mut file = File::create(&temporary)?;
    if let Ok(old) = fs::metadata(&path) {
        file.set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    fs::rename(temporary, path)
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let most = Folder::bytes_to_read(&path.to_string_lossy());
    let mut bytes = Vec::with_capacity(metadata.len().min(most) as usize);
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

//! Puts the files that we ship in place, at the first start and after each update of the jar.

use std::path::Path;
use std::{fs, io};

use cinderdeep_config::{Text, is_same_word, say};

use crate::manifest::Manifest;
use crate::schemas;
use crate::shipped::{DUNGEONS, LANGUAGES, Shipped};

/// Holds the changelog, and the new version of what could not be put in place. Nothing reads it.
const UPDATES: &str = "updates";
const CHANGELOG: &[u8] = include_bytes!("../../../CHANGELOG.md");

/// What the owner has of one thing that we ship.
#[derive(Clone, Copy, PartialEq)]
enum Found {
    Nothing,
    Current,
    /// As an earlier version wrote it.
    Outdated,
    Edited,
}

/// Writes what is missing, and replaces what the owner hasn't edited. Returns what to tell them.
pub fn write_defaults(folder: &Path) -> io::Result<Vec<Text>> {
    fs::create_dir_all(folder)?;
    let (all, earlier) = (Shipped::all(), Manifest::read(folder)?);
    all.iter().try_for_each(|shipped| shipped.recover(folder))?;
    write_examples(folder)?;
    let mut manifest = Manifest::of(all.iter().flat_map(|shipped| &shipped.files));
    let news = match &earlier {
        // The same jar as last time has nothing to replace, so no file need be read.
        Some(earlier)
            if *earlier == manifest && all.iter().all(|shipped| shipped.is_dungeon || is_there(folder, shipped)) =>
        {
            Vec::new()
        }
        Some(earlier) => update(folder, &all, earlier, &mut manifest),
        None => {
            let mut missing = all.iter().filter(|shipped| !shipped.is_dungeon && !is_there(folder, shipped));
            missing.try_for_each(|shipped| shipped.write(folder)).map(|()| Vec::new())?
        }
    };
    // Last, so that a start that was cut off is taken up again.
    if earlier.as_ref() != Some(&manifest) {
        manifest.write(folder)?;
    }
    write_schemas(&folder.join("schemas")).map(|()| news)
}

/// Only with the `dungeons` folder itself, so whatever an owner deletes from it stays deleted.
fn write_examples(folder: &Path) -> io::Result<()> {
    let (path, temporary) = (folder.join("dungeons"), folder.join("dungeons.cinderdeep-draft"));
    if path.symlink_metadata().is_ok() {
        return Ok(());
    }
    DUNGEONS.extract(&temporary)?;
    fs::rename(temporary, path)
}

/// What can't be written keeps its earlier lines in the `manifest`, so that the next start tries again.
fn update(folder: &Path, all: &[Shipped], earlier: &Manifest, manifest: &mut Manifest) -> Vec<Text> {
    let versions = |shipped: &Shipped| (earlier.under(&shipped.path), manifest.under(&shipped.path));
    let all: Vec<_> = all.iter().map(|shipped| (shipped, versions(shipped))).collect();
    let find = |(shipped, (before, now))| (shipped, find(folder, shipped, &before, &now), before != now, before);
    let all: Vec<_> = all.into_iter().map(find).collect();
    // A dungeon pays rewards, so a new one opens only where ours are played as they come.
    let plays_examples =
        all.iter().any(|(shipped, found, ..)| shipped.is_dungeon && matches!(found, Found::Current | Found::Outdated));
    let (mut added, mut replaced, mut notes) = (Vec::new(), Vec::new(), Vec::new());
    for (shipped, found, has_changed, before) in all {
        let is_new = before.is_empty();
        let (path, copy) = (shipped.path.as_str(), format!("{UPDATES}/{}", shipped.path));
        let mut offer = |text| shipped.write(&folder.join(UPDATES)).map(|()| notes.push(text));
        let written = match (found, shipped.is_dungeon) {
            (Found::Current, _) => Ok(()),
            (Found::Outdated, _) => shipped.write(folder).map(|()| replaced.push(path.into())),
            (Found::Edited, _) if !has_changed => Ok(()),
            (Found::Edited, true) => offer(say!("update.kept-dungeon", path = path, copy = copy)),
            (Found::Edited, false) => offer(say!("update.kept-file", path = path, copy = copy)),
            (Found::Nothing, true) if !is_new => Ok(()),
            (Found::Nothing, true) if !plays_examples => offer(say!("update.offered", copy = copy)),
            (Found::Nothing, _) => shipped.write(folder).map(|()| added.extend(is_new.then(|| path.into()))),
        };
        if let Err(error) = written {
            notes.push(say!("update.failed", path = path, detail = error.to_string()));
            manifest.put_back(path, before);
        }
    }
    let added = (!added.is_empty()).then(|| say!("update.added", paths = Text::List(added)));
    let replaced = (!replaced.is_empty()).then(|| say!("update.replaced", paths = Text::List(replaced)));
    let mut news: Vec<_> = added.into_iter().chain(replaced).chain(notes).collect();
    if !news.is_empty() {
        news.extend(write_changelog(folder).ok());
    }
    news
}

/// An owner who downloaded only the jar has no other copy.
fn write_changelog(folder: &Path) -> io::Result<Text> {
    let path = format!("{UPDATES}/CHANGELOG.md");
    fs::create_dir_all(folder.join(UPDATES))?;
    crate::replace_file(&folder.join(&path), CHANGELOG).map(|()| say!("update.changelog", path = path))
}

fn find(folder: &Path, shipped: &Shipped, before: &Manifest, now: &Manifest) -> Found {
    if !is_there(folder, shipped) {
        Found::Nothing
    } else if now.describes(folder, &shipped.path) {
        Found::Current
    } else if before != now && before.describes(folder, &shipped.path) {
        Found::Outdated
    } else {
        Found::Edited
    }
}

/// An owner's `zh-tw.yml` is read as `zh_TW.yml`, so ours beside it would lie over their texts.
fn is_there(folder: &Path, shipped: &Shipped) -> bool {
    let mut languages = fs::read_dir(folder.join("lang")).into_iter().flatten().flatten();
    folder.join(&shipped.path).symlink_metadata().is_ok()
        || shipped
            .path
            .strip_prefix("lang/")
            .is_some_and(|name| languages.any(|language| is_same_word(&language.file_name().to_string_lossy(), name)))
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

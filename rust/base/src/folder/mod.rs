//! Files as the host read them from disk.

mod copies;

use std::collections::BTreeMap;

use cinderdeep_config::{Diagnostic, Document, Place, closest, fold, say};

use copies::Copy;

/// The room's file that a save writes.
pub const SCHEMATIC: &str = "room.schem";
/// Of those that a room has, the first is read.
pub const BUILD_FILES: [&str; 4] = [SCHEMATIC, "room.nbt", "room.litematic", "room.schematic"];
/// Of a room's file, packed or not.
pub const MOST_BYTES: usize = 128 << 20;

#[derive(Clone, Debug, Default, Hash)]
pub struct Folder {
    /// Each file's bytes, or why it couldn't be read.
    pub files: BTreeMap<String, Result<Vec<u8>, String>>,
    pub folders: BTreeMap<String, Folder>,
    /// Why the folder couldn't be listed, or not all of it.
    pub fault: Option<FolderError>,
}

#[derive(Clone, Debug, Hash)]
pub enum FolderError {
    Unreadable(String),
    TooFull,
}

impl Folder {
    pub const MAX_ENTRIES: usize = 1000;

    /// One byte more than a file of this name may have, so that a larger one is refused rather than cut.
    pub fn bytes_to_read(name: &str) -> u64 {
        let is_text = name.ends_with(".yml") || name.ends_with(".yaml");
        1 + if is_text { cinderdeep_config::MAX_FILE_BYTES } else { MOST_BYTES } as u64
    }

    /// Of any other file in a plugin's folder, only the name matters.
    pub fn is_worth_reading(name: &str) -> bool {
        name.ends_with(".yml") || BUILD_FILES.contains(&name)
    }

    /// Adds a file at a path such as `rooms/crypt/room.yml`.
    pub fn insert(&mut self, path: &str, bytes: impl Into<Vec<u8>>) {
        match path.split_once('/') {
            Some((folder, rest)) => self.folders.entry(folder.to_owned()).or_default().insert(rest, bytes),
            None => drop(self.files.insert(path.to_owned(), Ok(bytes.into()))),
        }
    }
}

/// The plugin's folder. Paths are from there, with `/`. An `Err` is the system's own message.
pub trait Disk {
    /// All that the plugin reads, but with each dungeon's folder empty.
    fn outline(&self) -> Folder;
    fn folder(&self, path: &str) -> Folder;
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, String>;
    /// Whole or not at all, with any folders on the way.
    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), String>;
    /// Whole or not at all. Returns whether it was made, which it isn't if anything stands there.
    fn create_folder(&mut self, path: &str, files: &[(&str, &str)]) -> Result<bool, String>;
    /// It is no fault if there is no such file.
    fn remove(&mut self, path: &str) -> Result<(), String>;
    /// Of a folder. It is no fault if there is none.
    fn rename(&mut self, from: &str, to: &str) -> Result<(), String>;
}

/// Of the folder beside it for whose stray copy this one would be taken, and skipped.
pub fn original_of<'a>(name: &str, beside: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let beside: Vec<_> = beside.map(|other| (other, fold(other))).collect();
    if let Copy::Sure(original) = copies::recognise(name, &beside)? { Some(original) } else { None }
}

/// A folder being read, with the path that diagnostics show for it.
pub struct FolderReader<'a> {
    folder: Option<&'a Folder>,
    path: String,
}

impl<'a> FolderReader<'a> {
    pub fn of(folder: &'a Folder, problems: &mut Vec<Diagnostic>) -> Self {
        Self::at(Some(folder), String::new(), problems)
    }

    fn at(folder: Option<&'a Folder>, path: String, problems: &mut Vec<Diagnostic>) -> Self {
        let text = folder.and_then(|folder| folder.fault.as_ref()).map(|fault| match fault {
            FolderError::Unreadable(detail) => say!("problem.file.unreadable", detail = detail.as_str()),
            FolderError::TooFull => say!("problem.file.folder-too-full", limit = Folder::MAX_ENTRIES),
        });
        problems.extend(text.map(|text| Diagnostic::error(Place::whole(&path), text)));
        Self { folder, path }
    }

    pub fn enter(&self, name: &str, problems: &mut Vec<Diagnostic>) -> Self {
        Self::at(self.folder.and_then(|folder| folder.folders.get(name)), format!("{}{name}/", self.path), problems)
    }

    pub fn folders(&self) -> impl Iterator<Item = (&'a str, &'a Folder)> + use<'a> {
        self.folder.into_iter().flat_map(|folder| &folder.folders).map(|(name, folder)| (name.as_str(), folder))
    }

    /// As [`folders`](Self::folders), without the stray copies: each would double a dungeon's or a room's limits.
    pub fn originals(&self, problems: &mut Vec<Diagnostic>) -> Vec<(&'a str, &'a Folder)> {
        let beside: Vec<_> = self.folders().map(|(name, _)| (name, fold(name))).collect();
        let is_original = |(name, _): &(&str, _)| {
            let copy = copies::recognise(name, &beside);
            let text = copy.as_ref().map(|copy| match copy {
                Copy::Sure(original) => say!("problem.file.copy", original = *original),
                Copy::Likely => say!("problem.file.likely-copy"),
            });
            problems.extend(text.map(|text| Diagnostic::warning(self.place(&format!("{name}/")), text)));
            !matches!(copy, Some(Copy::Sure(_)))
        };
        self.folders().filter(is_original).collect()
    }

    pub fn file_names(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.folder.into_iter().flat_map(|folder| folder.files.keys()).map(String::as_str)
    }

    /// Of a `lang` folder, each file's name and its language's code.
    pub fn languages(&self, problems: &mut Vec<Diagnostic>) -> Vec<(&'a str, &'a str)> {
        let is_code = |code: &&str| code.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter));
        let found: Vec<_> =
            self.file_names().filter_map(|name| Some((name, name.strip_suffix(".yml").filter(is_code)?))).collect();
        for name in self.file_names().filter(|name| found.iter().all(|(read, _)| read != name)) {
            let meant = yaml_stem(name).map(|stem| stem.split([' ', '.']).next().unwrap_or(stem));
            problems.extend(meant.map(|code| self.unread(name, Some(&format!("{code}.yml")))));
        }
        found
    }

    pub fn has(&self, name: &str) -> bool {
        self.folder.is_some_and(|folder| folder.files.contains_key(name))
    }

    /// An `Err` says why the file couldn't be read.
    pub fn bytes(&self, name: &str) -> Result<&'a [u8], &'a str> {
        let file = self.folder.and_then(|folder| folder.files.get(name));
        file.map_or(Ok(&[]), |file| file.as_deref().map_err(String::as_str))
    }

    pub fn place(&self, name: &str) -> Place {
        Place::whole(&format!("{}{name}", self.path))
    }

    /// Reads a file with `read`, and collects its problems. A missing file reads as an empty one.
    pub fn read<T>(&self, name: &str, problems: &mut Vec<Diagnostic>, read: impl FnOnce(&Document) -> T) -> T {
        let file = self.folder.and_then(|folder| folder.files.get(name));
        let bytes = file.and_then(|file| file.as_deref().ok()).unwrap_or_default();
        let document = Document::parse(&format!("{}{name}", self.path), bytes);
        if let Some(Err(detail)) = file {
            let text = say!("problem.file.unreadable", detail = detail.as_str());
            document.report(Diagnostic::error(self.place(name), text));
        }
        let value = read(&document);
        problems.extend(document.finish());
        value
    }

    /// Warns of each YAML file but those that are `read`.
    pub fn name_unread(&self, read: &[&str], problems: &mut Vec<Diagnostic>) {
        for name in self.file_names().filter(|name| !read.contains(name)) {
            let Some(stem) = yaml_stem(name) else { continue };
            let meant = closest(stem, read.iter().filter_map(|name| yaml_stem(name)));
            problems.push(self.unread(name, meant.map(|stem| format!("{stem}.yml")).as_deref()));
        }
    }

    fn unread(&self, name: &str, meant: Option<&str>) -> Diagnostic {
        let text = match meant {
            Some(meant) if self.has(meant) => say!("problem.file.shadowed", name = meant),
            Some(meant) => say!("problem.file.misnamed", name = meant),
            None => say!("problem.file.unknown"),
        };
        Diagnostic::warning(self.place(name), text)
    }
}

/// Of `floors.yml`, `Floors.YAML`, or the `floors.yml.txt` and `floors.yml.yml` that Notepad makes.
pub fn yaml_stem(name: &str) -> Option<&str> {
    let (stem, endings) = name.split_once('.')?;
    let endings = endings.to_ascii_lowercase();
    let endings = endings.trim_end_matches(".txt");
    (endings.ends_with("yml") || endings.ends_with("yaml")).then_some(stem)
}

//! Checksums of the files that we ship, which tell an owner's edit from an older version of ours.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fmt, io};

use walkdir::{DirEntry, WalkDir};

use crate::disk::if_there;
use crate::{read_file, replace_file};

/// Lists what the last start had to ship, whether or not it could be put in place.
pub const FILE: &str = ".shipped";
/// What a file manager leaves in a folder that was only looked at.
const LITTER: [&str; 3] = [".DS_Store", "Thumbs.db", "desktop.ini"];

/// By the path within the plugin's folder.
#[derive(Default, PartialEq)]
pub struct Manifest(BTreeMap<String, u32>);

impl Manifest {
    pub fn of<'a>(files: impl IntoIterator<Item = &'a (String, &'a [u8])>) -> Self {
        Self(files.into_iter().map(|(path, bytes)| (path.clone(), checksum(bytes))).collect())
    }

    /// `None` before the first start. A damaged line is left out, so its file counts as edited.
    pub fn read(folder: &Path) -> io::Result<Option<Self>> {
        let entry = |line: &str| {
            let (sum, path) = line.split_once(' ')?;
            Some((path.to_owned(), u32::from_str_radix(sum, 16).ok()?))
        };
        let bytes = if_there(read_file(&folder.join(FILE)))?;
        Ok(bytes.map(|bytes| Self(String::from_utf8_lossy(&bytes).lines().filter_map(entry).collect())))
    }

    pub fn write(&self, folder: &Path) -> io::Result<()> {
        replace_file(&folder.join(FILE), self.to_string().as_bytes())
    }

    /// Of one file, or of all within one folder.
    pub fn under(&self, path: &str) -> Self {
        Self(
            self.0
                .iter()
                .filter(|(file, _)| Path::new(file).starts_with(path))
                .map(|(file, sum)| (file.clone(), *sum))
                .collect(),
        )
    }

    pub fn put_back(&mut self, path: &str, earlier: Self) {
        self.0.retain(|file, _| !Path::new(file).starts_with(path));
        self.0.extend(earlier.0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `path` holds just these files. A link, or anything that can't be read, is the owner's doing.
    pub fn describes(&self, folder: &Path, path: &str) -> bool {
        let is_listed = |file: &DirEntry| {
            let name = file.path().strip_prefix(folder).map(|name| name.to_string_lossy().replace('\\', "/"));
            let listed = name.ok().and_then(|name| self.0.get(&name)).filter(|_| file.file_type().is_file());
            listed.is_some_and(|sum| read_file(file.path()).is_ok_and(|bytes| checksum(&bytes) == *sum))
        };
        let counts =
            |entry: &DirEntry| !entry.file_type().is_dir() && !LITTER.iter().any(|name| entry.file_name() == *name);
        let entries = WalkDir::new(folder.join(path)).follow_root_links(false).into_iter();
        let mut files = entries.filter(|entry| entry.as_ref().map_or(true, counts));
        let found = files.try_fold(0, |found, file| file.is_ok_and(|file| is_listed(&file)).then_some(found + 1));
        found == Some(self.0.len()) && !self.is_empty()
    }
}

impl fmt::Display for Manifest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(path, sum)| writeln!(f, "{sum:08x} {path}"))
    }
}

/// An FTP client changes the ends of lines, and that is no edit.
fn checksum(bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    bytes.split(|&byte| byte == b'\r').for_each(|part| hasher.update(part));
    hasher.finalize()
}

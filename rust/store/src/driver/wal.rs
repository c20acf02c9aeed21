//! Keeps cinderdeep.db whole by itself, and safe to put back.
//!
//! SQLite applies any `-wal` file to whatever database lies beside it. So each flush of the log gives the database a new
//! random mark, and a note beside it names the mark that the log belongs to. A clean stop removes the note.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Where the header holds `application_id`.
const MARK_AT: usize = 68;

pub struct Wal {
    database: PathBuf,
    /// The database file as the last flush left it. Nothing else of ours changes that file.
    flushed: Option<(u64, SystemTime)>,
}

impl Wal {
    pub fn of(database: &Path) -> Self {
        Self { database: database.to_owned(), flushed: None }
    }

    /// Before the database is opened. Returns the new name of a log that belongs to another file.
    pub fn set_aside_foreign(&self) -> io::Result<Option<String>> {
        let owners = self.owners();
        if owners.is_empty() || if_there(self.read_mark())?.flatten().is_some_and(|mark| owners.contains(&mark)) {
            return Ok(None);
        }
        let aside = self.beside("-wal.replaced");
        fs::rename(self.beside("-wal"), &aside)?;
        if_there(fs::remove_file(self.beside("-shm")))?;
        Ok(aside.file_name().map(|name| name.display().to_string()))
    }

    /// The marks of the files that the log belongs to. None with no log, or with one that came without a note.
    pub fn owners(&self) -> Vec<i32> {
        let note = fs::read_to_string(self.beside("-wal-owner")).ok().filter(|_| self.has_changes());
        note.unwrap_or_default().split(' ').filter_map(|mark| mark.parse().ok()).collect()
    }

    /// During a flush the file may have either of two marks.
    pub fn note_owners(&self, marks: &[i32]) -> io::Result<()> {
        let temporary = self.beside("-wal-owner.draft");
        let mut file = File::create(&temporary)?;
        file.write_all(marks.iter().map(i32::to_string).collect::<Vec<_>>().join(" ").as_bytes())?;
        file.sync_all()?;
        fs::rename(temporary, self.beside("-wal-owner"))
    }

    pub fn note_flush(&mut self) {
        self.flushed = self.outline();
    }

    /// Whether something else has written the file, or put another in its place.
    pub fn is_disturbed(&self) -> bool {
        self.flushed != self.outline()
    }

    pub fn has_changes(&self) -> bool {
        fs::metadata(self.beside("-wal")).is_ok_and(|log| log.len() > 0)
    }

    fn outline(&self) -> Option<(u64, SystemTime)> {
        let file = fs::metadata(&self.database).ok()?;
        Some((file.len(), file.modified().ok()?))
    }

    /// `None` for a file too short to be a database.
    fn read_mark(&self) -> io::Result<Option<i32>> {
        let mut header = Vec::new();
        File::open(&self.database)?.take(100).read_to_end(&mut header)?;
        Ok(header.get(MARK_AT..).and_then(<[u8]>::first_chunk).copied().map(i32::from_be_bytes))
    }

    fn beside(&self, suffix: &str) -> PathBuf {
        let mut name = self.database.clone().into_os_string();
        name.push(suffix);
        name.into()
    }
}

impl Drop for Wal {
    /// Or a backup of the whole folder would bring a note that vouches for whatever log it finds.
    fn drop(&mut self) {
        if !self.has_changes() {
            drop(fs::remove_file(self.beside("-wal-owner")));
        }
    }
}

fn if_there<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

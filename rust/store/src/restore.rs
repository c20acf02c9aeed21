//! Puts a backup in place of all data, if the owner has left one as `restore.db`.

use std::fs;
use std::path::{Path, PathBuf};

use cinderdeep_base::database::{DatabaseError, Storage};

use crate::database::Database;
use crate::driver::{Access, Driver, Pace, SqliteDriver, io_fault};
use crate::snapshot::Snapshot;
use crate::sql::Transaction;
use crate::{Result, copy, counters, origins, parcels, renaming};

const FILE: &str = "restore.db";

pub struct Restore {
    folder: PathBuf,
    /// Of the data that is replaced. It is the same for each try.
    snapshot: Snapshot,
}

impl Restore {
    /// Only asked at a start, so that no data changes under a run.
    pub fn asked_in(folder: &Path) -> Option<Self> {
        folder.join(FILE).exists().then(|| Self { folder: folder.to_owned(), snapshot: Snapshot::before_restore() })
    }

    /// Returns the backup of what was replaced, or `None` if the owner has taken the file away again.
    pub fn perform(&self, storage: &Storage) -> Result<Option<String>> {
        let path = self.folder.join(FILE);
        if !path.exists() {
            return Ok(None);
        }
        let mut backup = open(&path)?;
        let mut database = Database::in_use(storage, Some(&self.folder), Pace::Bulk)?;
        database.back_up(&self.snapshot, &self.folder)?;
        let identity = database.identity;
        let (mut from, mut to) = (Transaction::begin(&mut backup, Access::Read, "")?, database.begin(Access::Write)?);
        let (first_identity, origins) = (parcels::first_identity(&mut to)?, origins::all(&mut to)?);
        for (table, _) in copy::TABLES.iter().rev() {
            to.execute(&format!("DELETE FROM {{{table}}}"), ())?;
        }
        // The backup may be of either kind of database.
        copy::copy_tables(&mut from, &mut to, &["", &storage.mysql.server_name], &|_| {})?;
        // A backup of 0.1.0 has none, and the receipts of first times and purchases are derived from it.
        if counters::get::<i64>(&mut to, "identity")?.is_none() {
            counters::set(&mut to, "identity", identity)?;
            counters::set(&mut to, "first-identity", first_identity)?;
        }
        renaming::catch_up(&mut to, &origins)?;
        from.commit()?;
        to.commit()?;
        drop(backup);
        // Before anyone plays, or the next start would undo their play.
        fs::remove_file(path).map_err(io_fault)?;
        Ok(Some(self.snapshot.path()))
    }
}

fn open(path: &Path) -> Result<SqliteDriver> {
    let opened = match SqliteDriver::reader(path).and_then(|mut file| file.check().and_then(|()| file.sqlite_version()))
    {
        // It would open as an empty database, and erase everything.
        Ok(0) => Err(DatabaseError::Corrupt),
        version => version.and_then(|_| SqliteDriver::open(Some(path), &|_| Ok(()))),
    };
    opened.map_err(|fault| match fault {
        DatabaseError::Corrupt | DatabaseError::TooNew => DatabaseError::BadBackup,
        fault => fault,
    })
}

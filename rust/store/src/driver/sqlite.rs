//! One file, which belongs to one server.

use std::path::Path;
use std::time::Duration;

use cinderdeep_base::database::DatabaseError;
use rusqlite::config::DbConfig;
use rusqlite::types::{Value as Cell, ValueRef};
use rusqlite::{Connection, ErrorCode, OpenFlags, params_from_iter};
use serde_json::Value;

use super::wal::Wal;
use super::{Access, BeforeMigration, Driver, with_prefix};
use crate::{Result, random};

/// Each leads to the version beside it, which `user_version` keeps. Never edit one; add one.
const MIGRATIONS: [(usize, &str); 6] = [
    (3, include_str!("sqlite-3.sql")),
    (4, include_str!("sqlite-4.sql")),
    (5, include_str!("sqlite-5.sql")),
    (6, include_str!("sqlite-6.sql")),
    (7, include_str!("sqlite-7.sql")),
    (8, include_str!("sqlite-8.sql")),
];
const LATEST: usize = MIGRATIONS[MIGRATIONS.len() - 1].0;
/// A check reads every page, so a larger file's damage is left for a query or a backup to find.
const MOST_BYTES_CHECKED: u64 = 16 << 20;
const LOCK_PATIENCE: Duration = Duration::from_millis(500);
const STATEMENTS_KEPT: usize = 128;
/// Calls of `keep_alive`. The file changes only in a flush, so the rarer they are, the likelier a copy is whole.
const FLUSH_EVERY: u32 = 15;

pub struct SqliteDriver {
    db: Connection,
    /// `None` in memory. It is dropped after the connection.
    wal: Option<Wal>,
    /// The marks that the file may have. More than one, while a reader holds up a flush.
    marks: Vec<i32>,
    calls: u32,
    set_aside: Option<String>,
}

impl SqliteDriver {
    /// A file that is found damaged, or is from a later version, is left just as it is. With no path, it keeps no file.
    pub fn open(path: Option<&Path>, before_migration: BeforeMigration) -> Result<Self> {
        let wal = path.map(Wal::of);
        let set_aside = wal.as_ref().map_or(Ok(None), Wal::set_aside_foreign).map_err(io_fault)?;
        let mut db = path.map_or_else(Connection::open_in_memory, Connection::open).map_err(fault)?;
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map_err(fault)?;
        db.busy_timeout(LOCK_PATIENCE).map_err(fault)?;
        db.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
        let version = version_of(&db)?;
        if path.and_then(|path| path.metadata().ok()).is_some_and(|file| file.len() <= MOST_BYTES_CHECKED) {
            check(&db)?;
        }
        let old = path.filter(|_| (1..LATEST).contains(&version));
        old.map_or(Ok(()), |path| before_migration(&mut Self::reader(path)?))?;
        configure(&db).and_then(|()| migrate(&mut db, version, LATEST)).map_err(fault)?;
        if old.is_some() {
            // It needs room for a copy. Without that, the pages that the migration freed are filled by later runs.
            drop(db.execute_batch("VACUUM"));
        }
        // So that an erased player can't be read out of the file. A migration would take much longer with it.
        db.pragma_update(None, "secure_delete", true).map_err(fault)?;
        // In KiB. The system caches the file anyway, and the default 2 MB would be a third of all that we hold.
        db.pragma_update(None, "cache_size", -256).map_err(fault)?;
        let mut marks = vec![db.pragma_query_value(None, "application_id", |row| row.get(0)).map_err(fault)?];
        marks.extend(wal.as_ref().map(Wal::owners).unwrap_or_default());
        let mut driver = Self { db, wal, marks, calls: 0, set_aside };
        driver.flush().map(|()| driver)
    }

    /// Holds up no writer.
    pub fn reader(path: &Path) -> Result<Self> {
        Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY).map(Self::without_log).map_err(fault)
    }

    /// Reads the whole file.
    pub fn check(&self) -> Result<()> {
        check(&self.db)
    }

    /// A new file with the empty tables of that version. It is whole only after its first commit.
    pub fn blank(path: &Path, version: usize) -> Result<Self> {
        let mut db = Connection::open(path).map_err(fault)?;
        let set_up = "PRAGMA journal_mode = OFF; PRAGMA foreign_keys = OFF; PRAGMA cache_size = -32768";
        db.execute_batch(set_up).and_then(|()| migrate(&mut db, 0, version)).map_err(fault)?;
        // A mark of its own, so that no log is taken for this file's.
        db.pragma_update(None, "application_id", new_mark()).map_err(fault)?;
        Ok(Self::without_log(db))
    }

    fn without_log(db: Connection) -> Self {
        Self { db, wal: None, marks: Vec::new(), calls: 0, set_aside: None }
    }
}

impl Drop for SqliteDriver {
    fn drop(&mut self) {
        let Some(wal) = self.wal.as_ref().filter(|wal| !wal.is_disturbed()) else { return };
        if self.db.is_autocommit() && (!wal.has_changes() || self.flush().is_ok()) {
            // The log is empty, and closing may now remove it.
            drop(self.db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false));
        }
    }
}

impl Driver for SqliteDriver {
    fn begin(&mut self, access: Access) -> Result<()> {
        self.db.execute_batch(if access == Access::Write { "BEGIN IMMEDIATE" } else { "BEGIN" }).map_err(fault)
    }

    fn commit(&mut self) -> Result<()> {
        self.db.execute_batch("COMMIT").map_err(fault)
    }

    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64> {
        let mut statement = self.db.prepare_cached(&with_prefix(sql, "")).map_err(fault)?;
        statement.execute(params_from_iter(values.iter().map(to_cell))).map(|rows| rows as u64).map_err(fault)
    }

    fn query(&mut self, sql: &str, values: &[Value], each: &mut dyn FnMut(Vec<Value>) -> Result<()>) -> Result<()> {
        let mut statement = self.db.prepare_cached(&with_prefix(sql, "")).map_err(fault)?;
        let columns = statement.column_count();
        let mut rows = statement.query(params_from_iter(values.iter().map(to_cell))).map_err(fault)?;
        while let Some(row) = rows.next().map_err(fault)? {
            each((0..columns).map(|column| from_cell(row.get_ref_unwrap(column))).collect())?;
        }
        Ok(())
    }

    fn sqlite_version(&mut self) -> Result<usize> {
        version_of(&self.db)
    }

    fn keep_alive(&mut self, may_flush: bool) -> Result<()> {
        self.calls += 1;
        match &self.wal {
            // Opening it again tells a restored backup from another program's checkpoint.
            Some(wal) if wal.is_disturbed() => Err(DatabaseError::Other("the file has changed".to_owned())),
            Some(wal) if may_flush && self.calls.is_multiple_of(FLUSH_EVERY) && wal.has_changes() => self.flush(),
            _ => Ok(()),
        }
    }

    /// Moves the log into the database file, under a new mark.
    fn flush(&mut self) -> Result<()> {
        let Some(wal) = &mut self.wal else { return Ok(()) };
        let mark = new_mark();
        self.marks.push(mark);
        wal.note_owners(&self.marks).map_err(io_fault)?;
        self.db.pragma_update(None, "application_id", mark).map_err(fault)?;
        let is_held_up: bool =
            self.db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", (), |row| row.get(0)).map_err(fault)?;
        wal.note_flush();
        if !is_held_up {
            self.marks = vec![mark];
            wal.note_owners(&self.marks).map_err(io_fault)?;
        }
        Ok(())
    }

    fn take_set_aside(&mut self) -> Option<String> {
        self.set_aside.take()
    }
}

fn new_mark() -> i32 {
    random().cast_unsigned() as i32
}

/// 0 for an empty file.
fn version_of(db: &Connection) -> Result<usize> {
    let version = db.pragma_query_value(None, "user_version", |row| row.get(0)).map_err(fault)?;
    if version > LATEST { Err(DatabaseError::TooNew) } else { Ok(version) }
}

fn check(db: &Connection) -> Result<()> {
    let verdict: String = db.pragma_query_value(None, "quick_check", |row| row.get(0)).map_err(fault)?;
    if verdict == "ok" { Ok(()) } else { Err(DatabaseError::Corrupt) }
}

fn configure(db: &Connection) -> rusqlite::Result<()> {
    // An item is handed over only once its row is on the disk, so every commit waits for that.
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
    db.pragma_update(None, "wal_autocheckpoint", 0)
}

fn migrate(db: &mut Connection, from: usize, to: usize) -> rusqlite::Result<()> {
    for (next, migration) in MIGRATIONS.into_iter().filter(|&(next, _)| from < next && next <= to) {
        let transaction = db.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", next)?;
        transaction.commit()?;
    }
    Ok(())
}

fn to_cell(value: &Value) -> Cell {
    match value {
        Value::Null => Cell::Null,
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => number.as_i64().map_or(number.as_f64().into(), Cell::Integer),
        Value::String(text) => text.clone().into(),
        json => json.to_string().into(),
    }
}

fn from_cell(cell: ValueRef) -> Value {
    match cell {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => number.into(),
        ValueRef::Real(number) => number.into(),
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8_lossy(bytes).into(),
    }
}

pub fn io_fault(error: std::io::Error) -> DatabaseError {
    if error.kind() == std::io::ErrorKind::StorageFull {
        DatabaseError::Full
    } else {
        DatabaseError::Other(error.to_string())
    }
}

fn fault(error: rusqlite::Error) -> DatabaseError {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => DatabaseError::Locked,
        Some(ErrorCode::DiskFull) => DatabaseError::Full,
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => DatabaseError::Corrupt,
        _ => DatabaseError::Other(error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::sql::Transaction;
    use crate::{copy, snapshot};

    fn memory() -> SqliteDriver {
        SqliteDriver::open(None, &|_| Ok(())).unwrap()
    }

    #[test]
    fn a_full_disk_is_named() {
        let mut driver = memory();
        driver.db.pragma_update(None, "max_page_count", 1).unwrap();
        let item = ["a".into(), "x".repeat(50_000).into()];
        assert_eq!(driver.execute("INSERT INTO saved_items VALUES (?, ?)", &item), Err(DatabaseError::Full));
    }

    #[test]
    fn the_file_stays_as_it_is_while_a_backup_reads() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cinderdeep.db");
        let mut driver = SqliteDriver::open(Some(&path), &|_| Ok(())).unwrap();
        driver.execute("INSERT INTO closed_dungeons VALUES ('d', NULL)", &[]).unwrap();
        let before = std::fs::read(&path).unwrap();
        let changes = [false, true].map(|may_flush| {
            (0..FLUSH_EVERY).for_each(|_| driver.keep_alive(may_flush).unwrap());
            std::fs::read(&path).unwrap() != before
        });
        assert_eq!(changes, [false, true]);
    }

    #[test]
    fn a_copy_covers_every_table_and_column() {
        let mut driver = memory();
        let found = snapshot::tables(&mut Transaction::begin(&mut driver, Access::Read, "").unwrap()).unwrap();
        let copied = copy::TABLES.map(|(table, columns)| (table.to_owned(), columns.to_owned()));
        assert_eq!(BTreeMap::from_iter(found), BTreeMap::from(copied));
    }
}

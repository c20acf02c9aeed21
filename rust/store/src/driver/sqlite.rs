//! One file, which belongs to one server.

use std::path::Path;
use std::time::Duration;

use cinderdeep_core::records::Fault;
use rusqlite::types::{Value as Cell, ValueRef};
use rusqlite::{Connection, ErrorCode, params_from_iter};
use serde_json::Value;

use super::{Access, Driver, with_prefix};
use crate::Result;

/// Each takes the schema from its index to the next. `user_version` counts those applied. Never edit one; add one.
const MIGRATIONS: [&str; 3] =
    [include_str!("sqlite-1.sql"), "ALTER TABLE runs ADD fee REAL NOT NULL DEFAULT 0", include_str!("sqlite-3.sql")];
const LOCK_PATIENCE: Duration = Duration::from_millis(500);
const STATEMENTS_KEPT: usize = 128;

pub struct SqliteDriver(Connection);

impl SqliteDriver {
    /// A file that is damaged, or from a later version, is left just as it is.
    pub fn open(path: &Path) -> Result<Self> {
        let mut db = Connection::open(path).map_err(fault)?;
        db.busy_timeout(LOCK_PATIENCE).map_err(fault)?;
        db.set_prepared_statement_cache_capacity(STATEMENTS_KEPT);
        let version: usize = db.pragma_query_value(None, "user_version", |row| row.get(0)).map_err(fault)?;
        if version > MIGRATIONS.len() {
            return Err(Fault::TooNew);
        }
        if db.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0)).map_err(fault)? != "ok" {
            return Err(Fault::Corrupt);
        }
        migrate(&mut db, version).map_err(fault)?;
        Ok(Self(db))
    }
}

impl Driver for SqliteDriver {
    fn begin(&mut self, access: Access) -> Result<()> {
        self.0.execute_batch(if access == Access::Write { "BEGIN IMMEDIATE" } else { "BEGIN" }).map_err(fault)
    }

    fn commit(&mut self) -> Result<()> {
        self.0.execute_batch("COMMIT").map_err(fault)
    }

    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64> {
        let mut statement = self.0.prepare_cached(&with_prefix(sql, "")).map_err(fault)?;
        statement.execute(params_from_iter(values.iter().map(to_cell))).map(|rows| rows as u64).map_err(fault)
    }

    fn query(&mut self, sql: &str, values: &[Value], each: &mut dyn FnMut(Vec<Value>) -> Result<()>) -> Result<()> {
        let mut statement = self.0.prepare_cached(&with_prefix(sql, "")).map_err(fault)?;
        let columns = statement.column_count();
        let mut rows = statement.query(params_from_iter(values.iter().map(to_cell))).map_err(fault)?;
        while let Some(row) = rows.next().map_err(fault)? {
            each((0..columns).map(|column| from_cell(row.get_ref_unwrap(column))).collect())?;
        }
        Ok(())
    }
}

fn migrate(db: &mut Connection, version: usize) -> rusqlite::Result<()> {
    // An item is handed over only once its row is on the disk, so every commit waits for that.
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
    // In KiB. The system caches the file anyway, and the default 2 MB would be a third of all that we hold.
    db.pragma_update(None, "cache_size", -256)?;
    for (index, migration) in MIGRATIONS.iter().enumerate().skip(version) {
        let transaction = db.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", index + 1)?;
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

fn fault(error: rusqlite::Error) -> Fault {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Fault::Locked,
        Some(ErrorCode::DiskFull) => Fault::Full,
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Fault::Corrupt,
        _ => Fault::Other(error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use cinderdeep_core::records::{Board, Reply};

    use super::*;
    use crate::sql::Transaction;
    use crate::{copy, rankings};

    fn memory() -> SqliteDriver {
        SqliteDriver::open(Path::new(":memory:")).unwrap()
    }

    #[test]
    fn a_database_of_the_first_version_keeps_its_rankings_rewards_and_run_numbers() {
        let mut db = Connection::open_in_memory().unwrap();
        db.execute_batch(MIGRATIONS[0]).unwrap();
        db.execute_batch(
            "INSERT INTO players VALUES ('a', 'Ann', 0, 5);
             INSERT INTO runs VALUES (6, 'd', 'm', 'usual', 1, 0, 0, 0, NULL, NULL, 0),
                                     (7, 'd', 'm', 'daily', 1, 4, 0, 0, NULL, NULL, 0),
                                     (8, 'd', 'm', 'usual', 1, 4, 0, 0, NULL, NULL, 0),
                                     (9, 'd', 'm', 'usual', 1, 4, 0, 0, NULL, NULL, 0);
             DELETE FROM runs WHERE id = 9;
             INSERT INTO entries VALUES (6, 'a', 1, 0, 0, 'victory', 0, 3, 0, 900),
                                        (7, 'a', 1, 0, 0, 'wipe', 0, 2, 0, 50),
                                        (8, 'a', 1, 0, 0, 'wipe', 0, 4, 0, 999);
             INSERT INTO parcels VALUES (1, 'a', 6, 'x', '', 'given'), (2, 'a', 6, 'y', '', 'waiting')",
        )
        .unwrap();
        migrate(&mut db, 1).unwrap();
        let mut driver = SqliteDriver(db);
        let db = &mut Transaction::begin(&mut driver, Access::Read, "").unwrap();
        let best = Board::ALL.map(|board| match rankings::top(db, "d", "m", board, 4).unwrap() {
            Reply::Top { scores, .. } => scores.iter().map(|score| score.run).collect::<Vec<_>>(),
            other => panic!("{other:?}"),
        });
        assert_eq!(best, [[8], [6], [7]]);
        assert_eq!(db.all::<(i64,)>("SELECT id FROM parcels WHERE server = ''", ()), Ok(vec![(1,)]));
        assert_eq!(db.one("SELECT value FROM counters", ()), Ok(Some((9,))));
    }

    #[test]
    fn a_full_disk_is_named() {
        let mut driver = memory();
        driver.0.pragma_update(None, "max_page_count", 1).unwrap();
        let item = ["a".into(), "x".repeat(50_000).into()];
        assert_eq!(driver.execute("INSERT INTO saved_items VALUES (?, ?)", &item), Err(Fault::Full));
    }

    #[test]
    fn a_copy_covers_every_table_and_column() {
        let sql = "SELECT tables.name, group_concat(columns.name, ', ')
                   FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
                   WHERE tables.type = 'table' AND tables.name != 'sqlite_sequence' GROUP BY tables.name";
        let mut driver = memory();
        let found = Transaction::begin(&mut driver, Access::Read, "").unwrap().all(sql, ()).unwrap();
        let copied = copy::TABLES.map(|(table, columns)| (table.to_owned(), columns.to_owned()));
        assert_eq!(BTreeMap::from_iter(found), BTreeMap::from(copied));
    }
}

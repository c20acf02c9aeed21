//! All that differs between SQLite and MySQL.

mod mysql;
mod sqlite;
mod wal;

use serde_json::Value;

pub use self::mysql::MysqlDriver;
pub use self::sqlite::{SqliteDriver, io_fault};
use crate::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    /// One writer at a time, across all servers, so what a transaction has read is still true when it writes.
    Write,
}

/// How long a database server may take to answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Players wait, so silence soon counts as an outage.
    Play,
    /// For work on whole tables.
    Bulk,
}

/// Gets a database that holds data of an earlier version. An `Err` keeps that database as it is.
pub type BeforeMigration<'a> = &'a dyn Fn(&mut dyn Driver) -> Result<()>;

/// SQL names a table as `{players}`, and takes `?` for each value. A flag is stored as 0 or 1, and a map as JSON text.
/// Dropping a driver rolls its transaction back.
pub trait Driver: Send {
    fn begin(&mut self, access: Access) -> Result<()>;

    fn commit(&mut self) -> Result<()>;

    /// Returns the number of rows that matched.
    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64>;

    fn query(&mut self, sql: &str, values: &[Value], each: &mut dyn FnMut(Vec<Value>) -> Result<()>) -> Result<()>;

    /// The version of SQLite's schema that has the same tables and columns.
    fn sqlite_version(&mut self) -> Result<usize>;

    /// Called every few seconds. A flush while a backup reads would leave the database's own file half written.
    fn keep_alive(&mut self, may_flush: bool) -> Result<()>;

    /// Makes a copy of the database hold all that is committed.
    fn flush(&mut self) -> Result<()> {
        Ok(())
    }

    /// The new name of a log file that opening found to be another database's.
    fn take_set_aside(&mut self) -> Option<String> {
        None
    }
}

fn with_prefix(sql: &str, prefix: &str) -> String {
    sql.replace('{', prefix).replace('}', "")
}

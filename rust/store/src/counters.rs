//! Single numbers by name: the last run, the season and the database's identity.

use crate::Result;
use crate::sql::Transaction;

pub fn get(db: &mut Transaction, name: &str) -> Result<Option<i64>> {
    db.value("SELECT value FROM {counters} WHERE name = ?", [name])
}

pub fn set(db: &mut Transaction, name: &str, value: i64) -> Result<()> {
    db.execute("REPLACE INTO {counters} VALUES (?, ?)", (name, value)).map(drop)
}

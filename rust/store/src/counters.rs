//! Single numbers by name: the last run, the season and the database's identity.

use serde::de::DeserializeOwned;

use crate::Result;
use crate::sql::Transaction;

pub fn get<T: DeserializeOwned>(db: &mut Transaction, name: &str) -> Result<Option<T>> {
    db.value("SELECT value FROM {counters} WHERE name = ?", [name])
}

pub fn set(db: &mut Transaction, name: &str, value: i64) -> Result<()> {
    db.execute("REPLACE INTO {counters} VALUES (?, ?)", (name, value)).map(drop)
}

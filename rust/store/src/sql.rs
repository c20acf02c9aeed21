//! One transaction, whose values go in as a tuple and whose rows come out as one.

use cinderdeep_base::database::DatabaseError;
use cinderdeep_records::Reply;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::Result;
use crate::driver::{Access, Driver};

const KEYS_AT_ONCE: usize = 256;

pub struct Transaction<'a> {
    driver: &'a mut dyn Driver,
    /// The name of the game server that asks.
    pub server: &'a str,
    /// Names this request, also when the journal brings it again.
    pub origin: String,
    /// What the game should hear besides the answer.
    pub notices: Vec<Reply>,
    has_written: bool,
}

impl<'a> Transaction<'a> {
    pub fn begin(driver: &'a mut dyn Driver, access: Access, server: &'a str) -> Result<Self> {
        driver.begin(access)?;
        Ok(Self { driver, server, origin: String::new(), notices: Vec::new(), has_written: false })
    }

    pub fn commit(self) -> Result<()> {
        self.driver.commit()
    }

    pub fn has_written(&self) -> bool {
        self.has_written
    }

    /// Returns the number of rows that matched.
    pub fn execute(&mut self, sql: &str, values: impl Serialize) -> Result<u64> {
        let rows = self.driver.execute(sql, &list(values)?)?;
        self.has_written |= rows > 0;
        Ok(rows)
    }

    /// Runs `sql`, which ends in `IN`, for all of `keys`, a few hundred at a time.
    pub fn execute_for(&mut self, sql: &str, values: impl Serialize, keys: &[i64]) -> Result<()> {
        let values = list(values)?;
        for keys in keys.chunks(KEYS_AT_ONCE) {
            // Padded, so that a few prepared statements serve any number.
            let count = keys.len().next_power_of_two();
            let all = values.iter().cloned().chain(keys.iter().cycle().take(count).map(|&key| key.into()));
            self.execute(&format!("{sql} ({})", vec!["?"; count].join(", ")), Vec::from_iter(all))?;
        }
        Ok(())
    }

    pub fn each(
        &mut self,
        sql: &str,
        values: impl Serialize,
        mut read: impl FnMut(Vec<Value>) -> Result<()>,
    ) -> Result<()> {
        self.driver.query(sql, &list(values)?, &mut read)
    }

    /// A row is a tuple, or a struct with its fields in the order of the columns.
    pub fn all<Row: DeserializeOwned>(&mut self, sql: &str, values: impl Serialize) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        self.each(sql, values, |row| serde_json::from_value(row.into()).map(|row| rows.push(row)).map_err(unreadable))?;
        Ok(rows)
    }

    pub fn one<Row: DeserializeOwned>(&mut self, sql: &str, values: impl Serialize) -> Result<Option<Row>> {
        Ok(self.all(sql, values)?.into_iter().next())
    }

    pub fn column<T: DeserializeOwned>(&mut self, sql: &str, values: impl Serialize) -> Result<Vec<T>> {
        Ok(self.all(sql, values)?.into_iter().map(|(value,)| value).collect())
    }

    /// `None` for no row, and for NULL.
    pub fn value<T: DeserializeOwned>(&mut self, sql: &str, values: impl Serialize) -> Result<Option<T>> {
        Ok(self.one(sql, values)?.and_then(|(value,)| value))
    }

    pub fn exists(&mut self, sql: &str, values: impl Serialize) -> Result<bool> {
        Ok(self.value::<Value>(sql, values)?.is_some())
    }
}

/// A column of JSON text.
pub struct Json<T>(pub T);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Json<T> {
    fn deserialize<D: Deserializer<'de>>(column: D) -> std::result::Result<Self, D::Error> {
        serde_json::from_str(&String::deserialize(column)?).map(Self).map_err(D::Error::custom)
    }
}

/// A column of 0 or 1.
#[derive(Deserialize)]
#[serde(from = "i64")]
pub struct Flag(pub bool);

impl From<i64> for Flag {
    fn from(number: i64) -> Self {
        Self(number != 0)
    }
}

fn list(values: impl Serialize) -> Result<Vec<Value>> {
    Ok(match serde_json::to_value(values).map_err(unreadable)? {
        Value::Array(values) => values,
        _ => Vec::new(),
    })
}

pub fn unreadable(error: serde_json::Error) -> DatabaseError {
    DatabaseError::BadRow(error.to_string())
}

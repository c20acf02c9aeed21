//! The core's values as SQLite's.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSqlOutput, ValueRef};
use rusqlite::{Connection, Params, Result, Row, ToSql};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// As JSON, but a plain word (an id, an outcome) without its quotes, and `None` as NULL.
pub struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> Result<ToSqlOutput<'_>> {
        Ok(
            match serde_json::to_value(&self.0)
                .map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?
            {
                Value::Null => rusqlite::types::Null.into(),
                Value::String(word) => word.into(),
                value => value.to_string().into(),
            },
        )
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(column: ValueRef<'_>) -> FromSqlResult<Self> {
        let value = match column.as_str_or_null()? {
            Some(json) if json.starts_with('{') => serde_json::from_str(json),
            word => serde_json::from_value(word.into()),
        };
        value.map(Self).map_err(|error| FromSqlError::Other(error.into()))
    }
}

pub fn json<T: DeserializeOwned>(row: &Row, index: usize) -> Result<T> {
    row.get(index).map(|Json(value)| value)
}

pub fn all<T>(db: &Connection, sql: &str, params: impl Params, read: impl FnMut(&Row) -> Result<T>) -> Result<Vec<T>> {
    db.prepare_cached(sql)?.query_map(params, read)?.collect()
}

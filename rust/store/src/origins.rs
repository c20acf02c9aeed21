//! What stands for a dungeon in the receipts of first times and purchases, so that a rename changes none of them.

use crate::Result;
use crate::sql::Transaction;

pub fn of(db: &mut Transaction, dungeon: &str) -> Result<String> {
    Ok(db.value("SELECT origin FROM {origins} WHERE dungeon = ?", [dungeon])?.unwrap_or_else(|| dungeon.to_owned()))
}

/// The id under which this database knows that origin.
pub fn dungeon_of(db: &mut Transaction, origin: &str) -> Result<Option<String>> {
    match db.value("SELECT dungeon FROM {origins} WHERE origin = ?", [origin])? {
        None => Ok(Some(of(db, origin)?).filter(|own| own == origin)),
        renamed => Ok(renamed),
    }
}

/// Each id that a rename has touched, with its origin.
pub fn all(db: &mut Transaction) -> Result<Vec<(String, String)>> {
    db.all("SELECT dungeon, origin FROM {origins}", ())
}

pub fn put_back(db: &mut Transaction, origins: &[(String, String)]) -> Result<()> {
    origins.iter().try_for_each(|row| db.execute("REPLACE INTO {origins} VALUES (?, ?)", row).map(drop))
}

/// By its key.
pub fn of_ware(db: &mut Transaction, ware: &str) -> Result<String> {
    let Some((dungeon, id)) = ware.split_once('/') else { return Ok(ware.to_owned()) };
    Ok(format!("{}/{id}", of(db, dungeon)?))
}

/// A later dungeon of the old id gets an origin of its own, or players' files would refuse its rewards.
pub fn rename(db: &mut Transaction, from: &str, to: &str) -> Result<()> {
    let origin = of(db, from)?;
    let sql = "REPLACE INTO {origins} VALUES (?, ?), (?, ?)";
    db.execute(sql, (to, &origin, from, format!("{origin} after {to}"))).map(drop)
}

//! Names and balances.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::time::Seconds;
use cinderdeep_records::Reply;
use serde::Deserialize;

use crate::sql::Transaction;
use crate::{Result, name_tails};

#[derive(Deserialize)]
pub struct Account {
    pub id: PlayerId,
    pub name: String,
    pub crystals: i64,
}

pub fn account(db: &mut Transaction, player: PlayerId) -> Result<Option<Account>> {
    db.one("SELECT id, name, crystals FROM {players} WHERE id = ?", [player])
}

/// A name belongs to whoever was last seen with it.
pub fn about(
    db: &mut Transaction,
    name: &str,
    answer: impl FnOnce(&mut Transaction, Account) -> Result<Reply>,
) -> Result<Reply> {
    let account = db.one("SELECT id, name, crystals FROM {players} WHERE name = ? ORDER BY seen_at DESC", [name])?;
    account.map_or_else(|| Ok(Reply::UnknownPlayer(name.to_owned())), |account| answer(db, account))
}

pub fn note(db: &mut Transaction, player: PlayerId, name: &str, now: Seconds) -> Result<()> {
    match account(db, player)? {
        None => return introduce(db, player, name, now),
        Some(known) if known.name != name => name_tails::rename(db, player, &known.name, name)?,
        Some(_) => {}
    }
    db.execute("UPDATE {players} SET name = ?, seen_at = ? WHERE id = ?", (name, now, player)).map(drop)
}

/// Writes only if the player isn't on record.
pub fn introduce(db: &mut Transaction, player: PlayerId, name: &str, now: Seconds) -> Result<()> {
    if account(db, player)?.is_none() {
        db.execute("INSERT INTO {players} VALUES (?, ?, ?, 0)", (player, name, now))?;
    }
    Ok(())
}

/// Returns whether it was done, which it isn't if the balance would fall below 0.
pub fn add_crystals(db: &mut Transaction, player: PlayerId, change: i64) -> Result<bool> {
    let sql = "UPDATE {players} SET crystals = crystals + ? WHERE id = ? AND crystals + ? >= 0";
    Ok(change == 0 || db.execute(sql, (change, player, change))? == 1)
}

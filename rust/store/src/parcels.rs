//! The outbox.

use cinderdeep_core::border::PlayerId;
use cinderdeep_core::records::{Parcel, ParcelId, Reply, Reward, RunId, Seconds};
use rusqlite::{Connection, Result, params};

use crate::columns::{Json, all, json};

/// Listed at once. The rest show when these are taken.
const MOST_LISTED: u32 = 200;

/// `None` when this source has paid before.
pub fn post(
    db: &Connection,
    player: PlayerId,
    run: Option<RunId>,
    source: Option<&str>,
    reward: &Reward,
    now: Seconds,
) -> Result<Option<Parcel>> {
    // Ids follow the clock, so a restored backup never reuses one that a player holds a receipt for.
    let sql = "INSERT OR IGNORE INTO parcels SELECT max(ifnull(max(id), 0) + 1, ? * 1000), ?, ?, ?, ?, 'waiting' FROM parcels";
    let is_new = db.execute(sql, params![now, Json(player), run, source, Json(reward)])? == 1;
    Ok(is_new.then(|| Parcel { id: db.last_insert_rowid(), reward: reward.clone() }))
}

/// A command or a payment is in doubt from before it is made, so that it is never made twice.
pub fn dispatch(db: &Connection, player: PlayerId, parcels: Vec<Parcel>) -> Result<Reply> {
    for command in parcels.iter().filter(|parcel| !matches!(parcel.reward, Reward::Item(_))) {
        db.execute("UPDATE parcels SET state = 'in-doubt' WHERE id = ?", [command.id])?;
    }
    Ok(Reply::Deliver { player, parcels })
}

/// A given item is not done: until the player's file is saved, a crash would take it back.
pub fn delivered(db: &Connection, parcel: ParcelId) -> Result<()> {
    let sql = "UPDATE parcels SET state = CASE state WHEN 'waiting' THEN 'given' WHEN 'in-doubt' THEN 'done' ELSE state END WHERE id = ?";
    db.execute(sql, [parcel]).map(drop)
}

pub fn undelivered(db: &Connection, parcel: ParcelId) -> Result<()> {
    db.execute("UPDATE parcels SET state = 'waiting' WHERE id = ? AND state = 'in-doubt'", [parcel]).map(drop)
}

pub fn reconcile(db: &Connection, player: PlayerId, receipts: &[ParcelId]) -> Result<()> {
    for receipt in receipts {
        db.execute("UPDATE parcels SET state = 'done' WHERE id = ? AND player = ?", params![receipt, Json(player)])?;
    }
    db.execute("UPDATE parcels SET state = 'waiting' WHERE player = ? AND state = 'given'", [Json(player)]).map(drop)
}

pub fn in_state(db: &Connection, player: PlayerId, state: &str) -> Result<Vec<Parcel>> {
    let sql = "SELECT id, reward FROM parcels WHERE player = ? AND state = ? ORDER BY id LIMIT ?";
    all(db, sql, params![Json(player), state, MOST_LISTED], |row| Ok(Parcel { id: row.get(0)?, reward: json(row, 1)? }))
}

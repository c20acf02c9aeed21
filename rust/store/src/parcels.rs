//! The outbox. A parcel that leaves `waiting` is bound to the server that hands it over, and only that one puts it back.

use cinderdeep_core::border::PlayerId;
use cinderdeep_core::records::{Parcel, ParcelId, Reward, RunId, Seconds};

use crate::Result;
use crate::sql::{Json, Transaction};

/// Listed at once. The rest show when these are taken.
const MOST_LISTED: u32 = 200;

/// `None` when this source has paid before.
pub fn post(
    db: &mut Transaction,
    player: PlayerId,
    run: Option<RunId>,
    source: Option<&str>,
    reward: &Reward,
    now: Seconds,
) -> Result<Option<Parcel>> {
    if db.exists("SELECT 1 FROM {parcels} WHERE run = ? AND player = ? AND source = ?", (run, player, source))? {
        return Ok(None);
    }
    // Ids follow the clock, so a restored backup never reuses one that a player holds a receipt for.
    let id = (db.value("SELECT max(id) FROM {parcels}", ())?.unwrap_or(0) + 1).max(now * 1000);
    db.execute("INSERT INTO {parcels} VALUES (?, ?, ?, ?, ?, 'waiting', NULL)", (id, player, run, source, reward))?;
    Ok(Some(Parcel { id, reward: reward.clone() }))
}

/// Money that is in doubt from the start: it is about to be paid, or may have been taken for nothing.
pub fn post_in_doubt(db: &mut Transaction, player: PlayerId, amount: f64, now: Seconds) -> Result<Parcel> {
    let parcel = post(db, player, None, None, &Reward::Money(amount), now)?.expect("a parcel with no source is new");
    dispatch(db, std::slice::from_ref(&parcel)).map(|()| parcel)
}

/// Before the handing over, so that nothing is handed over twice. An item stays `given` until its receipt is read from
/// the player's file: until that is saved, a crash would take it back.
pub fn dispatch(db: &mut Transaction, parcels: &[Parcel]) -> Result<()> {
    for parcel in parcels {
        let state = if matches!(parcel.reward, Reward::Item(_)) { "given" } else { "in-doubt" };
        db.execute("UPDATE {parcels} SET state = ?, server = ? WHERE id = ?", (state, db.server, parcel.id))?;
    }
    Ok(())
}

pub fn delivered(db: &mut Transaction, parcel: ParcelId) -> Result<()> {
    db.execute("UPDATE {parcels} SET state = 'done' WHERE id = ? AND state = 'in-doubt'", [parcel]).map(drop)
}

pub fn undelivered(db: &mut Transaction, parcel: ParcelId) -> Result<()> {
    let sql = "UPDATE {parcels} SET state = 'waiting', server = NULL WHERE id = ? AND server = ? AND state != 'done'";
    db.execute(sql, (parcel, db.server)).map(drop)
}

/// Any server may honour a receipt, as a plugin that syncs inventories takes it along.
pub fn reconcile(db: &mut Transaction, player: PlayerId, receipts: &[ParcelId]) -> Result<()> {
    for receipt in receipts {
        db.execute("UPDATE {parcels} SET state = 'done' WHERE id = ? AND player = ?", (receipt, player))?;
    }
    let sql =
        "UPDATE {parcels} SET state = 'waiting', server = NULL WHERE player = ? AND state = 'given' AND server = ?";
    db.execute(sql, (player, db.server)).map(drop)
}

pub fn in_state(db: &mut Transaction, player: PlayerId, state: &str) -> Result<Vec<Parcel>> {
    let sql = "SELECT id, reward FROM {parcels} WHERE player = ? AND state = ? ORDER BY id LIMIT ?";
    Ok(db.all(sql, (player, state, MOST_LISTED))?.into_iter().map(|(id, Json(reward))| Parcel { id, reward }).collect())
}

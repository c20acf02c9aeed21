//! The outbox. An item goes waiting, given, done. Money and commands go waiting, in-doubt, done.

use std::collections::HashSet;

use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::receipt::{Receipt, receipt_for};
use cinderdeep_base::rewards::{Parcel, ParcelId, Reward};
use cinderdeep_records::{Claim, Reply};

use crate::sql::{Json, Transaction};
use crate::{Result, random};

const MOST_LISTED: usize = 200;
const MOST_CLAIMED: usize = 10_000;
/// Of money and commands. A crash leaves all that were claimed in doubt, where it would put an item back.
const MOST_AT_RISK: usize = 200;

/// `None` when this receipt, or this source of its run, has paid before.
pub fn post(
    db: &mut Transaction,
    player: PlayerId,
    (run, source): (Option<RunId>, Option<&str>),
    receipt: Receipt,
    reward: &Reward,
) -> Result<Option<Parcel>> {
    if db.exists("SELECT 1 FROM {parcels} WHERE run = ? AND player = ? AND source = ?", (run, player, source))?
        || db.exists("SELECT 1 FROM {parcels} WHERE receipt = ?", [receipt])?
    {
        return Ok(None);
    }
    let id = db.value::<i64>("SELECT max(id) FROM {parcels}", ())?.unwrap_or(0) + 1;
    let sql =
        "INSERT INTO {parcels} (id, player, run, source, reward, state, receipt) VALUES (?, ?, ?, ?, ?, 'waiting', ?)";
    db.execute(sql, (id, player, run, source, reward, receipt))?;
    Ok(Some(Parcel { id: receipt, reward: reward.clone() }))
}

/// Of a run's reward, or else of one that only this request pays.
pub fn receipt(db: &mut Transaction, player: PlayerId, run: Option<RunId>, source: Option<&str>) -> Result<Receipt> {
    Ok(match (db.value::<Receipt>("SELECT receipt FROM {runs} WHERE id = ?", [run])?, source) {
        (Some(run), Some(source)) => receipt_for(run, player, source),
        _ => receipt_for(&db.origin, player, source.unwrap_or_default()),
    })
}

/// Of a reward that a player gets once for this occasion. No run or request is part of it, so the player's file refuses
/// it again even after a backup has forgotten the occasion.
pub fn lasting_receipt(db: &mut Transaction, player: PlayerId, occasion: &str, source: &str) -> Result<Receipt> {
    Ok(receipt_for(format_args!("{} {occasion}", first_identity(db)?), player, source))
}

/// That of the database in which this data began, before any copy into another.
pub fn first_identity(db: &mut Transaction) -> Result<i64> {
    let sql = "SELECT value FROM {counters} WHERE name IN ('first-identity', 'identity') ORDER BY name";
    Ok(db.value(sql, ())?.unwrap_or(0))
}

/// Money that is in doubt from the start: it is about to be paid, or may have been taken for nothing.
pub fn post_in_doubt(db: &mut Transaction, player: PlayerId, receipt: Receipt, amount: f64) -> Result<Parcel> {
    let parcel = Parcel { id: receipt, reward: Reward::Money(amount) };
    if post(db, player, (None, None), receipt, &parcel.reward)?.is_some() {
        dispatch(db, std::slice::from_ref(&parcel), None)?;
    }
    Ok(parcel)
}

/// Before the handing over, so that nothing is handed over twice. An item stays `given` until its receipt is read from
/// the player's file: until that is saved, a crash would take it back.
pub fn dispatch(db: &mut Transaction, parcels: &[Parcel], token: Option<Receipt>) -> Result<()> {
    for (state, is_item) in [("given", true), ("in-doubt", false)] {
        let ids = parcels.iter().filter(|parcel| parcel.reward.is_item() == is_item).map(|parcel| parcel.id);
        let sql = "UPDATE {parcels} SET state = ?, server = ?, token = ? WHERE receipt IN";
        db.execute_for(sql, (state, db.server, token), &Vec::from_iter(ids))?;
    }
    Ok(())
}

pub fn claim(db: &mut Transaction, player: PlayerId, token: Receipt, claim: Claim) -> Result<Reply> {
    let (from, only) = match claim {
        Claim::One(parcel) => (0, Some(parcel)),
        Claim::From(place) => (place, None),
    };
    let sql = "SELECT id, receipt, reward FROM {parcels}
               WHERE player = ? AND state = 'waiting' AND id >= ? AND (? = 0 OR receipt = ?) ORDER BY id LIMIT ?";
    let values = (player, from, only.is_some(), only, MOST_CLAIMED + 1);
    let mut rows: Vec<(i64, Receipt, Json<Reward>)> = db.all(sql, values)?;
    let end = (0..rows.len()).filter(|&at| !rows[at].2.0.is_item()).nth(MOST_AT_RISK).unwrap_or(MOST_CLAIMED);
    let rest = rows.get(end).map(|(place, ..)| Claim::From(*place));
    rows.truncate(end);
    let parcels: Vec<_> = rows.into_iter().map(|(_, id, Json(reward))| Parcel { id, reward }).collect();
    dispatch(db, &parcels, Some(token)).map(|()| Reply::Deliver { player, parcels, rest })
}

pub fn delivered(db: &mut Transaction, parcels: &[ParcelId]) -> Result<()> {
    db.execute_for("UPDATE {parcels} SET state = 'done' WHERE receipt IN", (), parcels)
}

pub fn undelivered(db: &mut Transaction, parcels: &[ParcelId]) -> Result<()> {
    let sql = "UPDATE {parcels} SET state = 'waiting' WHERE server = ? AND state != 'done' AND receipt IN";
    db.execute_for(sql, [db.server], parcels)
}

/// Keeps of a player's rewards only that the run has paid them, so that a partner who resumes it can't win a chest again.
pub fn disown(db: &mut Transaction, run: RunId, player: PlayerId) -> Result<()> {
    let nobody = PlayerId::from_u64_pair(0, random().cast_unsigned());
    let sql = "UPDATE {parcels} SET player = ?, reward = ?, state = 'done', token = NULL WHERE run = ? AND player = ?";
    db.execute(sql, (nobody, Reward::Money(0.0), run, player)).map(drop)
}

/// Settles the player's open parcels by the file that has joined. Any server may honour a receipt, as a plugin that
/// syncs inventories takes it along.
pub fn reconcile(db: &mut Transaction, player: PlayerId, receipts: &HashSet<Receipt>) -> Result<()> {
    let sql = "SELECT receipt, state, token, server, reward FROM {parcels}
               WHERE player = ? AND state IN ('waiting', 'given', 'in-doubt')";
    type Row = (Receipt, String, Option<Receipt>, Option<String>, Json<Reward>);
    for (receipt, state, token, server, Json(reward)) in db.all::<Row>(sql, [player])? {
        let settled = match state.as_str() {
            _ if receipts.contains(&receipt) => "done",
            "waiting" => continue,
            _ if reward.is_item() && token.is_some_and(|token| receipts.contains(&token)) => "waiting",
            // It went into another file than this: an older one was put back, or another server has our name.
            "given" if server.as_deref() == Some(db.server) => "in-doubt",
            _ => continue,
        };
        db.execute("UPDATE {parcels} SET state = ? WHERE receipt = ?", (settled, receipt))?;
    }
    Ok(())
}

/// The latest first, so that those that can't be given hide no others.
pub fn in_state(db: &mut Transaction, player: PlayerId, state: &str) -> Result<Vec<Parcel>> {
    let sql = "SELECT receipt, reward FROM {parcels} WHERE player = ? AND state = ? ORDER BY id DESC LIMIT ?";
    Ok(db.all(sql, (player, state, MOST_LISTED))?.into_iter().map(|(id, Json(reward))| Parcel { id, reward }).collect())
}

pub fn count_waiting(db: &mut Transaction, player: PlayerId) -> Result<usize> {
    Ok(db.value("SELECT count(*) FROM {parcels} WHERE player = ? AND state = 'waiting'", [player])?.unwrap_or(0))
}

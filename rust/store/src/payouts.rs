//! The rewards that were handed over. They stay in the outbox only while a resumed run might pay them again.

use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::receipt::Receipt;
use cinderdeep_base::rewards::Reward;

use crate::Result;
use crate::sql::{Transaction, unreadable};

const MOST_SHOWN: usize = 100;

pub fn of(db: &mut Transaction, run: RunId, player: PlayerId) -> Result<Vec<Reward>> {
    let sql = "SELECT reward FROM {parcels} WHERE run = ? AND player = ? AND state IN ('given', 'done') ORDER BY id";
    let latest: Vec<String> = db.column(sql, (run, player))?;
    let filed = filed(db, run, player)?.unwrap_or_default();
    let lines = filed.lines().chain(latest.iter().map(String::as_str)).take(MOST_SHOWN);
    lines.map(|line| serde_json::from_str(line).map_err(unreadable)).collect()
}

/// Whether the run has given the player any reward, handed over or not.
pub fn exist(db: &mut Transaction, run: RunId, player: PlayerId) -> Result<bool> {
    Ok(db.exists("SELECT 1 FROM {parcels} WHERE run = ? AND player = ? LIMIT 1", (run, player))?
        || filed(db, run, player)?.is_some())
}

/// Moves the player's done parcels into their entries, where they take a fraction of the room.
pub fn file_away(db: &mut Transaction, player: PlayerId) -> Result<()> {
    let sql = "SELECT run, receipt, reward FROM {parcels} AS parcel WHERE player = ? AND state = 'done'
               AND NOT EXISTS (SELECT 1 FROM {entries} WHERE run = parcel.run AND outcome IS NULL) ORDER BY run, id";
    let done: Vec<(Option<RunId>, Receipt, String)> = db.all(sql, [player])?;
    for of_run in done.chunk_by(|one, other| one.0 == other.0) {
        let Some(run) = of_run[0].0 else { continue };
        let earlier = filed(db, run, player)?;
        let lines: Vec<_> =
            earlier.iter().chain(of_run.iter().map(|(.., reward)| reward)).map(String::as_str).collect();
        db.execute("UPDATE {entries} SET payouts = ? WHERE run = ? AND player = ?", (lines.join("\n"), run, player))?;
    }
    let receipts: Vec<_> = done.iter().map(|&(_, receipt, _)| receipt).collect();
    db.execute_for("DELETE FROM {parcels} WHERE receipt IN", (), &receipts)
}

fn filed(db: &mut Transaction, run: RunId, player: PlayerId) -> Result<Option<String>> {
    db.value("SELECT payouts FROM {entries} WHERE run = ? AND player = ?", (run, player))
}

//! Deleting old history, a few runs at a time. What it added up to stays in the totals.

use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::time::week_of;
use cinderdeep_records::Reply;

use crate::Result;
use crate::sql::Transaction;
use crate::totals::{self, Part};

/// Few, as every other request waits for these.
const RUNS_AT_ONCE: u32 = 50;

pub fn prune(db: &mut Transaction, days: u32, after: RunId, today: i64) -> Result<Reply> {
    let first_day = today - i64::from(days);
    let sql = "SELECT id, day FROM {runs} WHERE id > ? ORDER BY id LIMIT ?";
    let runs: Vec<(RunId, i64)> = db.all(sql, (after, RUNS_AT_ONCE))?;
    let old: Vec<_> = runs.iter().filter(|&&(_, day)| day < first_day).map(|&(run, _)| run).collect();
    let mut deleted = 0;
    for &run in &old {
        if !is_needed(db, run, today)? {
            delete(db, run)?;
            deleted += 1;
        }
    }
    if old.is_empty() {
        db.execute("DELETE FROM {daily_seeds} WHERE day < ?", [first_day])?;
    }
    Ok(Reply::Pruned { runs: deleted, rest: old.last().copied() })
}

/// By a saved run, a key that may be owed, an open claim or a ranking. The journal of another server may also still hold
/// the true end of a run that was given up, and would bank it again.
fn is_needed(db: &mut Transaction, run: RunId, today: i64) -> Result<bool> {
    let sql = "SELECT 1 FROM {entries} WHERE run = ? AND (outcome IS NULL OR key_paid = 0)
               UNION ALL SELECT 1 FROM {entries} JOIN {runs} ON id = run WHERE run = ? AND outcome = 'abandoned' AND server != ?
               UNION ALL SELECT 1 FROM {parcels} WHERE run = ? AND state != 'done'
               UNION ALL SELECT 1 FROM {past_bests} WHERE run = ?
               UNION ALL SELECT 1 FROM {bests} WHERE run = ? AND (day = 0 OR board LIKE 'weekly%' AND day >= ?)";
    // Another server's time zone may still have yesterday.
    db.exists(sql, (run, run, db.server, run, run, run, week_of(today - 1)))
}

fn delete(db: &mut Transaction, run: RunId) -> Result<()> {
    for player in db.column::<PlayerId>("SELECT player FROM {entries} WHERE run = ?", [run])? {
        totals::add(db, run, player, Part::Pruned)?;
    }
    for table in ["parcels", "bests", "entries"] {
        db.execute(&format!("DELETE FROM {{{table}}} WHERE run = ?"), [run])?;
    }
    db.execute("DELETE FROM {runs} WHERE id = ?", [run]).map(drop)
}

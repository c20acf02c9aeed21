//! How a dungeon's latest runs have really ended. It names no player, so pruning and erasing leave it whole.

use cinderdeep_base::ids::RunId;
use cinderdeep_base::outcome::Outcome;
use cinderdeep_records::Reply;

use crate::Result;
use crate::sql::Transaction;

const RUNS_COUNTED: u32 = 5000;
const ROOMS_NAMED: u32 = 5;

pub fn of(db: &mut Transaction, dungeon: &str) -> Result<Reply> {
    let latest = "(SELECT * FROM {results} WHERE dungeon = ? ORDER BY run DESC LIMIT ?) AS latest";
    let rates = format!(
        "SELECT mode, ascension, count(*), sum(is_won) FROM {latest} GROUP BY mode, ascension ORDER BY mode, ascension"
    );
    let deadliest = format!(
        "SELECT room, count(*) AS wipes FROM {latest} WHERE room IS NOT NULL GROUP BY room ORDER BY wipes DESC, room LIMIT ?"
    );
    Ok(Reply::WinRates {
        dungeon: dungeon.to_owned(),
        rates: db.all(&rates, (dungeon, RUNS_COUNTED))?,
        deadliest: db.all(&deadliest, (dungeon, RUNS_COUNTED, ROOMS_NAMED))?,
    })
}

/// The outcomes that count are the whole party's, so each member's says the same.
pub fn note(db: &mut Transaction, run: RunId, outcome: Outcome, room: Option<&str>) -> Result<()> {
    let (is_won, room) = match outcome {
        Outcome::Victory | Outcome::Retreat => (true, None),
        Outcome::Wipe => (false, room),
        Outcome::OutOfTime => (false, None),
        _ => return Ok(()),
    };
    let sql = "SELECT dungeon, mode, ascension FROM {runs} WHERE id = ? AND kind IN ('usual', 'daily') AND NOT struck";
    let Some((dungeon, mode, ascension)) = db.one::<(String, String, u32)>(sql, [run])? else { return Ok(()) };
    db.execute("REPLACE INTO {results} VALUES (?, ?, ?, ?, ?, ?)", (&dungeon, run, mode, ascension, is_won, room))?;
    let sql = "SELECT run FROM {results} WHERE dungeon = ? ORDER BY run DESC LIMIT 1 OFFSET ?";
    let too_old: RunId = db.value(sql, (&dungeon, RUNS_COUNTED))?.unwrap_or(0);
    db.execute("DELETE FROM {results} WHERE dungeon = ? AND run <= ?", (dungeon, too_old)).map(drop)
}

pub fn strike(db: &mut Transaction, run: RunId) -> Result<()> {
    let dungeon: Option<String> = db.value("SELECT dungeon FROM {runs} WHERE id = ?", [run])?;
    db.execute("DELETE FROM {results} WHERE dungeon = ? AND run = ?", (dungeon, run)).map(drop)
}

//! How a dungeon's latest runs have really ended.

use cinderdeep_records::Reply;

use crate::Result;
use crate::sql::Transaction;

const RUNS_COUNTED: u32 = 5000;
const ROOMS_NAMED: u32 = 5;

pub fn of(db: &mut Transaction, dungeon: &str) -> Result<Reply> {
    let ended = "{entries} JOIN (
            SELECT id, mode, ascension FROM {runs} WHERE dungeon = ? AND kind IN ('usual', 'daily') AND NOT struck
            ORDER BY id DESC LIMIT ?
        ) AS latest ON id = run WHERE outcome IN ('victory', 'retreat', 'wipe', 'out-of-time')";
    let rates = format!(
        "SELECT mode, ascension, count(DISTINCT run), count(DISTINCT CASE WHEN outcome IN ('victory', 'retreat') THEN run END)
        FROM {ended} GROUP BY mode, ascension ORDER BY mode, ascension"
    );
    let deadliest = format!(
        "SELECT room, count(DISTINCT run) AS wipes FROM {ended} AND outcome = 'wipe' AND room IS NOT NULL
        GROUP BY room ORDER BY wipes DESC, room LIMIT ?"
    );
    Ok(Reply::WinRates {
        dungeon: dungeon.to_owned(),
        rates: db.all(&rates, (dungeon, RUNS_COUNTED))?,
        deadliest: db.all(&deadliest, (dungeon, RUNS_COUNTED, ROOMS_NAMED))?,
    })
}

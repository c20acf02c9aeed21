//! Ending a season: the top of each board goes into the archive, and the boards start empty.

use cinderdeep_base::dice::fingerprint;
use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_records::Season;

use crate::sql::Transaction;
use crate::{Result, counters};

const PLACES_KEPT: u32 = 10;
/// Enough for that many of the largest parties.
const MOST_ROWS: u32 = 64 * PLACES_KEPT;

pub fn current(db: &mut Transaction) -> Result<u32> {
    Ok(counters::get(db, "season")?.unwrap_or(1))
}

pub fn review(db: &mut Transaction, days: Option<u32>, end: Option<u32>, today: i64) -> Result<Season> {
    let days = days_that_count(db, days)?;
    // The days count from when they are set, or setting them would end a long season at once.
    let (mut number, mut counted_from) = (current(db)?, counters::get(db, "season-counted-from")?);
    if days == Some(0) && counted_from.take().is_some() {
        db.execute("DELETE FROM {counters} WHERE name = 'season-counted-from'", ())?;
    }
    let ends_on = |from: Option<i64>| Some(from? + i64::from(days?));
    let is_new = end == Some(number) || ends_on(counted_from).is_some_and(|day| today >= day);
    if is_new {
        archive(db, number)?;
        number += 1;
        counters::set(db, "season", number.into())?;
        counters::set(db, "season-began", today)?;
    }
    let starts_counting = if counted_from.is_some() { is_new } else { days > Some(0) };
    if starts_counting {
        counters::set(db, "season-counted-from", *counted_from.insert(today))?;
    }
    let paid: u32 = counters::get(db, "season-paid")?.unwrap_or(0);
    let sql = "SELECT season, dungeon, mode, board, place, run, player, name
        FROM {past_bests} JOIN {players} ON id = player WHERE season > ?";
    let (began_on, unpaid) = (counters::get(db, "season-began")?, db.all(sql, [paid])?);
    Ok(Season { number, began_on, ends_on: ends_on(counted_from), is_new, unpaid })
}

/// On a network, a server with no days leaves the count to the server that last had some.
fn days_that_count(db: &mut Transaction, days: Option<u32>) -> Result<Option<u32>> {
    let asker = fingerprint(db.server).cast_signed();
    let counts = counters::get(db, "season-counted-by")? == Some(asker);
    if days > Some(0) && !counts {
        counters::set(db, "season-counted-by", asker)?;
    }
    Ok(days.filter(|&days| days > 0 || counts))
}

pub fn mark_paid(db: &mut Transaction, season: u32) -> Result<()> {
    let paid = counters::get(db, "season-paid")?.unwrap_or(0);
    counters::set(db, "season-paid", season.max(paid).into())
}

fn archive(db: &mut Transaction, season: u32) -> Result<()> {
    let boards: Vec<(String, String, String)> =
        db.all("SELECT DISTINCT dungeon, mode, board FROM {bests} WHERE day = 0", ())?;
    for (dungeon, mode, board) in &boards {
        let sql = "SELECT run, player FROM {bests} WHERE dungeon = ? AND mode = ? AND board = ? AND day = 0
            ORDER BY sort_key, run LIMIT ?";
        let rows: Vec<(RunId, PlayerId)> = db.all(sql, (dungeon, mode, board, MOST_ROWS))?;
        for (party, place) in rows.chunk_by(|one, other| one.0 == other.0).zip(1..=PLACES_KEPT) {
            for (run, player) in party {
                let sql = "REPLACE INTO {past_bests} VALUES (?, ?, ?, ?, ?, ?, ?)";
                db.execute(sql, (season, dungeon, mode, board, player, run, place))?;
            }
        }
    }
    db.execute("DELETE FROM {bests} WHERE day = 0", ()).map(drop)
}

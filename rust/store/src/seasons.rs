//! Ending a season: the top of each board goes into the archive, and the boards start empty.

use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_records::Season;

use crate::Result;
use crate::sql::Transaction;

const PLACES_KEPT: u32 = 10;
/// Enough for that many of the largest parties.
const MOST_ROWS: u32 = 64 * PLACES_KEPT;

pub fn current(db: &mut Transaction) -> Result<u32> {
    Ok(counter(db, "season")?.map_or(1, |number| number as u32))
}

pub fn review(db: &mut Transaction, days: u32, end: Option<u32>, today: i64) -> Result<Season> {
    let (mut number, mut ends_on) = (current(db)?, counter(db, "season-ends")?);
    let is_new = end == Some(number) || days > 0 && ends_on.is_some_and(|day| today >= day);
    if is_new {
        archive(db, number)?;
        number += 1;
        set_counter(db, "season", number.into())?;
    }
    // The days count from when they are set, or setting them would end a long season at once.
    if days == 0 && ends_on.take().is_some() {
        db.execute("DELETE FROM {counters} WHERE name = 'season-ends'", ())?;
    } else if days > 0 && (is_new || ends_on.is_none()) {
        set_counter(db, "season-ends", *ends_on.insert(today + i64::from(days)))?;
    }
    let first_unpaid = counter(db, "season-paid")?.map_or(1, |paid| paid as u32 + 1);
    let sql = "SELECT dungeon, mode, board, place, run, player, name FROM {past_bests} JOIN {players} ON id = player
        WHERE season = ?";
    let unpaid = if first_unpaid < number { Some((first_unpaid, db.all(sql, [first_unpaid])?)) } else { None };
    Ok(Season { number, ends_on, is_new, unpaid })
}

pub fn mark_paid(db: &mut Transaction, season: u32) -> Result<()> {
    let paid = counter(db, "season-paid")?.unwrap_or(0);
    set_counter(db, "season-paid", paid.max(season.into()))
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

fn counter(db: &mut Transaction, name: &str) -> Result<Option<i64>> {
    db.value("SELECT value FROM {counters} WHERE name = ?", [name])
}

fn set_counter(db: &mut Transaction, name: &str, value: i64) -> Result<()> {
    db.execute("REPLACE INTO {counters} VALUES (?, ?)", (name, value)).map(drop)
}

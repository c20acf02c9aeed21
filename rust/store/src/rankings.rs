//! Each player's best run on each board: the deepest, and of those the fastest.

use cinderdeep_base::gear::Gear;
use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_records::{Board, Reply, RunKind, Score};

use crate::Result;
use crate::sql::{Flag, Transaction};

pub const ROWS_SHOWN: u32 = 10;
/// More ticks than any run lasts, so that floors and time make one key for an ascending index.
const TICKS_A_FLOOR_IS_WORTH: i64 = 1 << 40;

pub fn top(db: &mut Transaction, dungeon: &str, mode: &str, gear: Gear, board: Board, today: i64) -> Result<Reply> {
    let sql = "SELECT best.run, name, floors, ticks FROM (
                   SELECT run, player, sort_key FROM {bests} WHERE dungeon = ? AND mode = ? AND board = ? AND day = ?
                   ORDER BY sort_key, run LIMIT ?
               ) AS best
               JOIN {entries} AS entry ON entry.run = best.run AND entry.player = best.player
               JOIN {players} ON id = best.player ORDER BY sort_key, best.run, name";
    let rows =
        db.all(sql, (dungeon, mode, stored_name(board, gear == Gear::Synced), day_of(board, today), ROWS_SHOWN))?;
    let scores = rows.into_iter().map(|(run, name, floors, time)| Score { run, name, floors, time }).collect();
    Ok(Reply::Top { dungeon: dungeon.to_owned(), mode: mode.to_owned(), gear, board, scores })
}

pub fn strike(db: &mut Transaction, run: RunId) -> Result<Reply> {
    if db.execute("UPDATE {runs} SET struck = 1 WHERE id = ?", [run])? == 0 {
        return Ok(Reply::UnknownRun(run));
    }
    for player in db.column("SELECT player FROM {entries} WHERE run = ?", [run])? {
        rerank(db, run, player)?;
    }
    Ok(Reply::Struck { run })
}

/// Finds the player's best again, on every board that this run could stand on.
pub fn rerank(db: &mut Transaction, run: RunId, player: PlayerId) -> Result<()> {
    let found = db.one::<(String, String, RunKind, i64, Flag)>(
        "SELECT dungeon, mode, kind, day, synced FROM {runs} WHERE id = ?",
        [run],
    )?;
    let Some((dungeon, mode, kind, day, Flag(is_synced))) = found else { return Ok(()) };
    for board in Board::ALL.into_iter().filter(|&board| board != Board::Daily || kind == RunKind::Daily) {
        let sql = "SELECT run, floors, ticks FROM {entries} JOIN {runs} ON id = run
                   WHERE player = ? AND dungeon = ? AND mode = ? AND synced = ?
                     AND paid AND NOT struck AND outcome IS NOT NULL AND floors > 0
                     AND (? = 0 OR outcome = 'victory') AND (? = 0 OR kind = 'daily' AND day = ?)
                   ORDER BY floors DESC, ticks, run LIMIT 1";
        let values = (player, &dungeon, &mode, is_synced, board == Board::Time, board == Board::Daily, day);
        let (board, day) = (&stored_name(board, is_synced), day_of(board, day));
        match db.one::<(RunId, i64, i64)>(sql, values)? {
            Some((run, floors, ticks)) => db.execute(
                "REPLACE INTO {bests} VALUES (?, ?, ?, ?, ?, ?, ?)",
                (&dungeon, &mode, board, day, player, run, ticks - floors * TICKS_A_FLOOR_IS_WORTH),
            )?,
            None => db.execute(
                "DELETE FROM {bests} WHERE dungeon = ? AND mode = ? AND board = ? AND day = ? AND player = ?",
                (&dungeon, &mode, board, day, player),
            )?,
        };
    }
    Ok(())
}

fn stored_name(board: Board, is_synced: bool) -> String {
    format!("{}{}", board.name(), if is_synced { "-synced" } else { "" })
}

fn day_of(board: Board, day: i64) -> i64 {
    if board == Board::Daily { day } else { 0 }
}

//! Each player's best run on each board: the deepest, and of those the fastest.

use cinderdeep_base::board::{Board, Ranking};
use cinderdeep_base::gear::Gear;
use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::time::first_day_of;
use cinderdeep_records::{Reply, RunKind, Score};

use crate::sql::{Flag, Transaction};
use crate::{Result, seasons, totals, win_rates};

pub const ROWS_SHOWN: u32 = 10;
/// More ticks than any run lasts, so that floors and time make one key for an ascending index.
const TICKS_A_FLOOR_IS_WORTH: i64 = 1 << 40;

/// The runs among which a player's best is looked for.
#[derive(Clone, Copy)]
pub enum Among {
    ThisAndTheBest,
    /// It reads the player's history.
    All,
}

pub fn top(db: &mut Transaction, ranking: &Ranking, season: Option<u32>, today: i64, rows: u32) -> Result<Vec<Score>> {
    let (bests, period) = match season {
        Some(season) if season != seasons::current(db)? => {
            ("run, player, place AS sort_key FROM {past_bests} WHERE season = ?", season.into())
        }
        _ => ("run, player, sort_key FROM {bests} WHERE day = ?", ranking.board.period(today)),
    };
    let sql = format!(
        "SELECT best.run, id, name, floors, ticks FROM (
            SELECT {bests} AND dungeon = ? AND mode = ? AND board = ? ORDER BY sort_key, run LIMIT ?
        ) AS best JOIN {{entries}} AS entry ON entry.run = best.run AND entry.player = best.player
        JOIN {{players}} ON id = best.player ORDER BY sort_key, best.run, name"
    );
    db.all(&sql, (period, &ranking.dungeon, &ranking.mode, ranking.stored_board(), rows))
}

pub fn strike(db: &mut Transaction, run: RunId) -> Result<Reply> {
    if db.execute("UPDATE {runs} SET struck = 1 WHERE id = ?", [run])? == 0 {
        return Ok(Reply::UnknownRun(run));
    }
    db.execute("DELETE FROM {past_bests} WHERE run = ?", [run])?;
    for player in db.column("SELECT player FROM {entries} WHERE run = ?", [run])? {
        rerank(db, run, player, Among::All)?;
        totals::recount(db, player)?;
    }
    win_rates::strike(db, run)?;
    Ok(Reply::Struck { run })
}

/// Finds the player's best again, on every board that this run could stand on.
pub fn rerank(db: &mut Transaction, run: RunId, player: PlayerId, among: Among) -> Result<()> {
    let sql = "SELECT dungeon, mode, kind, day, synced, ascension FROM {runs} WHERE id = ?";
    let Some((dungeon, mode, kind, day, Flag(is_synced), ascension)) = db.one(sql, [run])? else { return Ok(()) };
    let boards: &[Board] = match kind {
        RunKind::Weekly => &[Board::Weekly],
        RunKind::Daily => &[Board::Depth, Board::Time, Board::Daily],
        RunKind::Usual | RunKind::Practice => &[Board::Depth, Board::Time],
    };
    let gear = if is_synced { Gear::Synced } else { Gear::Own };
    let mut ranking = Ranking { dungeon, mode, gear, ascension, board: Board::Depth };
    for &board in boards {
        ranking.board = board;
        rank(db, &ranking, (run, day), player, among)?;
    }
    Ok(())
}

fn rank(
    db: &mut Transaction,
    ranking: &Ranking,
    (run, day): (RunId, i64),
    player: PlayerId,
    among: Among,
) -> Result<()> {
    let Ranking { dungeon, mode, gear, ascension, board } = ranking;
    let (period, stored) = (board.period(day), &ranking.stored_board());
    let (those, value) = match board {
        Board::Depth => ("kind != 'weekly' AND season = ?", seasons::current(db)?.into()),
        Board::Time => ("kind != 'weekly' AND outcome = 'victory' AND season = ?", seasons::current(db)?.into()),
        Board::Daily => ("kind = 'daily' AND day = ?", day),
        Board::Weekly => ("kind = 'weekly' AND day - ? BETWEEN 0 AND 6", first_day_of(period)),
    };
    let (place, key) =
        ("dungeon = ? AND mode = ? AND board = ? AND day = ? AND player = ?", (dungeon, mode, stored, period, player));
    let (runs, one, other) = match among {
        Among::All => ("BETWEEN ? AND ?", 0, RunId::MAX),
        Among::ThisAndTheBest => {
            ("IN (?, ?)", run, db.value(&format!("SELECT run FROM {{bests}} WHERE {place}"), key)?.unwrap_or(run))
        }
    };
    let sql = format!(
        "SELECT run, floors, ticks FROM {{entries}} JOIN {{runs}} ON id = run
        WHERE run {runs} AND player = ? AND dungeon = ? AND mode = ? AND synced = ? AND ascension = ? AND paid AND NOT struck
        AND outcome IS NOT NULL AND floors > 0 AND {those} ORDER BY floors DESC, ticks, run LIMIT 1"
    );
    let values = (one, other, player, dungeon, mode, *gear == Gear::Synced, ascension, value);
    match db.one::<(RunId, i64, i64)>(&sql, values)? {
        Some((run, floors, ticks)) => db.execute(
            "REPLACE INTO {bests} VALUES (?, ?, ?, ?, ?, ?, ?)",
            (dungeon, mode, stored, period, player, run, ticks - floors * TICKS_A_FLOOR_IS_WORTH),
        ),
        None => db.execute(&format!("DELETE FROM {{bests}} WHERE {place}"), key),
    }
    .map(drop)
}

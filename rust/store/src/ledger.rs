//! Rankings, statistics and support.

use cinderdeep_core::border::{Item, PlayerId};
use cinderdeep_core::records::{Board, Change, History, LedgerEntry, Reply, Reward, RunId, Score, Seconds, Stats};
use rusqlite::{Connection, OptionalExtension, Result, Row, params};

use crate::columns::{Json, all, json};
use crate::parcels;

const ROWS_SHOWN: u32 = 10;

pub struct Account {
    id: PlayerId,
    name: String,
    crystals: i64,
}

impl Account {
    fn read(row: &Row) -> Result<Self> {
        Ok(Self { id: json(row, 0)?, name: row.get(1)?, crystals: row.get(2)? })
    }
}

/// A name belongs to whoever was last seen with it.
pub fn about(db: &Connection, name: &str, answer: impl FnOnce(&Connection, Account) -> Result<Reply>) -> Result<Reply> {
    let sql = "SELECT id, name, crystals FROM players WHERE name = ? ORDER BY seen_at DESC";
    let account = db.query_row(sql, [name], Account::read);
    account.optional()?.map_or_else(|| Ok(Reply::UnknownPlayer(name.to_owned())), |account| answer(db, account))
}

/// Each player's best: the deepest, and of those the fastest.
pub fn top(db: &Connection, dungeon: &str, mode: &str, board: Board, today: i64) -> Result<Reply> {
    let sql = "SELECT run, name, floors, ticks FROM (
                   SELECT *, row_number() OVER (PARTITION BY player ORDER BY floors DESC, ticks, run) AS nth
                   FROM entries JOIN runs ON runs.id = run
                   WHERE dungeon = ?1 AND mode = ?2 AND paid AND NOT struck AND outcome IS NOT NULL AND floors > 0
                     AND (NOT ?3 OR outcome = 'victory') AND (NOT ?4 OR kind = 'daily' AND day = ?5)
               ) JOIN players ON players.id = player WHERE nth = 1 ORDER BY floors DESC, ticks, run, name LIMIT ?6";
    let values = params![dungeon, mode, board == Board::Time, board == Board::Daily, today, ROWS_SHOWN];
    let scores = all(db, sql, values, |row| {
        Ok(Score { run: row.get(0)?, name: row.get(1)?, floors: row.get(2)?, time: row.get(3)? })
    })?;
    Ok(Reply::Top { dungeon: dungeon.to_owned(), mode: mode.to_owned(), board, scores })
}

pub fn stats(db: &Connection, Account { id, name, crystals }: Account) -> Result<Stats> {
    let sql = "SELECT count(*), count(*) FILTER (WHERE outcome = 'victory'), ifnull(max(floors), 0), ifnull(sum(kills), 0)
               FROM entries JOIN runs ON id = run WHERE player = ? AND outcome IS NOT NULL AND kind != 'practice' AND NOT struck";
    db.query_row(sql, [Json(id)], |row| {
        Ok(Stats {
            name,
            crystals,
            runs: row.get(0)?,
            victories: row.get(1)?,
            deepest: row.get(2)?,
            kills: row.get(3)?,
        })
    })
}

pub fn history(db: &Connection, Account { id, name, crystals }: Account) -> Result<Reply> {
    let sql = "SELECT run, started_at, dungeon, mode, seed, paid, struck, refunded, outcome, floors, crystals, iif(paid, key_item, NULL), paid * fee
               FROM entries JOIN runs ON id = run WHERE player = ? ORDER BY run DESC LIMIT ?";
    let entries = all(db, sql, params![Json(id), ROWS_SHOWN], |row| {
        let run = row.get(0)?;
        let payouts = "SELECT reward FROM parcels WHERE run = ? AND player = ? ORDER BY id LIMIT 100";
        Ok(LedgerEntry {
            run,
            started: row.get(1)?,
            dungeon: row.get(2)?,
            mode: row.get(3)?,
            seed: row.get(4)?,
            paid: row.get(5)?,
            struck: row.get(6)?,
            refunded: row.get(7)?,
            outcome: json(row, 8)?,
            floors: row.get(9)?,
            crystals: row.get(10)?,
            key: json(row, 11)?,
            fee: row.get(12)?,
            payouts: all(db, payouts, params![run, Json(id)], |row| json(row, 0))?,
        })
    })?;
    let (waiting, in_doubt) = (parcels::in_state(db, id, "waiting")?, parcels::in_state(db, id, "in-doubt")?);
    Ok(Reply::History(History { name, crystals, entries, waiting, in_doubt }))
}

pub fn adjust(db: &Connection, Account { id, name, crystals }: Account, change: Change) -> Result<Reply> {
    let balance = match change {
        Change::By(amount) => crystals.saturating_add(amount).max(0),
        Change::To(amount) => amount,
    };
    db.execute("UPDATE players SET crystals = ? WHERE id = ?", params![balance, Json(id)])?;
    Ok(Reply::Crystals { player: id, name, balance })
}

pub fn account(db: &Connection, call: Option<u64>, player: PlayerId, change: i64) -> Result<Reply> {
    let sql = "UPDATE players SET crystals = crystals + ?1 WHERE id = ?2 AND crystals + ?1 >= 0";
    let refused = change != 0 && db.execute(sql, params![change, Json(player)])? == 0;
    let account = db.query_row("SELECT id, name, crystals FROM players WHERE id = ?", [Json(player)], Account::read);
    let stats = account.optional()?.map(|account| stats(db, account)).transpose()?;
    Ok(Reply::Account { call, player, stats, refused })
}

pub fn refund(db: &Connection, run: RunId, only: Option<&str>, now: Seconds) -> Result<Reply> {
    let costs = db.query_row("SELECT key_item, fee FROM runs WHERE id = ?", [run], |row| {
        Ok((json::<Option<Item>>(row, 0)?, row.get::<_, f64>(1)?))
    });
    let Some((key, fee)) = costs.optional()? else { return Ok(Reply::UnknownRun(run)) };
    let sql = "UPDATE entries SET refunded = 1 WHERE run = ?1 AND NOT refunded
        AND (?2 IS NULL OR player IN (SELECT id FROM players WHERE name = ?2)) RETURNING player, paid";
    let players: Vec<(PlayerId, bool)> = all(db, sql, params![run, only], |row| Ok((json(row, 0)?, row.get(1)?)))?;
    let costs = [key.map(|key| ("key", Reward::Item(key))), (fee > 0.0).then_some(("fee", Reward::Money(fee)))];
    for &(player, _) in players.iter().filter(|(_, paid)| *paid) {
        for (source, cost) in costs.iter().flatten() {
            parcels::post(db, player, Some(run), Some(source), cost, now)?;
        }
    }
    Ok(Reply::Refunded { run, players: players.len() })
}

//! A run's rows, from its start to each player's outcome.

use cinderdeep_core::border::{Item, PlayerId};
use cinderdeep_core::records::{
    Checkpoint, Outcome, ParcelId, Reply, Reward, RunId, RunKind, Seconds, Standing, Start, key_receipt,
};
use rusqlite::{Connection, OptionalExtension, Result, params};

use crate::columns::{Json, all, json};
use crate::parcels;

pub fn note_player(db: &Connection, player: PlayerId, name: &str, now: Seconds) -> Result<()> {
    let sql =
        "INSERT INTO players (id, name, seen_at) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET name = ?2, seen_at = ?3";
    db.execute(sql, params![Json(player), name, now]).map(drop)
}

pub fn last_entries(
    db: &Connection,
    players: &[PlayerId],
    dungeon: &str,
    mode: &str,
) -> Result<Vec<(PlayerId, Seconds)>> {
    let sql = "SELECT max(started_at) FROM entries JOIN runs ON id = run WHERE player = ? AND dungeon = ? AND mode = ? AND NOT refunded";
    let mut entries = Vec::new();
    for &player in players {
        let last: Option<Seconds> = db.query_row(sql, params![Json(player), dungeon, mode], |row| row.get(0))?;
        entries.extend(last.map(|last| (player, last)));
    }
    Ok(entries)
}

pub fn begin(db: &Connection, launch: u64, start: &Start, now: Seconds, today: i64) -> Result<Reply> {
    let Start { dungeon, mode, kind, .. } = start;
    let mut seed = start.seed;
    if *kind == RunKind::Daily {
        // SQLite's own randomness, so that no other seed gives it away.
        db.execute(
            "INSERT OR IGNORE INTO daily_seeds VALUES (?, ?, abs(random() % 1000000000))",
            params![dungeon, today],
        )?;
        seed = db.query_row(
            "SELECT seed FROM daily_seeds WHERE dungeon = ? AND day = ?",
            params![dungeon, today],
            |row| row.get(0),
        )?;
    }
    let sql = "INSERT INTO runs (id, dungeon, mode, kind, seed, day, started_at, saved_at, key_item, fee)
        SELECT max(ifnull(max(seq), 0), ?8) + 1, ?1, ?2, ?3, ?4, ?5, ?6, ?6, ?7, ?9 FROM sqlite_sequence WHERE name = 'runs'";
    db.execute(sql, params![dungeon, mode, Json(kind), seed, today, now, Json(&start.key), start.above, start.fee])?;
    let run = db.last_insert_rowid() as RunId;

    let mut paid = Vec::new();
    for (player, name) in &start.players {
        note_player(db, *player, name, now)?;
        let is_paid = is_paid(db, *player, start, seed, today)?;
        db.execute("INSERT INTO entries (run, player, paid) VALUES (?, ?, ?)", params![run, Json(player), is_paid])?;
        paid.extend(is_paid.then_some(*player));
    }
    Ok(Reply::Begun { launch, run, seed, paid })
}

/// The daily run is one more than the day's paid runs, unless its seed was tried before, in practice too.
fn is_paid(db: &Connection, player: PlayerId, start: &Start, seed: i64, today: i64) -> Result<bool> {
    let sql = "SELECT count(*) FILTER (WHERE paid AND kind = 'usual' AND mode = ?), count(*) FILTER (WHERE seed = ?)
               FROM entries JOIN runs ON id = run WHERE player = ? AND dungeon = ? AND day = ? AND NOT refunded";
    let values = params![start.mode, seed, Json(player), start.dungeon, today];
    let (paid_today, tries): (u32, u32) = db.query_row(sql, values, |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(match start.kind {
        RunKind::Usual => paid_today < start.paid_runs_a_day,
        RunKind::Daily => tries == 0 && start.paid_runs_a_day > 0,
        RunKind::Practice => false,
    })
}

pub fn save(db: &Connection, run: RunId, checkpoint: &Checkpoint, standings: &[Standing], now: Seconds) -> Result<()> {
    db.execute("UPDATE runs SET checkpoint = ?, saved_at = ? WHERE id = ?", params![Json(checkpoint), now, run])?;
    for standing in standings {
        note_standing(db, run, standing)?;
        let sql = "SELECT run FROM entries WHERE player = ? AND outcome IS NULL AND run != ?";
        for other in all(db, sql, params![Json(standing.player), run], |row| row.get(0))? {
            settle(db, other, standing.player, Outcome::Abandoned)?;
        }
    }
    Ok(())
}

/// A run that the server died before starting costs no cooldown and no try. Its fees may or may not have been taken.
pub fn forget_unstarted(db: &Connection, player: PlayerId, now: Seconds) -> Result<()> {
    let sql = "SELECT run, fee FROM entries JOIN runs ON id = run WHERE player = ? AND outcome IS NULL AND checkpoint IS NULL";
    for (run, fee) in all(db, sql, [Json(player)], |row| Ok((row.get::<_, RunId>(0)?, row.get::<_, f64>(1)?)))? {
        let sql = "SELECT player FROM entries WHERE run = ? AND paid AND ? > 0";
        for payer in all(db, sql, params![run, fee], |row| json(row, 0))? {
            let refund = parcels::post(db, payer, None, None, &Reward::Money(fee), now)?;
            // It is never paid, so the ledger lists it as in doubt.
            parcels::dispatch(db, payer, refund.into_iter().collect())?;
        }
        db.execute("DELETE FROM runs WHERE id = ?", [run])?;
    }
    Ok(())
}

pub fn keys_owed(db: &Connection, player: PlayerId, receipts: &[ParcelId]) -> Result<Vec<(RunId, Item)>> {
    let sql = "SELECT run, key_item FROM entries JOIN runs ON id = run WHERE player = ? AND paid AND NOT key_paid AND key_item IS NOT NULL";
    let mut keys = all(db, sql, [Json(player)], |row| Ok((row.get(0)?, json(row, 1)?)))?;
    for (run, _) in keys.extract_if(.., |(run, _)| receipts.contains(&key_receipt(*run))) {
        db.execute("UPDATE entries SET key_paid = 1 WHERE run = ? AND player = ?", params![run, Json(player)])?;
    }
    Ok(keys)
}

pub fn conclude(db: &Connection, run: RunId, standing: &Standing, outcome: Outcome) -> Result<()> {
    let player = Json(standing.player);
    if db.prepare("SELECT 1 FROM entries WHERE run = ? AND player = ?")?.exists(params![run, player])? {
        note_standing(db, run, standing)?;
        return settle(db, run, standing.player, outcome);
    }
    // A backup or a new file has taken the database's place during the run.
    let sql = "INSERT INTO players VALUES (?1, '', 0, ?2) ON CONFLICT DO UPDATE SET crystals = crystals + ?2";
    db.execute(sql, params![player, standing.crystals]).map(drop)
}

fn note_standing(db: &Connection, run: RunId, standing: &Standing) -> Result<()> {
    let Standing { player, crystals, floors, kills, time } = standing;
    let sql = "UPDATE entries SET crystals = ?, floors = ?, kills = ?, ticks = ? WHERE run = ? AND player = ? AND outcome IS NULL";
    db.execute(sql, params![crystals, floors, kills, time, run, Json(player)]).map(drop)
}

/// Banks the entry's crystals, if it has no outcome yet.
fn settle(db: &Connection, run: RunId, player: PlayerId, outcome: Outcome) -> Result<()> {
    let sql = "UPDATE entries SET outcome = ? WHERE run = ? AND player = ? AND outcome IS NULL RETURNING crystals";
    let crystals: Option<i64> =
        db.query_row(sql, params![Json(outcome), run, Json(player)], |row| row.get(0)).optional()?;
    db.execute(
        "UPDATE players SET crystals = crystals + ? WHERE id = ?",
        params![crystals.unwrap_or(0), Json(player)],
    )?;
    let sql = "UPDATE runs SET checkpoint = NULL WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM entries WHERE run = ?1 AND outcome IS NULL)";
    db.execute(sql, [run]).map(drop)
}

/// Settles the player's open entries that were last saved before that time.
pub fn abandon(db: &Connection, player: PlayerId, saved_before: Seconds) -> Result<()> {
    let sql = "SELECT run FROM entries JOIN runs ON id = run WHERE player = ? AND outcome IS NULL AND saved_at <= ?";
    let open = all(db, sql, params![Json(player), saved_before], |row| row.get(0))?;
    open.into_iter().try_for_each(|run| settle(db, run, player, Outcome::Abandoned))
}

pub fn resumable(db: &Connection, player: PlayerId) -> Result<Option<(RunId, Checkpoint)>> {
    let sql = "SELECT run, checkpoint FROM entries JOIN runs ON id = run WHERE player = ? AND outcome IS NULL AND checkpoint IS NOT NULL";
    let found = db
        .query_row(sql, [Json(player)], |row| Ok((row.get::<_, RunId>(0)?, json::<Checkpoint>(row, 1)?)))
        .optional()?;
    let Some((run, mut checkpoint)) = found else { return Ok(None) };
    let still_in: Vec<PlayerId> =
        all(db, "SELECT player FROM entries WHERE run = ? AND outcome IS NULL", [run], |row| json(row, 0))?;
    checkpoint.members.retain(|member| still_in.contains(&member.id));
    Ok(checkpoint.members.iter().any(|member| member.id == player).then_some((run, checkpoint)))
}

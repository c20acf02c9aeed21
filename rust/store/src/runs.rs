//! A run's rows, from its start to each player's outcome. A run belongs to the server that began it.

use cinderdeep_core::border::{Item, PlayerId};
use cinderdeep_core::records::{
    Checkpoint, Fault, Outcome, ParcelId, Reply, Reward, RunId, RunKind, SavedRun, Seconds, Standing, Start,
    key_receipt,
};

use crate::sql::{Flag, Json, Transaction};
use crate::{Result, parcels, players, rankings};

pub fn last_entries(
    db: &mut Transaction,
    players: &[PlayerId],
    dungeon: &str,
    mode: &str,
) -> Result<Vec<(PlayerId, Seconds)>> {
    let sql = "SELECT max(started_at) FROM {entries} JOIN {runs} ON id = run
               WHERE player = ? AND dungeon = ? AND mode = ? AND NOT refunded";
    let mut entries = Vec::new();
    for &player in players {
        entries.extend(db.value::<Seconds>(sql, (player, dungeon, mode))?.map(|last| (player, last)));
    }
    Ok(entries)
}

pub fn begin(db: &mut Transaction, launch: u64, start: &Start, now: Seconds, today: i64) -> Result<Reply> {
    let Start { dungeon, mode, kind, key, fee, .. } = start;
    let seed = if *kind == RunKind::Daily { daily_seed(db, dungeon, today)? } else { start.seed };
    let run = db.value("SELECT value FROM {counters} WHERE name = 'run'", ())?.unwrap_or(0).max(start.above) + 1;
    db.execute("REPLACE INTO {counters} VALUES ('run', ?)", [run])?;
    let sql = "INSERT INTO {runs} (id, dungeon, mode, kind, seed, day, started_at, saved_at, key_item, fee, server)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    db.execute(sql, (run, dungeon, mode, kind, seed, today, now, now, key, fee, db.server))?;

    let mut paid = Vec::new();
    for (player, name) in &start.players {
        players::note(db, *player, name, now)?;
        let is_paid = is_paid(db, *player, start, seed, today)?;
        db.execute("INSERT INTO {entries} (run, player, paid) VALUES (?, ?, ?)", (run, player, is_paid))?;
        paid.extend(is_paid.then_some(*player));
    }
    Ok(Reply::Begun { launch, run, seed, paid })
}

/// From the system's randomness, so that no other seed gives it away.
fn daily_seed(db: &mut Transaction, dungeon: &str, today: i64) -> Result<i64> {
    if let Some(seed) = db.value("SELECT seed FROM {daily_seeds} WHERE dungeon = ? AND day = ?", (dungeon, today))? {
        return Ok(seed);
    }
    let seed = (getrandom::u64().map_err(|error| Fault::Other(error.to_string()))? % 1_000_000_000).cast_signed();
    db.execute("INSERT INTO {daily_seeds} VALUES (?, ?, ?)", (dungeon, today, seed)).map(|_| seed)
}

/// The daily run is one more than the day's paid runs, unless its seed was tried before, in practice too.
fn is_paid(db: &mut Transaction, player: PlayerId, start: &Start, seed: i64, today: i64) -> Result<bool> {
    let sql = "SELECT ifnull(sum(paid AND kind = 'usual' AND mode = ?), 0), ifnull(sum(seed = ?), 0)
               FROM {entries} JOIN {runs} ON id = run WHERE player = ? AND dungeon = ? AND day = ? AND NOT refunded";
    let values = (&start.mode, seed, player, &start.dungeon, today);
    let (paid_today, tries): (u32, u32) = db.one(sql, values)?.unwrap_or_default();
    Ok(match start.kind {
        RunKind::Usual => paid_today < start.paid_runs_a_day,
        RunKind::Daily => tries == 0 && start.paid_runs_a_day > 0,
        RunKind::Practice => false,
    })
}

pub fn save(
    db: &mut Transaction,
    run: RunId,
    checkpoint: &Checkpoint,
    standings: &[Standing],
    now: Seconds,
) -> Result<()> {
    let sql = "UPDATE {runs} SET checkpoint = ?, saved_at = ? WHERE id = ? AND server = ?";
    if db.execute(sql, (checkpoint, now, run, db.server))? == 0 {
        return Ok(());
    }
    for standing in standings {
        if let Some((None, _)) = entry(db, run, standing.player)? {
            note_standing(db, run, standing, None)?;
        }
        let sql = "SELECT run FROM {entries} JOIN {runs} ON id = run
                   WHERE player = ? AND outcome IS NULL AND checkpoint IS NOT NULL AND run < ?";
        for earlier in db.column(sql, (standing.player, run))? {
            give_up(db, earlier, standing.player)?;
        }
    }
    Ok(())
}

pub fn forget(db: &mut Transaction, run: RunId) -> Result<()> {
    if db.execute("DELETE FROM {runs} WHERE id = ? AND server = ?", (run, db.server))? > 0 {
        db.execute("DELETE FROM {entries} WHERE run = ?", [run])?;
    }
    Ok(())
}

/// A run that the server died before starting costs no cooldown, no try and no key. Its fee may or may not have been
/// taken. Each entry goes at its own player's join, as only their receipts say whether their key was.
pub fn forget_unstarted(
    db: &mut Transaction,
    player: PlayerId,
    receipts: Option<&[ParcelId]>,
    now: Seconds,
) -> Result<()> {
    let sql = "SELECT run, key_item, key_paid, fee, paid, refunded FROM {entries} JOIN {runs} ON id = run
               WHERE player = ? AND outcome IS NULL AND checkpoint IS NULL AND server = ?";
    type Entry = (RunId, Option<Json<Item>>, Flag, f64, Flag, Flag);
    for (run, key, Flag(key_paid), fee, Flag(paid), Flag(refunded)) in db.all::<Entry>(sql, (player, db.server))? {
        if let Some(Json(key)) = key.filter(|_| paid) {
            let was_taken = key_paid || receipts.is_some_and(|receipts| receipts.contains(&key_receipt(run)));
            // A refund of a key that was never taken leaves that key owed.
            if !was_taken && (receipts.is_none() || refunded) {
                continue;
            }
            if was_taken && !refunded {
                parcels::post(db, player, None, None, &Reward::Item(key), now)?;
            }
        }
        if paid && !refunded && fee > 0.0 {
            parcels::post_in_doubt(db, player, fee, now)?;
        }
        db.execute("DELETE FROM {entries} WHERE run = ? AND player = ?", (run, player))?;
        if !db.exists("SELECT 1 FROM {entries} WHERE run = ?", [run])? {
            forget(db, run)?;
        }
    }
    Ok(())
}

pub fn keys_owed(db: &mut Transaction, player: PlayerId, receipts: &[ParcelId]) -> Result<Vec<(RunId, Item)>> {
    let sql = "SELECT run, key_item, server FROM {entries} JOIN {runs} ON id = run
               WHERE player = ? AND paid AND NOT key_paid AND key_item IS NOT NULL";
    let mut owed = Vec::new();
    for (run, Json(key), server) in db.all::<(RunId, Json<Item>, String)>(sql, [player])? {
        if receipts.contains(&key_receipt(run)) {
            db.execute("UPDATE {entries} SET key_paid = 1 WHERE run = ? AND player = ?", (run, player))?;
        } else if server == db.server {
            owed.push((run, key));
        }
    }
    Ok(owed)
}

/// Banks the player's crystals, once.
pub fn conclude(db: &mut Transaction, run: RunId, standing: &Standing, outcome: Outcome) -> Result<()> {
    let (player, crystals) = (standing.player, standing.crystals.cast_signed());
    let banked = match entry(db, run, player)? {
        Some((None, _)) => 0,
        // Another server gave the run up, while this one still played it or couldn't write.
        Some((Some(Outcome::Abandoned), banked)) if crystals >= banked => banked,
        Some(_) => return Ok(()),
        // A backup or another database has taken this one's place during the run.
        None => {
            players::introduce(db, player, "", 0)?;
            return players::add_crystals(db, player, crystals).map(drop);
        }
    };
    note_standing(db, run, standing, Some(outcome))?;
    close_entry(db, run, player, crystals - banked)
}

/// Settles the player's open entries that were last saved before that time.
pub fn abandon(db: &mut Transaction, player: PlayerId, saved_before: Seconds) -> Result<()> {
    let sql = "SELECT run FROM {entries} JOIN {runs} ON id = run
               WHERE player = ? AND outcome IS NULL AND checkpoint IS NOT NULL AND saved_at <= ?";
    db.column(sql, (player, saved_before))?.into_iter().try_for_each(|run| give_up(db, run, player))
}

pub fn resumable(db: &mut Transaction, player: PlayerId) -> Result<SavedRun> {
    let sql = "SELECT run, checkpoint, server FROM {entries} JOIN {runs} ON id = run
               WHERE player = ? AND outcome IS NULL AND checkpoint IS NOT NULL ORDER BY run DESC";
    let Some((run, Json(mut checkpoint), server)) = db.one::<(RunId, Json<Checkpoint>, String)>(sql, [player])? else {
        return Ok(SavedRun::None);
    };
    if server != db.server {
        return Ok(SavedRun::Elsewhere(server));
    }
    let still_in: Vec<PlayerId> = db.column("SELECT player FROM {entries} WHERE run = ? AND outcome IS NULL", [run])?;
    checkpoint.members.retain(|member| still_in.contains(&member.id));
    let is_member = checkpoint.members.iter().any(|member| member.id == player);
    Ok(if is_member { SavedRun::Here(run, checkpoint) } else { SavedRun::None })
}

/// Its outcome and crystals.
fn entry(db: &mut Transaction, run: RunId, player: PlayerId) -> Result<Option<(Option<Outcome>, i64)>> {
    db.one("SELECT outcome, crystals FROM {entries} WHERE run = ? AND player = ?", (run, player))
}

fn note_standing(db: &mut Transaction, run: RunId, standing: &Standing, outcome: Option<Outcome>) -> Result<()> {
    let Standing { player, crystals, floors, kills, time } = standing;
    let sql =
        "UPDATE {entries} SET outcome = ?, crystals = ?, floors = ?, kills = ?, ticks = ? WHERE run = ? AND player = ?";
    db.execute(sql, (outcome, crystals, floors, kills, time, run, player)).map(drop)
}

/// Ends an open entry with the figures of its last checkpoint.
fn give_up(db: &mut Transaction, run: RunId, player: PlayerId) -> Result<()> {
    db.execute("UPDATE {entries} SET outcome = ? WHERE run = ? AND player = ?", (Outcome::Abandoned, run, player))?;
    let crystals = db.value("SELECT crystals FROM {entries} WHERE run = ? AND player = ?", (run, player))?;
    close_entry(db, run, player, crystals.unwrap_or(0))
}

fn close_entry(db: &mut Transaction, run: RunId, player: PlayerId, crystals: i64) -> Result<()> {
    players::add_crystals(db, player, crystals)?;
    if !db.exists("SELECT 1 FROM {entries} WHERE run = ? AND outcome IS NULL", [run])? {
        db.execute("UPDATE {runs} SET checkpoint = NULL WHERE id = ?", [run])?;
    }
    rankings::rerank(db, run, player)
}

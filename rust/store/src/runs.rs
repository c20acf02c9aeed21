//! A run's rows, from its start to its last checkpoint. A run belongs to the server that began it.

use cinderdeep_base::gear::Gear;
use cinderdeep_base::ids::{PlayerId, RunId};
use cinderdeep_base::time::Seconds;
use cinderdeep_records::{Allowance, Begun, Checkpoint, Entrant, RunKind, SavedRun, Standing, Start};
use serde::Serialize;

use crate::sql::{Json, Transaction};
use crate::{Result, counters, endings, players, random, shop};

pub fn begin(db: &mut Transaction, start: &Start, now: Seconds, today: i64) -> Result<Begun> {
    let Start { dungeon, mode, kind, gear, ascension, key, fee, .. } = start;
    let seed = if *kind == RunKind::Daily { daily_seed(db, dungeon, today)? } else { start.seed };
    let run = last_number(db)?.max(start.above) + 1;
    counters::set(db, "run", run.into())?;
    // Random, as a restored backup gives out the same numbers again.
    let key_receipt = random();
    let sql =
        "INSERT INTO {runs} (id, dungeon, mode, kind, seed, day, started_at, saved_at, key_item, fee, server, receipt, synced,
        ascension)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    db.execute(
        sql,
        (
            run,
            dungeon,
            mode,
            kind,
            seed,
            today,
            now,
            now,
            key,
            fee,
            db.server,
            key_receipt,
            *gear == Gear::Synced,
            ascension,
        ),
    )?;

    let (mut allowances, mut purchases) = (Vec::new(), Vec::new());
    for Entrant { id, name, token } in &start.players {
        players::note(db, *id, name, now)?;
        let allowance = allowance(db, *id, start, seed, today)?;
        db.execute(
            "INSERT INTO {entries} (run, player, paid, key_paid, token) VALUES (?, ?, ?, ?, ?)",
            (run, id, allowance.pays(), key.is_none() || !allowance.pays(), token),
        )?;
        allowances.push(allowance);
        purchases.push(shop::purchases_of(db, *id)?);
    }
    Ok(Begun { run, seed, key_receipt, allowances, purchases })
}

/// For a reward of a run that a restored backup doesn't know. A new run of its number would seem to have paid already.
pub fn reserve_number(db: &mut Transaction, run: RunId) -> Result<()> {
    if last_number(db)? < run {
        counters::set(db, "run", run.into())?;
    }
    Ok(())
}

fn last_number(db: &mut Transaction) -> Result<RunId> {
    Ok(counters::get(db, "run")?.unwrap_or(0))
}

/// Another server that may be playing a run right now, in which `column` has this value.
pub fn played_elsewhere(
    db: &mut Transaction,
    (column, value): (&'static str, impl Serialize),
    now: Seconds,
) -> Result<Option<String>> {
    let sql = format!(
        "SELECT server FROM {{entries}} JOIN {{runs}} ON id = run
         WHERE {column} = ? AND outcome IS NULL AND server != ? AND saved_at > ?"
    );
    db.value(&sql, (value, db.server, now - endings::QUIET_FOR))
}

/// From the system's randomness, so that no other seed gives it away.
fn daily_seed(db: &mut Transaction, dungeon: &str, today: i64) -> Result<i64> {
    if let Some(seed) = db.value("SELECT seed FROM {daily_seeds} WHERE dungeon = ? AND day = ?", (dungeon, today))? {
        return Ok(seed);
    }
    let seed = random() % 1_000_000_000;
    db.execute("INSERT INTO {daily_seeds} VALUES (?, ?, ?)", (dungeon, today, seed)).map(|_| seed)
}

/// The daily run is one of the day's paid runs, unless its seed was tried before, in practice too.
fn allowance(db: &mut Transaction, player: PlayerId, start: &Start, seed: i64, today: i64) -> Result<Allowance> {
    // A run from before an earlier day's was dated today by a clock that ran ahead. One day is only another time zone.
    let sql =
        "SELECT run FROM {entries} JOIN {runs} ON id = run WHERE player = ? AND day < ? ORDER BY run DESC LIMIT 1";
    let earlier: RunId = db.value(sql, (player, today - 1))?.unwrap_or(0);
    let sql =
        "SELECT ifnull(sum(paid AND mode = ?), 0), ifnull(sum((paid AND mode = ?) * (floors + partial_floors)), 0),
                      ifnull(sum(seed = ?), 0)
               FROM {entries} JOIN {runs} ON id = run WHERE player = ? AND dungeon = ? AND day = ? AND counted AND run > ?";
    let values = (&start.mode, &start.mode, seed, player, &start.dungeon, today, earlier);
    let (runs, floors, tries): (u32, u32, u32) = db.one(sql, values)?.unwrap_or_default();
    Ok(match start.kind {
        RunKind::Practice => Allowance::Practice,
        RunKind::Daily if tries > 0 => Allowance::DailyTried,
        _ if runs >= start.paid_runs_a_day => Allowance::NoRunsLeft,
        _ if floors + start.least_paid_floors > start.paid_floors_a_day => Allowance::NoFloorsLeft,
        _ => Allowance::Floors(start.paid_floors_a_day - floors),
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
        // In a journal of the first release, a standing holds only a wipe's share.
        let saved =
            checkpoint.members.iter().find(|member| member.id == standing.player && standing.withheld.is_none());
        let crystals = saved.map_or(standing.crystals, |member| member.crystals);
        endings::note_standing(db, run, &Standing { crystals, ..*standing })?;
        let sql = "SELECT run FROM {entries} JOIN {runs} ON id = run
                   WHERE player = ? AND outcome IS NULL AND checkpoint IS NOT NULL AND run < ?";
        for earlier in db.column(sql, (standing.player, run))? {
            endings::give_up(db, earlier, standing.player)?;
        }
    }
    Ok(())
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
    Ok(if is_member { SavedRun::Here(run, checkpoint.into()) } else { SavedRun::None })
}

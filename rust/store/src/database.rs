//! Opening the file, and handing each request to its query.

use std::path::Path;
use std::time::Duration;

use cinderdeep_core::records::{Errand, Fault, Reply, Request};
use rusqlite::{Connection, ErrorCode, Result, TransactionBehavior, params};

use crate::columns::{Json, all, json};
use crate::{ledger, parcels, runs};

/// Each takes the schema from its index to the next. `user_version` counts those applied. Never edit one; add one.
const MIGRATIONS: [&str; 2] = [include_str!("schema.sql"), "ALTER TABLE runs ADD fee REAL NOT NULL DEFAULT 0"];
const LOCK_PATIENCE: Duration = Duration::from_millis(500);

pub struct Database(Connection);

impl Database {
    /// A file that is damaged, or from a later version, is left just as it is.
    pub fn open(path: &Path) -> Result<Self, Fault> {
        let mut db = Connection::open(path).map_err(fault)?;
        db.busy_timeout(LOCK_PATIENCE).map_err(fault)?;
        let version: usize = db.pragma_query_value(None, "user_version", |row| row.get(0)).map_err(fault)?;
        if version > MIGRATIONS.len() {
            return Err(Fault::TooNew);
        }
        if db.pragma_query_value(None, "quick_check", |row| row.get::<_, String>(0)).map_err(fault)? != "ok" {
            return Err(Fault::Corrupt);
        }
        migrate(&mut db, version).map_err(fault)?;
        Ok(Self(db))
    }

    /// Whether it can be written to.
    pub fn probe(&mut self) -> Result<(), Fault> {
        self.0.transaction_with_behavior(TransactionBehavior::Immediate).map(drop).map_err(fault)
    }

    pub fn serve(&mut self, errand: &Errand) -> Result<Reply, Fault> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate).map_err(fault)?;
        let reply = answer(&transaction, errand).map_err(fault)?;
        transaction.commit().map_err(fault)?;
        Ok(reply)
    }
}

fn migrate(db: &mut Connection, version: usize) -> Result<()> {
    // An item is handed over only once its row is on the disk, so every commit waits for that.
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
    for (index, migration) in MIGRATIONS.iter().enumerate().skip(version) {
        let transaction = db.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", index + 1)?;
        transaction.commit()?;
    }
    Ok(())
}

fn fault(error: rusqlite::Error) -> Fault {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Fault::Locked,
        Some(ErrorCode::DiskFull) => Fault::Full,
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Fault::Corrupt,
        _ => Fault::Other(error.to_string()),
    }
}

fn answer(db: &Connection, errand: &Errand) -> Result<Reply> {
    let Errand { now, today, .. } = *errand;
    match &errand.request {
        Request::Open => Ok(Reply::Settings {
            items: all(db, "SELECT name, item FROM saved_items", [], |row| Ok((row.get(0)?, json(row, 1)?)))?,
            closed: all(db, "SELECT dungeon FROM closed_dungeons", [], |row| row.get(0))?,
        }),
        Request::Greet { player, name, receipts, stale_before } => {
            runs::note_player(db, *player, name, now)?;
            runs::forget_unstarted(db, *player, now)?;
            runs::abandon(db, *player, *stale_before)?;
            let mut keys_owed = Vec::new();
            if let Some(receipts) = receipts {
                parcels::reconcile(db, *player, receipts)?;
                keys_owed = runs::keys_owed(db, *player, receipts)?;
            }
            Ok(Reply::Greeted {
                player: *player,
                keys_owed,
                retired: receipts.clone().unwrap_or_default(),
                waiting: parcels::in_state(db, *player, "waiting")?.len(),
                may_resume: runs::resumable(db, *player)?.is_some(),
            })
        }
        Request::LastEntries { launch, players, dungeon, mode } => {
            Ok(Reply::LastEntries { launch: *launch, entries: runs::last_entries(db, players, dungeon, mode)? })
        }
        Request::Begin { launch, start } => runs::begin(db, *launch, start, now, today),
        Request::Cancel { run } => db.execute("DELETE FROM runs WHERE id = ?", [run]).map(|_| Reply::Done),
        Request::Save { run, checkpoint, standings } => {
            runs::save(db, *run, checkpoint, standings, now).map(|()| Reply::Done)
        }
        Request::Settle { run, outcome, standing } => {
            runs::conclude(db, *run, standing, *outcome).map(|()| Reply::Done)
        }
        Request::Resume { launch, player, stale_before } => {
            runs::abandon(db, *player, *stale_before)?;
            Ok(Reply::Resumable { launch: *launch, player: *player, found: runs::resumable(db, *player)? })
        }
        Request::Pay { run, player, source, reward, held } => {
            match parcels::post(db, *player, *run, source.as_deref(), reward, now)? {
                None => Ok(Reply::PaidBefore { player: *player }),
                Some(_) if *held => Ok(Reply::Done),
                Some(parcel) => parcels::dispatch(db, *player, vec![parcel]),
            }
        }
        Request::Delivered { parcel } => parcels::delivered(db, *parcel).map(|()| Reply::Done),
        Request::Waiting { player } => parcels::in_state(db, *player, "waiting").map(Reply::Waiting),
        Request::Claim { player, parcel } => {
            let mut parcels = parcels::in_state(db, *player, "waiting")?;
            parcels.retain(|waiting| parcel.is_none_or(|id| id == waiting.id));
            parcels::dispatch(db, *player, parcels)
        }
        Request::Top { dungeon, mode, board } => ledger::top(db, dungeon, mode, *board, today),
        Request::Stats { name } => ledger::about(db, name, |db, account| ledger::stats(db, account).map(Reply::Stats)),
        Request::Account { call, player, change } => ledger::account(db, *call, *player, *change),
        Request::Undelivered { parcel } => parcels::undelivered(db, *parcel).map(|()| Reply::Done),
        Request::Probe => {
            // No dungeon's id has a space.
            db.execute("INSERT INTO closed_dungeons VALUES ('self test')", [])?;
            db.query_row("DELETE FROM closed_dungeons WHERE dungeon = 'self test' RETURNING 1", [], |_| {
                Ok(Reply::Probed)
            })
        }
        Request::History { name } => ledger::about(db, name, ledger::history),
        Request::AdjustCrystals { name, change } => {
            ledger::about(db, name, |db, account| ledger::adjust(db, account, *change))
        }
        Request::Refund { run, player } => ledger::refund(db, *run, player.as_deref(), now),
        Request::Strike { run } => Ok(match db.execute("UPDATE runs SET struck = 1 WHERE id = ?", [run])? {
            0 => Reply::UnknownRun(*run),
            _ => Reply::Struck { run: *run },
        }),
        Request::SaveItem { name, item } => {
            match item {
                Some(item) => {
                    db.execute("INSERT OR REPLACE INTO saved_items VALUES (?, ?)", params![name, Json(item)])?
                }
                None => db.execute("DELETE FROM saved_items WHERE name = ?", [name])?,
            };
            Ok(Reply::ItemSaved { name: name.clone(), item: item.clone() })
        }
        Request::Close { dungeon, closed } => {
            let sql = if *closed {
                "INSERT OR IGNORE INTO closed_dungeons VALUES (?)"
            } else {
                "DELETE FROM closed_dungeons WHERE dungeon = ?"
            };
            db.execute(sql, [dungeon]).map(|_| Reply::Closed { dungeon: dungeon.clone(), closed: *closed })
        }
    }
}

#[cfg(test)]
mod tests {
    use cinderdeep_core::border::PlayerId;
    use cinderdeep_core::records::Reward;

    use super::*;

    #[test]
    fn a_database_of_the_first_version_keeps_its_rows() {
        let mut db = Connection::open_in_memory().unwrap();
        db.execute_batch(MIGRATIONS[0]).unwrap();
        db.execute("INSERT INTO runs VALUES (7, 'd', 'normal', 'usual', 1, 0, 0, 0, NULL, NULL, 0)", []).unwrap();
        migrate(&mut db, 1).unwrap();
        assert_eq!(db.query_row("SELECT id, fee FROM runs", [], |row| Ok((row.get(0)?, row.get(1)?))), Ok((7, 0.0)));
    }

    #[test]
    fn a_full_disk_is_named_and_the_same_write_works_once_there_is_room() {
        let mut database = Database::open(Path::new(":memory:")).unwrap();
        let reward = Reward::Command("x".repeat(50_000));
        let request =
            Request::Pay { run: Some(1), player: PlayerId::nil(), source: Some("once".into()), reward, held: false };
        let errand = Errand { asker: None, now: 0, today: 0, request };
        database.0.pragma_update(None, "max_page_count", 1).unwrap();
        assert_eq!(database.serve(&errand).err(), Some(Fault::Full));
        database.0.pragma_update(None, "max_page_count", 1000).unwrap();
        assert!(matches!(database.serve(&errand), Ok(Reply::Deliver { parcels, .. }) if parcels.len() == 1));
    }
}

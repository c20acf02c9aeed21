//! An open database, which does each request at most once.

use std::path::Path;
use std::time::SystemTime;

use cinderdeep_base::database::{DatabaseError, Engine, Mysql, Storage};
use cinderdeep_records::{Operation, Reply, StoreRequest};
use serde::{Deserialize, Serialize};

use crate::backup_thread::BackupThread;
use crate::driver::{Access, Driver, MysqlDriver, Pace, SqliteDriver};
use crate::snapshot::Snapshot;
use crate::sql::Transaction;
use crate::{Result, counters, news, random, requests};

const FILE: &str = "cinderdeep.db";

/// Names one request among all servers' and all restarts'. A session's requests are served in the order of their serials.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stamp {
    pub session: i64,
    pub serial: i64,
}

/// Random. A backup shares it with its original; a copy into another database doesn't.
pub type Identity = i64;

pub struct Failure {
    pub fault: DatabaseError,
    /// The connection broke during the commit, so this may be true after all.
    pub unconfirmed: Option<Box<Reply>>,
}

impl From<DatabaseError> for Failure {
    fn from(fault: DatabaseError) -> Self {
        Self { fault, unconfirmed: None }
    }
}

pub struct Database {
    /// Dropped before the driver, which flushes as it closes.
    pub backup: Option<BackupThread>,
    driver: Box<dyn Driver>,
    server: String,
    pub identity: Identity,
}

impl Database {
    pub fn in_use(storage: &Storage, folder: Option<&Path>, pace: Pace) -> Result<Self> {
        Self::open(storage.engine.ok_or(DatabaseError::Unchosen)?, &storage.mysql, folder, pace)
    }

    /// With no folder, SQLite keeps no file, and no backup is made before a migration.
    pub fn open(engine: Engine, mysql: &Mysql, folder: Option<&Path>, pace: Pace) -> Result<Self> {
        let back_up = |old: &mut dyn Driver| {
            folder.map_or(Ok(()), |folder| Snapshot::before_upgrade(old)?.take_before_a_change(old, folder))
        };
        let (driver, server): (Box<dyn Driver>, _) = match engine {
            Engine::Sqlite => {
                let path = folder.map(|folder| folder.join(FILE));
                (Box::new(SqliteDriver::open(path.as_deref(), &back_up)?), String::new())
            }
            Engine::Mysql if !mysql.is_sound => return Err(DatabaseError::Unchosen),
            Engine::Mysql => {
                let driver = MysqlDriver::open(mysql, folder.unwrap_or(Path::new("")), pace, &back_up)?;
                (Box::new(driver), mysql.server_name.clone())
            }
        };
        let mut database = Self { backup: None, driver, server, identity: 0 };
        database.identity = database.identify()?;
        Ok(database)
    }

    fn identify(&mut self) -> Result<Identity> {
        let mut db = self.begin(Access::Write)?;
        let known = counters::get(&mut db, "identity")?;
        let identity = known.unwrap_or_else(random);
        if known.is_none() {
            counters::set(&mut db, "identity", identity)?;
        }
        db.commit()?;
        // Or a backup made now would lack it.
        if known.is_none() { self.driver.flush().map(|()| identity) } else { Ok(identity) }
    }

    pub fn back_up(&mut self, snapshot: &Snapshot, folder: &Path) -> Result<()> {
        snapshot.take_before_a_change(&mut *self.driver, folder)
    }

    pub fn take_set_aside(&mut self) -> Option<String> {
        self.driver.take_set_aside()
    }

    pub fn begin(&mut self, access: Access) -> Result<Transaction<'_>> {
        Transaction::begin(&mut *self.driver, access, &self.server)
    }

    pub fn keep_alive(&mut self) -> Result<()> {
        self.driver.keep_alive(self.backup.is_none())
    }

    /// Whether it can be written to.
    pub fn probe(&mut self) -> Result<()> {
        self.begin(Access::Write)?.commit()
    }

    /// As a writer, so that it waits for a commit that is still on its way.
    pub fn has_served(&mut self, stamp: Stamp) -> Result<bool> {
        let mut db = self.begin(Access::Write)?;
        let found =
            db.exists("SELECT 1 FROM {sessions} WHERE id = ? AND served >= ?", (stamp.session, stamp.serial))?;
        db.commit().map(|()| found)
    }

    pub fn serve(&mut self, request: &StoreRequest, stamp: Stamp) -> std::result::Result<Reply, Failure> {
        // Every server asks this every other second, and there is seldom any: no reason to hold up the writers.
        if let Operation::News { players } = &request.operation {
            let mut db = self.begin(Access::Read)?;
            let is_quiet = news::peek(&mut db, players)?.is_empty();
            db.commit()?;
            if is_quiet {
                return Ok(Reply::News(Vec::new()));
            }
        }
        let mut db = self.begin(if request.operation.only_reads() { Access::Read } else { Access::Write })?;
        db.origin = format!("{}.{}", stamp.session, stamp.serial);
        let mut reply = requests::answer(&mut db, request)?;
        if !db.notices.is_empty() {
            reply = Reply::Several(db.notices.drain(..).chain([reply]).collect());
        }
        let has_written = db.has_written();
        if has_written {
            db.execute("REPLACE INTO {sessions} VALUES (?, ?)", (stamp.session, stamp.serial))?;
        }
        match db.commit() {
            Ok(()) => Ok(reply),
            Err(fault @ DatabaseError::Unreachable(_)) if has_written => {
                Err(Failure { fault, unconfirmed: Some(reply.into()) })
            }
            Err(fault) => Err(fault.into()),
        }
    }
}

/// Changes when the owner repairs or replaces the SQLite file. `None` if there is none.
pub fn last_change(folder: &Path) -> Option<SystemTime> {
    folder.join(FILE).metadata().and_then(|file| file.modified()).ok()
}

/// A second connection to a database that is open.
pub fn reader(storage: &Storage, folder: &Path) -> Result<Box<dyn Driver>> {
    Ok(match storage.engine.ok_or(DatabaseError::Unchosen)? {
        Engine::Sqlite => Box::new(SqliteDriver::reader(&folder.join(FILE))?),
        Engine::Mysql => Box::new(MysqlDriver::reader(&storage.mysql, folder)?),
    })
}

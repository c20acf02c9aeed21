//! The daily backup and an admin's: whether to begin one, and who hears of its end.

use std::path::PathBuf;

use cinderdeep_base::database::{DatabaseError, Storage};
use cinderdeep_base::wire::Sender;
use cinderdeep_records::{Answer, Backup, Reply, StoreRequest};

use crate::backup_thread::BackupThread;
use crate::database::{self, Database};
use crate::snapshot::Snapshot;

pub struct Backups {
    /// The plugin's.
    folder: PathBuf,
    /// Who asked for the one under way, and on which day.
    under_way: Option<(Option<Sender>, i64)>,
    /// Trying again on that day would only fill the disk again.
    disk_full_on: Option<i64>,
}

impl Backups {
    pub fn within(folder: PathBuf) -> Self {
        Self { folder, under_way: None, disk_full_on: None }
    }

    pub fn start(
        &mut self,
        backup: Backup,
        request: &StoreRequest,
        storage: Storage,
        database: &mut Database,
    ) -> Reply {
        let (snapshot, kept) = match backup {
            Backup::Daily { kept } => (Snapshot::daily(request.today), kept),
            Backup::Manual => (Snapshot::manual(request.now), usize::MAX),
        };
        let is_done_for_today = self.folder.join(snapshot.path()).exists() || self.disk_full_on == Some(request.today);
        if backup != Backup::Manual && is_done_for_today {
            return Reply::Done;
        }
        if self.under_way.is_some() {
            return Reply::BackupUnderWay;
        }
        let folder = self.folder.clone();
        match BackupThread::start(move || database::reader(&storage, &folder), self.folder.clone(), snapshot, kept) {
            Ok(thread) => database.backup = Some(thread),
            Err(fault) => return Reply::BackedUp(Err(fault)),
        }
        self.under_way = Some((request.asker.clone(), request.today));
        Reply::BackupBegun
    }

    /// Never waits. A backup ends with the database that it reads.
    pub fn finished(&mut self, database: Option<&mut Database>) -> Option<Answer> {
        let thread = database.map(|database| &mut database.backup);
        if matches!(&thread, Some(Some(thread)) if !thread.is_finished()) {
            return None;
        }
        let (asker, day) = self.under_way.take()?;
        let file = thread.and_then(Option::take).and_then(BackupThread::join).unwrap_or(Err(DatabaseError::Cancelled));
        self.disk_full_on = (file == Err(DatabaseError::Full)).then_some(day);
        Some(Answer { asker, reply: Reply::BackedUp(file) })
    }
}

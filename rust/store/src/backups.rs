//! The daily backup and an admin's. Each is made on a thread and a connection of its own, so that play goes on.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::{fs, thread};

use cinderdeep_base::database::{DatabaseError, Storage};
use cinderdeep_base::wire::Sender;
use cinderdeep_records::{Answer, Backup, Reply, StoreRequest};

use crate::driver::io_fault;
use crate::snapshot::Snapshot;
use crate::{Result, database};

pub struct Backups {
    /// The plugin's.
    folder: PathBuf,
    under_way: Option<(Option<Sender>, JoinHandle<Result<String>>)>,
    is_cancelled: Arc<AtomicBool>,
}

impl Backups {
    pub fn within(folder: PathBuf) -> Self {
        Self { folder, under_way: None, is_cancelled: Arc::default() }
    }

    pub fn start(&mut self, backup: Backup, request: &StoreRequest, storage: Storage) -> Reply {
        let (snapshot, kept) = match backup {
            Backup::Daily { kept } => (Snapshot::daily(request.today), kept),
            Backup::Manual => (Snapshot::manual(request.now), usize::MAX),
        };
        if backup != Backup::Manual && self.folder.join(snapshot.path()).exists() {
            return Reply::Done;
        }
        if self.under_way.is_some() {
            return Reply::BackupUnderWay;
        }
        let (folder, is_cancelled) = (self.folder.clone(), self.is_cancelled.clone());
        let work = move || {
            snapshot.take(&mut *database::reader(&storage, &folder)?, &folder, &is_cancelled)?;
            // Only now, so that failures never leave the owner without one.
            snapshot.others(&folder).iter().skip(kept - 1).try_for_each(fs::remove_file).map_err(io_fault)?;
            Ok(snapshot.path())
        };
        match thread::Builder::new().name("cinderdeep-backup".to_owned()).spawn(work) {
            Ok(thread) => self.under_way = Some((request.asker.clone(), thread)),
            Err(error) => return Reply::BackedUp(Err(io_fault(error))),
        }
        Reply::BackupBegun
    }

    /// Never waits.
    pub fn finished(&mut self) -> Option<Answer> {
        let (asker, thread) = self.under_way.take_if(|(_, thread)| thread.is_finished())?;
        let file = thread.join().unwrap_or_else(|_| Err(DatabaseError::Other("panic".to_owned())));
        Some(Answer { asker, reply: Reply::BackedUp(file) })
    }
}

impl Drop for Backups {
    /// No thread may outlive the library.
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
        drop(self.under_way.take().map(|(_, thread)| thread.join()));
    }
}

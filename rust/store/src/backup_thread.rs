//! A backup on a thread and a connection of its own, so that play goes on.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::{fs, thread};

use crate::Result;
use crate::driver::{Driver, io_fault};
use crate::snapshot::Snapshot;

pub struct BackupThread {
    thread: Option<JoinHandle<Result<String>>>,
    is_cancelled: Arc<AtomicBool>,
}

impl BackupThread {
    /// `kept` backups of its kind remain, this one among them.
    pub fn start(
        connect: impl FnOnce() -> Result<Box<dyn Driver>> + Send + 'static,
        folder: PathBuf,
        snapshot: Snapshot,
        kept: usize,
    ) -> Result<Self> {
        let is_cancelled = Arc::<AtomicBool>::default();
        let flag = is_cancelled.clone();
        let work = move || {
            snapshot.take(&mut *connect()?, &folder, &flag)?;
            // Only now, so that failures never leave the owner without one.
            snapshot.others(&folder).iter().skip(kept - 1).try_for_each(fs::remove_file).map_err(io_fault)?;
            Ok(snapshot.path())
        };
        let thread = thread::Builder::new().name("cinderdeep-backup".to_owned()).spawn(work).map_err(io_fault)?;
        Ok(Self { thread: Some(thread), is_cancelled })
    }

    pub fn is_finished(&self) -> bool {
        self.thread.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// The backup's path. `None` after a panic.
    pub fn join(mut self) -> Option<Result<String>> {
        self.thread.take()?.join().ok()
    }
}

impl Drop for BackupThread {
    /// No thread may outlive the library.
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
        drop(self.thread.take().map(JoinHandle::join));
    }
}

//! Keeps what was earned while the database is out of order, and writes it, in order, once it is back.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::SystemTime;

use cinderdeep_base::database::{CopyError, DatabaseError, Engine, Storage};
use cinderdeep_records::{Answer, Backup, Operation, Reply, StoreRequest};

use crate::backups::Backups;
use crate::database::{self, Database, Failure, Identity, Stamp};
use crate::driver::Pace;
use crate::journal::{Journal, Line};
use crate::restore::Restore;
use crate::{Result, copy, random};

/// About a minute's worth. A connection of our own that was cut off is gone by then, so it is another server, whose
/// name we must not take when that one restarts.
const MOST_NAME_CLASHES: u32 = 15;

/// The outcome of [`Store::redial`].
pub struct Redialled {
    storage: Storage,
    database: Result<Database>,
}

struct Held {
    request: StoreRequest,
    stamp: Stamp,
    /// As in a line of the journal.
    databases: Vec<Identity>,
    /// What to answer if the database turns out to have done it.
    unconfirmed: Option<Box<Reply>>,
    is_in_journal: bool,
}

impl Held {
    fn line(&self) -> Option<Line> {
        let (stamp, now, databases) = (self.stamp, self.request.now, self.databases.clone());
        Some(Line { stamp, now, databases, write: self.request.durable_write()?.clone() })
    }

    fn belongs_to(&self, database: Identity) -> bool {
        self.request.durable_write().is_none() || self.databases.is_empty() || self.databases.contains(&database)
    }
}

pub struct Store {
    folder: Option<PathBuf>,
    journal: Option<Journal>,
    backups: Option<Backups>,
    /// Until it is done, no request is served.
    restore: Option<Restore>,
    /// For what can't wait until its request is done.
    tell_at_once: Box<dyn Fn(Answer) + Send>,
    /// `None` until the game has named it.
    storage: Option<Storage>,
    /// Tries in a row that found another server under our name.
    name_clashes: u32,
    database: Option<Database>,
    /// The one last in order, and any that it has just been copied to.
    identities: Vec<Identity>,
    fault: Option<DatabaseError>,
    /// The last change of an SQLite file that was found damaged. A large one would open again, and be written to.
    damaged_file: Option<SystemTime>,
    backlog: VecDeque<Held>,
    /// Writes of another database than the one in use.
    parked: Vec<Held>,
    last_stamp: Stamp,
    answers: Vec<Answer>,
}

impl Store {
    /// Opens no database yet. With no folder, it keeps no file.
    pub fn new(folder: Option<PathBuf>) -> Self {
        let session = random();
        let mut store = Self {
            journal: folder.as_deref().map(Journal::within),
            backups: folder.clone().map(Backups::within),
            restore: folder.as_deref().and_then(Restore::asked_in),
            tell_at_once: Box::new(drop),
            folder,
            storage: None,
            name_clashes: 0,
            database: None,
            identities: Vec::new(),
            fault: None,
            damaged_file: None,
            backlog: VecDeque::new(),
            parked: Vec::new(),
            last_stamp: Stamp { session, serial: 0 },
            answers: Vec::new(),
        };
        store.read_journal();
        store
    }

    /// The progress of a long request goes there.
    pub fn reporting_to(self, tell_at_once: impl Fn(Answer) + Send + 'static) -> Self {
        Self { tell_at_once: Box::new(tell_at_once), ..self }
    }

    pub fn serve(&mut self, request: StoreRequest) -> Vec<Answer> {
        match request.operation {
            Operation::Connect(storage) => self.connect(*storage),
            Operation::Copy { to } => {
                let reply = Reply::Copied { to, players: self.copy(to, &request) };
                self.answers.push(Answer { asker: request.asker, reply });
            }
            Operation::Backup(backup) => self.back_up(backup, request),
            _ => {
                self.last_stamp.serial += 1;
                let (stamp, databases) = (self.last_stamp, self.identities.clone());
                self.attempt(Held { request, stamp, databases, unconfirmed: None, is_in_journal: false });
            }
        }
        std::mem::take(&mut self.answers)
    }

    /// To be called every few seconds.
    pub fn maintain(&mut self) -> Vec<Answer> {
        self.answers.extend(self.backups.as_mut().and_then(|backups| backups.finished(self.database.as_mut())));
        // A connection that was merely dropped is made again, with no word to anyone.
        self.database.take_if(|database| database.keep_alive().is_err());
        if self.database.is_none() && self.may_retry() {
            self.retry();
        }
        std::mem::take(&mut self.answers)
    }

    /// What to do on another thread in place of [`maintain`](Self::maintain), when a try may well hang until its timeout.
    pub fn redial(&self) -> Option<impl FnOnce() -> Redialled + Send + use<>> {
        let storage = self.storage.clone().filter(|_| matches!(self.fault, Some(DatabaseError::Unreachable(_))))?;
        let folder = self.folder.clone();
        Some(move || Redialled { database: Database::in_use(&storage, folder.as_deref(), Pace::Play), storage })
    }

    pub fn redialled(&mut self, Redialled { storage, database }: Redialled) -> Vec<Answer> {
        match database {
            _ if Some(storage) != self.storage || !matches!(self.fault, Some(DatabaseError::Unreachable(_))) => {}
            Ok(database) => {
                self.database = Some(database);
                self.retry();
            }
            // One outage is reported once, however its symptoms change.
            Err(DatabaseError::Unreachable(_)) => {}
            Err(fault) => self.break_down(fault),
        }
        std::mem::take(&mut self.answers)
    }

    /// Gives back what is neither written nor in the journal, for the log.
    pub fn close(mut self) -> Vec<Answer> {
        let is_at_risk =
            |held: &Held| !held.is_in_journal && (held.request.durable_write().is_some() || held.unconfirmed.is_some());
        if self.backlog.iter().any(is_at_risk) && self.may_retry() {
            self.retry();
        }
        self.backlog.extend(self.parked.drain(..));
        for Held { request, .. } in std::mem::take(&mut self.backlog).into_iter().filter(is_at_risk) {
            self.report(match request.durable_write() {
                Some(write) => Reply::Unsaved(serde_json::json!(write).to_string()),
                None => Reply::Unconfirmed(Box::new(request.operation)),
            });
        }
        self.answers
    }

    fn read_journal(&mut self) {
        let lines = self.journal.as_ref().map_or(Ok(Vec::new()), Journal::read).unwrap_or_else(|error| {
            // What can't be read must not be cleared either.
            self.journal = None;
            self.report(Reply::NoJournal(error.to_string()));
            Vec::new()
        });
        for line in lines {
            match line {
                Ok(Line { stamp, now, databases, write }) => {
                    let request = StoreRequest { asker: None, now, today: 0, operation: write.into() };
                    self.backlog.push_back(Held { request, stamp, databases, unconfirmed: None, is_in_journal: true });
                }
                Err(text) => self.report(Reply::Unsaved(text)),
            }
        }
    }

    fn may_retry(&self) -> bool {
        self.storage.is_some()
            && self.name_clashes < MOST_NAME_CLASHES
            && !matches!(self.fault, Some(DatabaseError::Copied(_)))
    }

    fn connect(&mut self, storage: Storage) {
        self.name_clashes = 0;
        if self.storage.as_ref() != Some(&storage) {
            (self.storage, self.database) = (Some(storage), None);
        }
        self.retry();
    }

    /// While out of order it doesn't try the database, which would make each request wait for a timeout.
    fn attempt(&mut self, mut held: Held) {
        if self.fault.is_none() {
            match self.pass_on(&held) {
                Ok(reply) => return self.answers.push(Answer { asker: held.request.asker, reply }),
                Err(Failure { fault, unconfirmed }) => {
                    held.unconfirmed = unconfirmed;
                    self.break_down(fault);
                }
            }
        }
        if held.request.may_wait() || held.unconfirmed.is_some() {
            self.hold(held)
        } else {
            self.turn_down(held.request)
        }
    }

    fn pass_on(&mut self, Held { request, stamp, .. }: &Held) -> std::result::Result<Reply, Failure> {
        if request.operation.is_bulk() && self.storage()?.is_shared() {
            let backup = self.database.take().and_then(|mut database| database.backup.take());
            let reply =
                Database::in_use(self.storage()?, self.folder.as_deref(), Pace::Bulk)?.serve(request, *stamp)?;
            self.database().into_iter().zip(backup).for_each(|(database, backup)| database.backup = Some(backup));
            return Ok(reply);
        }
        self.database()?.serve(request, *stamp)
    }

    fn hold(&mut self, mut held: Held) {
        if let (Some(journal), Some(line)) = (&self.journal, held.line()) {
            match journal.add(&line) {
                Ok(()) => held.is_in_journal = true,
                Err(error) => self.report(Reply::NoJournal(error.to_string())),
            }
        }
        self.backlog.retain(|earlier| !held.request.operation.supersedes(&earlier.request.operation));
        self.backlog.push_back(held);
    }

    fn turn_down(&mut self, StoreRequest { asker, operation, .. }: StoreRequest) {
        self.answers.push(Answer { asker, reply: Reply::TurnedDown(Box::new(operation)) });
    }

    fn retry(&mut self) {
        match self.catch_up() {
            Ok(()) if self.fault.take().is_some() => {
                self.name_clashes = 0;
                self.report(Reply::BackInOrder);
            }
            Ok(()) => {}
            Err(fault) => self.break_down(fault),
        }
    }

    fn catch_up(&mut self) -> Result<()> {
        let database = self.database()?;
        let (identity, set_aside) = (database.identity, database.take_set_aside());
        let probe = database.probe();
        set_aside.into_iter().for_each(|file| self.report(Reply::SetAside(file)));
        probe?;
        self.identities = vec![identity];
        let all = self.parked.drain(..).chain(self.backlog.drain(..));
        let (own, parked): (Vec<_>, _) = all.partition(|held| held.belongs_to(identity));
        (self.backlog, self.parked) = (own.into(), parked);
        while let Some(mut held) = self.backlog.pop_front() {
            match self.settle(&mut held) {
                Ok(Some(reply)) => self.answers.push(Answer { asker: held.request.asker, reply }),
                Ok(None) => self.turn_down(held.request),
                // One player's damaged row must not hold up everyone else's pay for ever.
                Err(DatabaseError::BadRow(_)) if held.request.durable_write().is_none() => {
                    self.database = None;
                    self.turn_down(held.request);
                }
                Err(fault) => {
                    self.backlog.push_front(held);
                    return Err(fault);
                }
            }
        }
        let lines: Vec<_> = self.parked.iter().filter_map(Held::line).collect();
        self.journal.iter().for_each(|journal| journal.keep_only(&lines));
        if !lines.is_empty() {
            self.report(Reply::Parked(lines.len()));
        }
        Ok(())
    }

    /// `None` for what was not done, and is too late to do now.
    fn settle(&mut self, held: &mut Held) -> Result<Option<Reply>> {
        let database = self.database()?;
        if database.has_served(held.stamp)? {
            return Ok(Some(held.unconfirmed.take().map_or(Reply::Done, |reply| *reply)));
        }
        let reply = held.request.may_wait().then(|| database.serve(&held.request, held.stamp));
        reply.transpose().map_err(|Failure { fault, unconfirmed }| {
            held.unconfirmed = unconfirmed;
            fault
        })
    }

    fn back_up(&mut self, backup: Backup, request: StoreRequest) {
        let (Some(backups), Some(storage), Some(database)) = (&mut self.backups, &self.storage, &mut self.database)
        else {
            return self.turn_down(request);
        };
        let reply = backups.start(backup, &request, storage.clone(), database);
        self.answers.push(Answer { asker: request.asker, reply });
    }

    /// Afterwards it writes to neither until it is told which to use, so that the copy misses nothing.
    fn copy(&mut self, to: Engine, request: &StoreRequest) -> std::result::Result<u64, CopyError> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let mut target = Database::open(to, &self.storage()?.mysql, self.folder.as_deref(), Pace::Bulk)?;
        let mut source = self.take_database()?;
        let report =
            |rows| (self.tell_at_once)(Answer { asker: request.asker.clone(), reply: Reply::Copying { rows } });
        let copied = copy::copy(&mut source, &mut target, &report);
        if copied.is_ok() {
            self.identities.push(target.identity);
            self.break_down(DatabaseError::Copied(to));
        }
        copied
    }

    fn storage(&self) -> Result<&Storage> {
        self.storage.as_ref().ok_or(DatabaseError::Unchosen)
    }

    fn database(&mut self) -> Result<&mut Database> {
        let database = self.take_database()?;
        Ok(self.database.insert(database))
    }

    fn take_database(&mut self) -> Result<Database> {
        if self.damaged_file.is_some() && self.damaged_file == self.sqlite_last_change() {
            return Err(DatabaseError::Corrupt);
        }
        if let Some(restore) = &self.restore {
            self.database = None;
            let replaced = restore.perform(self.storage()?)?;
            self.restore = None;
            replaced.into_iter().for_each(|replaced| self.report(Reply::Restored { replaced }));
        }
        self.database.take().map_or_else(|| Database::in_use(self.storage()?, self.folder.as_deref(), Pace::Play), Ok)
    }

    fn sqlite_last_change(&self) -> Option<SystemTime> {
        self.storage.as_ref().filter(|storage| !storage.is_shared())?;
        database::last_change(self.folder.as_deref()?)
    }

    /// Lets go of the database, so that the owner can put a backup in its place.
    fn break_down(&mut self, fault: DatabaseError) {
        self.database = None;
        self.damaged_file = self.sqlite_last_change().filter(|_| fault == DatabaseError::Corrupt);
        self.name_clashes = if matches!(fault, DatabaseError::NameTaken(_)) { self.name_clashes + 1 } else { 0 };
        if self.fault.replace(fault.clone()).as_ref() != Some(&fault) {
            self.report(Reply::OutOfOrder(fault));
        }
    }

    fn report(&mut self, reply: Reply) {
        self.answers.push(Answer { asker: None, reply });
    }
}

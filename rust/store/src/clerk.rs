//! Keeps what was earned while the database is out of order, and writes it, in order, once it is back.

use std::collections::VecDeque;
use std::path::PathBuf;

use cinderdeep_core::content::{Engine, Storage};
use cinderdeep_core::records::{Answer, CopyFault, Errand, Fault, Reply, Request};

use crate::database::{Database, Failure, Stamp};
use crate::journal::{Journal, Line};
use crate::{Result, copy};

struct Held {
    errand: Errand,
    stamp: Stamp,
    /// What to answer if the database turns out to have done it.
    unconfirmed: Option<Box<Reply>>,
    is_in_journal: bool,
}

pub struct Clerk {
    folder: Option<PathBuf>,
    journal: Option<Journal>,
    storage: Storage,
    database: Option<Database>,
    fault: Option<Fault>,
    backlog: VecDeque<Held>,
    last_stamp: Stamp,
    answers: Vec<Answer>,
}

impl Clerk {
    /// Opens no database yet. With no folder, it keeps no file.
    pub fn new(folder: Option<PathBuf>) -> Self {
        let session = getrandom::u64().expect("the system has randomness").cast_signed();
        let mut clerk = Self {
            journal: folder.as_deref().map(Journal::within),
            folder,
            storage: Storage::default(),
            database: None,
            fault: None,
            backlog: VecDeque::new(),
            last_stamp: Stamp { session, serial: 0 },
            answers: Vec::new(),
        };
        clerk.read_journal();
        clerk
    }

    pub fn serve(&mut self, errand: Errand) -> Vec<Answer> {
        match errand.request {
            Request::Connect(storage) => self.connect(*storage),
            Request::Copy { to } => {
                let reply = Reply::Copied { to, players: self.copy(to) };
                self.answers.push(Answer { asker: errand.asker, reply });
            }
            _ => {
                self.last_stamp.serial += 1;
                self.attempt(Held { errand, stamp: self.last_stamp, unconfirmed: None, is_in_journal: false });
            }
        }
        std::mem::take(&mut self.answers)
    }

    /// To be called every few seconds.
    pub fn tend(&mut self) -> Vec<Answer> {
        match self.fault {
            Some(Fault::Copied(_)) => {}
            Some(_) => self.retry(),
            // A connection that was merely dropped is made again, with no word to anyone.
            None => drop(self.database.take_if(|database| database.keep_alive().is_err())),
        }
        if self.fault.is_none() && self.database.is_none() {
            self.retry();
        }
        std::mem::take(&mut self.answers)
    }

    /// Gives back what is neither written nor in the journal, for the log.
    pub fn close(mut self) -> Vec<Answer> {
        let is_at_risk = |held: &Held| !held.is_in_journal && held.errand.deed().is_some();
        if self.backlog.iter().any(is_at_risk) && !matches!(self.fault, Some(Fault::Copied(_))) {
            self.retry();
        }
        for held in std::mem::take(&mut self.backlog).iter().filter(|held| is_at_risk(held)) {
            self.report(Reply::Unsaved(serde_json::json!(held.errand.deed()).to_string()));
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
                Ok(Line { stamp, now, deed }) => {
                    let errand = Errand { asker: None, now, today: 0, request: deed.into() };
                    self.backlog.push_back(Held { errand, stamp, unconfirmed: None, is_in_journal: true });
                }
                Err(text) => self.report(Reply::Unsaved(text)),
            }
        }
    }

    fn connect(&mut self, storage: Storage) {
        if storage != self.storage {
            (self.storage, self.database) = (storage, None);
        }
        self.retry();
    }

    /// While out of order it doesn't try the database, which would make each errand wait for a timeout.
    fn attempt(&mut self, mut held: Held) {
        if self.fault.is_none() {
            let database = self.database().map_err(Failure::from);
            match database.and_then(|database| database.serve(&held.errand, held.stamp)) {
                Ok(reply) => return self.answers.push(Answer { asker: held.errand.asker, reply }),
                Err(Failure { fault, unconfirmed }) => {
                    held.unconfirmed = unconfirmed;
                    self.break_down(fault);
                }
            }
        }
        if held.errand.may_wait() || held.unconfirmed.is_some() { self.hold(held) } else { self.turn_down(held.errand) }
    }

    fn hold(&mut self, mut held: Held) {
        if let (Some(journal), Some(deed)) = (&self.journal, held.errand.deed()) {
            match journal.add(&Line { stamp: held.stamp, now: held.errand.now, deed: deed.clone() }) {
                Ok(()) => held.is_in_journal = true,
                Err(error) => self.report(Reply::NoJournal(error.to_string())),
            }
        }
        self.backlog.retain(|earlier| !held.errand.request.supersedes(&earlier.errand.request));
        self.backlog.push_back(held);
    }

    fn turn_down(&mut self, Errand { asker, request, .. }: Errand) {
        self.answers.push(Answer { asker, reply: Reply::TurnedDown(Box::new(request)) });
    }

    fn retry(&mut self) {
        match self.catch_up() {
            Ok(()) if self.fault.take().is_some() => self.report(Reply::BackInOrder),
            Ok(()) => {}
            Err(fault) => self.break_down(fault),
        }
    }

    fn catch_up(&mut self) -> Result<()> {
        self.database()?.probe()?;
        while let Some(mut held) = self.backlog.pop_front() {
            match self.settle(&mut held) {
                Ok(Some(reply)) => self.answers.push(Answer { asker: held.errand.asker, reply }),
                Ok(None) => self.turn_down(held.errand),
                // One player's damaged row must not hold up everyone else's pay for ever.
                Err(Fault::BadRow(_)) if held.errand.deed().is_none() => {
                    self.database = None;
                    self.turn_down(held.errand);
                }
                Err(fault) => {
                    self.backlog.push_front(held);
                    return Err(fault);
                }
            }
        }
        self.journal.iter().for_each(Journal::clear);
        Ok(())
    }

    /// `None` for what was not done, and is too late to do now.
    fn settle(&mut self, held: &mut Held) -> Result<Option<Reply>> {
        let database = self.database()?;
        if database.has_served(held.stamp)? {
            return Ok(Some(held.unconfirmed.take().map_or(Reply::Done, |reply| *reply)));
        }
        let reply = held.errand.may_wait().then(|| database.serve(&held.errand, held.stamp));
        reply.transpose().map_err(|Failure { fault, unconfirmed }| {
            held.unconfirmed = unconfirmed;
            fault
        })
    }

    /// Afterwards it writes to neither until it is told which to use, so that the copy misses nothing.
    fn copy(&mut self, to: Engine) -> std::result::Result<u64, CopyFault> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let mut target = Database::open(to, &self.storage.mysql, self.folder.as_deref())?;
        let copied = copy::copy(self.database()?, &mut target);
        self.database = None;
        if copied.is_ok() {
            self.break_down(Fault::Copied(to));
        }
        copied
    }

    fn database(&mut self) -> Result<&mut Database> {
        let Storage { engine, mysql } = &self.storage;
        let open = || Database::open(engine.ok_or(Fault::Unchosen)?, mysql, self.folder.as_deref());
        let database = self.database.take().map_or_else(open, Ok)?;
        Ok(self.database.insert(database))
    }

    /// Lets go of the database, so that the owner can put a backup in its place.
    fn break_down(&mut self, fault: Fault) {
        self.database = None;
        if self.fault.replace(fault.clone()).as_ref() != Some(&fault) {
            self.report(Reply::OutOfOrder(fault));
        }
    }

    fn report(&mut self, reply: Reply) {
        self.answers.push(Answer { asker: None, reply });
    }
}

//! Keeps what was earned while the database is out of order, and writes it, in order, once it is back.

use std::collections::VecDeque;
use std::path::PathBuf;

use cinderdeep_core::records::{Answer, Errand, Fault, Reply};

use crate::database::Database;

pub struct Clerk {
    path: PathBuf,
    database: Option<Database>,
    fault: Option<Fault>,
    backlog: VecDeque<Errand>,
}

impl Clerk {
    /// Opens nothing yet. The path `:memory:` keeps no file.
    pub fn new(path: PathBuf) -> Self {
        Self { path, database: None, fault: None, backlog: VecDeque::new() }
    }

    pub fn is_out_of_order(&self) -> bool {
        self.fault.is_some()
    }

    /// While out of order it doesn't try the database, which would make each errand wait for the lock.
    pub fn serve(&mut self, errand: Errand) -> Vec<Answer> {
        let mut answers = Vec::new();
        if self.fault.is_none() {
            match self.database().and_then(|database| database.serve(&errand)) {
                Ok(reply) => return vec![Answer { asker: errand.asker, reply }],
                Err(fault) => self.break_down(fault, &mut answers),
            }
        }
        if errand.request.must_be_kept(errand.asker.is_some()) {
            self.backlog.push_back(errand);
        } else {
            answers.push(Answer { asker: errand.asker, reply: Reply::TurnedDown(Box::new(errand.request)) });
        }
        answers
    }

    /// To be called now and then while out of order.
    pub fn retry(&mut self) -> Vec<Answer> {
        let mut answers = Vec::new();
        match self.catch_up(&mut answers) {
            Ok(()) => answers.extend(self.fault.take().map(|_| Answer { asker: None, reply: Reply::BackInOrder })),
            Err(fault) => self.break_down(fault, &mut answers),
        }
        answers
    }

    /// Tries once more, and gives back what still can't be written, for the log.
    pub fn close(mut self) -> Vec<Answer> {
        let mut answers = if self.backlog.is_empty() { Vec::new() } else { self.retry() };
        let unsaved = self.backlog.into_iter().filter(|errand| errand.request.is_a_players_due());
        answers.extend(unsaved.map(|errand| Answer { asker: None, reply: Reply::Unsaved(Box::new(errand.request)) }));
        answers
    }

    fn catch_up(&mut self, answers: &mut Vec<Answer>) -> Result<(), Fault> {
        self.database()?.probe()?;
        while let Some(errand) = self.backlog.front().cloned() {
            let reply = self.database()?.serve(&errand)?;
            self.backlog.pop_front();
            answers.push(Answer { asker: errand.asker, reply });
        }
        Ok(())
    }

    fn database(&mut self) -> Result<&mut Database, Fault> {
        let database = self.database.take().map_or_else(|| Database::open(&self.path), Ok)?;
        Ok(self.database.insert(database))
    }

    /// Lets go of the file, so that the owner can put a backup in its place.
    fn break_down(&mut self, fault: Fault, answers: &mut Vec<Answer>) {
        self.database = None;
        if self.fault.replace(fault.clone()).as_ref() != Some(&fault) {
            answers.push(Answer { asker: None, reply: Reply::OutOfOrder(fault) });
        }
    }
}

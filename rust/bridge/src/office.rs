//! The thread on which the store works, so that no tick waits for a disk.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use cinderdeep_core::records::{Answer, Errand};
use cinderdeep_store::Clerk;

const TEND_EVERY: Duration = Duration::from_secs(2);

pub struct Office {
    errands: Sender<Errand>,
    answers: Receiver<Answer>,
    thread: JoinHandle<()>,
}

impl Office {
    pub fn open(folder: PathBuf) -> io::Result<Self> {
        let ((errands, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
        let thread = thread::Builder::new()
            .name("cinderdeep-store".to_owned())
            .spawn(move || work(Clerk::new(Some(folder)), &inbox, &outbox))?;
        Ok(Self { errands, answers, thread })
    }

    /// Returns whether the thread is still there to take it.
    pub fn send(&self, errand: Errand) -> bool {
        self.errands.send(errand).is_ok()
    }

    pub fn answers(&self) -> Vec<Answer> {
        self.answers.try_iter().collect()
    }

    /// Waits until all is written and the file is closed: after a plugin reload, two copies of SQLite in one process
    /// would both get its lock.
    pub fn close(self) -> Vec<Answer> {
        drop(self.errands);
        drop(self.thread.join());
        self.answers.into_iter().collect()
    }
}

fn work(mut clerk: Clerk, inbox: &Receiver<Errand>, outbox: &Sender<Answer>) {
    let post = |answers: Vec<Answer>| answers.into_iter().for_each(|answer| drop(outbox.send(answer)));
    let mut last_tended = Instant::now();
    loop {
        match inbox.recv_timeout(TEND_EVERY) {
            Ok(errand) => post(clerk.serve(errand)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return post(clerk.close()),
        }
        if last_tended.elapsed() >= TEND_EVERY {
            post(clerk.tend());
            last_tended = Instant::now();
        }
    }
}

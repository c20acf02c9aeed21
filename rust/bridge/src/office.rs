//! The thread on which the store works, so that no tick waits for a disk.

use std::path::PathBuf;
use std::sync::mpsc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use std::{io, thread};

use cinderdeep_records::{Answer, Errand};
use cinderdeep_store::{Clerk, Redialled};

const TEND_EVERY: Duration = Duration::from_secs(2);

pub struct Office {
    errands: Sender<Errand>,
    answers: Receiver<Answer>,
    thread: JoinHandle<Clerk>,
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

    /// Waits until all that was sent is served, and hands the clerk over for the last errands.
    pub fn close(self) -> (Vec<Answer>, Option<Clerk>) {
        drop(self.errands);
        let clerk = self.thread.join().ok();
        (self.answers.into_iter().collect(), clerk)
    }
}

fn work(mut clerk: Clerk, inbox: &Receiver<Errand>, outbox: &Sender<Answer>) -> Clerk {
    let post = |answers: Vec<Answer>| answers.into_iter().for_each(|answer| drop(outbox.send(answer)));
    let mut last_tended = Instant::now();
    // On its own thread, so that a silent database keeps no deed from the journal and no player from a refusal.
    let mut redial: Option<JoinHandle<Redialled>> = None;
    loop {
        match inbox.recv_timeout(TEND_EVERY / 4) {
            Ok(errand) => post(clerk.serve(errand)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if let Some(Ok(redialled)) = redial.take_if(|redial| redial.is_finished()).map(JoinHandle::join) {
            post(clerk.redialled(redialled));
        }
        if redial.is_none() && last_tended.elapsed() >= TEND_EVERY {
            redial = clerk
                .redial()
                .and_then(|dial| thread::Builder::new().name("cinderdeep-dial".to_owned()).spawn(dial).ok());
            if redial.is_none() {
                post(clerk.tend());
            }
            last_tended = Instant::now();
        }
    }
    drop(redial.map(JoinHandle::join));
    clerk
}

//! The thread on which the store works, so that no tick waits for a disk.

use std::path::PathBuf;
use std::sync::mpsc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use std::{io, thread};

use cinderdeep_records::{Answer, StoreRequest};
use cinderdeep_store::{Redialled, Store};

const MAINTAIN_EVERY: Duration = Duration::from_secs(2);

pub struct StoreThread {
    requests: Sender<StoreRequest>,
    answers: Receiver<Answer>,
    thread: JoinHandle<Store>,
}

impl StoreThread {
    pub fn open(folder: PathBuf) -> io::Result<Self> {
        let ((requests, inbox), (outbox, answers)) = (mpsc::channel(), mpsc::channel());
        let progress = outbox.clone();
        let store = move || Store::new(Some(folder)).reporting_to(move |answer| drop(progress.send(answer)));
        let thread =
            thread::Builder::new().name("cinderdeep-store".to_owned()).spawn(move || work(store(), &inbox, &outbox))?;
        Ok(Self { requests, answers, thread })
    }

    /// Returns whether the thread is still there to take it.
    pub fn send(&self, request: StoreRequest) -> bool {
        self.requests.send(request).is_ok()
    }

    pub fn next_answer(&self) -> Option<Answer> {
        self.answers.try_recv().ok()
    }

    /// Waits until all that was sent is served, and hands the store over for the last requests.
    pub fn close(self) -> (Vec<Answer>, Option<Store>) {
        drop(self.requests);
        let store = self.thread.join().ok();
        (self.answers.try_iter().collect(), store)
    }
}

fn work(mut store: Store, inbox: &Receiver<StoreRequest>, outbox: &Sender<Answer>) -> Store {
    let post = |answers: Vec<Answer>| answers.into_iter().for_each(|answer| drop(outbox.send(answer)));
    let mut last_maintained = Instant::now();
    // On its own thread, so that a silent database keeps no write from the journal and no player from a refusal.
    let mut redial: Option<JoinHandle<Redialled>> = None;
    loop {
        match inbox.recv_timeout(MAINTAIN_EVERY / 4) {
            Ok(request) => post(store.serve(request)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if let Some(Ok(redialled)) = redial.take_if(|redial| redial.is_finished()).map(JoinHandle::join) {
            post(store.redialled(redialled));
        }
        if redial.is_none() && last_maintained.elapsed() >= MAINTAIN_EVERY {
            redial = store
                .redial()
                .and_then(|dial| thread::Builder::new().name("cinderdeep-dial".to_owned()).spawn(dial).ok());
            if redial.is_none() {
                post(store.maintain());
            }
            last_maintained = Instant::now();
        }
    }
    drop(redial.map(JoinHandle::join));
    store
}

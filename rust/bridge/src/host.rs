//! The game with its I/O around it.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;

use cinderdeep_base::registry::Registry;
use cinderdeep_base::wire::{Effect, Event, Payment};
use cinderdeep_config::Text;
use cinderdeep_files::{ORIGINALS, PluginFolder};
use cinderdeep_game::content::Content;
use cinderdeep_game::workshop::Done;
use cinderdeep_game::{Game, Platform, Reading, describe_panic};
use cinderdeep_openworld as world;
use cinderdeep_openworld::{Edit, WorldFile};
use cinderdeep_records::Reply;
use serde::Deserialize;

use crate::file_thread::FileThread;
use crate::freed_memory;
use crate::pace::Pace;
use crate::store_thread::StoreThread;

#[derive(Deserialize)]
struct Hello {
    #[serde(flatten)]
    platform: Platform,
    #[serde(flatten)]
    files: OwnerFiles,
}

/// Where the owner's files are, and what they are read against.
#[derive(Deserialize)]
struct OwnerFiles {
    folder: PathBuf,
    locale: String,
    #[serde(flatten)]
    registry: Registry,
}

impl OwnerFiles {
    fn read(&self, reading: &Reading) -> Content {
        reading.perform(&PluginFolder(self.folder.clone()), &self.registry, &self.locale)
    }

    fn edit(&self, edit: &Edit) -> Edited {
        let path = self.folder.join(world::FILE);
        let file = match cinderdeep_files::read_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            file => file?,
        };
        match edit.apply(&file, &self.registry) {
            Ok((text, world)) => cinderdeep_files::replace_file(&path, &text).map(|()| Ok(world)),
            Err(refusal) => Ok(Err(refusal)),
        }
    }
}

type Edited = io::Result<Result<WorldFile, Text>>;

pub struct Host {
    pub game: Game,
    files: Arc<OwnerFiles>,
    reader: FileThread<Content>,
    trimmer: FileThread<()>,
    editor: FileThread<Edited>,
    builder: FileThread<Done>,
    store_thread: Option<StoreThread>,
    pace: Pace,
}

impl Host {
    /// Reads the files on the caller's thread, as the plugin has nothing to offer until they are read.
    pub fn open(hello: &[u8]) -> io::Result<Self> {
        let Hello { platform, files } = serde_json::from_slice(hello)?;
        let mut converted = Vec::new();
        let upgraded = cinderdeep_files::upgrade(&files.folder, &mut converted);
        let written = cinderdeep_files::write_defaults(&files.folder);
        let mut game = Game::new(platform, files.read(&Reading::default()));
        converted.iter().for_each(|file| game.report_converted(file, &format!("{ORIGINALS}/{file}")));
        written.iter().flatten().for_each(|news| game.report_update(news));
        if let Err(error) = upgraded.and(written) {
            game.report_unwritten_defaults(&error.to_string());
        }
        let store_thread = Some(StoreThread::open(files.folder.clone())?);
        Ok(Self {
            game,
            files: Arc::new(files),
            reader: FileThread::idle(),
            trimmer: FileThread::idle(),
            editor: FileThread::idle(),
            builder: FileThread::idle(),
            store_thread,
            pace: Pace::default(),
        })
    }

    /// `None` when there is nothing to do, which is most ticks.
    pub fn exchange(&mut self, events: &[u8]) -> serde_json::Result<Option<Vec<u8>>> {
        let events: Vec<Event> = serde_json::from_slice(events)?;
        self.pace.hear(&events);
        for event in events {
            self.guarded(|game| game.handle(event));
        }
        self.poll_store_thread();
        self.poll_reader();
        self.poll_editor();
        self.poll_workshop();
        let effects = self.pace.ration(self.game.take_effects());
        (!effects.is_empty()).then(|| serde_json::to_vec(&effects)).transpose()
    }

    /// One event's panic must not cost the rest of its batch, which may hold other runs' news.
    fn guarded(&mut self, act: impl FnOnce(&mut Game)) {
        if let Err(panic) = catch_unwind(AssertUnwindSafe(|| act(&mut self.game))) {
            self.game.report_fault(describe_panic(panic.as_ref()));
        }
    }

    fn poll_store_thread(&mut self) {
        // The answers behind a start wait with it, as the game counts on their order.
        while self.pace.may_start_a_run()
            && let Some(answer) = self.store_thread.as_ref().and_then(StoreThread::next_answer)
        {
            if matches!(answer.reply, Reply::Begun { .. }) {
                self.pace.count_start();
            }
            self.guarded(|game| game.answered(answer));
        }
        for request in self.game.take_store_requests() {
            if !self.store_thread.as_ref().is_some_and(|store_thread| store_thread.send(request)) {
                self.game.report_fault("the store has stopped");
            }
        }
    }

    /// Returns the last effects: what could not be saved, for the log, rewards that are on record, and the ends of
    /// other plugins' calls.
    pub fn close(mut self) -> serde_json::Result<Vec<u8>> {
        self.finish_jobs();
        let mut effects = self.close_store_thread();
        effects.retain(|effect| {
            matches!(
                effect,
                Effect::Log { .. }
                    | Effect::Give { .. }
                    | Effect::Sign { .. }
                    | Effect::RunCommand { .. }
                    | Effect::Deposit { .. }
                    | Effect::Return { .. }
            )
        });
        serde_json::to_vec(&effects)
    }

    /// Builders' last drafts are among them, and none is given out while the files are being read.
    fn finish_jobs(&mut self) {
        if let Some(content) = self.reader.wait() {
            self.guarded(|game| game.files_read(content));
        }
        self.poll_workshop();
        while let Some(done) = self.builder.wait() {
            self.pass_on(done);
            self.poll_workshop();
        }
    }

    fn pass_on(&mut self, done: Result<Done, String>) {
        self.guarded(|game| game.job_done(done.unwrap_or_else(|detail| Done::failed(&detail))));
    }

    /// The database must be closed before the plugin is gone: after a plugin reload, two copies of SQLite in one process
    /// would both get its lock.
    fn close_store_thread(&mut self) -> Vec<Effect> {
        let (mut answers, mut store) = self.store_thread.take().map(StoreThread::close).unwrap_or_default();
        let mut effects = Vec::new();
        loop {
            answers.into_iter().for_each(|answer| self.guarded(|game| game.answered(answer)));
            for effect in self.game.take_effects() {
                match effect {
                    // No answer could come any more, so nothing is taken.
                    Effect::Withdraw { parcel, .. } => {
                        self.guarded(|game| game.handle(Event::Withdrawn { parcel, payment: Payment::Refused }))
                    }
                    effect => effects.push(effect),
                }
            }
            let writes: Vec<_> = self
                .game
                .take_store_requests()
                .into_iter()
                .filter(|request| request.durable_write().is_some())
                .collect();
            answers = match store.take() {
                None => return effects,
                Some(last) if writes.is_empty() => last.close(),
                Some(next) => {
                    let store = store.insert(next);
                    writes.into_iter().flat_map(|write| store.serve(write)).collect()
                }
            };
        }
    }

    fn poll_editor(&mut self) {
        match self.editor.finish() {
            Some(Ok(Ok(result))) => self.guarded(|game| game.edited(result)),
            Some(Ok(Err(error))) => self.game.edit_failed(&error.to_string()),
            Some(Err(detail)) => self.game.edit_failed(&detail),
            None => {}
        }
        if let Some(edit) = self.game.take_edit() {
            let files = self.files.clone();
            self.editor.start(move || files.edit(&edit));
        }
    }

    fn poll_reader(&mut self) {
        if let Some(content) = self.reader.finish() {
            self.guarded(|game| game.files_read(content));
            // The last one began a whole reading ago.
            self.trimmer.wait();
            self.trimmer.start(freed_memory::give_back);
        }
        if let Some(reading) = self.game.take_reading() {
            let files = self.files.clone();
            self.reader.start(move || files.read(&reading));
        }
    }

    fn poll_workshop(&mut self) {
        if let Some(done) = self.builder.finish() {
            self.pass_on(done);
        }
        if let Some(job) = self.game.take_job() {
            let files = self.files.clone();
            self.builder.start(move || job.perform(&mut PluginFolder(files.folder.clone()), &files.registry));
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        drop(self.store_thread.take().map(StoreThread::close));
    }
}

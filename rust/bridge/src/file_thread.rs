//! Work on files, on a thread of its own, one piece at a time.

use std::thread::JoinHandle;
use std::{io, thread};

use cinderdeep_game::describe_panic;

pub struct FileThread<T>(Option<io::Result<JoinHandle<T>>>);

impl<T> FileThread<T> {
    pub fn idle() -> Self {
        Self(None)
    }

    pub fn start(&mut self, work: impl FnOnce() -> T + Send + 'static)
    where
        T: Send + 'static,
    {
        self.0 = Some(thread::Builder::new().name("cinderdeep-files".to_owned()).spawn(work));
    }

    /// Never waits. An `Err` describes a panic, or why no thread could start.
    pub fn finish(&mut self) -> Option<Result<T, String>> {
        if matches!(&self.0, Some(Ok(thread)) if !thread.is_finished()) { None } else { self.wait() }
    }

    /// `None` when it is idle.
    pub fn wait(&mut self) -> Option<Result<T, String>> {
        Some(match self.0.take()? {
            Ok(thread) => thread.join().map_err(|panic| describe_panic(panic.as_ref()).to_owned()),
            Err(error) => Err(error.to_string()),
        })
    }
}

impl<T> Drop for FileThread<T> {
    /// The JVM may unload this library once the plugin is gone, and no thread may be in its code then.
    fn drop(&mut self) {
        drop(self.wait());
    }
}

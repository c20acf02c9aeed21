//! A cap on memory. To go over it aborts the tests: run them with `--nocapture` to see which case did.

use std::alloc::System;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use cap::Cap;

use crate::support::Files;

#[global_allocator]
static MEMORY: Cap<System> = Cap::new(System, usize::MAX);

/// A Java thread's.
const STACK_BYTES: usize = 1 << 20;

/// The cap is the whole process's, so each test takes this before it allocates anything.
pub struct Turn {
    _guard: MutexGuard<'static, ()>,
}

impl Turn {
    pub fn take() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        Self { _guard: TURN.lock().unwrap_or_else(PoisonError::into_inner) }
    }

    /// Lets `work` have so many MiB more than are in use now.
    pub fn within<T: Send>(&self, mebibytes: usize, case: &str, work: impl FnOnce() -> T + Send) -> T {
        println!("{case}, within {mebibytes} MiB");
        MEMORY.set_limit(MEMORY.allocated() + (mebibytes << 20)).unwrap();
        let builder = thread::Builder::new().stack_size(STACK_BYTES);
        let result = thread::scope(|scope| builder.spawn_scoped(scope, work).unwrap().join());
        MEMORY.set_limit(usize::MAX).unwrap();
        result.expect(case)
    }

    /// Every problem of these files, as the log shows them.
    pub fn log_of(&self, mebibytes: usize, case: &str, files: &Files) -> String {
        self.within(mebibytes, case, || {
            let content = files.content();
            let language = content.languages.of_server();
            content.all_problems().map(|(folder, problem)| problem.render(language, &folder) + "\n").collect()
        })
    }

    /// Checks that the `most` are accepted, and that one more and `far` are refused with this message.
    #[track_caller]
    pub fn check(&self, mebibytes: usize, refusal: &str, [most, far]: [usize; 2], files: impl Fn(usize) -> Files) {
        let case = std::panic::Location::caller();
        for count in [most, most + 1, far] {
            let case = format!("{case}: {count} against \"{refusal}\"");
            let log = self.log_of(mebibytes, &case, &files(count));
            assert_eq!(log.contains(refusal), count > most, "{case}:\n{log:.2000}");
        }
    }
}

/// So many of `item` with commas between them, each with its number from 1 in place of `N`.
pub fn numbered(item: &str, count: usize) -> String {
    (1..=count).map(|number| item.replace('N', &number.to_string())).collect::<Vec<_>>().join(",")
}

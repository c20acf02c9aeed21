//! Keys whose default isn't safe. A guard that can't be read stays shut.

use std::cell::Cell;

use crate::{Text, closest};

/// Watches over a part of a file. Any problem in that part is an error, and shuts the guard.
pub struct Guard {
    /// What is closed or withheld then.
    pub(crate) consequence: Text,
    keys: Vec<&'static str>,
    is_shut: Cell<bool>,
}

impl Guard {
    pub fn new(consequence: Text) -> Self {
        Self { consequence, keys: Vec::new(), is_shut: Cell::new(false) }
    }

    /// These keys shut it even from within a safe section, where too much indentation puts them.
    pub fn knowing(self, keys: impl IntoIterator<Item = &'static str>) -> Self {
        Self { keys: keys.into_iter().collect(), ..self }
    }

    pub fn is_shut(&self) -> bool {
        self.is_shut.get()
    }

    /// What was read, unless the guard is shut.
    pub fn pass<T>(&self, read: T) -> Option<T> {
        (!self.is_shut()).then_some(read)
    }

    /// Returns whether it was open until now.
    pub(crate) fn shut(&self) -> bool {
        !self.is_shut.replace(true)
    }

    pub(crate) fn knows(&self, key: &str) -> bool {
        closest(key, self.keys.iter().copied()).is_some()
    }
}

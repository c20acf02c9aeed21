//! What can be wrong with a database, and the cure for each.

use cinderdeep_config::{Text, say};

use super::Engine;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DatabaseError {
    Locked,
    Full,
    Corrupt,
    /// Written by a later version of the plugin.
    TooNew,
    BadRow(String),
    /// The file that the owner wants restored.
    BadBackup,
    /// Why the backup before a migration or a restore could not be written.
    NoBackup(Box<Self>),
    /// Of a backup, whose database was closed under it.
    Cancelled,
    /// Of SQLite.
    Other(String),
    /// config.yml doesn't say for sure which database is meant.
    Unchosen,
    /// It was copied there, and must not change until the owner has chosen.
    Copied(Engine),
    Unreachable(String),
    /// The server offers TLS, but no version or cipher that is still safe.
    OldTls,
    Denied,
    NoDatabase,
    NameTaken(String),
    /// Any other error that a MySQL server sends.
    Refused(String),
}

impl DatabaseError {
    pub fn text(&self) -> Text {
        match self {
            Self::Locked => say!("store.locked"),
            Self::Full => say!("store.full"),
            Self::Corrupt => say!("store.corrupt"),
            Self::TooNew => say!("store.too-new"),
            Self::BadRow(detail) => say!("store.bad-row", detail = detail.as_str()),
            Self::BadBackup => say!("store.bad-backup"),
            Self::NoBackup(cause) => say!("store.no-backup", cause = cause.text()),
            Self::Cancelled => say!("store.cancelled"),
            Self::Other(detail) => say!("store.other", detail = detail.as_str()),
            Self::Unchosen => say!("store.unchosen"),
            Self::Copied(to) => say!("store.copied", storage = to.name()),
            Self::Unreachable(detail) => say!("store.unreachable", detail = detail.as_str()),
            Self::OldTls => say!("store.old-tls"),
            Self::Denied => say!("store.denied"),
            Self::NoDatabase => say!("store.no-database"),
            Self::NameTaken(name) => say!("store.name-taken", name = name.as_str()),
            Self::Refused(detail) => say!("store.refused", detail = detail.as_str()),
        }
    }
}

#[derive(Debug)]
pub enum CopyError {
    NotEmpty,
    Broken(DatabaseError),
}

impl From<DatabaseError> for CopyError {
    fn from(fault: DatabaseError) -> Self {
        Self::Broken(fault)
    }
}

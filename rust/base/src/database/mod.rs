//! Which database to use, and what can be wrong with it.

mod error;
mod password;
mod storage;

pub use error::{CopyError, DatabaseError};
pub use password::PublicLines;
pub(crate) use storage::{ENGINES, MYSQL};
pub use storage::{Engine, Mysql, Secret, Storage, Tls};

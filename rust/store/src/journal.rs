//! What was earned while the database was out of order, in a file that outlasts a restart: one line of JSON a deed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use cinderdeep_core::records::{Deed, Seconds};
use serde::{Deserialize, Serialize};

use crate::database::Stamp;

const FILE: &str = "unsaved.jsonl";

#[derive(Serialize, Deserialize)]
pub struct Line {
    pub stamp: Stamp,
    pub now: Seconds,
    pub deed: Deed,
}

pub struct Journal(PathBuf);

impl Journal {
    pub fn within(folder: &Path) -> Self {
        Self(folder.join(FILE))
    }

    /// An `Err` is the text of a line that is damaged.
    pub fn read(&self) -> io::Result<Vec<Result<Line, String>>> {
        let bytes = match fs::read(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            bytes => bytes?,
        };
        let text = String::from_utf8_lossy(&bytes);
        let lines = text.lines().filter(|line| !line.is_empty());
        Ok(lines.map(|line| serde_json::from_str(line).map_err(|_| line.to_owned())).collect())
    }

    pub fn add(&self, line: &Line) -> io::Result<()> {
        let mut file = File::options().create(true).append(true).open(&self.0)?;
        // The break comes first, so that a line torn by a crash doesn't take the next one with it.
        file.write_all(format!("\n{}", serde_json::to_string(line)?).as_bytes())?;
        file.sync_all()
    }

    /// If this fails, the stamps keep the deeds from being done again.
    pub fn clear(&self) {
        drop(fs::remove_file(&self.0));
    }
}

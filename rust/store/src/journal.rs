//! What was earned while the database was out of order, in a file that outlasts a restart: one line of JSON a write.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{fs, io};

use cinderdeep_base::time::Seconds;
use cinderdeep_records::DurableWrite;
use serde::{Deserialize, Serialize};

use crate::database::{Identity, Stamp};

const FILE: &str = "unsaved.jsonl";

#[derive(Serialize, Deserialize)]
pub struct Line {
    pub stamp: Stamp,
    pub now: Seconds,
    /// Those that it may be written to. Empty: it was earned before any was open.
    #[serde(default)]
    pub databases: Vec<Identity>,
    #[serde(rename = "deed")]
    pub write: DurableWrite,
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
        write(File::options().create(true).append(true).open(&self.0)?, std::slice::from_ref(line))
    }

    /// If this fails, the stamps keep the writes from being done again.
    pub fn keep_only(&self, lines: &[Line]) {
        let temporary = self.0.with_extension("draft");
        drop(match lines {
            [] => fs::remove_file(&self.0),
            _ => File::create(&temporary)
                .and_then(|file| write(file, lines))
                .and_then(|()| fs::rename(&temporary, &self.0)),
        });
    }
}

fn write(mut file: File, lines: &[Line]) -> io::Result<()> {
    for line in lines {
        // The break comes first, so that a line torn by a crash doesn't take the next one with it.
        file.write_all(format!("\n{}", serde_json::to_string(line)?).as_bytes())?;
    }
    file.sync_all()
}

//! One backup: all of either kind of database, as of one moment, in an SQLite file.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use chrono::DateTime;
use cinderdeep_base::database::DatabaseError;
use cinderdeep_base::dice::fingerprint;
use cinderdeep_base::time::Seconds;

use crate::driver::{Access, Driver, SqliteDriver, io_fault};
use crate::sql::Transaction;
use crate::{Result, rows};

pub const FOLDER: &str = "backups";
/// A full disk would break the server's own saves.
const BYTES_LEFT_FREE: u64 = 200 << 20;
const ROWS_A_LOOK_AT_THE_DISK: u64 = 10_000;
const DAY: &str = "%Y-%m-%d";
const MOMENT: &str = "%Y-%m-%d-%H%M%S";

/// Its file is `backups/<kind>-<time>.db`.
pub struct Snapshot {
    kind: String,
    time: String,
}

impl Snapshot {
    pub fn daily(today: i64) -> Self {
        Self::new("daily", today * 86_400, DAY)
    }

    pub fn manual(now: Seconds) -> Self {
        Self::new("manual", now, MOMENT)
    }

    /// The same data gets the same name all day, as a migration that fails is tried every few seconds.
    pub fn before_upgrade(old: &mut dyn Driver) -> Result<Self> {
        let kind = format!("before-upgrade-{}", old.sqlite_version()?);
        let mut db = Transaction::begin(old, Access::Read, "")?;
        // Each write moves one of these on.
        let writes: Vec<(i64, i64)> = db.all("SELECT id, served FROM {sessions} ORDER BY id", ())?;
        db.commit()?;
        Ok(Self::new(&kind, system_time(), &format!("{DAY}-{:08x}", fingerprint(&format!("{writes:?}")) >> 32)))
    }

    pub fn before_restore() -> Self {
        Self::new("before-restore", system_time(), MOMENT)
    }

    fn new(kind: &str, time: Seconds, format: &str) -> Self {
        let time = DateTime::from_timestamp(time, 0).unwrap_or_default().format(format).to_string();
        Self { kind: kind.to_owned(), time }
    }

    /// Within the plugin's folder.
    pub fn path(&self) -> String {
        format!("{FOLDER}/{}-{}.db", self.kind, self.time)
    }

    /// Whole or not at all. A file that is there already stands.
    pub fn take(&self, of: &mut dyn Driver, folder: &Path, is_cancelled: &AtomicBool) -> Result<()> {
        let (path, draft) = (folder.join(self.path()), folder.join(FOLDER).join(format!("{}.draft", self.kind)));
        if path.exists() {
            return Ok(());
        }
        fs::create_dir_all(folder.join(FOLDER)).and_then(|()| fs::write(&draft, [])).map_err(io_fault)?;
        let taken = fill(of, &draft, is_cancelled).and_then(|()| fs::rename(&draft, path).map_err(io_fault));
        taken.inspect_err(|_| drop(fs::remove_file(&draft)))
    }

    /// The change waits for it, so its failure is the database's outage.
    pub fn take_before_a_change(&self, of: &mut dyn Driver, folder: &Path) -> Result<()> {
        self.take(of, folder, &AtomicBool::new(false)).map_err(|fault| match fault {
            DatabaseError::Full | DatabaseError::Other(_) => DatabaseError::NoBackup(fault.into()),
            fault => fault,
        })
    }

    /// The other files of its kind, the latest first. One that the owner has renamed is none of them.
    pub fn others(&self, folder: &Path) -> Vec<PathBuf> {
        let has_our_form =
            |time: &str| time.len() == self.time.len() && time.chars().all(|sign| sign.is_ascii_digit() || sign == '-');
        let is_another = |name: &str| {
            let time = name.strip_prefix(&format!("{}-", self.kind)).and_then(|rest| rest.strip_suffix(".db"));
            time.is_some_and(|time| time != self.time && has_our_form(time))
        };
        let files = fs::read_dir(folder.join(FOLDER)).into_iter().flatten().flatten();
        let mut others: Vec<_> =
            files.filter(|file| is_another(&file.file_name().to_string_lossy())).map(|file| file.path()).collect();
        others.sort_by(|one, other| other.cmp(one));
        others
    }
}

/// The file's own tables say what to copy, so it works for each earlier version too.
fn fill(source: &mut dyn Driver, path: &Path, is_cancelled: &AtomicBool) -> Result<()> {
    let mut file = SqliteDriver::blank(path, source.sqlite_version()?)?;
    let mut from = Transaction::begin(source, Access::Read, "")?;
    let mut to = Transaction::begin(&mut file, Access::Write, "")?;
    let mut copied = 0u64;
    let mut may_go_on = || {
        copied += 1;
        if is_cancelled.load(Ordering::Relaxed) {
            return Err(DatabaseError::Cancelled);
        }
        let is_tight = || fs4::available_space(path).is_ok_and(|free| free < BYTES_LEFT_FREE);
        if copied.is_multiple_of(ROWS_A_LOOK_AT_THE_DISK) && is_tight() { Err(DatabaseError::Full) } else { Ok(()) }
    };
    for (table, columns) in tables(&mut to)? {
        rows::copy((&mut from, &mut to), (&table, &columns), |_| may_go_on())?;
    }
    from.commit()?;
    to.commit()
}

/// Of an SQLite file: each name, with the list of its columns.
pub fn tables(db: &mut Transaction) -> Result<Vec<(String, String)>> {
    let sql = "SELECT tables.name, group_concat(columns.name, ', ')
               FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
               WHERE tables.type = 'table' AND tables.name != 'sqlite_sequence' GROUP BY tables.name";
    db.all(sql, ())
}

fn system_time() -> Seconds {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs().cast_signed()
}

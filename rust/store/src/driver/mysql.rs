//! A MySQL or MariaDB server, which several game servers may share.

use std::error::Error as _;
use std::io;
use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use cinderdeep_base::database::{DatabaseError, Mysql, Tls};
use mysql::consts::{CapabilityFlags, ColumnType};
use mysql::prelude::Queryable;
use mysql::{Column, Conn, DriverError, Error, OptsBuilder, SslOpts, Value as Cell};
use rustls::{AlertDescription, InvalidMessage};
use serde_json::Value;

use super::{Access, BeforeMigration, Driver, Pace, with_prefix};
use crate::Result;

/// MySQL commits each statement by itself, so every statement must bear being run twice. Never edit one; add one.
const MIGRATIONS: [&str; 6] = [
    include_str!("mysql-1.sql"),
    include_str!("mysql-2.sql"),
    include_str!("mysql-3.sql"),
    include_str!("mysql-4.sql"),
    include_str!("mysql-5.sql"),
    include_str!("mysql-6.sql"),
];
/// The first version here has the tables of SQLite's third.
const VERSIONS_BEHIND_SQLITE: usize = 2;
const TABLE_OPTIONS: &str = "ENGINE InnoDB ROW_FORMAT DYNAMIC CHARACTER SET utf8mb4 COLLATE utf8mb4_bin";
const CONNECT_PATIENCE: Duration = Duration::from_secs(3);
const ANSWER_PATIENCE: Duration = Duration::from_secs(8);
const BULK_PATIENCE: Duration = Duration::from_secs(900);
const STATEMENTS_KEPT: usize = 128;
/// `wait_timeout` frees the locks of a game server that was cut off while it held them.
const SESSION: [&str; 3] = [
    "SET NAMES utf8mb4",
    "SET SESSION sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION', wait_timeout = 20, innodb_lock_wait_timeout = 5",
    "SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED",
];
/// All tables are read as of one moment, and the connection outlasts the work on the other database.
const BULK_SESSION: [&str; 2] =
    ["SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ", "SET SESSION wait_timeout = 900"];

pub struct MysqlDriver {
    connection: Conn,
    prefix: String,
}

impl MysqlDriver {
    /// `folder` is where a relative `ca-file` lies.
    pub fn open(settings: &Mysql, folder: &Path, pace: Pace, before_migration: BeforeMigration) -> Result<Self> {
        let mut driver = Self::under_our_name(settings, folder, pace)?;
        match driver.version("") {
            Ok(version) if version == MIGRATIONS.len() => {}
            Err(DatabaseError::TooNew) => return Err(DatabaseError::TooNew),
            // Large tables take longer to back up and to alter than a player's request may.
            Ok(1..) if pace == Pace::Play => {
                drop(driver);
                drop(Self::open(settings, folder, Pace::Bulk, before_migration)?);
                return Self::under_our_name(settings, folder, pace);
            }
            _ => driver.migrate(before_migration)?,
        }
        Ok(driver)
    }

    /// Beside this server's own connection. It holds up no writer.
    pub fn reader(settings: &Mysql, folder: &Path) -> Result<Self> {
        // Rows stream at once, and a shutdown waits for this connection, so its patience is the short one.
        let mut reader = Self::connect(settings, folder, Pace::Play)?;
        BULK_SESSION.iter().try_for_each(|sql| reader.plain(sql)).map(|()| reader)
    }

    /// Two servers of one name would each take the other's runs for cut off.
    fn under_our_name(settings: &Mysql, folder: &Path, pace: Pace) -> Result<Self> {
        let mut driver = Self::connect(settings, folder, pace)?;
        let is_ours = driver.take_lock(&format!("server.{}", settings.server_name), 1)?;
        if is_ours { Ok(driver) } else { Err(DatabaseError::NameTaken(settings.server_name.clone())) }
    }

    fn connect(settings: &Mysql, folder: &Path, pace: Pace) -> Result<Self> {
        if pace == Pace::Bulk {
            // The long patience would cover a handshake that never comes.
            Self::connect(settings, folder, Pace::Play)?;
        }
        let connection = connect(settings, folder, pace)
            .map_err(|error| if is_old_tls(&error) { DatabaseError::OldTls } else { fault(error) })?;
        Ok(Self { connection, prefix: settings.table_prefix.clone() })
    }

    /// It is held until it is released or the connection ends.
    fn take_lock(&mut self, name: &str, patience_seconds: u32) -> Result<bool> {
        let sql = "SELECT GET_LOCK(CONCAT('cinderdeep.', CRC32(CONCAT(DATABASE(), '.', ?)), '.', ?), ?)";
        let taken = self.connection.exec_first(sql, (&self.prefix, name, patience_seconds)).map_err(fault)?;
        Ok(taken == Some(Some(1)))
    }

    fn migrate(&mut self, before_migration: BeforeMigration) -> Result<()> {
        if !self.take_lock("schema", 5)? {
            return Err(DatabaseError::Locked);
        }
        self.change("CREATE TABLE IF NOT EXISTS {version} (id INT PRIMARY KEY, version INT NOT NULL)")?;
        self.plain("INSERT IGNORE INTO {version} VALUES (1, 0)")?;
        let version = self.version("")?;
        if (1..MIGRATIONS.len()).contains(&version) {
            before_migration(self)?;
        }
        for (index, migration) in MIGRATIONS.iter().enumerate().skip(version) {
            migration.split_terminator(";\n").try_for_each(|statement| self.change(statement))?;
            self.execute("UPDATE {version} SET version = ?", &[(index + 1).into()])?;
        }
        let sql = "DO RELEASE_LOCK(CONCAT('cinderdeep.', CRC32(CONCAT(DATABASE(), '.', ?)), '.schema'))";
        self.connection.exec_drop(sql, (&self.prefix,)).map_err(fault)
    }

    fn version(&mut self, lock: &str) -> Result<usize> {
        let sql = with_prefix("SELECT version FROM {version} WHERE id = 1 ", &self.prefix) + lock;
        match self.connection.query_first(sql).map_err(fault)? {
            Some(version) if version > MIGRATIONS.len() => Err(DatabaseError::TooNew),
            Some(version) => Ok(version),
            None => Err(DatabaseError::Corrupt),
        }
    }

    fn change(&mut self, sql: &str) -> Result<()> {
        /// MySQL has no `IF NOT EXISTS` for a column or an index.
        const HAS_IT: [u16; 2] = [1060, 1061];
        let options = if sql.contains("CREATE TABLE") { TABLE_OPTIONS } else { "" };
        match self.connection.query_drop(with_prefix(&format!("{sql} {options}"), &self.prefix)) {
            Err(Error::MySqlError(error)) if HAS_IT.contains(&error.code) => Ok(()),
            result => result.map_err(fault),
        }
    }

    fn plain(&mut self, sql: &str) -> Result<()> {
        self.connection.query_drop(with_prefix(sql, &self.prefix)).map_err(fault)
    }
}

impl Driver for MysqlDriver {
    fn begin(&mut self, access: Access) -> Result<()> {
        self.plain("START TRANSACTION")?;
        // The one row is the writers' lock. It also tells when another server has moved the schema on.
        if access == Access::Write { self.version("FOR UPDATE").map(drop) } else { Ok(()) }
    }

    fn commit(&mut self) -> Result<()> {
        self.plain("COMMIT")
    }

    fn execute(&mut self, sql: &str, values: &[Value]) -> Result<u64> {
        self.connection.exec_drop(with_prefix(sql, &self.prefix), to_cells(values)).map_err(fault)?;
        Ok(self.connection.affected_rows())
    }

    fn query(&mut self, sql: &str, values: &[Value], each: &mut dyn FnMut(Vec<Value>) -> Result<()>) -> Result<()> {
        for row in self.connection.exec_iter(with_prefix(sql, &self.prefix), to_cells(values)).map_err(fault)? {
            let row = row.map_err(fault)?;
            let columns = row.columns();
            each(row.unwrap().into_iter().zip(&*columns).map(|(cell, column)| from_cell(cell, column)).collect())?;
        }
        Ok(())
    }

    fn sqlite_version(&mut self) -> Result<usize> {
        Ok(self.version("")? + VERSIONS_BEHIND_SQLITE)
    }

    fn keep_alive(&mut self, _: bool) -> Result<()> {
        self.connection.ping().map_err(fault)
    }
}

fn connect(settings: &Mysql, folder: &Path, pace: Pace) -> mysql::Result<Conn> {
    let (patience, session) = match pace {
        Pace::Play => (ANSWER_PATIENCE, SESSION.into()),
        Pace::Bulk => (BULK_PATIENCE, [&SESSION[..], &BULK_SESSION].concat()),
    };
    let plain = OptsBuilder::new()
        .ip_or_hostname(Some(&settings.host))
        .tcp_port(settings.port)
        .db_name(Some(&settings.database))
        .user(Some(&settings.user))
        .pass(Some(settings.password.reveal()))
        .prefer_socket(false)
        .tcp_connect_timeout(Some(CONNECT_PATIENCE))
        .read_timeout(Some(patience))
        .write_timeout(Some(patience))
        .stmt_cache_size(STATEMENTS_KEPT)
        // As SQLite does, count the rows that match, changed or not.
        .additional_capabilities(CapabilityFlags::CLIENT_FOUND_ROWS)
        .init(session);
    let tls = match settings.tls {
        Tls::Off => return Conn::new(plain),
        Tls::Preferred | Tls::Required => SslOpts::default().with_danger_accept_invalid_certs(true),
        Tls::Verified => {
            SslOpts::default().with_root_cert_path(settings.ca_file.as_ref().map(|file| folder.join(file)))
        }
    };
    match Conn::new(plain.clone().ssl_opts(tls)) {
        Err(Error::DriverError(DriverError::TlsNotSupported)) if settings.tls == Tls::Preferred => Conn::new(plain),
        result => result,
    }
}

fn to_cells(values: &[Value]) -> Vec<Cell> {
    let to_cell = |value: &Value| match value {
        Value::Null => Cell::NULL,
        Value::Bool(flag) => (*flag).into(),
        Value::Number(number) => number.as_i64().map_or(number.as_f64().into(), Cell::Int),
        Value::String(text) => text.into(),
        json => json.to_string().into(),
    };
    values.iter().map(to_cell).collect()
}

fn from_cell(cell: Cell, column: &Column) -> Value {
    match cell {
        Cell::Int(number) => number.into(),
        Cell::UInt(number) => number.into(),
        Cell::Float(number) => number.into(),
        Cell::Double(number) => number.into(),
        // What `sum` gives.
        Cell::Bytes(digits) if column.column_type() == ColumnType::MYSQL_TYPE_NEWDECIMAL => {
            serde_json::from_slice(&digits).unwrap_or_default()
        }
        Cell::Bytes(text) => String::from_utf8_lossy(&text).into(),
        Cell::NULL | Cell::Date(..) | Cell::Time(..) => Value::Null,
    }
}

fn fault(error: Error) -> DatabaseError {
    const DENIED: [u16; 5] = [1044, 1045, 1130, 1142, 1698];
    const NO_DATABASE: u16 = 1049;
    const LOCK_TIMEOUT: u16 = 1205;
    const DISK_FULL: [u16; 2] = [1021, 1114];
    /// Shutting down, killed, or dropped as idle.
    const GONE: [u16; 4] = [1053, 1317, 1927, 4031];
    match error {
        Error::MySqlError(error) if DENIED.contains(&error.code) => DatabaseError::Denied,
        Error::MySqlError(error) if error.code == NO_DATABASE => DatabaseError::NoDatabase,
        Error::MySqlError(error) if error.code == LOCK_TIMEOUT => DatabaseError::Locked,
        Error::MySqlError(error) if DISK_FULL.contains(&error.code) => DatabaseError::Full,
        Error::MySqlError(error) if GONE.contains(&error.code) => DatabaseError::Unreachable(error.message),
        Error::MySqlError(error) => DatabaseError::Refused(error.to_string()),
        Error::DriverError(error) => DatabaseError::Unreachable(error.to_string()),
        Error::IoError(error) => DatabaseError::Unreachable(plainly(&error)),
        Error::CodecError(error) => DatabaseError::Unreachable(
            error.source().and_then(|cause| cause.downcast_ref()).map_or(error.to_string(), plainly),
        ),
        error => DatabaseError::Unreachable(error.to_string()),
    }
}

/// For a handshake only. Later on, the same error is a broken connection.
fn is_old_tls(error: &Error) -> bool {
    let cause: Option<&io::Error> = match error {
        Error::IoError(error) => Some(error),
        Error::CodecError(error) => error.source().and_then(|cause| cause.downcast_ref()),
        _ => None,
    };
    // The first is MySQL 5.7, which answers a hello that it can't serve with an error packet outside TLS.
    matches!(
        cause.and_then(|cause| cause.get_ref()?.downcast_ref()),
        Some(
            rustls::Error::InvalidMessage(InvalidMessage::InvalidContentType)
                | rustls::Error::AlertReceived(AlertDescription::ProtocolVersion | AlertDescription::HandshakeFailure)
        )
    )
}

/// A socket's timeout calls itself "resource temporarily unavailable".
fn plainly(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::WouldBlock => ErrorKind::TimedOut.to_string(),
        ErrorKind::UnexpectedEof => ErrorKind::ConnectionAborted.to_string(),
        _ => error.to_string(),
    }
}

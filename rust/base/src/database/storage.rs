//! Which database to use, as config.yml says.

use std::fmt;

use cinderdeep_config::{Diagnostic, Document, Fields, Value, closest, fold, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Storage {
    /// `None` when the file is at fault. A default in its place would split a network's data in two.
    pub engine: Option<Engine>,
    pub mysql: Mysql,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Sqlite,
    Mysql,
}

impl Engine {
    pub const ALL: [Self; 2] = [Self::Sqlite, Self::Mysql];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sqlite => "sqlite",
            Self::Mysql => "mysql",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mysql {
    pub host: String,
    pub port: u16,
    pub database: String,
    pub user: String,
    pub password: Secret,
    pub tls: Tls,
    pub ca_file: Option<String>,
    /// Letters, digits and `_` only, as it is written into SQL.
    pub table_prefix: String,
    pub server_name: String,
    /// No default stands in for a mistyped key or value.
    pub is_sound: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tls {
    Off,
    Preferred,
    Required,
    Verified,
}

#[derive(Clone, Default, PartialEq)]
pub struct Secret(String);

impl Secret {
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<hidden>")
    }
}

impl Default for Storage {
    fn default() -> Self {
        let mysql = Mysql {
            host: "localhost".to_owned(),
            port: 3306,
            database: "cinderdeep".to_owned(),
            user: "cinderdeep".to_owned(),
            password: Secret::default(),
            tls: Tls::Preferred,
            ca_file: None,
            table_prefix: "cinderdeep_".to_owned(),
            server_name: "main".to_owned(),
            is_sound: true,
        };
        Self { engine: Some(Engine::Sqlite), mysql }
    }
}

pub(super) const KEYS: &[&str] =
    &["host", "port", "database", "user", "password", "tls", "ca-file", "table-prefix", "server-name"];
const ENGINES: [(&str, Engine); 3] = [("sqlite", Engine::Sqlite), ("mysql", Engine::Mysql), ("mariadb", Engine::Mysql)];
const TLS: [(&str, Tls); 4] =
    [("off", Tls::Off), ("preferred", Tls::Preferred), ("required", Tls::Required), ("verified", Tls::Verified)];

impl Storage {
    /// Differs between any two databases.
    pub fn address(&self) -> Option<String> {
        let Mysql { host, port, database, table_prefix, .. } = &self.mysql;
        Some(match self.engine? {
            Engine::Sqlite => "sqlite".to_owned(),
            Engine::Mysql => format!("{host}:{port}/{database}/{table_prefix}"),
        })
    }

    pub fn read(file: &Document, top: &Fields) -> Self {
        let mysql = read_mysql(file, top);
        let engine = match top.get("storage") {
            None if may_mean_mysql(file) => None,
            None => Some(Engine::Sqlite),
            Some(value) => value.choice(&ENGINES).filter(|&engine| engine == Engine::Sqlite || mysql.is_sound),
        };
        if engine.is_none() && !file.is_unusable() {
            let place = top.get("storage").unwrap_or(file.root()).place();
            file.report(Diagnostic::error(place, say!("problem.storage.unchosen")));
        }
        Self { engine, mysql }
    }

    pub fn is_shared(&self) -> bool {
        self.engine == Some(Engine::Mysql)
    }
}

fn read_mysql(file: &Document, top: &Fields) -> Mysql {
    let (usual, problems_before) = (Storage::default().mysql, file.count_problems());
    let fields = top.section("mysql", KEYS);
    let text = |key| fields.read(key, Value::word).map(str::to_owned);
    Mysql {
        host: fields.read("host", |value| name(value, ".-_:", 253)).unwrap_or(usual.host),
        port: fields.read("port", |value| value.whole(1..=65_535)).map_or(usual.port, |port| port as u16),
        database: text("database").unwrap_or(usual.database),
        user: text("user").unwrap_or(usual.user),
        password: text("password").map_or(usual.password, Secret),
        tls: fields.read("tls", |value| value.choice(&TLS)).unwrap_or(usual.tls),
        ca_file: text("ca-file").filter(|file| !file.is_empty()),
        table_prefix: fields.read("table-prefix", |value| name(value, "_", 32)).unwrap_or(usual.table_prefix),
        server_name: fields
            .read("server-name", |value| name(value, "-_", 32))
            .unwrap_or(usual.server_name)
            .to_lowercase(),
        is_sound: file.count_problems() == problems_before,
    }
}

fn name(value: Value, signs: &str, longest: usize) -> Option<String> {
    let word = value.word()?;
    let is_plain = word.chars().all(|letter| letter.is_ascii_alphanumeric() || signs.contains(letter));
    if !is_plain || !(1..=longest).contains(&word.len()) {
        return value.warn(say!("problem.storage.name", signs = signs, limit = longest));
    }
    Some(word.to_owned())
}

/// Of a file with no `storage` that could be read: it may be unreadable, or the line mistyped.
fn may_mean_mysql(file: &Document) -> bool {
    let says_mysql =
        |line: &String| matches!(&words(line)[..], [_, last] if closest(last, ["mysql", "mariadb"]).is_some());
    let text = file.lines().concat();
    file.lines().iter().any(says_mysql)
        || file.is_unusable() && (text.is_empty() || text.contains(char::REPLACEMENT_CHARACTER))
}

/// Up to a comment.
pub(super) fn words(line: &str) -> Vec<String> {
    let line = fold(line.split('#').next().unwrap_or_default());
    line.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

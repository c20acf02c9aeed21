//! Which database to use, as config.yml says.

use std::fmt;

use cinderdeep_config::Kind::{Choice, Name, Text, Whole};
use cinderdeep_config::{Diagnostic, Document, Key, Section, Value, fold, has_strays, say, words_of};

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
        Self { engine: Some(Engine::Sqlite), mysql: Mysql::read(&Section::empty(MYSQL)) }
    }
}

pub(crate) const MYSQL: &[Key] = &[
    Key::new("host", &Name("^[A-Za-z0-9._:-]{1,253}$"))
        .or("localhost")
        .guard()
        .means("Its name or address.", "主机名或地址。"),
    Key::new("port", &Whole(1..=65_535)).or("3306").guard().means("Its port.", "端口。"),
    Key::new("database", &Text).or("cinderdeep").guard().means("The database's name.", "数据库名。"),
    Key::new("user", &Text).or("cinderdeep").guard().means("The user to log in as.", "用户名。"),
    Key::new("password", &Text).or("").guard().means("That user's password.", "密码。"),
    Key::new("tls", &Choice(|| words_of(&TLS)))
        .or("preferred")
        .guard()
        .means("Encryption. verified checks the certificate too.", "加密方式。verified 还会验证证书。"),
    Key::new("ca-file", &Text).or("").guard().means(
        "For verified: a PEM file with your own certificate authority.",
        "用于 verified：自建证书颁发机构的 PEM 文件。",
    ),
    Key::new("table-prefix", &Name("^[A-Za-z0-9_]{1,32}$"))
        .or("cinderdeep_")
        .guard()
        .means("Up to 32 letters, digits and _, before each table name.", "表名前缀，最多 32 个字母、数字或 _。"),
    Key::new("server-name", &Name("^[A-Za-z0-9_-]{1,32}$")).or("main").guard().means(
        "Each server of a network needs its own, and keeps it for good.",
        "群组中的每个子服须使用不同的名称，设定后请勿更改。",
    ),
];
pub(crate) const ENGINES: [(&str, Engine); 3] =
    [("sqlite", Engine::Sqlite), ("mysql", Engine::Mysql), ("mariadb", Engine::Mysql)];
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

    pub fn read(file: &Document, top: &Section, keys: &'static [Key]) -> Self {
        let problems_before = file.count_problems();
        let mut mysql = Mysql::read(&top.section("mysql"));
        // Any stray may be a mistyped `storage`, or a key of `mysql` that lost its indentation.
        let is_tidy = !has_strays(file, keys);
        mysql.is_sound = file.count_problems() == problems_before && is_tidy;
        let engine = match top.get("storage") {
            None if file.is_unusable() => says_just_sqlite(file, keys).then_some(Engine::Sqlite),
            None if !is_tidy || top.is_blank("storage") && mysql != Self::default().mysql => None,
            None => Some(top.choice("storage", &ENGINES)),
            Some(value) => value.choice(&ENGINES).filter(|engine| match engine {
                Engine::Sqlite => is_tidy || says_just_sqlite(file, keys),
                Engine::Mysql => mysql.is_sound,
            }),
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

impl Mysql {
    fn read(mysql: &Section) -> Self {
        Self {
            host: mysql.value_by("host", |value| name(value, ".-_:", 253)),
            port: mysql.value::<u32>("port") as u16,
            database: mysql.value_by("database", database_name),
            user: mysql.value("user"),
            password: Secret(mysql.value("password")),
            tls: mysql.choice("tls", &TLS),
            ca_file: Some(mysql.value::<String>("ca-file")).filter(|file| !file.is_empty()),
            table_prefix: mysql.value_by("table-prefix", |value| name(value, "_", 32)),
            server_name: mysql.value_by("server-name", |value| name(value, "-_", 32)).to_lowercase(),
            is_sound: true,
        }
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

/// The name is logged, so it must not be a whole address with its password.
fn database_name(value: Value) -> Option<String> {
    let name = value.word()?;
    if name.contains([':', '/', '@']) { value.warn(say!("problem.storage.address")) } else { Some(name.to_owned()) }
}

/// Of a file with slips: `storage` is set, and each line that has it parses alone as `storage: sqlite`.
fn says_just_sqlite(file: &Document, keys: &'static [Key]) -> bool {
    let is_sqlite = |line: &String| {
        let alone = Document::parse("", line.as_bytes());
        let engine = alone.section(keys).get("storage").and_then(|value| value.choice(&ENGINES));
        engine == Some(Engine::Sqlite) && alone.count_problems() == 0
    };
    let is_decoded = !file.lines().iter().any(|line| line.contains(char::REPLACEMENT_CHARACTER));
    let has_the_key = |line: &&String| !line.trim_start().starts_with('#') && fold(line).contains("storage");
    let mut lines = file.lines().iter().filter(has_the_key).peekable();
    is_decoded && lines.peek().is_some() && lines.all(is_sqlite)
}

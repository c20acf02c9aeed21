//! A database that the first release left in the middle of a run, on either engine.

use std::path::Path;

use cinderdeep_store::Store;
use mysql::prelude::Queryable;
use rusqlite::Connection;
use tempfile::tempdir;

use crate::support::mysql::{PASSWORD, config, fresh_prefix, port};
use crate::support::{ANN, Files, TestServer};

const ROWS: &str = include_str!("release.sql");
const SQLITE_SCHEMA: [&str; 2] = [include_str!("../../../store/src/driver/sqlite-3.sql"), "PRAGMA user_version = 3"];
const MYSQL_SCHEMA: [&str; 3] = [
    include_str!("../../../store/src/driver/mysql-1.sql"),
    "CREATE TABLE {version} (id INT PRIMARY KEY, version INT NOT NULL)",
    "INSERT INTO {version} VALUES (1, 1)",
];

/// Puts the prefix in place of the braces around each table's name.
fn with_prefix(sql: &str, prefix: &str) -> String {
    let named = |rest: &str| match rest.split_once('}') {
        Some((name, after)) if name.starts_with(char::is_alphabetic) => format!("{prefix}{name}{after}"),
        _ => format!("{{{rest}"),
    };
    let (start, rest) = sql.split_once('{').unwrap();
    start.to_owned() + &rest.split('{').map(named).collect::<String>()
}

/// Returns the config.yml that names the database.
fn leave_database(folder: &Path) -> String {
    let Some(port) = port() else {
        let db = Connection::open(folder.join("cinderdeep.db")).unwrap();
        SQLITE_SCHEMA.iter().for_each(|sql| db.execute_batch(sql).unwrap());
        db.execute_batch("DELETE FROM counters").unwrap();
        db.execute_batch(&with_prefix(&ROWS.replace("{server}", ""), "")).unwrap();
        return String::new();
    };
    let login = mysql::OptsBuilder::new().ip_or_hostname(Some("127.0.0.1")).tcp_port(port).prefer_socket(false);
    let login = login.user(Some("cinderdeep")).pass(Some(PASSWORD)).db_name(Some("cinderdeep"));
    let (mut db, prefix, rows) = (mysql::Conn::new(login).unwrap(), fresh_prefix(), ROWS.replace("{server}", "main"));
    for statement in MYSQL_SCHEMA.into_iter().chain([&*rows]).flat_map(|sql| sql.split_terminator(";\n")) {
        let options = if statement.contains("CREATE") { " CHARACTER SET utf8mb4 COLLATE utf8mb4_bin" } else { "" };
        db.query_drop(with_prefix(statement, &prefix) + options).unwrap();
    }
    config(port, &prefix)
}

/// Ann set out with three emeralds. Unless her file was saved, the kill has undone the key and the first diamonds.
fn upgraded(folder: &Path, was_saved: bool, days_later: i64) -> TestServer {
    let files = Files::arena("{ mobs: { type: zombie } }\nloot: { table: [{ run: give diamond 3 }] }")
        .dungeon_yml("floors: 3\nfloor-clear: { crystals: 10 }\nentry: { key: emerald }")
        .file("config.yml", &leave_database(folder));
    let mut server = TestServer::empty(files, Store::new(Some(folder.into())));
    let third = if was_saved { vec!["diamond"; 3] } else { vec!["emerald"] };
    ["emerald"; 2].into_iter().chain(third).for_each(|id| server.inventory(ANN).put(id));
    server.inventory(ANN).receipts.extend([-1, 1_798_697_599_000].into_iter().filter(|_| was_saved));
    server.clock += days_later * 86_400;
    server.open();
    server
}

/// Crystals, diamonds and emeralds.
fn wealth(server: &mut TestServer) -> (u64, u32, u32) {
    server.command(Some(ANN), "claim all");
    (server.banked("Ann"), server.inventory(ANN).count("diamond"), server.inventory(ANN).count("emerald"))
}

#[test]
fn its_run_resumes_and_pays_each_room_once() {
    for was_saved in [true, false] {
        let folder = tempdir().unwrap();
        let mut server = upgraded(folder.path(), was_saved, 0);
        server.set_out("resume");
        server.play_on();
        assert_eq!(wealth(&mut server), (35, 9, 2), "saved: {was_saved}");
    }
}

#[test]
fn if_it_is_never_resumed_it_banks_all_and_gives_the_key_back() {
    for was_saved in [true, false] {
        let folder = tempdir().unwrap();
        assert_eq!(wealth(&mut upgraded(folder.path(), was_saved, 2)), (15, 6, 3), "saved: {was_saved}");
    }
}

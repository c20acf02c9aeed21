//! A database that the first release left in the middle of a run, on either engine.

use std::fs;
use std::path::Path;

use cinderdeep_records::Operation;
use cinderdeep_store::Store;
use mysql::prelude::Queryable;
use rusqlite::Connection;
use tempfile::tempdir;

use crate::support::mysql::{PASSWORD, config, fresh_prefix, port};
use crate::support::{ANN, Files, TestServer, shipped};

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
fn leave_database(folder: &Path, rows: &str) -> String {
    let Some(port) = port() else {
        let db = Connection::open(folder.join("cinderdeep.db")).unwrap();
        SQLITE_SCHEMA.iter().for_each(|sql| db.execute_batch(sql).unwrap());
        db.execute_batch("DELETE FROM counters").unwrap();
        db.execute_batch(&with_prefix(&rows.replace("{server}", ""), "")).unwrap();
        return String::new();
    };
    let login = mysql::OptsBuilder::new().ip_or_hostname(Some("127.0.0.1")).tcp_port(port).prefer_socket(false);
    let login = login.user(Some("cinderdeep")).pass(Some(PASSWORD)).db_name(Some("cinderdeep"));
    let (mut db, prefix, rows) = (mysql::Conn::new(login).unwrap(), fresh_prefix(), rows.replace("{server}", "main"));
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
        .file("config.yml", &leave_database(folder, ROWS));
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

#[test]
fn it_is_backed_up_as_it_was_and_that_backup_can_be_restored() {
    let folder = tempdir().unwrap();
    let server = upgraded(folder.path(), true, 0);
    let backups: Vec<_> =
        fs::read_dir(folder.path().join("backups")).unwrap().map(|file| file.unwrap().path()).collect();
    let [backup] = &backups[..] else { panic!("{backups:?}") };
    let sql = "SELECT user_version, (SELECT count(checkpoint) FROM runs) FROM pragma_user_version";
    assert_eq!(Connection::open(backup).unwrap().query_row(sql, (), |row| row.try_into()), Ok((3, 1)));

    fs::copy(backup, folder.path().join("restore.db")).unwrap();
    let mut server = server.after_crash_in(folder.path());
    server.assert_said("restore.db is restored");
    server.win("resume");
    assert_eq!(wealth(&mut server), (35, 9, 2));
}

#[test]
fn it_is_not_migrated_until_it_is_backed_up() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("backups"), "").unwrap();
    let mut server = upgraded(folder.path(), true, 0);
    server.assert_said("must be backed up");
    fs::remove_file(folder.path().join("backups")).unwrap();
    server.retry_store();
    server.assert_said("back in order");
    let backup = fs::read_dir(folder.path().join("backups")).unwrap().next().unwrap().unwrap().file_name();
    assert!(backup.to_string_lossy().starts_with("before-upgrade-3-"), "{backup:?}");
}

#[test]
fn a_run_saved_in_its_abyss_goes_on_in_todays_with_all_that_it_had() {
    let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/release-0.1.0");
    let mut server = TestServer::new(Files(cinderdeep_files::read_plugin(&release)));
    server.begin("abyss 7");
    for _ in 0..5 {
        server.clear_room();
        server.click_nth(ANN, 1);
        assert!(server.take_door(0));
    }
    let standing =
        |server: &mut TestServer| (server.gold(), ["floor", "room"].map(|name| server.placeholder(ANN, name)));
    let blessings = |server: &mut TestServer| {
        server.command(Some(ANN), "cards");
        server.menu(ANN)
    };
    let (before, held) = (standing(&mut server), blessings(&mut server));
    assert!(before.0 > 0 && !held.is_empty() && before.1[0].as_deref() == Some("2"), "{before:?} {held:?}");

    server.files = shipped();
    let mut server = server.after_restart();
    server.set_out("resume");
    assert_eq!(standing(&mut server), before);
    assert!(held.iter().all(|card| blessings(&mut server).contains(card)), "{held:?}");
    assert_eq!(server.placeholder(ANN, "class").unwrap(), "Knight");
}

#[test]
fn its_finished_runs_count_and_show_their_payouts_as_before() {
    let folder = tempdir().unwrap();
    let ann = format!("'{ANN}'");
    let diamonds = |amount: u32| format!(r#"'{{"item":{{"id":"diamond","saved":null,"amount":{amount}}}}}'"#);
    let mut rows = format!("INSERT INTO {{players}} VALUES ({ann}, 'Ann', 1, 40);\n");
    let runs =
        [("usual", 0, "victory", 3), ("daily", 0, "wipe", 5), ("practice", 0, "wipe", 8), ("usual", 1, "victory", 9)];
    for ((kind, struck, outcome, floors), run) in runs.into_iter().zip(1..) {
        rows += &format!(
            "INSERT INTO {{runs}} VALUES ({run}, 'd', 'normal', '{kind}', 1, 20000, 1728043200, 1, NULL, NULL, {struck}, 0, '{{server}}');
             INSERT INTO {{entries}} VALUES ({run}, {ann}, 1, 0, 0, '{outcome}', 10, {floors}, 7, 900);\n"
        );
    }
    for (id, state) in [(11, "done"), (12, "waiting"), (13, "done")] {
        rows +=
            &format!("INSERT INTO {{parcels}} VALUES ({id}, {ann}, 1, '{id}', {}, '{state}', NULL);\n", diamonds(id));
    }
    let files = Files::pit().dungeon_yml("entry: { cooldown-seconds: 600 }");
    let files = files.file("config.yml", &leave_database(folder.path(), &rows));
    let mut server = TestServer::empty(files, Store::new(Some(folder.path().into())));
    server.open();
    let migrated = format!("{:?}", server.ask_store(Operation::Account { call: None, player: ANN, change: 0 }));
    assert!(migrated.contains("runs: 2, victories: 1, deepest: 5, kills: 14"), "{migrated}");
    server.assert_answer(None, "admin history Ann", "Paid: 11 × diamond, 13 × diamond");
    server.assert_answer(None, "admin stats d", "50%");
    server.assert_answer(Some(ANN), "play d", "wait");
    assert_eq!(wealth(&mut server), (40, 12, 0));

    // It has the totals counted again, by today's code.
    server.command(None, "admin strike 4");
    assert_eq!(format!("{:?}", server.ask_store(Operation::Account { call: None, player: ANN, change: 0 })), migrated);
}

#[test]
#[ignore = "needs MySQL"]
fn its_backup_restored_after_a_copy_gives_no_purchase_twice() {
    let folder = tempdir().unwrap();
    let mut server = upgraded(folder.path(), true, 0);
    let backup = fs::read_dir(folder.path().join("backups")).unwrap().next().unwrap().unwrap().path();
    server.assert_answer(None, "admin copy sqlite", "All data is copied");
    server.files.0.insert("shop.yml", "wares: { wings: { price: 5, limit: 1, run: [give elytra] } }");
    server.reload("config.yml", "");
    server.assert_answer(Some(ANN), "shop buy wings", "You receive");
    server.autosave();
    fs::copy(backup, folder.path().join("restore.db")).unwrap();
    server.after_crash_in(folder.path()).assert_answer(Some(ANN), "shop buy wings", "received this reward before");
}

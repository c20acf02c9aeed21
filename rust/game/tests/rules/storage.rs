//! Choosing a database, keeping its password, and the journal of an outage.

use std::fs;
use std::path::Path;

use cinderdeep_base::database::Engine;
use cinderdeep_base::wire::{Event, Item};
use cinderdeep_store::Store;
use proptest::prelude::*;
use rusqlite::Connection;

use crate::support::old_mysql::OldMysql;
use crate::support::{ANN, Files, TestServer, cases, mysql, old_mysql, project_text};

#[test]
fn a_file_that_may_mean_mysql_never_falls_back_on_sqlite() {
    let cases = [
        ("", Some(Engine::Sqlite)),
        ("storage: MariaDB", Some(Engine::Mysql)),
        ("storage: sqlite\nmysql: { port: x }", Some(Engine::Sqlite)),
        ("storage: sqlite\nrun: [", Some(Engine::Sqlite)),
        ("storage: mysql\nrun: [", None),
        ("storage: sqlite\nstorage: 'mysql", None),
        ("storage: sqlite\nmax-run: 5", Some(Engine::Sqlite)),
        ("max-runs: x", Some(Engine::Sqlite)),
        ("max-runs: 5\n  storage:mysql", None),
        ("max-runs: 5\n---\nstorage: mysql", None),
        ("storage: mysql\nstorage:", None),
        ("database: { type: my-sql }", None),
        ("storage: mysq", None),
        ("storage: mysql\nstorage: sqlite", None),
        ("storage:\nmysql: { host: db }", None),
        ("storage: mysql\nmysq: { host: db }", None),
        ("storage: mysql\nmysql:\n  host: db\ntable-prefix: net_", None),
        ("storage: mysql\nmysql: { host: db }\nmysql: { port: 1 }", None),
        ("storage: mysql\n---\nmysql: { host: db }", None),
        ("storage: mysql\nmysql:\n  user: me\n    password hunter2", None),
        ("storage: mysql\nmysql: { database: 'mysql://me:hunter2@db/cd' }", None),
        ("s\0t\0o\0r\0a\0g\0e\0:\0 \0m\0y\0s\0q\0l\0", None),
        ("storgae: mysql", None),
        ("storage：mysql", None),
        ("performance:\n  storage: mysql", None),
        ("storage: mysql\nmysql: { tls: verify }", None),
        ("storage: mysql\nmysql: { tsl: verified }", None),
        ("storage: mysql\nmysql: { table-prefix: 'a; DROP' }", None),
    ];
    for (text, engine) in cases {
        let content = Files::pit().file("config.yml", text).content();
        assert_eq!(content.settings.storage.engine, engine, "{text}");
        assert!(engine.is_some() || content.problems.iter().any(|problem| problem.is_error()), "{text}");
    }
    let mut server = TestServer::empty(Files::pit().file("config.yml", "storage: mysq"), Store::new(None));
    server.open();
    server.assert_answer(None, "admin status", "doesn't say clearly");
    server.reload("config.yml", "");
    server.assert_answer(None, "stats Ann", "Runs: 0");
    server.reload("config.yml", "mysql: { host: 127.0.0.1, port: 1, tls: verify }");
    server.assert_answer(None, "admin copy mysql", "doesn't say clearly");
}

#[test]
fn a_problem_of_config_yml_quotes_only_a_line_that_is_proved_public() {
    let cases = [
        ("max-runs: many", "max-runs: many"),
        ("run: { pets: maybe }", "pets: maybe"),
        ("storage: sqlite\nmax-run: hunter2", "did you mean `max-runs`"),
        ("storage: mysql://me:hunter2@x", "write one of sqlite"),
        ("mysql: { host: me/hunter2 }", "Latin letters"),
        ("{ max-runs: x, mysql: { password: hunter2 } }", "from 1 to 500"),
        ("max-runs: &x hunter2\nmysql: { password: *x }", "from 1 to 500"),
        ("max-runs: 5 password:hunter2", "from 1 to 500"),
        ("language: auto\n  hunter2", "write one of"),
        ("language: |\n  hunter2", "write one of"),
        ("mysql:\n  password: 'it's hunter2'", "single quotes"),
    ];
    for (text, expected) in cases {
        let content = Files::pit().file("config.yml", text).content();
        let shown: String =
            content.problems.iter().map(|problem| problem.render(content.languages.of_server(), "")).collect();
        assert!(shown.contains(expected) && !shown.contains("hunter2"), "{shown}");
    }
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn no_slip_in_config_yml_brings_the_password_into_a_log(
        key in prop::sample::select(vec!["  password: ", "  pasword: ", "password: ", "\tpassword: ", "  password:", "  password：",
            "  password:\n    ", "  pass: ", "  密码: ", "  url: mysql://me:", "  password: x\n  password: ", "  password = "]),
        before in "[&*!\\[{'\"%@|>, :a-]{0,2}",
        after in "[\\]}'\", :a]{0,2}",
    ) {
        let shipped = project_text(Path::new("resources/config.yml"), "yml");
        let text = shipped.replace("  password: ''", &format!("{key}{before}hunter2{after}@x"));
        let files = Files(Default::default()).file("config.yml", &text);
        let mut server = TestServer::empty(files.clone(), Store::new(None));
        server.open();
        for line in ["admin check", "admin reload", "admin status"] {
            server.command(Some(ANN), line);
        }
        let told = format!("{:?} {:?}", server.effects, files.content().settings);
        prop_assert!(!told.contains("hunter2"), "{}", server.said());
    }
}

/// Ann has won a run, and left an emerald lying in it, while the database was locked.
fn after_an_outage(folder: &Path) -> (TestServer, Connection) {
    let files = Files::pit().dungeon_yml("floors: 2\nfloor-clear: { rewards: give diamond }");
    let mut server = TestServer::empty(files, Store::new(Some(folder.into())));
    server.open();
    server.begin("d");
    let lock = Connection::open(folder.join("cinderdeep.db")).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    server.send(Event::Uncollected {
        heir: ANN,
        items: vec![Item { id: "emerald".into(), saved: None, name: None, amount: 1, design: None }],
    });
    server.play_on();
    (server, lock)
}

#[track_caller]
fn assert_paid_once(server: &mut TestServer) {
    server.command(Some(ANN), "claim all");
    let items = ["diamond", "emerald"].map(|id| server.inventory(ANN).count(id));
    assert_eq!((items, server.banked("Ann")), ([2, 1], 16));
}

#[test]
fn what_was_earned_in_an_outage_arrives_once_after_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let journal = folder.path().join("unsaved.jsonl");
    let (server, lock) = after_an_outage(folder.path());
    let mut server = server.after_crash_in(folder.path());
    let lines = fs::read(&journal).unwrap();
    drop(lock);
    server.retry_store();
    server.assert_said("/cd claim");
    assert_paid_once(&mut server);
    assert!(!journal.exists());

    // As if it had been killed again before the journal was cleared.
    fs::write(&journal, lines).unwrap();
    server.autosave();
    assert_paid_once(&mut server.after_crash_in(folder.path()));
}

#[test]
fn the_journal_waits_until_the_store_is_told_which_database_to_use() {
    let folder = tempfile::tempdir().unwrap();
    drop(after_an_outage(folder.path()));
    Store::new(Some(folder.path().into())).maintain();
    assert!(folder.path().join("unsaved.jsonl").exists());
}

#[test]
fn a_torn_line_of_the_journal_is_logged_and_costs_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let journal = folder.path().join("unsaved.jsonl");
    let (server, lock) = after_an_outage(folder.path());
    fs::write(&journal, format!("{{\"stamp\": torn{}", fs::read_to_string(&journal).unwrap())).unwrap();
    drop(lock);
    let mut server = server.after_crash_in(folder.path());
    server.assert_said("Apply this change by hand: {\"stamp\": torn");
    assert_paid_once(&mut server);
}

#[test]
fn with_no_journal_either_the_log_gets_what_is_owed() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("unsaved.jsonl")).unwrap();
    let (mut server, _lock) = after_an_outage(folder.path());
    server.assert_said("unsaved.jsonl can't be used");
    for answer in std::mem::replace(&mut server.store, Store::new(None)).close() {
        server.game.answered(answer);
    }
    server.settle();
    server.assert_said("emerald");
}

#[test]
fn a_mysql_whose_tls_is_too_old_is_named_with_the_cure_and_never_tried_without_tls() {
    for answer in [old_mysql::BAD_HANDSHAKE, old_mysql::OLD_PROTOCOL, old_mysql::NO_SHARED_CIPHER] {
        for tls in ["preferred", "required", "verified"] {
            let database = OldMysql::answering(answer);
            let config = format!("{}  tls: {tls}", mysql::config(database.port, "a_"));
            let mut server = TestServer::empty(Files::pit().file("config.yml", &config), Store::new(None));
            server.open();
            server.retry_store();
            let status = server.command(None, "admin status");
            assert!(["TLS is too old", "MySQL 5.7", "tls: off"].iter().all(|part| status.contains(part)), "{status}");
            assert!(!database.saw_plain_login());
        }
    }
}

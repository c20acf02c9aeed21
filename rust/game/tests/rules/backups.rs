//! A backup is safe, and nothing is paid twice.

use std::fs;
use std::net::TcpListener;
use std::path::Path;

use cinderdeep_store::Store;
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use crate::support::{ANN, Files, TestServer, mysql};

const DATABASE: &str = "cinderdeep.db";

fn files(entry: &str) -> Files {
    let rewards = "['give diamond 3', 'money 10', 'command pay {player}']";
    Files::pit().dungeon_yml(&format!("floors: 1\nentry: {{ {entry} }}\nfloor-clear: {{ rewards: {rewards} }}"))
}

fn started(files: Files, folder: &Path) -> TestServer {
    let mut server = TestServer::empty(files, Store::new(Some(folder.into())));
    server.open();
    server
}

fn win(server: &mut TestServer) {
    server.begin("d");
    server.play_on();
}

fn copy_all(from: &Path, to: &Path) {
    for file in fs::read_dir(from).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), to.join(file.file_name())).unwrap();
    }
}

/// The folder as a kill would leave it.
fn snapshot(folder: &Path) -> TempDir {
    let copy = tempdir().unwrap();
    copy_all(folder, copy.path());
    copy
}

/// The store is maintained every two seconds.
fn wait_a_minute(server: &mut TestServer) {
    (0..30).for_each(|_| server.retry_store());
}

/// Diamonds, money and commands, after Ann has tried all that she can.
fn all_that_ann_gets(server: &mut TestServer) -> (u32, f64, usize) {
    server.set_out("resume");
    server.play_on();
    server.quit(ANN);
    server.join(ANN);
    server.command(Some(ANN), "claim all");
    (server.inventory(ANN).count("diamond"), server.money[&ANN], server.commands.len())
}

#[test]
fn a_backup_that_is_put_back_after_a_kill_is_used_as_it_is() {
    for is_whole_folder in [false, true] {
        let folder = tempdir().unwrap();
        win(&mut started(files(""), folder.path()));
        let backup = snapshot(folder.path());
        assert_eq!(fs::read_dir(backup.path()).unwrap().count(), 1);

        let mut server = started(files(""), folder.path());
        win(&mut server);
        let (killed, restored) = (snapshot(folder.path()), snapshot(folder.path()));
        if is_whole_folder {
            copy_all(backup.path(), restored.path());
        } else {
            fs::copy(backup.path().join(DATABASE), restored.path().join(DATABASE)).unwrap();
        }
        assert_eq!(started(files(""), killed.path()).banked("Ann"), 14);
        let mut server = started(files(""), restored.path());
        assert_eq!(server.banked("Ann"), 7);
        server.assert_said("cinderdeep.db-wal.replaced");
    }
}

#[test]
fn the_one_file_is_the_whole_database_within_a_minute() {
    let folder = tempdir().unwrap();
    let mut server = started(files(""), folder.path());
    let balance_in_a_copy = || {
        let copy = tempdir().unwrap();
        fs::copy(folder.path().join(DATABASE), copy.path().join(DATABASE)).unwrap();
        let sql = "SELECT total(crystals) FROM players";
        Connection::open(copy.path().join(DATABASE)).unwrap().query_row(sql, (), |row| row.get::<_, f64>(0)).unwrap()
    };
    assert_eq!(balance_in_a_copy(), 0.0);
    win(&mut server);
    wait_a_minute(&mut server);
    assert_eq!(balance_in_a_copy(), 7.0);
}

#[test]
fn a_backup_that_is_put_back_while_the_server_runs_is_not_written_over() {
    let folder = tempdir().unwrap();
    win(&mut started(files(""), folder.path()));
    let backup = snapshot(folder.path());
    let mut server = started(files(""), folder.path());
    win(&mut server);
    fs::rename(backup.path().join(DATABASE), folder.path().join(DATABASE)).unwrap();
    wait_a_minute(&mut server);
    assert_eq!(server.banked("Ann"), 7);
}

#[test]
fn whenever_the_backup_was_made_restoring_it_pays_nothing_twice() {
    type Moment = fn(&mut TestServer);
    let moments: [(Moment, Moment); 3] = [
        (|server| server.begin("d"), TestServer::play_on),
        (win, |_| {}),
        (
            |server| {
                (server.inventory(ANN).is_full, server.has_economy, server.unknown_commands) =
                    (true, false, vec!["pay"]);
                win(server);
                (server.inventory(ANN).is_full, server.has_economy, server.unknown_commands) = (false, true, vec![]);
            },
            |server| drop(server.command(Some(ANN), "claim all")),
        ),
    ];
    for (number, (before, after)) in moments.into_iter().enumerate() {
        let folder = tempdir().unwrap();
        let mut server = started(files(""), folder.path());
        before(&mut server);
        let backup = snapshot(folder.path());
        after(&mut server);
        let mut server = server.after_restart().after_restart().after_crash_in(backup.path());
        assert_eq!(all_that_ann_gets(&mut server), (3, 10.0, 1), "moment {number}");
    }
}

#[test]
fn a_restored_backup_neither_gives_a_spent_key_back_nor_lets_the_next_run_in_free() {
    let folder = tempdir().unwrap();
    let mut server = started(files("key: stick"), folder.path());
    (0..2).for_each(|_| server.inventory(ANN).put("stick"));
    let before_the_run = snapshot(folder.path());
    server.begin("d");
    let during_the_run = snapshot(folder.path());
    server.play_on();

    server.clock += 2 * 86_400;
    let mut server = server.after_restart().after_crash_in(during_the_run.path());
    server.command(Some(ANN), "claim all");
    assert_eq!(server.inventory(ANN).count("stick"), 1);

    let mut server = server.after_crash_in(before_the_run.path());
    win(&mut server);
    assert_eq!(["stick", "diamond"].map(|id| server.inventory(ANN).count(id)), [0, 6]);
}

#[test]
fn nor_does_it_give_back_a_key_that_was_spent_offline_or_refunded_by_hand() {
    for is_refunded in [false, true] {
        let folder = tempdir().unwrap();
        let mut server = started(files("key: stick").file("config.yml", "run: { hold-seconds: 1 }"), folder.path());
        server.inventory(ANN).put("stick");
        server.begin("d");
        let during_the_run = snapshot(folder.path());
        if is_refunded {
            server.command(None, "admin refund 1");
        }
        server.quit(ANN);
        server.tick(40);
        server.join(ANN);
        server.command(Some(ANN), "claim all");

        server.clock += 2 * 86_400;
        let mut server = server.after_restart().after_crash_in(during_the_run.path());
        server.command(Some(ANN), "claim all");
        assert_eq!(server.inventory(ANN).count("stick"), u32::from(is_refunded));
    }
}

#[test]
fn a_change_of_database_stops_the_runs_and_settles_them_in_their_own() {
    let folder = tempdir().unwrap();
    let mut server = started(files("key: stick"), folder.path());
    server.inventory(ANN).put("stick");
    server.begin("d");
    let unused = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    server.reload("config.yml", &mysql::config(unused, "other_"));
    server.assert_answer(None, "admin runs", "under way: 0");
    server.reload("config.yml", "");
    server.command(Some(ANN), "claim all");
    assert_eq!(server.inventory(ANN).count("stick"), 1);
}

#[test]
fn a_second_server_of_the_same_name_does_not_give_a_reward_again() {
    let mut first = TestServer::new(files(""));
    win(&mut first);
    first.quit(ANN);
    let own_file = first.inventory(ANN).clone();

    *first.inventory(ANN) = Default::default();
    first.autosave();
    let mut second = first.after_crash();
    second.command(Some(ANN), "claim all");
    assert_eq!(second.inventory(ANN).count("diamond"), 0);
    second.assert_answer(None, "admin history Ann", "May not have arrived: 3 × diamond");

    *second.inventory(ANN) = own_file;
    second.autosave();
    let mut first = second.after_crash();
    assert_eq!(all_that_ann_gets(&mut first), (3, 10.0, 1));
    assert!(!first.command(None, "admin history Ann").contains("May not"));
}

#[test]
fn the_journal_of_an_outage_is_written_only_to_its_own_database() {
    let (folder, other) = (tempdir().unwrap(), tempdir().unwrap());
    let mut server = started(files(""), folder.path());
    server.begin("d");
    let lock = Connection::open(folder.path().join(DATABASE)).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    server.play_on();
    server.assert_said("will be banked when the database is back");
    drop(lock);
    let journal = |folder: &TempDir| folder.path().join("unsaved.jsonl");
    fs::rename(journal(&folder), journal(&other)).unwrap();

    let mut server = server.after_crash_in(other.path());
    server.assert_said("earned on another database");
    server.command(Some(ANN), "claim all");
    assert_eq!((server.banked("Ann"), server.inventory(ANN).count("diamond")), (0, 0));

    fs::rename(journal(&other), journal(&folder)).unwrap();
    let mut server = server.after_crash_in(folder.path());
    assert_eq!((all_that_ann_gets(&mut server), server.banked("Ann")), ((3, 10.0, 1), 7));
}

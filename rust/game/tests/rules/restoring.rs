//! The backups that the plugin makes, and putting one back, on either engine.

use std::fs;
use std::path::{Path, PathBuf};

use cinderdeep_base::database::Storage;
use cinderdeep_records::{Operation, StoreRequest};
use cinderdeep_store::Store;
use rusqlite::Connection;
use tempfile::{TempDir, tempdir};

use crate::support::mysql::{config, fresh_prefix, port};
use crate::support::{ANN, Files, TestServer};

const TEN_MINUTES: u64 = 12_000;

fn started(settings: &str) -> (TestServer, TempDir) {
    let (folder, storage) = (tempdir().unwrap(), port().map(|port| config(port, &fresh_prefix())));
    let files = Files::pit()
        .dungeon_yml("floors: 2\nfloor-clear: { crystals: 5, rewards: give diamond }")
        .triggers("first-win: give emerald")
        .file("dungeons/d/shop.yml", "wares: { wings: { price: 10, limit: 1, run: [give elytra] } }")
        .file("config.yml", &format!("{settings}\n{}", storage.unwrap_or_default()));
    let mut server = TestServer::empty(files, Store::new(Some(folder.path().into())));
    server.open();
    (server, folder)
}

/// Returns what is said when the backup's thread has finished.
fn await_backup(server: &mut TestServer) -> String {
    server.effects.clear();
    for _ in 0..6000 {
        if ["backed up in", "failed"].iter().any(|end| server.said().contains(end)) {
            return server.said();
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
        server.retry_store();
    }
    panic!("the backup never ended: {}", server.said())
}

fn backups(folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder.join("backups")).into_iter().flatten();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn back_up(server: &mut TestServer, folder: &Path) -> PathBuf {
    server.assert_answer(None, "admin backup", "Backing up");
    assert!(await_backup(server).contains("backups/manual-2024-10-04-120000.db"));
    folder.join("backups/manual-2024-10-04-120000.db")
}

fn restored(server: TestServer, backup: &Path, folder: &Path) -> TestServer {
    fs::copy(backup, folder.join("restore.db")).unwrap();
    server.after_crash_in(folder)
}

#[test]
fn a_restore_brings_back_that_moment_once_and_keeps_what_it_replaced() {
    let (mut server, folder) = started("");
    let records = |server: &mut TestServer| ["top", "admin history Ann"].map(|line| server.command(None, line));
    server.win("play d");
    let (backup, before) = (back_up(&mut server, folder.path()), records(&mut server));
    server.win("play d");
    assert_eq!(server.banked("Ann"), 20);
    server.autosave();

    let mut server = restored(server, &backup, folder.path());
    server.assert_said("restore.db is restored");
    assert_eq!((server.banked("Ann"), records(&mut server)), (10, before));
    (0..2).for_each(|_| server.win("play d"));
    let mut server = server.after_crash_in(folder.path());
    assert_eq!(server.banked("Ann"), 30);

    let replaced = folder.path().join("backups").join(&backups(folder.path())[0]);
    let sql = "SELECT total(crystals) FROM players";
    assert_eq!(Connection::open(replaced).unwrap().query_row(sql, (), |row| row.get(0)), Ok(20.0));
}

#[test]
fn a_run_in_the_backup_resumes_and_gives_no_item_twice() {
    let (mut server, folder) = started("");
    server.begin("d");
    let backup = back_up(&mut server, folder.path());
    server.play_on();
    server.autosave();
    let mut server = restored(server, &backup, folder.path());
    server.win("resume");
    server.command(Some(ANN), "claim all");
    assert_eq!((server.banked("Ann"), server.inventory(ANN).count("diamond")), (10, 2));
}

#[test]
fn a_file_that_is_no_whole_backup_restores_nothing() {
    let (mut server, folder) = started("");
    server.win("play d");
    let whole = fs::read(back_up(&mut server, folder.path())).unwrap();
    for bytes in [&[], &b"daily-2024-10-04.db"[..], &whole[..whole.len() / 2]] {
        fs::write(folder.path().join("restore.db"), bytes).unwrap();
        server = server.after_crash_in(folder.path());
        server.assert_said("Nothing was restored");
        fs::remove_file(folder.path().join("restore.db")).unwrap();
        server.retry_store();
        assert_eq!(server.banked("Ann"), 10);
    }
}

#[test]
fn each_day_has_one_backup_and_only_our_oldest_daily_ones_go() {
    let (mut server, folder) = started("daily-backups: 2");
    back_up(&mut server, folder.path());
    fs::write(folder.path().join("backups/daily-2024-01-01-keep.db"), "").unwrap();
    for _ in 0..3 {
        server.clock += 86_400;
        server.tick(TEN_MINUTES);
        await_backup(&mut server);
    }
    server.tick(TEN_MINUTES);
    // It would be refused if another daily one had begun.
    server.assert_answer(None, "admin backup", "Backing up");
    await_backup(&mut server);
    assert_eq!(
        backups(folder.path()),
        [
            "daily-2024-01-01-keep.db",
            "daily-2024-10-06.db",
            "daily-2024-10-07.db",
            "manual-2024-10-04-120000.db",
            "manual-2024-10-07-120000.db"
        ]
    );
}

#[test]
fn with_daily_backups_off_only_an_admin_makes_one_and_one_at_a_time() {
    let (mut server, folder) = started("daily-backups: 0");
    server.tick(TEN_MINUTES);
    server.assert_answer(None, "admin backup", "Backing up");
    server.assert_answer(None, "admin backup", "under way");
    server.win("play d");
    await_backup(&mut server);
    assert_eq!((server.banked("Ann"), backups(folder.path())), (10, vec!["manual-2024-10-04-120000.db".into()]));
}

#[test]
fn a_backup_that_fails_says_so_and_play_goes_on() {
    let (mut server, folder) = started("");
    fs::write(folder.path().join("backups"), "").unwrap();
    server.command(None, "admin backup");
    assert!(await_backup(&mut server).contains("The backup of the database failed"));
    server.win("play d");
    assert_eq!(server.banked("Ann"), 10);
}

#[test]
fn a_purchase_that_a_restore_forgets_gives_no_second_item() {
    let (mut server, folder) = started("");
    server.win("play d");
    let backup = back_up(&mut server, folder.path());
    server.assert_answer(Some(ANN), "shop buy wings", "You receive");
    server.autosave();
    let mut server = restored(server, &backup, folder.path());
    server.assert_answer(Some(ANN), "shop buy wings", "received this reward before");
    assert_eq!((server.banked("Ann"), server.inventory(ANN).count("elytra")), (0, 1));
}

#[test]
fn a_restore_from_before_a_rename_follows_the_folder_and_gives_no_second_item() {
    for ids in [&["d", "crypt"][..], &["d", "crypt", "tomb"], &["d", "crypt", "d"]] {
        let (mut server, folder) = started("");
        server.win("play d");
        server.begin("d");
        let backup = back_up(&mut server, folder.path());
        server.command(Some(ANN), "leave");
        for pair in ids.windows(2) {
            server.assert_answer(None, &format!("admin rename {} {}", pair[0], pair[1]), "is now");
        }
        let id = ids[ids.len() - 1];
        server.win(&format!("play {id}"));
        server.assert_answer(Some(ANN), &format!("shop buy {id}/wings"), "You receive");
        server.autosave();

        let mut server = restored(server, &backup, folder.path());
        server.assert_answer(None, &format!("top {id}"), "Ann");
        server.win("resume");
        server.assert_answer(Some(ANN), &format!("shop buy {id}/wings"), "received this reward before");
        server.win(&format!("play {id}"));
        assert_eq!(["elytra", "emerald"].map(|item| server.inventory(ANN).count(item)), [1, 1], "{ids:?}");
    }
}

#[test]
fn a_restore_from_before_a_rename_keeps_a_dungeon_closed_that_no_one_has_played() {
    let (mut server, folder) = started("");
    server.command(None, "admin close d");
    let backup = back_up(&mut server, folder.path());
    server.assert_answer(None, "admin rename d crypt", "is now");
    restored(server, &backup, folder.path()).assert_answer(Some(ANN), "play crypt", "closed");
}

#[test]
#[ignore = "needs MySQL"]
fn a_restore_from_before_a_copy_gives_no_second_item_either() {
    let (mut server, folder) = started("");
    server.win("play d");
    let backup = back_up(&mut server, folder.path());
    server.assert_answer(None, "admin copy sqlite", "All data is copied");
    server.reload("config.yml", "");
    server.assert_answer(Some(ANN), "shop buy wings", "You receive");
    server.autosave();
    let mut server = restored(server, &backup, folder.path());
    server.assert_answer(Some(ANN), "shop buy wings", "received this reward before");
}

#[test]
fn a_journal_of_a_run_that_the_backup_lacks_keeps_no_later_run_from_paying() {
    let (mut server, folder) = started("");
    let backup = back_up(&mut server, folder.path());
    server.begin("d");
    // An outage that nothing ends before the restart.
    server.store.serve(connect_to_nothing());
    server.play_on();
    assert!(folder.path().join("unsaved.jsonl").exists());
    let mut server = restored(server, &backup, folder.path());
    server.command(Some(ANN), "claim all");
    assert_eq!(server.inventory(ANN).count("diamond"), 2);

    server.autosave();
    let mut server = server.after_crash_in(folder.path());
    server.win("play d");
    assert_eq!(server.inventory(ANN).count("diamond"), 4);
}

fn connect_to_nothing() -> StoreRequest {
    let operation = Operation::Connect(Box::new(Storage { engine: None, ..Storage::default() }));
    StoreRequest { asker: None, now: 0, today: 0, operation }
}

//! What a run remembers of the floors behind it.

use cinderdeep_store::Store;
use rusqlite::Connection;
use tempfile::TempDir;

use crate::support::{ANN, Files, TestServer};

/// Ann in room 1, with the database that holds her checkpoint.
fn saved_run(files: Files) -> (TestServer, Connection, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut server = TestServer::empty(files.dungeon_yml("floors: endless"), Store::new(Some(folder.path().into())));
    server.open();
    server.begin("d");
    (server, Connection::open(folder.path().join("cinderdeep.db")).unwrap(), folder)
}

fn checkpoint(database: &Connection) -> String {
    database.query_row("SELECT checkpoint FROM runs", [], |row| row.get(0)).unwrap()
}

/// Returns the doors of each room.
fn go_on(server: &mut TestServer, rooms: usize) -> Vec<Vec<String>> {
    let next = |_| {
        server.clear_room();
        let doors = server.doors();
        assert!(server.take_door(0));
        doors
    };
    (0..rooms).map(next).collect()
}

fn resumed(server: TestServer) -> TestServer {
    let mut server = server.after_restart();
    server.set_out("resume");
    server
}

#[test]
fn a_checkpoint_does_not_grow_with_the_floors() {
    let (mut server, database, _folder) = saved_run(Files::pit());
    go_on(&mut server, 10);
    let early = checkpoint(&database).len();
    go_on(&mut server, 80);
    assert_eq!(server.placeholder(ANN, "floor").unwrap(), "91");
    // Its figures gain a digit or two.
    assert!(checkpoint(&database).len() < early + 10, "{}", checkpoint(&database));
}

#[test]
fn a_run_resumed_in_any_room_is_offered_the_doors_that_it_would_have_had() {
    let files = (Files::new().rooms("combat", 7).rooms("rest", 2).room("once", "type: combat\nmax-per-run: 1"))
        .dungeon_yml("floors: endless")
        .floors("default: { rooms: 2-3, no-repeat: 2 }\nevery: { 3: { no-repeat: 6 } }");
    let start = || {
        let mut server = TestServer::new(files.clone());
        server.begin("d");
        server
    };
    let (mut server, mut doors) = (start(), Vec::new());
    for _ in 0..30 {
        server = resumed(server);
        doors.extend(go_on(&mut server, 1));
    }
    assert_eq!(doors, go_on(&mut start(), 30));
}

#[test]
fn a_run_is_not_resumed_past_the_last_floor_of_a_shortened_dungeon() {
    let (mut server, _database, _folder) = saved_run(Files::pit());
    go_on(&mut server, 4);
    server.files = Files::pit().dungeon_yml("floors: 2");
    resumed(server).assert_said("changed too much");
}

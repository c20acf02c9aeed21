//! What a run remembers of the floors behind it.

use cinderdeep_store::Clerk;
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{ANN, Files, Table};

/// Ann in room 1, with the database that holds her checkpoint.
fn saved_run(files: Files) -> (Table, Connection, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::empty(files.dungeon_yml("floors: endless"), Clerk::new(Some(folder.path().into())));
    table.open();
    table.begin("d");
    (table, Connection::open(folder.path().join("cinderdeep.db")).unwrap(), folder)
}

fn checkpoint(database: &Connection) -> String {
    database.query_row("SELECT checkpoint FROM runs", [], |row| row.get(0)).unwrap()
}

/// Returns the doors of each room.
fn go_on(table: &mut Table, rooms: usize) -> Vec<Vec<String>> {
    let next = |_| {
        table.clear_room();
        let doors = table.doors();
        assert!(table.take_door(0));
        doors
    };
    (0..rooms).map(next).collect()
}

fn resumed(table: Table) -> Table {
    let mut table = table.after_restart();
    table.set_out("resume");
    table
}

#[test]
fn a_checkpoint_does_not_grow_with_the_floors() {
    let (mut table, database, _folder) = saved_run(Files::pit());
    go_on(&mut table, 10);
    let early = checkpoint(&database).len();
    go_on(&mut table, 80);
    assert_eq!(table.placeholder(ANN, "floor").unwrap(), "91");
    // Its figures gain a digit or two.
    assert!(checkpoint(&database).len() < early + 10, "{}", checkpoint(&database));
}

#[test]
fn a_run_resumed_in_any_room_is_offered_the_doors_that_it_would_have_had() {
    let files = (Files::new().rooms("combat", 7).rooms("rest", 2).room("once", "type: combat\nmax-per-run: 1"))
        .dungeon_yml("floors: endless")
        .floors("default: { rooms: 2-3, no-repeat: 2 }\nevery: { 3: { no-repeat: 6 } }");
    let start = || {
        let mut table = Table::new(files.clone());
        table.begin("d");
        table
    };
    let (mut table, mut doors) = (start(), Vec::new());
    for _ in 0..30 {
        table = resumed(table);
        doors.extend(go_on(&mut table, 1));
    }
    assert_eq!(doors, go_on(&mut start(), 30));
}

#[test]
fn a_checkpoint_that_lists_every_room_taken_is_resumed_on_its_floor() {
    let (table, database, _folder) = saved_run(Files::pit());
    let mut old: Value = serde_json::from_str(&checkpoint(&database)).unwrap();
    old.as_object_mut().unwrap().remove("earlier").unwrap();
    old["path"] = json!(vec!["pit"; 6]);
    database.execute("UPDATE runs SET checkpoint = ?", [old.to_string()]).unwrap();
    let mut table = resumed(table);
    go_on(&mut table, 1);
    assert_eq!(resumed(table).placeholder(ANN, "floor").unwrap(), "7");
}

#[test]
fn a_run_is_not_resumed_past_the_last_floor_of_a_shortened_dungeon() {
    let (mut table, _database, _folder) = saved_run(Files::pit());
    go_on(&mut table, 4);
    table.files = Files::pit().dungeon_yml("floors: 2");
    resumed(table).assert_said("changed too much");
}

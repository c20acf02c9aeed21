//! A server with many dungeons pays only for the one that changes.

use std::sync::Arc;

use cinderdeep_base::registry::Registry;
use cinderdeep_base::wire::{Effect, Event};
use cinderdeep_game::content::Content;
use cinderdeep_records::Operation;

use crate::support::{ANN, CELL, Files, TestServer};

const WALLED_IN: &str =
    "type: boss\nblueprint: { palette: { s: stone, e: entry, d: door }, layers: [sss, esd, .s., .s.] }";

/// `d` is one floor long. The others are `e0`, `e1` and so on.
fn with_others(count: usize) -> Files {
    (0..count).fold(Files::pit().dungeon_yml("floors: 1"), |files, number| {
        let files = files.file(&format!("dungeons/e{number}/dungeon.yml"), "floors: 1");
        files.file(&format!("dungeons/e{number}/rooms/boss/room.yml"), &format!("type: boss\n{CELL}"))
    })
}

fn reread(server: &mut TestServer, line: &str) -> Content {
    server.folders_read.take();
    server.game.handle(Event::Command { sender: server.sender(None), words: vec![line.into()] });
    let content = server.game.take_reading().unwrap().perform(&server.disk(), &Registry::default(), "en");
    server.game.files_read(Ok(content.clone()));
    server.settle();
    content
}

/// The dungeons that are not the very same as before.
fn loaded_anew<'a>(before: &Content, after: &'a Content) -> Vec<&'a str> {
    let anew = after.playable().filter(|dungeon| !before.playable().any(|known| Arc::ptr_eq(known, dungeon)));
    anew.map(|dungeon| dungeon.id.as_str()).collect()
}

#[test]
fn a_reload_loads_only_the_dungeons_whose_files_or_settings_changed() {
    let mut server = TestServer::new(with_others(2));
    let first = reread(&mut server, "admin reload");
    server.files.0.insert("dungeons/e1/rooms/rest/room.yml", "type: rest");
    server.files.0.insert("config.yml", "max-runs: 3");
    let second = reread(&mut server, "admin reload");
    assert_eq!(loaded_anew(&first, &second), ["e1"]);
    server.files.0.insert("config.yml", "roguelike: { door: { choices: 1 } }");
    assert_eq!(loaded_anew(&second, &reread(&mut server, "admin reload")), ["d", "e0", "e1"]);
}

#[test]
fn a_check_or_a_reload_of_one_dungeon_reads_no_other_whose_main_file_is_the_same() {
    for line in ["admin check D", "admin reload D"] {
        let mut server = TestServer::new(with_others(3));
        server.files.0.insert("dungeons/e0/rooms/rest/room.yml", "type: rest");
        server.files.0.insert("dungeons/e2/dungeon.yml", "floors: 2");
        reread(&mut server, line);
        assert_eq!(server.folders_read.take(), ["dungeons/d", "dungeons/e2"]);
        assert!(reread(&mut server, "admin reload").dungeon("e0").unwrap().find_room("rest").is_some());
    }
}

#[test]
fn a_reload_of_one_dungeon_says_that_it_left_the_others() {
    let mut server = TestServer::new(with_others(1));
    server.assert_answer(None, "admin reload D", "Edits to a dungeon other than d may still be waiting");
    assert!(!server.command(None, "admin reload").contains("waiting"));
    assert!(!TestServer::new(with_others(0)).command(None, "admin reload d").contains("waiting"));
}

#[test]
fn a_reload_of_an_unknown_dungeon_changes_nothing() {
    let mut server = TestServer::new(with_others(0));
    server.files.0.insert("dungeons/d/dungeon.yml", "name: Renamed");
    server.assert_answer(None, "admin reload nowhere", "There is no dungeon");
    assert!(!server.command(None, "top d").contains("Renamed"));
    server.assert_answer(None, "admin reload d", "Reloaded");
    server.assert_answer(None, "top d", "Renamed");
}

#[test]
fn a_broken_room_is_reported_by_each_check_and_reload_whether_or_not_it_has_changed() {
    let mut server = TestServer::new(with_others(1).file("dungeons/e0/rooms/boss/room.yml", WALLED_IN));
    for line in ["admin check", "admin check e0", "admin reload", "admin reload e0"] {
        server.assert_answer(Some(ANN), line, "dungeons/e0/rooms/boss/room.yml");
    }
    server.files.0.insert("dungeons/d/rooms/boss/room.yml", WALLED_IN);
    server.assert_answer(Some(ANN), "admin check d", "dungeons/d/rooms/boss/room.yml");
    server.assert_answer(None, "admin reload d", "Nothing was changed");
}

#[test]
fn an_unchanged_dungeon_closes_and_opens_with_the_mode_whose_win_it_asks_for() {
    let mut server = TestServer::new(with_others(1).dungeon_yml("entry: { wins: E0 normal }"));
    for (modes, is_open) in [("hard", false), ("normal", true)] {
        server.files.0.insert("dungeons/e0/dungeon.yml", format!("modes: {{ {modes}: {{}} }}"));
        assert_eq!(reread(&mut server, "admin reload").dungeon("d").is_some(), is_open);
    }
}

#[test]
fn a_generated_hall_is_in_memory_only_while_it_is_used_unless_it_is_very_large() {
    let dungeon = Files::pit().room("vast", "type: rest\nsize: [41, 13, 41]").dungeon();
    let [pit, vast] = ["pit", "vast"].map(|id| &dungeon[dungeon.find_room(id).unwrap()]);
    let in_use = pit.layout();
    assert!(Arc::ptr_eq(&in_use, &pit.layout()));
    let unused = Arc::into_inner(in_use).expect("the room holds none");
    assert_eq!(unused, *pit.layout());
    assert!(Arc::into_inner(vast.layout()).is_none());
}

fn with_placeholders(files: Files) -> TestServer {
    let mut server = TestServer::new(files);
    server.send(Event::PlaceholdersOffered);
    server.tick(41);
    server
}

#[test]
fn a_new_record_sends_the_same_placeholders_however_many_dungeons_there_are() {
    let [alone, among_many] = [0, 20].map(|others| {
        let mut server = with_placeholders(with_others(others));
        let before = server.effects.len();
        server.win("play d");
        server.tick(41);
        let sent = server.effects[before..].iter().filter_map(|effect| match effect {
            Effect::PublishChanges { values, .. } => Some(values.keys().cloned()),
            _ => None,
        });
        sent.flatten().collect::<Vec<_>>()
    });
    assert_eq!(alone, among_many);
    assert!(alone.contains(&"top_d_normal_depth_1_name".to_owned()));
    assert!(alone.iter().all(|key| key.starts_with("top_d_normal_") && key.contains("_1_")), "{alone:?}");
}

#[test]
fn the_rankings_of_many_dungeons_are_asked_for_a_few_a_tick() {
    let mut server = with_placeholders(with_others(20));
    assert_eq!(server.placeholder(ANN, "top_e9_normal_depth_1_name").unwrap(), "");
    let mut asked = Vec::new();
    for _ in 0..1200 {
        server.game.handle(Event::Tick { spent_nanos: 0, epoch_seconds: server.clock, utc_offset_seconds: 0 });
        let mut dungeons: Vec<_> = (server.game.take_store_requests().into_iter())
            .filter_map(|request| match request.operation {
                Operation::Top { ranking, .. } => Some(ranking.dungeon),
                _ => None,
            })
            .collect();
        dungeons.dedup();
        asked.extend((!dungeons.is_empty()).then_some(dungeons.len()));
    }
    assert_eq!(asked, [4, 4, 4, 4, 4, 1]);
}

#[test]
fn a_deleted_dungeons_rankings_go_and_those_of_one_with_a_longer_id_stay() {
    let files = with_others(1).file("dungeons/e0_normal/dungeon.yml", "");
    let mut server = with_placeholders(files.file("dungeons/e0_normal/rooms/boss/room.yml", "type: boss"));
    let read = |server: &TestServer| {
        ["e0", "e0_normal"].map(|id| server.placeholder(ANN, &format!("top_{id}_normal_depth_1_name")).is_some())
    };
    assert_eq!(read(&server), [true, true]);
    server.files.0.folders.get_mut("dungeons").unwrap().folders.remove("e0");
    server.command(None, "admin reload");
    server.tick(1);
    assert_eq!(read(&server), [false, true]);
}

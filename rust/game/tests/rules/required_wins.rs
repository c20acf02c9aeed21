//! `entry.wins`: one dungeon opens the next.

use crate::support::{ANN, Files, TestServer};

/// `d` has two modes, and `sequel` has this dungeon.yml.
fn saga(sequel: &str) -> Files {
    let files = Files::pit().dungeon_yml("name: Crypt\nfloors: 1\nmodes: { normal: {}, hard: { health: 2 } }");
    let files = files.file("dungeons/sequel/rooms/hall/room.yml", "type: combat\nsize: small");
    files.file("dungeons/sequel/dungeon.yml", sequel).file("dungeons/sequel/rooms/boss/room.yml", "type: boss")
}

#[test]
fn every_member_needs_the_win_and_practice_is_none() {
    let mut server = TestServer::new(saga("entry: { wins: D }"));
    server.win("play d 77");
    assert!(server.set_out("play sequel").contains("Ann must first win Crypt."));
    server.win("play d");
    server.team_up();
    assert!(server.set_out("play sequel").contains("Bob must first win Crypt."));
    server.command(Some(ANN), "party leave");
    server.set_out("play sequel");
    assert!(server.inside.contains_key(&ANN));
}

#[test]
fn a_win_in_a_named_mode_must_be_in_that_mode_and_not_struck() {
    let mut server = TestServer::new(saga("entry: { wins: [d Hard] }"));
    server.win("play d normal");
    assert!(server.set_out("play sequel").contains("Ann must first win Crypt (hard)."));
    server.win("play d hard");
    server.command(None, "admin strike 2");
    assert!(server.set_out("play sequel").contains("must first win"));
    server.win("play d hard");
    server.set_out("play sequel");
    assert!(server.inside.contains_key(&ANN));
}

#[test]
fn an_unknown_dungeon_or_mode_is_named_at_load_and_lets_no_one_in() {
    for (wins, problem) in
        [("dd", "wins.dungeon! ?d"), ("d harf", "wins.mode! ?hard"), ("d hard sequel", "wins.words!")]
    {
        let files = saga(&format!("floors: 1\nentry:\n  wins:\n  - d\n  - {wins}"));
        assert_eq!(files.problems(), [format!("dungeon.yml:5 {problem}")]);
        assert!(TestServer::new(files).set_out("play sequel").contains("has an error"));
    }
    let mut server = TestServer::new(saga("modes: { open: {}, secret: { entry: { wins: nowhere } } }"));
    assert!(server.set_out("play sequel secret").contains("The mode secret is closed"));
    assert!(server.set_out("play sequel open").contains("Entering"));
}

#[test]
fn a_win_that_no_new_player_can_get_is_named_at_load() {
    let unwinnable = "dungeon.yml:1 wins.unwinnable";
    assert_eq!(saga("entry: { wins: d }").dungeon_yml("entry: { wins: sequel }").problems(), [unwinnable; 2]);
    assert_eq!(saga("entry: { wins: d }").dungeon_yml("floors: endless").problems(), [unwinnable]);
    assert_eq!(saga("modes: { normal: {}, hard: { entry: { wins: sequel normal } } }").problems(), [""; 0]);
}

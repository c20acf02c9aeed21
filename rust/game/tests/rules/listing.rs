//! A dungeon's `description`, `hidden` and `exit`.

use cinderdeep_base::wire::{Effect, Location, Typed};

use crate::support::{ANN, BOB, Files, TestServer};

fn offers(server: &TestServer, line: &str) -> Vec<String> {
    let words = line.split(' ').map(Into::into).collect();
    server.game.complete(&Typed { sender: server.sender(Some(ANN)), words, player_names: Vec::new() })
}

#[test]
fn a_description_stands_in_the_list_and_the_menu() {
    let mut server = TestServer::new(Files::pit().dungeon_yml("description: [Cold stone., Old bones.]"));
    server.assert_answer(Some(ANN), "play", "Cold stone.\n    Old bones.");
    server.command(Some(ANN), "");
    assert!(server.lore(ANN, "d (normal)").starts_with("Cold stone.\nOld bones.\nFloors"));
}

#[test]
fn a_hidden_dungeon_is_offered_to_no_player_but_can_be_played() {
    let files = Files::pit().file("dungeons/crypt/dungeon.yml", "hidden: true");
    let mut server = TestServer::new(files.file("dungeons/crypt/rooms/boss/room.yml", "type: boss"));
    for line in ["play", "play crypr", "play nonsense", "top", "daily", "leave", ""] {
        assert!(!server.command(Some(ANN), line).contains("crypt"), "{line}");
    }
    assert_eq!(server.menu(ANN)[..2], ["d (normal)", "Daily run"]);
    assert_eq!([offers(&server, "play "), offers(&server, "daily ")], [["d"]; 2]);
    assert_eq!(offers(&server, "admin start Ann "), ["crypt", "d"]);
    assert!(server.set_out("play crypt").contains("Entering crypt"));
}

#[test]
fn the_exit_goes_on_the_tickets_of_those_who_play_and_not_of_a_watching_admin() {
    let mut server =
        TestServer::fighting(Files::pit().dungeon_yml("exit: { world: lobby, at: [-3, 64, 7.25], yaw: 90 }"));
    server.command(Some(BOB), "admin spectate Ann");
    let exit = Location { world: "lobby".into(), x: -2.5, y: 64.0, z: 7.25, yaw: 90.0 };
    assert!(server.effects.contains(&Effect::SetExit { player: ANN, exit }) && server.inside.contains_key(&BOB));
    assert_eq!(server.count(|effect| matches!(effect, Effect::SetExit { player: BOB, .. })), 0);
}

#[test]
fn an_exit_that_cannot_be_read_is_named_and_leads_home() {
    for (exit, problem) in [
        ("{ at: [1, 2, 3] }", "key.missing"),
        ("{ world: lobby, at: [1, 2] }", "value.point"),
        ("{ world: lobby, at: [1, up, 3] }", "value.number"),
    ] {
        let files = Files::pit().dungeon_yml(&format!("exit: {exit}"));
        assert_eq!(files.problems(), [format!("dungeon.yml:1 {problem}")]);
        assert_eq!(files.dungeon().exit, None);
    }
}

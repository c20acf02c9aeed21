//! `admin debug`.

use crate::support::{ANN, BOB, Files, TestServer};

fn files() -> Files {
    Files::arena("{ mobs: { type: zombie } }\nloot: { table: [{ run: give diamond 3 }] }")
        .dungeon_yml("floors: 2\nmodes: { hard: { health: 1.5 } }")
}

/// Each without its spans.
fn logged(server: &TestServer) -> Vec<String> {
    let said = server.said();
    said.lines().filter(|line| line.starts_with("run{")).map(|line| line.split_once("}: ").unwrap().1.into()).collect()
}

#[test]
fn a_followed_run_logs_its_doors_its_mobs_its_script_lines_and_why_it_did_not_pay() {
    let mut server = TestServer::new(files());
    server.assert_answer(None, "admin debug ann", "follows each run of Ann");
    server.set_out("play d hard 7");
    server.take_door(0);
    server.clear_room();
    let expected = [
        "Door 1 leads to pit (Combat)",
        "Door 1 leads to pit (Combat)",
        "zombie gets health ×1.5 and damage ×1. Factors: mode (health ×1.5, damage ×1, level 0)",
        "Script: give diamond 3",
        "Ann is not paid: the run is practice, a daily limit is reached, or another plugin keeps the player from all harm",
    ];
    assert_eq!(logged(&server)[..5], expected);
    server.assert_said("run{id=1}:room{id=pit floor=1 number=1}: Script: give diamond 3");
}

#[test]
fn only_the_followed_run_is_logged_and_only_until_it_is_turned_off() {
    let mut server = TestServer::new(files());
    server.join(BOB);
    server.command(None, "admin debug Bob");
    server.set_out("play d");
    server.take_door(0);
    assert_eq!(logged(&server), [""; 0]);

    server.assert_answer(None, "admin debug 1", "follows run #1");
    server.clear_room();
    let lines = logged(&server);
    assert!(lines.contains(&"Script: give diamond 3".to_owned()), "{lines:?}");
    assert!(!lines.iter().any(|line| line.contains("not paid")), "{lines:?}");

    server.assert_answer(None, "admin debug off", "follows no run");
    server.effects.clear();
    server.play_on();
    assert_eq!(logged(&server), [""; 0]);
    assert_eq!(server.inventory(ANN).count("diamond"), 6);
}

#[test]
fn a_line_that_is_skipped_or_a_command_that_pays_no_one_says_so() {
    let lines = "['chance 0% give diamond', 'if {floor} > 5 then give diamond', 'command say hello']";
    let mut server = TestServer::new(Files::pit().triggers(&format!("run-start: {lines}")));
    server.command(None, "admin debug Ann");
    server.set_out("play d 7");
    let lines = logged(&server);
    assert!(lines[2].ends_with("its chance didn't come up"), "{lines:?}");
    assert!(lines[4].ends_with("it applies to no player"), "{lines:?}");
    assert!(lines[6].starts_with("Ann is not paid: the run is practice"), "{lines:?}");
}

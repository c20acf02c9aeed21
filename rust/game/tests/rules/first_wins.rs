//! The `first-win` script pays each player once for each dungeon.

use cinderdeep_records::{DurableWrite, Operation};
use cinderdeep_store::Store;

use crate::support::{ANN, BOB, Files, TestServer};

const BOUNTY: &str = "first-win: [give elytra, delay 5s, give elytra, crystals 1000, money 50, message Well done]";

fn files(dungeon_yml: &str) -> Files {
    Files::pit().dungeon_yml(&format!("floors: 1\nfloor-clear: {{ crystals: 0 }}\n{dungeon_yml}")).triggers(BOUNTY)
}

fn haul(server: &mut TestServer) -> (usize, u64, f64) {
    server.command(Some(ANN), "claim all");
    let money = server.money.get(&ANN).copied().unwrap_or_default();
    (server.inventory(ANN).count("elytra") as usize, server.banked("Ann"), money)
}

#[test]
fn only_the_first_win_plays_the_script_in_whichever_mode() {
    let mut server = TestServer::new(files("modes: { normal: {}, hard: { health: 2 } }"));
    server.win("play d");
    assert_eq!(haul(&mut server), (2, 1000, 50.0));
    let mut server = server.after_restart();
    server.win("play d hard");
    server.assert_said("Victory!");
    assert_eq!(haul(&mut server), (2, 1000, 50.0));
    assert!(!server.said().contains("Well done"));
}

#[test]
fn a_newcomer_is_paid_beside_a_veteran() {
    let mut server = TestServer::new(files(""));
    server.win("play d");
    server.team_up();
    server.win("play d");
    assert_eq!([ANN, BOB].map(|player| server.inventory(player).count("elytra")), [2, 2]);
}

#[test]
fn a_defeat_or_an_unpaid_win_does_not_use_it_up() {
    let mut server = TestServer::fighting(files("entry: { paid-runs-a-day: 1 }"));
    server.die(ANN);
    server.tick(100);
    server.win("play d");
    server.assert_said("waits for a win that pays");
    server.clock += 86_400;
    server.tick(1);
    server.win("play d 77");
    assert_eq!(haul(&mut server), (0, 0, 0.0));
    server.win("play d");
    assert_eq!(haul(&mut server), (2, 1000, 50.0));
}

#[test]
fn a_win_before_there_was_a_script_does_not_use_it_up() {
    let mut server = TestServer::new(files("").triggers(""));
    server.win("play d");
    server.reload("dungeons/d/trigger.yml", BOUNTY);
    server.win("play d");
    assert_eq!(haul(&mut server), (2, 1000, 50.0));
}

/// As when another server of the network has paid it since this one read the player's record.
#[test]
fn the_store_refuses_a_second_bounty_to_a_server_that_knows_of_no_first() {
    let mut server = TestServer::new(files(""));
    server.loses = |operation| matches!(operation, Operation::Account { .. });
    server.win("play d");
    server.win("play d");
    assert_eq!(server.said().matches("Well done").count(), 2);
    assert_eq!(haul(&mut server), (2, 1000, 50.0));
}

#[test]
fn a_last_room_that_is_played_again_after_a_crash_pays_once() {
    let mut server = TestServer::fighting(files(""));
    server.loses = |operation| matches!(operation, Operation::Write(DurableWrite::Settle { .. }));
    server.clear_room();
    let mut server = server.after_crash();
    server.win("resume");
    server.assert_said("Victory!");
    assert_eq!(haul(&mut server), (2, 1000, 50.0));
}

#[test]
fn a_crash_at_any_step_of_the_victory_neither_loses_nor_doubles_it() {
    for steps in 0..60 {
        let mut server = TestServer::fighting(files(""));
        server.steps_left = steps;
        server.kill_all();
        server.tick(40);
        let mut server = server.after_crash();
        server.win("resume");
        server.win("play d");
        let (items, crystals, money) = haul(&mut server);
        // Money whose payment a crash cut off stays in doubt.
        assert!((items, crystals) == (2, 1000) && money <= 50.0, "after {steps} steps: {items} {crystals} {money}");
    }
}

#[test]
fn a_first_time_names_the_crystals_that_it_banks_and_only_if_there_are_any() {
    for (line, is_named) in [("crystals 7", true), ("give apple", false)] {
        let files = files(&format!("ascensions: [{{ bounty: {line} }}]")).triggers(&format!("first-win: {line}"));
        let mut server = TestServer::new(files);
        server.win("play d");
        server.win("play d normal a1");
        let said = server.said();
        let named = ["Your first win banks", "pays its bounty. +"].map(|text| said.contains(text));
        assert!(said.contains("pays its bounty") && named == [is_named; 2], "{said}");
    }
}

#[test]
fn a_server_that_starts_over_with_an_empty_database_pays_it_anew() {
    let mut server = TestServer::empty(files(""), Store::new(None));
    server.open();
    server.win("play d");
    server.autosave();
    server.store = Store::new(None);
    let mut server = server.after_crash();
    server.win("play d");
    assert_eq!(haul(&mut server).0, 4);
}

//! Parties that anyone may join.

use crate::support::{ANN, BOB, CAT, Files, TestServer};

fn listed(dungeon_yml: &str) -> TestServer {
    let mut server = TestServer::new(Files::pit().dungeon_yml(dungeon_yml));
    server.command(Some(ANN), "party open d");
    server
}

#[test]
fn a_listed_party_is_found_and_joined_until_it_is_full_for_its_dungeon() {
    let mut server = listed("name: Crypt\nplayers: 1-2");
    server.command(Some(BOB), "party find d");
    assert!(server.lore(BOB, "Ann's party").starts_with("Bound for: Crypt\nMembers (1/2): Ann"));
    server.click(BOB, "Ann's party");
    server.assert_answer(Some(ANN), "party list", "Ann, Bob");
    server.assert_answer(Some(CAT), "party find", "No open party has room");
    server.assert_answer(Some(CAT), "party join Ann", "That party is full");
    server.command(Some(BOB), "party leave");
    server.assert_answer(Some(CAT), "party join Ann", "Cat joins the party");
}

#[test]
fn no_one_joins_a_party_that_is_not_listed_or_is_away() {
    let endings: [fn(&mut TestServer); 4] = [
        |server| drop(server.command(Some(ANN), "party close")),
        |server| drop(server.command(Some(ANN), "play d")),
        |server| {
            server.quit(ANN);
            server.join(ANN)
        },
        |server| {
            server.command(Some(CAT), "party invite Ann");
            server.command(Some(ANN), "party accept");
        },
    ];
    for end in endings {
        let mut server = listed("");
        end(&mut server);
        server.assert_answer(Some(BOB), "party join Ann", "leads no open party");
        server.assert_answer(Some(BOB), "party find", "No open party");
    }
}

#[test]
fn only_a_leader_lists_and_no_one_joins_twice() {
    let mut server = listed("");
    server.assert_answer(Some(ANN), "party join Ann", "You are in a party");
    server.command(Some(BOB), "party join Ann");
    server.assert_answer(Some(BOB), "party join Ann", "You are in a party");
    server.assert_answer(Some(BOB), "party open", "Only the party's leader");
}

#[test]
fn a_listing_does_not_give_a_hidden_dungeon_away() {
    let mut server = listed("name: Crypt\nhidden: true");
    server.command(Some(BOB), "party find");
    assert!(server.lore(BOB, "Ann's party").starts_with("Bound for: a hidden dungeon"));
}

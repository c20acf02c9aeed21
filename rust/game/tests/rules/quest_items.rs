//! Items that stay in their run, and that the party holds together.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::Effect;

use crate::support::{ANN, BOB, Files, TestServer};

fn story(triggers: &str) -> Files {
    Files::pit().items("items: { rusty_key: { type: trial_key, name: Key, quest: true } }").triggers(triggers)
}

fn held(server: &TestServer, by: PlayerId) -> u32 {
    let lent = |effect: &Effect| match effect {
        Effect::Equip { player, loans, .. } if *player == by => Some(loans.iter().map(|loan| loan.amount).sum()),
        _ => None,
    };
    server.effects.iter().rev().find_map(lent).unwrap_or(0)
}

#[test]
fn a_quest_item_is_lent_even_in_practice_and_is_no_reward() {
    for command in ["play d", "play d 1"] {
        let mut server = TestServer::new(story("run-start: give rusty_key 2"));
        server.set_out(command);
        server.take_door(0);
        server.assert_said("Ann gets 2 × Key");
        assert_eq!(held(&server, ANN), 2);
        server.command(Some(ANN), "leave");
        server.command(Some(ANN), "claim all");
        assert_eq!(server.inventory(ANN).items, []);
    }
}

#[test]
fn a_line_gives_a_party_no_more_than_one_player() {
    let server = TestServer::fighting_together(story("run-start: give rusty_key"));
    assert_eq!([held(&server, ANN), held(&server, BOB)], [1, 0]);
}

#[test]
fn take_begins_with_its_own_player_and_goes_on_to_a_partner() {
    let files = story("run-start: give rusty_key 3\nplayer-down: [give rusty_key, delay 1s, take rusty_key 2]");
    let mut server = TestServer::fighting_together(files);
    server.die(BOB);
    server.tick(30);
    server.clear_room();
    assert_eq!([held(&server, ANN), held(&server, BOB)], [2, 0]);
}

#[test]
fn take_stops_at_what_the_party_has() {
    let server = TestServer::fighting(story("run-start: [give rusty_key, take rusty_key 5, give rusty_key 2]"));
    assert_eq!(held(&server, ANN), 2);
}

#[test]
fn a_leavers_quest_items_pass_to_a_partner_even_across_a_crash() {
    let mut server = TestServer::fighting_together(story("run-start: give rusty_key 2"));
    server.clear_room();
    server.take_door(0);
    server.command(Some(ANN), "leave");
    server.assert_said("Bob now carries 2 × Key");
    assert_eq!(held(&server, BOB), 2);

    let mut server = server.after_crash();
    server.join(BOB);
    server.command(Some(BOB), "resume");
    server.tick(70);
    assert_eq!(held(&server, BOB), 2);
}

#[test]
fn a_room_that_is_played_again_does_not_give_its_quest_item_twice() {
    let mut server = TestServer::fighting(story("room-clear: give rusty_key"));
    server.clear_room();
    let before = held(&server, ANN);
    let mut server = server.after_crash();
    server.set_out("resume");
    assert_eq!(held(&server, ANN), before - 1);
    server.clear_room();
    assert_eq!(held(&server, ANN), before);
}

#[test]
fn a_shop_sells_a_quest_item_in_an_unpaid_run() {
    let files = story("").floors("default: { rooms: 1, first: shop }");
    let mut server = TestServer::new(files.room("shop", "type: shop\nshop: [{ item: rusty_key }]"));
    server.set_out("play d 1");
    server.take_door(0);
    server.step_on_altar(ANN);
    server.click_nth(ANN, 1);
    assert_eq!(held(&server, ANN), 1);
}

#[test]
fn take_refuses_any_other_item() {
    assert_eq!(story("run-start: take diamond").problems(), ["trigger.yml:1 item.take"]);
    assert_eq!(story("run-start: take").problems(), ["trigger.yml:1 script.example"]);
}

#[test]
fn a_variable_counts_the_partys_quest_items_and_no_script_can_set_it() {
    let script = "[give rusty_key 3, take rusty_key, 'if {has_rusty_key} == 2 then message Keys {has_rusty_key}']";
    let server = TestServer::fighting_together(story(&format!("run-start: {script}")));
    server.assert_said("Keys 2");
    assert!(story("run-start: set has_rusty_key 1").messages().concat().contains("that a script can set"));
}

#[test]
fn a_quest_item_behind_a_delay_is_given_before_the_door_saves_the_run() {
    let mut server = TestServer::new(story("run-start: [delay 60s, give rusty_key]"));
    server.set_out("play d");
    server.take_door(0);
    let mut server = server.after_crash();
    server.set_out("resume");
    assert_eq!(held(&server, ANN), 1);
}

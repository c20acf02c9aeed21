//! What the store is spared, as a network's servers share it.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::Event;
use cinderdeep_records::Operation;
use cinderdeep_store::Store;
use rusqlite::Connection;

use crate::support::{ANN, BOB, Files, TestServer};

fn typed(server: &TestServer, player: PlayerId, line: &str) -> Event {
    Event::Command { sender: server.sender(Some(player)), words: vec![line.into()] }
}

/// All that the store is asked because of this event.
fn requests(server: &mut TestServer, event: Event) -> Vec<Operation> {
    server.game.handle(event);
    let mut asked = Vec::new();
    while let requests @ [_, ..] = &server.game.take_store_requests()[..] {
        for request in requests {
            asked.push(request.operation.clone());
            server.store.serve(request.clone()).into_iter().for_each(|answer| server.game.answered(answer));
        }
    }
    server.settle();
    asked
}

#[test]
fn a_blade_command_has_statistics_read_again_only_when_it_changed_the_crystals() {
    let mut server = TestServer::armed("");
    let counts = ["show", "bag", "temper", "temper", "buy power", "checkin", "checkin"].map(|words| {
        let command = typed(&server, ANN, &format!("blade {words}"));
        requests(&mut server, command).len()
    });
    assert_eq!(counts, [1, 1, 1, 1, 1, 2, 1]);
    assert_eq!(server.placeholder(ANN, "crystals").unwrap(), "5");
}

#[test]
fn a_blades_placeholder_follows_each_change_of_its_power() {
    let mut server = TestServer::armed("claim: { power: 7 }\ntemper: { odds: { rise: 1, fall: 0 }, gain: 2 }");
    let power = |server: &TestServer| server.placeholder(ANN, "blade_power").unwrap();
    assert_eq!(power(&server), "7");
    server.blade(ANN, "temper");
    assert_eq!(power(&server), "9");
    server.treat(ANN, "power");
    assert_eq!(power(&server), "14");
}

#[test]
fn a_blade_and_its_bag_are_shown_while_another_holds_the_write_lock() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = TestServer::empty(Files::pit(), Store::new(Some(folder.path().into())));
    server.open();
    let mut server = server.with_blades();
    server.blade(ANN, "temper");
    // A clock that is set back changes the blade.
    server.pass(-3600);
    let writer = Connection::open(folder.path().join("cinderdeep.db")).unwrap();
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    server.assert_blade(ANN, "show", "Power: ");
    server.assert_blade(ANN, "bag", "empty");
    server.assert_blade(ANN, "checkin", "out of order");
}

#[test]
fn news_is_not_asked_for_until_a_realm_is_open() {
    let mut server = TestServer::armed("duel: { consent: false }");
    server.quit(BOB);
    server.blade(ANN, "duel Bob");
    server.command(None, "blade off");
    server.online.insert(BOB);
    let (name, locale) = ("Bob".into(), "en_us".into());
    let joined =
        Event::Joined { player: BOB, name, locale, world: None, away: false, token: i64::MIN, receipts: Vec::new() };
    assert!(!requests(&mut server, joined).iter().any(|request| matches!(request, Operation::News { .. })));
    server.assert_answer(None, "blade on", "Ann");
}

#[test]
fn someone_who_leaves_before_the_store_answers_is_shown_no_menu() {
    let mut server = TestServer::new(Files::pit());
    let items = vec![serde_json::from_str(r#"{ "id": "diamond", "amount": 1 }"#).unwrap()];
    server.quit(ANN);
    server.send(Event::Uncollected { heir: ANN, items });
    server.join(ANN);
    server.game.handle(typed(&server, ANN, "claim"));
    server.quit(ANN);
    assert_eq!(server.menu(ANN), [""; 0]);
    server.join(ANN);
    server.command(Some(ANN), "claim");
    assert!(server.menu(ANN).contains(&"diamond".to_owned()));
}

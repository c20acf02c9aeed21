//! What the store is spared, as a network's servers share it.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::Event;
use cinderdeep_records::Request;
use cinderdeep_store::Clerk;
use rusqlite::Connection;

use crate::support::{ANN, BOB, Files, Table};

fn typed(table: &Table, player: PlayerId, line: &str) -> Event {
    Event::Command { sender: table.sender(Some(player)), words: vec![line.into()] }
}

/// All that the store is asked because of this event.
fn requests(table: &mut Table, event: Event) -> Vec<Request> {
    table.game.handle(event);
    let mut asked = Vec::new();
    while let errands @ [_, ..] = &table.game.take_errands()[..] {
        for errand in errands {
            asked.push(errand.request.clone());
            table.clerk.serve(errand.clone()).into_iter().for_each(|answer| table.game.answered(answer));
        }
    }
    table.settle();
    asked
}

#[test]
fn a_blade_command_has_statistics_read_again_only_when_it_changed_the_crystals() {
    let mut table = Table::armed("");
    let counts = ["show", "bag", "temper", "temper", "buy power", "checkin", "checkin"].map(|words| {
        let command = typed(&table, ANN, &format!("blade {words}"));
        requests(&mut table, command).len()
    });
    assert_eq!(counts, [1, 1, 1, 1, 1, 2, 1]);
    assert_eq!(table.placeholder(ANN, "crystals").unwrap(), "5");
}

#[test]
fn a_blades_placeholder_follows_each_change_of_its_power() {
    let mut table = Table::armed("claim: { power: 7 }\ntemper: { odds: { rise: 1, fall: 0 }, gain: 2 }");
    let power = |table: &Table| table.placeholder(ANN, "blade_power").unwrap();
    assert_eq!(power(&table), "7");
    table.blade(ANN, "temper");
    assert_eq!(power(&table), "9");
    table.treat(ANN, "power");
    assert_eq!(power(&table), "14");
}

#[test]
fn a_blade_and_its_bag_are_shown_while_another_holds_the_write_lock() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::empty(Files::pit(), Clerk::new(Some(folder.path().into())));
    table.open();
    let mut table = table.with_blades();
    table.blade(ANN, "temper");
    // A clock that is set back changes the blade.
    table.pass(-3600);
    let writer = Connection::open(folder.path().join("cinderdeep.db")).unwrap();
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    table.assert_blade(ANN, "show", "Power: ");
    table.assert_blade(ANN, "bag", "empty");
    table.assert_blade(ANN, "checkin", "out of order");
}

#[test]
fn news_is_not_asked_for_until_a_realm_is_open() {
    let mut table = Table::armed("duel: { consent: false }");
    table.quit(BOB);
    table.blade(ANN, "duel Bob");
    table.command(None, "blade off");
    table.online.insert(BOB);
    let (name, locale) = ("Bob".into(), "en_us".into());
    let joined =
        Event::Joined { player: BOB, name, locale, world: None, away: false, token: i64::MIN, receipts: Vec::new() };
    assert!(!requests(&mut table, joined).iter().any(|request| matches!(request, Request::News { .. })));
    table.assert_answer(None, "blade on", "Ann");
}

#[test]
fn someone_who_leaves_before_the_store_answers_is_shown_no_menu() {
    let mut table = Table::new(Files::pit());
    let items = vec![serde_json::from_str(r#"{ "id": "diamond", "amount": 1 }"#).unwrap()];
    table.quit(ANN);
    table.send(Event::Uncollected { heir: ANN, items });
    table.join(ANN);
    table.game.handle(typed(&table, ANN, "claim"));
    table.quit(ANN);
    assert_eq!(table.menu(ANN), [""; 0]);
    table.join(ANN);
    table.command(Some(ANN), "claim");
    assert!(table.menu(ANN).contains(&"diamond".to_owned()));
}

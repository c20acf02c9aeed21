//! What waits for the disk, for a builder or for a claim, and what a season's end keeps.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Event, Item, Sender};

use crate::cap::Turn;
use crate::support::{ANN, CELL, Files, TestServer};

/// All in one tick, before the host has served any.
fn flood(server: &mut TestServer, count: usize, line: fn(usize) -> String) -> String {
    for number in 0..count {
        let words = line(number).split(' ').map(Into::into).collect();
        server.game.handle(Event::Command { sender: server.sender(None), words });
    }
    server.settle();
    server.said()
}

#[test]
fn tasks_for_the_disk_are_refused_past_their_limit() {
    type Line = fn(usize) -> String;
    let cases: [(Line, usize); 2] = [
        (|number| format!("admin create --roguelike new{number}"), 20),
        (|number| format!("admin scaling set elites.chance {}", number % 100), 100),
    ];
    let turn = Turn::take();
    for (line, most) in cases {
        for count in [most, most + 1, 5000] {
            let said = turn.within(32, &line(count), || flood(&mut TestServer::new(Files::pit()), count, line));
            assert_eq!(said.matches("Try again in a moment").count(), count - most, "{said:.500}");
        }
    }
}

#[test]
fn ten_rooms_are_open_for_editing() {
    let room = format!("type: combat\n{CELL}");
    let files = (1..=30).fold(Files::pit(), |files, number| files.room(&format!("r{number}"), &room));
    Turn::take().within(48, "benches", || {
        let mut server = TestServer::new(files);
        for number in 1..=30 {
            let builder = PlayerId::from_u128(100 + number);
            server.join_as(builder, &format!("Builder{number}"));
            let sender = Sender { player: Some(builder), ..server.sender(Some(ANN)) };
            let said = server.command_from(sender, &format!("admin room open d r{number}"));
            assert_eq!(said.contains("10 rooms are being edited"), number > 10, "{said}");
        }
    });
}

#[test]
fn a_claim_of_more_than_the_store_reads_at_once_gives_all_in_one_line() {
    Turn::take().within(32, "a claim", || {
        let mut server = TestServer::new(Files::pit());
        let bone = Item { id: "bone".into(), saved: None, name: None, amount: 1, design: None };
        server.inventory(ANN).is_full = true;
        server.send(Event::Uncollected { heir: ANN, items: vec![bone; 10_001] });
        server.inventory(ANN).is_full = false;
        server.effects.clear();
        server.command(Some(ANN), "claim all");
        server.tick(420);
        assert!(server.said().contains("received: 10001.") && server.said().lines().count() == 1, "{}", server.said());
        assert_eq!(server.inventory(ANN).count("bone"), 10_001);
    });
}

#[test]
fn a_season_keeps_ten_places_of_a_ranking() {
    Turn::take().within(16, "an archive", || {
        let mut server = TestServer::new(Files::pit().file("seasons.yml", "days: 30"));
        for floors in 1..=700 {
            server.put_on_record(PlayerId::from_u128(100 + u128::from(floors)), &format!("P{floors}"), floors);
        }
        server.command(None, "admin season end 1");
        let said = server.command(None, "top d depth s1");
        assert!(said.contains("10. P691") && !said.contains("P690"), "{said}");
        server.assert_answer(None, "admin export d normal depth s1", "Rows: 10");
    });
}

//! Commands, and what scripts do during a run.

use crate::cap::{Turn, numbered};
use crate::support::{ANN, Files, TestServer};

/// Ann in a fight with one zombie, just after these lines have run.
fn after(lines: &str) -> TestServer {
    TestServer::fighting(Files::pit().triggers(&format!("room-enter: {{ room: pit, run: [{lines}] }}")))
}

#[test]
fn a_command_is_refused_past_its_limits() {
    type Line = fn(usize) -> String;
    let cases: [(Line, usize, usize, &str); 5] = [
        (|words| "a ".repeat(words), 16, 100_000, "16 words"),
        (|letters| "深".repeat(letters), 100, 1_000_000, "100 characters"),
        (|letters| format!("admin create --roguelike {}", "a".repeat(letters)), 64, 100, "up to 64 letters"),
        (|floors| format!("admin rogue preview d 1 floors={floors}"), 50, usize::MAX, "to 50"),
        (|amount| format!("admin crystals Ann add {amount}"), 1_000_000_000, usize::MAX, "to 1000000000"),
    ];
    let turn = Turn::take();
    for (line, most, far, refusal) in cases {
        for count in [most, most + 1, far] {
            let said = turn.within(16, refusal, || TestServer::new(Files::pit()).command(None, &line(count)));
            assert_eq!(said.contains(refusal), count > most, "{count} against {refusal}: {said:.500}");
        }
    }
}

#[test]
fn a_capture_past_the_largest_room_is_refused_before_it_is_read() {
    let line = "admin room capture d a -29999999 -64 -29999999 29999999 319 29999999";
    let said = Turn::take().within(16, line, || TestServer::new(Files::pit()).command(Some(ANN), line));
    assert!(said.contains("160 × 128 × 160"), "{said}");
}

#[test]
fn a_line_summons_at_most_50_mobs_and_a_room_holds_100() {
    let turn = Turn::take();
    for (lines, summons) in [(1, 50), (200, 100)] {
        let mobs = turn.within(16, "summons", || after(&numbered("spawn husk 1e18", lines)).mobs);
        assert_eq!(mobs.values().filter(|mob| mob.creature.kind == "husk").count(), summons);
    }
}

#[test]
fn a_line_gives_at_most_2304_items() {
    let given = Turn::take().within(16, "items", || {
        after("give diamond 1e18").inventory(ANN).items.iter().map(|item| item.amount).sum::<u32>()
    });
    assert_eq!(given, 2304);
}

#[test]
fn a_player_carries_at_most_a_billion() {
    assert_eq!(Turn::take().within(16, "gold", || after(&numbered("gold 1e18", 200)).gold()), 1_000_000_000);
}

#[test]
fn a_run_plays_at_most_256_scripts_at_once() {
    let turn = Turn::take();
    let waiting = numbered("{ run: [delay 50, message xyzzy] }", 200);
    let files = Files::pit().triggers(&format!("run-start: [{waiting}]\nroom-enter: [{waiting}]"));
    let said = turn.within(16, "scripts", || {
        let mut server = TestServer::new(files);
        server.set_out("play d");
        server.tick(60);
        server.said()
    });
    assert_eq!(said.matches("xyzzy").count(), 256);
    assert!(said.contains("has 256 scripts waiting"), "{said}");
}

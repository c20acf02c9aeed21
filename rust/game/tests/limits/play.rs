//! Commands, and what scripts do during a run.

use cinderdeep_base::board::{Board, Ranking};
use cinderdeep_base::gear::Gear;
use cinderdeep_base::wire::{Effect, Event};
use cinderdeep_records::{Answer, MOST_EXPORTED, Reply, Score};

use crate::cap::{Turn, numbered};
use crate::support::open_world::{MOB, kill, sighting, world};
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
fn a_party_holds_at_most_9999_of_a_quest_item() {
    let files = Files::pit().items("items: { key: { type: trial_key, quest: true } }");
    let files =
        files.triggers(&format!("run-start: [{}, 'message Held: {{has_key}}.']", numbered("give key 1e18", 199)));
    Turn::take().within(16, "quest items", || TestServer::fighting(files).assert_said("Held: 9999."));
}

#[test]
fn a_player_holds_at_most_16_flasks() {
    let server = Turn::take().within(16, "flasks", || after(&numbered("flask 16", 200)));
    let held = |effect: &Effect| match effect {
        Effect::Equip { loans, .. } => Some(loans.iter().map(|loan| loan.amount).sum::<u32>()),
        _ => None,
    };
    assert_eq!(server.effects.iter().filter_map(held).max(), Some(16));
}

#[test]
fn a_variable_stays_within_a_billion() {
    let turn = Turn::take();
    for sign in ["", "-"] {
        let lines = numbered(&format!("add n {sign}1e18"), 199);
        let files = Files::pit().scripts("variables: { run: n }");
        let files = files.triggers(&format!("run-start: [{lines}, 'message It is {{n}}.']"));
        turn.within(16, "a variable", || TestServer::fighting(files).assert_said(&format!("It is {sign}1000000000.")));
    }
}

#[test]
fn a_draft_has_at_most_14_cards() {
    let cards = numbered("cN: { effects: { damage: 0.1 } }", 500);
    let files =
        Files::pit().cards(&format!("draft: {{ choices: 7 }}\ncards: {{ {cards} }}")).triggers("run-start: draft");
    let files = files.file("dungeons/d/shop.yml", "wares: { wide: { price: 1, limit: 20, draft-choices: 1 } }");
    let offered = Turn::take().within(16, "a draft", || {
        let mut server = TestServer::new(files);
        server.command(None, "admin crystals Ann add 20");
        (0..20).for_each(|_| server.assert_answer(Some(ANN), "shop buy wide", "You bought"));
        server.set_out("play d");
        server.menu(ANN)
    });
    assert_eq!(offered.len(), 14, "{offered:?}");
}

#[test]
fn a_flood_of_areas_or_changed_blocks_is_skipped() {
    let turn = Turn::take();
    let floods = [
        ("pool at=players count=16 radius=16 for=60s every=10", "too many areas or victims"),
        ("block 1 1 1 40 2 40 gold_block, block 1 1 1 40 2 40 air", "faster than the server sets them"),
    ];
    for (lines, warning) in floods {
        let files = Files::open_arena(&format!(
            "{{ mobs: {{ type: zombie }} }}\ntriggers: {{ room-enter: [{}] }}",
            numbered(lines, 100)
        ));
        turn.within(32, lines, || TestServer::fighting(files).assert_said(warning));
    }
}

#[test]
fn a_kill_in_the_open_world_gives_at_most_64_times_its_loot_256_of_an_item_and_a_million() {
    let table = "{ items: { diamond: '1e18 * {level}' }, money: '1e18 * {level}', crystals: '1e18 * {level}' }";
    Turn::take().within(16, "drops", || {
        let drops = format!("drops: {{ enabled: true, multiplier: '1e18 * {{level}}', tables: {{ a: {table} }} }}");
        let mut server = world(&drops, 20);
        server.meet(MOB, sighting("zombie"));
        let items = server.game.loot(&kill(MOB, 0)).items;
        let count = |id| items.iter().filter(|item| item.id == id).map(|item| item.amount).sum::<u32>();
        // The game drops the first two itself.
        assert_eq!([count("rotten_flesh"), count("diamond")], [2 * 63, 256]);
        server.send(Event::Slain { kill: kill(MOB, 0) });
        server.tick(400);
        assert_eq!((server.money[&ANN], server.banked("Ann")), (1e6, 1_000_000));
    });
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

#[test]
fn the_largest_export_is_written_and_says_that_it_ends_there() {
    let said = Turn::take().within(64, "an export", || {
        let mut server = TestServer::new(Files::pit());
        let score = |run| Score { run, player: ANN, name: "Sixteen_letters_".into(), floors: 30, time: 99_999 };
        let (dungeon, mode) = ("d".into(), "normal".into());
        let ranking = Ranking { dungeon, mode, gear: Gear::Own, ascension: 0, board: Board::Depth };
        let reply = Reply::Export { ranking, season: None, scores: (0..MOST_EXPORTED).map(score).collect() };
        server.game.answered(Answer { asker: Some(server.sender(None)), reply });
        server.settle();
        server.said()
    });
    assert!(said.contains("The first 100000 rows"), "{said}");
}

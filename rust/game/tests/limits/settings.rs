//! The limits that no key declares.

use cinderdeep_base::factors::Factors;

use crate::cap::{Turn, numbered};
use crate::support::Files;

const ROOM: &str = "dungeons/d/rooms/a/room.yml";
const DUNGEON: &str = "dungeons/d/dungeon.yml";
const FLOORS: &str = "dungeons/d/floors.yml";
const ITEMS: &str = "dungeons/d/items.yml";
const SCRIPTS: &str = "dungeons/d/scripts.yml";
const WORLD: &str = "world-scaling.yml";

/// The file, its text with `@` for the number, and the greatest.
const NUMBERS: &[(&str, &str, usize)] = &[
    (DUNGEON, "floors: @", 1000),
    (DUNGEON, "entry: { fee: @ }", 1_000_000_000),
    (FLOORS, "floors: { @: { rooms: 1 } }", 1_000_000),
    (ROOM, "size: [@, 5, 15]", 63),
    (ROOM, "size: [15, @, 15]", 30),
    (ITEMS, "items: { a: { type: stick, attributes: { armor: @ } } }", 1_000_000),
    (WORLD, "drops: { tables: { a: { items: { diamond: @ } } } }", 256),
    (WORLD, "drops: { tables: { a: { money: @ } } }", 1_000_000),
    (WORLD, "drops: { tables: { a: { crystals: @ } } }", 1_000_000),
];

fn files(path: &str, text: &str, filling: &str) -> Files {
    let kind = if path == ROOM { "type: combat\n" } else { "" };
    Files::pit().file(path, &format!("{kind}{}", text.replace('@', filling)))
}

fn script(line: String) -> Files {
    Files::pit().triggers(&format!("run-start: {line}"))
}

#[test]
fn a_duel_has_at_most_50_rare_outcomes() {
    let turn = Turn::take();
    // Four are built in.
    let rare = |count| files("blades.yml", "duel: { rare: { @ } }", &numbered("rN: { chance: 0 }", count - 4));
    turn.check(32, "the limit is 50 entries", [50, 15_000], rare);
}

#[test]
fn each_number_is_refused_past_its_limit() {
    let turn = Turn::take();
    for &(path, text, most) in NUMBERS {
        println!("{text}");
        turn.check(16, &format!("to {most}"), [most, usize::MAX], |number| files(path, text, &number.to_string()));
    }
}

#[test]
fn a_party_adds_at_most_100_000_levels() {
    let turn = Turn::take();
    for (written, level) in [("100000", 100_000), ("100001", 100_000), ("-1e18", -100_000)] {
        let dungeon = turn.within(16, written, || files(DUNGEON, "party-bonus: { level: @ }", written).dungeon());
        assert_eq!(dungeon.difficulty(&dungeon.modes[0], 1, 2, Factors::NEUTRAL).party.level, level);
    }
}

#[test]
fn a_wave_has_at_most_500_mobs_in_all() {
    let wave = |mobs| files(ROOM, "waves: { mobs: [@] }", &numbered("{ type: zombie, count: 100 }", mobs));
    Turn::take().check(16, "over the limit of 500 mobs", [5, 500], wave);
}

#[test]
fn a_script_line_is_skipped_past_its_limits() {
    let turn = Turn::take();
    for prefix in ["chance 1 ", "if 1=1 then "] {
        turn.check(16, "past the limit of 8", [8, 80], |depth| script(prefix.repeat(depth) + "draft"));
    }
    turn.check(16, "past the limit of 8", [8, 80], |depth| script("blast then ".repeat(depth) + "draft"));
    let lines = [
        ("delay @s", 3600),
        ("effect speed @s", 3600),
        ("effect speed 1s @", 256),
        ("pool for=@s", 60),
        ("blast count=@", 16),
        ("blast radius=@", 16),
        ("pool every=@s", 60),
        ("line width=@", 16),
        ("cone range=@", 32),
        ("dash @", 16),
        ("push @", 16),
        ("pull @", 16),
        ("checkpoint here lives=@", 100),
    ];
    for (line, most) in lines {
        println!("{line}");
        let ability = |number: usize| Files::pit().with_skill(&line.replace('@', &number.to_string()));
        turn.check(16, "can't be read", [most, usize::MAX], ability);
    }
}

#[test]
fn a_line_changes_at_most_4096_blocks() {
    let turn = Turn::take();
    for line in ["block 0 0 0 31 3 @ stone", "particle flame 0 0 0 31 3 @"] {
        let room = format!("size: [63, 8, 63]\ntriggers: {{ room-enter: {line} }}");
        turn.check(32, "more than 4096 blocks", [31, 62], |far| files(ROOM, &room, &far.to_string()));
    }
}

#[test]
fn a_script_has_at_most_2000_lines_with_those_that_it_calls() {
    let (turn, refusal) = (Turn::take(), "has more than 2000 lines");
    // Each call is a line too.
    let calls = |lines: usize| {
        let (calls, rest) = (numbered("call a", lines / 100), ",draft".repeat(lines % 100));
        files(SCRIPTS, "scripts: { @ }", &format!("a: [{}], b: [{calls}{rest}]", numbered("draft", 99)))
    };
    turn.check(16, refusal, [2000, 20_000], calls);
    let doubling: String = (1..100).map(|at| format!(", s{at}: [call s{0}, call s{0}]", at - 1)).collect();
    assert!(turn.log_of(16, "doubling", &files(SCRIPTS, "scripts: { s0: draft@ }", &doubling)).contains(refusal));
}

#[test]
fn an_items_lore_has_at_most_200_lines() {
    let lore = |lines: usize| {
        let texts: Vec<_> = (0..lines).step_by(300).map(|done| "\\na".repeat((lines - done).min(300) - 1)).collect();
        files(ITEMS, "items: { a: { type: stick, lore: [\"a@\"] } }", &texts.join("\", \"a"))
    };
    Turn::take().check(16, "the limit is 200 entries", [200, 12_000], lore);
}

#[test]
fn there_are_at_most_200_gates_of_33_blocks_a_side() {
    let turn = Turn::take();
    let gates = |count, side: usize| {
        let text = format!("{{ dungeon: d, world: w, from: [1, 1, 1], to: [{side}, 1, {side}] }}");
        (0..count).fold(Files::pit(), |files, number| files.file(&format!("gates/g{number}.yml"), &text))
    };
    turn.check(16, "the limit is 200 gates", [200, 1000], |count| gates(count, 33));
    turn.check(16, "at most 33 blocks a side", [33, 29_999_999], |side| gates(1, side));
}

#[test]
fn a_name_is_refused_past_its_length() {
    let turn = Turn::take();
    let names = [
        ("blades.yml", "default-realm: @", 32, "up to 32 characters"),
        ("config.yml", "mysql: { table-prefix: @ }", 32, "1 to 32 Latin letters"),
        ("config.yml", "mysql: { server-name: @ }", 32, "1 to 32 Latin letters"),
        (DUNGEON, "modes: { @: {} }", 100, "this mode is skipped"),
        (ITEMS, "items: { @: { type: stick } }", 64, "can't be an id"),
        ("dungeons/d/mobs.yml", "mobs: { @: { type: husk } }", 64, "can't be an id"),
        ("shop.yml", "wares: { @: { price: 1, run: give stick } }", 64, "can't be an id"),
        ("dungeons/d/achievements.yml", "achievements: { @: { if: '{won} = 1' } }", 64, "can't be an id"),
        (ROOM, "markers: { named: { @: [3, 1, 3] } }", 24, "can't name a marker"),
        (SCRIPTS, "variables: { run: @ }", 32, "can't name a variable"),
    ];
    for (path, text, most, refusal) in names {
        turn.check(16, refusal, [most, 1000], |length| files(path, text, &"a".repeat(length)));
    }
}

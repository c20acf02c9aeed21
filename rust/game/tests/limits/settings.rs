//! The lengths of lists, and the greatest numbers.

use crate::cap::{Turn, numbered};
use crate::support::Files;

const ROOM: &str = "dungeons/d/rooms/a/room.yml";
const DUNGEON: &str = "dungeons/d/dungeon.yml";
const FLOORS: &str = "dungeons/d/floors.yml";
const CARDS: &str = "dungeons/d/cards.yml";
const TRIGGERS: &str = "dungeons/d/trigger.yml";
const WORLD: &str = "world-scaling.yml";

/// The file, its text with `@` for the entries, one entry, and how many there may be.
const LISTS: &[(&str, &str, &str, usize)] = &[
    ("config.yml", "run: { allowed-commands: [@] }", "cN", 200),
    ("blades.yml", "realms: { @ }", "rN: wN", 100),
    ("blades.yml", "realms: { a: [@] }", "wN", 200),
    ("blades.yml", "duel: { rare: { a: { text: [@] } } }", "a", 20),
    (WORLD, "exclude: { worlds: [@] }", "wN", 1000),
    (WORLD, "exclude: { spawn-reasons: [@] }", "spawner", 100),
    (DUNGEON, "modes: { @ }", "mN: {}", 32),
    (DUNGEON, "entry: { worlds: [@] }", "wN", 200),
    (DUNGEON, "entry: { conditions: [@] }", "'%a_b% > N'", 20),
    (FLOORS, "default: { boss-pool: [@] }", "boss", 1000),
    (FLOORS, "on-floor-start: [@]", "draft", 200),
    (CARDS, "cards: { @ }", "cN: {}", 500),
    (CARDS, "cards: { a: {}, b: { requires: [@] } }", "a", 20),
    (CARDS, "draft: { when: [@] }", "boss", 20),
    (TRIGGERS, "run-start: [@]", "draft", 200),
    (TRIGGERS, "run-start: { floor: [@] }", "N", 1000),
    (ROOM, "floors: [@]", "N", 100),
    (ROOM, "waves: [@]", "{ mobs: { type: zombie } }", 100),
    (ROOM, "waves: { mobs: [@] }", "{ type: zombie }", 500),
    (ROOM, "loot: { table: [@] }", "{ run: draft }", 200),
    (ROOM, "phases: [@]", "{ at: 0.5 }", 20),
    (ROOM, "shop: [@]", "{ item: apple }", 21),
    (ROOM, "event: { choices: [@] }", "{ name: a }", 4),
    (ROOM, "markers: { doors: [@] }", "[3, 1, 3]", 3),
    (ROOM, "markers: { spawns: [@] }", "[3, 1, 3]", 200),
];

/// The file, its text with `@` for the number, and the greatest.
const NUMBERS: &[(&str, &str, usize)] = &[
    ("config.yml", "max-runs: @", 500),
    ("config.yml", "performance: { spare-rooms: @ }", 500),
    ("config.yml", "run: { hold-seconds: @ }", 3600),
    ("config.yml", "run: { resume-hours: @ }", 8760),
    ("blades.yml", "duel: { challenges: @ }", 100),
    (WORLD, "player-level: { range: @ }", 256),
    (WORLD, "label: { max-level: @ }", 100_000),
    (DUNGEON, "players: @", 64),
    (DUNGEON, "floors: @", 1000),
    (DUNGEON, "entry: { fee: @ }", 1_000_000_000),
    (DUNGEON, "entry: { cooldown-seconds: @ }", 31_536_000),
    (DUNGEON, "entry: { paid-runs-a-day: @ }", 10_000),
    (DUNGEON, "entry: { warm-up-seconds: @ }", 60),
    (DUNGEON, "limits: { run-minutes: @ }", 100_000),
    (FLOORS, "default: { rooms: @ }", 100),
    (FLOORS, "default: { no-repeat: @ }", 1000),
    (FLOORS, "floors: { @: { rooms: 1 } }", 1_000_000),
    (CARDS, "cards: { a: { stacks: @ } }", 100),
    (CARDS, "draft: { choices: @ }", 7),
    (ROOM, "max-mobs: @", 500),
    (ROOM, "waves: { mobs: { type: zombie, count: @ } }", 500),
    (ROOM, "loot: { rolls: @ }", 20),
    (ROOM, "shop: { item: apple, amount: @ }", 2304),
    (ROOM, "size: [@, 5, 15]", 63),
    (ROOM, "size: [15, @, 15]", 30),
];

fn files(path: &str, text: &str, filling: &str) -> Files {
    let kind = if path == ROOM { "type: combat\n" } else { "" };
    Files::pit().file(path, &format!("{kind}{}", text.replace('@', filling)))
}

fn script(line: String) -> Files {
    Files::pit().triggers(&format!("run-start: {line}"))
}

#[test]
fn each_list_is_cut_at_its_limit() {
    let turn = Turn::take();
    for &(path, text, entry, most) in LISTS {
        println!("{text}");
        let refusal = format!("the limit is {most} entries");
        turn.check(32, &refusal, [most, 15_000], |count| files(path, text, &numbered(entry, count)));
    }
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
    ];
    for (line, most) in lines {
        turn.check(16, "can't be read", [most, usize::MAX], |number| script(line.replace('@', &number.to_string())));
    }
}

#[test]
fn a_name_is_refused_past_its_length() {
    let turn = Turn::take();
    let names = [
        ("blades.yml", "default-realm: @", 32, "up to 32 characters"),
        ("config.yml", "mysql: { table-prefix: @ }", 32, "1 to 32 Latin letters"),
        ("config.yml", "mysql: { server-name: @ }", 32, "1 to 32 Latin letters"),
        (DUNGEON, "modes: { @: {} }", 100, "this mode is skipped"),
    ];
    for (path, text, most, refusal) in names {
        turn.check(16, refusal, [most, 1000], |length| files(path, text, &"a".repeat(length)));
    }
}

//! The lines of a script, after a character that says where they stand. One that reads without a problem is played too.

#![no_main]

use std::collections::BTreeMap;
use std::sync::LazyLock;

use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Document, Value};
use cinderdeep_dungeon::load::load_dungeon;
use cinderdeep_fuzz::support::{ANN, TestServer};
use cinderdeep_fuzz::{confined, corpus, play, problems};
use cinderdeep_game::content::Content;
use libfuzzer_sys::fuzz_target;

/// Each takes other verbs, places and variables. The lines go in place of `$`.
const HOSTS: [(&str, &str); 8] = [
    ("trigger.yml", "room-enter: $"),
    ("trigger.yml", "mob-death: $"),
    ("rooms/pit/room.yml", "type: combat\nwaves: { mobs: { type: zombie } }\ntriggers: { room-enter: $ }"),
    (
        "rooms/pit/room.yml",
        "type: combat\nwaves: { mobs: { type: zombie, boss: true } }\nphases: { at: 1, moves: { run: $ } }",
    ),
    ("cards.yml", "cards: { a: {}, bash: { slot: skill, effects: { on-use: $ } } }"),
    ("affixes.yml", "affixes: { molten: { on-spawn: $ } }"),
    ("shop.yml", "wares: { lamp: { price: 1, run: $ } }"),
    ("achievements.yml", "achievements: { won: { if: '{won} = 1', run: $ } }"),
];

const WORDS: &[&str] = &[
    " wall",
    " ledge",
    " rusty_key",
    " keeper",
    " swear",
    "{oaths}",
    "{has_rusty_key}",
    "{gold}",
    "{floor}",
    "{player}",
    "{@a}",
    "%a_b%",
    "1e9",
    "-1e9",
    "0/0",
    "chance 1 ",
    "if 1=1 then ",
    "＝",
    "％",
    "秒",
    "&c",
];

static DEFAULTS: LazyLock<Content> = LazyLock::new(|| play::files().content());

fuzz_target!(init: corpus::prepare(seeds, &["rust/dungeon/src/scripts"], WORDS), |text: &str| confined(|| check(text)));

fn check(text: &str) {
    let mut letters = text.chars();
    let (path, host) = HOSTS[letters.next().unwrap_or_default() as usize % HOSTS.len()];
    let lines = serde_json::json!(letters.as_str().lines().collect::<Vec<_>>());
    let blocks = if path.ends_with("room.yml") { play::BLUEPRINT } else { "" };
    let file = format!("{}\n{blocks}", host.replace('$', &lines.to_string()));
    let files = play::busy_files().file(&format!("dungeons/d/{path}"), &file);
    let folder = &files.0.folders["dungeons"].folders["d"];
    let found = load_dungeon("d", folder, &DEFAULTS.settings, &Registry::default()).problems;
    problems::render(&found);
    if found.is_empty() {
        let mut server = TestServer::new(files);
        server.placeholders.insert("%a_b%".into(), "1,000".into());
        server.begin("d");
        server.tick(45);
        server.command(Some(ANN), "cast skill");
        server.tick(25);
        server.kill_all();
        server.tick(5);
        play::assert_no_fault(&server);
    }
}

fn seeds() -> Vec<String> {
    let mut seeds = Vec::new();
    for name in ["room.yml", "trigger.yml", "cards.yml", "dungeon.yml", "affixes.yml", "scripts.yml", "shop.yml"] {
        for text in corpus::texts("resources", name).into_iter().chain(corpus::examples(name)) {
            gather(Document::parse(name, text.as_bytes()).root(), &mut seeds);
        }
    }
    let quoted = ["scripts", "puzzles", "stories"].map(|page| corpus::texts(format!("docs/{page}.md"), "").concat());
    seeds.extend(quoted.concat().split('`').skip(1).step_by(2).map(str::to_owned));
    // One line of each verb, in each host.
    let by_verb: BTreeMap<_, _> = seeds.iter().map(|line| (line.split(' ').next(), line)).collect();
    let verbs = by_verb.values().filter(|line| line.starts_with(char::is_lowercase) && line.contains(' '));
    let hosted = verbs.flat_map(|line| (1..HOSTS.len()).map(move |host| format!("{host}{line}")));
    hosted.chain(seeds.iter().map(|line| format!("0{line}"))).collect()
}

/// Each text of several words.
fn gather(value: Value, lines: &mut Vec<String>) {
    match value.scalar() {
        Some(text) => lines.extend(text.contains(' ').then(|| text.to_owned())),
        None if value.is_map() => value.entries(Value::scalar).into_values().for_each(|inner| gather(inner, lines)),
        None => value.items(usize::MAX).into_iter().for_each(|item| gather(item, lines)),
    }
}

//! The lines of a script. One that reads without a problem is played as well.

#![no_main]

use std::sync::LazyLock;

use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Document, Value};
use cinderdeep_dungeon::Dungeon;
use cinderdeep_dungeon::load::load_dungeon;
use cinderdeep_fuzz::support::TestServer;
use cinderdeep_fuzz::{confined, corpus, play, problems};
use cinderdeep_game::content::Content;
use libfuzzer_sys::fuzz_target;

const WORDS: &[&str] = &[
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
    let lines = serde_json::json!(text.lines().collect::<Vec<_>>());
    let files = play::files().triggers(&format!("room-enter: {lines}"));
    let folder = &files.0.folders["dungeons"].folders["d"];
    let found = load_dungeon("d", folder, &DEFAULTS.settings, &Registry::default()).problems;
    problems::render(&found);
    if found.is_empty() {
        let mut server = TestServer::new(files);
        server.placeholders.insert("%a_b%".into(), "1,000".into());
        server.begin("d");
        server.tick(45);
        server.kill_all();
        server.tick(5);
        play::assert_no_fault(&server);
    }
}

fn seeds() -> Vec<String> {
    let mut seeds = Vec::new();
    for name in ["room.yml", "trigger.yml", "cards.yml", "dungeon.yml"] {
        for text in corpus::texts("resources", name).into_iter().chain(corpus::examples(name)) {
            gather(Document::parse(name, text.as_bytes()).root(), &mut seeds);
        }
    }
    let quoted = corpus::texts("docs/scripts.md", "").concat();
    seeds.extend(quoted.split('`').skip(1).step_by(2).map(str::to_owned));
    seeds
}

/// Each text of several words.
fn gather(value: Value, lines: &mut Vec<String>) {
    match value.scalar() {
        Some(text) => lines.extend(text.contains(' ').then(|| text.to_owned())),
        None if value.is_map() => value.entries(Value::scalar).into_values().for_each(|inner| gather(inner, lines)),
        None => value.items(usize::MAX).into_iter().for_each(|item| gather(item, lines)),
    }
}

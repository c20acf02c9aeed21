//! The first byte says which file the rest is read as. Past the list of files, it is read as any value, and edited.

#![no_main]

use std::collections::BTreeSet;
use std::sync::LazyLock;

use cinderdeep_base::registry::Registry;
use cinderdeep_base::wire::Event;
use cinderdeep_config::{
    Codes, Document, Key, Kind, Language, Section, Spread, Value, Wording, with_item, with_value, without_keys,
};
use cinderdeep_dungeon::load::load_dungeon;
use cinderdeep_fuzz::support::open_world::{MOB, kill, sighting};
use cinderdeep_fuzz::support::{ANN, TestServer};
use cinderdeep_fuzz::{confined, corpus, play, problems};
use cinderdeep_game::content::Content;
use libfuzzer_sys::fuzz_target;

const FILES: [&str; 20] = [
    "config.yml",
    "blades.yml",
    "world-scaling.yml",
    "lang/en.yml",
    "dungeons/d/lang/en.yml",
    "dungeons/d/dungeon.yml",
    "dungeons/d/floors.yml",
    "dungeons/d/cards.yml",
    "dungeons/d/classes.yml",
    "dungeons/d/affixes.yml",
    "dungeons/d/items.yml",
    "dungeons/d/mobs.yml",
    "dungeons/d/trigger.yml",
    "dungeons/d/rooms/pit/room.yml",
    "shop.yml",
    "seasons.yml",
    "gates/gate.yml",
    "dungeons/d/shop.yml",
    "dungeons/d/scripts.yml",
    "dungeons/d/achievements.yml",
];
const ANY: u8 = 0xff;
const WORDS: &[&str] = &[
    "&a ",
    "*a",
    "<<: *a\n",
    "? ",
    "- ",
    ": |\n  ",
    ": >-\n  ",
    "!!str ",
    "---\n",
    "...\n",
    "%YAML 1.2\n",
    "\r\n",
    "\r",
    "\t",
    "：",
    "\u{3000}",
    "\u{a0}",
    "\u{85}",
    "\u{2028}",
    "\u{feff}",
    "{floor}",
    "&7",
    "&#a0b0c0",
    "%a_b%",
    "深渊",
    "🔥",
    "\"\\u",
    "\"\\x",
    "4294967295",
    "1e308",
    "-0",
];

/// The crates that read an owner's YAML.
const READERS: &[&str] = &[
    "rust/config/src",
    "rust/base/src",
    "rust/layout/src",
    "rust/dungeon/src",
    "rust/blades/src",
    "rust/openworld/src",
];

fuzz_target!(init: corpus::prepare(seeds, READERS, WORDS), |input: &[u8]| {
    if let Some((kind, bytes)) = input.split_first() {
        confined(|| match FILES.get(usize::from(*kind)) {
            Some(path) => read_as_file(path, bytes),
            None => read_and_edit(bytes),
        });
    }
});

fn read_as_file(path: &str, bytes: &[u8]) {
    let mut files = play::busy_files();
    let blocks = if path.ends_with("room.yml") { format!("\n{}", play::BLUEPRINT) } else { String::new() };
    files.0.insert(path, [bytes, blocks.as_bytes()].concat());
    if !path.starts_with("dungeons") {
        let content = files.content();
        if path == cinderdeep_openworld::FILE && content.world.problems.is_empty() {
            slay_a_mob(TestServer::new(files));
        }
        return problems::render(content.all_problems().map(|(_, problem)| problem));
    }
    static DEFAULTS: LazyLock<Content> = LazyLock::new(|| play::files().content());
    let folder = &files.0.folders["dungeons"].folders["d"];
    problems::render(&load_dungeon("d", folder, &DEFAULTS.settings, &Registry::default()).problems);
}

/// The open world's formulas and texts are worked out only for a mob.
fn slay_a_mob(mut server: TestServer) {
    server.wander(ANN, 0, 20);
    server.meet(MOB, sighting("zombie"));
    server.label(MOB);
    server.game.loot(&kill(MOB, 0));
    server.send(Event::Slain { kill: kill(MOB, 0) });
    play::assert_no_fault(&server);
}

fn read_and_edit(bytes: &[u8]) {
    let document = Document::parse("a.yml", bytes);
    let mut keys = Vec::new();
    walk(document.root(), "", &mut keys);
    // One key, which the input's length picks: each edit parses the file three times.
    let key = keys.get(bytes.len() % keys.len().max(1)).map_or("a", String::as_str);
    let edits = [
        with_value(bytes, &if bytes.len().is_multiple_of(3) { format!("{key}.b") } else { key.to_owned() }, "5"),
        with_item(bytes, "rules", "{ name: a }"),
        without_keys(bytes, &[key.split('.').next().unwrap_or(key)]),
    ];
    for edited in edits.into_iter().flatten() {
        assert!(!Document::parse("a.yml", edited.as_bytes()).is_unusable());
    }
    // Most are the same few, as every value is read as every kind.
    problems::render(document.finish().iter().skip(bytes.len() % 16).step_by(16));
}

fn walk(value: Value, path: &str, keys: &mut Vec<String>) {
    if value.is_list() {
        value.items(20).into_iter().for_each(|item| walk(item, path, keys));
    } else if value.is_map() {
        for (key, inner) in value.names(Value::word).into_iter().take(20) {
            keys.push(format!("{path}{key}"));
            walk(inner, &format!("{path}{key}."), keys);
        }
    } else if let Some(text) = value.text() {
        Language::default().render(&Wording::new(text).with(vec![("floor", 1.into())]).expanded(), Codes::Painted);
    }
    match keys.len() % 4 {
        0 => _ = value.interval(0..=100),
        1 => _ = value.spread(Spread::new(-100, 100)),
        2 => _ = value.signed(-100..=100),
        _ => drop(Section::read(value, const { &[Key::new("name", &Kind::Text), Key::new("type", &Kind::Text)] })),
    }
}

fn seeds() -> Vec<Vec<u8>> {
    for (kind, _) in cinderdeep_files::DECLARED {
        assert!(FILES.iter().any(|path| path.ends_with(&format!("{kind}.yml"))), "FILES lacks {kind}.yml");
    }
    let mut seeds = Vec::new();
    for (path, kind) in FILES.into_iter().zip(0..) {
        let name = path.rsplit('/').next().unwrap_or(path);
        let examples = BTreeSet::from([name, path]).into_iter().flat_map(corpus::examples);
        for text in corpus::texts("resources", name).into_iter().chain(examples) {
            let text = text.replace("abyss", "d");
            // Short inputs run faster, so long files are cut at their blank lines.
            let parts = if text.len() > 1000 { text.split("\n\n").take(12).collect() } else { vec![text.as_str()] };
            for part in parts.into_iter().filter(|part| part.len() < 1000) {
                seeds.extend([kind, ANY].map(|kind| [&[kind], part.as_bytes()].concat()));
            }
        }
    }
    let text = "name: &a 深渊\nb: { <<: { c: *a } }\n";
    seeds.push([ANY, 0xff, 0xfe].into_iter().chain(text.encode_utf16().flat_map(u16::to_le_bytes)).collect());
    seeds.push([ANY, 0xfe, 0xff].into_iter().chain(text.encode_utf16().flat_map(u16::to_be_bytes)).collect());
    seeds.push(b"\xffname: \xc9\xee\xd4\xa8\r\nicon: \xd2\xbb\xc2\xa5".to_vec());
    seeds
}

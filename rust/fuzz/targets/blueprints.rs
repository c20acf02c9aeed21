//! What follows `blueprint:` in a room.yml, up to the proof that the room can be played.

#![no_main]

use std::sync::LazyLock;

use cinderdeep_base::folder::Folder;
use cinderdeep_base::registry::Registry;
use cinderdeep_dungeon::survey::survey_room;
use cinderdeep_fuzz::{confined, corpus, problems};
use cinderdeep_layout::builds::Survey;
use libfuzzer_sys::fuzz_target;

const WORDS: &[&str] =
    &["\nmarkers: { doors: [[0, 1, 0]] }", "[open=true]", "[facing=south]", "[type=top]", "&a ", "*a", "159", "门"];

/// Of a server that lacks most blocks.
static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
    let blocks = ["stone", "stone_bricks", "chain", "ladder", "water", "lava", "oak_door", "oak_slab", "oak_fence"];
    serde_json::from_value(serde_json::json!({ "mobs": [], "items": [], "effects": [], "blocks": blocks })).unwrap()
});

fuzz_target!(init: corpus::prepare(seeds, &["rust/layout/src/builds", "rust/layout/src/halls/substance.rs"], WORDS), |input: &[u8]| {
    confined(|| check(input));
});

fn check(input: &[u8]) {
    let mut folder = Folder::default();
    folder.insert("room.yml", [b"size: [15, 5, 15]\nblueprint:", input].concat());
    let survey = survey_room("a", &folder, &REGISTRY);
    problems::render(&survey.problems);
    assert!(survey.layout.is_some() || survey.problems.iter().any(|problem| problem.is_error()));
    survey.reachable();
}

fn seeds() -> Vec<String> {
    let examples = corpus::examples("room.yml");
    let documented = examples.iter().filter_map(|text| Some(text.split_once("blueprint:")?.1.to_owned()));
    let palette = "'#': stone, E: entry, D: door, S: spawn, B: boss, w: water, l: 'ladder[facing=south]', \
        s: 'oak_slab[type=top]', f: oak_fence, x: lava, o: 'oak_door[open=true]', c: iron_chain, m: 'mod:gear'";
    let layers = "['#######', '#######', '###w###', '#######', '#######'], ['#D#D#D#', 'S.s.f.o', '.x.B.#m', 'c....l.', '...E...']";
    let markers = ["", "markers: { entry: [1, 1, 4], doors: [[0, 1, 0], [6, 1, 3]], spawns: '2, 1, 2', boss: 3 1 3 }"];
    documented
        .chain(markers.map(|markers| format!(" {{ palette: {{ {palette} }}, layers: [{layers}] }}\n{markers}")))
        .collect()
}

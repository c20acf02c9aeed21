//! LevelledMobs' rules.yml, and after a zero byte its customdrops.yml.

#![no_main]

#[path = "../../cli/src/import/levelledmobs/mod.rs"]
mod levelledmobs;

use cinderdeep_config::{Document, Language};
use cinderdeep_fuzz::{confined, corpus, problems};
use libfuzzer_sys::fuzz_target;

const WORDS: &[&str] =
    &["%rand_-1_1%", "%custom_a%", "%mob-lvl%", "%level-ratio%", "BABY_", "all_mobs", "'*'", "1e308"];

fuzz_target!(init: corpus::prepare(seeds, &["rust/cli/src/import"], WORDS), |input: &[u8]| confined(|| convert(input)));

fn convert(input: &[u8]) {
    let mut files = input.splitn(2, |byte| *byte == 0);
    let rules = Document::parse(levelledmobs::RULES, files.next().unwrap_or_default());
    let drops = files.next().map(|bytes| Document::parse(levelledmobs::DROPS, bytes));
    match levelledmobs::convert(rules, drops, &Language::default()) {
        Ok(conversion) => assert!(conversion.notes.iter().all(|note| conversion.file.contains(note))),
        Err(refusals) => problems::render(&refusals),
    }
}

fn seeds() -> Vec<String> {
    let file = |name| corpus::texts("rust/cli/tests/levelledmobs", name).concat();
    vec![file(levelledmobs::RULES), format!("{}\0{}", file(levelledmobs::RULES), file(levelledmobs::DROPS))]
}

//! The files of LevelledMobs.

#[path = "../../../cli/src/import/levelledmobs/mod.rs"]
mod levelledmobs;

use cinderdeep_config::{Document, Text};

use crate::cap::{Turn, numbered};
use crate::support::Files;

/// The notes of the conversion, or the phrases of its refusal.
fn import(turn: &Turn, default_rule: &str, rest: &str) -> String {
    let rules = format!("default-rule: {{ conditions: {{ worlds: '*' }}, {default_rule} }}\n{rest}");
    turn.within(64, "an import", || {
        let (content, rules) = (Files::new().content(), Document::parse(levelledmobs::RULES, rules.as_bytes()));
        match levelledmobs::convert(rules, None, content.languages.of_server()) {
            Ok(conversion) => {
                assert!(conversion.file.len() <= 1 << 20);
                conversion.notes.concat()
            }
            Err(problems) => {
                problems.iter().map(|it| if let Text::Phrase(key, _) = it.text { key } else { "" }).collect()
            }
        }
    })
}

const LEVELS: &str = "settings: { minLevel: 1, maxLevel: 50 }";

#[test]
fn a_list_has_at_most_200_entries() {
    let turn = Turn::take();
    for count in [200, 201, 20_000] {
        let notes = import(&turn, LEVELS, &format!("custom-rules: [{}]", numbered("{ enabled: false }", count)));
        assert_eq!(notes.contains("the limit is 200 entries"), count > 200, "{count}: {notes:.500}");
    }
}

#[test]
fn presets_use_presets_at_most_10_deep() {
    let turn = Turn::take();
    for depth in [10, 11, 200] {
        let chain: String = (2..=depth).map(|at| format!(", p{at}: {{ use-preset: p{} }}", at - 1)).collect();
        let notes =
            import(&turn, &format!("use-preset: p{depth}"), &format!("presets: {{ p1: {{ {LEVELS} }}{chain} }}"));
        assert_eq!(notes.contains("as nothing has that name"), depth > 10, "{depth}: {notes:.500}");
    }
}

#[test]
fn rules_that_combine_into_more_than_200_are_refused() {
    let turn = Turn::take();
    let rules = [
        "{ conditions: { worlds: wN }, settings: { minLevel: N } }",
        "{ conditions: { biomes: bN }, settings: { maxLevel: 10N } }",
    ];
    for (count, is_refused) in [(5, false), (100, true)] {
        let notes =
            import(&turn, LEVELS, &format!("custom-rules: [{}]", rules.map(|it| numbered(it, count)).join(",")));
        assert_eq!(notes.contains("import.too-many-rules"), is_refused, "{count}: {notes:.500}");
    }
}

//! What holds for every YAML file.

use std::fs::{self, File};

use cinderdeep_config::{Codes, Language, Wording, with_value};

use crate::cap::{Turn, numbered};
use crate::support::Files;

const MIB: usize = 1 << 20;
const TOO_MUCH: &str = "over the limit of 100,000 nodes or 16 MiB of text";

fn floors(text: String) -> Files {
    Files::pit().floors(&text)
}

/// Each level holds the one before ten times.
fn laughs(levels: usize, shape: fn(&str) -> String) -> String {
    let level = |number: usize| format!("a{number}: &a{number} {}\n", shape(&format!("*a{}", number - 1)));
    format!("a0: &a0 {{ b: c }}\n{}", (1..=levels).map(level).collect::<String>())
}

#[test]
fn a_file_has_at_most_one_mebibyte() {
    Turn::take().check(16, "over the limit of 1 MiB", [MIB, 64 * MIB], |bytes| floors("#".repeat(bytes)));
}

#[test]
fn a_file_nests_at_most_32_deep_in_any_style() {
    let turn = Turn::take();
    for (open, close) in [("[", "]"), ("{a: ", "}"), ("- ", ""), ("? ", "")] {
        let nested = |depth| floors(format!("{}a{}", open.repeat(depth), close.repeat(depth)));
        turn.check(16, "past the limit of 32 levels", [32, 200_000], nested);
    }
    let by_aliases = |depth| floors(laughs(depth - 2, |alias| format!("[{alias}]")));
    turn.check(16, "past the limit of 32 levels", [32, 20_000], by_aliases);
    assert!(turn.log_of(16, "a cycle", &floors("&a [*a]".into())).contains("past the limit of 32 levels"));
}

#[test]
fn a_file_has_at_most_100_000_nodes_with_its_aliases_expanded() {
    let turn = Turn::take();
    turn.check(32, TOO_MUCH, [100_000, 250_000], |nodes| floors("- a\n".repeat(nodes - 1)));
    turn.check(32, TOO_MUCH, [100_000, 500_000], |nodes| floors(format!("[{}]", "a,".repeat(nodes - 1))));
    turn.check(32, TOO_MUCH, [100_000, 500_000], |nodes| floors(format!("- [{}]", "a,".repeat(nodes - 2))));
    turn.check(16, TOO_MUCH, [4, 25], |levels| floors(laughs(levels, |alias| format!("[{}]", numbered(alias, 10)))));
    let merges = |alias: &str| format!("{{ <<: [{}] }}", numbered(alias, 10));
    turn.check(16, TOO_MUCH, [4, 14], |levels| floors(laughs(levels, merges)));
}

#[test]
fn a_file_has_at_most_16_mebibytes_of_text_with_its_aliases_expanded() {
    let copies = |count| floors(format!("[&a {}, {}]", "a".repeat(MIB / 2), numbered("*a", count - 1)));
    Turn::take().check(16, TOO_MUCH, [32, 90_000], copies);
}

#[test]
fn a_file_shows_at_most_200_warnings() {
    let unknown = |keys| floors(format!("{{ {} }}", numbered("keyN: 1", keys)));
    Turn::take().check(48, "more than 200 problems", [200, 45_000], unknown);
}

#[test]
fn a_text_formula_or_script_line_has_at_most_1000_characters() {
    let (turn, refusal) = (Turn::take(), "over the limit of 1000 characters");
    turn.check(16, refusal, [1000, 300_000], |length| {
        Files::pit().dungeon_yml(&format!("name: {}", "深".repeat(length)))
    });
    let shapes = [("(", ")"), ("-", ""), ("1^", ""), ("1+", ""), ("abs(", ")")];
    for (before, after) in shapes {
        turn.check(16, refusal, [1000, 1_000_000], |length| {
            let depth = (length - 1) / (before.len() + after.len());
            let formula = format!("{}1{}", before.repeat(depth), after.repeat(depth));
            let padding = " ".repeat(length - formula.len());
            Files::pit().room("a", &format!("type: rest\ngold: '{formula}{padding}'"))
        });
    }
    turn.check(16, refusal, [1000, 1_000_000], |length| {
        Files::pit().triggers(&format!("run-start: message {}", "a".repeat(length - "message ".len())))
    });
}

#[test]
fn a_tag_of_over_256_bytes_is_text() {
    let turn = Turn::take();
    for bytes in [256, 257, MIB] {
        // After the `<`, and with the `>`.
        let text = format!("<gradient:red:blue:0.{}>a", "0".repeat(bytes - "gradient:red:blue:0.>".len()));
        let text = Wording::new(&text).with(Vec::new());
        let shown = turn.within(64, "a tag", || Language::default().render(&text, Codes::Removed));
        assert_eq!(shown == "a", bytes <= 256, "{shown:.300}");
    }
}

#[test]
fn a_phrase_has_at_most_100_lines_under_a_key_of_200_characters() {
    let (turn, path) = (Turn::take(), "dungeons/d/lang/en.yml");
    let lines = |count| Files::pit().file(path, &format!("a: [{}]", numbered("b", count)));
    turn.check(32, "the limit is 100 entries", [100, 90_000], lines);
    // Each phrase would hold its own copy of the sections' names.
    turn.check(48, "names are over 200 characters", [200, 30_000], |length| {
        let name = "a".repeat(length - ".k10000".len());
        let sections: Vec<_> = name.as_bytes().chunks(1000).map(String::from_utf8_lossy).collect();
        let phrases: Vec<_> = (10_000..50_000).map(|number| format!("k{number}: b")).collect();
        let text = format!("{{ {}: {{ {} {}", sections.join(": { "), phrases.join(","), "}".repeat(sections.len() + 1));
        Files::pit().file(path, &text)
    });
}

#[test]
fn an_edit_does_not_copy_a_long_key_for_each_value_under_it() {
    let turn = Turn::take();
    let file = format!("a: 1\n? {}\n: [{}]\n", "k".repeat(MIB / 2), numbered("b", 90_000));
    let edited = turn.within(96, "an edit", || with_value(file.as_bytes(), "a", "2"));
    assert!(edited == Some(file.replacen('1', "2", 1)));
}

#[test]
fn a_folder_has_at_most_1000_entries() {
    Turn::take().check(16, "over the limit of 1000 entries", [1000, 3000], |count| {
        let plugin = tempfile::tempdir().unwrap();
        (0..count).for_each(|number| drop(File::create(plugin.path().join(number.to_string())).unwrap()));
        Files(cinderdeep_files::read_plugin(plugin.path()))
    });
}

#[test]
fn a_huge_list_of_shipped_files_is_replaced_without_being_read_to_its_end() {
    let (turn, plugin) = (Turn::take(), tempfile::tempdir().unwrap());
    let list = plugin.path().join(".shipped");
    fs::create_dir(plugin.path().join("dungeons")).unwrap();
    File::create(&list).unwrap().set_len(1 << 30).unwrap();
    turn.within(272, ".shipped", || cinderdeep_files::write_defaults(plugin.path()).unwrap());
    assert!(fs::read_to_string(list).unwrap().contains(" config.yml\n"));
}

#[test]
fn a_huge_file_on_disk_is_not_read_to_its_end() {
    let turn = Turn::take();
    let cases = [("floors.yml", 16, "over the limit of 1 MiB"), ("rooms/a/room.schem", 272, "over 128 MiB")];
    for (name, mebibytes, refusal) in cases {
        let plugin = tempfile::tempdir().unwrap();
        let dungeon = plugin.path().join("dungeons/d");
        fs::create_dir_all(dungeon.join("rooms/a")).unwrap();
        fs::write(dungeon.join("rooms/a/room.yml"), "type: rest").unwrap();
        File::create(dungeon.join(name)).unwrap().set_len(1 << 30).unwrap();
        let messages = turn.within(mebibytes, name, || Files(cinderdeep_files::read_plugin(plugin.path())).messages());
        assert!(messages.concat().contains(refusal), "{messages:?}");
    }
}

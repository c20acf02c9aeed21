//! Command lines, completed word by word and then run. A line's first character says who types it.

#![no_main]

use cinderdeep_base::wire::Typed;
use cinderdeep_fuzz::support::{ANN, BOB, CAT, TestServer};
use cinderdeep_fuzz::{confined, corpus, play};
use libfuzzer_sys::fuzz_target;

const WORDS: &[&str] = &[
    " d",
    " pit",
    " wings",
    " knight",
    " bash",
    " arch",
    " a1",
    " s1",
    " @wall",
    " zombie",
    " Ann",
    " Bob",
    " 0",
    " -1",
    " 4294967295",
    " 9223372036854775807",
    " -9223372036854775808",
    " 1e308",
    " NaN",
    "深渊",
    "\nA",
    "\nB",
];

fuzz_target!(init: corpus::prepare(seeds, &["rust/game/src/commands"], WORDS), |text: &str| confined(|| check(text)));

fn check(text: &str) {
    let mut server = play::prepared(TestServer::new(play::busy_files()));
    for line in text.lines().take(20) {
        let mut letters = line.chars();
        let (who, line) = (letters.next(), letters.as_str());
        let mut sender = server.sender(match who {
            Some('A') => Some(ANN),
            Some('B') => Some(BOB),
            Some('C' | 'c') => Some(CAT),
            _ => None,
        });
        if who == Some('c') {
            sender.locale = Some("zh_cn".into());
            sender.permissions.retain(|permission| !permission.contains("admin"));
        }
        let mut typed = Typed { sender, words: Vec::new(), player_names: vec!["Ann".into(), "Bob".into()] };
        for word in line.split(' ').take(20) {
            typed.words.push(word.into());
            server.game.complete(&typed);
        }
        server.game.may_run(line);
        server.command_from(typed.sender, line);
        // An empty line waits out a warm-up.
        server.tick(if who.is_none() { 63 } else { 2 });
    }
    play::assert_no_fault(&server);
}

/// Each usage in the help, and the commands of each rule test in their order.
fn seeds() -> Vec<String> {
    let help = corpus::texts("resources/lang/en.yml", "").concat();
    let usages = corpus::literals(&help).filter_map(|line| line.split_once("&f/cd ")?.1.split_once(" &8"));
    let filled = |usage: &str| {
        let words = usage.split(' ').map(|word| match word.trim_matches(['<', '>', '[', ']']) {
            "dungeon" => "d",
            "player" => "Bob",
            "room" => "pit",
            "mode" => "normal",
            "ware" => "wings",
            "class" => "knight",
            "mob" => "zombie",
            bare if bare.contains('|') => bare.split('|').next().unwrap_or(bare),
            bare if bare == word => word,
            _ => "1",
        });
        words.collect::<Vec<_>>().join(" ")
    };
    let states = ["", "Aplay d\n\n", "Aadmin room open d pit\n\n"];
    let mut seeds: Vec<_> =
        usages.flat_map(|(usage, _)| states.map(|state| format!("{state}A{}", filled(usage)))).collect();
    for test in corpus::texts("rust/game/tests/rules", ".rs").concat().split("#[test]") {
        let lines = test.lines().filter(|line| line.contains("command(") || line.contains("assert_answer("));
        let typed = |line: &str| {
            Some(format!("{}{}\n", if line.contains("BOB") { 'B' } else { 'A' }, corpus::literals(line).next()?))
        };
        seeds.push(lines.filter_map(typed).collect());
    }
    seeds
}

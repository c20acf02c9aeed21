//! One formula: parsed, evaluated at ordinary and extreme values, and shown if it is at fault.

#![no_main]

use cinderdeep_config::{Document, Formula};
use cinderdeep_fuzz::{confined, corpus, problems};
use libfuzzer_sys::fuzz_target;

const VARIABLES: &[&str] = &["floor", "level", "players"];
const WORDS: &[&str] =
    &["{floor}", "{level}", "｛players｝", "1e308", "1e-", "（", "）", "，", "×", "÷", "−", "【", "１", "((((", "----"];

fuzz_target!(init: corpus::prepare(seeds, &["rust/config/src"], WORDS), |text: &str| confined(|| check(text)));

fn check(text: &str) {
    match Formula::parse(text, VARIABLES) {
        Ok(formula) => {
            let wrapped = Formula::parse(&format!("({text})"), VARIABLES).ok();
            for values in [[1.0, 2.0, 3.0], [0.0, -0.0, -1.5], [f64::MAX, f64::NEG_INFINITY, f64::NAN]] {
                let plain = formula.evaluate(&values);
                // Brackets may take it past a limit, but never change its value.
                let bracketed = wrapped.as_ref().map_or(plain, |wrapped| wrapped.evaluate(&values));
                assert!(plain == bracketed || plain.is_nan() && bracketed.is_nan());
            }
        }
        Err(_) => {
            let document = Document::parse("a.yml", format!("'{}'", text.replace('\'', "''")).as_bytes());
            document.root().formula(VARIABLES);
            problems::render(&document.finish());
        }
    }
}

fn seeds() -> Vec<String> {
    let text = [corpus::texts("rust/config/tests/formula.rs", ""), corpus::texts("resources/dungeons", "room.yml")];
    let mut seeds: Vec<_> = corpus::literals(&text.concat().concat()).map(str::to_owned).collect();
    for (before, after) in [("(", ")"), ("-", ""), ("2^", ""), ("abs(", ")"), ("1+(", ")"), ("max(1,", ")")] {
        let deepest = 990 / (before.len() + after.len());
        seeds.extend([8, deepest].map(|depth| format!("{}{{floor}}{}", before.repeat(depth), after.repeat(depth))));
    }
    seeds
}

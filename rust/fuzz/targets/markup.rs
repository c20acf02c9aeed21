//! One text with `&` codes and MiniMessage's tags. After a zero byte comes another, which is put in for `{name}`.

#![no_main]

use cinderdeep_config::{Codes, Language, Wording, codes_in_force, placeholders};
use cinderdeep_fuzz::{confined, corpus};
use libfuzzer_sys::fuzz_target;

const WORDS: &[&str] = &["{name}", "%a_b%", "&#a0b0c0", "&x&a&0&b&0&c&0", "§x", "\\<", "</", ":-1", ":0.5", "深", "🔥"];

fuzz_target!(init: corpus::prepare(seeds, &["rust/config/src/markup"], WORDS), |text: &str| confined(|| check(text)));

fn check(input: &str) {
    let (outer, inner) = input.split_once('\0').unwrap_or((input, "Ann"));
    let text = Wording::new(outer).with(vec![("name", Wording::new(inner).with(Vec::new()))]);
    let render = |codes| Language::default().render(&text, codes);
    let (painted, plain) = (render(Codes::Painted), render(Codes::Removed));
    render(Codes::Kept);
    Language::default().render(&text.clone().expanded(), Codes::Painted);
    codes_in_force(&painted);
    placeholders(outer).for_each(drop);
    // Colours change no letter. An owner's own `§` could pass for one of ours.
    if !input.contains('§') {
        let mut parts = painted.split('§');
        assert_eq!(parts.next().into_iter().chain(parts.map(|part| &part[1..])).collect::<String>(), plain);
    }
}

fn seeds() -> Vec<String> {
    let tests = corpus::texts("rust/config/tests/markup.rs", "").concat();
    corpus::literals(&tests).flat_map(|text| [text.to_owned(), format!("<red>a{{name}}b</red>\0{text}")]).collect()
}

use cinderdeep_config::{Diagnostic, Document, Formula, Interval, Key, Kind, Language, Severity, Text};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Debug, Default, PartialEq)]
struct Sample {
    name: Option<String>,
    rooms: Option<Interval>,
    no_repeat: Option<u32>,
    boss: Option<bool>,
    level: Option<f64>,
    pool: Vec<String>,
}

const KEYS: &[Key] = &[Key::new("default", &Kind::Section(SAMPLE)), Key::new("base", &Kind::Section(SAMPLE))];
const SAMPLE: &[Key] = &[
    Key::new("name", &Kind::Text),
    Key::new("rooms", &Kind::Range(1..=100)),
    Key::new("no-repeat", &Kind::Whole(0..=100)),
    Key::new("boss", &Kind::Flag),
    Key::new("level", &Kind::Formula(&["floor"])),
    Key::new("pool", &Kind::List(&Kind::Text, 3)),
];

fn read(bytes: impl AsRef<[u8]>) -> (Sample, Vec<Diagnostic>) {
    let document = Document::parse("floors.yml", bytes.as_ref());
    let fields = document.section(KEYS).section("default");
    let sample = Sample {
        name: fields.written_by("name", |value| value.text()).map(str::to_owned),
        rooms: fields.written("rooms"),
        no_repeat: fields.written("no-repeat"),
        boss: fields.written("boss"),
        level: fields.written::<Formula>("level").map(|formula| formula.evaluate(&[5.0])),
        pool: fields.items("pool").iter().filter_map(|item| item.word()).map(str::to_owned).collect(),
    };
    (sample, document.finish())
}

/// Each problem as `line:column key`, with `!` for an error.
fn problems(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |problem: &Diagnostic| {
        let Text::Phrase(key, _) = problem.text else { panic!("{problem:?}") };
        let mark = if problem.severity == Severity::Error { "!" } else { "" };
        format!("{}:{} {}{mark}", problem.place.line(), problem.place.column(), key.trim_start_matches("problem."))
    };
    read(bytes).1.iter().map(describe).collect()
}

const CLEAN: &str = "default:\n  name: \"&7地窖\"\n  rooms: 4-6\n  no-repeat: 2\n  boss: false\n  level: \"{floor} * 0.5\"\n  pool: [lich]\n";

fn clean() -> Sample {
    Sample {
        name: Some("&7地窖".into()),
        rooms: Some(Interval::new(4, 6)),
        no_repeat: Some(2),
        boss: Some(false),
        level: Some(2.5),
        pool: vec!["lich".into()],
    }
}

#[test]
fn every_encoding_and_line_ending_reads_the_same() {
    let utf16 = |order: fn(u16) -> [u8; 2]| format!("\u{feff}{CLEAN}").encode_utf16().flat_map(order).collect();
    let files: [Vec<u8>; 7] = [
        CLEAN.into(),
        format!("\u{feff}{CLEAN}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        format!("---\n---\n{CLEAN}---\n").into(),
    ];
    for file in files {
        assert_eq!(read(&file), (clean(), vec![]), "{file:?}");
    }
}

#[test]
fn utf8_is_read_as_written_in_every_alphabet() {
    for name in ["Long Vương", "һ¥", "§7Café", "«дом»", "οδο", "一楼", "\u{fffd}"] {
        assert_eq!(read(format!("default: {{ name: {name} }}").as_bytes()).0.name.unwrap(), name);
    }
}

#[test]
fn any_other_encoding_is_an_error_at_its_line() {
    use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1252};
    for (encoding, name) in [(GBK, "深渊"), (BIG5, "深淵地窖"), (WINDOWS_1252, "Höhle"), (SHIFT_JIS, "どうくつ")]
    {
        let text = format!("# rooms\r\ndefault:\r\n  name: {name}\r\n");
        let problems = Document::parse("floors.yml", &encoding.encode(&text).0).finish();
        let found: Vec<_> =
            problems.iter().map(|problem| (problem.is_fatal(), problem.place.line(), &problem.text)).collect();
        assert_eq!(found, [(true, 3, &cinderdeep_config::say!("problem.file.not-utf8"))], "{name}");
    }
}

#[test]
fn every_spelling_of_a_value_reads_the_same() {
    let spellings = [
        ("4-6", &["4 - 6", "4~6", "4..6", "[4, 6]", "\"4-6\"", "４－６", "４～６", "【4，6】", "['4', '6']"][..]),
        ("no-repeat: 2", &["NO_REPEAT: '2'", "No-Repeat: ２", "no_repeat: 2.0"]),
        ("false", &["no", "OFF", "'false'"]),
        ("{floor} * 0.5", &["{floor}×.5", "（｛floor｝）＊０．５", " {FLOOR} / 2 ", "{floor} * 5e-1"]),
        ("[lich]", &["lich", "\n  - lich", "[\n  lich\n  ]"]),
    ];
    for (usual, others) in spellings {
        for other in others {
            assert_eq!(read(CLEAN.replace(usual, other)), (clean(), vec![]), "{other}");
        }
    }
}

#[test]
fn nothing_written_is_nothing_set() {
    for file in ["", "# only a comment", "---", "default:", "default:\n  rooms:\n  pool:\n  name: ~"] {
        assert_eq!(read(file), (Sample::default(), vec![]), "{file}");
    }
}

#[test]
fn a_maps_own_keys_beat_merged_ones_without_a_warning() {
    let (sample, problems) = read("base: &b { rooms: 2, boss: no }\ndefault: { rooms: 3, <<: *b }");
    assert_eq!((sample.rooms, sample.boss, problems), (Some(Interval::new(3, 3)), Some(false), vec![]));
}

#[test]
fn an_anchor_that_only_looks_like_a_color_is_no_problem() {
    assert_eq!(problems("base: &a Cellars\ndefault: { name: *a, rooms: &base 3 }"), [""; 0]);
}

#[test]
fn of_a_repeated_key_the_last_wins() {
    let file = "default:\n  no-repeat: 1\n  No_Repeat: 2";
    assert_eq!(read(file).0.no_repeat, Some(2));
    assert_eq!(problems(file), ["3:3 key.repeated"]);
}

#[test]
fn an_unknown_key_gets_a_suggestion_and_the_rest_loads() {
    let (sample, problems) = read("default:\n  roms: 3\n  boss: no");
    assert_eq!((sample.boss, problems[0].suggestion.as_deref()), (Some(false), Some("rooms")));
}

#[test]
fn an_unquoted_color_is_read_as_meant_with_a_warning() {
    for name in ["&7Cellars", "&7The Cellars", "&#ff8800地窖"] {
        let file = format!("default:\n  name: {name} # why\n  boss: no");
        assert_eq!(read(&file).0.name.as_deref(), Some(name));
        assert_eq!(problems(&file), ["2:9 yaml.unquoted-color"]);
    }
}

#[test]
fn each_trap_is_named_where_it_stands() {
    let cases = [
        ("default:\n\trooms: 3", &["2:1 yaml.tab!"][..]),
        ("default:\n  level: {floor} - 1", &["2:10 yaml.unquoted-variable!"]),
        ("default: { level: 1 + {floor} }", &["1:23 yaml.unquoted-variable!"]),
        ("default:\n  level: {floor}", &["2:10 yaml.unquoted-variable"]),
        ("default:\n  name: &7The &cCellars", &["2:9 yaml.unquoted-color!"]),
        ("default:\n  rooms：3\n  boss: no", &["2:8 yaml.wide-colon!"]),
        ("default:\n  boss: no\n  rooms： 3", &["3:8 yaml.wide-colon!"]),
        ("default:\n  rooms：3\n  boss：no", &["2:8 yaml.wide-colon", "3:7 yaml.wide-colon"]),
        ("default:\n  rooms:\u{a0}3\n  boss: no", &["2:9 yaml.false-space!"]),
        ("default:\n  rooms:\u{3000}3", &["2:3 yaml.false-space"]),
        ("default:\n\u{3000}rooms: 3", &["2:1 yaml.false-space"]),
        ("default: { rooms：3 }", &["1:17 yaml.wide-colon"]),
        ("default:\n  rooms: 6-4\n  boss: maybe", &["2:10 value.range", "3:9 value.flag"]),
        ("default:\n  pool: [a, b, c, d]", &["2:19 value.too-many"]),
        ("default: {}\n---\nbase: 1", &["3:1 yaml.second-document"]),
    ];
    for (file, expected) in cases {
        assert_eq!(problems(file), expected, "{file}");
    }
}

#[test]
fn all_problems_of_a_file_come_in_one_pass() {
    let file = "default:\n\trooms: 3\n  boss：no\n  level: {floor} - 1\n  nme: x\n  no-repeat: many";
    let expected = [
        "2:1 yaml.tab!",
        "3:7 yaml.wide-colon!",
        "4:10 yaml.unquoted-variable!",
        "5:3 key.unknown",
        "6:14 value.whole",
    ];
    assert_eq!(problems(file), expected);
}

#[test]
fn a_file_past_a_limit_is_refused_by_that_limit() {
    let nested = |depth| format!("base: {}{}", "[".repeat(depth), "]".repeat(depth));
    let laughs: String = (1..30).map(|n| format!("  - &a{n} [*a{0}, *a{0}, *a{0}]\n", n - 1)).collect();
    let cases = [
        ("#".repeat((1 << 20) + 1), "file.too-large!"),
        (nested(32), "yaml.too-deep!"),
        (nested(200_000), "yaml.too-deep!"),
        ("- ".repeat(200_000), "yaml.too-deep!"),
        ("base: &a [*a]".to_owned(), "yaml.too-deep!"),
        (format!("base:\n  - &a0 x\n{laughs}"), "yaml.too-many-nodes!"),
        (format!("default: {{ level: '{}1' }}", "1+".repeat(500)), "value.too-long"),
        ("\0\u{1}".to_owned(), "file.not-utf8!"),
    ];
    for (file, expected) in cases {
        let found = problems(&file);
        assert!(matches!(&found[..], [only] if only.ends_with(expected)), "{expected}: {found:?}");
    }
    assert_eq!(problems(nested(31)), [""; 0]);
}

#[test]
fn the_caret_stands_under_its_place_after_chinese_text() {
    let (_, problems) = read("default: { name: 地窖, roms: 3 }");
    let shown = problems[0].render(&Language::default(), "abyss/");
    let lines: Vec<_> = shown.lines().collect();
    assert_eq!(lines[1].trim(), "--> abyss/floors.yml:1:22");
    assert_eq!(lines[3..], ["1 | default: { name: 地窖, roms: 3 }", "  |                        ^^^^"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gives_problems_that_point_into_it(
        file in r#"(default|name|level|rooms|<<|floor|地|&7|\*7|: |- |---|\n|\n  |[\t：{}\[\],"'#|>!1 ]){0,24}"#,
    ) {
        for problem in read(&file).1 {
            prop_assert!(problem.place.line() <= file.split('\n').count());
            prop_assert!(problem.render(&Language::default(), "").contains("floors.yml"));
        }
    }
}

#[test]
fn a_problem_of_a_whole_file_has_no_line_or_excerpt() {
    let huge = &read(vec![b' '; 2 << 20]).1[0];
    assert_eq!(huge.render(&Language::default(), "d/"), "problem.error: problem.file.too-large\n--> d/floors.yml");
    assert_eq!([huge, &read("a: 1").1[0]].map(|problem| problem.place.to_string()), ["floors.yml", "floors.yml:1:1"]);
}

#[test]
fn a_problem_in_a_very_long_line_has_its_place_and_no_excerpt() {
    let problem = &read(format!("\n{{ a: 1 }} #{}", "-".repeat(5000))).1[0];
    assert_eq!(problem.render(&Language::default(), ""), "problem.warning: problem.key.unknown\n--> floors.yml:2:3");
}

//! `import levelledmobs`.

pub mod support;

use std::fs;

use support::{Desk, stderr};

const RULES: &str = include_str!("levelledmobs/rules.yml");
const DROPS: &str = include_str!("levelledmobs/customdrops.yml");
const IMPORT: &str = "import levelledmobs .";

struct Imported {
    desk: Desk,
    notes: String,
    file: String,
}

fn import(rules: &str, drops: &str) -> Imported {
    let desk = Desk::with(&[("rules.yml", rules), ("customdrops.yml", drops)]);
    let notes = desk.stdout(IMPORT);
    Imported { file: fs::read_to_string(desk.0.path().join("world-scaling.yml")).unwrap(), desk, notes }
}

/// A default rule for levels 1 to 50 in every world, and what else is given.
fn with_default(keys: &str, settings: &str, rest: &str) -> Imported {
    let settings = format!("settings: {{ minLevel: 1, maxLevel: 50, {settings} }}");
    import(&format!("default-rule: {{ conditions: {{ worlds: '*' }}, {settings}, {keys} }}\n{rest}"), "")
}

/// How many of 4000 mobs have each level from 1 to 6, in percent.
fn percents(imported: &Imported) -> [f64; 6] {
    let mobs = imported.desk.mobs("--samples 4000");
    [1, 2, 3, 4, 5, 6].map(|level| mobs.iter().filter(|mob| mob["level"] == level).count() as f64 / 40.0)
}

fn assert_near(found: [f64; 6], expected: [f64; 6]) {
    assert!(found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 2.5), "{found:?}");
}

fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no `{part}` in\n{text}"));
}

#[test]
fn levels_follow_the_strategies_whatever_the_natural_level() {
    let desk = import(RULES, DROPS).desk;
    let cases = [
        ("--distance 0 --y 60", 1),
        ("--distance 600 --y 60", 10),
        ("--distance 630 --y 60", 11),
        ("--distance 600 --y -40", 15),
        ("--distance 99999", 40),
        ("--distance 200 --y 60 --type warden", 2),
        ("--distance 600 --y 60 --type cow", 10),
        ("--world mines --y 0", 22),
        ("--world arena --player-level 18", 4),
        ("--world arena --player-level 20", 8),
        // Their tiers leave a gap at 9.5, and the default is capped.
        ("--world arena --player-level 19", 15),
    ];
    assert_eq!(cases.map(|(options, _)| desk.level(options)), cases.map(|(_, level)| level));
    assert_eq!(desk.mobs("--world lobby --distance 5000")[0]["scaled"], false);
}

#[test]
fn two_rules_combine_as_they_did() {
    let Imported { desk, file, .. } = import(RULES, DROPS);
    // Halfway down from 1 to the crawlers' 10, plus 2.
    assert_eq!(desk.level("--world mines --y 0 --type spider"), 7);
    assert_has(&file, &[r#"health: "1 + 2 * {level} / 40""#, r#"health: "1 + 2 * {level} / 10""#]);
}

#[test]
fn rolls_have_their_weights_and_are_independent() {
    let weighted = with_default("strategies: { weighted-random: { 1-2: 3, 2-2: 2, 5-6: 1 } }", "", "");
    assert_near(percents(&weighted), [30.0, 50.0, 0.0, 0.0, 10.0, 10.0]);
    let dice = with_default("", "construct-level: '%rand_1_3% + %rand_-1_1% + 1'", "");
    assert_near(percents(&dice), [11.1, 22.2, 33.3, 22.2, 11.1, 0.0]);
    let sloped = "default-rule: { conditions: { worlds: '*' }, strategies: { weighted-random: true }, \
        settings: { minLevel: 1, maxLevel: 4 } }";
    assert_near(percents(&import(sloped, "")), [40.0, 30.0, 20.0, 10.0, 0.0, 0.0]);
}

#[test]
fn a_formula_that_is_too_long_goes_on_in_a_second_rule() {
    let rows: Vec<_> = (1..=36).map(|level| format!("{level}: {level}")).collect();
    let strategies = format!("strategies: {{ weighted-random: {{ {} }} }}", rows.join(", "));
    let imported = with_default(&strategies, &format!("construct-level: '%weighted-random%{}'", " + 1".repeat(30)), "");
    assert_has(&imported.file, &["clamp({level} + 1"]);
    let levels = imported.desk.mobs("--samples 200").into_iter().map(|mob| mob["level"].as_i64().unwrap());
    assert!(matches!((levels.clone().min(), levels.max()), (Some(31..=36), Some(50))));
}

#[test]
fn stop_processing_and_old_priorities_decide_which_rule_counts() {
    let rules = "custom-rules:\n\
        - { priority: 2, conditions: { worlds: a }, apply-settings: { minLevel: 7 } }\n\
        - { priority: 1, conditions: { apply-below-y: 0, stop-processing: true }, settings: { minLevel: 9 } }\n\
        - { enabled: false, settings: { minLevel: 33 } }\n\
        - { settings: { minLevel: 5 } }\n";
    let levels = |version: u32| {
        let desk = with_default("", "", &format!("{rules}file-version: {version}")).desk;
        ["--world a --y 0", "--world a --y -1", "--world b --y 0"].map(|options| desk.level(options))
    };
    assert_eq!([levels(3), levels(5)], [[7, 9, 5], [5, 9, 5]]);
}

#[test]
fn what_is_not_carried_over_is_listed_with_its_line_and_gives_nothing() {
    let Imported { desk, notes, file } = import(RULES, DROPS);
    let listed = [
        "rules.yml:17: `follow-range` is left out",
        "rules.yml:18: `spare` is left out",
        "rules.yml:58: `permission` can't be carried over, so the whole rule `Patrons` is left out",
        "customdrops.yml:13: `permission` can't be carried over, so the whole drop `DIAMOND` is left out",
        "customdrops.yml:22: `%ranged_pay%` can't be carried over",
        "customdrops.yml:26: Cinderdeep can't cap the group `gems`, so `AMETHYST_SHARD` doesn't drop",
        "customdrops.yml:27: `override` can't be carried over, so all drops of `WITCH` are left out",
    ];
    assert_has(&notes, &listed);
    assert_has(&file, &listed);
    assert_eq!(desk.level("--y 60"), 1);
    assert!(!["diamond", "amethyst_shard", "netherite_ingot"].iter().any(|item| file.contains(item)), "{file}");
}

#[test]
fn drops_gear_labels_and_the_kill_limiter_are_carried_over() {
    let file = import(RULES, DROPS).file;
    assert_has(
        &file,
        &[
            r#"{ levels: "5+", chance: 0.25, items: { cobweb: 2-4 } }"#,
            "{ chance: 0.25, items: { gold_nugget: 1 } }",
            r#"{ levels: 1-20, chance: 1.0, commands: ["eco give {player} {level}"] }"#,
            // Its own 0.5, the list's 0.5, and 0.8 that its rival doesn't come first.
            "{ chance: 0.2, items: { emerald: 1 } }",
            "{ chance: 0.5, head: iron_helmet }",
            // In the arena.
            "gold-nugget-2-1: { chance: 0 }",
            r#"multiplier: "1 + floor(2 * {level} / 40)""#,
            "farms: { chunks: 1, kills: 12, minutes: 5 }",
            r#"format: "{color}[{level}] {name}""#,
            r#"{ 1: "&a", 10: "&7", 20: "&c", 30: "&7" }"#,
        ],
    );
}

#[test]
fn a_condition_that_cannot_be_read_never_widens_a_rule_or_a_drop() {
    let conditions =
        ["apply-above-y: high", "wrlds: a", "worlds：a, x: ''", "entities: { excluded-list: BABY_ }", "chance: 0.5"];
    for condition in conditions {
        let rule = format!("custom-rules: [{{ conditions: {{ {condition} }}, settings: {{ minLevel: 30 }} }}]");
        let imported = with_default("", "", &rule);
        assert_eq!(imported.desk.level("--y 64"), 1, "{condition}");
        assert_has(&imported.notes, &["rules.yml:2: "]);
    }
    for drops in [
        "ZOMBIE: [DIAMOND: { chance: 1, minLevel: high }]",
        "defaults: { chance: 1, permission: a }\nZOMBIE: [DIAMOND]",
    ] {
        let imported = import(RULES, drops);
        assert!(!imported.file.contains("diamond"), "{drops}");
        assert_has(&imported.notes, &["customdrops.yml:1: "]);
    }
}

#[test]
fn a_level_formula_that_cannot_be_carried_over_gives_the_lowest_level() {
    let imported = with_default("", "construct-level: '40 - %skills_power%'", "");
    assert_eq!(imported.desk.level("--y 64"), 1);
    assert_has(&imported.notes, &["rules.yml:1: `%skills_power%` can't be carried over"]);
}

#[test]
fn nothing_is_overwritten_and_a_refused_file_writes_nothing() {
    let desk = Desk::with(&[("rules.yml", RULES), ("world-scaling.yml", "mine")]);
    let refusal = desk.run(IMPORT);
    assert_eq!((refusal.status.code(), stderr(&refusal).contains("never overwritten")), (Some(1), true));
    assert_eq!(fs::read_to_string(desk.0.path().join("world-scaling.yml")).unwrap(), "mine");
    assert_has(&desk.stdout("import levelledmobs . --out new.yml"), &["customdrops.yml: there is no such file"]);

    let many =
        (0..200).map(|y| format!("- {{ conditions: {{ worlds: w{y} }}, settings: {{ maxLevel: {} }} }}\n", y + 1));
    let many = format!("custom-rules:\n{}", many.collect::<String>());
    for (rules, reason) in [("default-rule: [", "rules.yml:1"), ("a: 1", "not a rules.yml"), (&many, "more than 200")] {
        let desk = Desk::with(&[("rules.yml", rules)]);
        let refusal = desk.run(IMPORT);
        assert_has(stderr(&refusal), &[reason]);
        assert_eq!((refusal.status.code(), desk.0.path().join("world-scaling.yml").exists()), (Some(1), false));
    }
}

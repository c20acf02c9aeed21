//! `check`, `rules`, `preview` and `mob`.

pub mod support;

use std::process::Command;

use serde_json::json;

use support::{Dungeon, stderr};

#[test]
fn check_reports_each_problem_with_its_place() {
    let abyss = Dungeon::abyss().file("floors.yml", "default:\n  rooms: 3\n  tyeps: {}");
    let report = &abyss.json_lines("check")[0];
    let problem = &report["diagnostics"][0];
    assert_eq!(report["playable"], true);
    assert_eq!(
        ["severity", "file", "line", "column", "suggestion"].map(|key| problem[key].clone()),
        [json!("warning"), json!("floors.yml"), json!(3), json!(3), json!("types")]
    );

    let answer = abyss.run("check");
    assert_eq!(answer.status.code().unwrap(), 0);
    assert!(
        stderr(&answer).contains("did you mean `types`?\n --> ./floors.yml:3:3\n  |\n3 |   tyeps: {}\n  |   ^^^^^"),
        "{}",
        stderr(&answer)
    );
}

#[test]
fn a_dungeon_that_cannot_start_exits_1_and_wrong_usage_2() {
    let broken = Dungeon::abyss().file("floors.yml", "scaling:\n  level: {floor} - 1");
    assert_eq!(
        ["check", "check --json", "rules --floor 1", "preview"].map(|line| broken.run(line).status.code().unwrap()),
        [1; 4]
    );
    assert_eq!(broken.json_lines("check")[0]["playable"], false);

    let abyss = Dungeon::abyss();
    let misuses =
        ["rules", "rules --floor 0", "preview --mode hrad", "preview --runs 2 --seed 9223372036854775807", "dance"];
    assert_eq!(misuses.map(|line| abyss.run(line).status.code().unwrap()), [2; 5]);
    assert!(stderr(&abyss.run("preview --mode hrad")).contains("did you mean `hard`?"));
}

#[test]
fn rules_gives_the_layered_rules_with_config_yml_beneath() {
    let abyss = Dungeon::abyss()
        .file(
            "floors.yml",
            "names: { default: '&7Depth {floor}' }\nevery: { 5: { boss-pool: boss_lich, guarantee: { 商店: 1 } } }",
        )
        .file("../../config.yml", "roguelike: { door: { choices: 1-2 } }");
    let expected = json!({
        "floor": 5, "name": "&7Depth 5", "rooms": [4, 6], "first": "combat", "doors": [1, 2],
        "types": {"combat": 60, "elite": 12, "reward": 8, "shop": 8, "rest": 6, "event": 6},
        "max": {"elite": 2, "reward": 1, "shop": 1, "rest": 1, "event": 1}, "guarantee": {"shop": 1}, "before-boss": [],
        "no-repeat": 3, "boss": true, "boss-pool": ["boss_lich"], "draft": true,
        "route": [], "goal-chance": 0.0, "goals": [], "prizes": [],
        "scaling": {"level": 4, "health": 1.48, "damage": 1.32, "amount": 1.12},
    });
    assert_eq!(abyss.json_lines("rules --floor 5 --mode endless"), [expected]);
}

#[test]
fn preview_gives_a_line_a_run_and_each_is_its_seeds_own() {
    let abyss = Dungeon::abyss();
    let runs = abyss.json_lines("preview --seed -1 --runs 3 --pick last");
    assert_eq!(runs.iter().map(|run| run["seed"].clone()).collect::<Vec<_>>(), [-1, 0, 1]);
    assert_eq!(runs[2], abyss.json_lines("preview --pick last")[0]);
    assert_eq!(runs[0]["floors"].as_array().unwrap().len(), 3);
}

#[test]
fn preview_shows_doors_mobs_and_retreats() {
    let boss = "type: boss\nwaves: { mobs: [{ type: 'mythic:King', level: 2, boss: true }, { type: husk }] }";
    let abyss = Dungeon::abyss()
        .file("floors.yml", "default: { boss-pool: boss_lich }\nscaling: { amount: 1 }")
        .file("rooms/boss_lich/room.yml", boss);
    let floors = abyss.json_lines("preview --mode endless --floors 5 --players 2")[0]["floors"].clone();
    assert_eq!([&floors[3]["retreat"], &floors[4]["retreat"]], [false, true]);
    let expected = json!({"doors": [{"kind": "boss", "room": "boss_lich"}], "goals": [null], "prizes": [null], "chosen": 0, "mobs": [
        {"wave": 1, "type": "mythic:King", "count": 1, "boss": true, "level": 6, "health": 1.0, "damage": 1.0, "glow": false},
        {"wave": 1, "type": "husk", "count": 2, "boss": false, "level": null, "health": 2.22, "damage": 1.782, "glow": false},
    ]});
    assert_eq!(floors[4]["steps"].as_array().unwrap().last(), Some(&expected));
}

#[test]
fn mob_rolls_a_line_of_json_for_each_sample() {
    let abyss = Dungeon::abyss().file("world.yml", "enabled: true\noffset: { general: +5 }");
    let roll = |file: &str| {
        let arguments = ["mob", file, "--type", "zombie", "--player-level", "20", "--samples", "2", "--json"];
        Command::new(env!("CARGO_BIN_EXE_cinderdeep")).args(arguments).current_dir(&abyss.dir).output().unwrap()
    };
    let line =
        r#"{"scaled":true,"category":"monster","level":25,"offset":5,"elite":false,"health-percent":100,"rules":[]}"#;
    assert_eq!(String::from_utf8(roll("world.yml").stdout).unwrap(), format!("{line}\n{line}\n"));
    assert_eq!(roll("missing.yml").status.code(), Some(1));
}

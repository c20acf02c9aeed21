use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

/// A plugin folder as a first start leaves it.
struct Plugin(TempDir);

struct Answer {
    status: i32,
    out: String,
    err: String,
}

impl Plugin {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        cinderdeep_files::write_defaults(folder.path()).unwrap();
        Self(folder)
    }

    fn abyss(&self) -> PathBuf {
        self.0.path().join("dungeons/abyss")
    }

    fn with(self, path: &str, text: &str) -> Self {
        fs::write(self.abyss().join(path), text).unwrap();
        self
    }

    fn run(&self, line: &str) -> Answer {
        let mut program = Command::new(env!("CARGO_BIN_EXE_cinderdeep"));
        let output =
            program.args(line.split(' ')).arg(".").current_dir(self.abyss()).env("LC_ALL", "C").output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Answer { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
    }

    fn json(&self, line: &str) -> Vec<Value> {
        self.run(&format!("{line} --json")).out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[test]
fn check_reports_each_problem_with_its_place() {
    let plugin = Plugin::new().with("floors.yml", "default:\n  rooms: 3\n  tyeps: {}");
    let report = &plugin.json("check")[0];
    let problem = &report["diagnostics"][0];
    assert_eq!(report["playable"], true);
    assert_eq!(
        ["severity", "file", "line", "column", "suggestion"].map(|key| problem[key].clone()),
        [json!("warning"), json!("floors.yml"), json!(3), json!(3), json!("types")]
    );

    let answer = plugin.run("check");
    assert_eq!(answer.status, 0);
    assert!(
        answer.err.contains("did you mean `types`?\n --> ./floors.yml:3:3\n  |\n3 |   tyeps: {}\n  |   ^^^^^"),
        "{}",
        answer.err
    );
}

#[test]
fn a_dungeon_that_cannot_start_exits_1_and_wrong_usage_2() {
    let broken = Plugin::new().with("floors.yml", "scaling:\n  level: {floor} - 1");
    assert_eq!(["check", "check --json", "rules --floor 1", "preview"].map(|line| broken.run(line).status), [1; 4]);
    assert_eq!(broken.json("check")[0]["playable"], false);

    let plugin = Plugin::new();
    let misuses =
        ["rules", "rules --floor 0", "preview --mode hrad", "preview --runs 2 --seed 9223372036854775807", "dance"];
    assert_eq!(misuses.map(|line| plugin.run(line).status), [2; 5]);
    assert!(plugin.run("preview --mode hrad").err.contains("did you mean `hard`?"));
}

#[test]
fn rules_gives_the_layered_rules_with_config_yml_beneath() {
    let plugin = Plugin::new()
        .with(
            "floors.yml",
            "names: { default: '&7Depth {floor}' }\nevery: { 5: { boss-pool: boss_lich, guarantee: { 商店: 1 } } }",
        )
        .with("../../config.yml", "roguelike: { door: { choices: 1-2 } }");
    let expected = json!({
        "floor": 5, "name": "&7Depth 5", "rooms": [4, 6], "first": "combat", "doors": [1, 2],
        "types": {"combat": 60, "elite": 12, "reward": 8, "shop": 8, "rest": 6, "event": 6},
        "max": {"elite": 2, "reward": 1, "shop": 1, "rest": 1, "event": 1}, "guarantee": {"shop": 1}, "before-boss": [],
        "no-repeat": 3, "boss": true, "boss-pool": ["boss_lich"], "draft": true,
        "scaling": {"level": 4, "health": 1.48, "damage": 1.32, "amount": 1.12},
    });
    assert_eq!(plugin.json("rules --floor 5 --mode endless"), [expected]);
}

#[test]
fn preview_gives_a_line_a_run_and_each_is_its_seeds_own() {
    let plugin = Plugin::new();
    let runs = plugin.json("preview --seed -1 --runs 3 --pick last");
    assert_eq!(runs.iter().map(|run| run["seed"].clone()).collect::<Vec<_>>(), [-1, 0, 1]);
    assert_eq!(runs[2], plugin.json("preview --pick last")[0]);
    assert_eq!(runs[0]["floors"].as_array().unwrap().len(), 3);
}

#[test]
fn preview_shows_doors_mobs_and_retreats() {
    let boss = "type: boss\nwaves: { mobs: [{ type: 'mythic:King', level: 2, boss: true }, { type: husk }] }";
    let plugin = Plugin::new()
        .with("floors.yml", "default: { boss-pool: boss_lich }\nscaling: { amount: 1 }")
        .with("rooms/boss_lich/room.yml", boss);
    let floors = plugin.json("preview --mode endless --floors 5 --players 2")[0]["floors"].clone();
    assert_eq!([&floors[3]["retreat"], &floors[4]["retreat"]], [false, true]);
    let expected = json!({"doors": [{"kind": "boss", "room": "boss_lich"}], "chosen": 0, "mobs": [
        {"wave": 1, "type": "mythic:King", "count": 1, "boss": true, "level": 6, "health": 1.0, "damage": 1.0, "glow": false},
        {"wave": 1, "type": "husk", "count": 1, "boss": false, "level": null, "health": 1.85, "damage": 1.32, "glow": false},
    ]});
    assert_eq!(floors[4]["steps"].as_array().unwrap().last(), Some(&expected));
}

#[test]
fn mob_rolls_a_line_of_json_for_each_sample() {
    let plugin = Plugin::new().with("world.yml", "enabled: true\noffset: { general: +5 }");
    let roll = |file: &str| {
        let arguments = ["mob", file, "--type", "zombie", "--player-level", "20", "--samples", "2", "--json"];
        Command::new(env!("CARGO_BIN_EXE_cinderdeep")).args(arguments).current_dir(plugin.abyss()).output().unwrap()
    };
    let line = r#"{"scaled":true,"category":"monster","level":25,"offset":5,"elite":false,"health-percent":100}"#;
    assert_eq!(String::from_utf8(roll("world.yml").stdout).unwrap(), format!("{line}\n{line}\n"));
    assert_eq!(roll("missing.yml").status.code(), Some(1));
}

pub mod support;

use std::fs;

use support::{Dungeon, stderr};

const FLOORS: &str =
    "# My floors\ndefault: { rooms: 1 }\nscaling:\n  # Gently.\n  health: 1 + 0.1 * {floor} # was 0.2\n  amount: 1\n";

/// One short fight.
fn duel() -> Dungeon {
    Dungeon::pit()
        .file("dungeon.yml", "floors: 1\ngear: synced\nsynced: { flasks: 0 }")
        .file("floors.yml", FLOORS)
        .room("pit", "type: combat")
        .room("lair", "type: boss\nwaves: [{ mobs: [{ type: skeleton, count: 2 }] }]")
}

fn floors(dungeon: &Dungeon) -> String {
    fs::read_to_string(dungeon.dir.join("floors.yml")).unwrap()
}

#[test]
fn the_written_curves_give_the_rate_on_fresh_seeds_and_keep_the_comments() {
    let duel = duel();
    assert_eq!(duel.json_lines("tune --win 0 --skill novice --runs 100 --write")[0]["written"], true);
    let tuned = &duel.json_lines("tune --win 70 --skill novice --write")[0];
    let rate = duel.simulate("--fight --skill novice --seed 900000 --runs 1000")["win-rate"].as_f64().unwrap();
    assert!((rate - 0.7).abs() <= 0.05, "{rate}: {tuned}");

    let factor = tuned["scaling"]["health"].as_str().unwrap().strip_suffix(" * (1 + 0.1 * {floor})").unwrap();
    assert!(factor.parse::<f64>().is_ok(), "a second tuning replaces the first one's factor");
    let expected = FLOORS
        .replace("1 + 0.1 * {floor}", &tuned["scaling"]["health"].to_string())
        .replace("scaling:\n", &format!("scaling:\n  damage: {}\n", tuned["scaling"]["damage"]));
    assert_eq!(floors(&duel), expected);
}

#[test]
fn without_write_it_shows_the_change_and_saves_nothing() {
    let duel = duel();
    let output = duel.run("tune --win 50% --runs 200");
    let shown = str::from_utf8(&output.stdout).unwrap();
    assert!(
        shown.contains("-   health: \"1 + 0.1 * {floor}\"") && shown.contains("+   damage: \""),
        "{shown}{}",
        stderr(&output)
    );
    assert!(output.status.success() && shown.contains("--write"));
    assert_eq!(floors(&duel), FLOORS);
}

#[test]
#[cfg(unix)]
fn the_saved_file_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;
    let duel = duel();
    let path = duel.dir.join("floors.yml");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o660)).unwrap();
    duel.run("tune --win 50% --runs 200 --write");
    assert_ne!(floors(&duel), FLOORS);
    assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o660);
}

#[test]
fn a_dungeon_with_no_floors_file_gets_one() {
    let duel = duel();
    fs::remove_file(duel.dir.join("floors.yml")).unwrap();
    assert_eq!(duel.json_lines("tune --win 0 --runs 100 --write")[0]["written"], true);
    assert!(floors(&duel).contains("* (1 + 0.12 * ({floor} - 1))"));
}

#[test]
fn a_rate_out_of_reach_is_refused_with_the_nearest() {
    let harmless = duel()
        .room("lair", "type: boss\nwaves: [{ mobs: [{ type: zombie, health: 1, attributes: { attack_damage: 0 } }] }]");
    let output = harmless.run("tune --win 50 --runs 100 --write");
    assert!(output.status.code() == Some(1) && stderr(&output).contains("The nearest is 100%"), "{}", stderr(&output));
    assert_eq!(floors(&harmless), FLOORS);
}

#[test]
fn curves_that_cannot_be_edited_safely_are_refused() {
    for scaling in ["{ health: &both 1.5, amount: *both }", "{ health: 1 + nonsense }"] {
        let text = format!("default: {{ rooms: 1 }}\nscaling: {scaling}");
        let duel = duel().file("floors.yml", &text);
        let output = duel.run("tune --win 50 --runs 100 --write");
        assert!(output.status.code() == Some(1) && stderr(&output).contains("safely"), "{}", stderr(&output));
        assert_eq!(floors(&duel), text);
    }
}

#[test]
fn a_rate_that_is_no_percentage_is_wrong_usage() {
    for rate in ["0.5", "101", "half", "NaN"] {
        assert_eq!(duel().run(&format!("tune --win {rate}")).status.code(), Some(2), "{rate}");
    }
}

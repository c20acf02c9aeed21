pub mod support;

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};
use support::{Dungeon, stderr};

fn column(rows: &Value, pointer: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row.pointer(pointer).unwrap().clone()).collect()
}

fn has_finding(report: &Value, id: &str) -> bool {
    column(&report["findings"], "/id").as_array().unwrap().contains(&id.into())
}

#[test]
fn the_result_is_the_same_on_any_number_of_threads() {
    let abyss = Dungeon::abyss();
    let [one, three, eight] = [1, 3, 8].map(|threads| {
        let output = abyss.run(&format!("simulate --json --html page.html --runs 110 --players 2 --threads {threads}"));
        assert_eq!(stderr(&output), "", "there is no progress bar without a terminal");
        (String::from_utf8(output.stdout).unwrap(), fs::read_to_string(abyss.dir.join("page.html")).unwrap())
    });
    assert!(one.0.contains(r#""runs":110,"unfinished":0"#));
    assert!(one == three && one == eight);
}

#[test]
fn the_bots_finish_the_shipped_story_by_both_branches() {
    let report = Dungeon::shipped("belfry").simulate("--runs 12 --players 2");
    assert_eq!(report["unfinished"], 0);
    let rooms = report["rooms"].as_array().unwrap();
    assert!(rooms.len() == 7 && rooms.iter().all(|room| room["entered"].as_u64() > Some(0)), "{rooms:?}");
}

#[test]
fn the_bots_take_the_doors_of_a_random_preview() {
    let (abyss, options) = (Dungeon::abyss(), "--mode endless --floors 7 --runs 20 --seed -3");
    let mut expected = BTreeMap::from([("gate".to_owned(), [20, 20])]);
    for line in String::from_utf8(abyss.run(&format!("preview --json --pick random {options}")).stdout).unwrap().lines()
    {
        let run: Value = serde_json::from_str(line).unwrap();
        for step in run["floors"].as_array().unwrap().iter().flat_map(|floor| floor["steps"].as_array().unwrap()) {
            for (index, door) in step["doors"].as_array().unwrap().iter().enumerate() {
                let [offered, entered] = expected.entry(door["room"].as_str().unwrap().to_owned()).or_default();
                *offered += 1;
                *entered += u64::from(step["chosen"] == index);
            }
        }
    }
    for room in abyss.simulate(options)["rooms"].as_array().unwrap() {
        let counts = expected.remove(room["id"].as_str().unwrap()).unwrap_or_default();
        assert_eq!(json!([room["offered"], room["entered"]]), json!(counts), "{room}");
    }
    assert!(expected.is_empty());
}

#[test]
fn the_bots_choose_among_the_doors_of_a_room_with_one_doorway() {
    let cell = "type: combat\nblueprint: { palette: { x: stone, E: entry, D: door }, layers: [xxxx, E..D] }";
    let pit = Dungeon::pit().file("floors.yml", "default: { rooms: 3, doors: 3, no-repeat: 0 }");
    let report = ["pit", "a", "b"].into_iter().fold(pit, |pit, id| pit.room(id, cell)).simulate("--runs 3 --players 3");
    assert_eq!((&report["unfinished"], &report["per-run"]["rooms"]), (&json!(0), &json!(12.0)));
}

#[test]
fn pay_is_counted_for_one_player_of_the_party() {
    let pit = Dungeon::pit().file("floors.yml", "default: { rooms: 2 }\nscaling: { amount: 1 }");
    let report = pit.file("trigger.yml", "run-end: [crystals 100]").simulate("--runs 3 --players 3");
    let expected = json!({ "rooms": 9.0, "mobs": 21.0, "gold-earned": 60.0, "gold-spent": 0.0, "crystals": 127.0 });
    assert_eq!(report["per-run"], expected);
    assert_eq!(column(&report["by-floor"], "/crystals"), json!([7.0, 9.0, 111.0]));
    assert!(has_finding(&report, "gold-piles-up"));
}

#[test]
fn a_bosss_phase_scales_the_mobs_of_later_floors() {
    let boss = "type: boss\nwaves: [{ mobs: [{ type: zombie, boss: true }] }]\n\
                phases: [{ at: 0.1, run: [rogue scale health=2] }]";
    let pit = Dungeon::pit().room("lair", boss).file("floors.yml", "scaling: { health: '{floor}' }");
    assert_eq!(column(&pit.simulate("--runs 2")["by-floor"], "/health/mean"), json!([1.0, 4.0, 12.0]));
}

#[test]
fn the_bots_buy_what_they_can_afford_and_take_their_drafts() {
    let report = Dungeon::pit()
        .file("floors.yml", "default: { rooms: 2, doors: 1, before-boss: [shop] }")
        .file("cards.yml", "draft: { when: [boss] }\ncards: { greed: { effects: { on-clear: [crystals 1000] } } }")
        .room(
            "stall",
            "type: shop\nshop: [{ item: apple, price: 3 }, { item: bread, price: 4 }, { item: cake, price: 99 }]",
        )
        .simulate("--runs 4");
    assert_eq!(column(&report["by-floor"], "/gold-spent"), json!([7.0, 7.0, 7.0]));
    assert_eq!(column(&report["by-floor"], "/crystals"), json!([7.0, 2009.0, 2011.0]));
}

#[test]
fn entry_rules_and_time_limits_stop_no_run() {
    let rules = "floors: endless\nplayers: 2-4\nlimits: { idle-seconds: 20, room-minutes: 1, run-minutes: 1 }\n\
                 entry: { permission: vip, key: diamond, fee: 5, cooldown-seconds: 999, paid-runs-a-day: 1 }";
    let report = Dungeon::pit().file("dungeon.yml", rules).simulate("--runs 3");
    assert_eq!(json!([report["floors"], report["unfinished"], report["per-run"]["crystals"]]), json!([30, 0, 1080.0]));
    assert!(has_finding(&report, "party-size") && has_finding(&report, "crystals-run-away"));
}

#[test]
fn a_room_that_never_appears_is_told_why() {
    let report = Dungeon::pit()
        .file("floors.yml", "default: { rooms: 2, types: { combat: 1, elite: 0 }, boss-pool: [lair] }")
        .room("a", "type: combat\nweight: 0")
        .room("b", "type: combat\nmax-per-run: 0")
        .room("c", "type: combat\nfloors: 4+")
        .room("d", "type: elite")
        .room("e", "type: boss")
        .simulate("--runs 5");
    let causes = column(&report["rooms"], "/absent");
    let causes: Vec<_> = causes.as_array().unwrap().iter().filter_map(Value::as_str).collect();
    assert_eq!(causes, ["weight", "max-per-run", "floors", "types", "boss-pool"]);
}

#[test]
fn a_room_entered_past_its_limit_and_mobs_that_never_grow_are_findings() {
    let usual = Dungeon::pit().simulate("--runs 2");
    let report = Dungeon::pit()
        .file("floors.yml", "scaling: { health: 1, damage: 1 }")
        .room("pit", "type: combat\nmax-per-run: 2")
        .simulate("--runs 2");
    for id in ["overdrawn", "flat"] {
        assert!(has_finding(&report, id) && !has_finding(&usual, id), "{id}");
    }
}

#[test]
fn each_cap_is_marked_at_the_first_floor_that_it_holds_back() {
    let report = Dungeon::pit()
        .file("dungeon.yml", "floors: endless")
        .file("floors.yml", "scaling: { health: '{floor}', amount: '{floor}', cap: { health: 43, amount: 5 } }")
        .room("pit", "type: combat\nmax-mobs: 8\nwaves: [{ mobs: [{ type: zombie, count: 3 }] }]")
        .simulate("--runs 1 --floors 45");
    let expected = json!([
        { "key": "max-mobs", "limit": 8.0, "floor": 3, "room": "pit" },
        { "key": "cap.amount", "limit": 5.0, "floor": 6, "room": null },
        { "key": "cap.health", "limit": 43.0, "floor": 44, "room": null },
    ]);
    assert_eq!(report["caps"], expected);
    let [first, last] =
        [0, 22].map(|row| &report["by-floor"][row]).map(|row| [&row["first"], &row["last"], &row["health"]["max"]]);
    assert_eq!(json!([first, last]), json!([[1, 2, 2.0], [45, 45, 43.0]]));
}

#[test]
fn the_summary_gives_each_finding_with_its_cure() {
    let output = Dungeon::pit().room("attic", "type: combat\nweight: 0").run("simulate --runs 2");
    let summary = String::from_utf8(output.stdout).unwrap();
    for part in ["60.0  Gold earned", "Never behind a door: attic.", "Set weight above 0", "never die"] {
        assert!(summary.contains(part), "{part} in {summary}");
    }
}

#[test]
fn bad_requests_are_refused_by_name() {
    let pit = Dungeon::pit();
    let cases = [
        ("--runs 1000001", 2, "1..=1000000"),
        ("--floors 0", 2, "--floors"),
        ("--threads 0", 2, "--threads"),
        ("--mode norml", 2, "did you mean `normal`"),
        ("--seed 9223372036854775807", 2, "lower --seed"),
        ("--runs 1000000 --html nowhere/page.html", 1, "nowhere/page.html"),
    ];
    for (options, status, words) in cases {
        let output = pit.run(&format!("simulate {options}"));
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{options}");
        assert!(stderr(&output).contains(words), "{options}");
    }
    assert_eq!(pit.file("dungeon.yml", "floors: [").run("simulate").status.code(), Some(1));
}

#[test]
fn the_prizes_that_are_counted_are_those_of_the_preview() {
    let (abyss, options) = (Dungeon::abyss(), "--runs 10 --seed 1");
    let (report, runs) = (abyss.simulate(options), abyss.json_lines(&format!("preview --pick random {options}")));
    let floors = runs.iter().flat_map(|run| run["floors"].as_array().unwrap());
    let steps = floors.flat_map(|floor| floor["steps"].as_array().unwrap());
    let taken: Vec<_> = steps.map(|step| &step["prizes"][step["chosen"].as_u64().unwrap() as usize]["type"]).collect();
    for kind in ["card", "upgrade", "gold", "crystals", "flask"] {
        let count = taken.iter().filter(|taken| **taken == kind).count();
        assert!(count > 0 && report["prizes"][kind] == count as f64 / 10.0, "{kind}: {count}");
    }
}

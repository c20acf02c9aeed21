//! `mob` at a place, and `map`.

pub mod support;

use std::fs::File;
use std::io::BufReader;

use serde_json::json;

use support::{Desk, stderr};

const WORLD: &str = r#"
enabled: true
level: "10 + floor({distance} / 100)"
centres: { town: { x: 500, z: -500 } }
centre: town
rules:
  - { name: town, when: { distances: 0-100 }, enabled: false }
  - { name: deep, when: { heights: -64..-1 }, level: "{level} - {y}" }
  - { when: { worlds: "*_nether", biomes: basalt_deltas }, level: 70 }
  - { name: moon, when: { time: night, moon: new, light: 0-3 }, level: 80 }
  - { name: keep, when: { structures: fortress, regions: keep, spawn-reasons: spawner }, level: 90 }
  - { name: arena, when: { worlds: arena }, level: "{player}" }
"#;

fn desk() -> Desk {
    Desk::with(&[("world-scaling.yml", WORLD)])
}

#[test]
fn mob_is_where_the_options_put_it_and_names_its_rules() {
    let desk = desk();
    for (options, level, rules) in [
        ("--distance 250", 12, json!([])),
        ("--distance 50", 3, json!(["town"])),
        ("--at -500,-500 --y -20", 40, json!(["deep"])),
        ("--distance 250 --world a_nether --biome minecraft:basalt_deltas", 70, json!(["3"])),
        ("--distance 250 --time night --day 4 --light 2", 80, json!(["moon"])),
        ("--distance 250 --structure fortress --region Keep --reason spawner", 90, json!(["keep"])),
    ] {
        let mob = &desk.mobs(options)[0];
        assert_eq!((&mob["level"], &mob["rules"]), (&json!(level), &rules), "{options}");
    }
    let line = desk.stdout("mob world-scaling.yml --y -1");
    assert_eq!(line, "left alone (natural level 3), monster. Rules: town, deep\n");
}

#[test]
fn the_players_level_is_asked_for_only_where_it_counts() {
    let desk = desk();
    for line in ["mob world-scaling.yml --world arena --distance 250", "map world-scaling.yml --world arena"] {
        let refusal = desk.run(line);
        assert_eq!((refusal.status.code(), stderr(&refusal).contains("--player-level")), (Some(2), true));
    }
    assert_eq!(desk.level("--world arena --distance 250 --player-level 33"), 33);
}

#[test]
fn a_slip_in_a_name_gets_a_suggestion_and_a_wrong_number_is_refused() {
    let desk = desk();
    let answer = desk.run("mob world-scaling.yml --biome dessert --reason spwaner --structure pack:tower");
    assert!(stderr(&answer).contains("`desert`?") && stderr(&answer).contains("`spawner`?"), "{}", stderr(&answer));
    assert!(!stderr(&answer).contains("tower"));
    for options in ["--distance -1", "--distance NaN", "--time 24000", "--at 5", "--at 1,1 --distance 1"] {
        assert_eq!(desk.run(&format!("mob world-scaling.yml {options}")).status.code(), Some(2), "{options}");
    }
}

#[test]
fn map_draws_the_levels_and_says_what_it_cannot_know() {
    let desk = desk();
    let said = desk.stdout("map world-scaling.yml --radius 1000 --light 0");
    assert!(said.contains("levels 11-31. Rules: town"), "{said}");
    assert!(said.contains("about biomes (--biome), structures (--structure), regions (--region)."), "{said}");

    let file = BufReader::new(File::open(desk.0.path().join("levels.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as i32;
    // The spawn is at 380, 364, and ten blocks are three pixels.
    let at = |x: i32, z: i32| pixels.as_chunks::<3>().0[((364 + z * 3 / 10) * width + 380 + x * 3 / 10) as usize];
    let ([red, green, blue], near, far) = (at(500, -500), at(650, -500), at(-990, 990));
    assert!(red.abs_diff(green) < 16 && green.abs_diff(blue) < 24, "the town is grey");
    assert!(near[1] > near[0] && far[1] < far[0], "levels go from green to purple");
    assert_eq!(near, at(500, -350));
    assert!(at(0, 0).iter().all(|channel| *channel > 230), "the spawn is marked");
}

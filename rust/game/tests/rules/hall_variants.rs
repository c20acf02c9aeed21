//! Halls that vary by the run's seed.

use std::collections::BTreeSet;

use cinderdeep_base::wire::Effect;
use cinderdeep_dungeon::doors::Position;
use cinderdeep_dungeon::rooms::Room;

use crate::support::{ANN, CELL, Files, TestServer};

const FIGHT: &str = "type: combat\nwaves: { mobs: { type: zombie, count: 8 } }\n";
const PLATE: &str = "heavy_weighted_pressure_plate";
const FLOORS: &str = "hall-variants: 3\ndefault: { rooms: 1, boss: false, traps: { count: 5, run: message click } }";

fn varied(room: &str) -> Files {
    Files::new().floors(FLOORS).room("pit", &format!("{room}\nsize: medium"))
}

fn halls(files: &Files) -> Vec<Room> {
    let dungeon = files.dungeon();
    dungeon[dungeon.find_room("pit").unwrap()].in_each_hall().cloned().collect()
}

/// The number of the hall that stands around Ann, but for its gates and the plates of its traps.
fn standing(server: &TestServer, halls: &[Room]) -> Option<usize> {
    let origin = server.origin();
    assert_eq!(server.find_blocks(PLATE).len(), 5);
    halls.iter().position(|hall| {
        let layout = hall.layout();
        let is_a_gate = |pos| layout.doorways.iter().any(|doorway| doorway.gate.contains(pos));
        let mut blocks = layout.blocks.bounds().blocks().filter(|&pos| !is_a_gate(pos));
        blocks.all(|pos| match server.terrain.get(pos + origin) {
            block if block.contains(PLATE) => hall.clearings.floor.contains(&pos),
            block => block == layout.blocks.get(pos),
        })
    })
}

#[test]
fn the_first_hall_is_the_rooms_own_and_the_others_differ_but_have_its_size() {
    for shape in ["square", "hourglass", "cavern"] {
        let files = varied(&format!("{FIGHT}shape: {shape}"));
        let (all, own) = (halls(&files), halls(&files.clone().floors("")));
        assert_eq!((all.len(), own.len()), (3, 1), "{shape}");
        assert_eq!(all[0].layout(), own[0].layout());
        for (one, other) in [(0, 1), (0, 2), (1, 2)].map(|(one, other)| (all[one].layout(), all[other].layout())) {
            assert!(one.spawns != other.spawns && one.blocks.size() == other.blocks.size(), "{shape}");
        }
        assert!(all.iter().zip(halls(&files)).all(|(hall, again)| hall.layout() == again.layout()));
    }
}

#[test]
fn the_seed_picks_the_hall_that_is_built_furnished_and_fought_in() {
    let files = varied(FIGHT);
    let (halls, mut seen) = (halls(&files), BTreeSet::new());
    let mut server = TestServer::new(files);
    for seed in 1..=10 {
        let earlier = server.effects.len();
        server.begin(&format!("d normal {seed}"));
        server.tick(40);
        let number = standing(&server, &halls).unwrap();
        let picked = halls[0].variant(Position { floor: 1, room: 1, rooms: 1 }.variant(seed));
        assert_eq!(picked.layout(), halls[number].layout());
        let spawned = server.effects[earlier..].iter().filter_map(|effect| match effect {
            Effect::Spawn { at, .. } => Some(at.pos - server.origin()),
            _ => None,
        });
        assert_eq!(spawned.filter(|pos| picked.layout().spawns.contains(pos)).count(), 8);
        seen.insert(number);
        server.command(Some(ANN), "leave");
        server.tick(200);
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn a_resumed_run_has_the_same_hall() {
    let files = varied(FIGHT);
    let (halls, mut seen) = (halls(&files), BTreeSet::new());
    for seed in 1..=10 {
        let mut server = TestServer::new(files.clone());
        server.begin(&format!("d normal {seed}"));
        server.tick(5);
        let before = standing(&server, &halls).unwrap();
        let mut server = server.after_restart();
        server.set_out("resume");
        assert_eq!(standing(&server, &halls), Some(before));
        seen.insert(before);
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn only_a_generated_fight_that_names_no_place_varies() {
    let fixed = [
        "type: rest".to_owned(),
        "type: combat\nwaves: { mobs: { type: zombie, boss: true } }".to_owned(),
        format!("{FIGHT}markers: {{ entry: [12, 1, 20] }}"),
        format!("{FIGHT}chests: {{ at: [12, 1, 20], run: gold 1 }}"),
        format!("{FIGHT}goal: {{ type: hold, at: [12, 1, 20] }}"),
        format!("{FIGHT}triggers: {{ room-clear: block 12 1 20 stone }}"),
    ];
    for room in fixed {
        assert_eq!(halls(&varied(&room)).len(), 1, "{room}");
    }
    assert_eq!(halls(&varied("").room("pit", &format!("{FIGHT}{CELL}"))).len(), 1);
    assert_eq!(halls(&varied(&format!("{FIGHT}goal: hold"))).len(), 3);
}

#[test]
fn coordinates_outside_the_rooms_keep_every_hall_as_it_is_with_a_warning() {
    let files = varied(FIGHT).triggers("room-clear: [teleport 12 1 20]");
    assert_eq!((halls(&files).len(), files.problems()), (1, vec!["trigger.yml:1 place.fixes-halls".to_owned()]));
    assert_eq!(halls(&files.triggers("room-clear: [teleport entry]")).len(), 3);
}

//! A room with fewer doorways than doors.

use std::sync::Arc;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::Event;
use cinderdeep_layout::halls::{Doorway, DoorwayKind, Layout};

use crate::support::nbt::Sample;
use crate::support::{ANN, BOB, Files, TestServer};

/// From the entry.
const DOORWAY: Pos = Pos::new(0, 0, -3);
const CELL: &str = "type: combat
waves: { mobs: { type: zombie } }
blueprint:
  palette: { '#': stone, E: entry, D: door }
  layers: [['###', '###', '###', '###'], ['#D#', '#.#', '#.#', '#E#'], ['#.#', '#.#', '#.#', '#.#']]";

/// The first room is a cell with one doorway, and has three doors.
fn files() -> Files {
    let floors = "default: { rooms: 2, doors: 3, boss: false, max: { rest: 9 } }";
    Files::pit().file("dungeons/d/rooms/pit/room.yml", CELL).rooms("rest", 3).floors(floors)
}

fn step(server: &mut TestServer, player: PlayerId, offset: Pos) {
    server.send(Event::Moved { player, to: server.entry(player) + offset });
    server.tick(1);
}

#[test]
fn one_doorway_offers_every_door_and_each_leads_to_its_own_room() {
    let mut rooms = [0, 1, 2].map(|door| {
        let mut server = TestServer::fighting(files());
        let plot = server.plot();
        step(&mut server, ANN, DOORWAY);
        assert!(server.menu(ANN).is_empty(), "the room isn't clear");
        step(&mut server, ANN, Pos::default());
        server.clear_room();
        server.assert_said("Walk into the doorway, and choose");
        assert_eq!((server.doors().len(), server.terrain.get(server.entry(ANN) + DOORWAY)), (1, "minecraft:air"));
        step(&mut server, ANN, DOORWAY);
        assert_eq!((server.menu(ANN).len(), server.plot()), (3, plot));
        server.click_nth(ANN, door);
        assert!(server.plot() != plot && server.menu(ANN).is_empty());
        server.plot()
    });
    rooms.sort_unstable();
    assert!(rooms.is_sorted_by(|a, b| a < b), "{rooms:?}");
}

#[test]
fn a_party_votes_in_the_doorway_and_may_change_its_mind() {
    let mut server = TestServer::fighting_together(files());
    let plot = server.plot();
    server.clear_room();
    for (player, door) in [(ANN, 0), (BOB, 2)] {
        step(&mut server, player, DOORWAY);
        server.click_nth(player, door);
    }
    server.assert_said("Bob votes: Door 3");
    step(&mut server, ANN, DOORWAY.up(1));
    assert_eq!((server.plot(), server.menu(ANN).len()), (plot, 0));
    step(&mut server, ANN, Pos::default());
    step(&mut server, ANN, DOORWAY);
    server.click_nth(ANN, 2);
    assert_ne!(server.plot(), plot);
}

#[test]
fn the_choice_closes_when_the_vote_ends_without_its_reader() {
    let mut server = TestServer::fighting_together(files());
    let plot = server.plot();
    server.clear_room();
    [ANN, BOB].into_iter().for_each(|player| step(&mut server, player, DOORWAY));
    server.click_nth(ANN, 1);
    assert_eq!(server.menu(BOB).len(), 3);
    server.tick(700);
    assert!(server.plot() != plot && server.menu(BOB).is_empty());
}

#[test]
fn a_door_that_no_one_can_reach_is_left_out_while_another_serves() {
    let problems = |doors: &str| {
        let yml = format!("type: combat\nmarkers: {{ doors: {doors} }}");
        let mut files = Files::pit().file("dungeons/d/rooms/pit/room.yml", &yml);
        files.0.insert("dungeons/d/rooms/pit/room.schem", Sample::yard().sponge(3));
        files.problems()
    };
    assert_eq!(problems("[[6, 1, 0], [3, 4, 3]]"), ["rooms/pit/room.yml:2 room.door-left-out"]);
    assert_eq!(problems("[[3, 4, 3]]"), ["rooms/pit/room.yml:2 room.unreachable!"]);
}

#[test]
fn a_player_arrives_above_the_carpet_at_the_entry() {
    let mut sample = Sample::yard();
    sample.set(Pos::new(3, 1, 9), "red_carpet");
    let mut files = Files::pit().file("dungeons/d/rooms/pit/room.yml", "type: combat\nmarkers: { entry: [3, 1, 9] }");
    files.0.insert("dungeons/d/rooms/pit/room.schem", sample.sponge(3));
    let server = TestServer::fighting(files);
    assert_eq!(server.terrain.get(server.entry(ANN).up(-1)), "minecraft:red_carpet");
}

#[test]
fn someone_who_stands_in_the_doorway_when_it_opens_gets_the_choice_once() {
    let mut server = TestServer::fighting(files());
    step(&mut server, ANN, DOORWAY);
    server.clear_room();
    assert_eq!(server.menu(ANN).len(), 3);
    server.close_menu(ANN);
    server.tick(5);
    assert!(server.menu(ANN).is_empty());
}

/// A room two blocks high with this plan. `o` is a shut oak door.
fn drawn(plan: &[&str], keys: &str) -> Files {
    let slab = vec!["#".repeat(plan[0].len()); plan.len()];
    let (lower, upper) = (plan.iter().map(|row| row.to_string()), plan.iter().map(|row| row.replace(['E', 'D'], ".")));
    let layers = [slab.clone(), lower.collect(), upper.collect(), slab];
    let palette = "{ '#': stone, E: entry, D: door, o: 'oak_door[facing=south,open=false]' }";
    Files::pit().room("pit", &format!("type: combat\n{keys}\nblueprint: {{ palette: {palette}, layers: {layers:?} }}"))
}

fn layout_of(files: &Files) -> Arc<Layout> {
    files.dungeon().rooms.iter().find(|room| room.id == "pit").unwrap().layout()
}

#[test]
fn no_spawn_point_or_spare_door_is_put_behind_the_barred_door() {
    let lawn = ".........";
    let hut = [lawn, lawn, lawn, lawn, "..##D##..", "..#...#..", "..#...#..", "..#.E.#..", "..#####.."];
    let layout = layout_of(&drawn(&hut, ""));
    assert_eq!(layout.doorways.len(), 1);
    assert!(layout.spawns.iter().all(|point| (3..=5).contains(&point.x) && point.z > 4), "{:?}", layout.spawns);
}

#[test]
fn a_door_behind_another_door_is_left_out() {
    let files = drawn(&["#######D#", "#.......#", "#D#######", "#.......#", "#...E...#", "#########"], "");
    assert!(matches!(&files.problems()[..], [problem] if problem.ends_with("room.door-left-out")));
    assert_eq!(layout_of(&files).doorways.iter().map(Doorway::foot).collect::<Vec<_>>(), [Pos::new(1, 1, 2)]);
}

#[test]
fn a_shut_wooden_door_is_a_wall_that_a_door_marker_carves() {
    let layout = layout_of(&drawn(&["##o##", "#...#", "#...#", "#.E.#", "#####"], "markers: { doors: [[2, 1, 0]] }"));
    assert_eq!((layout.doorways[0].kind, layout.doorways[0].gate.size()), (DoorwayKind::Carved, Pos::new(1, 2, 1)));
}

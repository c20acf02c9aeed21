//! A new dungeon, and rooms built in the game.

use cinderdeep_base::space::{Pos, Region};
use cinderdeep_base::wire::{Effect, Event, Stroke};
use cinderdeep_layout::builds::{Marker, Survey};
use fastnbt::nbt;

use crate::support::nbt::Sample;
use crate::support::{ANN, BOB, Files, TestServer};

const GOLD: &str = "minecraft:gold_block";
const ROOM_YML: &str =
    "# My pit.\ntype: combat\nsize: [15, 5, 15] # small\n\n# The fight.\nwaves: { mobs: { type: zombie } }\n";
const UNDERFOOT: Pos = Pos::new(0, -1, 0);

fn files() -> Files {
    Files::pit().file(&path("room.yml"), ROOM_YML)
}

fn path(name: &str) -> String {
    format!("dungeons/d/rooms/pit/{name}")
}

/// Returns what was said until the bench had done it.
fn room(server: &mut TestServer, words: &str) -> String {
    let before = server.said().len();
    server.command(Some(ANN), &format!("admin room {words}"));
    server.tick(4);
    server.said()[before..].to_owned()
}

#[track_caller]
fn assert_room(server: &mut TestServer, words: &str, text: &str) {
    let answer = room(server, words);
    assert!(answer.contains(text), "no {text:?} in:\n{answer}");
}

/// Ann has put gold under the entry of `pit`.
fn gilded(files: Files) -> TestServer {
    let mut server = TestServer::new(files);
    room(&mut server, "open d pit");
    server.terrain.set(server.entry(ANN) + UNDERFOOT, GOLD);
    server
}

fn stands_on_gold(server: &TestServer) -> bool {
    server.inside.contains_key(&ANN) && server.terrain.get(server.entry(ANN) + UNDERFOOT) == GOLD
}

fn click(server: &mut TestServer, stroke: Stroke, at: Pos, face: Pos) {
    server.send(Event::ToolUsed { player: ANN, stroke, at: Some(at), beside: Some(at + face) });
}

#[test]
fn a_created_dungeon_is_playable_at_once_and_overwrites_nothing() {
    let mut server = TestServer::new(files());
    server.assert_answer(None, "admin create --roguelike 古墓", "is ready");
    assert_eq!(server.files.messages(), [""; 0]);
    server.assert_answer(None, "admin rogue preview 古墓", "boss_1");
    server.begin("古墓");
    server.play_on();
    server.assert_said("Victory!");
    for (id, answer) in [
        ("D", "exists already"),
        ("../x", "can't be an id"),
        ("NUL", "can't be an id"),
        ("", "Use the command like this"),
    ] {
        server.assert_answer(None, &format!("admin create --roguelike {id}"), answer);
    }
}

#[test]
fn a_saved_room_is_played_after_a_reload_with_its_comments_and_previous_version_kept() {
    let mut server = gilded(files());
    assert_room(&mut server, "save", "Saved d/pit");
    assert_eq!(server.files.bytes(&path("room.yml")).unwrap(), ROOM_YML.replace("size", "# size").as_bytes());
    assert_eq!(server.files.bytes(&path("previous/room.yml")).unwrap(), ROOM_YML.as_bytes());
    let first = server.files.bytes(&path("room.schem"));
    server.terrain.set(server.entry(ANN).up(12), GOLD);
    room(&mut server, "save");
    assert_eq!(server.files.bytes(&path("previous/room.schem")), first);
    room(&mut server, "close");
    assert_eq!((server.inside.len(), server.plots.len(), server.files.bytes("drafts/d/pit.schem")), (0, 0, None));

    server.assert_answer(None, "admin reload", "warnings: 0");
    server.begin("d");
    assert!(stands_on_gold(&server));
    assert_eq!(server.clear_room().len(), 1);
}

#[test]
fn a_save_that_fails_at_any_step_leaves_a_playable_room_and_the_work() {
    let blueprint = "type: combat\nblueprint:\n  palette: { '#': stone, E: entry, D: door }\n  layers:\n  - |\n    #####\n    #####\n    #####\n  - [D#D#D, '', ..E]\n";
    for changes in 0.. {
        let mut server = gilded(files().file(&path("room.yml"), blueprint));
        server.disk_changes_left = changes;
        let is_saved = room(&mut server, "save").contains("Saved");
        assert!(server.files.content().playable().next().is_some(), "after {changes} changes");
        server.disk_changes_left = usize::MAX;
        room(&mut server, "close");
        room(&mut server, "open d pit");
        assert!(stands_on_gold(&server), "after {changes} changes");
        if is_saved {
            return assert_eq!((server.files.problems(), changes > 4), (vec![], true));
        }
    }
}

#[test]
fn unsaved_work_outlasts_a_disconnect_and_a_crash_until_it_is_discarded() {
    let mut server = gilded(files());
    server.quit(ANN);
    server.tick(5000);
    server.assert_answer(Some(BOB), "admin room open d pit", "has that room open");
    server.join(ANN);
    server.tick(2);
    assert!(stands_on_gold(&server));
    server.quit(ANN);
    server.tick(6001);
    assert!(server.plots.is_empty());

    let mut server = server.after_crash();
    assert_room(&mut server, "open d pit", "unsaved draft");
    assert!(stands_on_gold(&server));
    room(&mut server, "discard");
    room(&mut server, "open d pit");
    assert!(server.inside.contains_key(&ANN) && !stands_on_gold(&server));
}

#[test]
fn a_shutdown_keeps_the_last_moments_work() {
    let mut server = gilded(files()).after_restart();
    room(&mut server, "open d pit");
    assert!(stands_on_gold(&server));
}

#[test]
fn a_draft_is_written_each_minute_but_not_of_an_untouched_room() {
    let mut server = TestServer::new(files());
    room(&mut server, "open d pit");
    server.tick(1300);
    assert_eq!(server.files.bytes("drafts/d/pit.schem"), None);
    server.terrain.set(server.entry(ANN) + UNDERFOOT, GOLD);
    server.tick(1200);
    let mut server = server.after_crash();
    room(&mut server, "open d pit");
    assert!(stands_on_gold(&server));
}

#[test]
fn a_bench_whose_draft_cannot_be_written_is_kept_until_it_can() {
    let mut server = gilded(files());
    server.disk_changes_left = 0;
    assert_room(&mut server, "close", "no space left");
    server.tick(7000);
    assert_eq!(server.plots.len(), 1);
    server.disk_changes_left = 1;
    server.tick(1300);
    assert!(server.plots.is_empty() && server.files.bytes("drafts/d/pit.schem").is_some());
}

#[test]
fn the_tool_places_moves_and_removes_markers_that_can_be_seen() {
    let mut server = gilded(files());
    let (entry, up) = (server.entry(ANN), Pos::new(0, 1, 0));
    click(&mut server, Stroke::Mark, entry + Pos::new(1, -1, 0), up);
    assert_eq!(server.labelled("Entry"), [entry + Pos::new(1, 0, 0)]);
    click(&mut server, Stroke::Switch, entry, up);
    click(&mut server, Stroke::Mark, entry + Pos::new(0, 0, 2), Pos::new(0, 0, -1));
    server.assert_said("at most 3");
    let door = server.labelled("Door")[0];
    click(&mut server, Stroke::Unmark, door, up);
    click(&mut server, Stroke::Mark, entry + Pos::new(0, 0, 2), Pos::new(0, 0, -1));
    click(&mut server, Stroke::Mark, entry + Pos::new(99, 0, 0), up);
    server.assert_said("outside the plot");
    assert_room(&mut server, "save", "Saved");
    let markers = Survey::of_file("a", &server.files.bytes(&path("room.schem")).unwrap()).build.unwrap().markers;
    assert_eq!(
        markers.of(Marker::Door).last().unwrap() - markers.of(Marker::Entry).next().unwrap(),
        Pos::new(-1, 0, 2)
    );
}

#[test]
fn a_room_that_cannot_be_walked_shows_where_and_is_kept_as_a_draft() {
    let mut server = gilded(files());
    let entry = server.entry(ANN);
    Region::around(entry + Pos::new(0, 2, -3), Pos::new(8, 2, 0))
        .blocks()
        .for_each(|pos| server.terrain.set(pos, GOLD));
    assert_room(&mut server, "save", &format!("the way ends at {}", entry + Pos::new(0, 0, -2)));
    assert_eq!(server.labelled("reach this door").len(), 3);
    assert!(server.labelled("ends here").contains(&(entry + Pos::new(0, 1, -2))));
    assert_eq!(
        [&path("room.schem"), "drafts/d/pit.schem"].map(|path| server.files.bytes(path).is_some()),
        [false, true]
    );
    (0..2).for_each(|up| server.terrain.set(entry + Pos::new(0, up, -3), "minecraft:air"));
    assert_room(&mut server, "check", "Players can walk");
    assert_eq!(server.labelled("reach this door"), []);
}

#[test]
fn a_test_plays_the_unsaved_room_at_any_floor_pays_nothing_and_returns_to_the_bench() {
    let yml = format!("{ROOM_YML}loot: {{ table: [{{ run: [give diamond, crystals 5, command x] }}] }}");
    let mut server = gilded(files().file(&path("room.yml"), &yml));
    let bench = server.plot();
    room(&mut server, "test 5");
    assert!(stands_on_gold(&server) && server.plot() != bench);
    assert_eq!(server.clear_room()[0].health, 1.48);
    let door = server.labelled("End of the test")[1];
    server.send(Event::Moved { player: ANN, to: door + Pos::new(0, -2, -1) });
    server.tick(200);
    assert_eq!((server.plot(), server.inventory(ANN).count("diamond"), server.banked("Ann")), (bench, 0, 0));
    assert_eq!(server.count(|effect| matches!(effect, Effect::Announce { .. } | Effect::RunCommand { .. })), 0);
    room(&mut server, "close");
    server.set_out("play d");
    server.assert_answer(None, "admin runs", "#1 ");
}

#[test]
fn a_box_of_a_world_is_captured_as_a_new_room() {
    let mut server = TestServer::new(files());
    Region::between(Pos::new(-30, 60, -30), Pos::new(-18, 60, -18))
        .blocks()
        .for_each(|pos| server.terrain.set(pos, GOLD));
    for (words, answer) in [
        ("0 0 0 161 1 1", "160 × 128 × 160"),
        ("0 0 0 1 1 1", "nothing but air"),
        ("0 0 0 1 1 1 mars", "couldn't be read"),
        ("0 0", "Use the command like this"),
    ] {
        assert_room(&mut server, &format!("capture d hall {words}"), answer);
    }
    assert_room(&mut server, "capture d hall -18 65 -18 -30 55 -30 rest", "has no entry");
    assert!(stands_on_gold(&server));
    room(&mut server, "mark entry");
    server.send(Event::Moved { player: ANN, to: server.entry(ANN) + Pos::new(5, 0, 5) });
    room(&mut server, "mark door");
    assert_room(&mut server, "save", "Saved");
    let dungeon = server.files.dungeon();
    let hall = dungeon.rooms.iter().find(|room| room.id == "hall").unwrap();
    assert_eq!((hall.kind.name(), hall.layout().blocks.size().x), ("rest", 13));
}

#[test]
fn signs_banners_and_heads_outlast_a_save_even_in_a_dungeon_that_cannot_start() {
    let sample = (Sample::of(Pos::new(13, 2, 13), |pos| if pos.y == 0 { "stone" } else { "air" })
        .signed(Pos::new(1, 1, 1), "§c\"深渊\""))
    .with(Pos::new(2, 1, 1), "red_banner", nbt!({ "Patterns": [{ "Pattern": "cre", "Color": 15 }] }))
    .with(Pos::new(3, 1, 1), "player_head", nbt!({ "SkullOwner": { "Name": "Ann" } }));
    let mut files = files().file(&path("room.yml"), "type: combat\nmarkers: { entry: [6, 1, 6] }");
    files.0.insert(&path("room.nbt"), sample.structure());
    let mut server = TestServer::new(files);
    room(&mut server, "open d pit");
    server.send(Event::Moved { player: ANN, to: server.entry(ANN) + Pos::new(5, 0, 5) });
    room(&mut server, "mark door");
    room(&mut server, "save");
    let decorations = |bytes: &[u8]| Survey::of_file("a", bytes).build.unwrap().blocks.decorations;
    let saved = decorations(&server.files.bytes(&path("room.schem")).unwrap());
    assert_eq!((saved.len(), &saved), (3, &decorations(&sample.structure())));
    room(&mut server, "save");
    assert_eq!(server.files.problems(), [""; 0]);
    assert_eq!(decorations(&server.files.bytes(&path("imported/room.nbt")).unwrap()), saved);
}

#[test]
fn an_imported_schematic_outlasts_every_save() {
    let import = Sample::of(Pos::new(13, 2, 13), |pos| if pos.y == 0 { "stone" } else { "air" });
    for version in 1..=3 {
        let mut files =
            files().file(&path("room.yml"), "type: combat\nmarkers: { entry: [6, 1, 6], doors: [11, 1, 11] }");
        files.0.insert(&path("room.schem"), import.sponge(version));
        let original = files.bytes(&path("room.schem"));
        let mut server = TestServer::new(files);
        room(&mut server, "open d pit");
        (0..3).for_each(|_| assert_room(&mut server, "save", "Saved"));
        assert_eq!(server.files.bytes(&path("imported/room.schem")), original);
        assert_eq!(server.files.bytes(&path("imported/room.yml")), None);
    }
}

#[test]
fn a_save_takes_the_place_of_a_litematic_or_an_old_schematic() {
    let floor =
        |[solid, air]: [&'static str; 2]| Sample::of(Pos::new(13, 2, 13), |pos| if pos.y == 0 { solid } else { air });
    for (name, import) in
        [("room.litematic", floor(["stone", "air"]).litematic()), ("room.schematic", floor(["1", "0"]).mcedit())]
    {
        let mut files =
            files().file(&path("room.yml"), "type: combat\nmarkers: { entry: [6, 1, 6], doors: [11, 1, 11] }");
        files.0.insert(&path(name), import.clone());
        let mut server = TestServer::new(files);
        room(&mut server, "open d pit");
        assert_room(&mut server, "save", "Saved");
        let copies = ["", "previous/", "imported/"].map(|folder| server.files.bytes(&path(&format!("{folder}{name}"))));
        assert_eq!(copies, [None, Some(import.clone()), Some(import)]);
        assert_eq!(server.files.problems(), [""; 0]);
    }
}

#[test]
fn a_jigsaw_block_on_the_bench_is_air_to_the_proof_as_it_will_be_to_a_run() {
    let mut server = gilded(files());
    let entry = server.entry(ANN);
    server.terrain.set(entry.up(1), "minecraft:jigsaw");
    assert_room(&mut server, "save", "Saved");
}

#[test]
fn a_sign_on_the_bench_moves_the_entry_and_a_fourth_door_is_refused() {
    for (line, answer) in [("[entry]", "Saved"), ("[door]", "at most 3")] {
        let mut server = gilded(files());
        let sign = server.entry(ANN) + Pos::new(1, 0, 0);
        server.terrain.put_sign(sign, line);
        assert_room(&mut server, "save", answer);
        room(&mut server, "close");
        room(&mut server, "open d pit");
        let beside_the_gold = server.entry(ANN) + Pos::new(if answer == "Saved" { -1 } else { 0 }, -1, 0);
        assert_eq!(server.terrain.get(beside_the_gold), GOLD);
    }
}

#[test]
fn a_bench_whose_plot_cannot_be_built_is_given_up() {
    let mut files = files().file(&path("room.yml"), "type: combat");
    files.0.insert(&path("room.schem"), Sample::of(Pos::new(3, 1, 3), |_| "stone").sponge(2));
    let mut server = TestServer::new(files);
    server.fail_builds = true;
    assert_room(&mut server, "open d pit", "couldn't be built");
    server.fail_builds = false;
    assert_room(&mut server, "open d pit", "has no entry");
}

#[test]
fn a_room_whose_file_is_broken_is_not_opened_as_a_default_hall() {
    let mut server = TestServer::new(files().file(&path("room.yml"), "type: combat\nblueprint: ["));
    assert_room(&mut server, "open d pit", "Fix this first: room.yml:2");
    assert!(server.inside.is_empty());
}

#[test]
fn a_builder_has_one_bench_and_joins_no_run() {
    let mut server = TestServer::new(files());
    for (words, answer) in [
        ("save", "not editing"),
        ("open d nowhere", "has no room"),
        ("new d pit", "exists already"),
        ("open d ..", "can't be an id"),
    ] {
        assert_room(&mut server, words, answer);
    }
    room(&mut server, "new d crypt boss");
    assert_room(&mut server, "open d pit", "close first");
    assert_room(&mut server, "test 0", "from 1");
    assert!(!server.set_out("play d").contains("Entering"));
    server.assert_answer(Some(ANN), "leave", "left the bench");
    assert_eq!((server.inside.len(), server.files.problems()), (0, vec![]));
}

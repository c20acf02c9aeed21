//! Schematics, structures and blueprints as rooms.

use base64::prelude::{BASE64_STANDARD, Engine};
use cinderdeep_base::folder::MOST_BYTES;
use cinderdeep_base::registry::Registry;
use cinderdeep_base::space::{Pos, Region};
use cinderdeep_base::wire::{Effect, Event, Head, Pattern};
use cinderdeep_config::Text;
use cinderdeep_dungeon::survey::survey_room;
use cinderdeep_game::content::Content;
use cinderdeep_layout::builds::{Marker, Survey};
use cinderdeep_layout::halls::{DoorwayKind, Flaw, Layout};
use fastnbt::{Value, nbt};
use proptest::prelude::*;

use crate::support::nbt::{Sample, gzip};
use crate::support::{ANN, BOB, Files, TestServer, cases, shipped};

const ROOM: &str = "dungeons/d/rooms/pit";
const MIDDLE: Pos = Pos::new(3, 1, 5);

fn survey(sample: &Sample) -> Survey {
    Survey::of_file("a", &sample.sponge(2))
}

fn files(yml: &str, sample: &Sample) -> Files {
    let mut files = Files::pit().file(&format!("{ROOM}/room.yml"), &format!("type: combat\n{yml}"));
    files.0.insert(&format!("{ROOM}/room.schem"), gzip(&sample.sponge(3)));
    files
}

pub fn refusal(bytes: &[u8]) -> &'static str {
    let survey = Survey::of_file("a", bytes);
    match &survey.problems[..] {
        [problem] if problem.is_error() && survey.build.is_none() => match problem.text {
            Text::Phrase(key, _) => &key["problem.build.".len()..],
            _ => "",
        },
        problems => panic!("{problems:?}"),
    }
}

#[test]
fn every_format_gives_the_same_room_packed_or_not() {
    let mut sample = Sample::yard().signed(MIDDLE, "Hello");
    // More than one byte's worth of states.
    for (pos, number) in Region::of_size(Pos::new(13, 1, 13)).blocks().zip(0..) {
        sample.set(pos, &format!("note_block[note={number}]"));
    }
    for file in (1..=4).map(|version| sample.sponge(version)).chain([sample.structure(), sample.litematic()]) {
        for survey in [Survey::of_file("a", &file), Survey::of_file("a", &gzip(&file))] {
            let (blocks, layout) = (survey.build.unwrap().blocks, survey.layout.unwrap());
            assert_eq!((blocks.size(), survey.problems), (sample.size, vec![]));
            assert_eq!(survey.counts.into_values().collect::<Vec<_>>(), [169, 3, 183]);
            assert_eq!(
                [Pos::new(12, 0, 12), layout.entry.pos].map(|pos| blocks.get(pos)),
                ["minecraft:note_block[note=168]", "minecraft:air"]
            );
            assert_eq!((layout.entry.pos, layout.entry.yaw), (Pos::new(6, 1, 10), 180));
            assert_eq!(blocks.decorations[0].sign.as_ref().unwrap()[0].lines[0], "Hello");
        }
    }
}

#[test]
fn a_jigsaw_block_becomes_its_final_state_or_else_air() {
    let cases = [
        (nbt!({ "final_state": "minecraft:oak_stairs[half=top,facing=east]" }), "oak_stairs[facing=east,half=top]"),
        (nbt!({ "final_state": "grass_path" }), "dirt_path"),
        (nbt!({ "final_state": "minecraft:chest[facing=east]{Lock:\"[a=b]\"}" }), "chest[facing=east]"),
        (nbt!({ "final_state": "minecraft:oak_fence[east=true]]" }), "oak_fence[east=true]"),
        (nbt!({ "final_state": "minecraft:structure_void" }), "air"),
        (nbt!({ "final_state": "minecraft:jigsaw" }), "air"),
        (nbt!({ "final_state": "minecraft:oak_log[axis=x" }), "air"),
        (nbt!({ "final_state": "minecraft:oak_log[axis]" }), "air"),
        (nbt!({ "final_state": "Not a block!" }), "air"),
        (nbt!({ "final_state": "minecraft:" }), "air"),
        (nbt!({ "final_state": "" }), "air"),
        (nbt!({ "final_state": 7 }), "air"),
        (nbt!({}), "air"),
    ];
    let (bare, stone) = (MIDDLE + Pos::new(1, 0, 0), MIDDLE + Pos::new(2, 0, 0));
    for (entity, state) in cases {
        let mut sample = Sample::yard().with(MIDDLE, "jigsaw[orientation=up_north]", entity);
        sample = sample.with(stone, "stone", nbt!({ "final_state": "minecraft:dirt" }));
        sample.set(bare, "jigsaw[orientation=up_north]");
        for file in [sample.sponge(1), sample.sponge(2), sample.sponge(3), sample.structure(), sample.litematic()] {
            let survey = Survey::of_file("a", &file);
            let blocks = survey.layout.unwrap().blocks;
            assert_eq!(
                [MIDDLE, bare, stone].map(|pos| &blocks.get(pos)["minecraft:".len()..]),
                [state, "air", "stone"]
            );
            assert_eq!(survey.counts["minecraft:jigsaw"], 2);
        }
    }
}

#[test]
fn a_rooms_file_may_have_any_of_four_endings_and_the_first_is_read() {
    let names = ["room.schem", "room.nbt", "room.litematic", "room.schematic"];
    for first in 0..names.len() {
        let mut files = Files::pit().file(&format!("{ROOM}/room.yml"), "type: combat");
        names[first..].iter().for_each(|name| files.0.insert(&format!("{ROOM}/{name}"), "not read"));
        files.0.insert(&format!("{ROOM}/{}", names[first]), Sample::yard().structure());
        let mut idle: Vec<_> =
            names[first + 1..].iter().map(|name| format!("rooms/pit/{name}:1 build.idle-key")).collect();
        idle.sort();
        assert_eq!(files.problems(), idle);
        let content = files.content();
        let room = content.playable().flat_map(|dungeon| &dungeon.rooms).find(|room| room.id == "pit").unwrap();
        assert_eq!(room.layout().entry.pos, Pos::new(6, 1, 10));
    }
}

#[test]
fn old_names_and_states_become_todays() {
    let cases = [
        ("chain[axis=y]", 2584, "iron_chain[axis=y]"),
        ("grass", 2584, "short_grass"),
        ("grass_path", 2584, "dirt_path"),
        ("wall_sign[facing=east]", 1519, "oak_wall_sign[facing=east]"),
        ("stone_slab[type=top]", 1631, "smooth_stone_slab[type=top]"),
        ("stone_slab[type=top]", 1952, "stone_slab[type=top]"),
        ("cauldron[level=2]", 2584, "water_cauldron[level=2]"),
        ("cauldron[level=0]", 2584, "cauldron"),
        ("brick_wall[up=true,east=true,west=false]", 2230, "brick_wall[east=low,up=true,west=none]"),
        ("structure_void", 3465, "air"),
    ];
    for (old, data_version, new) in cases {
        let sample = Sample::of(Pos::new(1, 1, 1), |_| old).aged(data_version);
        assert_eq!(survey(&sample).build.unwrap().blocks.get(Pos::default()), format!("minecraft:{new}"));
    }
}

#[test]
fn a_server_gets_the_names_that_it_knows_and_a_stand_in_for_the_rest() {
    let mut sample = Sample::yard();
    let states = ["iron_chain[axis=x]", "resin_brick_stairs[facing=east]", "wildflowers", "mod:gear", "mod:gear"];
    states.into_iter().zip(1..).for_each(|(state, x)| sample.set(Pos::new(x, 1, 5), state));
    let registry = r#"{"mobs": [], "items": [], "effects": [], "blocks": ["stone", "chain", "oak_sign"]}"#;
    let mut files = files("", &sample);
    files.0.insert("dungeons/d/floors.yml", "");
    let content = Content::read(&files.0, &serde_json::from_str::<Registry>(registry).unwrap(), "en");
    let room = content.playable().flat_map(|dungeon| &dungeon.rooms).find(|room| room.id == "pit").unwrap();
    let layout = room.layout();
    assert_eq!(
        [1, 2, 3, 4].map(|x| &layout.blocks.get(Pos::new(x, 1, 5))["minecraft:".len()..]),
        ["chain[axis=x]", "stone_stairs[facing=east]", "air", "stone"]
    );
    let messages: Vec<_> =
        content.all_problems().map(|(_, problem)| problem.message(content.languages.of_server())).collect();
    assert_eq!(messages.len(), 3, "{messages:?}");
    assert!(
        messages[2].contains("mod:gear (first at 4, 1, 5, 2 in all), so minecraft:stone is used instead"),
        "{messages:?}"
    );
}

#[test]
fn signs_of_every_age_keep_their_look_and_lose_their_commands() {
    let json = r#"{"text":"深","color":"red","clickEvent":{"action":"run_command","value":"op x"},"extra":[{"text":"渊","bold":true}]}"#;
    let component = nbt!({ "text": "深", "color": "red", "extra": [{ "text": "渊", "bold": 1i8 }] });
    let cases = [
        (2584, nbt!({ "Text1": json, "Color": "lime", "GlowingText": 1i8 })),
        (3465, nbt!({ "front_text": { "messages": [json], "color": "lime", "has_glowing_text": 1i8 } })),
        (4671, nbt!({ "front_text": { "messages": [component], "color": "lime", "has_glowing_text": 1i8 } })),
    ];
    for (data_version, entity) in cases {
        let sample = Sample::yard().aged(data_version).with(MIDDLE, "oak_wall_sign", entity);
        let decorations = survey(&sample).build.unwrap().blocks.decorations;
        let front = &decorations.last().unwrap().sign.as_ref().unwrap()[0];
        assert_eq!((front.lines[0].as_str(), front.color.as_str(), front.glowing), ("§c深§c§l渊", "lime", true));
    }
}

#[test]
fn banners_and_heads_keep_their_look_and_a_chest_comes_empty() {
    let url = "http://textures.minecraft.net/texture/ab12";
    let textures = |url: &str| BASE64_STANDARD.encode(format!(r#"{{"textures":{{"SKIN":{{"url":"{url}"}}}}}}"#));
    let read =
        |state, entity| survey(&Sample::yard().with(MIDDLE, state, entity)).build.unwrap().blocks.decorations.pop();
    for entity in [
        nbt!({ "Patterns": [{ "Pattern": "ts", "Color": 14 }] }),
        nbt!({ "patterns": [{ "pattern": "minecraft:stripe_top", "color": "red" }] }),
    ] {
        assert_eq!(
            read("white_banner", entity).unwrap().patterns.unwrap(),
            [Pattern { pattern: "stripe_top".into(), color: "red".into() }]
        );
    }
    let old = nbt!({ "SkullOwner": { "Name": "Ann", "Properties": { "textures": [{ "Value": textures(url) }] } } });
    let new =
        |url| nbt!({ "profile": { "name": "Ann", "properties": [{ "name": "textures", "value": textures(url) }] } });
    for (entity, skin) in [(old, Some(url)), (new(url), Some(url)), (new("http://example.invalid/a"), None)] {
        assert_eq!(
            read("player_head", entity).unwrap().head.unwrap(),
            Head { skin: skin.map(Into::into), owner: Some("Ann".into()) }
        );
    }
    assert_eq!(read("chest", nbt!({ "Items": [{ "id": "minecraft:diamond" }] })), None);
}

#[test]
fn markers_are_signs_structure_blocks_or_positions() {
    let sample = (Sample::yard().signed(Pos::new(1, 3, 4), "§l【刷怪】")).with(
        Pos::new(6, 1, 5),
        "structure_block[mode=data]",
        nbt!({ "metadata": "Boss" }),
    );
    let spawns =
        |yml| files(yml, &sample).dungeon().rooms.iter().find(|room| room.id == "pit").unwrap().layout().spawns.clone();
    assert_eq!(spawns(""), [Pos::new(6, 1, 5), Pos::new(1, 1, 4)]);
    for yml in ["markers: { spawns: [[2, 1, 2]] }", "markers: { spawns: [2, 1, 2] }", "markers: { spawns: '2, 1, 2' }"]
    {
        assert_eq!(spawns(yml), [Pos::new(6, 1, 5), Pos::new(2, 1, 2)]);
    }
    assert_eq!(files("markers: { entry: [1, 2] }", &sample).problems(), ["rooms/pit/room.yml:2 build.position"]);
    let twice = survey(&Sample::yard().signed(MIDDLE, "[entry]"));
    assert_eq!((twice.build.unwrap().markers.of(Marker::Entry).count(), twice.problems.len()), (1, 1));
}

#[test]
fn a_gate_fits_its_gap_or_is_cut_into_a_wall_and_the_rest_are_spares() {
    let gates = |yml: &str| {
        let dungeon = files(yml, &Sample::yard()).dungeon();
        let layout = &dungeon.rooms.iter().find(|room| room.id == "pit").unwrap().layout();
        let sole = &layout.doorways[layout.doorways_for(1)[0]];
        assert_eq!(layout.doorways.iter().filter(|doorway| doorway.kind == DoorwayKind::Spare).count(), 2);
        (sole.kind, sole.gate.min, sole.gate.size())
    };
    assert_eq!(gates(""), (DoorwayKind::Opening, Pos::new(5, 1, 0), Pos::new(3, 3, 1)));
    assert_eq!(gates("markers: { doors: [0, 1, 6] }"), (DoorwayKind::Carved, Pos::new(0, 1, 5), Pos::new(1, 3, 3)));
    assert_eq!(gates("markers: { doors: [6, 1, 5] }"), (DoorwayKind::Opening, Pos::new(6, 1, 5), Pos::new(1, 2, 1)));
}

#[test]
fn a_room_with_one_marked_door_offers_all_three() {
    let files = files("waves: { mobs: { type: zombie } }", &Sample::yard()).rooms("rest", 3);
    let mut server =
        TestServer::fighting(files.floors("default: { rooms: 2, doors: 3, boss: false, max: { rest: 9 } }"));
    let (plot, gap) = (server.plot(), server.entry(ANN) + Pos::new(0, 0, -10));
    assert!(server.terrain.get(gap).contains("iron_bars"));
    server.clear_room();
    assert_eq!((server.doors().len(), server.terrain.get(gap)), (3, "minecraft:air"));
    server.send(Event::Moved { player: ANN, to: gap });
    server.tick(1);
    assert_ne!(server.plot(), plot);
}

#[test]
fn the_proof_knows_real_blocks_and_says_where_the_way_ends() {
    let cases = [
        (["red_carpet", "air"], true),
        (["oak_door[open=true]", "oak_door[open=true]"], true),
        (["water", "water"], true),
        (["oak_stairs", "air"], true),
        (["oak_door[open=false]", "oak_door[open=false]"], false),
        // Posts that aren't joined are further apart than a player is wide.
        (["oak_fence", "air"], true),
        (["oak_fence[east=true,west=true]", "air"], false),
        (["lava", "air"], false),
        (["glass", "glass"], false),
    ];
    for (barrier, is_passed) in cases {
        let mut sample = Sample::yard();
        (1..12).for_each(|x| barrier.into_iter().zip(1..).for_each(|(state, y)| sample.set(Pos::new(x, y, 5), state)));
        let blocked = Flaw::Unreachable { door: Pos::new(6, 1, 0), nearest: Pos::new(6, 1, 6) };
        assert_eq!(survey(&sample).flaws, if is_passed { vec![] } else { vec![blocked] }, "{barrier:?}");
        (1..3).for_each(|y| sample.set(Pos::new(2, y, 6), "ladder[facing=south]"));
        assert!(barrier[0] != "glass" || survey(&sample).flaws.is_empty());
    }
}

#[test]
fn every_shipped_hall_is_still_a_room_once_it_is_a_build() {
    for (id, folder) in &shipped().0.folders["dungeons"].folders["abyss"].folders["rooms"].folders {
        let Survey { build, layout, .. } = survey_room(id, folder, &Registry::default());
        let [hall, built] = [layout.unwrap(), build.unwrap().layout().expect(id)];
        let gates =
            |layout: &Layout| layout.doorways.iter().map(|doorway| (doorway.gate, doorway.kind)).collect::<Vec<_>>();
        assert_eq!((gates(&built), built.entry, built.spawns[0]), (gates(&hall), hall.entry, hall.spawns[0]), "{id}");
    }
}

#[test]
fn a_blueprint_is_a_room_and_its_slips_are_named() {
    let blueprint = |layer: &str| {
        let text = format!(
            "type: rest\nblueprint:\n  palette: {{ '#': Stone, s: 'minecraft:oak_slab[type=top]', E: entry, D: door }}\n  layers:\n  - ['#####', '#####', '#####']\n  - {layer}"
        );
        Files::pit().file("dungeons/d/rooms/b/room.yml", &text)
    };
    let dungeon = blueprint("|\n    D#D#D\n    .....\n    s E").dungeon();
    let layout = &dungeon.rooms[0].layout();
    assert_eq!(
        (layout.entry.pos, layout.blocks.get(Pos::new(0, 1, 2))),
        (Pos::new(2, 1, 2), "minecraft:oak_slab[type=top]")
    );
    assert_eq!(layout.doorways.iter().map(|doorway| doorway.foot().x).collect::<Vec<_>>(), [0, 2, 4]);
    assert_eq!(
        blueprint("['D?', E]").problems(),
        ["rooms/b/room.yml:3 build.blueprint!", "rooms/b/room.yml:6 build.letter"]
    );
    assert_eq!(blueprint("[D]").problems(), ["rooms/b/room.yml:1 room.no-entry!"]);
    assert_eq!(blueprint("[D, '', E]").dungeon().rooms[0].layout().doorways.len(), 2);
}

#[test]
fn a_file_or_key_that_has_no_effect_is_named() {
    let files = files("theme: frost", &Sample::yard());
    let files = ["house.schematic", "room.nbt"]
        .into_iter()
        .fold(files, |files, name| files.file(&format!("{ROOM}/{name}"), ""));
    assert_eq!(
        files.file("dungeons/d/rooms/boss/Throne.schem", "").file("dungeons/d/rooms/boss/a.litematic", "").problems(),
        [
            "boss/Throne.schem:1 build.misnamed",
            "boss/a.litematic:1 build.misnamed",
            "pit/house.schematic:1 build.idle-key",
            "pit/room.nbt:1 build.idle-key",
            "pit/room.yml:2 build.idle-key"
        ]
        .map(|problem| format!("rooms/{problem}"))
    );
}

#[test]
fn a_cut_huge_nested_or_foreign_file_is_refused_by_its_cause() {
    let write = |root: Value| fastnbt::to_bytes(&root).unwrap();
    let yard = Sample::yard().sponge(2);
    let nested = [&[10, 0, 0, 9, 0, 0][..], &[9, 0, 0, 0, 1].repeat(100_000)].concat();
    let cases = [
        (Vec::new(), "foreign"),
        (b"PK\x03\x04".to_vec(), "foreign"),
        (write(nbt!({ "Data": {} })), "foreign"),
        (write(nbt!({ "Version": 4, "Width": 1i16 })), "version"),
        (write(nbt!({ "Width": "wide" })), "damaged"),
        (write(nbt!({ "Width": -1i16, "Height": -1i16, "Length": -1i16 })), "size"),
        (
            write(
                nbt!({ "size": [1, 1, 1], "palette": [{ "Name": "stone" }], "blocks": [{ "pos": [0, 5, 0], "state": 0 }] }),
            ),
            "no-state",
        ),
        (Sample::of(Pos::new(161, 1, 1), |_| "stone").structure(), "size"),
        (yard[..yard.len() / 2].to_vec(), "cut"),
        (gzip(&yard)[..60].to_vec(), "cut"),
        (vec![10, 0, 0, 7, 0, 0, 0x7f, 0xff, 0xff, 0xff], "cut"),
        (vec![10, 0, 0, 9, 0, 0, 10, 0x7f, 0xff, 0xff, 0xff], "too-many-tags"),
        ([&[10, 0, 0, 9, 0, 0, 10, 0, 0x20, 0, 0][..], &vec![0; 1 << 22]].concat(), "too-many-tags"),
        ([&[10, 0, 0][..], &b"\x01\0\x06blocks\0".repeat(1_000_001)].concat(), "too-many-tags"),
        (nested, "too-deep"),
        (vec![0; MOST_BYTES + 1], "too-large"),
        (gzip(&vec![0; MOST_BYTES + 1]), "too-large"),
    ];
    for (index, (bytes, cause)) in cases.iter().enumerate() {
        assert_eq!(refusal(bytes), *cause, "case {index}");
    }
}

#[test]
fn a_room_of_128_cubed_loads_and_crosses_a_piece_a_tick() {
    let sample =
        Sample::of(
            Pos::new(128, 128, 128),
            |pos| if pos.y == 0 || pos.y > 9 && pos.x % 9 == 0 { "stone" } else { "air" },
        );
    let mut server = TestServer::new(files("markers: { entry: [9, 1, 9], doors: [9, 1, 30] }", &sample));
    server.command(Some(ANN), "admin room test d pit");
    server.tick(150);
    assert_eq!(server.terrain.get(server.entry(ANN) + Pos::new(117, 126, 118)), "minecraft:stone");
    let is_long = |effect: &Effect| matches!(effect, Effect::Build { runs, .. } | Effect::BuildMore { runs, .. } if runs.len() > 8000);
    assert_eq!(server.count(is_long), 0);
}

#[test]
fn a_large_rooms_pieces_hold_up_no_smaller_room_and_still_get_a_turn() {
    let striped = |height| {
        let block = |pos: Pos| if pos.y == 0 || pos.y > 4 && pos.x % 2 == 0 { "stone" } else { "air" };
        Sample::of(Pos::new(64, height, 64), block)
    };
    let markers = "markers: { entry: [9, 1, 9], doors: [9, 1, 30] }";
    let mut files =
        files(markers, &striped(17)).file("dungeons/d/rooms/vast/room.yml", &format!("type: combat\n{markers}"));
    files.0.insert("dungeons/d/rooms/vast/room.schem", gzip(&striped(100).sponge(3)));
    let mut server = TestServer::new(files);
    let pieces_of = |server: &TestServer, room| {
        server.count(|effect| matches!(effect, Effect::BuildMore { plot, .. } if *plot == room))
    };

    server.command(Some(BOB), "admin room test d vast");
    server.tick(5);
    let vast = *server.plots.first().unwrap();
    server.command(Some(ANN), "admin room test d pit");
    let before = pieces_of(&server, vast);
    server.tick(12);
    assert!((1..=3).contains(&(pieces_of(&server, vast) - before)));

    // The smaller room has 13 pieces, and the large one about 100.
    server.tick(8);
    assert_eq!(server.inside.keys().collect::<Vec<_>>(), [&ANN]);
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn a_damaged_file_is_read_or_refused(format in 0..4usize, damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4)) {
        let sample = Sample::of(Pos::new(3, 2, 3), |_| "stone").signed(Pos::new(0, 1, 0), "[entry]").signed(Pos::new(2, 1, 2), "[door]");
        let old = Sample::of(Pos::new(3, 2, 3), |pos| ["53", "85", "64:8"][pos.x as usize]).with(Pos::default(), "144", nbt!({ "Rot": 1i8 }));
        let mut file = [sample.structure(), sample.sponge(3), sample.litematic(), old.mcedit()][format].clone();
        damage.into_iter().for_each(|(index, byte)| *index.get_mut(&mut file) = byte);
        let survey = Survey::of_file("a", &file);
        prop_assert_eq!(survey.build.is_none(), survey.problems.iter().any(|problem| problem.is_error()));
    }
}

//! A room's file of any format, packed or not, up to the proof that the room can be played.

#![no_main]

use base64::prelude::{BASE64_STANDARD, Engine};
use cinderdeep_base::space::Pos;
use cinderdeep_fuzz::support::nbt::{Sample, gzip, litematic};
use cinderdeep_fuzz::{confined, corpus, problems};
use cinderdeep_layout::builds::Survey;
use fastnbt::nbt;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};

/// The keys that serde derives, and those by which fastnbt marks its arrays.
const WORDS: &[&str] = &[
    "palettes",
    "Palette",
    "BlockEntities",
    "Metadata",
    "Data",
    "nbt",
    "AddBlocks",
    "TileEntities",
    "BlockStatePalette",
    "BlockStates",
    "__fastnbt_byte_array",
    "__fastnbt_int_array",
    "__fastnbt_long_array",
];

fuzz_target!(init: corpus::prepare(seeds, &["rust/layout/src/builds", "rust/layout/src/halls/substance.rs"], WORDS), |input: &[u8]| {
    confined(|| check(input));
});

// A string can only change its length if the two bytes before it follow.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let string_at = |start: usize| {
        let length = usize::from(u16::from_be_bytes(*data[start..size].first_chunk()?));
        let text = data[start + 2..size].get(..length)?;
        (length > 1 && !text.iter().any(u8::is_ascii_control)).then_some((start, length))
    };
    let strings: Vec<_> = (0..size).filter_map(string_at).collect();
    let Some(&(start, length)) = strings.get(seed as usize % (2 * strings.len() + 1)).filter(|_| size <= max_size)
    else {
        return fuzzer_mutate(data, size, max_size);
    };
    let (rest, room) = (data[start + 2 + length..size].to_vec(), max_size - size + length);
    let changed = fuzzer_mutate(&mut data[start + 2..], length, room);
    data[start..][..2].copy_from_slice(&(changed as u16).to_be_bytes());
    data[start + 2 + changed..][..rest.len()].copy_from_slice(&rest);
    size - length + changed
});

fn check(input: &[u8]) {
    let survey = Survey::of_file("room.schem", input);
    problems::render(&survey.problems);
    assert_eq!(survey.build.is_none(), survey.problems.iter().any(|problem| problem.is_error()));
    survey.reachable();
    if survey.layout.is_some() && !input.starts_with(&[0x1f, 0x8b]) {
        assert!(Survey::of_file("room.schem", &gzip(input)).build == survey.build);
    }
}

fn seeds() -> Vec<Vec<u8>> {
    let json = r##"{"text":"深","color":"#a0b0c0","extra":[{"text":"[door]","bold":true},"a"]}"##;
    let component = nbt!({ "text": "深", "color": "red", "extra": [{ "": "渊", "bold": 1i8 }] });
    let skin = BASE64_STANDARD.encode(r#"{"textures":{"SKIN":{"url":"http://textures.minecraft.net/texture/ab12"}}}"#);
    let entities = [
        (1519, "wall_sign[facing=east]", nbt!({ "Text1": json, "Color": "lime", "GlowingText": 1i8 })),
        (
            4671,
            "oak_sign",
            nbt!({ "back_text": { "messages": [component], "color": "lime", "has_glowing_text": 1i8 } }),
        ),
        (2584, "red_banner", nbt!({ "Patterns": [{ "Pattern": "ts", "Color": 14 }] })),
        (4671, "red_banner", nbt!({ "patterns": [{ "pattern": "minecraft:stripe_top", "color": "red" }] })),
        (
            2584,
            "player_head",
            nbt!({ "SkullOwner": { "Name": "Ann", "Properties": { "textures": [{ "Value": &skin }] } } }),
        ),
        (
            4671,
            "player_head",
            nbt!({ "profile": { "name": "Ann", "properties": [{ "name": "textures", "value": &skin }] } }),
        ),
        (3465, "structure_block", nbt!({ "metadata": "boss" })),
        (3465, "jigsaw", nbt!({ "final_state": "minecraft:oak_log[axis=x]{a:1}" })),
    ];
    let mut seeds = Vec::new();
    for (version, state, entity) in entities {
        let room = |size| Sample::of(size, |pos| if pos.y == 0 { "stone" } else { "air" }).aged(version);
        let wide = room(Pos::new(7, 3, 5)).signed(Pos::new(3, 1, 4), "[entry]").signed(Pos::new(3, 1, 0), "[door]");
        let [wide, tiny] =
            [wide, room(Pos::new(1, 2, 2))].map(|room| room.with(Pos::new(0, 1, 1), state, entity.clone()));
        seeds.extend([wide.sponge(2), tiny.sponge(1), tiny.sponge(3), tiny.structure(), gzip(&tiny.sponge(4))]);
        let regions = [(Pos::default(), tiny.size), (Pos::new(1, 1, 2), Pos::default() - tiny.size)];
        seeds.push(litematic(version, regions.map(|(position, size)| tiny.region(position, size))));
    }
    let old_entities = [
        ("63", nbt!({ "Text1": "[entry]" })),
        ("26:8", nbt!({ "color": 11 })),
        ("176", nbt!({ "Base": 1, "Patterns": [{ "Pattern": "ts", "Color": 1 }] })),
        ("144:1", nbt!({ "SkullType": 3i8, "Rot": 7i8, "ExtraType": "Ann" })),
        ("140", nbt!({ "Item": "minecraft:red_flower", "Data": 2 })),
    ];
    let joining = ["53", "53:2", "85", "107", "139", "102", "54:2", "54:2", "64", "175", "199", "600"];
    for (numbers, entity) in old_entities {
        let room =
            Sample::of(
                Pos::new(4, 2, 3),
                |pos| if pos.y == 0 { joining[(pos.z * 4 + pos.x) as usize] } else { "64:8" },
            );
        seeds.push(room.with(Pos::new(0, 1, 1), numbers, entity).mcedit());
    }
    let marker = |kind, x, z| nbt!({ "kind": kind, "at": { "x": x, "y": 1, "z": z } });
    let markers = [marker("entry", 3, 4), marker("door", 3, 0), marker("spawn", 1, 2)];
    let saved = fastnbt::to_bytes(&nbt!({ "Metadata": { "CinderdeepMarkers": markers } })).unwrap();
    // Its one entry goes before those of a floor.
    seeds.push([&saved[..saved.len() - 1], &Sample::of(Pos::new(7, 1, 5), |_| "stone").sponge(2)[3..]].concat());
    seeds
}

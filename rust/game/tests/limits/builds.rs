//! Schematics, structures and blueprints.

use std::io::Write;

use cinderdeep_base::folder::MOST_BYTES;
use cinderdeep_base::space::{Pos, Region};
use cinderdeep_layout::builds::Survey;
use fastnbt::{ByteArray, Value, nbt};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::cap::{Turn, numbered};
use crate::support::Files;
use crate::support::nbt::{Sample, gzip, litematic, merged};

const SIZE: &str = "a room is from 1 × 1 × 1 to 160 × 128 × 160";
const TAGS: &str = "over 1000000 tags";
const STATES: &str = "over 10000 different block states";
const LIST: u8 = 9;
const COMPOUND: u8 = 10;

fn room(file: Vec<u8>) -> Files {
    let mut files = Files::pit().file("dungeons/d/rooms/a/room.yml", "type: rest");
    files.0.insert("dungeons/d/rooms/a/room.schem", file);
    files
}

fn written(root: Value) -> Files {
    room(fastnbt::to_bytes(&root).unwrap())
}

fn blueprint(palette: &str, layers: &str) -> Files {
    Files::pit().room("a", &format!("type: rest\nblueprint: {{ palette: {{ {palette} }}, layers: [{layers}] }}"))
}

/// A root with a list under this name, and then the entries of `rest`.
fn with_list(name: &str, tag: u8, element: &[u8], count: usize, rest: Value) -> Vec<u8> {
    let head = [&[COMPOUND, 0, 0, LIST, 0, name.len() as u8], name.as_bytes(), &[tag], &(count as u32).to_be_bytes()];
    [head.concat(), element.repeat(count), fastnbt::to_bytes(&rest).unwrap().split_off(3)].concat()
}

#[test]
fn a_file_is_refused_past_128_mebibytes_without_being_unpacked_into_memory() {
    let turn = Turn::take();
    turn.check(16, "over 128 MiB", [MOST_BYTES, 2 * MOST_BYTES], |bytes| room(vec![0; bytes]));
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    (0..160).for_each(|_| packer.write_all(&vec![0; 1 << 20]).unwrap());
    assert!(turn.log_of(16, "a gzip bomb", &room(packer.finish().unwrap())).contains("over 128 MiB"));
    assert!(turn.log_of(144, "the largest", &room(gzip(&vec![0; MOST_BYTES]))).contains("not a build of Java Edition"));
}

#[test]
fn a_file_nests_at_most_64_deep() {
    let turn = Turn::take();
    let lists =
        |depth: usize| [&[COMPOUND, 0, 0, LIST, 0, 0][..], &[LIST, 0, 0, 0, 1].repeat(depth - 1), &[0; 6]].concat();
    let compounds = |depth: usize| [[COMPOUND, 0, 0].repeat(depth + 1), vec![0; depth + 1]].concat();
    turn.check(16, "more than 64 deep", [64, 1_000_000], |depth| room(lists(depth)));
    turn.check(16, "more than 64 deep", [64, 1_000_000], |depth| room(compounds(depth)));
}

#[test]
fn a_file_has_at_most_a_million_tags_besides_its_blocks() {
    let turn = Turn::take();
    // The list counts twice, with its name.
    turn.check(16, TAGS, [1_000_000, 30_000_000], |tags| room(with_list("a", COMPOUND, &[0], tags - 2, nbt!({}))));
    let keys = |tags: usize| [&[COMPOUND, 0, 0][..], &[1, 0, 1, b'a', 0].repeat(tags.div_ceil(2)), &[0]].concat();
    turn.check(16, TAGS, [1_000_000, 10_000_000], |tags| room(keys(tags)));
}

#[test]
fn a_length_is_not_believed_before_its_bytes_are_there() {
    let turn = Turn::take();
    for (tag, refusal) in
        [(&[7][..], "cut short"), (&[11], "cut short"), (&[12], "cut short"), (&[LIST, COMPOUND], TAGS)]
    {
        let file = [&[COMPOUND, 0, 0, tag[0], 0, 0], &tag[1..], &i32::MAX.to_be_bytes()].concat();
        assert!(turn.log_of(16, "a false length", &room(file)).contains(refusal), "{tag:?}");
    }
}

#[test]
fn a_room_has_at_most_160_by_128_by_160_blocks() {
    let turn = Turn::take();
    for (axis, most) in [160, 128, 160].into_iter().enumerate() {
        // Far past the limit, every side is.
        let size = |side: usize| [0, 1, 2].map(|other| if other == axis || side > 1000 { side } else { 1 });
        turn.check(16, SIZE, [most, 65_535], |side| {
            let [x, y, z] = size(side).map(|side| side as i16);
            written(nbt!({ "Width": x, "Height": y, "Length": z }))
        });
        turn.check(16, SIZE, [most, i32::MAX as usize], |side| {
            written(nbt!({ "size": size(side).map(|side| side as i32).to_vec(), "blocks": [] }))
        });
    }
    turn.check(16, SIZE, [160, 1_000_000], |width| blueprint("", &"a".repeat(width)));
    turn.check(32, SIZE, [128, 90_000], |height| blueprint("", &numbered("a", height)));
    turn.check(32, SIZE, [160, 90_000], |depth| blueprint("", &format!("[{}]", numbered("a", depth))));
    let aliased = blueprint("", &format!("&a \"{}a\", {}", "\\n".repeat(100_000), numbered("*a", 127)));
    assert!(turn.log_of(16, "aliases of a long layer", &aliased).contains("1 × 128 × 100001"));
}

#[test]
fn an_old_schematic_and_a_litematic_have_the_same_limit_of_size() {
    let turn = Turn::take();
    turn.check(16, SIZE, [160, 65_535], |side| {
        let (side, empty) = (side as i16, ByteArray::new(Vec::new()));
        written(nbt!({ "Materials": "Alpha", "Width": side, "Height": 128i16, "Length": side, "Blocks": empty, "Data": empty }))
    });
    let one = Pos::new(1, 1, 1);
    let stone = Sample::of(one, |_| "stone");
    turn.check(16, SIZE, [160, i32::MAX as usize], |side| {
        room(litematic(3465, [stone.region(one, Pos::new(-(side as i32), 1, 1))]))
    });
    turn.check(16, SIZE, [160, i32::MAX as usize], |side| {
        room(litematic(3465, [1, side as i32].map(|z| stone.region(Pos::new(0, 0, z), one))))
    });
}

#[test]
fn a_litematic_has_at_most_256_regions_that_fill_the_largest_room_twice() {
    let turn = Turn::take();
    let one = Pos::new(1, 1, 1);
    let regions = |size, count| room(litematic(3465, vec![Sample::of(one, |_| "stone").region(one, size); count]));
    turn.check(32, "over 256 regions", [256, 20_000], |count| regions(one, count));
    turn.check(16, "over 6553600 blocks", [2, 256], |count| regions(Pos::new(160, 128, 160), count));
}

#[test]
fn the_limit_of_states_covers_all_regions_and_what_jigsaw_blocks_become() {
    let turn = Turn::take();
    let one = Pos::new(1, 1, 1);
    turn.check(48, STATES, [10_000, 100_000], |count| {
        let states: Vec<_> = (0..count).map(|id| nbt!({ "Name": format!("a{id}") })).collect();
        let region = |part| merged(Sample::of(one, |_| "a").region(one, one), nbt!({ "BlockStatePalette": part }));
        room(litematic(3465, states.chunks(4000).map(region)))
    });
    turn.check(96, STATES, [10_000, 70_000], |count| {
        let jigsaw =
            |sample: Sample, id| sample.with(Pos::default(), "jigsaw", nbt!({ "final_state": format!("a{id}") }));
        room((1..count).fold(Sample::of(one, |_| "jigsaw"), jigsaw).sponge(2))
    });
}

#[test]
fn a_room_has_at_most_10_000_block_states() {
    let turn = Turn::take();
    turn.check(48, STATES, [10_000, 300_000], |count| {
        let palette = Value::Compound((0..count as i32).map(|id| (format!("a{id}"), id.into())).collect());
        written(nbt!({ "Width": 1i16, "Height": 1i16, "Length": 1i16, "Palette": palette }))
    });
    turn.check(48, STATES, [10_000, 300_000], |count| {
        let state = &fastnbt::to_bytes(&nbt!({ "Name": "a" })).unwrap()[3..];
        room(with_list("palette", COMPOUND, state, count, nbt!({ "size": [1, 1, 1], "blocks": [] })))
    });
    turn.check(32, STATES, [10_000, 20_000], |count| {
        let entries: Vec<_> = ('一'..).take(count).map(|letter| format!("{letter}: a")).collect();
        blueprint(&entries.join(","), "a")
    });
}

#[test]
fn a_room_has_at_most_1000_signs_banners_and_heads() {
    let turn = Turn::take();
    let signs = |count| {
        let places = Region::of_size(Pos::new(160, 4, 160)).blocks().take(count);
        let floor = Sample::of(Pos::new(160, 4, 160), |_| "stone");
        places.fold(floor, |room, at| room.with(at, "oak_sign", nbt!({ "Text1": "a" })))
    };
    turn.check(96, "over 1000 written signs", [1000, 100_000], |count| room(signs(count).sponge(2)));
    turn.check(96, "over 1000 written signs", [1000, 100_000], |count| {
        let row = &fastnbt::to_bytes(&nbt!({ "pos": [0, 0, 0], "state": 0, "nbt": { "Text1": "a" } })).unwrap()[3..];
        room(with_list(
            "blocks",
            COMPOUND,
            row,
            count,
            nbt!({ "size": [1, 1, 1], "palette": [{ "Name": "oak_sign" }] }),
        ))
    });
}

#[test]
fn a_sign_keeps_384_characters_a_line_and_a_banner_16_patterns() {
    let turn = Turn::take();
    let patterns = vec![nbt!({ "Pattern": "ts", "Color": 14 }); 10_000];
    let sample = Sample::of(Pos::new(2, 1, 1), |_| "stone").signed(Pos::new(0, 0, 0), &"a".repeat(60_000)).with(
        Pos::new(1, 0, 0),
        "red_banner",
        nbt!({ "Patterns": patterns }),
    );
    let file = sample.sponge(2);
    let found = turn.within(16, "long looks", || Survey::of_file("a", &file).build.unwrap().blocks.decorations);
    assert_eq!(found[0].sign.as_ref().unwrap()[0].lines[0].len(), 384);
    assert_eq!(found[1].patterns.as_ref().unwrap().len(), 16);
}

#[test]
fn a_blueprint_has_at_most_3_doors_200_spawns_and_2000_named_blocks() {
    let turn = Turn::take();
    for (marker, most) in [("entry", 1), ("boss", 1), ("door", 3), ("spawn", 200), ("'@a'", 2000)] {
        turn.check(32, &format!("because a room has at most {most};"), [most, 160 * 160], |count| {
            let rows: Vec<_> = (0..count).step_by(160).map(|done| "m".repeat((count - done).min(160))).collect();
            blueprint(&format!("m: {marker}"), &format!("[{}]", rows.join(",")))
        });
    }
    let log = turn.log_of(16, "many entries", &blueprint("m: entry", &"m".repeat(160)));
    assert_eq!(log.matches("because a room has at most 1;").count(), 20);
}

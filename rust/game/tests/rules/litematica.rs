//! Litematica's files as rooms.

use cinderdeep_base::space::{Pos, Region};
use cinderdeep_layout::builds::{Marker, Survey};
use fastnbt::{LongArray, nbt};

use crate::builds::refusal;
use crate::support::nbt::{Sample, litematic, merged};

const ONE: Pos = Pos::new(1, 1, 1);

#[test]
fn indices_of_any_width_run_on_from_one_long_to_the_next() {
    for states in [1, 2, 4, 5, 17, 32, 33, 100, 600] {
        let mut sample = Sample::of(Pos::new(11, 7, 9), |_| "note_block[note=0]");
        let notes = || Region::of_size(Pos::new(11, 7, 9)).blocks().zip((0..states).cycle());
        notes().for_each(|(pos, note)| sample.set(pos, &format!("note_block[note={note}]")));
        let blocks = Survey::of_file("a", &sample.litematic()).build.unwrap().blocks;
        notes().for_each(|(pos, note)| assert_eq!(blocks.get(pos), format!("minecraft:note_block[note={note}]")));
    }
}

#[test]
fn regions_keep_their_places_whichever_way_their_sizes_run() {
    let floor = Sample::of(Pos::new(4, 1, 3), |pos| if pos == Pos::default() { "grass_path" } else { "stone" });
    let tower = Sample::of(Pos::new(2, 3, 2), |pos| if pos == Pos::new(1, 2, 1) { "glass" } else { "air" })
        .signed(Pos::new(0, 1, 1), "[entry]");
    let regions = [
        floor.region(Pos::new(-10, 64, 22), Pos::new(4, 1, -3)),
        // Its air lies over a corner of the floor.
        tower.region(Pos::new(-6, 66, 21), Pos::new(-2, -3, 2)),
    ];
    let build = Survey::of_file("a", &litematic(2584, regions)).build.unwrap();
    assert_eq!(build.blocks.size(), Pos::new(5, 3, 3));
    assert_eq!(
        [Pos::default(), Pos::new(3, 0, 2), Pos::new(4, 2, 2), Pos::new(4, 0, 0)].map(|pos| build.blocks.get(pos)),
        ["minecraft:dirt_path", "minecraft:stone", "minecraft:glass", "minecraft:air"]
    );
    assert_eq!(build.markers.of(Marker::Entry).collect::<Vec<_>>(), [Pos::new(3, 1, 2)]);
}

#[test]
fn a_bad_litematica_file_is_refused_by_its_cause() {
    let stone = Sample::of(ONE, |_| "stone");
    let at = |x| stone.region(Pos::new(x, 0, 0), ONE);
    let changed = |change| litematic(3465, [merged(at(0), change)]);
    let cases = [
        (litematic(3465, []), "size"),
        (litematic(3465, [at(i32::MIN), at(i32::MAX)]), "size"),
        (changed(nbt!({ "Size": Pos::new(i32::MIN, i32::MAX, 1) })), "size"),
        (changed(nbt!({ "Size": Pos::new(0, 1, 1) })), "size"),
        (litematic(3465, [stone.region(Pos::new(i32::MAX, 0, 0), Pos::new(2, 1, 1))]), "damaged"),
        (changed(nbt!({ "Size": "large" })), "damaged"),
        (changed(nbt!({ "Size": Pos::new(33, 1, 1) })), "cut"),
        (changed(nbt!({ "BlockStates": LongArray::new(vec![3]) })), "no-state"),
        (changed(nbt!({ "BlockStatePalette": [] })), "no-state"),
        (litematic(1343, [at(0)]), "old-litematica"),
    ];
    for (index, (bytes, cause)) in cases.iter().enumerate() {
        assert_eq!(refusal(bytes), *cause, "case {index}");
    }
}

#[test]
fn a_tile_entity_outside_its_region_is_ignored() {
    let signs = [1, i32::MAX].map(|x| nbt!({ "x": x, "y": 0, "z": 0, "Text1": "[entry]" }));
    let at = |x| Sample::of(ONE, |_| "oak_sign").region(Pos::new(x, 0, 0), ONE);
    let regions = [at(0), merged(at(1), nbt!({ "TileEntities": signs })), at(2)];
    assert_eq!(Survey::of_file("a", &litematic(3465, regions)).build.unwrap().markers.0, []);
}

//! MCEdit's schematics as rooms: numbers from before 1.13, and what the game of that time worked out by itself.

use cinderdeep_base::space::Pos;
use cinderdeep_layout::builds::Survey;
use cinderdeep_layout::halls::Blocks;
use fastnbt::{ByteArray, Value, nbt};

use crate::builds::refusal;
use crate::support::nbt::{Sample, merged};

const ONE: Pos = Pos::new(1, 1, 1);

fn read(sample: &Sample) -> Blocks {
    Survey::of_file("a", &sample.mcedit()).build.unwrap().blocks
}

fn state(blocks: &Blocks, x: i32, y: i32, z: i32) -> &str {
    blocks.get(Pos::new(x, y, z)).trim_start_matches("minecraft:")
}

/// The state in the middle of a plan of 3 by 3, with north at the top.
fn middle(plan: &'static str) -> String {
    let numbers: Vec<_> = plan.split([' ', '/']).filter(|number| !number.is_empty()).collect();
    state(&read(&Sample::of(Pos::new(3, 1, 3), |pos| numbers[(pos.z * 3 + pos.x) as usize])), 1, 0, 1).to_owned()
}

fn column(lower: &'static str, upper: &'static str) -> [String; 2] {
    let blocks = read(&Sample::of(Pos::new(1, 2, 1), |pos| [lower, upper][pos.y as usize]));
    [0, 1].map(|y| state(&blocks, 0, y, 0).to_owned())
}

/// Two blocks of stone, with these entries changed.
fn file(change: Value) -> Vec<u8> {
    let root = nbt!({
        "Materials": "Alpha", "Width": 2i16, "Height": 1i16, "Length": 1i16,
        "Blocks": ByteArray::new(vec![1, 1]), "Data": ByteArray::new(vec![0, 0]),
    });
    fastnbt::to_bytes(&merged(root, change)).unwrap()
}

#[test]
fn old_numbers_become_todays_states() {
    let cases = [
        ("35:14", "red_wool"),
        ("17:5", "spruce_log[axis=x]"),
        ("251:15", "black_concrete"),
        ("31:1", "short_grass"),
        ("208", "dirt_path"),
        ("44:8", "smooth_stone_slab[type=top]"),
        ("68:5", "oak_wall_sign[facing=east]"),
        ("118:2", "water_cauldron[level=2]"),
        ("217", "air"),
        // Editors wrote data values that the game never did.
        ("4:9", "cobblestone"),
        ("50:0", "torch"),
        ("65:0", "ladder[facing=north]"),
    ];
    for (numbers, expected) in cases {
        assert_eq!(state(&read(&Sample::of(ONE, |_| numbers)), 0, 0, 0), expected);
    }
}

#[test]
fn an_old_schematic_is_a_room_with_signs_of_any_age_as_markers() {
    let sample = Sample::of(Pos::new(13, 3, 11), |pos| if pos.y == 0 { "98" } else { "0" })
        .with(Pos::new(6, 1, 9), "63", nbt!({ "Text1": "null", "Text2": r#"{"extra":["[entry]"],"text":""}"# }))
        .with(Pos::new(6, 1, 1), "68:2", nbt!({ "Text1": "[door]" }))
        .with(Pos::new(1, 1, 1), "63", nbt!({ "Text1": "Built", "Text2": "2013", "Text3": "null" }));
    let survey = Survey::of_file("a", &sample.mcedit());
    assert_eq!(survey.problems, []);
    let layout = survey.layout.unwrap();
    assert_eq!((survey.build.unwrap().blocks.size(), layout.entry.pos), (sample.size, Pos::new(6, 1, 9)));
    assert_eq!(layout.blocks.decorations[0].sign.as_ref().unwrap()[0].lines, ["Built", "2013", "", ""]);
}

#[test]
fn a_mods_number_is_named_in_a_warning_whichever_program_packed_it() {
    let packed = |byte| nbt!({ "AddBlocks": ByteArray::new(vec![byte]) });
    for bytes in [file(merged(packed(0x02), nbt!({ "WEOffsetX": 0 }))), file(packed(0x20))] {
        let survey = Survey::of_file("a", &bytes);
        assert_eq!(Vec::from_iter(survey.counts.keys()), ["legacy:513", "minecraft:stone"]);
        let warning = format!("{:?}", survey.problems[0].text);
        assert!(["unknown-block", "legacy:513", "0, 0, 0"].iter().all(|part| warning.contains(part)), "{warning}");
    }
    assert_eq!(
        Vec::from_iter(Survey::of_file("a", &Sample::of(ONE, |_| "4095").mcedit()).counts.keys()),
        ["legacy:4095"]
    );
}

#[test]
fn the_halves_of_a_door_or_a_tall_plant_agree() {
    let door = |half| format!("oak_door[facing=south,half={half},hinge=left,open=true,powered=false]");
    assert_eq!(column("64:5", "64:8"), [door("lower"), door("upper")]);
    assert_eq!(column("175:4", "175:10"), ["rose_bush[half=lower]", "rose_bush[half=upper]"]);
    assert_eq!(column("1", "175:8"), ["stone", "sunflower[half=upper]"]);
}

#[test]
fn fences_panes_and_walls_join_their_neighbours() {
    let cases = [
        ("0 188 0 / 113 85 1 / 0 44 0", "oak_fence[east=true,north=true,south=false,west=false]"),
        ("0 107:1 0 / 107:1 85 107:0 / 0 18 0", "oak_fence[east=true,north=true,south=false,west=false]"),
        ("0 53:2 0 / 53:1 85 43 / 0 89 0", "oak_fence[east=true,north=true,south=true,west=false]"),
        ("0 101 0 / 85 102 20 / 0 0 0", "glass_pane[east=true,north=true,south=false,west=false]"),
        ("0 0 0 / 139:1 139 1 / 0 85 0", "cobblestone_wall[east=low,north=none,south=none,up=false,west=low]"),
        ("0 1 0 / 0 139 1 / 0 0 0", "cobblestone_wall[east=low,north=low,south=none,up=true,west=none]"),
        ("0 0 0 / 0 139 0 / 0 0 0", "cobblestone_wall[east=none,north=none,south=none,up=true,west=none]"),
        ("0 0 0 / 139 107 0 / 0 0 0", "oak_fence_gate[facing=south,in_wall=true,open=false,powered=false]"),
        (
            "0 199 0 / 0 199 200 / 0 1 0",
            "chorus_plant[down=false,east=true,north=true,south=false,up=false,west=false]",
        ),
    ];
    for (plan, expected) in cases {
        assert_eq!(middle(plan), expected, "{plan}");
    }
}

#[test]
fn stairs_turn_corners() {
    // The one in the middle rises to the north.
    let cases = [
        ("0 0 0 / 0 53:3 0 / 0 0 0", "straight"),
        ("0 67:1 0 / 0 53:3 0 / 0 0 0", "outer_left"),
        ("0 53:0 0 / 0 53:3 0 / 0 0 0", "outer_right"),
        ("0 0 0 / 0 53:3 0 / 0 53:1 0", "inner_left"),
        ("0 0 0 / 0 53:3 0 / 0 53:0 0", "inner_right"),
        ("0 53:4 0 / 0 53:3 0 / 0 53:2 0", "straight"),
        ("0 53:0 0 / 53:3 53:3 0 / 0 0 0", "straight"),
        ("0 0 0 / 0 53:3 53:3 / 0 53:0 0", "straight"),
    ];
    for (plan, shape) in cases {
        assert_eq!(middle(plan), format!("oak_stairs[facing=north,half=bottom,shape={shape}]"), "{plan}");
    }
}

#[test]
fn two_chests_side_by_side_are_one() {
    let cases = [
        ("0 0 0 / 0 54:2 54:2 / 0 0 0", "left"),
        ("0 0 0 / 54:2 54:2 146:2 / 0 0 0", "right"),
        ("0 54:2 0 / 0 54:2 54:3 / 0 0 0", "single"),
        ("0 0 0 / 54:2 54:2 54:2 / 0 0 0", "single"),
    ];
    for (plan, kind) in cases {
        assert_eq!(middle(plan), format!("chest[facing=north,type={kind}]"), "{plan}");
    }
}

#[test]
fn grass_is_white_under_snow_and_a_vine_clings_to_a_ceiling() {
    assert_eq!(
        [column("2", "78")[0].as_str(), &column("2", "0")[0]],
        ["grass_block[snowy=true]", "grass_block[snowy=false]"]
    );
    assert_eq!(column("106", "1")[0], "vine[east=false,north=false,south=false,up=true,west=false]");
}

#[test]
fn a_tile_entity_gives_a_bed_banner_skull_or_pot_its_kind() {
    let cases = [
        ("26:8", nbt!({ "color": 11 }), "blue_bed[facing=south,occupied=false,part=head]"),
        ("26:8", nbt!({ "color": -1 }), "red_bed[facing=south,occupied=false,part=head]"),
        ("176:3", nbt!({ "Base": 1 }), "red_banner[rotation=3]"),
        ("177:4", nbt!({ "Base": 0 }), "black_wall_banner[facing=west]"),
        ("144:1", nbt!({ "SkullType": 1i8, "Rot": 7i8 }), "wither_skeleton_skull[rotation=7]"),
        ("144:5", nbt!({ "SkullType": 4i8, "Rot": 7i8 }), "creeper_wall_head[facing=east]"),
        ("140", nbt!({ "Item": "minecraft:red_flower", "Data": 2 }), "potted_allium"),
        ("140:2", nbt!({ "Item": 6, "Data": 1 }), "potted_spruce_sapling"),
        ("140", nbt!({ "Item": "minecraft:air", "Data": 0 }), "flower_pot"),
        ("140", nbt!({ "Item": 1, "Data": 0 }), "flower_pot"),
        ("1", nbt!({ "color": 11, "Base": 1 }), "stone"),
    ];
    for (numbers, entity, expected) in cases {
        assert_eq!(state(&read(&Sample::of(ONE, |_| "0").with(Pos::default(), numbers, entity)), 0, 0, 0), expected);
    }
}

#[test]
fn old_banners_and_heads_keep_their_look() {
    let look =
        |numbers, entity| read(&Sample::of(ONE, |_| "0").with(Pos::default(), numbers, entity)).decorations.remove(0);
    let banner = look("176", nbt!({ "Base": 15, "Patterns": [{ "Pattern": "ts", "Color": 1 }] }));
    assert_eq!(banner.patterns.unwrap()[0].color, "red");
    for owner in [nbt!({ "Owner": { "Name": "Ann" } }), nbt!({ "ExtraType": "Ann" })] {
        let head = look("144:1", merged(owner, nbt!({ "SkullType": 3i8 })));
        assert_eq!(head.head.unwrap().owner.unwrap(), "Ann");
    }
}

#[test]
fn a_bad_mcedit_file_is_refused_by_its_cause() {
    let cases = [
        (nbt!({ "Materials": "Pocket" }), "foreign"),
        (nbt!({ "Width": -1i16, "Height": -1i16, "Length": -1i16 }), "size"),
        (nbt!({ "Width": 0i16 }), "size"),
        (nbt!({ "Blocks": ByteArray::new(vec![1]) }), "cut"),
        (nbt!({ "Data": ByteArray::new(vec![0]) }), "cut"),
        (nbt!({ "Blocks": "stone" }), "damaged"),
    ];
    for (change, cause) in cases {
        assert_eq!(refusal(&file(change.clone())), cause, "{change:?}");
    }
}

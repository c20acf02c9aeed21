use std::collections::HashSet;

use cinderdeep_base::space::{Pos, Region};
use cinderdeep_layout::halls::Layout;
use proptest::prelude::*;

use crate::support::{Files, cases};

/// Parts of the names of blocks that don't fill their place.
const GAPS: &str =
    ":air :light[ lantern[ _stairs[ _slab[ _wall[ _trapdoor[ _bars[ candle cobweb _vines _roots[w _rod _cluster";

fn is_water(layout: &Layout, pos: Pos) -> bool {
    layout.blocks.get(pos).ends_with("_slab[type=bottom,waterlogged=true]")
}

fn is_gap(layout: &Layout, pos: Pos) -> bool {
    GAPS.split(' ').any(|name| layout.blocks.get(pos).contains(name)) && !is_water(layout, pos)
}

/// Whether water could flow out of a slab, whose underside is closed.
fn spills(layout: &Layout) -> bool {
    let mut water = layout.blocks.bounds().blocks().filter(|&pos| is_water(layout, pos));
    water.any(|pos| Region::around(pos, Pos::new(1, 0, 1)).blocks().any(|near| is_gap(layout, near)))
}

/// Whether something that flies from the entry, with every gate open, can reach the outside.
fn leaks(layout: &Layout) -> bool {
    let is_open = |pos| is_gap(layout, pos) || layout.doorways.iter().any(|doorway| doorway.gate.contains(pos));
    let mut seen = HashSet::from([layout.entry.pos]);
    let mut frontier = vec![layout.entry.pos];
    while let Some(from) = frontier.pop() {
        if !layout.blocks.bounds().contains(from) {
            return true;
        }
        let sides = Region::around(from, Pos::new(1, 1, 1)).blocks().filter(|to| to.distance_squared(from) == 1);
        frontier.extend(sides.filter(|&to| is_open(to) && seen.insert(to)));
    }
    false
}

#[test]
fn a_hall_depends_on_its_rooms_id_alone() {
    let hall = |files: Files, id: &str| {
        files.room(id, "type: rest").dungeon().rooms.iter().find(|room| room.id == id).unwrap().layout()
    };
    assert_eq!(hall(Files::new(), "a"), hall(Files::new().rooms("combat", 3), "a"));
    assert_ne!(hall(Files::new(), "a"), hall(Files::new(), "b"));
}

/// Its blocks, entry, doorways and spawn points.
#[test]
fn a_hall_never_changes() {
    let choices = [
        ("theme", "crypt cellar grotto sunken ember frost sand abyss"),
        ("shape", "square octagon round cross clover hourglass cavern"),
        ("ceiling", "flat vault dome gable groin cave"),
        ("ground", "level terraces bowl mounds canals pools"),
        ("cover", "colonnade pillars ruins dais open tombs stores cages stalls statues braziers spires mushrooms"),
        ("size", "small medium large [15,5,15] [41,7,23]"),
    ];
    let mut sum = flate2::Crc::new();
    for number in 0..300 {
        let keys = choices.iter().zip(0..).map(|((key, values), place)| {
            format!(
                "{key}: {}\n",
                values.split(' ').cycle().nth(number + number / 37 * place + place / 3 * (number / 6)).unwrap()
            )
        });
        let id = format!("hall{number}");
        let dungeon = Files::new().room(&id, &format!("type: combat\n{}", keys.collect::<String>())).dungeon();
        let Layout { blocks, entry, doorways, spawns, .. } =
            &*dungeon.rooms.iter().find(|room| room.id == id).unwrap().layout();
        blocks.bounds().blocks().for_each(|pos| sum.update(blocks.get(pos).as_bytes()));
        let places = doorways.iter().map(|doorway| doorway.foot()).chain([entry.pos]).chain(spawns.iter().copied());
        places.for_each(|pos| sum.update(pos.to_string().as_bytes()));
    }
    assert_eq!(sum.sum(), 1_654_923_508);
}

proptest! {
    #![proptest_config(cases(250))]

    #[test]
    fn every_hall_is_walkable_sealed_and_has_room_for_a_wave(
        id in "[a-z]{6}",
        theme in "crypt|cellar|grotto|sunken|ember|frost|sand|abyss",
        shape in "square|octagon|round|cross|clover|hourglass|cavern",
        ceiling in "flat|vault|dome|gable|groin|cave",
        ground in "level|terraces|bowl|mounds|canals|pools",
        cover in "colonnade|pillars|ruins|dais|open|tombs|stores|cages|stalls|statues|braziers|spires|mushrooms",
        size in prop_oneof![
            "small|medium|large".boxed(),
            (15..20, 5..16, 15..20).prop_map(|(x, y, z)| format!("[{x}, {y}, {z}]")).boxed(),
            (15..=63, 5..=30, 15..=63).prop_map(|(x, y, z)| format!("[{x}, {y}, {z}]")).boxed(),
        ],
    ) {
        let hall = format!("theme: {theme}\nshape: {shape}\nceiling: {ceiling}\nground: {ground}\ncover: {cover}");
        let files = Files::new().room(&id, &format!("type: combat\n{hall}\nsize: {size}"));
        let dungeon = files.dungeon();
        let layout = &dungeon.rooms.iter().find(|room| room.id == id).unwrap().layout();
        prop_assert!(!leaks(layout));
        prop_assert!(layout.spawns.len() >= 3, "{} spawn points", layout.spawns.len());
        prop_assert!(!spills(layout));
        let middle = Pos::new(layout.entry.pos.x, 1, layout.blocks.size().z / 2 + 1);
        prop_assert!(layout.spawns[0].distance_squared(middle) <= 18, "the first is at {:?}", layout.spawns[0]);
    }
}

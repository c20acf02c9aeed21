use std::collections::HashSet;

use cinderdeep_core::halls::Layout;
use cinderdeep_core::space::{Pos, Region};
use proptest::prelude::*;

use crate::support::{Files, cases};

/// Whether something that flies from the entry, with every gate open, can reach the outside.
fn leaks(layout: &Layout) -> bool {
    let is_open = |pos| {
        [":air", ":light[", ":lantern[", ":soul_lantern["].iter().any(|name| layout.blocks.get(pos).contains(name))
            || layout.doorways.iter().any(|doorway| doorway.gate.contains(pos))
    };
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
        files.room(id, "type: rest").dungeon().rooms.iter().find(|room| room.id == id).unwrap().layout.clone()
    };
    assert_eq!(hall(Files::new(), "a"), hall(Files::new().rooms("combat", 3), "a"));
    assert_ne!(hall(Files::new(), "a"), hall(Files::new(), "b"));
}

proptest! {
    #![proptest_config(cases(250))]

    #[test]
    fn every_hall_is_walkable_sealed_and_has_room_for_a_wave(
        id in "[a-z]{6}",
        shape in "square|octagon|round|cross",
        ceiling in "flat|vault|dome",
        cover in "colonnade|pillars|ruins|dais|open",
        size in prop_oneof![
            "small|medium|large".boxed(),
            (15..20, 5..8, 15..20).prop_map(|(x, y, z)| format!("[{x}, {y}, {z}]")).boxed(),
            (15..=63, 5..12, 15..=63).prop_map(|(x, y, z)| format!("[{x}, {y}, {z}]")).boxed(),
        ],
    ) {
        let files = Files::new().room(&id, &format!("type: combat\nshape: {shape}\nceiling: {ceiling}\ncover: {cover}\nsize: {size}"));
        let dungeon = files.dungeon();
        let layout = &dungeon.rooms.iter().find(|room| room.id == id).unwrap().layout;
        prop_assert!(!leaks(layout));
        prop_assert!(layout.spawns.len() >= 3, "{} spawn points", layout.spawns.len());
    }
}

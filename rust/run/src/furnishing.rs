//! Sets a room's touches, zones, chests, traps and NPCs up as the party enters.

use std::sync::Arc;

use cinderdeep_base::space::Pos;
use cinderdeep_dungeon::rooms::{Chest, Response, Trap};
use cinderdeep_layout::halls::{Layout, MOST_CHANGED, Side};

use crate::context::Context;
use crate::fight::Ally;
use crate::fixtures::Fixture;
use crate::scenery;
use crate::sites::Sites;
use crate::state::RunState;

const PLATE: &str = "minecraft:heavy_weighted_pressure_plate";
const ODD_BLOCK: &str = "minecraft:gilded_blackstone";
/// For a room that is built with the usual one, as the theme `ember` is.
const OTHER_ODD_BLOCK: &str = "minecraft:lodestone";

/// A place that the room doesn't have was reported at load, and is passed over.
pub(crate) fn furnish(state: &mut RunState, sites: &mut Sites, context: &mut Context) {
    let dungeon = state.dungeon.clone();
    let room = state.current.room_in(&dungeon);
    let (own, layout) = (&room.scripted.fixtures, &state.current.layout.clone());
    for (at, response) in &own.touches {
        for block in at.blocks(layout, MOST_CHANGED).unwrap_or_default() {
            state.current.fixtures.put(block, Fixture::Touch(response.clone()));
        }
    }
    for (zone, region) in own.zones.iter().filter_map(|zone| Some((zone, zone.at.region(layout).ok()?))) {
        state.current.fixtures.watch(zone.clone(), region);
    }
    for (npc, feet) in own.npcs.iter().filter_map(|npc| Some((npc, npc.at.spot(layout).ok()?))) {
        let name = npc.look.name.as_ref().map(Into::into);
        let ally = state.current.fight.allies.add(Ally::npc(npc.look.kind.clone(), name, feet));
        state.current.fixtures.add_npc(ally, npc.response.clone());
    }

    let (chests, traps) = state.floor_extras();
    let (chests, traps) = (chests.to_vec(), traps.to_vec());
    for (chest, number) in own.chests.iter().chain(&chests).zip(0..) {
        if sites.dice.chance(chest.chance) {
            place_chest(state, chest, number, sites, context);
        }
    }
    for trap in own.traps.iter().chain(&traps) {
        if sites.dice.chance(trap.chance) {
            lay_trap(state, trap, sites, context);
        }
    }
}

fn place_chest(state: &mut RunState, chest: &Arc<Chest>, number: u32, sites: &mut Sites, context: &mut Context) {
    let layout = state.current.layout.clone();
    let facing_the_entry = |pos: Pos| {
        let nearest = Side::ALL.into_iter().min_by_key(|side| (pos + side.step()).distance_squared(layout.entry.pos));
        (pos, nearest.unwrap_or(Side::South))
    };
    let places: Vec<_> = match &chest.at {
        Some(at) => at.blocks(&layout, MOST_CHANGED).into_iter().flatten().map(facing_the_entry).collect(),
        None if chest.is_hidden => Vec::from_iter(sites.in_a_wall()),
        None => Vec::from_iter(sites.any().map(facing_the_entry)),
    };
    for (pos, side) in places {
        let block = format!("minecraft:chest[facing={}]", side.name());
        if chest.is_hidden && (chest.at.is_none() || layout.is_air(pos)) {
            scenery::change(state, &[pos], odd_block(&layout), context);
        } else if layout.is_air(pos) {
            scenery::change(state, &[pos], &block, context);
        }
        if chest.is_hidden {
            state.current.fixtures.hide(pos, block);
        }
        state.current.fixtures.put(pos, Fixture::Chest(chest.clone(), number));
    }
}

/// It must stand out to whoever looks.
fn odd_block(layout: &Layout) -> &'static str {
    if layout.blocks.palette().iter().any(|block| block == ODD_BLOCK) { OTHER_ODD_BLOCK } else { ODD_BLOCK }
}

fn lay_trap(state: &mut RunState, trap: &Trap, sites: &mut Sites, context: &mut Context) {
    let response = Arc::new(Response { script: trap.script.clone(), ..Response::default() });
    let plates: Vec<_> = (0..sites.dice.count(trap.count)).filter_map(|_| sites.any()).collect();
    scenery::change(state, &plates, PLATE, context);
    plates.into_iter().for_each(|plate| state.current.fixtures.put(plate, Fixture::Trap(response.clone())));
}

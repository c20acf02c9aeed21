//! Block names across Minecraft's versions. Files are read into today's names, and each server gets those that it knows.

use std::collections::{BTreeMap, HashSet};

use cinderdeep_base::registry::Registry;
use cinderdeep_config::{Text, say};

use crate::halls::{AIR, Blocks, Solidity, name_of};

/// The old name, and today's.
const RENAMES: [(&str, &str); 5] = [
    ("sign", "oak_sign"),
    ("wall_sign", "oak_wall_sign"),
    ("grass_path", "dirt_path"),
    ("grass", "short_grass"),
    ("chain", "iron_chain"),
];
/// The snapshot of 1.13 that did away with numbers, and renamed most blocks.
const FLATTENING: i32 = 1451;
/// 1.14, which gave the name `stone_slab` to another block.
const NEW_STONE_SLAB: i32 = 1952;
const NOTHING: [&str; 4] = ["air", "cave_air", "void_air", "structure_void"];
const LONGEST_STATE: usize = 300;
const MOST_WARNINGS: usize = 20;

/// By the ending of a name, a block of the same shape.
const STAND_INS: [(&str, &str); 16] = [
    ("_stairs", "stone_stairs"),
    ("_slab", "stone_slab"),
    ("_wall", "cobblestone_wall"),
    ("_fence", "oak_fence"),
    ("_fence_gate", "oak_fence_gate"),
    ("_trapdoor", "oak_trapdoor"),
    ("_door", "oak_door"),
    ("_wall_sign", "oak_wall_sign"),
    ("_log", "oak_log"),
    ("_planks", "oak_planks"),
    ("_leaves", "oak_leaves"),
    ("_bars", "iron_bars"),
    ("_chain", "iron_bars"),
    ("_lantern", "lantern"),
    ("_wall_torch", "wall_torch"),
    ("_torch", "torch"),
];

/// `data_version` is the file's, where it has one.
pub fn todays(state: &str, data_version: Option<i32>) -> String {
    let state: String =
        state.chars().filter(|letter| !letter.is_whitespace()).take(LONGEST_STATE).collect::<String>().to_lowercase();
    let (name, list) = state.split_once('[').unwrap_or((&state, ""));
    let (namespace, mut name) = name.split_once(':').unwrap_or(("minecraft", name));
    let mut properties: BTreeMap<_, _> =
        list.trim_end_matches(']').split(',').filter_map(|pair| pair.split_once('=')).collect();
    if namespace == "minecraft" {
        name = RENAMES.iter().find(|(old, _)| *old == name).map_or(name, |(_, new)| new);
        match name {
            _ if NOTHING.contains(&name) => return AIR.to_owned(),
            "stone_slab" if data_version.is_some_and(|version| version < NEW_STONE_SLAB) => name = "smooth_stone_slab",
            "cauldron" if properties.get("level").is_some_and(|level| *level != "0") => name = "water_cauldron",
            "cauldron" => properties.clear(),
            _ if name.ends_with("_wall") => raise_sides(&mut properties),
            _ => {}
        }
    }
    let list: Vec<_> = properties.iter().map(|(key, value)| format!("{key}={value}")).collect();
    if list.is_empty() { format!("{namespace}:{name}") } else { format!("{namespace}:{name}[{}]", list.join(",")) }
}

pub(super) fn predates_flattening(data_version: Option<i32>) -> bool {
    data_version.is_some_and(|version| version < FLATTENING)
}

/// Before 1.16, a wall's side was just there or not.
fn raise_sides(properties: &mut BTreeMap<&str, &str>) {
    for (_, value) in properties.iter_mut().filter(|(key, _)| ["north", "east", "south", "west"].contains(key)) {
        *value = match *value {
            "true" => "low",
            "false" => "none",
            height => height,
        };
    }
}

/// Gives every block a name that the server knows. Returns a warning for each that needed a stand-in.
pub fn adapt(blocks: &mut Blocks, registry: &Registry) -> Vec<Text> {
    // The census looks at every block, and as a rule the server knows them all.
    if blocks.palette().iter().all(|state| registry.has_block(name_of(state))) {
        return Vec::new();
    }
    let (mut changes, mut warnings, mut named) = (BTreeMap::new(), Vec::new(), HashSet::new());
    let census = blocks.census();
    for &(state, _, at) in census.iter().filter(|(state, ..)| !registry.has_block(name_of(state))) {
        let name = name_of(state);
        let old = RENAMES
            .iter()
            .find(|(_, new)| name.strip_prefix("minecraft:") == Some(new))
            .map(|(old, _)| format!("minecraft:{old}"));
        let ours = old.filter(|old| registry.has_block(old)).unwrap_or_else(|| {
            let ours = stand_in(state);
            if warnings.len() < MOST_WARNINGS && named.insert(name) {
                let count: usize =
                    census.iter().filter(|(other, ..)| name_of(other) == name).map(|(_, count, _)| count).sum();
                warnings.push(say!(
                    "problem.build.unknown-block",
                    name = name,
                    at = at.to_string(),
                    count = count,
                    instead = ours.as_str()
                ));
            }
            ours
        });
        changes.insert(state.to_owned(), if ours == AIR { ours } else { ours + &state[name.len()..] });
    }
    if !changes.is_empty() {
        blocks.restate(|state| changes.get(state).cloned().unwrap_or_else(|| state.to_owned()));
    }
    warnings
}

fn stand_in(state: &str) -> String {
    let shaped = STAND_INS.iter().find(|(ending, _)| name_of(state).ends_with(ending)).map(|(_, name)| *name);
    format!("minecraft:{}", shaped.unwrap_or(if Solidity::of(state).is_passable() { "air" } else { "stone" }))
}

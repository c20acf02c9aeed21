//! What a tile entity held before 1.13, and the block's own state holds now.

use fastnbt::Value;

use super::table::BlockId;
use crate::builds::decorations::DYES;
use crate::builds::values::{field, number, text};
use crate::halls::name_of;

/// By `SkullType`. A skull on a wall has `wall` between the two words.
const SKULLS: [(&str, &str); 6] = [
    ("skeleton", "skull"),
    ("wither_skeleton", "skull"),
    ("zombie", "head"),
    ("player", "head"),
    ("creeper", "head"),
    ("dragon", "head"),
];
/// What a pot can hold, by its old name and its id.
const PLANTS: [(&str, u16); 8] = [
    ("sapling", 6),
    ("tallgrass", 31),
    ("deadbush", 32),
    ("yellow_flower", 37),
    ("red_flower", 38),
    ("brown_mushroom", 39),
    ("red_mushroom", 40),
    ("cactus", 81),
];

/// `state` is what the block's numbers gave. `None` when it stays.
pub(super) fn restate(state: &str, entity: &Value) -> Option<String> {
    let (name, properties) = state.split_at(name_of(state).len());
    let restated = match name.strip_prefix("minecraft:")? {
        "red_bed" => format!("{}_bed{properties}", DYES.get(number::<usize>(entity, "color")?)?),
        "white_banner" => format!("{}_banner{properties}", banner_color(entity)?),
        "white_wall_banner" => format!("{}_wall_banner{properties}", banner_color(entity)?),
        "skeleton_skull" => {
            let (creature, part) = skull(entity)?;
            format!("{creature}_{part}[rotation={}]", number(entity, "Rot").unwrap_or(0_u8) % 16)
        }
        "skeleton_wall_skull" => skull(entity).map(|(creature, part)| format!("{creature}_wall_{part}{properties}"))?,
        name if (name == "flower_pot" || name.starts_with("potted_")) && field(entity, "Item").is_some() => {
            plant(entity).map_or("flower_pot".to_owned(), |plant| format!("potted_{plant}"))
        }
        _ => return None,
    };
    Some(format!("minecraft:{restated}"))
}

/// Counted from black, unlike a bed's.
fn banner_color(entity: &Value) -> Option<&'static str> {
    DYES.into_iter().nth_back(number(entity, "Base")?)
}

fn skull(entity: &Value) -> Option<(&'static str, &'static str)> {
    SKULLS.into_iter().nth(number(entity, "SkullType").unwrap_or(0))
}

/// The item is a number up to 1.7, and a name after it.
fn plant(entity: &Value) -> Option<&'static str> {
    let (name, id) = (text(entity, "Item").map(|name| name.trim_start_matches("minecraft:")), number(entity, "Item"));
    let (_, id) = PLANTS.into_iter().find(|plant| name == Some(plant.0) || id == Some(plant.1))?;
    // Grass shares its id with the fern, but no pot holds it.
    BlockId::new(id, number(entity, "Data").unwrap_or(0))
        .block()
        .map(|block| block.name)
        .filter(|name| *name != "grass")
}

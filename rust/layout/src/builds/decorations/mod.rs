//! Signs, banners and heads, in every form that Minecraft has saved them.

mod banner;
mod head;
mod sign;

use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::Decoration;
use fastnbt::{IntArray, Value};

use super::values::{field, items, number, text};
use crate::halls::{Blocks, name_of};

/// By the numbers that they once had.
pub(super) const DYES: [&str; 16] = [
    "white",
    "orange",
    "magenta",
    "light_blue",
    "yellow",
    "lime",
    "pink",
    "gray",
    "light_gray",
    "cyan",
    "purple",
    "blue",
    "brown",
    "green",
    "red",
    "black",
];

/// `None` when there is nothing to carry.
pub(super) fn read(entity: &Value, at: Pos, blocks: &Blocks, data_version: Option<i32>) -> Option<Decoration> {
    let blank = Decoration { at, ..Decoration::default() };
    let decoration = match name_of(blocks.get(at)) {
        name if name.ends_with("_sign") => Decoration { sign: sign::read(entity, data_version), ..blank.clone() },
        name if name.ends_with("_banner") => {
            Decoration { patterns: banner::read(entity, data_version), ..blank.clone() }
        }
        "minecraft:player_head" | "minecraft:player_wall_head" => {
            Decoration { head: head::read(entity), ..blank.clone() }
        }
        "minecraft:structure_block" => {
            Decoration { note: text(entity, "metadata").map(str::to_owned), ..blank.clone() }
        }
        _ => return None,
    };
    (decoration != blank).then_some(decoration)
}

pub(super) fn write(decoration: &Decoration, blocks: &Blocks) -> Option<Value> {
    let (id, mut fields) = match decoration {
        Decoration { sign: Some(sides), at, .. } if blocks.get(*at).contains("hanging_sign") => {
            ("hanging_sign", sign::write(sides))
        }
        Decoration { sign: Some(sides), .. } => ("sign", sign::write(sides)),
        Decoration { patterns: Some(patterns), .. } => ("banner", banner::write(patterns)),
        Decoration { head: Some(head), .. } => ("skull", head::write(head)),
        _ => return None,
    };
    let Pos { x, y, z } = decoration.at;
    fields.extend([("Id", format!("minecraft:{id}").into()), ("Pos", Value::IntArray(IntArray::new(vec![x, y, z])))]);
    Some(compound(fields))
}

type Fields = Vec<(&'static str, Value)>;

fn compound(fields: impl IntoIterator<Item = (&'static str, Value)>) -> Value {
    Value::Compound(fields.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
}

fn dye(name: &str) -> Option<String> {
    DYES.contains(&name).then(|| name.to_owned())
}

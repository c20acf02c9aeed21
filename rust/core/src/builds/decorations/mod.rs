//! Signs, banners and heads, in every form that Minecraft has saved them since 1.13.

mod banner;
mod head;
mod sign;

use fastnbt::{IntArray, Value};

use crate::border::Decoration;
use crate::halls::{Blocks, name_of};
use crate::space::Pos;

/// By the numbers that they once had.
const DYES: [&str; 16] = [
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

pub(super) fn position(entity: &Value) -> Option<Pos> {
    match field(entity, "Pos")? {
        Value::IntArray(pos) if pos.len() == 3 => Some(Pos::new(pos[0], pos[1], pos[2])),
        _ => None,
    }
}

/// `None` when there is nothing to carry.
pub(super) fn read(entity: &Value, at: Pos, blocks: &Blocks, data_version: Option<i32>) -> Option<Decoration> {
    // Version 3 of Sponge keeps the game's own fields one level down.
    let entity = field(entity, "Data").unwrap_or(entity);
    let blank = Decoration { at, ..Decoration::default() };
    let decoration = match name_of(blocks.get(at)) {
        name if name.ends_with("_sign") => Decoration { sign: sign::read(entity, data_version), ..blank.clone() },
        name if name.ends_with("_banner") => Decoration { patterns: banner::read(entity), ..blank.clone() },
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

fn field<'a>(value: &'a Value, key: &str) -> Option<&'a Value> {
    if let Value::Compound(fields) = value { fields.get(key) } else { None }
}

fn text<'a>(value: &'a Value, key: &str) -> Option<&'a str> {
    field(value, key)?.as_str()
}

fn items<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    if let Some(Value::List(items)) = field(value, key) { items } else { &[] }
}

fn dye(name: &str) -> Option<String> {
    DYES.contains(&name).then(|| name.to_owned())
}

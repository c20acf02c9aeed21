//! The .nbt that a structure block saves.

use cinderdeep_base::space::Pos;
use cinderdeep_config::{Text, say};
use fastnbt::Value;
use serde::Deserialize;

use super::palette::State;
use super::{BuildFile, check_size, damaged, palette};
use crate::halls::Blocks;

#[derive(Deserialize)]
struct Structure {
    #[serde(rename = "DataVersion")]
    data_version: Option<i32>,
    size: Triple,
    palette: Option<Vec<State>>,
    /// A shipwreck has several, of which the first serves.
    #[serde(default)]
    palettes: Vec<Vec<State>>,
    blocks: Vec<Row>,
}

#[derive(Deserialize)]
struct Row {
    pos: Triple,
    state: i32,
    nbt: Option<Box<Value>>,
}

/// fastnbt would leave the rest of a longer list unread if this were an array.
#[derive(Deserialize)]
#[serde(try_from = "Vec<i32>")]
struct Triple(Pos);

impl TryFrom<Vec<i32>> for Triple {
    type Error = &'static str;

    fn try_from(numbers: Vec<i32>) -> Result<Self, Self::Error> {
        <[i32; 3]>::try_from(numbers).map(|[x, y, z]| Self(Pos::new(x, y, z))).map_err(|_| "x, y, z")
    }
}

pub(super) fn read(nbt: &[u8]) -> Result<BuildFile, Text> {
    let Structure { data_version, size, palette, palettes, blocks: rows } =
        fastnbt::from_bytes(nbt).map_err(damaged)?;
    let mut file = BuildFile::of(Blocks::new(check_size(size.0)?));
    let palette = palette.or(palettes.into_iter().next()).unwrap_or_default();
    let ours = palette::add(&palette, &mut file.blocks, data_version)?;
    for Row { pos: Triple(pos), state, nbt } in rows {
        let index = usize::try_from(state)
            .ok()
            .and_then(|state| ours.get(state))
            .filter(|_| file.blocks.bounds().contains(pos));
        file.blocks.set_index(pos, *index.ok_or_else(|| say!("problem.build.no-state", at = pos.to_string()))?);
        if let Some(entity) = nbt {
            file.add_entity(&entity, pos, data_version)?;
        }
    }
    Ok(file)
}

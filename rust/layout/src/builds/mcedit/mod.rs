//! The .schematic of MCEdit, and of WorldEdit up to 1.12: an id and a data value for each block.

mod entities;
mod neighbours;
mod table;

use std::collections::HashMap;
use std::iter;

use cinderdeep_base::space::Pos;
use cinderdeep_config::{Text, say};
use fastnbt::Value;
use fastnbt::borrow::ByteArray;
use foldhash::fast::FixedState;
use serde::Deserialize;

use neighbours::Grid;
use table::BlockId;

use super::{BuildFile, check_size, damaged, names, values};
use crate::halls::Blocks;

/// 1.12.2, the last with numbers.
const DATA_VERSION: Option<i32> = Some(1343);

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Schematic<'a> {
    /// Classic and Pocket Edition numbered their blocks differently.
    materials: Option<String>,
    width: i16,
    height: i16,
    length: i16,
    #[serde(borrow)]
    blocks: ByteArray<'a>,
    /// Four more bits of each id, two blocks to a byte.
    #[serde(borrow)]
    add_blocks: Option<ByteArray<'a>>,
    #[serde(borrow)]
    data: ByteArray<'a>,
    #[serde(default)]
    tile_entities: Vec<Value>,
    /// Tells that WorldEdit wrote the file.
    #[serde(rename = "WEOffsetX")]
    world_edit_offset: Option<i32>,
}

pub(super) fn read(nbt: &[u8]) -> Result<BuildFile, Text> {
    let schematic: Schematic = fastnbt::from_bytes(nbt).map_err(damaged)?;
    if schematic.materials.as_ref().is_some_and(|materials| materials != "Alpha") {
        return Err(say!("problem.build.foreign"));
    }
    let [x, y, z] = [schematic.width, schematic.height, schematic.length].map(|side| i32::from(side.cast_unsigned()));
    let size = check_size(Pos::new(x, y, z))?;
    let grid = Grid::new(size, schematic.ids()).ok_or(say!("problem.build.cut"))?;
    let (mut blocks, mut indices) = (Blocks::new(size), HashMap::with_hasher(FixedState::default()));
    for pos in blocks.bounds().blocks() {
        let index = indices
            .entry(grid.fit(pos))
            .or_insert_with_key(|fitted| blocks.index_of(&names::todays(&fitted.state(), DATA_VERSION)));
        blocks.set_index(pos, *index);
    }
    let mut file = BuildFile::of(blocks);
    for entity in &schematic.tile_entities {
        let Some(at) = values::position(entity) else { continue };
        if let Some(state) = entities::restate(file.blocks.get(at), entity) {
            file.blocks.set(at, &state);
        }
        file.add_entity(entity, at, DATA_VERSION)?;
    }
    Ok(file)
}

impl Schematic<'_> {
    fn ids(&self) -> impl Iterator<Item = BlockId> {
        // WorldEdit puts the first of two blocks in the low half of a byte, and MCEdit and Schematica in the high half.
        let shifts = if self.world_edit_offset.is_some() { [0, 4] } else { [4, 0] };
        let halves = move |byte: i8| shifts.map(|shift| byte.cast_unsigned() >> shift & 0xf);
        let highs = self.add_blocks.iter().flat_map(ByteArray::iter).flat_map(halves).chain(iter::repeat(0));
        let ids = highs.zip(self.blocks.iter()).map(|(high, low)| u16::from_be_bytes([high, low.cast_unsigned()]));
        ids.zip(self.data.iter()).map(|(id, data)| BlockId::new(id, data.cast_unsigned()))
    }
}

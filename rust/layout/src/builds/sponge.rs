//! WorldEdit's .schem: Sponge schematics of versions 1 to 3 are read, and version 2 is written.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;

use cinderdeep_base::space::Pos;
use cinderdeep_config::{Text, say};
use fastnbt::{ByteArray, SerOpts, Value};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::{Build, BuildFile, Markers, check_size, check_states, damaged, decorations, names, values};
use crate::halls::Blocks;

/// 1.21.11, whose names and texts are the ones written.
const DATA_VERSION: i32 = 4671;

#[derive(Deserialize)]
struct Nested {
    #[serde(rename = "Schematic")]
    schematic: Schematic,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "PascalCase")]
struct Schematic {
    version: i32,
    data_version: Option<i32>,
    width: i16,
    height: i16,
    length: i16,
    metadata: Metadata,
    palette_max: i32,
    palette: BTreeMap<String, i32>,
    block_data: Option<ByteArray>,
    #[serde(alias = "TileEntities")]
    block_entities: Vec<Value>,
    /// Where version 3 keeps the three above.
    #[serde(skip_serializing)]
    blocks: Option<Container>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Container {
    palette: BTreeMap<String, i32>,
    data: Option<ByteArray>,
    #[serde(default)]
    block_entities: Vec<Value>,
}

#[derive(Default, Serialize, Deserialize)]
struct Metadata {
    #[serde(rename = "CinderdeepMarkers")]
    markers: Option<Vec<SavedMarker>>,
}

#[derive(Serialize, Deserialize)]
struct SavedMarker {
    kind: String,
    at: Pos,
}

/// `is_nested` when the root only holds the schematic, as WorldEdit writes version 3.
pub(super) fn read(nbt: &[u8], is_nested: bool) -> Result<BuildFile, Text> {
    let file = if is_nested {
        fastnbt::from_bytes(nbt).map(|Nested { schematic }| schematic)
    } else {
        fastnbt::from_bytes(nbt)
    };
    let Schematic {
        version,
        data_version,
        width,
        height,
        length,
        metadata,
        palette,
        block_data,
        block_entities,
        blocks,
        ..
    } = file.map_err(damaged)?;
    if version > 3 {
        return Err(say!("problem.build.version", version = version));
    }
    let Container { palette, data, block_entities } =
        blocks.unwrap_or(Container { palette, data: block_data, block_entities });
    let [x, y, z] = [width, height, length].map(|side| i32::from(side.cast_unsigned()));
    let mut blocks = Blocks::new(check_size(Pos::new(x, y, z))?);
    check_states(palette.len())?;
    let ours: HashMap<_, _> =
        palette.iter().map(|(state, &id)| (id, blocks.index_of(&names::todays(state, data_version)))).collect();
    let mut bytes = data.as_deref().ok_or_else(|| damaged("BlockData"))?.iter().map(|byte| byte.cast_unsigned());
    for pos in blocks.bounds().blocks() {
        let id = read_varint(&mut bytes).ok_or(say!("problem.build.cut"))?;
        blocks.set_index(pos, *ours.get(&id).ok_or_else(|| say!("problem.build.no-state", at = pos.to_string()))?);
    }
    let mut file = BuildFile::of(blocks);
    for entity in &block_entities {
        let Some(at) = values::position(entity) else { continue };
        // Version 3 keeps the game's own fields one level down.
        file.add_entity(values::field(entity, "Data").unwrap_or(entity), at, data_version)?;
    }
    file.saved_markers =
        metadata.markers.map(|saved| Markers::saved(saved.into_iter().map(|marker| (marker.kind, marker.at))));
    Ok(file)
}

pub(super) fn write(Build { blocks, markers }: &Build) -> Vec<u8> {
    let (size, palette) = (blocks.size(), blocks.palette());
    let mut data = Vec::new();
    blocks.indices().iter().for_each(|&index| write_varint(index, &mut data));
    let markers = markers.0.iter().map(|&(kind, at)| SavedMarker { kind: kind.name(), at }).collect();
    let schematic = Schematic {
        version: 2,
        data_version: Some(DATA_VERSION),
        width: size.x as i16,
        height: size.y as i16,
        length: size.z as i16,
        metadata: Metadata { markers: Some(markers) },
        palette_max: palette.len() as i32,
        palette: palette.into_iter().zip(0..).collect(),
        block_data: Some(ByteArray::new(data)),
        block_entities: blocks
            .decorations
            .iter()
            .filter_map(|decoration| decorations::write(decoration, blocks))
            .collect(),
        blocks: None,
    };
    let nbt =
        fastnbt::to_bytes_with_opts(&schematic, SerOpts::new().root_name("Schematic")).expect("a schematic is NBT");
    let mut packer = GzEncoder::new(Vec::new(), Compression::default());
    packer.write_all(&nbt).and_then(|()| packer.finish()).expect("memory can be written to")
}

fn read_varint(bytes: &mut impl Iterator<Item = u8>) -> Option<i32> {
    let mut number = 0;
    for shift in (0..32).step_by(7) {
        let byte = bytes.next()?;
        number |= i32::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}

fn write_varint(mut number: u16, out: &mut Vec<i8>) {
    while number >= 0x80 {
        out.push((number as u8 | 0x80).cast_signed());
        number >>= 7;
    }
    out.push(number as i8);
}

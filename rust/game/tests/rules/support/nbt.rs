//! Room files, written as the game, WorldEdit and Litematica write them.

use std::io::Write;

use cinderdeep_base::space::{Pos, Region};
use fastnbt::{ByteArray, IntArray, LongArray, Value, nbt};
use flate2::Compression;
use flate2::write::GzEncoder;

pub struct Sample {
    pub size: Pos,
    data_version: i32,
    /// In the order of [`Region::blocks`].
    states: Vec<usize>,
    palette: Vec<String>,
    entities: Vec<(Pos, Value)>,
}

impl Sample {
    pub fn of(size: Pos, state: impl Fn(Pos) -> &'static str) -> Self {
        let mut sample = Self {
            size,
            data_version: 3465,
            states: vec![0; size.volume()],
            palette: Vec::new(),
            entities: Vec::new(),
        };
        Region::of_size(size).blocks().for_each(|pos| sample.set(pos, state(pos)));
        sample
    }

    /// A floor of 13 by 13 in walls, with signs for the entry at 6, 1, 10 and for a door in a gap at 6, 1, 0.
    pub fn yard() -> Self {
        let is_gap = |pos: Pos| pos.z == 0 && (5..=7).contains(&pos.x) && (1..=3).contains(&pos.y);
        let is_wall = |pos: Pos| pos.y == 0 || pos.x % 12 == 0 || pos.z % 12 == 0;
        let yard = Self::of(Pos::new(13, 5, 13), |pos| if is_wall(pos) && !is_gap(pos) { "stone" } else { "air" });
        yard.signed(Pos::new(6, 1, 10), "[entry]").signed(Pos::new(6, 1, 0), "[door]")
    }

    pub fn aged(self, data_version: i32) -> Self {
        Self { data_version, ..self }
    }

    pub fn set(&mut self, pos: Pos, state: &str) {
        let index = self.palette.iter().position(|known| known == state).unwrap_or(self.palette.len());
        self.palette.extend((index == self.palette.len()).then(|| state.to_owned()));
        self.states[((pos.y * self.size.z + pos.z) * self.size.x + pos.x) as usize] = index;
    }

    pub fn with(mut self, pos: Pos, state: &str, entity: Value) -> Self {
        self.set(pos, state);
        self.entities.push((pos, entity));
        self
    }

    pub fn signed(self, pos: Pos, line: &str) -> Self {
        let line = serde_json::json!({ "text": line }).to_string();
        self.with(pos, "oak_sign[rotation=0]", nbt!({ "front_text": { "messages": [line, "\"\"", "\"\"", "\"\""] } }))
    }

    /// Versions 1 to 3, and 4 for version 3 with no outer compound.
    pub fn sponge(&self, version: i32) -> Vec<u8> {
        let palette =
            Value::Compound(self.palette.iter().map(|state| qualified(state)).zip((0..).map(Value::Int)).collect());
        let varint = |&index: &usize| {
            if index < 128 { vec![index as i8] } else { vec![(index | 128) as i8, (index >> 7) as i8] }
        };
        let data = Value::ByteArray(ByteArray::new(self.states.iter().flat_map(varint).collect()));
        let entities: Vec<_> = (self.entities.iter())
            .map(|(pos, entity)| {
                let place = nbt!({ "Pos": IntArray::new(vec![pos.x, pos.y, pos.z]) });
                merged(place, if version == 3 { nbt!({ "Data": entity }) } else { entity.clone() })
            })
            .collect();
        let Pos { x, y, z } = self.size;
        let head = nbt!({ "Version": version.min(3), "DataVersion": self.data_version, "Width": x as i16, "Height": y as i16, "Length": z as i16 });
        let root = match version {
            1 => merged(head, nbt!({ "Palette": palette, "BlockData": data, "TileEntities": entities })),
            2 => merged(head, nbt!({ "Palette": palette, "BlockData": data, "BlockEntities": entities })),
            _ => merged(head, nbt!({ "Blocks": { "Palette": palette, "Data": data, "BlockEntities": entities } })),
        };
        fastnbt::to_bytes(&if version == 3 { nbt!({ "Schematic": root }) } else { root }).unwrap()
    }

    pub fn structure(&self) -> Vec<u8> {
        let row = |(pos, &state): (Pos, &usize)| {
            let entity = self.entities.iter().find(|(at, _)| *at == pos).map(|(_, entity)| nbt!({ "nbt": entity }));
            merged(nbt!({ "pos": [pos.x, pos.y, pos.z], "state": state as i32 }), entity.unwrap_or(nbt!({})))
        };
        let (palette, blocks): (Vec<_>, Vec<_>) = (
            self.palette.iter().map(|state| palette_entry(state)).collect(),
            Region::of_size(self.size).blocks().zip(&self.states).map(row).collect(),
        );
        let Pos { x, y, z } = self.size;
        fastnbt::to_bytes(
            &nbt!({ "DataVersion": self.data_version, "size": [x, y, z], "palette": palette, "blocks": blocks }),
        )
        .unwrap()
    }

    pub fn litematic(&self) -> Vec<u8> {
        litematic(self.data_version, [self.region(Pos::default(), self.size)])
    }

    /// Of a Litematica file. `size` is the sample's own, with a minus for each axis that runs back from `position`.
    pub fn region(&self, position: Pos, size: Pos) -> Value {
        let bits = (2..).find(|bits| 1 << bits >= self.palette.len()).unwrap();
        let mut longs = vec![0; (self.states.len() * bits).div_ceil(64)];
        for bit in 0..self.states.len() * bits {
            longs[bit / 64] |= ((self.states[bit / bits] >> (bit % bits) & 1) as i64) << (bit % 64);
        }
        let palette: Vec<_> = self.palette.iter().map(|state| palette_entry(state)).collect();
        nbt!({
            "Position": position, "Size": size, "BlockStatePalette": palette,
            "BlockStates": LongArray::new(longs), "TileEntities": self.tile_entities(),
        })
    }

    /// As WorldEdit wrote it up to 1.12. The sample's states are numbers, such as `35:14`.
    pub fn mcedit(&self) -> Vec<u8> {
        let numbers = |&index: &usize| {
            let (id, data) = self.palette[index].split_once(':').unwrap_or((&self.palette[index], "0"));
            (id.parse::<u16>().unwrap(), data.parse::<i8>().unwrap())
        };
        let (ids, data): (Vec<_>, Vec<_>) = self.states.iter().map(numbers).unzip();
        let high = |pair: &[u16]| (pair[0] >> 8 | pair.get(1).map_or(0, |id| id >> 8 << 4)) as i8;
        let Pos { x, y, z } = self.size;
        let root = nbt!({
            "Materials": "Alpha", "Width": x as i16, "Height": y as i16, "Length": z as i16, "WEOffsetX": 0,
            "Blocks": ByteArray::new(ids.iter().map(|&id| id as i8).collect()), "Data": ByteArray::new(data),
            "AddBlocks": ByteArray::new(ids.chunks(2).map(high).collect()), "TileEntities": self.tile_entities(),
        });
        fastnbt::to_bytes(&root).unwrap()
    }

    fn tile_entities(&self) -> Vec<Value> {
        self.entities.iter().map(|(pos, entity)| merged(nbt!(pos), entity.clone())).collect()
    }
}

pub fn litematic(data_version: i32, regions: impl IntoIterator<Item = Value>) -> Vec<u8> {
    let regions = Value::Compound((0..).map(|number| format!("part {number}")).zip(regions).collect());
    let root = nbt!({ "Version": 6, "MinecraftDataVersion": data_version, "Metadata": {}, "Regions": regions });
    fastnbt::to_bytes(&root).unwrap()
}

fn palette_entry(state: &str) -> Value {
    let (name, list) = state.trim_end_matches(']').split_once('[').unwrap_or((state, ""));
    let properties =
        list.split(',').filter_map(|pair| pair.split_once('=')).map(|(key, value)| (key.into(), value.into()));
    nbt!({ "Name": qualified(name), "Properties": Value::Compound(properties.collect()) })
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn qualified(name: &str) -> String {
    if name.contains(':') { name.to_owned() } else { format!("minecraft:{name}") }
}

pub fn merged(one: Value, other: Value) -> Value {
    let (Value::Compound(one), Value::Compound(other)) = (one, other) else { panic!("two compounds") };
    Value::Compound(one.into_iter().chain(other).collect())
}

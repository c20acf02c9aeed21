//! What each block number from before 1.13 stands for.

use std::sync::LazyLock;

use crate::halls::Side;

/// The game's own ids end here. Any other is a mod's.
const IDS: usize = 256;
const DATA_VALUES: usize = 16;

/// An id of 12 bits, then a data value of 4.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct BlockId(u16);

/// By its name and properties in 1.13.
pub(super) struct OldBlock {
    pub name: &'static str,
    pub properties: Vec<(&'static str, &'static str)>,
    pub kind: Kind,
    /// A fence joins every side of it.
    pub is_cube: bool,
}

/// What a block's neighbours decide about it, or it about them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Plain,
    Door,
    TallPlant,
    WoodenFence,
    NetherFence,
    Gate,
    Wall,
    Pane,
    Stairs,
    Chest,
    Turf,
    Vine,
    Chorus,
}

impl BlockId {
    pub fn new(id: u16, data: u8) -> Self {
        Self(id << 4 | u16::from(data & 0xf))
    }

    pub fn id(self) -> u16 {
        self.0 >> 4
    }

    /// `None` for a mod's. A data value that the game never wrote gives the id's first state.
    pub fn block(self) -> Option<&'static OldBlock> {
        static TABLE: LazyLock<Vec<Option<OldBlock>>> = LazyLock::new(read_table);
        let states = TABLE.as_chunks::<DATA_VALUES>().0.get(usize::from(self.id()))?;
        states[usize::from(self.0 & 0xf)].as_ref().or_else(|| states.iter().flatten().next())
    }
}

impl OldBlock {
    pub fn get(&self, property: &str) -> Option<&'static str> {
        self.properties.iter().find(|(key, _)| *key == property).map(|(_, value)| *value)
    }

    pub fn facing(&self) -> Option<Side> {
        let facing = self.get("facing")?;
        Side::ALL.into_iter().find(|side| side.name() == facing)
    }
}

impl Kind {
    fn of(name: &str) -> Self {
        match (name, name.rsplit('_').next()) {
            ("sunflower" | "lilac" | "tall_grass" | "large_fern" | "rose_bush" | "peony", _) => Self::TallPlant,
            ("nether_brick_fence", _) => Self::NetherFence,
            ("chest" | "trapped_chest", _) => Self::Chest,
            ("grass_block" | "podzol" | "mycelium", _) => Self::Turf,
            ("vine", _) => Self::Vine,
            ("chorus_plant", _) => Self::Chorus,
            (_, Some("door")) => Self::Door,
            (_, Some("fence")) => Self::WoodenFence,
            (_, Some("gate")) => Self::Gate,
            (_, Some("wall")) => Self::Wall,
            (_, Some("pane" | "bars")) => Self::Pane,
            (_, Some("stairs")) => Self::Stairs,
            _ => Self::Plain,
        }
    }
}

fn read_table() -> Vec<Option<OldBlock>> {
    let mut table: Vec<_> = (0..IDS * DATA_VALUES).map(|_| None).collect();
    for line in include_str!("blocks.txt").lines().filter(|line| !line.starts_with('#')) {
        let (BlockId(index), block) = read_row(line).expect("a script wrote the table");
        table[usize::from(index)] = Some(block);
    }
    table
}

fn read_row(line: &'static str) -> Option<(BlockId, OldBlock)> {
    let mut words = line.split(' ');
    let ((id, data), state) = (words.next()?.split_once(':')?, words.next()?);
    let (name, list) = state.trim_end_matches(']').split_once('[').unwrap_or((state, ""));
    let properties = list.split(',').filter_map(|pair| pair.split_once('=')).collect();
    let block = OldBlock { name, properties, kind: Kind::of(name), is_cube: words.next() == Some("cube") };
    Some((BlockId::new(id.parse().ok()?, data.parse().ok()?), block))
}

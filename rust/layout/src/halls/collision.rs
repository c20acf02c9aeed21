//! The collision boxes of each block state, from the game's data. tests/client/collision-table.js writes the table.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;

use super::name_of;

/// A whole block, in the unit of every collision box.
pub(super) const BLOCK: i32 = 32;

static TABLE: LazyLock<Table> =
    LazyLock::new(|| serde_json::from_str(include_str!("collision.json")).expect("the table is well formed"));
static FAMILIES: LazyLock<HashMap<&str, &Family>> =
    LazyLock::new(|| TABLE.families.iter().flat_map(|family| family.names().map(move |name| (name, family))).collect());
/// For the last word of a name, such as `slab`, the family that has the most blocks with it.
static NAMESAKES: LazyLock<HashMap<&str, &Family>> = LazyLock::new(|| {
    let mut counts = HashMap::<_, usize>::new();
    for (index, family) in TABLE.families.iter().enumerate() {
        family.names().for_each(|name| *counts.entry((last_word(name), index)).or_default() += 1);
    }
    let mut rows: Vec<_> = counts.into_iter().map(|((word, index), count)| (count, index, word)).collect();
    rows.sort_unstable();
    rows.into_iter().map(|(_, index, word)| (word, &TABLE.families[index])).collect()
});

/// The lowest x, y and z, and then the highest, from the block's own corner.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Cuboid([i8; 6]);

impl Cuboid {
    pub fn bottom(self) -> i32 {
        self.0[1].into()
    }

    pub fn top(self) -> i32 {
        self.0[4].into()
    }

    pub fn is_whole(self) -> bool {
        self.0 == [0, 0, 0, BLOCK as i8, BLOCK as i8, BLOCK as i8]
    }

    /// Whether it reaches into this area, as seen from above.
    pub fn overlaps(self, x: &Range<i32>, z: &Range<i32>) -> bool {
        let [west, _, north, east, _, south] = self.0;
        i32::from(west) < x.end && x.start < east.into() && i32::from(north) < z.end && z.start < south.into()
    }
}

/// A block that is newer than the table, or a mod's, is shaped like most others that end in its word, or else is whole.
pub(super) fn boxes_of(state: &str) -> &'static [Cuboid] {
    let name = name_of(state).rsplit(':').next().unwrap_or_default();
    let family = (FAMILIES.get(name))
        .or_else(|| FAMILIES.get("flower_pot").filter(|_| name.starts_with("potted_")))
        .or_else(|| NAMESAKES.get(last_word(name)))
        .unwrap_or_else(|| &FAMILIES["stone"]);
    let index = family.properties.iter().fold(0, |index, each| index * each.values.len() + each.value_in(state));
    &TABLE.shapes[family.shapes[index]]
}

fn last_word(name: &str) -> &str {
    name.rsplit('_').next().unwrap_or(name)
}

#[derive(Deserialize)]
struct Table {
    shapes: Vec<Vec<Cuboid>>,
    families: Vec<Family>,
}

/// Blocks that have the same shapes.
#[derive(Deserialize)]
struct Family {
    blocks: String,
    /// Those that change the shape.
    properties: Vec<Property>,
    /// For each mix of their values, with the last changing fastest.
    shapes: Vec<usize>,
}

impl Family {
    fn names(&self) -> impl Iterator<Item = &str> {
        self.blocks.split(' ')
    }
}

#[derive(Deserialize)]
struct Property {
    name: String,
    values: Vec<String>,
    default: usize,
}

impl Property {
    fn value_in(&self, state: &str) -> usize {
        let given = state.split(['[', ',', ']']).find_map(|pair| pair.strip_prefix(&self.name)?.strip_prefix('='));
        self.values.iter().position(|value| Some(value.as_str()) == given).unwrap_or(self.default)
    }
}

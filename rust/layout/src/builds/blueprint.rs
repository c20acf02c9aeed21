//! `blueprint` in room.yml: a palette, and layers of text.

use cinderdeep_base::space::Pos;
use cinderdeep_config::Kind::{self, Layers, Map, Text};
use cinderdeep_config::{Key, Names, Section, Value, say};
use indexmap::IndexMap;

use super::{Build, LARGEST, Marker, Markers, check_size, check_states, names};
use crate::halls::{AIR, Blocks, MarkerName};

pub const BLUEPRINT: Key =
    Key::new("blueprint", &Kind::Section(KEYS)).means("The room's blocks, drawn as text.", "用文本绘制房间的方块。");

const KEYS: &[Key] = &[
    Key::new(
        "palette",
        &Map {
            names: Names::Letters,
            most: None,
            entry: Key::entry(&Text).such_as(&["stone_bricks", "entry", "door", "spawn", "boss"]).means(
                "A block state, a marker, or both as in `stone @wall`.",
                "方块状态、标记，或两者兼有，如 `stone @wall`。",
            ),
        },
    )
    .means("What each character stands for.", "每个字符代表的方块。"),
    Key::new("layers", &Layers(LARGEST.y as usize)).means(
        "Bottom first. Each is a text of several lines, or a list of rows.",
        "自下而上的各层，每层为多行文本或行的列表。",
    ),
];

/// Of each kind of marker. A blueprint may have millions too many.
const MOST_WARNINGS: usize = 20;

struct Meaning {
    block: String,
    marker: Option<Marker>,
}

/// Layers go from the bottom up, rows from north to south, and characters from west to east.
pub(super) fn read(blueprint: Value) -> Option<Build> {
    let fields = Section::read(blueprint, KEYS);
    let palette = fields.get("palette").map(read_palette).unwrap_or_default();
    let layers: Vec<_> = fields.items("layers").into_iter().map(|layer| (layer, texts(layer))).collect();
    let width = layers.iter().flat_map(|(_, texts)| rows(texts)).map(|row| row.chars().count()).max().unwrap_or(0);
    let depth = layers.iter().map(|(_, texts)| rows(texts).count()).max().unwrap_or(0);
    let size = check_states(palette.len())
        .and_then(|()| check_size(Pos::new(width as i32, layers.len() as i32, depth as i32)));
    let mut build = Build {
        blocks: Blocks::new(size.map_or_else(|text| blueprint.warn(text), Some)?),
        markers: Markers::default(),
    };
    let mut warnings = [0; Marker::ALL.len() + 1];
    for ((layer, texts), y) in layers.iter().zip(0..LARGEST.y) {
        for (row, z) in rows(texts).zip(0..) {
            for (letter, pos) in row.chars().zip(0..).map(|(letter, x)| (letter, Pos::new(x, y, z))) {
                match palette.get(&letter) {
                    Some(Meaning { block, marker }) => {
                        build.blocks.set(pos, block);
                        if let Some(kind) = marker.filter(|kind| warnings[kind.sort()] < MOST_WARNINGS)
                            && let Err(text) = build.markers.add(kind, pos)
                        {
                            warnings[kind.sort()] += 1;
                            layer.warn::<()>(text);
                        }
                    }
                    None if [' ', '.'].contains(&letter) => {}
                    None => {
                        return layer.warn(say!(
                            "problem.build.letter",
                            letter = letter.to_string(),
                            at = pos.to_string()
                        ));
                    }
                }
            }
        }
    }
    Some(build)
}

fn read_palette(map: Value) -> IndexMap<char, Meaning> {
    let letter = |key: Value| key.word()?.parse::<char>().ok().or_else(|| key.warn(say!("problem.build.palette-key")));
    let meaning = |value: Value| {
        let word = value.word().unwrap_or_default();
        let (block, marker) = match word.split_once('@') {
            Some((block, name)) => {
                (block.trim(), MarkerName::parse(name).map_or_else(|text| value.warn(text), Some).map(Marker::Named))
            }
            None => Marker::spelled(word).map_or((word, None), |kind| ("", Some(kind))),
        };
        Meaning { block: if block.is_empty() { AIR.to_owned() } else { names::todays(block, None) }, marker }
    };
    map.entries(letter).into_iter().map(|(letter, value)| (letter, meaning(value))).collect()
}

/// A layer is one text of several lines, or a list of rows.
fn texts(layer: Value<'_>) -> Vec<&str> {
    layer.items(usize::MAX).into_iter().filter_map(|row| row.scalar().or_else(|| row.word())).collect()
}

/// Not collected, as aliases can make millions of them.
fn rows<'a>(texts: &[&'a str]) -> impl Iterator<Item = &'a str> {
    texts.iter().flat_map(|text| text.trim_end_matches('\n').split('\n'))
}

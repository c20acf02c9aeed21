//! A block's colour on a plan, guessed from its name.

use cinderdeep_layout::halls::name_of;

use crate::picture::{Color, rgb};

const STONE: u32 = 0x8a8a8a;
/// The first whose word is in the name counts.
const BY_WORD: &[(&str, u32)] = &[
    ("water kelp seagrass", 0x3f76e4),
    ("lava magma fire", 0xe0661a),
    ("glowstone lantern torch shroomlight froglight", 0xf2d16b),
    ("red_sand acacia copper", 0xb0663a),
    ("nether crimson mangrove", 0x6b2f35),
    ("blackstone basalt obsidian coal black_ sculk", 0x2f2b33),
    ("deepslate tuff", 0x505056),
    ("prismarine warped cyan_", 0x4f9a90),
    ("light_blue_ ice glass diamond", 0x9cc3e8),
    ("snow quartz calcite white_ bone diorite iron pale", 0xe2e2de),
    ("sand birch end_stone bamboo", 0xd8cb96),
    ("gold yellow_ hay honey", 0xe6c53c),
    ("grass leaves moss vine fern green_ emerald", 0x5d8c3a),
    ("lime_ slime", 0x7cc43a),
    ("dark_oak spruce brown_ soul mud podzol", 0x5b4127),
    ("oak jungle dirt chest barrel table bookshelf ladder", 0x9c7a48),
    ("purp amethyst magenta_ mycelium", 0x9060b0),
    ("pink_ cherry", 0xe39fb4),
    ("orange_ pumpkin", 0xe0802a),
    ("blue_ lapis", 0x3548a8),
    ("stone andesite gray_ gravel", STONE),
    ("red_ brick granite terracotta", 0xa24a3c),
];

pub fn of(state: &str) -> Color {
    let name = name_of(state);
    let found = BY_WORD.iter().find(|(words, _)| words.split(' ').any(|word| name.contains(word)));
    rgb(found.map_or(STONE, |(_, color)| *color))
}

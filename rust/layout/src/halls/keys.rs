//! The keys of room.yml that shape a generated hall.

use cinderdeep_config::Kind::{Choice, Size};
use cinderdeep_config::{Key, words_of};

use super::style::{CEILINGS, COVERS, GROUNDS, INSIDES, SHAPES, SIZES};
use super::themes::THEMES;

pub const THEME: Key = Key::new("theme", &Choice(|| words_of(&THEMES)))
    .or(THEMES[0].0)
    .means("The generated hall's blocks.", "自动生成的大厅的主题。");
pub const SIZE: Key = Key::new("size", &Size(|| words_of(&SIZES), INSIDES)).means(
    "The hall's inside: a word, or [width, height, \
         depth] from [15, 5, 15] to [63, 30, 63]. Left out, by the kind.",
    "大厅内部尺寸：关键字，或 [宽, 高, 深]，从 [15, 5, 15] 到 [63, 30, 63]。不写则由类型决定。",
);
pub const SHAPE: Key = Key::new("shape", &Choice(|| words_of(&SHAPES)))
    .means("The hall's outline. Left out, chosen by the room's id.", "大厅的轮廓。不写则由房间 ID 决定。");
pub const CEILING: Key = Key::new("ceiling", &Choice(|| words_of(&CEILINGS)))
    .means("The hall's ceiling. Left out, chosen by the room's id.", "大厅的顶部。不写则由房间 ID 决定。");
pub const GROUND: Key = Key::new("ground", &Choice(|| words_of(&GROUNDS)))
    .means("The hall's ground. Left out, level.", "大厅的地面。不写则为 level。");
pub const COVER: Key = Key::new("cover", &Choice(|| words_of(&COVERS)))
    .means("What stands in the hall. Left out, chosen by the room's id.", "大厅中的陈设。不写则由房间 ID 决定。");

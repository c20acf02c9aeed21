//! The keys of a gate's file.

use cinderdeep_base::locations::POINT;
use cinderdeep_config::Kind::{Choice, Duration, Flag, Text};
use cinderdeep_config::Unit::Seconds;
use cinderdeep_config::{Key, words_of};

use super::GateKind;

pub const KEYS: &[Key] = &[
    Key::new("dungeon", &Text).guard().required().means("The id of the dungeon that it leads to.", "通往的地牢 ID。"),
    Key::new("mode", &Text).guard().means("Left out, the dungeon's first.", "不写则为地牢的第一个模式。"),
    Key::new("type", &Choice(|| words_of(&GateKind::WORDS)))
        .or("area")
        .guard()
        .means("Players walk into an area, and right-click a block.", "area 为走入的区域，block 为右键点击的方块。"),
    Key::new("world", &Text).guard().required().means("The world's name.", "世界名称。"),
    Key::new("from", &POINT).guard().required().means("`[x, y, z]` of one corner.", "一个角的坐标 `[x, y, z]`。"),
    Key::new("to", &POINT)
        .guard()
        .means("The opposite corner. Left out, the gate is one block.", "对角的坐标，不写则只有一格。"),
    Key::new("countdown-seconds", &Duration(Seconds, 0..=60))
        .or("5")
        .means("How long it waits for more players.", "等待更多玩家的秒数。"),
    Key::new("label", &Flag).or("true").means("Shows the dungeon's name and its top three.", "显示地牢名称和前三名。"),
    Key::new("label-at", &POINT)
        .means("Where the label floats. Left out, over the gate.", "悬浮文字的位置，不写则在传送门上方。"),
];

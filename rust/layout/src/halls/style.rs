//! The choices that an owner has over a hall.

use std::ops::RangeInclusive;

use cinderdeep_base::space::Pos;
use cinderdeep_config::{Value, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Shape {
    Square,
    Octagon,
    Round,
    Cross,
    Clover,
    Hourglass,
    Cavern,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ceiling {
    Flat,
    Vault,
    Dome,
    Gable,
    Groin,
    Cave,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ground {
    Level,
    Terraces,
    Bowl,
    Mounds,
    Canals,
    Pools,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cover {
    Colonnade,
    Pillars,
    Ruins,
    Dais,
    Open,
    Tombs,
    Stores,
    Cages,
    Stalls,
    Statues,
    Braziers,
    Spires,
    Mushrooms,
}

pub(super) const SHAPES: [(&str, Shape); 7] = [
    ("square", Shape::Square),
    ("octagon", Shape::Octagon),
    ("round", Shape::Round),
    ("cross", Shape::Cross),
    ("clover", Shape::Clover),
    ("hourglass", Shape::Hourglass),
    ("cavern", Shape::Cavern),
];

pub(super) const CEILINGS: [(&str, Ceiling); 6] = [
    ("flat", Ceiling::Flat),
    ("vault", Ceiling::Vault),
    ("dome", Ceiling::Dome),
    ("gable", Ceiling::Gable),
    ("groin", Ceiling::Groin),
    ("cave", Ceiling::Cave),
];

pub(super) const GROUNDS: [(&str, Ground); 6] = [
    ("level", Ground::Level),
    ("terraces", Ground::Terraces),
    ("bowl", Ground::Bowl),
    ("mounds", Ground::Mounds),
    ("canals", Ground::Canals),
    ("pools", Ground::Pools),
];

pub(super) const COVERS: [(&str, Cover); 13] = [
    ("colonnade", Cover::Colonnade),
    ("pillars", Cover::Pillars),
    ("ruins", Cover::Ruins),
    ("dais", Cover::Dais),
    ("open", Cover::Open),
    ("tombs", Cover::Tombs),
    ("stores", Cover::Stores),
    ("cages", Cover::Cages),
    ("stalls", Cover::Stalls),
    ("statues", Cover::Statues),
    ("braziers", Cover::Braziers),
    ("spires", Cover::Spires),
    ("mushrooms", Cover::Mushrooms),
];

/// Width, height and depth of the inside. The largest still fits two chunks by two.
pub(super) const SMALL: Pos = Pos::new(17, 7, 17);
pub(super) const MEDIUM: Pos = Pos::new(23, 9, 23);
pub(super) const LARGE: Pos = Pos::new(29, 13, 27);
pub(super) const SIZES: [(&str, Pos); 3] = [("small", SMALL), ("medium", MEDIUM), ("large", LARGE)];
pub(super) const INSIDES: [RangeInclusive<i32>; 3] = [15..=63, 5..=30, 15..=63];

pub(super) fn read_size(value: Value) -> Option<Pos> {
    if !value.is_list() {
        return value.choice(&SIZES);
    }
    let [width, height, depth] = value.items(4)[..] else { return value.warn(say!("problem.room.size")) };
    let [widths, heights, depths] = INSIDES;
    let [width, height, depth] = [width.signed(widths), height.signed(heights), depth.signed(depths)];
    Some(Pos::new(width? | 1, height?, depth? | 1))
}

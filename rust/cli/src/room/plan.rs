//! A room from above, with its roof off.

use std::collections::HashMap;

use cinderdeep_base::space::Pos;
use cinderdeep_layout::builds::{Build, Marker, Survey};
use cinderdeep_layout::halls::{Blocks, Doorway, Solidity};

use super::colors;
use crate::picture::{BACKGROUND, Color, Picture, rgb, shaded};

/// The longer side, as nearly as whole blocks allow.
const PIXELS: i32 = 800;
const WALKABLE: Color = rgb(0x5dff8a);

/// Three by five, a row in each octal digit.
#[derive(Clone, Copy)]
struct Badge {
    letter: u16,
    color: Color,
}

const ENTRY: Badge = Badge { letter: 0o74647, color: rgb(0x3ddc68) };
const DOOR: Badge = Badge { letter: 0o65556, color: rgb(0x4cc9ff) };
const SPAWN: Badge = Badge { letter: 0o34216, color: rgb(0xffd83d) };
const BOSS: Badge = Badge { letter: 0o65656, color: rgb(0xff7bf2) };
const FLAW: Badge = Badge { letter: 0o55255, color: rgb(0xff4040) };

pub fn draw(survey: &Survey, build: &Build) -> Picture {
    let (size, mut floors) = (build.blocks.size(), HashMap::<_, i32>::new());
    for pos in survey.reachable() {
        floors.entry((pos.x, pos.z)).and_modify(|highest| *highest = pos.y.max(*highest)).or_insert(pos.y);
    }
    let entry = build.markers.of(Marker::Entry).next();
    let mut canvas = Canvas::new(size);
    for (x, z) in (0..size.x).flat_map(|x| (0..size.z).map(move |z| (x, z))) {
        let feet = floors.get(&(x, z)).copied();
        let eyes = Pos::new(x, feet.or(entry.map(|entry| entry.y + 1)).unwrap_or(size.y), z);
        if let Some(color) = color_under(eyes, entry.map(|entry| entry.y - 1), feet.is_some(), &build.blocks) {
            canvas.fill(eyes, canvas.block, shaded(color, 0.88));
            canvas.fill(eyes, canvas.block - 1, color);
        }
        feet.into_iter().for_each(|_| canvas.fill(eyes, (canvas.block / 7).max(1), WALKABLE));
    }
    badges(survey, build).into_iter().for_each(|(pos, badge)| canvas.stamp(pos, badge));
    canvas.picture
}

/// Higher is lighter, but what blocks the way is dark.
fn color_under(eyes: Pos, ground: Option<i32>, is_walked: bool, blocks: &Blocks) -> Option<Color> {
    let top = (0..=eyes.y).rev().map(|y| Pos { y, ..eyes }).find(|&pos| blocks.solidity(pos) != Solidity::Open)?;
    let light = match ground {
        None => 0.55 + 0.55 * f64::from(top.y) / f64::from(blocks.size().y),
        Some(ground) if top.y > ground && !is_walked => 0.45,
        Some(ground) => (1.0 + 0.1 * f64::from(top.y - ground)).clamp(0.6, 1.4),
    };
    Some(shaded(colors::of(blocks.get(top)), light))
}

/// The most important last, so that nothing covers it.
fn badges(survey: &Survey, build: &Build) -> Vec<(Pos, Badge)> {
    let chosen = survey
        .layout
        .iter()
        .filter(|_| build.markers.of(Marker::Spawn).next().is_none())
        .flat_map(|layout| &layout.spawns);
    let mut badges: Vec<_> = chosen.map(|&pos| (pos, SPAWN)).collect();
    badges.extend(survey.layout.iter().flat_map(|layout| &layout.doorways).map(Doorway::foot).map(|pos| (pos, DOOR)));
    for (kind, badge) in [(Marker::Spawn, SPAWN), (Marker::Boss, BOSS), (Marker::Door, DOOR), (Marker::Entry, ENTRY)] {
        badges.extend(build.markers.of(kind).map(|pos| (pos, badge)));
    }
    badges.extend(survey.flaws.iter().filter_map(|flaw| flaw.at()).map(|pos| (pos, FLAW)));
    badges
}

/// With a margin of two blocks.
struct Canvas {
    /// In pixels.
    block: i32,
    picture: Picture,
}

impl Canvas {
    fn new(size: Pos) -> Self {
        let block = (PIXELS / (size.x.max(size.z) + 4)).clamp(6, 40);
        Self { block, picture: Picture::new((size.x + 4) * block, (size.z + 4) * block) }
    }

    /// A square in the middle of that block.
    fn fill(&mut self, pos: Pos, side: i32, color: Color) {
        let (x, y) = self.middle(pos);
        self.square(x - side / 2, y - side / 2, side, color);
    }

    fn stamp(&mut self, pos: Pos, Badge { letter, color }: Badge) {
        let (dot, (x, y)) = ((self.block / 8).max(2), self.middle(pos));
        self.fill(pos, 7 * dot + 2, BACKGROUND);
        self.fill(pos, 7 * dot, color);
        for bit in (0..15).filter(|bit| letter >> (14 - bit) & 1 == 1) {
            self.square(x - 3 * dot / 2 + bit % 3 * dot, y - 5 * dot / 2 + bit / 3 * dot, dot, BACKGROUND);
        }
    }

    fn middle(&self, pos: Pos) -> (i32, i32) {
        ((pos.x + 2) * self.block + self.block / 2, (pos.z + 2) * self.block + self.block / 2)
    }

    fn square(&mut self, left: i32, top: i32, side: i32, color: Color) {
        self.picture.fill([left, top], [side, side], color);
    }
}

//! Generated halls: a room's blocks from a few keys, and from its id where those are left out.

mod furnish;
mod layout;
mod shell;
mod themes;
mod walk;

use cinderdeep_config::{Fields, Value, say};

pub(crate) use layout::AIR;
pub use layout::{Blocks, Doorway, Layout};
use themes::{THEMES, Theme};

use crate::dice::{Dice, Stream};
use crate::rooms::{DoorKind, RoomKind};
use crate::space::{Pos, Region, Spot};

#[derive(Clone, Copy, Debug)]
enum Shape {
    Square,
    Octagon,
    Round,
    Cross,
}

#[derive(Clone, Copy, Debug)]
enum Ceiling {
    Flat,
    Vault,
    Dome,
}

#[derive(Clone, Copy, Debug)]
enum Cover {
    Colonnade,
    Pillars,
    Ruins,
    Dais,
    Open,
}

const SHAPES: [(&str, Shape); 4] =
    [("square", Shape::Square), ("octagon", Shape::Octagon), ("round", Shape::Round), ("cross", Shape::Cross)];
const CEILINGS: [(&str, Ceiling); 3] = [("flat", Ceiling::Flat), ("vault", Ceiling::Vault), ("dome", Ceiling::Dome)];
const COVERS: [(&str, Cover); 5] = [
    ("colonnade", Cover::Colonnade),
    ("pillars", Cover::Pillars),
    ("ruins", Cover::Ruins),
    ("dais", Cover::Dais),
    ("open", Cover::Open),
];

/// Width, height and depth of the inside. The largest still fits two chunks by two.
const SMALL: Pos = Pos::new(17, 7, 17);
const MEDIUM: Pos = Pos::new(23, 9, 23);
const LARGE: Pos = Pos::new(29, 13, 27);

/// The rows north of the hall: the back of the doorways, two of threshold, and the gates.
const GATE_ROW: i32 = 3;
const DOORWAY_SPACING: i32 = 5;
const BARS: &str = "minecraft:iron_bars[east=true,north=false,south=false,waterlogged=false,west=true]";

/// The entry is in the south, and looks at three doorways in the north.
#[derive(Debug)]
pub(crate) struct Hall {
    theme: &'static Theme,
    /// Width and depth are odd, so that there is a middle block.
    inside: Pos,
    shape: Shape,
    ceiling: Ceiling,
    cover: Cover,
    dice: Dice,
}

impl Hall {
    pub fn seeded(id: &str, kind: RoomKind) -> Self {
        let mut dice = Dice::named(id, Stream::Hall);
        Self {
            theme: THEMES[0].1,
            inside: match kind {
                RoomKind::Boss => LARGE,
                RoomKind::Door(DoorKind::Combat | DoorKind::Elite) => MEDIUM,
                _ => SMALL,
            },
            shape: dice.one_of(&SHAPES).1,
            ceiling: dice.one_of(&CEILINGS).1,
            cover: dice.one_of(&COVERS[..3]).1,
            dice,
        }
    }

    pub fn adjusted(self, fields: &Fields) -> Self {
        Self {
            theme: fields.read("theme", |value| value.choice(&THEMES)).unwrap_or(self.theme),
            inside: fields.read("size", read_size).unwrap_or(self.inside),
            shape: fields.read("shape", |value| value.choice(&SHAPES)).unwrap_or(self.shape),
            ceiling: fields.read("ceiling", |value| value.choice(&CEILINGS)).unwrap_or(self.ceiling),
            cover: fields.read("cover", |value| value.choice(&COVERS)).unwrap_or(self.cover),
            ..self
        }
    }

    pub fn build(self) -> Layout {
        let mut dice = self.dice.clone();
        let mut blocks = self.shell(&mut dice);
        self.furnish(&mut blocks, &mut dice);
        let entry = Spot { pos: self.at(0, 1, self.half_depth() - 1), yaw: 180 };
        let mut layout = Layout { blocks, entry, doorways: self.doorways().into(), spawns: Vec::new() };
        layout.spawns = self.spawn_points(&layout);
        layout
    }

    fn half_width(&self) -> i32 {
        self.inside.x / 2
    }

    fn half_depth(&self) -> i32 {
        self.inside.z / 2
    }

    /// The block `east` and `south` of the hall's middle. The floor is at height 0.
    fn at(&self, east: i32, height: i32, south: i32) -> Pos {
        Pos::new(1 + self.half_width() + east, height, GATE_ROW + 1 + self.half_depth() + south)
    }

    /// The reverse of [`at`](Self::at).
    fn offset_of(&self, pos: Pos) -> (i32, i32) {
        let middle = self.at(0, 0, 0);
        (pos.x - middle.x, pos.z - middle.z)
    }

    fn doorways(&self) -> [Doorway; 3] {
        [-DOORWAY_SPACING, 0, DOORWAY_SPACING].map(|east| {
            let x = self.at(east, 0, 0).x;
            Doorway {
                gate: Region::around(Pos::new(x, 2, GATE_ROW), Pos::new(1, 1, 0)),
                threshold: Region { min: Pos::new(x - 1, 1, 1), max: Pos::new(x + 1, 3, GATE_ROW - 1) },
                label: Pos::new(x, 4, GATE_ROW + 2),
                bars: BARS,
            }
        })
    }

    /// Places with room for a ravager, away from the entry. The first is nearest the middle.
    fn spawn_points(&self, layout: &Layout) -> Vec<Pos> {
        let is_roomy =
            |pos: Pos| Region::around(pos.up(1), Pos::new(1, 1, 1)).blocks().all(|near| layout.is_free(near));
        let is_point = |pos: &Pos| {
            let (east, south) = self.offset_of(*pos);
            east % 2 == 0
                && south % 2 == 0
                && pos.z > GATE_ROW + 1
                && pos.distance_squared(layout.entry.pos) >= 49
                && is_roomy(*pos)
        };
        let mut points: Vec<_> = layout.reachable().into_iter().filter(is_point).collect();
        points.sort_by_key(|pos| (pos.distance_squared(self.at(0, 1, -2)), pos.z, pos.x, pos.y));
        points
    }
}

fn read_size(value: Value) -> Option<Pos> {
    if !value.is_list() {
        return value.choice(&[("small", SMALL), ("medium", MEDIUM), ("large", LARGE)]);
    }
    let [width, height, depth] = value.items(4)[..] else { return value.warn(say!("problem.room.size")) };
    let [width, height, depth] = [width.signed(15..=63), height.signed(5..=30), depth.signed(15..=63)];
    Some(Pos::new(width? | 1, height?, depth? | 1))
}

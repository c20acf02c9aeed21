//! Generated halls: a room's blocks from a few keys, and from its id where those are left out.

mod blocks;
mod clearings;
mod collision;
mod cover;
mod floor;
mod keys;
mod layout;
mod light;
mod location;
mod mob_floor;
mod noise;
mod plan;
mod proof;
mod props;
mod roof;
mod sight;
mod site;
mod states;
mod style;
mod substance;
mod themes;
mod variants;
mod walls;

use cinderdeep_base::dice::{Dice, Stream};
use cinderdeep_base::room_kind::{DoorKind, RoomKind};
use cinderdeep_base::space::{Pos, Region, Spot};
use cinderdeep_config::Section;

pub use blocks::AIR;
pub use blocks::Blocks;
pub use clearings::Clearings;
pub use keys::{CEILING, COVER, GROUND, SHAPE, SIZE, THEME};
pub use layout::{Doorway, DoorwayKind, Layout};
pub use location::{LOCATION, Location, MarkerName};
pub(crate) use location::{POSITION, one_or_several, read_position};
pub(crate) use mob_floor::MobFloor;
use plan::{APRON, FACADE};
pub use proof::{Access, Flaw, MOST_CHANGED, Mechanism, Switch};
pub(crate) use proof::{flaws_of, reachable, reachable_among};
use site::Site;
pub use states::Side;
use style::{CEILINGS, COVERS, Ceiling, Cover, GROUNDS, Ground, LARGE, MEDIUM, SHAPES, SMALL, Shape, read_size};
pub use substance::{Solidity, name_of, with_property};
use themes::{THEMES, Theme};

/// The rows north of the hall: the back of the doorways, two of threshold, and the gates.
const GATE_ROW: i32 = 3;
const DOORWAY_SPACING: i32 = 5;
/// From one pier, column or rib to the next.
const BAY: i32 = 4;
/// Over a doorway's frame and its label.
const LOWEST_CEILING: i32 = 5;
pub(crate) const BARS: &str = "minecraft:iron_bars[east=true,north=false,south=false,waterlogged=false,west=true]";

/// The entry is in the south, and looks at three doorways in the north.
#[derive(Clone, Debug)]
pub struct Hall {
    theme: &'static Theme,
    /// Width and depth are odd, so that there is a middle block.
    inside: Pos,
    shape: Shape,
    ceiling: Ceiling,
    ground: Ground,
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
            // Only the first few of each suit any room at any size.
            shape: dice.one_of(&SHAPES[..4]).1,
            ceiling: dice.one_of(&CEILINGS[..3]).1,
            ground: Ground::Level,
            cover: dice.one_of(&COVERS[..3]).1,
            dice,
        }
    }

    pub fn adjusted(self, fields: &Section) -> Self {
        Self {
            theme: fields.written_by("theme", |value| value.choice(&THEMES)).unwrap_or(self.theme),
            inside: fields.written_by("size", read_size).unwrap_or(self.inside),
            shape: fields.written_by("shape", |value| value.choice(&SHAPES)).unwrap_or(self.shape),
            ceiling: fields.written_by("ceiling", |value| value.choice(&CEILINGS)).unwrap_or(self.ceiling),
            ground: fields.written_by("ground", |value| value.choice(&GROUNDS)).unwrap_or(self.ground),
            cover: fields.written_by("cover", |value| value.choice(&COVERS)).unwrap_or(self.cover),
            ..self
        }
    }

    pub fn without_cover(self) -> Self {
        Self { cover: Cover::Open, ..self }
    }

    /// Whether it is no larger than a `large` hall.
    pub fn is_quick_to_build(&self) -> bool {
        self.inside.volume() <= LARGE.volume()
    }

    pub fn build(self) -> Layout {
        let mut site = Site::new(&self);
        floor::lay_floor(&mut site);
        walls::raise_walls(&mut site);
        roof::raise_roof(&mut site);
        cover::place_cover(&mut site);
        light::light(&mut site);
        let footing = site.bare_ground();
        let entry = Spot { pos: self.at(0, 1, self.half_depth() - 1), yaw: 180 };
        let mut layout = Layout {
            blocks: site.into_blocks(),
            entry,
            doorways: self.doorways().into(),
            spawns: Vec::new(),
            named: Default::default(),
        };
        layout.spawns = self.spawn_points(&layout, footing);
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

    fn doorways(&self) -> [Doorway; 3] {
        [-DOORWAY_SPACING, 0, DOORWAY_SPACING].map(|east| {
            let x = self.at(east, 0, 0).x;
            Doorway {
                gate: Region::around(Pos::new(x, 2, GATE_ROW), Pos::new(1, 1, 0)),
                threshold: Region { min: Pos::new(x - 1, 1, 1), max: Pos::new(x + 1, 3, GATE_ROW - 1) },
                label: Pos::new(x, 4, GATE_ROW + 2),
                bars: BARS,
                kind: DoorwayKind::Carved,
            }
        })
    }

    /// Places with room for a ravager, away from the entry. The first is nearest the middle.
    fn spawn_points(&self, layout: &Layout, mut points: Vec<Pos>) -> Vec<Pos> {
        let (middle, reached) = (self.at(0, 1, 0), MobFloor::of(layout));
        points.retain(|&pos| {
            (pos.x - middle.x) % 2 == 0
                && (pos.z - middle.z) % 2 == 0
                && pos.z > GATE_ROW + 1
                && pos.distance_squared(layout.entry.pos) >= 49
                && reached.contains(pos)
                && Region::around(pos.up(1), Pos::new(1, 1, 1)).blocks().all(|near| layout.is_air(near))
        });
        points.sort_by_cached_key(|&pos| (Pos { y: 1, ..pos }.distance_squared(middle), pos.z, pos.x));
        points.shrink_to_fit();
        points
    }

    /// The height at which the walls end and the ceiling begins to rise.
    fn eaves(&self) -> i32 {
        let height = self.inside.y;
        LOWEST_CEILING.max(match self.ceiling {
            Ceiling::Flat => height - 1,
            Ceiling::Groin => height - 3,
            Ceiling::Vault | Ceiling::Dome | Ceiling::Gable => height * 3 / 5,
            Ceiling::Cave => height * 2 / 5,
        })
    }

    /// Blocks to the nearest place that must stay level and empty: around the entry and before the doorways.
    fn distance_to_landings(&self, pos: Pos) -> i32 {
        let to_apron = (pos.x.abs() - FACADE).max(pos.z + self.half_depth() + 1 - APRON);
        let to_entry = (pos.x.abs() - 2).max(self.half_depth() - 2 - pos.z);
        to_apron.min(to_entry).max(0)
    }

    fn dais_radius(&self) -> i32 {
        self.half_width().min(self.half_depth()) * 2 / 5
    }
}

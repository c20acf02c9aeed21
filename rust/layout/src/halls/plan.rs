//! A hall's outline and the heights of its ground and ceiling, before any block is chosen.
//! Places are counted from the middle of the floor.

use cinderdeep_base::dice::Dice;
use cinderdeep_base::space::{Pos, Region};

use super::noise::Noise;
use super::{BAY, Ceiling, Cover, DOORWAY_SPACING, Ground, Hall, Shape};

/// Half the straight wall that the doorways need, whatever the shape.
pub(super) const FACADE: i32 = DOORWAY_SPACING + 2;
/// The rows before the doorways that stay level and empty.
pub(super) const APRON: i32 = 3;

#[derive(Clone, Copy)]
pub(super) struct Column {
    /// At height 0.
    pub foot: Pos,
    /// The height of the block that one stands on.
    pub ground: i32,
    /// The height of the highest air.
    pub top: i32,
    pub flooded: bool,
}

pub(super) struct Plan {
    area: Region,
    columns: Vec<Option<Column>>,
    /// The same, without those outside the hall.
    inside: Vec<Column>,
    pub highest_ground: i32,
}

impl Plan {
    pub fn draw(hall: &Hall, dice: &mut Dice) -> Self {
        let area = Region::around(Pos::default(), Pos::new(hall.half_width(), 0, hall.half_depth()));
        let [outline, roof, soil] = [(); 3].map(|()| Noise::new(dice));
        let column = |foot| {
            holds(hall, foot, &outline).then(|| {
                let ground = relief(hall, foot, &soil).max(dais(hall, foot));
                Column { foot, ground, top: top(hall, foot, &roof), flooded: ground == 0 && floods(hall, foot, &soil) }
            })
        };
        let mut columns = Vec::with_capacity(area.size().volume());
        columns.extend(area.blocks().map(column));
        let mut inside = Vec::<Column>::with_capacity(columns.len());
        inside.extend(columns.iter().flatten());
        let highest_ground = inside.iter().map(|column| column.ground).max().unwrap_or(0);
        Self { area, columns, inside, highest_ground }
    }

    /// The column that `pos` is in, unless that is outside the hall.
    #[inline]
    pub fn at(&self, pos: Pos) -> Option<Column> {
        let Region { min, max } = self.area;
        let index = (pos.z - min.z) * (max.x - min.x + 1) + pos.x - min.x;
        if self.area.contains(Pos { y: 0, ..pos }) { self.columns[index as usize] } else { None }
    }

    pub fn columns(&self) -> Vec<Column> {
        self.inside.clone()
    }

    /// Of the nine columns around one in the hall or in its walls. `None` when all are outside the hall.
    pub fn highest_top_around(&self, foot: Pos) -> Option<i32> {
        let Region { min, max } = self.area;
        let (west, east) = ((foot.x - 1).max(min.x) - min.x, (foot.x + 1).min(max.x) - min.x);
        let mut highest = None;
        for row in (foot.z - 1).max(min.z) - min.z..(foot.z + 1).min(max.z) - min.z + 1 {
            let start = row * (max.x - min.x + 1);
            for column in self.columns[(start + west) as usize..(start + east + 1) as usize].iter().flatten() {
                highest = highest.max(Some(column.top));
            }
        }
        highest
    }
}

/// How far a block is toward the walls, from 0 in the middle to nearly 1.
fn reach(hall: &Hall, pos: Pos) -> (f64, f64) {
    let share = |offset: i32, half: i32| f64::from(offset.abs()) / (f64::from(half) + 0.5);
    (share(pos.x, hall.half_width()), share(pos.z, hall.half_depth()))
}

fn holds(hall: &Hall, pos: Pos, rock: &Noise) -> bool {
    let (across, along) = reach(hall, pos);
    let in_shape = match hall.shape {
        Shape::Square => true,
        Shape::Octagon => across + along <= 1.4,
        Shape::Round => length(across, along) <= 1.0,
        Shape::Cross => across <= 0.55 || along <= 0.45,
        Shape::Clover => length(across - 0.5, along).min(length(across, along - 0.5)) <= 0.52,
        Shape::Hourglass => across <= 0.4 + 1.1 * along && across + along <= 1.7,
        Shape::Cavern => length(across, along) <= 0.8 + 0.35 * rock.at(pos),
    };
    in_shape || pos.x.abs() <= 2 || pos.x.abs() <= FACADE && pos.z <= APRON + 1 - hall.half_depth()
}

fn top(hall: &Hall, pos: Pos, rock: &Noise) -> i32 {
    let (across, along) = reach(hall, pos);
    let arch = |reach: f64| (1.0 - reach * reach).max(0.0).sqrt();
    let from_crown = |offset: i32| f64::from(((offset + BAY).rem_euclid(2 * BAY) - BAY).abs()) / f64::from(BAY);
    let rise = match hall.ceiling {
        Ceiling::Flat => 1.0,
        Ceiling::Vault => arch(across),
        Ceiling::Dome => arch(length(across, along)),
        Ceiling::Gable => 1.0 - across,
        Ceiling::Groin => arch(from_crown(pos.x).min(from_crown(pos.z))),
        Ceiling::Cave => arch(length(across, along) * 0.9) * (0.55 + 0.45 * rock.at(pos)),
    };
    hall.eaves() + (f64::from(hall.inside.y - hall.eaves()) * rise).round() as i32
}

/// Steps are two blocks deep, which leaves room for stairs and for a place to stand.
fn relief(hall: &Hall, pos: Pos, soil: &Noise) -> i32 {
    let (across, along) = reach(hall, pos);
    let height = match hall.ground {
        Ground::Level | Ground::Canals | Ground::Pools => 0,
        Ground::Terraces => ((pos.x.abs() - hall.half_width() / 2 + 2) / 2).min(2),
        Ground::Bowl => ((length(across, along) - 0.45) * f64::from(hall.half_width()) / 2.0) as i32,
        Ground::Mounds => {
            ((soil.at(pos) * 1.6 + across * across * 1.5) as i32).min((pos.x.abs() + pos.z.abs() / 3 - 2) / 2)
        }
    };
    height.min(hall.distance_to_landings(pos) / 2).min(hall.eaves() - 4).clamp(0, 3)
}

/// One step only: a second would hide the doorways from the entry.
fn dais(hall: &Hall, pos: Pos) -> i32 {
    let radius = hall.dais_radius();
    i32::from(hall.cover == Cover::Dais && pos.distance_squared(Pos::default()) <= radius * (radius + 1))
}

/// The way from the entry to the doorways stays dry.
fn floods(hall: &Hall, pos: Pos, soil: &Noise) -> bool {
    let is_wet = match hall.ground {
        Ground::Canals => (3..=4).contains(&pos.x.abs()) && pos.z.abs() > 1,
        Ground::Pools => pos.x.abs() > 2 && soil.at(pos) + reach(hall, pos).0 * 0.3 > 0.6,
        _ => false,
    };
    is_wet && hall.distance_to_landings(pos) > 0
}

/// `hypot` may round differently from one platform to the next.
fn length(across: f64, along: f64) -> f64 {
    (across * across + along * along).sqrt()
}

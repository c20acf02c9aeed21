//! A hall's outline and the heights of its ground and ceiling, before any block is chosen.
//! Places are counted from the middle of the floor.

use cinderdeep_base::dice::Dice;
use cinderdeep_base::space::{Pos, Region};

use super::noise::Noise;
use super::{BAY, Ceiling, Cover, DOORWAY_SPACING, Ground, Hall, Shape};

/// Over a doorway's frame and its label.
const LOWEST_CEILING: i32 = 5;
/// Half the straight wall that the doorways need, whatever the shape.
pub(super) const FACADE: i32 = DOORWAY_SPACING + 2;
/// The rows before the doorways that stay level and empty.
const APRON: i32 = 3;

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
}

impl Plan {
    pub fn draw(hall: &Hall, dice: &mut Dice) -> Self {
        let area = Region::around(Pos::default(), Pos::new(hall.half_width(), 0, hall.half_depth()));
        let [outline, roof, soil] = [(); 3].map(|()| Noise::new(dice));
        let column = |foot| {
            hall.holds(foot, &outline).then(|| {
                let ground = hall.relief(foot, &soil).max(hall.dais(foot));
                Column { foot, ground, top: hall.top(foot, &roof), flooded: ground == 0 && hall.floods(foot, &soil) }
            })
        };
        Self { area, columns: area.blocks().map(column).collect() }
    }

    /// The column that `pos` is in, unless that is outside the hall.
    pub fn at(&self, pos: Pos) -> Option<Column> {
        let Region { min, max } = self.area;
        let index = (pos.z - min.z) * (max.x - min.x + 1) + pos.x - min.x;
        if self.area.contains(Pos { y: 0, ..pos }) { self.columns[index as usize] } else { None }
    }

    pub fn columns(&self) -> Vec<Column> {
        self.columns.iter().flatten().copied().collect()
    }
}

impl Hall {
    /// The height at which the walls end and the ceiling begins to rise.
    pub(super) fn eaves(&self) -> i32 {
        let height = self.inside.y;
        LOWEST_CEILING.max(match self.ceiling {
            Ceiling::Flat => height - 1,
            Ceiling::Groin => height - 3,
            Ceiling::Vault | Ceiling::Dome | Ceiling::Gable => height * 3 / 5,
            Ceiling::Cave => height * 2 / 5,
        })
    }

    /// Blocks to the nearest place that must stay level and empty: around the entry and before the doorways.
    pub(super) fn distance_to_landings(&self, pos: Pos) -> i32 {
        let to_apron = (pos.x.abs() - FACADE).max(pos.z + self.half_depth() + 1 - APRON);
        let to_entry = (pos.x.abs() - 2).max(self.half_depth() - 2 - pos.z);
        to_apron.min(to_entry).max(0)
    }

    pub(super) fn dais_radius(&self) -> i32 {
        self.half_width().min(self.half_depth()) * 2 / 5
    }

    /// How far a block is toward the walls, from 0 in the middle to nearly 1.
    fn reach(&self, pos: Pos) -> (f64, f64) {
        let share = |offset: i32, half: i32| f64::from(offset.abs()) / (f64::from(half) + 0.5);
        (share(pos.x, self.half_width()), share(pos.z, self.half_depth()))
    }

    fn holds(&self, pos: Pos, rock: &Noise) -> bool {
        let (across, along) = self.reach(pos);
        let in_shape = match self.shape {
            Shape::Square => true,
            Shape::Octagon => across + along <= 1.4,
            Shape::Round => length(across, along) <= 1.0,
            Shape::Cross => across <= 0.55 || along <= 0.45,
            Shape::Clover => length(across - 0.5, along).min(length(across, along - 0.5)) <= 0.52,
            Shape::Hourglass => across <= 0.4 + 1.1 * along && across + along <= 1.7,
            Shape::Cavern => length(across, along) <= 0.8 + 0.35 * rock.at(pos),
        };
        in_shape || pos.x.abs() <= 2 || pos.x.abs() <= FACADE && pos.z <= APRON + 1 - self.half_depth()
    }

    fn top(&self, pos: Pos, rock: &Noise) -> i32 {
        let (across, along) = self.reach(pos);
        let arch = |reach: f64| (1.0 - reach * reach).max(0.0).sqrt();
        let from_crown = |offset: i32| f64::from(((offset + BAY).rem_euclid(2 * BAY) - BAY).abs()) / f64::from(BAY);
        let rise = match self.ceiling {
            Ceiling::Flat => 1.0,
            Ceiling::Vault => arch(across),
            Ceiling::Dome => arch(length(across, along)),
            Ceiling::Gable => 1.0 - across,
            Ceiling::Groin => arch(from_crown(pos.x).min(from_crown(pos.z))),
            Ceiling::Cave => arch(length(across, along) * 0.9) * (0.55 + 0.45 * rock.at(pos)),
        };
        self.eaves() + (f64::from(self.inside.y - self.eaves()) * rise).round() as i32
    }

    /// Steps are two blocks deep, which leaves room for stairs and for a place to stand.
    fn relief(&self, pos: Pos, soil: &Noise) -> i32 {
        let (across, along) = self.reach(pos);
        let height = match self.ground {
            Ground::Level | Ground::Canals | Ground::Pools => 0,
            Ground::Terraces => ((pos.x.abs() - self.half_width() / 2 + 2) / 2).min(2),
            Ground::Bowl => ((length(across, along) - 0.45) * f64::from(self.half_width()) / 2.0) as i32,
            Ground::Mounds => {
                ((soil.at(pos) * 1.6 + across * across * 1.5) as i32).min((pos.x.abs() + pos.z.abs() / 3 - 2) / 2)
            }
        };
        height.min(self.distance_to_landings(pos) / 2).min(self.eaves() - 4).clamp(0, 3)
    }

    /// One step only: a second would hide the doorways from the entry.
    fn dais(&self, pos: Pos) -> i32 {
        let radius = self.dais_radius();
        i32::from(self.cover == Cover::Dais && pos.distance_squared(Pos::default()) <= radius * (radius + 1))
    }

    /// The way from the entry to the doorways stays dry.
    fn floods(&self, pos: Pos, soil: &Noise) -> bool {
        let is_wet = match self.ground {
            Ground::Canals => (3..=4).contains(&pos.x.abs()) && pos.z.abs() > 1,
            Ground::Pools => pos.x.abs() > 2 && soil.at(pos) + self.reach(pos).0 * 0.3 > 0.6,
            _ => false,
        };
        is_wet && self.distance_to_landings(pos) > 0
    }
}

/// `hypot` may round differently from one platform to the next.
fn length(across: f64, along: f64) -> f64 {
    (across * across + along * along).sqrt()
}

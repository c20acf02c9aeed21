//! The places of a room where a run may put a goal, a chest or a trap.

use cinderdeep_base::space::{Pos, Region};

use super::{Layout, Side, Solidity, reachable};

const MOST_ON_THE_FLOOR: usize = 32;
const MOST_IN_WALLS: usize = 16;
/// Squared. Nothing lies in wait where players arrive, or stands in their way out.
const CLEAR_OF_LANDINGS: i32 = 16;
const LEAST_GAP: i32 = 4;

/// Each list is spread over the room, and the proof has walked to all of it.
#[derive(Clone, Debug, Default)]
pub struct Clearings {
    /// Dry, level, and with a way around.
    pub floor: Vec<Pos>,
    /// Whole blocks at eye height, each with the side that faces the room.
    pub walls: Vec<(Pos, Side)>,
}

impl Clearings {
    pub fn of(layout: &Layout) -> Self {
        let landings: Vec<_> = layout.doorways.iter().map(|doorway| doorway.foot()).chain([layout.entry.pos]).collect();
        let is_usable = |pos: &Pos| {
            layout.blocks.solidity(*pos) == Solidity::Open
                && layout.is_opaque(pos.up(-1))
                && landings.iter().all(|landing| landing.distance_squared(*pos) >= CLEAR_OF_LANDINGS)
        };
        let mut places: Vec<_> = reachable(&layout.barred(None)).into_iter().filter(is_usable).collect();
        places.sort_unstable_by_key(|pos| (pos.y, pos.z, pos.x));

        let is_roomy = |pos: &Pos| {
            layout.is_air(*pos)
                && !layout.spawns.contains(pos)
                && Region::around(*pos, Pos::new(1, 0, 1)).blocks().all(|near| layout.can_stand(near))
        };
        let wall_beside = |&feet: &Pos| {
            let is_wall = |&(pos, _): &(Pos, Side)| {
                (-1..=1).all(|up| layout.is_opaque(pos.up(up)) && !layout.is_gate(pos.up(up)))
                    && layout.blocks.decorations.iter().all(|decoration| decoration.at.distance_squared(pos) > 1)
            };
            let mut around = Side::ALL.into_iter().map(|side| (feet.up(1) + side.step(), side.opposite()));
            around.find(is_wall).filter(|_| layout.is_air(feet.up(1)))
        };
        let floor = places.iter().copied().filter(is_roomy).collect();
        Self {
            floor: spread(floor, |pos| pos, MOST_ON_THE_FLOOR),
            walls: spread(places.iter().filter_map(wall_beside).collect(), |(pos, _)| pos, MOST_IN_WALLS),
        }
    }
}

/// Each next one is the farthest from all before it.
fn spread<T: Copy>(places: Vec<T>, pos_of: fn(T) -> Pos, most: usize) -> Vec<T> {
    let (mut gaps, mut chosen) = (vec![i32::MAX; places.len()], Vec::new());
    while chosen.len() < most
        && let Some(next) = (0..places.len()).filter(|&index| gaps[index] >= LEAST_GAP).max_by_key(|&index| gaps[index])
    {
        chosen.push(places[next]);
        for (gap, &place) in gaps.iter_mut().zip(&places) {
            *gap = pos_of(place).distance_squared(pos_of(places[next])).min(*gap);
        }
    }
    chosen
}

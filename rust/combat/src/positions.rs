//! Where a fight's players and mobs are. The server is asked only in a tick in which something needs to know.

use cinderdeep_base::space::Pos;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::ExactPosition;
use glam::{DVec2, DVec3};
use uuid::Uuid;

#[derive(Default)]
pub struct Positions {
    stances: Vec<Stance>,
    asked_at: Option<Ticks>,
    answered_at: Option<Ticks>,
}

#[derive(Clone, Copy, Debug)]
pub struct Stance {
    pub id: Uuid,
    pub feet: DVec3,
    /// In radians, as is `pitch`, which is positive downward.
    yaw: f64,
    pub pitch: f64,
}

impl Stance {
    /// As seen from above, with the world's z for y.
    pub fn facing(&self) -> DVec2 {
        DVec2::new(-self.yaw.sin(), self.yaw.cos())
    }
}

impl Positions {
    pub fn are_fresh(&self, now: Ticks) -> bool {
        self.answered_at == Some(now)
    }

    /// Returns whether the server is yet to be asked in this tick.
    pub fn ask(&mut self, now: Ticks) -> bool {
        self.asked_at.replace(now) != Some(now)
    }

    /// After a change whose outcome only the server knows.
    pub fn outdate(&mut self) {
        (self.asked_at, self.answered_at) = (None, None);
    }

    pub fn is_outdated(&self) -> bool {
        self.answered_at.is_none()
    }

    pub fn answered(&mut self, positions: &[ExactPosition], now: Ticks) {
        let stance = |&ExactPosition { entity, x, y, z, yaw, pitch }: &ExactPosition| Stance {
            id: entity,
            feet: DVec3::new(x, y, z),
            yaw: yaw.to_radians(),
            pitch: pitch.to_radians(),
        };
        // No world is that large, and no sum with such a place would be of any use.
        let is_in_a_world = |stance: &Stance| stance.feet.abs().max_element() < 1e8;
        self.stances.clear();
        self.stances.extend(positions.iter().map(stance).filter(is_in_a_world));
        self.answered_at = Some(now);
    }

    pub fn all(&self) -> &[Stance] {
        &self.stances
    }

    pub fn of(&self, id: Uuid) -> Option<Stance> {
        self.stances.iter().find(|stance| stance.id == id).copied()
    }

    /// For a teleport, which the rest of this tick's lines must go by.
    pub fn moved(&mut self, id: Uuid, feet: DVec3) {
        self.stances.iter_mut().filter(|stance| stance.id == id).for_each(|stance| stance.feet = feet);
    }
}

/// The middle of the block's floor.
pub fn middle_of(block: Pos) -> DVec3 {
    DVec3::new(f64::from(block.x) + 0.5, block.y.into(), f64::from(block.z) + 0.5)
}

pub fn block_of(point: DVec3) -> Pos {
    Pos::new(point.x.floor() as i32, point.y.floor() as i32, point.z.floor() as i32)
}

pub fn nearest(bodies: impl Iterator<Item = Stance>, to: DVec3) -> Option<Stance> {
    bodies.min_by(|one, other| one.feet.distance(to).total_cmp(&other.feet.distance(to)))
}

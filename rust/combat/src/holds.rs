//! Mobs that a move keeps from acting for a while, and throws across the room.

use cinderdeep_base::ids::MobId;
use cinderdeep_base::outbox::Outbox;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::Effect;

use super::motion::Launch;

#[derive(Default)]
pub struct Holds {
    /// Each until a tick.
    held: Vec<(MobId, Ticks)>,
    launches: Vec<Launch>,
}

impl Holds {
    pub fn hold(&mut self, mob: MobId, until: Ticks, yaw: Option<f32>, outbox: &mut Outbox) {
        match self.held.iter_mut().find(|(held, _)| *held == mob) {
            Some((_, end)) => *end = until.max(*end),
            None => self.held.push((mob, until)),
        }
        outbox.send(Effect::Hold { mob, held: true, yaw });
    }

    pub fn launch(&mut self, launch: Launch) {
        self.launches.push(launch);
    }

    pub fn tick(&mut self, now: Ticks, outbox: &mut Outbox) {
        self.launches.retain(|launch| now < launch.ticks.end);
        for Launch { mob, velocity, .. } in self.launches.iter().filter(|launch| launch.ticks.contains(&now)) {
            outbox.send(Effect::Launch { target: *mob, x: velocity.x, y: velocity.y, z: velocity.z });
        }
        for (mob, _) in self.held.extract_if(.., |(_, until)| now >= *until) {
            outbox.send(Effect::Hold { mob, held: false, yaw: None });
        }
    }
}

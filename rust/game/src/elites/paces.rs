//! Mobs that are faster or slower for a while. A potion effect would be saved with the mob, so this goes in its look.

use cinderdeep_base::ids::{IdMap, MobId};
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::Potion;
use cinderdeep_openworld::OpenWorld;

/// What multiplies a mob's speed, each until a tick.
#[derive(Default)]
pub(super) struct Paces(IdMap<MobId, Vec<(f64, Ticks)>>);

impl Paces {
    pub fn give(&mut self, mob: MobId, pace: f64, until: Ticks) {
        let paces = self.0.entry(mob).or_default();
        match paces.iter_mut().find(|(own, _)| *own == pace) {
            Some((_, end)) => *end = until.max(*end),
            None => paces.push((pace, until)),
        }
    }

    /// As with potions, only the strongest of each kind counts.
    pub fn tick(&mut self, now: Ticks, world: &mut OpenWorld) {
        self.0.retain(|&mob, paces| {
            paces.retain(|(_, until)| now < *until);
            let strongest = |pick| paces.iter().map(|(pace, _)| *pace).fold(1.0, pick);
            world.set_pace(mob, strongest(f64::max as fn(f64, f64) -> f64) * strongest(f64::min));
            !paces.is_empty()
        });
    }
}

/// By the game's own figures. `None` for an effect that isn't about speed.
pub(super) fn pace_of(potion: &Potion) -> Option<f64> {
    let level = f64::from(potion.amplifier + 1);
    match potion.effect.as_str() {
        "speed" => Some(1.0 + 0.2 * level),
        "slowness" => Some((1.0 - 0.15 * level).max(0.0)),
        _ => None,
    }
}

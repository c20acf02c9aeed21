//! Which of a room's boss phases are open.

use cinderdeep_base::time::Ticks;
use cinderdeep_dungeon::rooms::BossPhase;
use cinderdeep_dungeon::scripts::Script;

use crate::fight::Fight;

#[derive(Default)]
pub(crate) struct BossPhases {
    /// Of the bosses of `wave`.
    begun: usize,
    wave: usize,
    repeat_at: Ticks,
}

impl BossPhases {
    /// Returns the scripts that are due. A hit that passes several thresholds opens each of those phases. The killing
    /// blow opens only those at 0.
    pub fn advance(&mut self, phases: &[BossPhase], fight: &Fight, now: Ticks) -> Vec<Script> {
        if std::mem::replace(&mut self.wave, fight.waves_begun()) != fight.waves_begun() {
            self.begun = 0;
        }
        if fight.have_bosses_fallen() {
            let unopened = &phases[std::mem::replace(&mut self.begun, phases.len())..];
            return unopened.iter().filter(|phase| phase.at == 0.0).map(|phase| phase.opening.clone()).collect();
        }
        let mut due = Vec::new();
        let Some(health) = fight.boss_health() else { return due };
        while let Some(phase) = phases.get(self.begun).filter(|phase| health.share() <= phase.at) {
            self.begun += 1;
            self.repeat_at = now + phase.every;
            due.push(phase.opening.clone());
        }
        if let Some(phase) = phases[..self.begun].last().filter(|_| now >= self.repeat_at) {
            self.repeat_at = now + phase.every;
            due.push(phase.repeat.clone());
        }
        due
    }
}

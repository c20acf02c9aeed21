//! Boss phases, and the blasts that are marked before they strike.

use cinderdeep_base::space::Pos;
use cinderdeep_base::time::Ticks;
use cinderdeep_base::wire::Effect;
use cinderdeep_dungeon::scripts::{Anchor, Blast};

use super::Run;
use super::playback::Cue;
use crate::context::Context;

const MOST_MARKED: usize = 64;
/// A jump doesn't clear a blast.
const HEIGHT: f64 = 3.0;
/// A flame particle lasts a little longer.
const REDRAW_EVERY: Ticks = 8;

#[derive(Debug)]
pub(super) struct MarkedBlast {
    at: Pos,
    radius: f64,
    amount: f64,
    hurts_mobs: bool,
    marked_at: Ticks,
    strikes_at: Ticks,
}

impl Run {
    pub(super) fn lay_blast(&mut self, blast: &Blast, audience: &[usize], cue: &Cue, context: &mut Context) {
        let dungeon = self.dungeon.clone();
        let (room, origin) = (&dungeon[self.current.room], self.current.lease.origin);
        let standing_at = |members: &[usize]| {
            members
                .iter()
                .map(|&index| &self.party[index])
                .filter(|member| member.is_living())
                .filter_map(|member| member.visit.at)
                .collect()
        };
        let places: Vec<Pos> = match (blast.at, cue.place) {
            (Anchor::Here, Some(place)) => vec![place],
            (Anchor::Here, None) => standing_at(audience),
            (Anchor::Players, _) => standing_at(&self.party.those(|_| true)),
            (Anchor::Boss, _) => self.current.fight.living_bosses().filter_map(|(_, boss)| boss.at).collect(),
            (Anchor::Random, _) => {
                let dice = &mut self.party[audience[0]].visit.combat;
                (0..blast.count).map(|_| dice.one_of(&room.layout.spawns) + origin).collect()
            }
        };
        let multiplier = if blast.hurts_mobs {
            1.0
        } else {
            self.difficulty.strength(&dungeon.floors.growth, room, false, None).damage
        };
        let amount = self.roll(&blast.damage, audience[0], cue).max(0.0) * multiplier;
        let Blast { radius, hurts_mobs, warning, .. } = *blast;
        let marked = |at| MarkedBlast {
            at,
            radius,
            amount,
            hurts_mobs,
            marked_at: context.now,
            strikes_at: context.now + warning,
        };
        self.current.blasts.extend(places.into_iter().map(marked));
        self.current.blasts.truncate(MOST_MARKED);
    }

    pub(super) fn tend_blasts(&mut self, context: &mut Context) {
        let (plot, now) = (self.current.lease.plot, context.now);
        let before = self.current.blasts.len();
        self.current.blasts.retain(|&MarkedBlast { at, radius, amount, hurts_mobs, marked_at, strikes_at }| {
            if now >= strikes_at {
                context.outbox.send(Effect::Strike { plot, at, radius, height: HEIGHT, amount, hurts_mobs });
            } else if (now - marked_at) % REDRAW_EVERY == 1 {
                context.outbox.send(Effect::Mark { plot, at, radius });
            }
            now < strikes_at
        });
        if self.current.blasts.len() < before {
            self.party.sound("entity.generic.explode", 0.6, 1.2, context);
        }
    }

    /// A hit that passes several thresholds opens each of those phases. The killing blow opens only those at 0.
    pub(super) fn advance_phases(&mut self, context: &mut Context) {
        let wave = self.current.fight.waves_begun();
        if std::mem::replace(&mut self.current.phases_wave, wave) != wave {
            self.current.phases_begun = 0;
        }
        let dungeon = self.dungeon.clone();
        let phases = &dungeon[self.current.room].phases;
        if self.current.fight.have_bosses_fallen() {
            let unopened = &phases[std::mem::replace(&mut self.current.phases_begun, phases.len())..];
            for phase in unopened.iter().filter(|phase| phase.at == 0.0) {
                self.run_script(phase.opening.clone(), Cue::COMBAT, context);
            }
        }
        let Some(health) = self.current.fight.boss_health() else { return };
        while let Some(phase) = phases.get(self.current.phases_begun).filter(|phase| health.share() <= phase.at) {
            self.current.phases_begun += 1;
            self.current.repeat_at = context.now + phase.every;
            self.run_script(phase.opening.clone(), Cue::COMBAT, context);
        }
        if let Some(phase) =
            phases[..self.current.phases_begun].last().filter(|_| context.now >= self.current.repeat_at)
        {
            self.current.repeat_at = context.now + phase.every;
            self.run_script(phase.repeat.clone(), Cue::COMBAT, context);
        }
    }
}

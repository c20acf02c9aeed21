//! Spreads two kinds of burst over ticks. The game waits for the store and for spawns anyway, so no rule depends on it.

use std::collections::VecDeque;

use cinderdeep_base::wire::{Effect, Event};

/// Of the tick's budget. So the shim reads a wave's orders about as fast as it can carry them out.
const MICROS_AN_ORDER: u64 = 100;
/// Of the tick's budget, for a run's entry checks, its fees and its first lease.
const MICROS_A_START: u64 = 1000;

#[derive(Default)]
pub struct Pace {
    budget_micros: u64,
    orders: VecDeque<Effect>,
    /// All three since the last tick.
    orders_sent: usize,
    starts: usize,
    commands: usize,
    /// The latest event is a command, and more of them may follow before the tick.
    is_answering: bool,
    /// Commands, which are answered at once, have used up this tick's budget. Never so for two ticks in a row.
    is_resting: bool,
}

impl Pace {
    /// The events of one exchange.
    pub fn hear(&mut self, events: &[Event]) {
        self.is_answering = matches!(events.last(), Some(Event::Command { .. }));
        for event in events {
            match event {
                Event::Command { .. } => self.commands += 1,
                Event::Tick { .. } => {
                    self.is_resting = !self.is_resting && self.commands > self.most_a_tick(MICROS_A_START);
                    (self.orders_sent, self.starts, self.commands) = (0, 0, 0);
                }
                _ => {}
            }
        }
    }

    pub fn may_start_a_run(&self) -> bool {
        !self.is_resting && !self.is_answering && self.starts < self.most_a_tick(MICROS_A_START)
    }

    pub fn count_start(&mut self) {
        self.starts += 1;
    }

    /// Returns the effects that cross now. A spawn order may come later than it was given, but never earlier.
    pub fn ration(&mut self, effects: Vec<Effect>) -> Vec<Effect> {
        let mut due = Vec::with_capacity(effects.len());
        for effect in effects {
            match effect {
                Effect::Spawn { .. } => {
                    self.orders.push_back(effect);
                    continue;
                }
                Effect::Configure { budget_micros, .. } => self.budget_micros = budget_micros,
                Effect::Sweep { plot: swept, .. } => {
                    self.orders.retain(|order| !matches!(order, Effect::Spawn { plot, .. } if *plot == swept))
                }
                _ => {}
            }
            due.push(effect);
        }
        let count = self.orders.len().min(self.most_a_tick(MICROS_AN_ORDER).saturating_sub(self.orders_sent));
        self.orders_sent += count;
        due.extend(self.orders.drain(..count));
        due
    }

    fn most_a_tick(&self, micros_each: u64) -> usize {
        (self.budget_micros / micros_each).max(1) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use cinderdeep_base::ids::PlotId;
    use cinderdeep_base::space::{Pos, Spot};
    use cinderdeep_base::wire::{Creature, Sender};

    const TICK: Event = Event::Tick { spent_nanos: 0, epoch_seconds: 0, utc_offset_seconds: 0 };

    fn order(plot: PlotId, request: u64) -> Effect {
        let (at, creature) = (Spot { pos: Pos::default(), yaw: 0 }, Creature::default());
        Effect::Spawn { plot, request, at, creature, health: 1.0, share: 1.0, glow: false, followed: false }
    }

    #[test]
    fn orders_wait_for_a_later_tick_and_hold_up_no_other_effect() {
        let mut pace = Pace { budget_micros: 200, ..Pace::default() };
        let other = Effect::Locate { plot: 1 };
        let wave = vec![order(1, 1), order(1, 2), order(1, 3), other.clone()];
        assert_eq!(pace.ration(wave), [other, order(1, 1), order(1, 2)]);
        assert_eq!(pace.ration(vec![order(2, 4)]), []);
        pace.hear(&[TICK]);
        assert_eq!(pace.ration(Vec::new()), [order(1, 3), order(2, 4)]);
    }

    #[test]
    fn the_smallest_budget_still_starts_a_run_in_each_tick() {
        let mut pace = Pace { budget_micros: 100, ..Pace::default() };
        pace.count_start();
        assert!(!pace.may_start_a_run());
        pace.hear(&[TICK]);
        assert!(pace.may_start_a_run());
    }

    #[test]
    fn starts_give_way_to_a_flood_of_commands_only_in_every_other_tick() {
        let mut pace = Pace { budget_micros: 2000, ..Pace::default() };
        let sender = Sender { player: None, name: String::new(), locale: None, permissions: Vec::new() };
        let command = Event::Command { sender, words: Vec::new() };
        let ticks = [2, 3, 3, 3, 0].map(|commands| {
            pace.hear(&vec![command.clone(); commands]);
            assert!(commands == 0 || !pace.may_start_a_run());
            pace.hear(&[TICK]);
            pace.may_start_a_run()
        });
        assert_eq!(ticks, [true, false, true, false, true]);
    }

    #[test]
    fn a_sweep_drops_the_orders_before_it_for_its_plot_alone() {
        let mut pace = Pace { budget_micros: 2000, ..Pace::default() };
        let sweep = Effect::Sweep { plot: 1, heir: None };
        let effects = vec![order(1, 1), order(2, 2), sweep.clone(), order(1, 3)];
        assert_eq!(pace.ration(effects), [sweep, order(2, 2), order(1, 3)]);
    }
}

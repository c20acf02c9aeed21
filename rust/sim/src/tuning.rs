//! The search for the strength of mobs at which a given share of runs is won.

use std::ops::{Range, RangeInclusive};

/// How far one search may weaken or strengthen the mobs.
const SCALES: RangeInclusive<f64> = 0.1..=10.0;
/// A win rate jumps where a mob takes one hit more. Then health is held at each of these times the jump's, and only
/// damage moves.
const BESIDE_A_JUMP: [f64; 8] = [0.95, 1.1, 0.8, 1.3, 0.65, 1.6, 0.5, 2.0];
/// The search ends this near to the wanted rate.
const CLOSE: f64 = 0.01;
/// A rate counts as reached within this. Fresh seeds add their own chance, and must stay within 5 points.
const REACHED: f64 = 0.025;
const FIRST_RUNS: u32 = 50;
/// In standard errors. A strength that is so far off gets no more runs.
const CLEARLY_OFF: f64 = 4.0;

/// What multiplies the curves of health and of damage.
pub type Strength = [f64; 2];

/// `wins` plays the runs of those numbers at a strength.
pub struct Search<W> {
    /// From 0 to 1.
    pub wanted: f64,
    /// The most for one strength.
    pub runs: u32,
    pub wins: W,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probe {
    pub strength: Strength,
    pub win_rate: f64,
}

impl<E, W: FnMut(Strength, Range<u32>) -> Result<u64, E>> Search<W> {
    /// The strength whose win rate is nearest to the wanted one. `start` is kept if it will do.
    pub fn nearest(&mut self, start: Strength) -> Result<Probe, E> {
        let (mut best, has_both_sides) = self.bisect(|scale| start.map(|factor| factor * scale))?;
        let [health, damage] = best.strength;
        for shift in BESIDE_A_JUMP {
            if has_both_sides && !self.is_reached_by(&best) {
                let (other, _) = self.bisect(|scale| [health * shift, damage * scale])?;
                best = if self.miss(&other) < self.miss(&best) { other } else { best };
            }
        }
        Ok(best)
    }

    pub fn is_reached_by(&self, probe: &Probe) -> bool {
        self.miss(probe) <= REACHED
    }

    /// Also returns whether it has met rates both above and below the wanted one.
    fn bisect(&mut self, strength_at: impl Fn(f64) -> Strength) -> Result<(Probe, bool), E> {
        let mut best = self.probe(strength_at(1.0).map(rounded), true)?;
        let (mut scale, mut last, mut weak, mut strong) = (1.0_f64, best, None, None);
        while self.miss(&last) > CLOSE {
            *if last.win_rate > self.wanted { &mut weak } else { &mut strong } = Some(scale);
            let next = match (weak, strong) {
                (Some(weak), Some(strong)) => f64::sqrt(weak * strong),
                (Some(_), None) => (scale * 2.0).min(*SCALES.end()),
                _ => (scale / 2.0).max(*SCALES.start()),
            };
            // Any finer, and only chance would tell two strengths apart.
            if (next / scale - 1.0).abs() < 0.002 {
                break;
            }
            (scale, last) = (next, self.probe(strength_at(next).map(rounded), true)?);
            best = if self.miss(&last) < self.miss(&best) { last } else { best };
        }
        // It may have been cut short, and its rate may be the one that a refusal names.
        if !self.is_reached_by(&best) {
            best = self.probe(best.strength, false)?;
        }
        Ok((best, weak.and(strong).is_some()))
    }

    fn probe(&mut self, strength: Strength, may_stop: bool) -> Result<Probe, E> {
        let (mut played, mut won) = (0, 0);
        loop {
            let until = (2 * played).max(FIRST_RUNS).min(self.runs);
            won += (self.wins)(strength, played..until)?;
            played = until;
            let probe = Probe { strength, win_rate: won as f64 / f64::from(played) };
            let error = ((self.wanted * (1.0 - self.wanted)).max(0.05) / f64::from(played)).sqrt();
            if played == self.runs || may_stop && self.miss(&probe) > REACHED.max(CLEARLY_OFF * error) {
                return Ok(probe);
            }
        }
    }

    fn miss(&self, probe: &Probe) -> f64 {
        (probe.win_rate - self.wanted).abs()
    }
}

/// As it will be written.
fn rounded(factor: f64) -> f64 {
    (factor * 1000.0).round().max(1.0) / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the probe, whether it will do, and how many runs it took.
    fn search(wanted: f64, rate: impl Fn(Strength) -> f64) -> (Probe, bool, usize) {
        let mut played = 0;
        let wins = |strength, runs: Range<u32>| {
            played += runs.len();
            Ok::<_, ()>((rate(strength) * runs.len() as f64).round() as u64)
        };
        let mut search = Search { wanted, runs: 2000, wins };
        let found = search.nearest([1.0, 1.0]).unwrap();
        (found, search.is_reached_by(&found), played)
    }

    #[test]
    fn it_finds_a_strength_on_either_side_without_playing_each_in_full() {
        for middle in [0.3, 2.7] {
            let (found, is_reached, played) = search(0.5, |[health, _]| 1.0 / (1.0 + (health / middle).powi(8)));
            assert!(is_reached && found.strength.iter().all(|it| (it / middle - 1.0).abs() < 0.01), "{found:?}");
            assert!(played < 5 * 2000, "{played}");
        }
    }

    #[test]
    fn curves_that_already_give_the_rate_stay() {
        assert_eq!(search(0.5, |_| 0.5), (Probe { strength: [1.0, 1.0], win_rate: 0.5 }, true, 2000));
    }

    #[test]
    fn a_rate_that_health_jumps_over_is_reached_by_damage() {
        let (found, is_reached, _) =
            search(0.5, |[health, damage]| (1.0 - 0.15 * damage * health.ceil().powi(2)).max(0.0));
        assert!(is_reached && found.strength[0] != found.strength[1], "{found:?}");
    }

    #[test]
    fn a_rate_out_of_reach_gives_the_nearest() {
        let (found, is_reached, _) = search(0.2, |[health, _]| 1.0 - 0.04 * health);
        assert_eq!((found, is_reached), (Probe { strength: [10.0, 10.0], win_rate: 0.6 }, false));
        let (found, is_reached, _) = search(0.4, |[_, damage]| if damage < 1.5 { 1.0 } else { 0.1 });
        assert_eq!((found.win_rate, is_reached), (0.1, false));
    }
}

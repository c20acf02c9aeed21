//! The search for the strength of mobs at which a given share of runs is won.

use std::ops::{Range, RangeInclusive};

/// What may multiply the owner's curves.
const FACTORS: RangeInclusive<f64> = 0.1..=10.0;
/// The search ends this near to the wanted rate.
const CLOSE: f64 = 0.01;
/// A rate counts as reached within this. Fresh seeds add their own chance, and must stay within 5 points.
const REACHED: f64 = 0.025;
const FIRST_RUNS: u32 = 50;
/// In standard errors. A factor that is so far off gets no more runs.
const CLEARLY_OFF: f64 = 4.0;

pub struct Search {
    /// From 0 to 1.
    pub wanted: f64,
    /// The most for one factor.
    pub runs: u32,
    /// The factor that is tried first, and kept if it will do.
    pub start: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probe {
    pub factor: f64,
    pub win_rate: f64,
}

impl Search {
    /// The factor whose win rate is nearest to the wanted one. `wins` plays the runs of those numbers with a factor.
    pub fn nearest<E>(&self, mut wins: impl FnMut(f64, Range<u32>) -> Result<u64, E>) -> Result<Probe, E> {
        let mut probes = vec![self.probe(self.start, true, &mut wins)?];
        let (mut weak, mut strong) = (None, None);
        while let Some(last) = probes.last().filter(|last| self.miss(last) > CLOSE) {
            *if last.win_rate > self.wanted { &mut weak } else { &mut strong } = Some(last.factor);
            let next = rounded(match (weak, strong) {
                (Some(weak), Some(strong)) => f64::sqrt(weak * strong),
                (Some(_), None) => (last.factor * 2.0).min(FACTORS.end().max(self.start)),
                _ => (last.factor / 2.0).max(FACTORS.start().min(self.start)),
            });
            if probes.iter().any(|probe| probe.factor == next) {
                break;
            }
            probes.push(self.probe(next, true, &mut wins)?);
        }
        let nearest = probes.into_iter().min_by(|one, other| self.miss(one).total_cmp(&self.miss(other)));
        let nearest = nearest.expect("the start was probed");
        // It may have been cut short, and its rate is the one that a refusal names.
        if self.miss(&nearest) > CLOSE { self.probe(nearest.factor, false, &mut wins) } else { Ok(nearest) }
    }

    pub fn is_reached_by(&self, probe: &Probe) -> bool {
        self.miss(probe) <= REACHED
    }

    fn probe<E>(
        &self,
        factor: f64,
        may_stop: bool,
        wins: &mut impl FnMut(f64, Range<u32>) -> Result<u64, E>,
    ) -> Result<Probe, E> {
        let (mut played, mut won) = (0, 0);
        loop {
            let until = (2 * played).max(FIRST_RUNS).min(self.runs);
            won += wins(factor, played..until)?;
            played = until;
            let probe = Probe { factor, win_rate: won as f64 / f64::from(played) };
            let error = ((self.wanted * (1.0 - self.wanted)).max(0.05) / f64::from(played)).sqrt();
            if played == self.runs || may_stop && self.miss(&probe) > CLOSE + CLEARLY_OFF * error {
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
    (factor * 1000.0).round() / 1000.0
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the probe, whether it will do, and how many runs it took.
    fn search(wanted: f64, rate: impl Fn(f64) -> f64) -> (Probe, bool, usize) {
        let (search, mut played) = (Search { wanted, runs: 2000, start: 1.0 }, 0);
        let found = search.nearest(|factor, runs| {
            played += runs.len();
            Ok::<_, ()>((rate(factor) * runs.len() as f64).round() as u64)
        });
        (found.unwrap(), search.is_reached_by(&found.unwrap()), played)
    }

    #[test]
    fn it_finds_a_factor_on_either_side_without_playing_each_in_full() {
        for middle in [0.3, 2.7] {
            let (found, is_reached, played) = search(0.5, |factor| 1.0 / (1.0 + (factor / middle).powi(8)));
            assert!(is_reached && (found.factor / middle - 1.0).abs() < 0.01, "{found:?}");
            assert!(played < 5 * 2000, "{played}");
        }
    }

    #[test]
    fn curves_that_already_give_the_rate_stay() {
        assert_eq!(search(0.5, |_| 0.5), (Probe { factor: 1.0, win_rate: 0.5 }, true, 2000));
    }

    #[test]
    fn a_rate_out_of_reach_gives_the_nearest() {
        let (found, is_reached, _) = search(0.2, |factor| 1.0 - 0.04 * factor);
        assert_eq!((found, is_reached), (Probe { factor: 10.0, win_rate: 0.6 }, false));
        let (found, is_reached, _) = search(0.4, |factor| if factor < 1.5 { 1.0 } else { 0.1 });
        assert_eq!((found.win_rate, is_reached), (0.1, false));
    }
}

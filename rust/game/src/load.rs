//! The plugin's share of the last minute's ticks.

use std::collections::VecDeque;

use cinderdeep_base::time::seconds;

#[derive(Debug, Default)]
pub(crate) struct Load {
    nanos: VecDeque<u64>,
}

/// In milliseconds a tick.
pub(crate) struct Figures {
    pub mean: f64,
    pub percentile_99: f64,
    pub worst: f64,
}

impl Load {
    pub fn record(&mut self, nanos: u64) {
        if self.nanos.len() as u64 == seconds(60) {
            self.nanos.pop_front();
        }
        self.nanos.push_back(nanos);
    }

    pub fn figures(&self) -> Figures {
        let mut millis: Vec<_> = self.nanos.iter().map(|&nanos| nanos as f64 / 1e6).collect();
        millis.sort_by(f64::total_cmp);
        let at = |percent: usize| {
            millis.get((millis.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or(0.0)
        };
        let mean = millis.iter().fold(0.0, |sum, each| sum + each) / millis.len().max(1) as f64;
        Figures { mean, percentile_99: at(99), worst: at(100) }
    }
}

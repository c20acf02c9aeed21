//! A mean and a maximum in whole numbers, so the order of adding never shows in the result.

const MILLIONTHS: f64 = 1e6;

/// Of numbers that aren't negative.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Samples {
    count: u64,
    sum: u128,
    highest: u64,
}

impl Samples {
    pub fn note(&mut self, value: f64) {
        let value = (value * MILLIONTHS).round() as u64;
        self.add(Self { count: 1, sum: value.into(), highest: value });
    }

    pub fn add(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.highest = self.highest.max(other.highest);
    }

    pub fn mean(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64 / MILLIONTHS)
    }

    pub fn highest(self) -> Option<f64> {
        (self.count > 0).then(|| self.highest as f64 / MILLIONTHS)
    }
}

//! Health past the server's cap: the mob keeps what fits, and takes less damage in proportion.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Toughness {
    /// The maximum health that the mob has in effect, and that players are shown.
    pub full: f64,
    /// The maximum health that the server holds.
    held: f64,
}

impl Toughness {
    pub fn new(wanted: f64, held: f64) -> Self {
        let overflows = wanted > held * (1.0 + 1e-6);
        Self { full: if overflows { wanted } else { held }, held }
    }

    pub fn factor(self) -> f64 {
        self.full / self.held
    }

    pub fn damage(self, amount: f64) -> f64 {
        if self.full == self.held || amount == 0.0 {
            return amount;
        }
        // The server rounds health to a float after each hit, which must not leave a sliver that takes one hit more.
        let rounding = self.held * f64::from(f32::EPSILON) / 2.0;
        amount / self.factor() + rounding
    }

    pub fn healing(self, amount: f64) -> f64 {
        amount / self.factor()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tough_mob_takes_as_many_hits_as_its_full_health_says() {
        for (full, cap) in [(2240.0, 1024.0), (2240.0, 2048.0), (1040.0, 1024.0), (25_000.0, 1024.0)] {
            for hit in [7.0, 8.0, 10.0, 13.0, 20.0, 1000.0] {
                let blow = Toughness::new(full, cap).damage(hit) as f32;
                let hits = std::iter::successors(Some(cap as f32), |health| Some(health - blow))
                    .position(|health| health <= 0.0);
                assert_eq!(hits, Some((full / hit).ceil() as usize), "{full} health, hits of {hit}");
            }
        }
    }

    #[test]
    fn health_under_the_cap_changes_no_hit() {
        assert_eq!(Toughness::new(20.0 * 1.48, 29.599_999_999).damage(7.0), 7.0);
    }
}

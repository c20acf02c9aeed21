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
        let held = self.held as f32;
        let rounding = f64::from(held - held.next_down()) / 2.0;
        amount / self.factor() + rounding
    }

    pub fn healing(self, amount: f64) -> f64 {
        amount / self.factor()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In floats, as the server counts.
    fn hits_to_kill(full: f64, cap: f64, hit: f64) -> f64 {
        let blow = Toughness::new(full, cap).damage(hit) as f32;
        std::iter::successors(Some(cap as f32), |health| Some(health - blow)).take_while(|&left| left > 0.0).count()
            as f64
    }

    #[test]
    fn a_tough_mob_takes_as_many_hits_as_its_full_health_says() {
        for (full, cap) in [(2240.0, 1024.0), (2240.0, 2048.0), (1040.0, 1024.0), (25_000.0, 1024.0)] {
            for hit in [1.0, 7.0, 8.0, 10.0, 13.0, 20.0, 1000.0] {
                let (hits, exact) = (hits_to_kill(full, cap, hit), (full / hit).ceil());
                // Over thousands of hits a float can't be exact. It errs for the player.
                let slack = if full > 10_000.0 { (exact / 500.0).floor() } else { 0.0 };
                assert!((exact - slack..=exact).contains(&hits), "{full} health took {hits} hits of {hit}");
            }
        }
    }

    #[test]
    fn health_under_the_cap_changes_no_hit() {
        assert_eq!(Toughness::new(20.0 * 1.48, 29.599_999_999).damage(7.0), 7.0);
    }
}

//! The table, set for the game between runs.

use cinderdeep_base::ids::PlayerId;

use super::screens::number_after;
use super::{ANN, BOB, CAT, Files, TestServer};

impl TestServer {
    /// With this blades.yml, the game on, and a blade for each of the three.
    pub fn armed(rules: &str) -> Self {
        Self::new(Files::pit().file("blades.yml", rules)).with_blades()
    }

    pub fn with_blades(mut self) -> Self {
        assert_eq!(self.files.problems(), [""; 0]);
        self.command(None, "blade on");
        [ANN, BOB, CAT].into_iter().for_each(|player| drop(self.blade(player, "claim")));
        self
    }

    pub fn blade(&mut self, player: PlayerId, words: &str) -> String {
        self.command(Some(player), &format!("blade {words}"))
    }

    #[track_caller]
    pub fn assert_blade(&mut self, player: PlayerId, words: &str, text: &str) {
        self.assert_answer(Some(player), &format!("blade {words}"), text);
    }

    pub fn power(&mut self, player: PlayerId) -> i64 {
        number_after(&self.blade(player, "show"), "Power: ") as i64
    }

    /// Of the wall clock.
    pub fn pass(&mut self, seconds: i64) {
        self.clock += seconds;
        self.tick(1);
    }

    /// Gives the price, and buys it.
    #[track_caller]
    pub fn treat(&mut self, player: PlayerId, charm: &str) {
        let name = self.sender(Some(player)).name;
        self.command(None, &format!("admin crystals {name} set 1000"));
        self.assert_blade(player, &format!("buy {charm}"), "You pay");
    }

    pub fn reload(&mut self, file: &str, text: &str) -> String {
        self.files.0.insert(file, text);
        self.command(None, "admin reload")
    }
}

//! What makes this floor's mobs stronger: the floor, the mode, the party's size and the scripts.

use cinderdeep_base::factors::Factors;
use cinderdeep_dungeon::scaling::Difficulty;
use cinderdeep_dungeon::{Dungeon, Mode};

pub(crate) struct Modifiers {
    /// Those who had a place in the run when this floor began.
    players: u32,
    difficulty: Difficulty,
}

impl Modifiers {
    pub fn new(dungeon: &Dungeon, mode: &Mode, floor: u32, players: u32, of_scripts: Factors) -> Self {
        Self { players, difficulty: dungeon.difficulty(mode, floor, players, of_scripts) }
    }

    pub fn players(&self) -> u32 {
        self.players
    }

    pub fn difficulty(&self) -> &Difficulty {
        &self.difficulty
    }

    /// A script's `scale` lasts for the rest of the run.
    pub fn scale(&mut self, factors: Factors) {
        self.difficulty.script = self.difficulty.script * factors;
    }
}

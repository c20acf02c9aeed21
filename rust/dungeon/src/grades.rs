//! How well a run was played: `grade` in dungeon.yml, and the score that it gives.

use cinderdeep_base::grade::Grade;
use cinderdeep_base::time::{Ticks, seconds};
use cinderdeep_config::Kind::Number;
use cinderdeep_config::{Key, Section};

pub(crate) const KEYS: &[Key] = &[
    Key::new("minutes-a-floor", &Number(0.1..=600.0))
        .or("5")
        .means("Half of this scores in full, and twice this scores nothing.", "用时为此值的一半得满分，两倍得零分。"),
    Key::new("hits-a-floor", &Number(0.1..=10_000.0))
        .or("15")
        .means("Hits that a player takes, scored in the same way.", "每位玩家的受击次数，计分方式相同。"),
];

const FOR_TIME: f64 = 40.0;
const FOR_HITS: f64 = 40.0;
const FOR_GOALS: f64 = 20.0;

#[derive(Clone, Debug)]
pub struct Par {
    time: f64,
    hits: f64,
}

/// Of one player.
#[derive(Clone, Copy, Debug)]
pub struct Performance {
    pub floors: u32,
    pub time: Ticks,
    pub hits: u32,
    pub goals_won: u32,
    pub goals_met: u32,
}

impl Par {
    pub(crate) fn read(fields: &Section) -> Self {
        Self { time: fields.value::<f64>("minutes-a-floor") * seconds(60) as f64, hits: fields.value("hits-a-floor") }
    }

    pub fn grade(&self, Performance { floors, time, hits, goals_won, goals_met }: Performance) -> Grade {
        let merit = |taken: f64, par: f64| ((2.0 - taken / (par * f64::from(floors.max(1)))) / 1.5).clamp(0.0, 1.0);
        let of_goals = if goals_met == 0 { 1.0 } else { f64::from(goals_won) / f64::from(goals_met) };
        let score =
            FOR_TIME * merit(time as f64, self.time) + FOR_HITS * merit(hits.into(), self.hits) + FOR_GOALS * of_goals;
        Grade { score: score.round() as u32 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_hits_and_goals_each_cost_their_own_points() {
        let par = Par::read(&Section::empty(KEYS));
        let score = |minutes: u32, hits, goals_won| {
            par.grade(Performance { floors: 2, time: seconds(60 * minutes), hits, goals_won, goals_met: 2 }).score
        };
        let scores =
            [score(5, 15, 2), score(10, 30, 2), score(20, 0, 2), score(1, 99, 2), score(1, 0, 1), score(99, 99, 0)];
        assert_eq!(scores, [100, 73, 60, 60, 90, 0]);
    }
}

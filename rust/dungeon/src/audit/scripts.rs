//! Goals and scripts that don't fit the rooms that they play in, found at load.

use cinderdeep_config::Diagnostic;
use cinderdeep_layout::halls::Location;

use crate::dungeon::Dungeon;
use crate::rooms::{Surroundings, checks};

const MOST_PROBLEMS: usize = 200;

/// `locations` are those named outside any room. One room that has the place is enough for those.
pub fn scripts(dungeon: &Dungeon, locations: &[Location]) -> Vec<Diagnostic> {
    let around =
        Surroundings { triggers: &dungeon.triggers, summons: &dungeon.summons, fewest_players: dungeon.players.min };
    let mut problems: Vec<_> = dungeon.rooms.iter().flat_map(|room| checks::check(room, &around)).collect();
    for location in locations {
        let faults: Option<Vec<_>> = dungeon.rooms.iter().map(|room| location.region(&room.layout()).err()).collect();
        problems.extend(faults.and_then(|faults| faults.into_iter().next()));
    }
    // A named script may be called in many places.
    let mut distinct: Vec<Diagnostic> = Vec::new();
    for problem in problems {
        if distinct.len() < MOST_PROBLEMS && distinct.iter().all(|known| known.place != problem.place)
            || problem.is_error()
        {
            distinct.push(problem);
        }
    }
    distinct
}

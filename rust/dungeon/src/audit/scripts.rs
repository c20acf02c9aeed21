//! Goals and scripts that don't fit the rooms that they play in, found at load.

use cinderdeep_config::Diagnostic;
use cinderdeep_layout::halls::Location;

use crate::dungeon::Dungeon;
use crate::rooms::checks;
use crate::triggers::Trigger;

const MOST_PROBLEMS: usize = 200;

/// `locations` are those named outside any room. One room that has the place is enough for those.
pub fn scripts(dungeon: &Dungeon, locations: &[Location]) -> Vec<Diagnostic> {
    let mut problems = Vec::new();
    for room in &dungeon.rooms {
        let mut before_clear = Vec::new();
        for (trigger, script, names_the_room) in dungeon.triggers.in_room(&room.id, room.kind) {
            let lines = script.unfolded();
            if names_the_room {
                let mechanisms = room.scripted.mechanisms();
                problems.extend(lines.iter().filter_map(|line| checks::check_line(line, room, &mechanisms).err()));
            }
            if !matches!(trigger, Trigger::RoomClear | Trigger::FloorClear | Trigger::RunEnd | Trigger::FirstWin) {
                before_clear.extend(lines);
            }
        }
        problems.extend(checks::check(room, &before_clear));
    }
    for location in locations {
        let faults: Option<Vec<_>> = dungeon.rooms.iter().map(|room| location.region(&room.layout).err()).collect();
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

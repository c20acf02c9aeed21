//! What the floors ask for that the rooms can't give, found at load.

use cinderdeep_base::room_kind::{DoorKind, PerKind};
use cinderdeep_config::{Diagnostic, Place, Text, say};

use crate::doors::{Outlook, most_in_a_choice};
use crate::dungeon::Dungeon;
use crate::floors::{Prizes, Rules};
use crate::length::Length;
use crate::limits::ENDLESS_FLOORS_CHECKED;

/// Each fault is reported once, on the first floor that has it. `fallback` is for one that no key of floors.yml caused.
pub fn floors(dungeon: &Dungeon, fallback: &Place) -> Vec<Diagnostic> {
    let mut floors: Vec<(u32, Length)> = (dungeon.modes.iter())
        .flat_map(|mode| (1..=mode.length.last().unwrap_or(ENDLESS_FLOORS_CHECKED)).map(|floor| (floor, mode.length)))
        .collect();
    floors.sort();
    floors.dedup();

    let mut problems: Vec<_> = dungeon.floors.growth.audit(&floors, dungeon.players.max).collect();
    let mut reported = Vec::new();
    let mut bossless = None;
    for (floor, length) in floors.into_iter().filter(|&(floor, length)| dungeon.floors.route(floor, length).is_none()) {
        let rules = dungeon.floors.rules(floor, length);
        if rules.boss && dungeon.own_bosses(floor, &rules).is_empty() {
            bossless.get_or_insert(floor);
        }
        for fault in unmet(dungeon, floor, &rules, &dungeon.floors.prizes(floor, length)) {
            let place = dungeon.floors.place_of(fault.key, floor, length);
            let identity = (fault.key, fault.kind, place.clone());
            if !reported.contains(&identity) {
                reported.push(identity);
                problems.push(Diagnostic::warning(place.unwrap_or_else(|| fallback.clone()), fault.text));
            }
        }
    }
    problems.extend(
        bossless.map(|floor| Diagnostic::error(fallback.clone(), say!("problem.floor.no-boss", floor = floor))),
    );
    problems
}

struct Unmet {
    key: &'static str,
    kind: Option<DoorKind>,
    text: Text,
}

fn unmet(dungeon: &Dungeon, floor: u32, rules: &Rules, prizes: &Prizes) -> Vec<Unmet> {
    let rooms_of =
        |kind| dungeon.rooms.iter().filter(move |room| room.door_kind() == Some(kind) && room.is_drawn_on(floor));
    let supply = PerKind::from_fn(|kind| match rules.max[kind] {
        Some(0) => 0,
        _ => (rooms_of(kind).count() as u32).min(most_in_a_choice(kind, prizes, rules)),
    });
    let mut faults = Vec::new();
    let mut add = |key, kind, text| faults.push(Unmet { key, kind, text });

    if DoorKind::ALL.iter().all(|&kind| rooms_of(kind).next().is_none()) {
        add("", None, say!("problem.floor.no-rooms", floor = floor));
    } else if let Some(kind) = rules.first.filter(|&kind| supply[kind] == 0) {
        add("first", Some(kind), say!("problem.floor.first", floor = floor, kind = kind.name()));
    }

    let variety = prizes.variety(rules.doors.max);
    if rules.rooms.max > 1 && (1..rules.doors.max).contains(&variety) {
        add("prizes", None, say!("problem.prize.too-few", floor = floor, prizes = variety, doors = rules.doors.max));
    }

    let has_last_choice = rules.boss && rules.rooms.max > 1 && !rules.before_boss.is_empty();
    let can_resupply = rules.before_boss.iter().any(|&kind| supply[kind] > 0);
    if has_last_choice && !can_resupply {
        add("before-boss", None, say!("problem.floor.before-boss", floor = floor));
    }

    // The last entry of the only kind that can resupply is held back for the last choice.
    let mut resupply = rules.before_boss.iter().copied().filter(|&kind| has_last_choice && supply[kind] > 0);
    let held_back = resupply.next().filter(|&kind| resupply.next().is_none() && rules.max[kind] == Some(1));
    if let Some(kind) = held_back.filter(|&kind| rules.first == Some(kind)) {
        add("first", Some(kind), say!("problem.floor.first-held-back", floor = floor, kind = kind.name()));
    }
    // A door with no other beside it is entered, and so counts toward `max`.
    let most_shown = |kind| match rules.max[kind] {
        _ if held_back == Some(kind) => supply[kind].min(rules.doors.max),
        Some(max) if rules.doors.max == 1 || max == 1 && rules.first == Some(kind) => max,
        _ => u32::MAX,
    };

    let mut owed = PerKind::from_fn(|kind| rules.guarantee[kind].unwrap_or(0));
    for kind in DoorKind::ALL {
        if owed[kind] > 0 && supply[kind] == 0 {
            owed[kind] = 0;
            add("guarantee", Some(kind), say!("problem.floor.guarantee-no-room", floor = floor, kind = kind.name()));
        } else if owed[kind] > most_shown(kind) {
            owed[kind] = most_shown(kind);
            add("guarantee", Some(kind), say!("problem.floor.guarantee-over-max", floor = floor, kind = kind.name()));
        }
    }
    let falls_short =
        |rooms| Outlook::of_floor(rules, rooms, supply, has_last_choice && can_resupply).shortfall(owed) > 0;
    if falls_short(rules.rooms.min) {
        add("guarantee", None, say!("problem.floor.guarantee-too-many", floor = floor, rooms = rules.rooms.min));
    }
    faults
}

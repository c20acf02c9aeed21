use std::collections::HashSet;

use cinderdeep_base::room_kind::{DoorKind, PerKind, RoomKind};
use cinderdeep_dungeon::preview::{Pick, Preview};
use proptest::prelude::*;

use crate::support::{CELL, Files, cases};

/// One choice: the ids behind its doors, and the one taken.
#[derive(Debug)]
struct Choice {
    doors: Vec<String>,
    taken: String,
}

impl Choice {
    fn shows(&self, prefix: &str) -> usize {
        self.doors.iter().filter(|id| id.starts_with(prefix)).count()
    }
}

/// The choices of many runs, floor after floor.
fn runs(files: &Files, count: i64, floors: usize) -> Vec<Vec<Choice>> {
    let dungeon = files.dungeon();
    let run = |seed| {
        let steps =
            Preview::new(&dungeon, &dungeon.modes[0], seed, 1, Pick::Random).take(floors).flat_map(|floor| floor.steps);
        steps
            .map(|step| Choice {
                taken: step.doors[step.chosen].id.clone(),
                doors: step.doors.iter().map(|room| room.id.clone()).collect(),
            })
            .collect()
    };
    (0..count).map(run).collect()
}

fn floor_1(files: Files, default: &str) -> Vec<Vec<Choice>> {
    runs(&files.floors(&format!("default: {{ {default} }}")), 300, 1)
}

fn share(runs: &[Vec<Choice>], holds: impl Fn(&[Choice]) -> bool) -> f64 {
    runs.iter().filter(|run| holds(run)).count() as f64 / runs.len() as f64
}

fn stocked() -> Files {
    Files::new().rooms("combat", 8).rooms("shop", 2).rooms("rest", 2).rooms("elite", 3)
}

#[test]
fn a_floor_is_one_door_then_choices_then_the_boss_door() {
    let runs = floor_1(stocked(), "rooms: 3-5");
    assert_eq!(runs.iter().map(Vec::len).collect::<HashSet<_>>(), HashSet::from([4, 5, 6]));
    assert_eq!(runs.iter().map(|run| run[1].doors.len()).collect::<HashSet<_>>(), HashSet::from([2, 3]));
    assert_eq!(share(&runs, |run| run[0].shows("combat") == 1 && run[0].doors.len() == 1), 1.0);
    assert_eq!(share(&runs, |run| run[run.len() - 1].doors == ["boss"]), 1.0);
}

#[test]
fn kinds_follow_their_weights_and_a_kind_already_shown_has_a_quarter() {
    let types = "types: { combat: 1, elite: 1, shop: 0, rest: 0 }";
    let runs = runs(
        &stocked().floors(&format!("default: {{ rooms: 2, first: random, doors: 2, no-repeat: 0, {types} }}")),
        4000,
        1,
    );
    assert!((share(&runs, |run| run[0].shows("elite") == 1) - 0.5).abs() < 0.03);
    // The second door repeats the first one's kind with 0.25 / 1.25.
    assert!((share(&runs, |run| run[1].shows("elite") != 1) - 0.2).abs() < 0.03);
    assert_eq!(share(&runs, |run| run.iter().any(|choice| choice.shows("shop") > 0)), 0.0);
}

#[test]
fn rooms_follow_their_weights_and_floors() {
    let files = Files::new()
        .room("common", "type: combat\nweight: 30")
        .room("rare", "type: combat")
        .room("never", "type: combat\nweight: 0")
        .room("deep", "type: combat\nfloors: 2+");
    let runs = runs(&files.floors("default: { rooms: 1 }"), 4000, 1);
    assert!((share(&runs, |run| run[0].taken == "rare") - 0.25).abs() < 0.03);
    assert_eq!(share(&runs, |run| ["common", "rare"].contains(&run[0].taken.as_str())), 1.0);
}

#[test]
fn a_kind_named_outright_beats_weight_0_and_max_beats_all_three() {
    let named =
        "rooms: 3, first: elite, guarantee: { shop: 1 }, before-boss: rest, types: { elite: 0, shop: 0, rest: 0 }";
    let shown = |run: &[Choice]| [run[0].shows("elite"), run[1].shows("shop"), run[2].shows("rest")];
    assert_eq!(share(&floor_1(stocked(), named), |run| shown(run) == [1, 1, 2]), 1.0);
    let banned = format!("{named}, max: {{ elite: 0, shop: 0, rest: 0 }}");
    assert_eq!(share(&floor_1(stocked(), &banned), |run| shown(run) == [0, 0, 0]), 1.0);
}

#[test]
fn a_guarantee_is_forced_only_when_chances_run_out_and_rolls_higher_if_it_must() {
    let rules = "rooms: 4, doors: 1-3, types: { shop: 0, rest: 0 }, guarantee: { shop: 1, rest: 1 }";
    let runs = floor_1(stocked(), rules);
    assert_eq!(share(&runs, |run| run[3].shows("shop") == 1 && run[3].shows("rest") == 1), 1.0);
    assert!(share(&runs, |run| run[3].doors[0].starts_with("shop")) < 0.6, "a forced door isn't always the first");
}

#[test]
fn no_repeat_looks_across_floors_and_gives_way_to_the_room_entered_longest_ago() {
    let files = Files::new()
        .dungeon_yml("floors: 6")
        .floors("default: { rooms: 1, boss: false, no-repeat: 5 }")
        .rooms("combat", 3);
    for run in runs(&files, 50, 6) {
        let taken: Vec<_> = run.iter().map(|choice| &choice.taken).collect();
        assert_eq!((taken.iter().collect::<HashSet<_>>().len(), &taken[..3]), (3, &taken[3..]));
    }
}

#[test]
fn a_dead_end_relaxes_max_per_run_then_weights_then_max() {
    let rules = "rooms: 4, doors: 1, types: { rest: 0 }, max: { combat: 2, shop: 0 }";
    let files = Files::new().room("once", "type: combat\nmax-per-run: 1").rooms("rest", 1).rooms("shop", 1);
    for run in floor_1(files, rules) {
        assert_eq!(run[..3].iter().map(|choice| choice.taken.as_str()).collect::<Vec<_>>(), ["once", "once", "rest0"]);
        assert_eq!(run[3].doors.len(), 1);
    }
}

#[test]
fn a_dungeon_with_only_a_boss_gets_a_start_room_and_halls() {
    assert_eq!(share(&floor_1(Files::new(), "rooms: 2"), |run| run.len() == 3 && run[1].doors == ["hall"]), 1.0);
}

#[test]
fn a_pool_overrides_floors_and_past_200_any_boss_serves() {
    let files = stocked()
        .dungeon_yml("floors: endless")
        .room("boss", "type: boss\nfloors: 1-200")
        .room("lich", "type: boss\nfloors: 999");
    let runs = runs(&files.floors("default: { rooms: 1, no-repeat: 0 }\nevery: { 10: { boss-pool: lich } }"), 20, 201);
    let bosses = |floor: usize| runs.iter().map(|run| run[2 * floor - 1].taken.as_str()).collect::<HashSet<_>>();
    assert_eq!([bosses(9), bosses(10), bosses(201)], [["boss"].into(), ["lich"].into(), ["boss", "lich"].into()]);
}

#[test]
fn a_change_of_mobs_shifts_no_door() {
    let with_mobs = stocked().room("combat0", "type: combat\nwaves: { mobs: { type: zombie, count: 1-9 } }");
    assert_eq!(format!("{:?}", runs(&stocked(), 20, 3)), format!("{:?}", runs(&with_mobs, 20, 3)));
}

#[test]
fn a_boss_at_its_max_per_run_gives_way_to_another() {
    let files = stocked().dungeon_yml("floors: 4").room("lich", "type: boss\nweight: 1000\nmax-per-run: 2");
    let runs = runs(&files.floors("default: { rooms: 1, no-repeat: 0 }"), 30, 4);
    assert_eq!(runs.iter().map(|run| run.iter().filter(|choice| choice.taken == "lich").count()).max(), Some(2));
}

#[test]
fn a_kind_is_entered_up_to_its_max_and_a_guarantee_that_is_met_is_not_forced_again() {
    let rules = "rooms: 5, first: shop, types: { elite: 1000, shop: 0 }, max: { elite: 2 }, guarantee: { shop: 1 }";
    let runs = floor_1(stocked(), rules);
    let elites = |run: &Vec<Choice>| run.iter().filter(|choice| choice.taken.starts_with("elite")).count();
    assert_eq!(runs.iter().map(elites).max(), Some(2));
    assert_eq!(share(&runs, |run| run.iter().map(|choice| choice.shows("shop")).sum::<usize>() == 1), 1.0);
}

#[test]
fn a_named_kind_with_no_weight_comes_as_often_as_the_rarest_of_the_others() {
    let runs = floor_1(stocked(), "rooms: 2, doors: 1, before-boss: [shop, rest], types: { shop: 0, rest: 9 }");
    assert!((share(&runs, |run| run[1].shows("shop") == 1) - 0.5).abs() < 0.1);
}

#[test]
fn a_room_with_no_weight_is_not_offered_even_as_the_only_one_of_its_kind() {
    let runs = floor_1(stocked().room("event", "type: event\nweight: 0"), "rooms: 4, types: { event: 100 }");
    assert_eq!(share(&runs, |run| run.iter().any(|choice| choice.shows("event") > 0)), 0.0);
}

#[test]
fn a_rooms_last_entry_is_kept_for_before_the_boss() {
    let files = Files::new().rooms("combat", 5).room("shop", "type: shop\nmax-per-run: 1");
    let runs = floor_1(files, "rooms: 3, types: { shop: 100 }, max: { shop: 5 }, before-boss: shop");
    assert_eq!(share(&runs, |run| run[1].shows("shop") == 0 && run[2].doors == ["shop"]), 1.0);
}

/// Players share seeds, so even a choice that no rule settles must stay as it is.
#[test]
fn a_seeds_doors_never_change_where_rules_collide() {
    let scarce = (0..3).fold(Files::new().rooms("combat", 4).rooms("rest", 2).rooms("elite", 1), |files, index| {
        files.room(&format!("shop{index}"), &format!("type: shop\nmax-per-run: {}", index + 1))
    });
    let mut seen = String::new();
    for rules in [
        "rooms: 4, doors: 1-3, types: { shop: 0 }, guarantee: { shop: 4 }",
        "rooms: 5, doors: 1-2, types: { shop: 0, elite: 0 }, guarantee: { shop: 3, elite: 2, rest: 1 }",
        "rooms: 3, doors: 2, types: { shop: 0, rest: 0 }, guarantee: { shop: 3, rest: 2 }",
        "rooms: 4, doors: 1-3, guarantee: { shop: 2, rest: 2 }, before-boss: [shop, rest], max: { rest: 1 }",
        "rooms: 4, doors: 2, types: { shop: 99 }, before-boss: shop, max: { shop: 2 }, no-repeat: 2",
        "rooms: 1-3, first: random, types: { shop: 99 }, before-boss: shop, guarantee: { elite: 1 }",
        "rooms: 3, boss: false, first: elite, before-boss: rest, max: { combat: 0, elite: 1 }, no-repeat: 3",
    ] {
        seen += &format!("\n{rules}\n");
        for run in runs(&scarce.clone().floors(&format!("default: {{ {rules} }}")), 6, 3) {
            let initials = |id: &String| format!("{}{}", &id[..1], id.trim_start_matches(char::is_alphabetic));
            let choices: Vec<String> = run.iter().map(|choice| choice.doors.iter().map(initials).collect()).collect();
            seen += &format!("{}\n", choices.join(" "));
        }
    }
    insta::assert_snapshot!(seen);
}

fn per_kind(values: [u32; 6]) -> String {
    format!(
        "{{ {} }}",
        DoorKind::ALL
            .iter()
            .zip(values)
            .map(|(kind, value)| format!("{}: {value}", kind.name()))
            .collect::<Vec<_>>()
            .join(", ")
    )
}

/// Rooms of these kinds and numbers.
fn cells<'a>(rooms: impl Iterator<Item = (&'a str, u32)>) -> Files {
    let files = Files::new().room("boss", &format!("type: boss\n{CELL}"));
    rooms
        .chain([("start", 0)])
        .fold(files, |files, (kind, index)| files.room(&format!("{kind}{index}"), &format!("type: {kind}\n{CELL}")))
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn any_rules_over_any_rooms_keep_their_promises(
        supply in prop::array::uniform5(0..3u32),
        weights in prop::array::uniform5(0..3u32),
        max in prop::array::uniform5(0..4u32),
        guarantee in prop::array::uniform6(prop::sample::select(&[0u32, 0, 0, 0, 1, 1, 2][..])),
        before_boss in prop::sample::subsequence(&DoorKind::ALL[1..], 0..3),
        (rooms, least_doors, more_doors, no_repeat) in (1..6u32, 1..=3u32, 0..3u32, 0..4u32),
        first in prop::sample::select(&["combat", "random", "rest"][..]),
    ) {
        // Combat is always plentiful here, so that no dead end excuses a broken rule.
        let with_combat = |combat, others: [u32; 5]| PerKind::from_fn(|kind| if kind == DoorKind::Combat { combat } else { others[kind as usize - 1] });
        let (supply, weights, max) = (with_combat(7, supply), with_combat(2, weights), with_combat(99, max));
        let most_doors = (least_doors + more_doors).min(3);
        let names: Vec<_> = before_boss.iter().map(|kind| kind.name()).collect();
        let rooms_of = |kind: DoorKind| (0..supply[kind]).map(move |index| (kind.name(), index));
        let files = cells(DoorKind::ALL.into_iter().flat_map(rooms_of)).floors(&format!(
            "default: {{ rooms: {rooms}, first: {first}, doors: {least_doors}-{most_doors}, no-repeat: {no_repeat}, \
             types: {}, max: {}, guarantee: {}, before-boss: {names:?} }}",
            per_kind(weights.0), per_kind(max.0), per_kind(guarantee),
        ));
        let guarantees_can_be_kept = !files.problems().iter().any(|problem| problem.contains("guarantee"));
        let can_resupply = rooms > 1 && before_boss.iter().any(|&kind| supply[kind] > 0 && max[kind] > 0);
        let dungeon = files.dungeon();

        for floor in (0..12).flat_map(|seed| Preview::new(&dungeon, &dungeon.modes[0], seed, 1, Pick::Random)) {
            prop_assert_eq!(floor.steps.len() as u32, rooms + 1);
            let (mut shown, mut entered) = (PerKind([0; 6]), PerKind([0; 6]));
            for (step, room) in floor.steps.iter().zip(1..=rooms) {
                let kinds: Vec<_> = step.doors.iter().map(|room| match room.kind { RoomKind::Door(kind) => kind, other => panic!("{other:?}") }).collect();
                prop_assert_eq!(step.doors.iter().map(|room| &room.id).collect::<HashSet<_>>().len(), kinds.len());
                prop_assert!(kinds.iter().all(|&kind| entered[kind] < max[kind]), "a kind at its max is on a door");
                if can_resupply && room == rooms {
                    prop_assert!(!kinds.is_empty() && kinds.iter().all(|kind| before_boss.contains(kind)), "{:?} before the boss", kinds);
                } else {
                    let allowed = if room == 1 { 1..=1 } else { least_doors..=most_doors };
                    prop_assert!(allowed.contains(&(kinds.len() as u32)), "{} doors to room {}", kinds.len(), room);
                }
                kinds.iter().for_each(|&kind| shown[kind] += 1);
                entered[kinds[step.chosen]] += 1;
            }
            for kind in DoorKind::ALL.into_iter().filter(|&kind| guarantees_can_be_kept && entered[kind] < max[kind]) {
                prop_assert!(shown[kind] >= guarantee[kind as usize], "{:?} was shown {} times", kind, shown[kind]);
            }
        }
    }
}

use cinderdeep_base::factors::Factors;
use cinderdeep_dungeon::preview::{Pick, Preview};

use crate::support::{ANN, Files, TestServer};

fn growth(scaling: &str, length: &str, floor: u32, players: u32) -> Factors {
    let dungeon =
        Files::new().dungeon_yml(&format!("floors: {length}")).floors(&format!("scaling: {{ {scaling} }}")).dungeon();
    dungeon.growth(&dungeon.modes[0], floor, players)
}

/// Count, level, health, damage and glow of each group in room 1 of a floor.
fn groups(files: &Files, seed: i64, floor: usize, players: u32) -> Vec<(u32, Option<i32>, f64, f64, bool)> {
    let dungeon = files.dungeon();
    let floor = Preview::new(&dungeon, &dungeon.modes[0], seed, players, Pick::First).nth(floor - 1).unwrap();
    let row = |mobs: &cinderdeep_dungeon::preview::Mobs| {
        (mobs.count, mobs.strength.level, mobs.strength.health, mobs.strength.damage, mobs.strength.glow)
    };
    floor.steps[0].mobs.iter().map(row).collect()
}

#[test]
fn floor_5_has_the_figures_that_the_docs_give() {
    assert_eq!(growth("", "10", 5, 1), Factors { level: 4, health: 1.48, damage: 1.32, amount: 1.12 });
}

#[test]
fn caps_bound_the_formulas_and_merge_key_by_key() {
    assert_eq!(
        growth("cap: { health: 30 }", "endless", 1000, 1),
        Factors { level: 200, health: 30.0, damage: 10.0, amount: 2.0 }
    );
}

#[test]
fn formulas_know_the_length_and_the_party_and_a_level_is_rounded_down() {
    assert_eq!(growth("level: '{floors} * {players} / 4'", "5", 1, 3).level, 3);
    assert_eq!(growth("level: '{floors}'", "endless", 1, 1).level, -1);
    assert_eq!(growth("level: '{floor} * 0.1 * 0.7 * 100'", "endless", 1, 1).level, 7);
}

#[test]
fn the_default_formula_serves_just_where_the_owners_gives_nothing_usable() {
    assert_eq!(
        [4, 5, 6].map(|floor| growth("health: '2 / abs({floor} - 5)'", "10", floor, 1).health),
        [2.0, 1.48, 2.0]
    );
    assert_eq!(growth("health: '5 - {floor}'", "10", 5, 1).health, 1.48);
    assert_eq!(growth("damage: '1 +'", "10", 5, 1).damage, 1.32);
}

fn every_factor(mythic: &str) -> Files {
    let scaling = format!(
        "scaling: {{ health: 3, damage: 3, amount: 1, boss: {{ health: 7 }}, cap: {{ health: 2 }}, mythic: {mythic} }}"
    );
    Files::new()
        .dungeon_yml("modes: { hard: { health: 5, damage: 2 } }")
        .floors(&format!("default: {{ first: elite }}\n{scaling}"))
        .room("den", "type: elite\nscaling: { level: 10, health: 11 }\nwaves: { mobs: [{ type: husk, boss: true }, { type: 'mythic:King', level: 100 }] }")
}

#[test]
fn the_final_multiplier_is_the_product_of_all_factors_after_the_cap() {
    assert_eq!(groups(&every_factor("level"), 1, 3, 2)[0], (1, None, 1.25 * 5.0 * 2.0 * 1.5 * 7.0 * 11.0, 7.2, true));
}

#[test]
fn a_mythic_mob_gets_only_its_level_unless_both_are_asked_for() {
    assert_eq!(groups(&every_factor("level"), 1, 3, 1)[1], (1, Some(112), 1.0, 1.0, false));
    assert_eq!(groups(&every_factor("both"), 1, 3, 1)[1], (1, Some(112), 165.0, 7.2, true));
}

fn counts(amount: f64, room: &str, seed: i64) -> Vec<u32> {
    let files =
        Files::new().floors(&format!("scaling: {{ amount: {amount} }}")).room("pit", &format!("type: combat\n{room}"));
    groups(&files, seed, 1, 1).iter().map(|row| row.0).collect()
}

#[test]
fn the_fraction_of_a_count_is_the_chance_of_one_more() {
    let files = Files::arena("{ mobs: { type: husk, count: 3 } }").floors("scaling: { amount: 1.1 }");
    let dungeon = files.dungeon();
    let count =
        |seed| Preview::new(&dungeon, &dungeon.modes[0], seed, 1, Pick::First).next().unwrap().steps[0].mobs[0].count;
    let mean = f64::from((0..3000).map(count).sum::<u32>()) / 3000.0;
    assert!((mean - 3.3).abs() < 0.03, "{mean}");
}

#[test]
fn a_group_has_at_least_one_a_boss_is_not_multiplied_and_a_wave_is_trimmed_to_just_max_mobs() {
    let wave = "waves: { mobs: [{ type: husk, count: 10 }, { type: stray, count: 2 }, { type: witch, count: 4, boss: true }] }";
    assert_eq!(counts(0.01, wave, 1), [1, 1, 4]);
    assert_eq!(counts(2.0, wave, 1), [20, 4, 4]);
    assert_eq!(counts(2.0, &format!("max-mobs: 10\n{wave}"), 1), [3, 3, 4]);
}

#[test]
fn only_an_elite_rooms_mobs_glow_and_the_owner_can_stop_that() {
    let glows = |kind: &str, glow: bool| {
        let floors = format!("default: {{ first: {kind} }}\nscaling: {{ elite: {{ glow: {glow} }} }}");
        let room = format!("type: {kind}\nwaves: {{ mobs: {{ type: husk }} }}");
        groups(&Files::new().floors(&floors).room("den", &room), 1, 1, 1)[0].4
    };
    assert_eq!([glows("elite", true), glows("elite", false), glows("combat", true)], [true, false, false]);
}

#[test]
fn a_party_bonus_that_gives_nothing_usable_for_some_party_is_a_warning() {
    let files = Files::pit().dungeon_yml("party-bonus: { health: '2 - {players}' }");
    assert_eq!(files.problems(), ["dungeon.yml:1 formula.unusable-for-party"]);
}

#[test]
fn a_room_that_is_tested_on_a_floor_has_that_floors_mobs() {
    let files = Files::pit().floors("default: { rooms: 1, boss: false }\nscaling: { health: '{floor}' }");
    let mut server = TestServer::new(files);
    server.command(Some(ANN), "admin room test d pit 3");
    server.tick(60);
    assert_eq!(server.mobs.values().map(|mob| mob.health).collect::<Vec<_>>(), [3.0]);
}

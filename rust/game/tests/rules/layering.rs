use cinderdeep_base::room_kind::DoorKind::{Combat, Elite, Rest, Shop};
use cinderdeep_base::room_kind::PerKind;
use cinderdeep_config::{Codes, Interval};
use cinderdeep_dungeon::floors::Rules;
use cinderdeep_dungeon::length::Length;

use crate::support::Files;

fn rules(floors_yml: &str, floor: u32, length: Length) -> Rules {
    Files::new().floors(floors_yml).dungeon().floors.rules(floor, length)
}

#[test]
fn without_a_file_every_default_applies() {
    let expected = Rules {
        rooms: Interval::new(4, 6),
        first: Some(Combat),
        doors: Interval::new(2, 3),
        types: PerKind([60.0, 12.0, 8.0, 8.0, 6.0, 6.0]),
        max: PerKind([None, Some(2), Some(1), Some(1), Some(1), Some(1)]),
        guarantee: PerKind::default(),
        before_boss: vec![],
        no_repeat: 3,
        boss: true,
        boss_pool: vec![],
        draft: true,
    };
    assert_eq!(Files::new().dungeon().floors.rules(1, Length::Endless), expected);
}

#[test]
fn layers_go_default_then_every_by_rising_number_then_floor_then_last() {
    let file = "last: { rooms: 5 }\nfloors: { 20: { rooms: 4 } }\nevery: { '10': { rooms: 3 }, 2: { rooms: 2 } }\ndefault: { rooms: 1 }";
    let rooms = |floor, length| rules(file, floor, length).rooms.min;
    assert_eq!([1, 2, 10, 20].map(|floor| rooms(floor, Length::Endless)), [1, 2, 3, 4]);
    assert_eq!([19, 20].map(|floor| rooms(floor, Length::Floors(20))), [1, 5]);
}

#[test]
fn kinds_merge_one_by_one_and_lists_replace() {
    let file = "default: { types: { 商店: 1 }, max: { COMBAT: 9 }, guarantee: { rest: 1 }, before-boss: [rest, shop] }\n\
                floors: { 2: { types: { 菁英: 0 }, guarantee: { shop: 2 }, before-boss: rest }, 3: { before-boss: [] } }";
    let second = rules(file, 2, Length::Endless);
    assert_eq!([Combat, Elite, Shop].map(|kind| second.types[kind]), [60.0, 0.0, 1.0]);
    assert_eq!([Combat, Elite].map(|kind| second.max[kind]), [Some(9), Some(2)]);
    assert_eq!([Rest, Shop].map(|kind| second.guarantee[kind]), [Some(1), Some(2)]);
    assert_eq!((second.before_boss, rules(file, 3, Length::Endless).before_boss), (vec![Rest], vec![]));
}

#[test]
fn under_a_bad_value_the_layer_beneath_serves() {
    let file = "default: { rooms: 2, before-boss: rest, first: 隨機, types: { shop: 3 } }\nfloors: { 1: { rooms: 101, before-boss: true, first: boss, types: { shop: -1 } } }";
    let rules = rules(file, 1, Length::Endless);
    assert_eq!((rules.rooms.max, rules.first, rules.types[Shop]), (2, None, 3.0));
    assert_eq!(rules.before_boss, [Rest]);
}

#[test]
fn config_yml_gives_the_default_number_of_doors() {
    let files = Files::new().file("config.yml", "roguelike: { door: { choices: 1 } }");
    assert_eq!(files.dungeon().floors.rules(1, Length::Endless).doors, Interval::new(1, 1));
}

#[test]
fn a_floor_has_its_own_name_else_the_default_else_the_languages() {
    let name = |config: &str, names: &str, floor| {
        let files = Files::new().file("config.yml", config).floors(names);
        files.content().languages.of_server().render(&files.dungeon().floors.name(floor, Length::Endless), Codes::Kept)
    };
    let names = "names: { 1: '&7The Cellars', Default: '&7Depth {floor}' }";
    assert_eq!([name("", names, 1), name("", names, 5)], ["&7The Cellars", "&7Depth 5"]);
    assert_eq!([name("", "", 5), name("language: zh_cn", "", 5)], ["Floor 5", "第 5 层"]);
}

use crate::support::Files;

fn stocked() -> Files {
    Files::new().rooms("combat", 1).rooms("shop", 1).rooms("rest", 1)
}

#[test]
fn each_slip_in_floors_yml_is_one_warning_with_what_was_meant() {
    let cases = [
        ("default: { tyeps: { shop: 1 } }", "key.unknown ?types"),
        ("default: { types: { shpo: 1 } }", "kind.unknown ?shop"),
        ("default: { max: { 商点: 1 } }", "kind.unknown ?商店"),
        ("default: { first: randon }", "kind.unknown ?random"),
        ("default: { types: { boss: 1 } }", "kind.no-door"),
        ("default: { before-boss: [start] }", "kind.no-door"),
        ("default: { max: { shop: 1, 商店: 2 } }", "key.repeated"),
        ("default: { boss-pool: [bos] }", "floor.unknown-room ?boss"),
        ("default: { boss-pool: shop0 }", "floor.no-boss-room"),
        ("default: { doors: 4 }", "value.range"),
        ("every: { 1: { rooms: 2 } }", "value.whole"),
        ("floors: { 0: { rooms: 2 } }", "value.whole"),
        ("floors: { 1: {}, '1': {} }", "key.repeated"),
        ("names: { defualt: x }", "floor.name-key ?default"),
        ("names: { 1: '{flor}' }", "variable ?floor"),
        ("names: { 1: '{@nowhere}' }", "key.no-phrase"),
        ("scaling: { health: '{player}' }", "variable ?players"),
        ("scaling: { health: '2 - {floor}' }", "formula.unusable-on-floor"),
        ("scaling: { level: '1 / ({players} - 4)' }", "formula.unusable-on-floor"),
        ("scaling: { mythic: bth }", "value.choice ?both"),
        ("on-floor-start: ['titel Hello']", "script.verb ?title"),
        ("on-floor-start: [message Note: hello]", "script.unquoted"),
        ("on-floor-start: 'sound ENTITY_WITHER_SPAWN'", "script.sound"),
        ("on-floor-start: 'delay soon'", "script.delay"),
        ("on-floor-clear: 'rogue scale helth=2'", "script.scale ?health"),
        ("on-floor-clear: 'rogue scale health=0'", "script.scale"),
        ("default: { first: shop, guarantee: { shop: 2 } }", "floor.guarantee-over-max"),
        ("default: { doors: 1, guarantee: { shop: 2 } }", "floor.guarantee-over-max"),
        ("default: { guarantee: { rest: 2 }, before-boss: rest }", "floor.guarantee-over-max"),
        ("default: { first: rest, before-boss: rest }", "floor.first-held-back"),
        ("default: { first: elite }", "floor.first"),
        ("default: { before-boss: event }", "floor.before-boss"),
        ("default: { guarantee: { event: 1 } }", "floor.guarantee-no-room"),
        ("default: { guarantee: { shop: 1 }, max: { shop: 0 } }", "floor.guarantee-no-room"),
        ("default: { rooms: 2, doors: 1, guarantee: { shop: 1, rest: 1 } }", "floor.guarantee-too-many"),
        ("default: { rooms: 2, before-boss: rest, guarantee: { shop: 1 } }", "floor.guarantee-too-many"),
    ];
    for (file, expected) in cases {
        assert_eq!(stocked().floors(file).problems(), [format!("floors.yml:1 {expected}")], "{file}");
    }
}

#[test]
fn each_slip_in_room_yml_is_one_problem() {
    let wave = |group: &str| format!("type: combat\nwaves: {{ mobs: {group} }}");
    let cases = [
        ("name: x".to_owned(), "1 room.no-type!"),
        ("type: comabt".to_owned(), "1 kind.unknown! ?combat"),
        ("type: rest\nfloors: [1, 3-2]".to_owned(), "2 room.floors!"),
        ("type: rest\ntheme: embr".to_owned(), "2 value.choice ?ember"),
        ("type: rest\nsize: [20, 9]".to_owned(), "2 room.size"),
        (wave("{ type: zombei }"), "2 mob.unknown! ?zombie"),
        (wave("{ type: player }"), "2 mob.unknown!"),
        (wave("{ count: 2 }"), "2 mob.no-type!"),
        (wave("{ type: husk, count: 501 }"), "2 value.range!"),
        (wave("[{ type: husk, count: 500 }, { type: 'minecraft:Cave Spider' }]"), "2 room.wave-limit"),
        (wave("{ type: husk, effects: { sped: 1 } }"), "2 mob.effect ?speed"),
    ];
    for (file, expected) in cases {
        assert_eq!(stocked().room("x", &file).problems(), [format!("rooms/x/room.yml:{expected}")], "{file}");
    }
}

#[test]
fn every_key_of_dungeon_yml_loads_cleanly() {
    let file = "name: '&5Abyss'\nfloors: 3\nretreat-every: 5\nplayers: 1-4\n\
        party-bonus: { health: '1 + 0.25 * ({players} - 1)', damage: 1, amount: 1 }\n\
        modes:\n  normal:\n  hard: { health: 1.5, damage: 1.25, amount: 1.0, rewards: 1.5 }\n  endless: { floors: endless }\n\
        floor-clear: { crystals: '5 + 2 * {floor}', heal: 0.5, rewards: ['give diamond 1'] }\nwipe-keeps: 0.5";
    let files = stocked().dungeon_yml(file);
    assert_eq!(files.problems(), [""; 0]);
    assert_eq!(
        files.dungeon().modes.iter().map(|mode| mode.id.as_str()).collect::<Vec<_>>(),
        ["normal", "hard", "endless"]
    );
    assert_eq!(stocked().dungeon_yml("wipe-keeps: 2").problems(), ["dungeon.yml:1 value.percent!"]);
}

#[test]
fn what_cannot_be_honoured_names_its_first_floor() {
    let files = stocked().dungeon_yml("floors: 20").floors("every: { 7: { guarantee: { event: 1 } } }");
    assert!(matches!(&files.messages()[..], [only] if only.starts_with("floor 7 has no event room")));
}

#[test]
fn every_floor_of_every_mode_needs_its_boss() {
    let early_boss = stocked().room("boss", "type: boss\nfloors: [1-3, 5-200]");
    assert_eq!(early_boss.problems(), [""; 0]);

    let endless = early_boss.dungeon_yml("modes: { normal: {}, deep: { floors: endless } }");
    assert_eq!(endless.problems(), ["dungeon.yml:1 floor.no-boss!"]);
    assert!(endless.messages()[0].starts_with("floor 4 has no boss room"));

    for cure in ["{ boss: false }", "{ boss-pool: boss }"] {
        assert_eq!(endless.clone().floors(&format!("floors: {{ 4: {cure} }}")).problems(), [""; 0]);
    }
    let emptied_pool = endless.floors("floors: { 4: { boss-pool: nowhere } }");
    assert_eq!(emptied_pool.problems(), ["dungeon.yml:1 floor.no-boss!", "floors.yml:1 floor.unknown-room"]);
}

#[test]
fn a_file_that_does_not_parse_makes_its_dungeon_unplayable() {
    for path in ["dungeon.yml", "floors.yml", "cards.yml", "trigger.yml", "rooms/boss/room.yml", "lang/en.yml"] {
        let files = stocked().file(&format!("dungeons/d/{path}"), "a: [");
        assert_eq!(files.problems(), [format!("{path}:1 yaml.syntax!")]);
        assert_eq!(files.content().playable().count(), 0);
    }
}

#[test]
fn a_file_in_the_wrong_place_or_under_the_wrong_name_is_pointed_out() {
    let cases = [
        ("dungeons/d/floors.yaml", "floors.yaml:1 file.misnamed"),
        ("dungeons/d/Floors.yml.txt", "Floors.yml.txt:1 file.misnamed"),
        ("dungeons/d/rooms/crypt.yml", "rooms/crypt.yml:1 room.loose"),
        ("dungeons/d/rooms/crypt/notes.txt", "rooms/crypt/room.yml:1 room.missing"),
        ("dungeons/my dungeon/dungeon.yml", "dungeons/my dungeon/:1 dungeon.id"),
    ];
    for (path, expected) in cases {
        assert_eq!(stocked().file(path, "").problems(), [expected]);
    }
}

#[test]
fn an_owners_phrases_are_checked_against_the_built_in_ones() {
    let files = stocked().file("lang/en.yml", "floor:\n  nmae: x\n  name: 'Level {flor}'");
    assert_eq!(files.problems(), ["lang/en.yml:2 key.phrase ?name", "lang/en.yml:3 variable ?floor"]);
}

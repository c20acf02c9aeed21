//! What owners type is understood, or named.

use std::collections::BTreeSet;

use cinderdeep_base::wire::Effect;

use crate::support::{ANN, Files, TestServer};

#[test]
fn a_plain_range_is_rolled_wherever_an_amount_goes() {
    let files = Files::pit().dungeon_yml(
        "floors: 1\nentry: { paid-runs-a-day: 99, paid-floors-a-day: 99, warm-up-seconds: 0 }\n\
         floor-clear: { crystals: 5-7, rewards: ['give diamond 1-3', 'money 2 ~ 4'] }",
    );
    let mut server = TestServer::new(files);
    let (mut before, mut seen) = ([0; 3], [(); 3].map(|()| BTreeSet::new()));
    for _ in 0..25 {
        server.begin("d");
        server.play_on();
        let now = [server.banked("Ann"), server.inventory(ANN).count("diamond").into(), server.money[&ANN] as u64];
        (0..3).for_each(|index| _ = seen[index].insert(now[index] - before[index]));
        before = now;
    }
    assert_eq!(seen, [[5, 6, 7].into(), [1, 2, 3].into(), [2, 3, 4].into()]);
}

#[test]
fn a_ware_costs_what_its_range_rolled_and_gives_what_it_shows() {
    let stall = "type: shop\nshop: [{ item: apple, price: 20-40, amount: 2-4 }]";
    let files = Files::new().floors("default: { rooms: 1, first: shop }").room("stall", stall);
    let mut server = TestServer::fighting(files.triggers("run-start: gold 100"));
    server.step_on_altar(ANN);
    let shown =
        |effect: &Effect| if let Effect::ShowMenu { icons, .. } = effect { Some(icons[1].item.amount) } else { None };
    let amount = server.effects.iter().find_map(shown).unwrap();
    server.click(ANN, "apple");
    assert!((60..=80).contains(&server.gold()) && (2..=4).contains(&amount));
    assert_eq!(server.inventory(ANN).count("apple"), amount);
}

#[test]
fn other_plugins_words_for_the_player_mean_each_player() {
    for word in ["%player%", "%PLAYER_NAME%", "<player>", "$player", "${player}", "{player}"] {
        let files = Files::pit().dungeon_yml(&format!("floor-clear: {{ rewards: 'command pay {word} $players' }}"));
        let mut server = TestServer::fighting_together(files);
        server.clear_room();
        assert_eq!(server.commands, ["pay Ann $players", "pay Bob $players"], "{word}");
    }
    assert_eq!(Files::pit().triggers("run-end: command give @p dirt").problems(), ["trigger.yml:1 script.selector"]);
}

#[test]
fn a_decimal_comma_and_a_range_that_cannot_be_rolled_are_named() {
    let problems = |formula: &str| Files::pit().floors(&format!("scaling: {{ health: '{formula}' }}")).problems();
    for formula in ["max(1, 0,5 * {floor})", "max(1,0,5*{floor})", "min({floor} * 1，5, 3)", "1,5", "(1,5 + {floor})"]
    {
        assert_eq!(problems(formula), ["floors.yml:1 formula.comma"], "{formula}");
    }
    for formula in ["max(1,5)", "max(1,2*{floor})", "clamp({floor},1,5)", "max(1, 2, {floor})", "min(max(1,2),3)"] {
        assert_eq!(problems(formula), [""; 0], "{formula}");
    }
    assert_eq!(problems("1-2"), ["floors.yml:1 formula.range"]);
}

#[test]
fn an_amount_that_may_be_thousands_is_named() {
    let problems = |line: &str| Files::pit().triggers(&format!("run-end: {line}")).problems();
    for line in ["money 1.000", "give dirt 1.000", "crystals 2.500"] {
        assert_eq!(problems(line), ["trigger.yml:1 value.thousands"], "{line}");
    }
    for line in ["money 1,000", "heal 1.125", "money 0.500", "money 1.50"] {
        assert_eq!(problems(line), [""; 0], "{line}");
    }
}

#[test]
fn bukkits_old_names_are_understood() {
    let group = "{ type: PIG_ZOMBIE, effects: { SLOW: 1, INCREASE_DAMAGE: 2 }, equipment: { hand: GOLD_SPADE } }";
    let server = TestServer::fighting(Files::arena(&format!("{{ mobs: {group} }}")));
    let mob = &server.mobs[&server.first_mob()].creature;
    let effects: Vec<_> = mob.effects.iter().map(|potion| potion.effect.as_str()).collect();
    assert_eq!(
        (&*mob.kind, effects, &*mob.equipment["hand"].id),
        ("zombified_piglin", vec!["slowness", "strength"], "golden_shovel")
    );
}

#[test]
fn a_file_that_is_ignored_is_named() {
    let cases = [
        ("dungeons/d/floors.yaml", "floors.yaml:1 file.shadowed"),
        ("dungeons/d/dungeon.yml.yml", "dungeon.yml.yml:1 file.shadowed"),
        ("dungeons/d/rooms/pit/room.yml.txt", "rooms/pit/room.yml.txt:1 file.shadowed"),
        ("dungeons/d/loot.yml", "loot.yml:1 file.unknown"),
        ("dungeons/d/lang/de.yaml", "lang/de.yaml:1 file.misnamed"),
        ("lang/en - Copy.yml", "lang/en - Copy.yml:1 file.misnamed"),
        ("config.yaml", "config.yaml:1 file.misnamed"),
    ];
    for (path, expected) in cases {
        assert_eq!(Files::pit().file(path, "").problems(), [expected]);
    }
    assert_eq!(Files::pit().file("dungeons/d/notes.txt", "").file("dungeons/d/floors.yml.bak", "").problems(), [""; 0]);
}

#[test]
fn a_stray_copy_of_a_folder_is_named_and_stays_out_of_play() {
    let with_room = |name| Files::pit().room(name, "type: reward");
    for name in
        ["pit - Copy", "pit - Copy (2)", "pit copy 2", "Copy of pit", "pit - 副本", "pit.bak", "pit_backup_2026-01-01"]
    {
        assert_eq!(with_room(name).problems(), [format!("rooms/{name}/:1 file.copy")]);
        assert!(with_room(name).dungeon().rooms.iter().all(|room| room.id != name));
    }
    for name in ["pit_old", "pit (1)", "pit_backup_old", "pit - Copy final", "hoard - Copy"] {
        assert_eq!(with_room(name).problems(), [format!("rooms/{name}/:1 file.likely-copy")]);
    }
    for name in ["pit_2", "pit2", "pit副本", "pit_of_bones", "old_library", "bakery"] {
        assert_eq!(with_room(name).problems(), [""; 0], "{name}");
    }
    let files = Files::pit().file("dungeons/d_backup/dungeon.yml", "");
    assert_eq!((files.problems(), files.content().dungeons.len()), (vec!["dungeons/d_backup/:1 file.copy".into()], 1));
}

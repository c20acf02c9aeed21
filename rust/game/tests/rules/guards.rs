//! A guard that can't be read stays shut. The schemas' tests sort every key.

use cinderdeep_base::wire::{Effect, Item};

use crate::support::{ANN, BOB, Files, TestServer};

fn shop(wares: &str) -> Files {
    Files::new().floors("default: { rooms: 1, first: shop }").room("stall", &format!("type: shop\nshop: {wares}"))
}

#[test]
fn a_slip_in_an_entry_rule_is_an_error_at_its_line_and_lets_no_one_in() {
    let cases = [
        ("entry:\n  permision: vip", 2),
        ("floors: 1\nenrty:\n  permission: vip", 2),
        ("entry:\npermission: vip", 2),
        ("entry:\n  permission: [a, b]", 2),
        ("entry:\n  permission: a, b", 2),
        ("entry:\n  permission：vip", 2),
        ("entry:\n  permission:vip", 2),
        ("entry:\n  fee: 500 coins", 2),
        ("entry:\n  fee: 1.000", 2),
        ("entry:\n  fee: 1,5", 2),
        ("entry: { fee: 1,000 }", 1),
        ("entry:\n  key: crypt key!", 2),
        ("entry:\n  cooldown-seconds: an hour", 2),
        ("entry:\n  conditions: ['level > 10']", 2),
        ("entry: { permission: vip }\nentry: { fee: 0 }", 2),
        ("limits:\n  idle-seconds: 60\n  entry:\n    permission: vip", 3),
        ("limits:\n  idle-seconds: 60\n  practice: false", 3),
        ("floors: 1O", 1),
        ("floors: 1\n---\nentry: { permission: vip }", 3),
        ("modes:\n  normal:\n  entry:\n    permission: vip", 4),
        ("modes:\n  normal:\n  permission: vip", 3),
    ];
    for (text, line) in cases {
        let files = Files::pit().dungeon_yml(text);
        let problems = files.problems();
        assert!(
            problems[0].starts_with(&format!("dungeon.yml:{line} ")) && problems[0].contains('!'),
            "{text}: {problems:?}"
        );
        assert_eq!(files.content().playable().count(), 0, "{text}");
    }
}

#[test]
fn a_flood_of_problems_hides_no_guard() {
    let noise: String = (0..300).map(|number| format!("  typo{number}: 1\n")).collect();
    let files = Files::pit().dungeon_yml(&format!("drops:\n{noise}entry: {{ permision: vip }}"));
    assert_eq!(files.content().playable().count(), 0);
    assert!(files.problems().iter().any(|problem| problem.contains("key.unknown!")));
}

#[test]
fn a_reload_closes_the_dungeon_whose_new_guard_cannot_be_read() {
    let mut server = TestServer::new(Files::pit());
    server.reload("dungeons/d/dungeon.yml", "entry: { permision: vip }");
    server.assert_said("this dungeon is closed until this is fixed: unknown key `permision`");
    assert!(server.set_out("play d").contains("has an error"));
    server.reload("dungeons/d/dungeon.yml", "entry: { permission: vip }");
    server.set_out("play d");
    assert!(server.inside.contains_key(&ANN));
}

#[test]
fn a_slip_in_one_mode_closes_only_that_mode() {
    let mut server =
        TestServer::new(Files::pit().dungeon_yml("modes: { normal: {}, vip: { entry: { permision: vip } } }"));
    for line in ["play d vip", "admin start Ann d vip"] {
        server.assert_answer(Some(ANN), line, "The mode vip is closed");
    }
    server.set_out("play d");
    assert!(server.inside.contains_key(&ANN));
}

#[test]
fn what_is_unambiguous_is_understood() {
    for (written, fee) in [("$500", 500.0), ("1,000", 1000.0), ("'$1,234,567.50'", 1_234_567.5), ("５００元", 500.0)]
    {
        let mut server = TestServer::new(Files::pit().dungeon_yml(&format!("entry:\n  fee: {written}")));
        server.money.insert(ANN, 2e6);
        server.set_out("play d");
        assert_eq!(server.money[&ANN], 2e6 - fee, "{written}");
    }
    for (written, wait) in [("1h", "1 h 0 min"), ("1h 30m", "1 h 30 min"), ("1 week", "7 d 0 h"), ("2天", "2 d 0 h")] {
        let mut server =
            TestServer::fighting(Files::pit().dungeon_yml(&format!("entry: {{ cooldown-seconds: {written} }}")));
        server.command(Some(ANN), "leave");
        server.assert_answer(Some(ANN), "play d", &format!("must wait another {wait}."));
    }
    let mut server = TestServer::new(Files::pit().dungeon_yml("entry:\n  permission: [vip]\n  worlds: lobby, world"));
    server.forbidden.insert(BOB);
    server.assert_answer(Some(BOB), "play d", "no permission");
    server.set_out("play d");
    assert!(server.inside.contains_key(&ANN));
}

#[test]
fn a_key_that_was_never_saved_opens_nothing_until_it_is() {
    let mut server = TestServer::new(Files::pit().dungeon_yml("floors: 1\nentry: { key: item:crypt }"));
    server.inventory(ANN).put("barrier");
    assert!(server.set_out("play d").contains("dungeon.yml:2:"));
    server.assert_answer(None, "admin check", "no item is saved as `crypt`");
    server.assert_answer(None, "admin refund 1", "There is no run #1");

    server.inventory(ANN).items = vec![Item {
        id: "paper".into(),
        saved: Some("x".into()),
        name: Some("Crypt Key".into()),
        amount: 1,
        design: None,
    }];
    server.command(Some(ANN), "admin item save crypt");
    server.assert_answer(Some(BOB), "play d", "needs the key: 1 × Crypt Key");
    server.set_out("play d");
    assert!(server.inside.contains_key(&ANN));
}

#[test]
fn a_ware_that_might_be_free_or_give_nothing_is_withheld() {
    let slips = [
        "price: 500g",
        "prise: 500",
        "price: ",
        "price: 1,000",
        "price: '20-40 * {floor}'",
        "price: 1.000-2.000",
        "price: -5",
        "price: 40-20",
        "blood: lots",
        "chance: 5",
        "price: 9, run: giv x",
        "price: 1/0",
    ];
    for slip in slips {
        let mut server =
            TestServer::fighting(shop(&format!("[{{ item: elytra, {slip} }}, {{ item: bread, price: 1 }}]")));
        server.step_on_altar(ANN);
        assert_eq!(server.menu(ANN)[1..], ["bread"], "{slip}");
        server.assert_said("ware or choice is withheld");
    }
}

#[test]
fn a_slip_in_a_loot_table_or_a_filter_gives_nothing() {
    let loot = "type: reward\nloot: { table: [{ wieght: 99, run: give dirt }, { weight: 1, run: give elytra }] }";
    let files = Files::new().floors("default: { rooms: 1, first: reward }").room("hoard", loot);
    let mut server = TestServer::fighting(files.triggers("room-clear: [{ flor: 3, run: give diamond }]"));
    server.play_on();
    server.assert_said("Victory!");
    assert_eq!(server.count(|effect| matches!(effect, Effect::Give { .. })), 0);
}

#[test]
fn a_room_that_would_pay_without_its_fight_closes_the_dungeon() {
    let rooms = [
        "waves:",
        "waves: []",
        "wave: { mobs: { type: zombie } }",
        "waves: { mobs: { type: zombei } }",
        "waves: { mobs: [{ type: zombei }, { type: hsuk }] }",
        "waves: { mobs: [{ type: wraden, boss: true }, { type: zombie }] }",
        "waves: { mobs: { type: zombie, boss: true, helth: 500 } }",
    ];
    for room in rooms {
        assert_eq!(Files::pit().room("boss", &format!("type: boss\n{room}")).content().playable().count(), 0, "{room}");
    }
    assert_eq!(
        Files::arena("{ mobs: [{ type: zombei }, { type: husk }] }").problems(),
        ["rooms/pit/room.yml:2 mob.unknown ?zombie"]
    );
}

#[test]
fn a_slip_in_blades_yml_withholds_its_charm_or_closes_the_game() {
    let mut server = TestServer::new(Files::pit().file("blades.yml", "charms: { power: { price: 500g } }"));
    server.command(None, "blade on");
    server.command(Some(ANN), "blade claim");
    server.assert_answer(Some(ANN), "blade buy power", "not for sale");
    server.assert_answer(Some(ANN), "blade buy whetstone", "That costs 40");
    server.reload("blades.yml", "income: { daily-cpa: 0 }");
    server.assert_answer(Some(ANN), "blade checkin", "Soul blades are closed");
}

#[test]
fn a_condition_is_understood_or_closes_the_dungeon() {
    let files = |condition: &str| Files::pit().dungeon_yml(&format!("entry:\n  conditions:\n  - >-\n    {condition}"));
    for value in ["== x", "= x, y", "= x && %a_b% > 3", "= x or y", "= %a_b%", "=", "= 'x' or 'y'", "= 1.000"] {
        assert_eq!(files(&format!("%a_rank% !{value}")).content().playable().count(), 0, "{value}");
    }
    let cases =
        [("!= 'guest'", "guest", false), ("!= ''", "", false), (">= 1,000", "999", false), (">= $1,000", "1000", true)];
    for (comparison, value, gets_in) in cases {
        let mut server = TestServer::new(files(&format!("%a_rank% {comparison}")));
        server.placeholders.insert("%a_rank%".into(), value.into());
        server.set_out("play d");
        assert_eq!((server.files.problems().len(), server.inside.contains_key(&ANN)), (0, gets_in), "{comparison}");
    }
}

#[test]
fn a_dash_too_many_parts_nothing_from_its_price_or_its_filter() {
    let mut server = TestServer::fighting(shop("[{ item: elytra }, { price: 500 }]"));
    server.step_on_altar(ANN);
    assert_eq!(server.menu(ANN), [""; 0]);
    server.assert_said("remove its dash");

    for triggers in [
        "room-clear: [{ run: give elytra }, { floor: 10 }]",
        "room-clear: [{ run: give elytra }]\nfloor: 10",
        "room-clear: [{ run: [give elytra, floor: 10] }]",
    ] {
        let mut server = TestServer::fighting(Files::pit().triggers(triggers));
        server.clear_room();
        assert_eq!(server.inventory(ANN).count("elytra"), 0, "{triggers}");
    }
}

#[test]
fn a_mob_of_a_later_minecraft_has_its_fallback() {
    let server = TestServer::fighting(Files::arena("{ mobs: { type: dread_knight, fallback: husk } }"));
    assert_eq!(server.mobs[&server.first_mob()].creature.kind, "husk");
}

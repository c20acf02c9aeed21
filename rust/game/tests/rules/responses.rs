//! Touches, zones, chests, traps and changed blocks.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Effect};

use crate::support::{ANN, BOB, CHEST, Files, LEVER, PLATE, TestServer, WALL};

const OPENS_THE_WALL: &str = "touch: { at: lever, once: true, run: block wall air }";
const ZOMBIE: &str = "waves: { mobs: { type: zombie } }";
const BESIDE_THE_CHEST: Pos = Pos::new(2, 1, 2);

fn kinds_of_problem(files: &Files) -> Vec<String> {
    files.problems().iter().map(|problem| problem.split_once(' ').unwrap().1.to_owned()).collect()
}

#[test]
fn a_click_on_a_block_by_its_position_changes_another_and_wins_the_goal() {
    let keys = "goal: { type: script }\ntouch:\n  - { at: [6, 1, 3], once: true, run: [\"block 2 1 2 gold_block\", \"goal win\"] }";
    let files = Files::new().floors("default: { route: [pit] }").room("pit", &format!("type: combat\n{keys}"));
    assert_eq!(files.problems(), [""; 0]);
    let mut server = TestServer::fighting(files);
    server.go(ANN, Pos::new(6, 1, 5));
    server.touch(ANN, Pos::new(6, 1, 3));
    assert_eq!((server.block(Pos::new(2, 1, 2)), server.rooms_cleared()), ("gold_block", 1));
}

#[test]
fn a_lever_flips_and_opens_a_wall_that_the_next_party_finds_shut_also_after_a_crash() {
    for crashes in [false, true] {
        let mut server = TestServer::fighting(Files::chambers(OPENS_THE_WALL));
        server.touch(ANN, LEVER);
        assert_eq!([server.block(WALL), server.block(LEVER)], ["air", "lever[face=floor,powered=true]"]);

        if crashes {
            let terrain = std::mem::take(&mut server.terrain);
            server = server.after_crash();
            server.terrain = terrain;
            server.command(Some(ANN), "resume");
            server.tick(70);
        } else {
            server.command(Some(ANN), "leave");
            server.command(Some(ANN), "leave");
            server.begin("d");
        }
        assert_eq!([server.block(WALL), server.block(LEVER)], ["stone", "lever[face=floor]"]);
        server.touch(ANN, LEVER);
        assert_eq!(server.block(WALL), "air");
    }
}

#[test]
fn the_proof_knows_a_wall_that_a_script_opens_but_not_from_behind_that_wall() {
    let problems = |keys| kinds_of_problem(&Files::chambers(keys));
    assert_eq!(problems(""), ["room.unreachable!"]);
    for keys in [
        OPENS_THE_WALL,
        "touch: { at: plate, run: block 3 1 4 3 2 4 air }",
        "zones: { at: keeper, enter: teleport 3 1 2 }",
        "scripts: { open: [block wall air, delay 5s, block wall stone] }\ntriggers: { room-clear: call open }",
        "touch: [{ at: inner, run: goal win }, { at: wall, run: block here air }]\ngoal: script",
    ] {
        assert_eq!(problems(keys), [""; 0], "{keys}");
    }
    assert_eq!(problems("touch: { at: inner, run: block wall air }"), ["room.unreachable!"]);
    let too_late = "goal: script\ntouch: { at: inner, run: goal win }\ntriggers: { room-clear: block wall air }";
    assert_eq!(problems(too_late), ["goal.no-win!"]);
}

#[test]
fn a_click_through_a_wall_is_no_touch() {
    let mut server =
        TestServer::fighting(Files::chambers(&format!("{OPENS_THE_WALL}\nchests: {{ at: chest, run: give diamond }}")));
    server.go(ANN, Pos::new(2, 1, 5));
    server.touch(ANN, CHEST);
    assert_eq!(server.inventory(ANN).count("diamond"), 0);
    server.touch(ANN, LEVER);
    server.touch(ANN, CHEST);
    assert_eq!(server.inventory(ANN).count("diamond"), 1);
}

#[test]
fn once_is_for_the_party_and_per_player_for_each_and_a_failed_condition_uses_neither_up() {
    let given = |keys: &str| {
        let touch = format!(
            "touch: [{{ at: lever, {keys}, if: \"{{ready}} = 1\", run: give diamond, otherwise: message <n> }}, {{ at: plate, run: set ready 1 }}]"
        );
        let mut server = TestServer::fighting_together(Files::open_chambers(&format!("variables: ready\n{touch}")));
        server.touch(ANN, LEVER);
        server.go(ANN, PLATE);
        [BOB, ANN, BOB, ANN].into_iter().for_each(|player| server.touch(player, LEVER));
        assert_eq!(server.marks(), "n");
        [ANN, BOB].map(|player| server.inventory(player).count("diamond"))
    };
    assert_eq!([given("once: true"), given("per-player: true")], [[0, 1], [1, 1]]);
}

#[test]
fn what_can_be_repeated_gives_no_reward() {
    for keys in [
        "touch: { at: lever, run: give diamond }",
        "touch: { at: lever, once: true, if: \"{gold} > 1\", otherwise: crystals 1 }",
        "zones: { at: keeper, stay: money 1 }",
        "npcs: { at: keeper, run: always command say hi }",
        "scripts: { pay: give diamond }\ntouch: { at: lever, run: chance 1% call pay }",
    ] {
        assert_eq!(kinds_of_problem(&Files::open_chambers(keys)), ["story.repeated-reward"], "{keys}");
    }
}

#[test]
fn a_plate_is_stepped_on_and_a_button_springs_back() {
    let button = Pos::new(5, 1, 2);
    let mut server = TestServer::fighting(Files::open_chambers(
        "touch: [{ at: plate, run: message <p> }, { at: inner, run: message <b> }]",
    ));
    server.touch(ANN, PLATE);
    server.go(ANN, PLATE);
    server.touch(ANN, button);
    assert_eq!((&*server.marks(), server.block(button)), ("pb", "stone_button[face=floor,powered=true]"));
    server.tick(10);
    assert_eq!(server.block(button), "stone_button[face=floor,powered=false]");
}

#[test]
fn a_zone_plays_as_a_player_enters_stays_and_leaves_or_falls() {
    let zone = "zones: { at: [1, 1, 1], to: [5, 2, 3], enter: message <e>, stay: message <s>, every: 2s, leave: all message <l> }";
    let mut server = TestServer::fighting_together(Files::open_chambers(&format!("{ZOMBIE}\n{zone}")));
    server.go(ANN, Pos::new(3, 1, 3));
    server.go(ANN, Pos::new(3, 1, 2));
    server.tick(80);
    server.go(ANN, WALL);
    assert_eq!(server.marks(), "essll");
    server.go(BOB, Pos::new(3, 1, 3));
    server.die(BOB);
    server.tick(1);
    assert_eq!(server.marks(), "essllell");
}

#[test]
fn a_chest_opens_after_the_fight_once_for_each_who_fought_and_not_again_after_a_crash() {
    let chest = "chests: { at: chest, loot: { table: [{ run: give diamond 2 }] } }";
    let mut server = TestServer::fighting_together(Files::open_chambers(&format!("{ZOMBIE}\n{chest}")));
    let loot = |server: &mut TestServer| {
        for player in [ANN, BOB, ANN] {
            server.go(player, BESIDE_THE_CHEST);
            server.touch(player, CHEST);
        }
        [ANN, BOB].map(|player| server.inventory(player).count("diamond"))
    };
    let fight = |server: &mut TestServer| {
        server.hit(ANN, server.first_mob(), Blow::Attack, 5.0);
        server.kill_all();
        server.tick(20);
    };
    assert_eq!(loot(&mut server), [0, 0]);
    fight(&mut server);
    assert_eq!(loot(&mut server), [2, 0]);

    server.autosave();
    let mut server = server.after_crash();
    [ANN, BOB].into_iter().for_each(|player| _ = server.command(Some(player), "resume"));
    server.tick(120);
    fight(&mut server);
    assert_eq!(loot(&mut server), [2, 0]);
    server.assert_said("You received this reward before");
}

#[test]
fn the_last_room_waits_for_its_chest() {
    let files = Files::open_chambers("chests: { at: chest, run: give diamond }").dungeon_yml("floors: 1");
    let mut server = TestServer::fighting(files);
    server.tick(200);
    server.go(ANN, BESIDE_THE_CHEST);
    server.touch(ANN, CHEST);
    assert_eq!(server.inventory(ANN).count("diamond"), 1);
}

#[test]
fn a_floor_puts_chests_secrets_and_traps_into_generated_halls_by_the_seed() {
    let extras =
        "chests: [{ run: gold 1 }, { hidden: true, run: gold 100 }, { chance: 0, run: gold 5 }], traps: { count: 2 }";
    let files = Files::open_arena("{ mobs: { type: zombie } }\ngold: 0")
        .floors(&format!("default: {{ rooms: 1, boss: false, {extras} }}"));
    let enter = |seed: u32| {
        let mut server = TestServer::new(files.clone());
        server.begin(&format!("d {seed}"));
        server.tick(40);
        let found =
            ["chest", "gilded_blackstone", "heavy_weighted_pressure_plate"].map(|name| server.find_blocks(name));
        (server, found)
    };
    let (mut server, found) = enter(1);
    assert_eq!(found.each_ref().map(Vec::len), [1, 1, 2]);
    assert!(enter(1).1 == found && enter(2).1 != found);

    let [chests, secrets, plates] = found;
    server.go(ANN, plates[0]);
    server.tick(20);
    server.clear_room();
    server.go(ANN, plates[1]);
    server.tick(20);
    assert_eq!(server.hurt(), [ANN]);

    let sides = [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, z)| secrets[0] + Pos::new(x, -1, z));
    let before_it =
        sides.into_iter().find(|&pos| server.block(pos.up(-1)) != "air" && server.block(pos.up(1)) == "air");
    server.go(ANN, before_it.unwrap());
    server.touch(ANN, secrets[0]);
    assert_eq!((server.gold(), server.find_blocks("chest").len()), (0, 2));
    server.touch(ANN, secrets[0]);
    server.go(ANN, chests[0] + Pos::new(1, 0, 0));
    server.touch(ANN, chests[0]);
    assert_eq!(server.gold(), 101);
}

#[test]
fn a_secret_is_the_only_block_of_its_kind_in_a_hall_of_any_theme() {
    for theme in ["crypt", "cellar", "grotto", "sunken", "ember", "frost", "sand", "abyss"] {
        let files = Files::arena(&format!("{{ mobs: {{ type: zombie }} }}\ntheme: {theme}"))
            .floors("default: { rooms: 1, boss: false, chests: { hidden: true, run: gold 1 } }");
        let server = TestServer::fighting(files);
        let counts = ["gilded_blackstone", "lodestone"].map(|name| server.find_blocks(name).len());
        assert!(counts.contains(&1), "{theme}: {counts:?}");
    }
}

#[test]
fn a_large_box_is_changed_over_several_ticks() {
    let mut server = TestServer::fighting(Files::open_arena(
        "{ mobs: { type: zombie } }\ntriggers: { mob-death: block 1 0 4 40 0 43 gold_block }",
    ));
    server.kill_all();
    server.tick(10);
    let sizes = server
        .effects
        .iter()
        .filter_map(|effect| if let Effect::SetBlocks { blocks } = effect { Some(blocks.len()) } else { None });
    assert_eq!((sizes.max(), server.find_blocks("gold_block").len()), (Some(256), 1600));
}

#[test]
fn a_bad_place_is_named_at_load() {
    for (keys, wanted) in [
        ("touch: { at: [7, 1, 3] }", "place.outside"),
        ("touch: { at: [3, 1, 7] }", "place.air"),
        ("touch: { at: [1, 2] }", "build.position!"),
        ("touch: { run: goal win }", "place.missing!"),
        ("chests: { at: chets }", "place.unknown ?chest"),
        ("zones: { at: [0, 3, 0] }", "place.unreachable"),
        ("triggers: { room-enter: block 1 1 1 1 1 99 air }", "place.outside"),
        ("triggers: { room-enter: block 1 1 air }", "place.words"),
        ("triggers: { room-enter: block 1 1 1 }", "story.block"),
        ("triggers: { room-enter: teleport 0 1 0 }", "place.in-a-wall"),
        ("markers: { named: { here: [1, 1, 1] } }", "place.name"),
    ] {
        assert_eq!(kinds_of_problem(&Files::open_chambers(keys)), [wanted], "{keys}");
    }
    let outside = |line: &str| kinds_of_problem(&Files::open_chambers("").triggers(&format!("room-enter: {line}")));
    assert_eq!(outside("block wall air"), [""; 0]);
    assert_eq!(outside("block gate air"), ["place.unknown"]);
    assert_eq!(outside("{ room: boss, run: block wall air }"), ["place.unknown"]);
}

#[test]
fn a_slip_in_a_marker_is_named_beside_the_door_that_it_cuts_off() {
    for touch in ["{ at: levr, run: block wall air }", "{ at: lever, run: block wal air }"] {
        let problems = Files::chambers(&format!("touch: {touch}")).problems();
        assert!(problems.iter().any(|problem| problem.contains("place.unknown ?")), "{problems:?}");
    }
}

#[test]
fn what_can_be_repeated_gives_gold_and_cards_only_behind_a_condition() {
    let is_skipped = |keys: &str| {
        let problems = Files::open_chambers(&format!("touch: {{ at: lever, {keys} }}")).problems();
        problems.iter().any(|problem| problem.ends_with("story.repeated-gain"))
    };
    for keys in ["run: gold 100", "run: chance 5% card random", "run: all flask 1", "run: 'gold {floor}'"] {
        assert!(is_skipped(keys), "{keys}");
    }
    for keys in [
        "once: true, run: gold 100",
        "run: 'gold -5 * {floor}'",
        "if: '{gold} >= 10', run: [gold -10, card random]",
        "run: ['if {gold} < 10 then stop', gold -10, draft]",
    ] {
        assert!(!is_skipped(keys), "{keys}");
    }
}

#[test]
fn a_slip_in_a_figure_or_a_condition_gets_its_own_cure() {
    for (keys, wanted) in [
        ("npcs: { at: [3, 0, 6] }", "place.in-a-wall"),
        ("npcs: { at: keeper, type: ender_dragon }", "story.likeness"),
        ("touch: { at: lever, if: '{gold}' }", "story.comparison"),
        ("touch: { at: lever, if: '({gold} = 1 or {gold} = 2) and {floor} = 1' }", "story.joined"),
        ("touch: { at: lever, if: '{gold} = 1 && {floor} = 1' }", "story.joined"),
        ("touch: { at: lever, run: block ~ ~1 ~ air }", "place.words"),
        ("chests: { at: chest, chance: 40 }", "value.percent"),
        ("variables: { lever: 0 }", "story.valued"),
        ("triggers: { room-enter: { room: pit, run: gold 1 } }", "key."),
    ] {
        let problems = Files::open_chambers(keys).problems();
        assert!(problems.first().is_some_and(|problem| problem.contains(wanted)), "{keys}: {problems:?}");
    }
}

const INNER: Pos = Pos::new(5, 1, 2);

fn resumed(mut server: TestServer, players: &[PlayerId]) -> TestServer {
    server.autosave();
    let mut server = server.after_crash();
    players.iter().for_each(|&player| _ = server.command(Some(player), "resume"));
    server.tick(120);
    server
}

#[test]
fn the_order_of_opening_after_a_crash_changes_no_reward() {
    let files = || {
        Files::open_chambers("chests: [{ at: chest, run: give diamond 1-9 }, { at: inner, run: give diamond 20-29 }]")
    };
    let diamonds = |before: &[Pos], after: [Pos; 2]| {
        let mut server = TestServer::fighting(files());
        let open = |server: &mut TestServer, chests: &[Pos]| {
            server.go(ANN, Pos::new(3, 1, 2));
            chests.iter().for_each(|&chest| server.touch(ANN, chest));
        };
        open(&mut server, before);
        let mut server = resumed(server, &[ANN]);
        open(&mut server, &after);
        server.inventory(ANN).count("diamond")
    };
    let usual = diamonds(&[], [CHEST, INNER]);
    assert!(usual > 20);
    assert_eq!([diamonds(&[INNER], [CHEST, INNER]), diamonds(&[CHEST], [INNER, CHEST])], [usual; 2]);
}

#[test]
fn a_lever_that_pays_once_does_not_pay_a_partner_after_a_crash() {
    let files = Files::open_chambers("touch: { at: lever, once: true, run: [give diamond, all give emerald] }");
    let mut server = TestServer::fighting_together(files);
    server.touch(ANN, LEVER);
    let mut server = resumed(server, &[ANN, BOB]);
    server.touch(BOB, LEVER);
    let held = [ANN, BOB].map(|player| ["diamond", "emerald"].map(|id| server.inventory(player).count(id)));
    assert_eq!(held, [[1, 1], [0, 1]]);
}

#[test]
fn a_lever_that_pays_once_does_not_pay_the_partner_of_an_erased_player() {
    let files = Files::open_chambers("touch: { at: lever, once: true, run: [give diamond, message Click.] }");
    let mut server = TestServer::fighting_together(files);
    server.touch(BOB, LEVER);
    server.autosave();
    let mut server = server.after_crash();
    server.quit(BOB);
    server.assert_answer(None, "admin erase Bob confirm", "are deleted");
    let mut server = resumed(server, &[ANN]);
    server.touch(ANN, LEVER);
    server.assert_said("Click.");
    assert_eq!(server.inventory(ANN).count("diamond"), 0);
}

#[test]
fn the_last_room_waits_for_a_lever_that_pays() {
    let files = Files::open_chambers("touch: { at: lever, once: true, run: give diamond }").dungeon_yml("floors: 1");
    let mut server = TestServer::fighting(files);
    server.tick(200);
    server.touch(ANN, LEVER);
    assert_eq!(server.inventory(ANN).count("diamond"), 1);
}

#[test]
fn mobs_may_not_spawn_behind_a_wall_that_opens_only_when_they_are_dead() {
    let keys = format!("{ZOMBIE}\ntriggers: {{ room-clear: block wall air }}");
    assert_eq!(kinds_of_problem(&Files::chambers(&keys)), [""; 0]);
    let walled_in = Files::chambers(&format!("{keys}\nmarkers: {{ spawns: [[3, 1, 2]] }}"));
    assert_eq!(kinds_of_problem(&walled_in), ["place.walled-in!"]);
}

#[test]
fn a_player_is_put_back_neither_outside_a_wall_that_has_shut_nor_over_a_floor_that_is_gone() {
    let mut server = TestServer::fighting(Files::open_chambers("zones: { at: [3, 1, 2], enter: block wall stone }"));
    server.go(ANN, Pos::new(3, 1, 2));
    server.quit(ANN);
    server.join(ANN);
    assert_eq!(server.entry(ANN) - server.origin(), Pos::new(3, 1, 2));

    let keys = "touch: { at: lever, run: [checkpoint 3 1 2, block 3 0 2 air] }";
    let mut server = TestServer::fighting(Files::open_chambers(keys));
    server.touch(ANN, LEVER);
    server.go(ANN, Pos::new(3, -9, 2));
    assert_eq!(server.entry(ANN) - server.origin(), Pos::new(3, 1, 8));
}

#[test]
fn a_chest_says_that_it_is_empty() {
    let mut server = TestServer::fighting(Files::open_chambers("chests: { at: chest, run: give diamond }"));
    server.go(ANN, BESIDE_THE_CHEST);
    server.touch(ANN, CHEST);
    server.tick(30);
    server.touch(ANN, CHEST);
    server.assert_said("You have emptied this chest");
}

#[test]
fn a_lever_that_pays_once_pays_whoever_pulls_it_even_after_sitting_the_fight_out() {
    let keys = format!("{ZOMBIE}\ntouch: {{ at: lever, once: true, run: give diamond }}");
    let mut server = TestServer::fighting_together(Files::open_chambers(&keys));
    server.hit(ANN, server.first_mob(), Blow::Attack, 5.0);
    server.kill_all();
    server.tick(20);
    server.touch(BOB, LEVER);
    assert_eq!(server.inventory(BOB).count("diamond"), 1);
}

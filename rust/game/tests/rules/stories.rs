//! Fixed routes, variables, named scripts, dialogue and checkpoints.

use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Effect, Event};

use crate::support::{ANN, BOB, Files, LEVER, PLATE, TestServer, WALL};

/// Each room says its id as the party enters.
fn story(route: &str) -> Files {
    let files = Files::new().dungeon_yml("floors: 1").floors(&format!("default: {{ route: {route} }}"));
    let room = |files: Files, id| files.room(id, &format!("type: reward\ntriggers: {{ room-enter: message <{id}> }}"));
    ["a", "b", "c", "d", "e"].into_iter().fold(files, room)
}

fn played(script: &str) -> String {
    let files = Files::pit().scripts("variables: { run: [x, y] }").triggers(&format!("run-start: {script}"));
    assert_eq!(files.problems(), [""; 0]);
    let mut server = TestServer::new(files);
    server.placeholders.insert("%player_rank%".into(), "rock and roll".into());
    server.set_out("play d");
    server.tick(60);
    server.marks()
}

#[test]
fn a_route_is_walked_in_order_and_a_branch_may_be_longer_than_another() {
    let files = story("[a, [{ room: b, name: Down }, { room: c, name: Up }], { room: d, after: b }, e]");
    assert_eq!(files.problems(), [""; 0]);
    for (door, rooms) in [(0, "abde"), (1, "ace")] {
        let mut server = TestServer::new(files.clone());
        server.begin("d");
        server.tick(1);
        assert_eq!(server.doors(), ["Reward / Down / Treasure", "Reward / Up / Treasure"]);
        server.take_door(door);
        server.play_on();
        assert_eq!(server.marks(), rooms);
        server.assert_said("Victory");
    }
}

#[test]
fn a_door_with_a_condition_is_sealed_until_that_holds() {
    let files = story("[a, [b, { room: c, if: \"{found} = 1\" }], e]").scripts("variables: { run: found }");
    let mut server = TestServer::new(files.triggers("room-enter: { room: a, run: [delay 2s, set found 1] }"));
    server.begin("d");
    server.tick(1);
    assert_eq!((server.doors()[1].clone(), server.take_door(1)), ("Sealed".into(), false));
    server.tick(40);
    assert_eq!((server.take_door(1), server.marks()), (true, "ac".into()));
}

#[test]
fn when_no_condition_holds_the_last_door_opens() {
    let mut server = TestServer::new(story("[a, [{ room: b, if: 1 = 2 }, { room: c, if: 1 = 2 }], e]"));
    server.begin("d");
    server.tick(1);
    assert_eq!([server.take_door(0), server.take_door(1)], [false, true]);
}

#[test]
fn a_route_that_cannot_be_read_closes_the_dungeon() {
    for route in ["[a, bos]", "[a, { name: Up }]", "[a, { room: b, after: a }]", "[a, { room: b, if: \"{x} = 1\" }]"] {
        assert!(story(route).content().playable().next().is_none(), "{route}");
    }
}

#[test]
fn a_resumed_run_has_its_branch_its_variables_and_its_lives() {
    let files = story("[a, [b, c], { room: d, after: b }, e, a]")
        .scripts("variables: { run: shared, player: own, room: local }");
    let triggers = "run-start: [set shared 3, add own 4, set local 5]\nroom-enter: [{ room: c, run: checkpoint lives=1 }, { room: e, run: \"message ={shared}{own}{local}\" }]";
    let mut server = TestServer::new(files.triggers(triggers));
    server.begin("d");
    for door in [1, 0] {
        server.tick(1);
        server.take_door(door);
    }
    let mut server = server.after_crash();
    server.command(Some(ANN), "resume");
    server.tick(70);
    server.assert_said("=340");
    server.die(ANN);
    server.assert_said("Lives left: 0");
    assert_eq!(server.marks(), "e");
}

#[test]
fn the_party_shares_a_runs_variable_and_each_player_has_their_own() {
    let touch = "touch: { at: lever, run: [add pulls 1, add mine 1, \"message ={pulls}/{mine}\"] }";
    let mut server =
        TestServer::fighting_together(Files::open_chambers(touch).scripts("variables: { run: pulls, player: mine }"));
    [ANN, ANN, BOB].into_iter().for_each(|player| server.touch(player, LEVER));
    assert_eq!(server.said().lines().filter(|line| line.starts_with('=')).collect::<String>(), "=1/1=2/2=3/1");
}

#[test]
fn and_binds_tighter_than_or_and_neither_splits_a_quote() {
    let line = |condition: &str, mark| format!("\"if {condition} then message <{mark}>\"");
    let lines = [
        line("{x} = 1 and {y} = 0", 'a'),
        line("{x} = 1 AND {y} = 1", 'b'),
        line("{x} = 0 or {y} = 0", 'c'),
        line("{x} = 1 or {y} = 1 and {x} = 0", 'd'),
        line("%player_rank% = 'rock and roll' and {x} > 0", 'e'),
    ];
    assert_eq!(played(&format!("[set x 1, set y 0, delay 1s, {}]", lines.join(", "))), "acde");
}

#[test]
fn a_call_waits_for_its_script_and_stop_returns_from_it() {
    let scripts = "scripts:\n  inner: [message <b>, delay 1s, message <c>, stop, message <x>]\n  outer: [message <a>, call inner, message <d>]";
    let mut server =
        TestServer::fighting(Files::pit().scripts(scripts).triggers("mob-death: [call outer, message <e>]"));
    server.kill_all();
    assert_eq!(server.marks(), "ab");
    server.tick(20);
    assert_eq!(server.marks(), "abcde");
}

#[test]
fn unknown_names_are_named_at_load_and_no_script_can_call_itself() {
    let files = |line: &str| {
        Files::pit().scripts(&format!("variables: {{ run: levers }}\nscripts: {{ first: [\"{line}\"], second: [] }}"))
    };
    for (line, wanted) in [
        ("set lever 1", "story.variable ?levers"),
        ("set gold 1", "story.variable"),
        ("gold {lever}", "variable ?levers"),
        ("message {lever}", "variable ?levers"),
        ("call first", "story.script"),
        ("call second", "story.script"),
    ] {
        assert_eq!(files(line).problems(), [format!("scripts.yml:2 {wanted}")]);
    }
    assert_eq!(
        Files::pit().scripts("variables: { run: [gold, 1st] }").problems(),
        ["scripts.yml:1 story.taken", "scripts.yml:1 story.variable-name"]
    );
    let elsewhere = Files::open_chambers("variables: own").triggers("room-enter: set own 1");
    assert_eq!(elsewhere.problems(), ["trigger.yml:1 story.variable"]);
}

#[test]
fn calls_that_multiply_are_cut_off_at_load() {
    let doubled = (1..60).map(|index| format!("  s{index}: [call s{0}, call s{0}]\n", index - 1));
    let files = Files::pit().scripts(&format!("scripts:\n  s0: message hi\n{}", doubled.collect::<String>()));
    assert_eq!(files.problems()[0], "scripts.yml:12 story.too-long");
}

#[test]
fn the_doors_wait_for_an_npcs_dialogue_which_a_second_click_does_not_restart() {
    let npc = "npcs: { at: keeper, name: Keeper, run: [say Keeper||One, say Two, goal win, delay 2s, say Three] }\ngoal: script";
    let mut server = TestServer::fighting_together(Files::open_chambers(npc));
    let keeper = server.still_mobs()[0];
    assert_eq!(server.mobs[&keeper].creature.kind, "villager");
    assert_eq!(server.hit(ANN, keeper, Blow::Attack, 5.0), None);
    for player in [ANN, BOB] {
        server.send(Event::MobClicked { player, mob: keeper });
    }
    assert_eq!([server.times_said("Keeper: One"), server.times_said("Two")], [2, 0]);
    server.tick(100);
    assert_eq!([server.times_said("Three"), server.rooms_cleared()], [2, 0]);
    server.tick(20);
    assert_eq!((server.rooms_cleared(), server.still_mobs()), (1, vec![keeper]));
}

#[test]
fn dialogue_after_the_fight_keeps_the_doors_shut() {
    let mut server =
        TestServer::fighting(Files::arena("{ mobs: { type: zombie } }\ntriggers: { room-clear: [say Wait, say Go] }"));
    server.kill_all();
    server.tick(30);
    assert_eq!((server.rooms_cleared(), server.take_door(0)), (1, false));
    server.tick(40);
    assert!(server.take_door(0));
}

#[test]
fn an_npc_that_is_removed_comes_back() {
    let mut server = TestServer::fighting(Files::open_chambers("npcs: { at: keeper, type: fox }"));
    server.remove(server.still_mobs()[0], 1.0);
    server.tick(21);
    assert_eq!(server.still_mobs().len(), 1);
}

#[test]
fn the_story_goes_on_when_the_player_who_set_it_off_leaves_but_no_one_else_is_paid() {
    let touch = "touch: { at: lever, once: true, run: [delay 5s, gold 7, block wall air, goal win] }\ngoal: { type: script, bonus: gold 0 }";
    let mut server = TestServer::fighting_together(Files::chambers(touch));
    server.touch(BOB, LEVER);
    server.command(Some(BOB), "leave");
    server.command(Some(BOB), "leave");
    server.tick(100);
    assert_eq!((server.gold(), server.block(WALL), server.rooms_cleared()), (0, "air", 1));
}

#[test]
fn a_delayed_line_leaves_the_next_room_alone() {
    let files = story("[a, b, c]").scripts("variables: { room: x }");
    let triggers = "room-enter: [{ room: a, run: [delay 2s, block entry gold_block, set x 1] }, { room: b, run: [delay 3s, \"message ={x}\"] }]";
    let mut server = TestServer::new(files.triggers(triggers));
    server.begin("d");
    server.tick(1);
    server.take_door(0);
    server.tick(70);
    assert_eq!((server.find_blocks("gold_block"), server.times_said("=0")), (vec![], 1));
}

#[test]
fn a_scripted_wave_waits_for_its_line_comes_once_and_holds_the_room() {
    let waves = "waves: [{ mobs: { type: zombie } }, { scripted: true, mobs: { type: husk } }]";
    let triggers = "triggers: { wave-start: [message <w>, { wave: 2, run: message <2> }], mob-death: { mob: husk, run: message <h> } }";
    let mut server = TestServer::fighting(Files::open_chambers(&format!(
        "{waves}\n{triggers}\ntouch: {{ at: lever, run: wave 2 }}"
    )));
    server.clear_room();
    assert_eq!((server.marks(), server.rooms_cleared()), ("w".into(), 0));
    for _ in 0..2 {
        server.touch(ANN, LEVER);
        server.clear_room();
    }
    assert_eq!((server.marks(), server.rooms_cleared()), ("ww2h".into(), 1));

    let problems = |keys: &str| Files::open_chambers(keys).problems();
    assert_eq!(problems(waves), ["rooms/pit/room.yml:2 goal.no-wave-line!"]);
    assert_eq!(problems("touch: { at: lever, run: wave 1 }"), ["rooms/pit/room.yml:2 goal.no-such-wave"]);
}

#[test]
fn a_wave_that_joins_a_boss_replays_none_of_its_phases() {
    let waves = "[{ mobs: { type: zombie, boss: true } }, { scripted: true, mobs: { type: husk } }]";
    let mut server = TestServer::fighting(Files::arena(&format!("{waves}\nphases: {{ run: [message <p>, wave 2] }}")));
    server.tick(20);
    assert_eq!((server.marks(), server.mobs.len(), server.bar().unwrap().1), ("p".into(), 2, 100));
}

#[test]
fn a_checkpoint_takes_a_player_back_and_passing_it_again_gives_no_life_back() {
    let mut server = TestServer::fighting(Files::open_chambers("touch: { at: plate, run: checkpoint keeper lives=2 }"));
    let (origin, keeper) = (server.origin(), Pos::new(5, 1, 7));
    let last_place = |server: &TestServer| {
        server.effects.iter().rev().find_map(|effect| {
            if let Effect::Place { at, watching, .. } = effect { Some((at.pos - origin, *watching)) } else { None }
        })
    };
    server.go(ANN, PLATE);
    server.go(ANN, Pos::new(3, -5, 3));
    assert_eq!(last_place(&server), Some((keeper, false)));
    for is_down in [false, false, true] {
        server.tick(10);
        server.go(ANN, PLATE);
        server.die(ANN);
        assert_eq!(last_place(&server), Some((keeper, is_down)));
    }
}

#[test]
fn teleport_and_particle_go_to_a_marker() {
    let mut server = TestServer::fighting(Files::open_chambers(
        "touch: { at: lever, run: [teleport keeper, particle heart chest] }",
    ));
    server.touch(ANN, LEVER);
    let (ann, origin) = (server.positions[&ANN], server.origin());
    assert_eq!([ann.x.floor() as i32 - origin.x, ann.z.floor() as i32 - origin.z], [5, 7]);
    let is_on_the_chest = |effect: &Effect| matches!(effect, Effect::Draw { particle, origin: at, .. } if particle == "heart" && at.distance_squared(origin + Pos::new(1, 1, 2)) <= 2);
    assert_eq!(server.count(is_on_the_chest), 1);
}

#[test]
fn only_an_always_command_runs_in_an_unpaid_run() {
    let files = Files::pit()
        .triggers("room-clear: { kind: combat, run: [\"command pay {player}\", \"always command quest {player}\"] }");
    let mut server = TestServer::new(files);
    server.begin("d 7");
    server.clear_room();
    assert_eq!(server.commands, ["quest Ann"]);
}

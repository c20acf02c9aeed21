//! Rooms that are cleared by something other than killing everything.

use std::collections::BTreeSet;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Effect, Event, Hit};
use proptest::prelude::*;

use crate::support::{ANN, BOB, Files, LEVER, OPEN_HALL, TestServer, cases};

const WAVES: &str = "[{ mobs: { type: zombie, count: 3 } }, { mobs: { type: husk, count: 3 } }]";
/// For the room, and for its goal.
const PLAIN_GOLD: u64 = 12;

fn room(goal: &str) -> Files {
    Files::open_arena(&format!("{WAVES}\ngoal: {goal}"))
}

fn stand_on(server: &mut TestServer, player: PlayerId, label: &str) {
    let to = server.labelled(label).last().unwrap().up(-1);
    server.go_in_world(player, to);
}

fn assert_won(mut server: TestServer) {
    server.tick(3);
    assert_eq!((server.times_said("Goal won") > 0, server.mobs.len(), server.rooms_cleared()), (true, 0, 1));
    assert_eq!((server.gold(), server.bar()), (2 * PLAIN_GOLD, None));
}

/// And that the room's own waves then clear it, with no bonus.
fn assert_failed(mut server: TestServer) {
    server.tick(2);
    assert_eq!((server.times_said("Goal failed"), server.rooms_cleared(), server.bar()), (1, 0, None));
    assert!(server.still_mobs().is_empty());
    server.clear_room();
    assert_eq!((server.rooms_cleared(), server.gold()), (1, PLAIN_GOLD));
}

#[test]
fn survive_is_won_by_lasting_while_mobs_keep_coming() {
    let mut server = TestServer::fighting(room("{ type: survive, seconds: 20 }"));
    assert_eq!(server.bar(), Some(("Survive 18 s".into(), 10)));
    let mut met = 0;
    for _ in 0..17 {
        met += server.mobs.len();
        server.kill_all();
        server.tick(20);
    }
    assert_eq!((met, server.rooms_cleared()), (5 * 3, 0));
    server.tick(20);
    assert_won(server);
}

#[test]
fn survive_is_failed_by_a_death() {
    let mut server = TestServer::fighting(room("survive").triggers("room-enter: checkpoint"));
    server.die(ANN);
    assert_failed(server);
}

#[test]
fn hold_counts_only_the_time_in_a_circle_that_moves() {
    let mut server = TestServer::fighting(room("{ type: hold, seconds: 6 }"));
    let mut circles = Vec::new();
    for third in [0, 33, 67] {
        server.tick(20);
        assert_eq!(server.bar().unwrap().1 / 10, third / 10);
        circles.push(server.labelled("Hold").pop());
        stand_on(&mut server, ANN, "Hold");
        server.tick(39);
        server.go_in_world(ANN, server.entry(ANN));
    }
    assert!(circles[0] != circles[1] && circles[1] != circles[2]);
    assert_won(server);
}

#[test]
fn destroy_is_won_with_the_last_nest_and_its_mobs_come_from_the_nests() {
    let mut server = TestServer::fighting(room("destroy"));
    let nests = server.still_mobs();
    assert_eq!((nests.len(), server.fighters().len()), (3, 3));
    let place = |mob| (server.positions[&mob].x, server.positions[&mob].z);
    for (x, z) in server.fighters().into_iter().map(place) {
        assert!(nests.iter().any(|&nest| (place(nest).0 - x).hypot(place(nest).1 - z) < 1.5));
    }
    nests[..2].iter().for_each(|&nest| server.kill(nest));
    server.tick(1);
    assert_eq!(server.bar(), Some(("Destroy the nests 2/3 88 s".into(), 67)));
    server.kill(nests[2]);
    assert_won(server);
}

#[test]
fn a_nest_that_a_cleaner_removes_comes_back_and_counts_for_nothing() {
    let mut server = TestServer::fighting(room("{ type: destroy, count: 1 }"));
    let nest = server.still_mobs()[0];
    let place = server.positions[&nest];
    server.remove(nest, 0.5);
    server.tick(21);
    let nest = server.still_mobs()[0];
    assert_eq!((server.mobs[&nest].share, server.positions[&nest].x, server.rooms_cleared()), (0.5, place.x, 0));
}

#[test]
fn hunt_is_won_by_killing_the_marked_mob() {
    let mut server = TestServer::fighting(room("hunt"));
    let marked: Vec<_> = server.mobs.iter().filter(|(_, mob)| mob.glow).map(|(id, mob)| (*id, mob.health)).collect();
    assert_eq!((marked.len(), marked[0].1, server.mobs.len()), (1, 4.0, 4));
    server.kill(marked[0].0);
    assert_won(server);
}

#[test]
fn collect_takes_one_ember_at_a_time_and_gives_no_item() {
    let mut server = TestServer::fighting(room("{ type: collect, count: 2 }"));
    let embers = |server: &TestServer| server.labelled("§6Ember").len();
    stand_on(&mut server, ANN, "§6Ember");
    stand_on(&mut server, ANN, "§6Ember");
    assert_eq!(embers(&server), 1);
    for _ in 0..2 {
        stand_on(&mut server, ANN, "altar");
    }
    assert_eq!(server.bar().unwrap().1, 50);
    stand_on(&mut server, ANN, "§6Ember");
    stand_on(&mut server, ANN, "altar");
    assert_eq!(server.count(|effect| matches!(effect, Effect::Give { .. })), 0);
    assert_won(server);
}

#[test]
fn the_ember_of_a_carrier_who_leaves_is_laid_out_again() {
    let mut server = TestServer::fighting_together(room("{ type: collect, count: 1 }"));
    stand_on(&mut server, BOB, "§6Ember");
    assert_eq!(server.labelled("§6Ember"), []);
    server.quit(BOB);
    server.tick(1);
    assert_eq!(server.labelled("§6Ember").len(), 1);
}

#[test]
fn mobs_go_for_the_totem_until_a_player_comes_close_and_only_they_can_hurt_it() {
    let mut server = TestServer::fighting(room("{ type: defend, seconds: 5 }"));
    let (totem, zombie, plot, ann) = (server.still_mobs()[0], server.fighters()[0], server.plot(), server.entry(ANN));
    let targets = [10, 2].map(|away| server.game.target(plot, ann + Pos::new(0, 0, -away)));
    assert_eq!(targets, [Some(totem), Some(ANN)]);

    let blow = |attacker, amount| Hit { max_health: 120.0, ..Hit::new(plot, totem, attacker, Blow::Attack, amount) };
    let blows = [blow(Some(zombie), 3.0), blow(Some(zombie), 49.0), blow(Some(ANN), 3.0), blow(None, 3.0)];
    assert_eq!(blows.map(|hit| server.game.hit(hit)), [Some(3.0), Some(12.0), None, None]);
    server.send(Event::MobChanged { plot, mob: totem, share: 0.25, at: ann });
    server.tick(1);
    assert_eq!(server.bar().unwrap().1, 25);
    server.tick(60);
    assert_won(server);
}

#[test]
fn defend_is_failed_with_the_totem() {
    let mut server = TestServer::fighting(room("defend"));
    server.kill(server.still_mobs()[0]);
    assert_failed(server);
}

#[test]
fn reach_needs_each_place_in_turn_and_not_the_ground_under_it() {
    let mut server = TestServer::fighting(room("{ type: reach, at: [[5, 1, 10], [35, 1, 10]] }"));
    for wrong in [Pos::new(35, 1, 10), Pos::new(5, 4, 10)] {
        server.go(ANN, wrong);
    }
    assert_eq!(server.bar().unwrap().1, 0);
    server.go(ANN, Pos::new(6, 1, 10));
    server.go(ANN, Pos::new(35, 1, 10));
    assert_won(server);
}

#[test]
fn a_goal_that_runs_out_of_time_becomes_a_plain_fight() {
    for goal in
        ["hold, seconds: 2", "destroy, seconds: 6", "hunt, seconds: 6", "collect, seconds: 6", "reach, seconds: 6"]
    {
        let mut server = TestServer::fighting(room(&format!("{{ type: {goal} }}")));
        server.tick(78);
        assert!(server.bar().is_some(), "{goal}");
        server.tick(1);
        assert_failed(server);
    }
}

#[test]
fn a_script_wins_or_fails_its_goal_and_killing_everything_does_not() {
    let play = |line: &str| {
        let keys = format!(
            "waves: {WAVES}\ngoal: {{ type: script }}\ntouch: [{{ at: lever, run: {line} }}, {{ at: inner, run: goal win }}]"
        );
        TestServer::fighting(Files::open_chambers(&keys))
    };
    let mut server = play("goal win");
    server.clear_room();
    assert_eq!(server.rooms_cleared(), 0);
    server.touch(ANN, LEVER);
    assert_won(server);

    let mut server = play("goal fail");
    server.touch(ANN, LEVER);
    assert_failed(server);
}

#[test]
fn a_scripts_goal_counts_its_steps_on_the_boss_bar() {
    let keys = "goal: { type: script, count: 2, text: Pull twice }\ntouch: { at: lever, run: goal advance }";
    let mut server = TestServer::fighting(Files::open_chambers(keys));
    server.touch(ANN, LEVER);
    assert_eq!(server.bar(), Some(("Pull twice 1/2".into(), 50)));
    server.touch(ANN, LEVER);
    assert_eq!(server.rooms_cleared(), 1);
}

#[test]
fn endless_mobs_feed_no_pay_and_no_card_but_on_hit_cards_still_strike() {
    let effects =
        "effects: { on-kill: [gold 5, message <k>], on-hit: [gold 5, give diamond, crystals 1, message <h>] }";
    let files = room("survive").cards(&format!("cards: {{ a: {{ {effects} }} }}"));
    let files = files
        .triggers("run-start: card a\nmob-death: [gold 5, give diamond]")
        .dungeon_yml("drops: { vanilla: true, experience: true }");
    assert_eq!(files.problems(), [""; 0]);
    let mut server = TestServer::fighting(files);
    assert!(server.mobs.values().all(|mob| !mob.creature.drops_items && !mob.creature.drops_experience));
    let mob = server.first_mob();
    server.hit(ANN, mob, Blow::Attack, 5.0);
    server.kill(mob);
    assert_eq!((server.marks(), server.gold(), server.inventory(ANN).count("diamond")), ("h".into(), 0, 0));
    assert_eq!(server.placeholder(ANN, "carried").as_deref(), Some("0"));
}

#[test]
fn endless_waves_never_pass_max_mobs() {
    let mut server = TestServer::fighting(room("{ type: survive, seconds: 300 }\nmax-mobs: 7"));
    server.tick(20 * 90);
    assert_eq!(server.mobs.len(), 7);
}

#[test]
fn working_on_the_goal_counts_as_fighting_and_standing_by_does_not() {
    let paid = |bob_holds: bool| {
        let files =
            Files::open_arena(&format!("{WAVES}\ngoal: {{ type: hold, seconds: 2, count: 1, bonus: give diamond }}"));
        let mut server = TestServer::fighting_together(files);
        server.hit(ANN, server.first_mob(), Blow::Attack, 5.0);
        stand_on(&mut server, if bob_holds { BOB } else { ANN }, "Hold");
        server.tick(45);
        [ANN, BOB].map(|player| server.inventory(player).count("diamond"))
    };
    assert_eq!([paid(true), paid(false)], [[1, 1], [1, 0]]);
}

#[test]
fn goals_grow_with_the_party() {
    let counts = |goal: &str| {
        let dungeon = room(goal).dungeon();
        let plan = dungeon[dungeon.find_room("pit").unwrap()].scripted.goal.own().unwrap().clone();
        [1, 2, 4, 8].map(|players| plan.count_for(players, 0))
    };
    assert_eq!([counts("destroy"), counts("collect"), counts("hold")], [[3, 3, 4, 6], [4, 6, 10, 18], [3; 4]]);
}

#[test]
fn the_door_names_the_goal_that_the_floor_drew_and_some_fights_have_none() {
    let floors = "default: { rooms: 1, boss: false, goal-chance: 50%, goals: [survive, { type: hunt, weight: 2 }] }";
    let (files, mut seen) = (Files::open_arena(WAVES).floors(floors), BTreeSet::new());
    for seed in 1..=12 {
        let mut server = TestServer::new(files.clone());
        server.set_out(&format!("play d {seed}"));
        let promise = server.doors()[0].rsplit(" / ").next().unwrap().to_owned();
        server.take_door(0);
        server.tick(1);
        assert_eq!(server.bar().map(|(title, _)| title.starts_with(&promise)), (promise != "2 waves").then_some(true));
        seen.insert(promise);
    }
    assert_eq!(Vec::from_iter(seen), ["2 waves", "Hunt the marked monster", "Survive"]);
}

#[test]
fn a_room_that_says_kill_or_has_a_boss_draws_no_goal() {
    for waves in [&format!("{WAVES}\ngoal: kill"), "{ mobs: { type: zombie, boss: true } }"] {
        let files =
            Files::open_arena(waves).floors("default: { rooms: 1, boss: false, goal-chance: 1, goals: survive }");
        assert!(!TestServer::fighting(files).said().contains("Goal"));
    }
}

#[test]
fn a_goal_that_cannot_be_reached_or_won_closes_the_dungeon_and_says_why() {
    let waves = format!("waves: {WAVES}");
    let cases = [
        ("goal: script".to_owned(), "goal.no-win!"),
        ("goal: script\ntriggers: { room-clear: goal win }".into(), "goal.no-win!"),
        ("goal: script\ntriggers: { mob-death: goal win }".into(), "goal.no-win!"),
        (
            format!("goal: script\n{waves}\ntriggers: {{ mob-death: {{ mob: pillager, run: goal win }} }}"),
            "goal.no-win!",
        ),
        ("goal: { type: script, on-fail: goal win }".into(), "goal.no-win!"),
        ("goal: script\nchests: { at: chest, chance: 0.5, run: goal win }".into(), "goal.no-win!"),
        (
            "goal: { type: script, count: 2 }\ntouch: { at: lever, once: true, run: goal advance }".into(),
            "goal.few-steps!",
        ),
        ("goal: { type: script, count: 2 }\ntouch: { at: lever, run: goal advance }".into(), ""),
        ("variables: x\ngoal: script\ntouch: { at: lever, if: '{x} = 1', run: goal win }".into(), "story.unset"),
        (
            "waves: { scripted: true, mobs: { type: husk } }\ntriggers: { wave-start: wave 1 }".into(),
            "goal.no-wave-line!",
        ),
        (format!("goal: {{ type: destroy, at: [3, 0, 6] }}\n{waves}"), "place.in-a-wall!"),
        ("goal: survive".into(), "goal.no-waves!"),
        ("goal: survive\nwaves: { mobs: { type: zombie, boss: true } }".into(), "goal.special-waves!"),
        (format!("goal: hold\n{waves}"), "goal.no-places!"),
        ("goal: { type: reach, at: [3, 1, 40] }".into(), "place.outside!"),
        ("goal: { type: reach, at: keepr }".into(), "place.unknown! ?keeper"),
        ("goal: { type: reach, at: [0, 3, 9] }".into(), "place.unreachable!"),
        ("goal: { type: surive }".into(), "value.choice! ?survive"),
        ("goal: { type: reach, at: keeper, mob: zombie }".into(), "goal.idle-key"),
    ];
    for (keys, wanted) in cases {
        let problems = Files::open_chambers(&keys).problems();
        let first = problems.first().map_or("", |problem| problem.split_once(' ').unwrap().1);
        assert_eq!(first, wanted, "{keys}");
    }
    let from_outside = Files::open_chambers("goal: script").triggers("room-enter: { room: pit, run: goal win }");
    assert_eq!(from_outside.problems(), [""; 0]);
    assert!(Files::open_chambers("goal: script").triggers("run-start: goal win").problems()[0].ends_with("no-win!"));
}

#[test]
fn the_way_to_the_doors_must_open_however_the_goal_ends() {
    let is_walled_in = |keys: &str| {
        let goal = format!("goal: {{ type: script, on-win: block wall air, {keys} }}");
        let problems = Files::chambers(&format!("{goal}\ntouch: {{ at: lever, run: goal win }}")).problems();
        problems.iter().any(|problem| problem.contains("room.unreachable"))
    };
    let endings = ["count: 1", "seconds: 10", "seconds: 10, on-fail: block wall air"];
    assert_eq!(endings.map(is_walled_in), [false, true, false]);
}

proptest! {
    #![proptest_config(cases(24))]

    /// Whatever the players do, killing what comes ends the room, and the bonus comes only with a win.
    #[test]
    fn every_drawn_goal_ends_in_a_cleared_room(
        kind in prop::sample::select(vec!["survive", "hold", "destroy", "hunt", "collect", "defend", "reach"]),
        shape in prop::sample::select(vec!["square", "cross", "round", "cavern"]),
        seed in 1..1000,
        steps in prop::collection::vec(0..40usize, 12),
    ) {
        let floors = format!("default: {{ rooms: 1, boss: false, goal-chance: 1, goals: {{ type: {kind}, seconds: 4 }} }}");
        let hall = OPEN_HALL.replace("square", shape).replace("open", "ruins").replace("41", "25");
        let mut server = TestServer::new(Files::arena(&format!("{WAVES}\n{hall}")).floors(&floors));
        server.begin(&format!("d {seed}"));
        for step in steps {
            let goal_labels = server.labelled("").split_off(1);
            goal_labels.get(step % 4).into_iter().for_each(|label| server.go_in_world(ANN, label.up(-1)));
            server.mobs.keys().nth(step).copied().into_iter().for_each(|mob| server.kill(mob));
            server.tick(20);
        }
        server.clear_room();
        prop_assert_eq!((server.times_said("Goal won") + server.times_said("Goal failed"), server.rooms_cleared()), (1, 1));
        prop_assert_eq!(server.gold(), PLAIN_GOLD * (1 + server.times_said("Goal won") as u64));
    }
}

#[test]
fn an_endless_mobs_affix_gives_no_gold() {
    let room = "type: combat\ngoal: { type: survive, seconds: 600 }\nwaves: { mobs: { type: zombie, affixes: rich } }";
    let files = Files::pit().file("dungeons/d/affixes.yml", "affixes: { rich: { on-death: gold 20 } }");
    let mut server = TestServer::fighting(files.room("pit", room));
    assert!((0..3).map(|_| server.clear_room().len()).sum::<usize>() > 1);
    assert_eq!(server.gold(), 0);
}

#[test]
fn whoever_wins_a_goal_without_waves_is_paid_although_they_sat_the_last_fight_out() {
    let files =
        Files::open_chambers("goal: { type: script, bonus: give diamond }\ntouch: { at: lever, run: goal win }")
            .room("hall", "type: combat\nwaves: { mobs: { type: zombie } }")
            .floors("default: { route: [hall, pit] }");
    let mut server = TestServer::fighting_together(files);
    server.hit(ANN, server.first_mob(), Blow::Attack, 5.0);
    server.kill_all();
    server.tick(20);
    server.assert_said("You hardly fought");
    server.take_door(0);
    server.touch(BOB, LEVER);
    assert_eq!([ANN, BOB].map(|player| server.inventory(player).count("diamond")), [1, 1]);
}

//! Which move a boss plays when, and how its health holds for one.

use cinderdeep_base::wire::{Blow, Effect};

use crate::support::{ANN, Files, TestServer};

fn boss_with(phases: &str) -> TestServer {
    let waves = format!("{{ mobs: {{ type: husk, boss: true, health: 100, scale: 1.5 }} }}\nphases: {phases}");
    let mut server =
        TestServer::fighting(Files::open_arena(&waves).file("config.yml", "run: { straggler-seconds: 3600 }"));
    server.line_up(&[[0.0, 0.0]]);
    server.wear_down(server.first_mob(), 100.0, 0.0);
    server
}

#[test]
fn moves_come_by_their_weights_and_never_the_same_twice_running() {
    let mut server = boss_with(
        "{ every: 1s, moves: [{ run: message <a>, weight: 8 }, { run: message <b> }, { run: message <c> }] }",
    );
    server.tick(2000);
    let moves = server.marks();
    assert!(moves.as_bytes().windows(2).all(|pair| pair[0] != pair[1]), "{moves}");
    assert!((40..=50).contains(&moves.matches('a').count()) && moves.matches('b').count() > 15, "{moves}");
    assert_eq!(server.mobs.values().next().unwrap().creature.scale, Some(1.5));
}

#[test]
fn a_move_in_range_is_preferred() {
    let mut server = boss_with(
        "{ every: 1s, moves: [{ run: message <a>, range: 0-4 }, { run: message <b>, range: 0-4 }, \
         { run: message <y>, range: 8-64 }, { run: message <z>, range: 8-64 }] }",
    );
    for (distance, expected) in [(2.0, "ab"), (12.0, "yz")] {
        server.stand(ANN, [distance, 0.0]);
        server.effects.retain(|effect| !matches!(effect, Effect::Message { .. }));
        server.tick(200);
        assert!(
            server.marks().len() >= 8 && server.marks().chars().all(|letter| expected.contains(letter)),
            "{}",
            server.marks()
        );
    }
}

#[test]
fn no_burst_skips_a_phase_and_each_first_move_comes_within_two_seconds() {
    for key in ["moves: { run: @ }", "repeat: @"] {
        let phase = |at, letter| {
            format!(
                "{{ at: {at}, every: 60s, {} }}",
                key.replace('@', &format!("['message <{letter}>', blast warning=20]"))
            )
        };
        let mut server = boss_with(&format!("[{}, {}, {}]", phase(1.0, 'a'), phase(0.6, 'b'), phase(0.3, 'c')));
        let boss = server.first_mob();
        for (held_at, played) in [(60.0, "a"), (30.0, "ab"), (1.0, "abc")] {
            assert_eq!(server.wear_down(boss, 100.0, 1e6), held_at);
            server.tick(38);
            assert_eq!((server.marks(), server.wear_down(boss, 100.0, 1e6)), (played.into(), held_at), "{key}");
            server.tick(14);
        }
        server.tick(3);
        assert_eq!((server.hurt(), server.wear_down(boss, 100.0, 1e6)), (vec![ANN; 3], 0.0));
    }
}

#[test]
fn a_phase_with_no_move_holds_nothing_and_nothing_holds_against_the_void() {
    let mut server =
        boss_with("[{ at: 1, run: message <a> }, { at: 0.5, run: message <b> }, { at: 0, repeat: message <c> }]");
    assert_eq!(server.hit(ANN, server.first_mob(), Blow::Attack, 500.0), Some(500.0));
    let mut server = boss_with("{ repeat: message <a> }");
    assert_eq!(server.hit(ANN, server.first_mob(), Blow::Absolute, 500.0), Some(500.0));
}

#[test]
fn a_long_script_holds_its_boss_for_a_few_seconds_only() {
    let mut server = boss_with("{ repeat: [delay 600s, message <a>] }");
    server.tick(150);
    assert_eq!(server.wear_down(server.first_mob(), 100.0, 1e6), 0.0);
}

#[test]
fn a_dodged_big_move_leaves_the_boss_open_for_its_time() {
    for (distance, dealt) in [(2.0, 4.0), (9.0, 6.0)] {
        let mut server = boss_with("{ every: 60s, moves: { name: Slam, run: blast at=self radius=4, opens: 3s } }");
        let boss = server.first_mob();
        server.stand(ANN, [distance, 0.0]);
        server.tick(65);
        server.assert_said("Slam");
        assert_eq!(
            (server.hit(ANN, boss, Blow::Attack, 4.0), server.said().contains("Dodged!")),
            (Some(dealt), dealt > 4.0)
        );
        server.tick(60);
        assert_eq!(server.hit(ANN, boss, Blow::Attack, 4.0), Some(4.0));
        let last_hold = server.effects.iter().rfind(|effect| matches!(effect, Effect::Hold { .. }));
        assert_eq!(last_hold, Some(&Effect::Hold { mob: boss, held: false, yaw: None }));
    }
}

#[test]
fn an_area_hurts_by_the_rooms_multiplier_and_repeats_until_the_boss_dies() {
    let mut server = boss_with("{ every: 5s, repeat: blast damage=5 }\nscaling: { damage: 2 }");
    server.tick(230);
    server.kill_all();
    server.tick(300);
    assert_eq!(server.wounds(), [(ANN, 10.0); 2]);
}

#[test]
fn a_last_phase_at_less_than_one_point_of_health_still_begins() {
    let mut server = boss_with("{ at: 0.005, repeat: message <a> }");
    assert_eq!(server.wear_down(server.first_mob(), 100.0, 1e6), 0.25);
    server.tick(40);
    assert_eq!((server.marks(), server.wear_down(server.first_mob(), 100.0, 1e6)), ("a".into(), 0.0));
}

#[test]
fn one_area_takes_from_all_bosses_together_no_more_than_the_hold_allows() {
    let waves =
        "{ mobs: { type: husk, boss: true, health: 100, count: 2 } }\nphases: [{ repeat: message <a> }, { at: 0.25 }]";
    let mut server = TestServer::fighting(Files::arena(waves));
    let bosses: Vec<_> = server.mobs.keys().copied().collect();
    let dealt = bosses.into_iter().map(|boss| server.hit(ANN, boss, Blow::Indirect, 100.0).unwrap().round());
    assert_eq!(dealt.collect::<Vec<_>>(), [100.0, 50.0]);
}

#[test]
fn a_move_that_could_not_reach_anyone_leaves_no_opening() {
    let mut server = boss_with("{ every: 60s, moves: { run: blast at=self radius=4, range: 5, opens: 3s } }");
    server.stand(ANN, [9.0, 0.0]);
    server.tick(65);
    assert_eq!(server.hit(ANN, server.first_mob(), Blow::Attack, 4.0), Some(4.0));
}

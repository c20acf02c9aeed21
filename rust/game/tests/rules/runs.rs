use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Effect, Event};

use crate::support::{ANN, BOB, CAT, Files, TestServer, shipped, steps_with_goals};

fn builds(server: &TestServer) -> usize {
    server.count(|effect| matches!(effect, Effect::Build { .. }))
}

#[test]
fn a_real_run_meets_the_doors_and_mobs_of_its_preview() {
    let dungeon = shipped().dungeon();
    for seed in 1..6 {
        let mut server = TestServer::new(shipped());
        server.set_out(&format!("play abyss hard {seed}"));
        for (step, goal) in steps_with_goals(&dungeon, "hard", seed) {
            let kinds: Vec<_> =
                server.doors().iter().map(|label| label.split([' ', ':']).next().unwrap().to_lowercase()).collect();
            assert_eq!(kinds, step.doors.iter().map(|room| room.kind.name()).collect::<Vec<_>>());
            assert!(server.take_door(step.chosen));
            // A goal brings mobs of its own, and ends the waves early.
            if goal.is_some() {
                server.play_the_goal();
                continue;
            }
            let met: Vec<_> =
                server.clear_room().into_iter().map(|mob| (mob.creature.kind, mob.health, mob.glow)).collect();
            let each = |mobs: &cinderdeep_dungeon::preview::Mobs| {
                vec![(mobs.group.mob.id(), mobs.strength.health, mobs.strength.glow); mobs.count as usize]
            };
            assert_eq!(met, step.mobs.iter().flat_map(each).collect::<Vec<_>>());
        }
        server.tick(100);
        assert!(server.said().contains("Victory!\n  Floors cleared: 3"), "{}", server.said());
    }
}

#[test]
fn each_floor_has_its_title_scoreboard_and_healing() {
    let mut server = TestServer::fighting(Files::pit().dungeon_yml("floors: 2\nfloor-clear: { heal: 0.3 }"));
    server.clear_room();
    server.take_door(0);
    assert!(server.said().contains("[Floor 2 | Floor 2 of 2]"));
    assert!(server.said().contains("Floor 1 / Floor 1/2 /  / Combat / Room 1/1 / Mobs left: 1"));
    assert_eq!(server.count(|effect| *effect == Effect::Heal { player: ANN, share: 0.3, amount: 0.0 }), 1);
}

#[test]
fn the_scoreboard_can_be_turned_off() {
    let server = TestServer::fighting(Files::pit().file("config.yml", "run: { scoreboard: no }"));
    assert_eq!(server.count(|effect| matches!(effect, Effect::Sidebar { .. })), 0);
}

#[test]
fn an_endless_run_offers_a_retreat_after_every_so_many_floors() {
    let mut server = TestServer::fighting(Files::pit().dungeon_yml("floors: endless\nretreat-every: 2"));
    server.clear_room();
    assert_eq!(server.doors(), ["Combat / Floor 2 / One wave"]);
    server.take_door(0);
    server.clear_room();
    assert_eq!(server.doors(), ["Combat / Floor 3 / One wave", "Retreat / Home / End the run here"]);
    server.take_door(1);
    assert!(server.said().contains("d: Safe retreat") && server.homecomings(ANN) == 1);
}

#[test]
fn every_road_leads_home_exactly_once_and_frees_the_rooms() {
    type Road = fn(&mut TestServer);
    let roads: [(&str, Road); 8] = [
        ("Victory!", |server| drop(server.clear_room())),
        ("Defeated", |server| server.send(Event::Died { player: ANN, health: 1.0 })),
        ("You left the run.", |server| drop(server.command(Some(ANN), "leave"))),
        ("An admin stopped the run.", |server| drop(server.command(None, "admin stop ann"))),
        ("You were disconnected for too long.", |server| server.quit(ANN)),
        ("You were teleported out", |server| server.send(Event::Escaped { player: ANN })),
        ("The server or the plugin is restarting.", |server| server.send(Event::Shutdown)),
        ("Another plugin refused the teleport.", |server| {
            server.refuse_teleports = true;
            server.send(Event::Moved { player: ANN, to: Pos::new(0, -99, 0) });
        }),
    ];
    for (outcome, road) in roads {
        let mut server = TestServer::fighting(Files::pit().dungeon_yml("floors: 1"));
        road(&mut server);
        server.tick(6000);
        assert!(server.said().contains(&format!("with Ann: {outcome}")), "{}", server.said());
        assert_eq!((server.homecomings(ANN), server.mobs.len()), (1, 0), "{outcome}");
        assert!(server.command(None, "admin status").contains("Rooms: 0 in use"));
    }
}

#[test]
fn someone_teleported_out_or_never_let_in_keeps_their_place() {
    let mut escaped = TestServer::fighting(Files::pit());
    escaped.send(Event::Escaped { player: ANN });
    let mut barred = TestServer::new(Files::pit());
    barred.refuse_teleports = true;
    barred.set_out("play d");
    barred.tick(40);
    for server in [escaped, barred] {
        assert!(server.effects.contains(&Effect::Release { player: ANN }) && server.homecomings(ANN) == 1);
    }
}

#[test]
fn a_place_is_held_for_300_seconds() {
    for (away, expected) in [(5999, "Your place was held."), (6000, "Your run was interrupted.")] {
        let mut server = TestServer::fighting(Files::pit());
        server.quit(ANN);
        server.tick(away);
        server.join(ANN);
        assert!(server.said().lines().any(|line| line.starts_with(expected)), "{}", server.said());
        assert_eq!(server.inside.contains_key(&ANN), away < 6000);
    }
}

#[test]
fn a_killed_player_watches_and_is_held_to_the_room() {
    let mut server = TestServer::fighting(Files::pit());
    server.die(ANN);
    server.send(Event::Moved { player: ANN, to: Pos::new(0, 200, 0) });
    assert_eq!(server.count(|effect| matches!(effect, Effect::Place { watching: true, .. })), 2);
}

#[test]
fn a_room_that_cannot_be_built_ends_the_run() {
    let mut server = TestServer::new(Files::pit());
    server.fail_builds = true;
    assert!(server.set_out("play d").contains("An error ended the run."));
    assert!(server.plots.is_empty());
}

#[test]
fn a_built_room_is_leased_again_and_the_pool_is_bounded() {
    let mut server = TestServer::new(
        Files::pit()
            .rooms("combat", 9)
            .dungeon_yml("floors: endless")
            .file("config.yml", "performance: { spare-rooms: 3 }"),
    );
    server.begin("d 1");
    server.command(Some(ANN), "leave");
    let cold = builds(&server);
    server.begin("d 1");
    assert_eq!(builds(&server), cold);

    for _ in 0..30 {
        server.clear_room();
        assert!(server.take_door(0) && server.plots.len() <= 5);
    }
    assert!(builds(&server) > cold + 10);
}

#[test]
fn two_runs_never_share_a_plot() {
    let mut server = TestServer::fighting(Files::pit());
    server.command(Some(BOB), "play d 1");
    server.tick(63);
    assert!(server.walk_to_door(BOB, 0));
    assert_ne!(server.inside[&ANN], server.inside[&BOB]);
}

#[test]
fn rooms_that_are_wanted_at_once_cross_one_a_tick() {
    let mut server = TestServer::new(Files::pit().dungeon_yml("entry: { warm-up-seconds: 0 }"));
    for player in [ANN, BOB, CAT] {
        server.command(Some(player), "play d");
    }
    let has_blocks = |effect: &Effect| matches!(effect, Effect::Build { runs, .. } | Effect::BuildMore { runs, .. } if !runs.is_empty());
    assert_eq!((server.plots.len(), server.count(has_blocks)), (3, 1));
    server.tick(10);
    assert_eq!(server.inside.len(), 3);
}

/// Answers every build that `stall_builds` has left open.
fn finish_builds(server: &mut TestServer) {
    server.plots.clone().into_iter().for_each(|plot| server.send(Event::Built { plot }));
    server.tick(1);
}

#[test]
fn waiting_for_a_build_is_no_idling_and_counts_towards_no_time_limit() {
    let limits = "limits: { idle-seconds: 20, room-minutes: 1, run-minutes: 1 }";
    let mut server = TestServer::new(Files::pit().dungeon_yml(limits));
    server.stall_builds = true;
    server.set_out("play d");
    server.tick(1300);
    finish_builds(&mut server);
    server.tick(2);
    assert!(!server.take_door(0));
    server.tick(1300);
    server.assert_said("The next room is being built");
    let entrance = server.inside[&ANN];
    finish_builds(&mut server);
    assert_ne!(server.inside[&ANN], entrance);
    assert!(!server.said().contains("Move, or") && !server.said().contains("Time left"), "{}", server.said());

    server.tick(400);
    server.assert_said("You stood idle too long.");
}

/// Into a room, to the next one, or home.
fn ticks_until_moved(server: &mut TestServer, player: PlayerId) -> u32 {
    let before = server.inside.get(&player).copied();
    let has_moved = |_: &u32| {
        server.tick(1);
        server.inside.get(&player).copied() != before
    };
    (1..2000).find(has_moved).unwrap()
}

#[test]
fn waiting_for_a_turn_to_enter_is_no_part_of_a_runs_time() {
    let mut server = TestServer::new(Files::pit().dungeon_yml("limits: { run-minutes: 1 }"));
    server.stall_builds = true;
    for player in [ANN, CAT] {
        server.command(Some(player), "play d");
    }
    server.tick(63);
    finish_builds(&mut server);
    let at_the_start = ticks_until_moved(&mut server, CAT);
    server.tick(20);
    finish_builds(&mut server);
    [ANN, CAT].into_iter().for_each(|player| assert!(server.step_into_door(player, 0)));
    let at_the_door = ticks_until_moved(&mut server, CAT);
    assert!(ticks_until_moved(&mut server, ANN) > 1100);
    assert_eq!(ticks_until_moved(&mut server, CAT), at_the_start + at_the_door);
}

#[test]
fn the_budget_says_how_many_parties_enter_in_a_tick_and_each_enters_together() {
    for (budget, arrivals) in [("0.1", [2, 3]), ("2", [2, 3]), ("4", [3, 3])] {
        let settings = format!("performance: {{ tick-budget-ms: {budget} }}");
        let mut server = TestServer::new(Files::pit().file("config.yml", &settings));
        server.stall_builds = true;
        server.team_up();
        server.set_out("play d");
        server.command(Some(CAT), "play d");
        server.tick(63);
        finish_builds(&mut server);
        let at_first = server.inside.len();
        server.tick(1);
        assert_eq!([at_first, server.inside.len()], arrivals, "{budget} ms");
    }
}

#[test]
fn a_build_stops_when_its_run_ends_and_a_built_room_stays() {
    let mut server = TestServer::new(Files::pit());
    server.stall_builds = true;
    server.set_out("play d");
    finish_builds(&mut server);
    let entrance = server.inside[&ANN];
    assert!(server.plots.len() > 1);
    server.command(Some(ANN), "leave");
    server.tick(1);
    assert_eq!(server.plots.iter().collect::<Vec<_>>(), [&entrance]);
}

#[test]
fn a_run_pays_in_full_whatever_the_hosts_clock_says() {
    for (clock, utc_offset) in [(i64::MAX, 3600), (i64::MIN, -3600)] {
        let mut server = TestServer::new(Files::pit().dungeon_yml("floors: 1\nfloor-clear: { rewards: give diamond }"));
        (server.clock, server.utc_offset) = (clock, utc_offset);
        server.tick(1);
        server.begin("d");
        server.play_on();
        assert_eq!((server.banked("Ann"), server.inventory(ANN).count("diamond")), (7, 1));
    }
}

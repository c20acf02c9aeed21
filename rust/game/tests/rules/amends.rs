//! Only a fight that was fought pays, and our faults cost players nothing.

use cinderdeep_base::wire::{Effect, Event, Item};

use crate::support::{ANN, BOB, Files, TestServer};

const COSTLY: &str = "floors: 2\nentry: { key: stick, fee: 100, paid-runs-a-day: 1 }";

fn lair(boss: &str) -> Files {
    Files::pit().floors("default: { rooms: 1 }").room("boss", &format!("type: boss\nwaves: {{ mobs: {boss} }}"))
}

/// Ann has paid a stick and 100, and stands in the first room.
fn having_paid() -> TestServer {
    let mut server = TestServer::new(Files::pit().dungeon_yml(COSTLY));
    server.inventory(ANN).put("stick");
    server.money.insert(ANN, 100.0);
    server.begin("d");
    server.tick(40);
    assert_eq!(holdings(&mut server), (0, 0.0, 0));
    server
}

/// Keys, money and crystals.
fn holdings(server: &mut TestServer) -> (u32, f64, u64) {
    (server.inventory(ANN).count("stick"), server.money[&ANN], server.banked("Ann"))
}

#[test]
fn a_mob_that_is_removed_comes_back_with_the_health_it_had() {
    let mut server = TestServer::fighting(lair("{ type: warden, boss: true }").dungeon_yml("floors: 1"));
    server.clear_room();
    server.take_door(0);
    server.tick(40);
    for share in [0.9, 0.7, 0.5, 0.3, 0.1] {
        server.remove(server.first_mob(), share);
        server.tick(200);
        assert_eq!(server.mobs[&server.first_mob()].share, share);
    }
    assert!(!server.said().contains("Victory"));
    server.clear_room();
    server.assert_said("Victory");
}

#[test]
fn a_run_whose_mobs_cannot_stay_is_stopped_as_our_fault() {
    let mut removed = having_paid();
    for _ in 0..4 {
        removed.remove(removed.first_mob(), 1.0);
        removed.tick(21);
    }
    removed.assert_said("not your fault. Something keeps removing zombie from the room d/pit. An admin must");
    assert_eq!(holdings(&mut removed), (1, 100.0, 0));

    let mut refused = having_paid();
    refused.clear_room();
    refused.refuse_spawns = true;
    refused.take_door(0);
    refused.tick(200);
    refused.assert_said("Run #1 was stopped. Another plugin refused to let zombie spawn");
    assert_eq!(holdings(&mut refused), (1, 100.0, 7));
}

#[test]
fn a_spawn_that_is_refused_once_is_tried_again() {
    let mut server = TestServer::new(Files::pit());
    server.refuse_spawns = true;
    server.begin("d");
    server.tick(45);
    server.refuse_spawns = false;
    server.tick(20);
    assert_eq!(server.mobs.len(), 1);
}

#[test]
fn a_dungeon_whose_boss_cannot_spawn_does_not_start() {
    let mut server = TestServer::new(lair("{ type: 'mythic:King', boss: true }"));
    for line in ["play d", "admin start Ann d"] {
        assert!(server.set_out(line).contains("The room d/boss needs the mob mythic:King"));
    }
    assert!(server.inside.is_empty());

    let shelved = Files::pit().room("later", "type: combat\nweight: 0\nwaves: { mobs: { type: 'mythic:King' } }");
    for files in [shelved, lair("{ type: 'mythic:King', boss: true, fallback: husk }")] {
        assert_eq!(TestServer::fighting(files).mobs.len(), 1);
    }
}

#[test]
fn a_run_that_we_end_banks_all_and_gives_back_its_costs_and_if_it_paid_nothing_its_place() {
    let roads: [fn(TestServer) -> TestServer; 5] = [
        |mut server| {
            server.command(None, "admin stop Ann");
            server
        },
        |mut server| {
            server.game.rig_run_of(ANN);
            server.tick(1);
            server
        },
        |mut server| {
            let files = server.files.clone();
            let dungeons = &mut server.files.0.folders.get_mut("dungeons").unwrap().folders;
            let renamed = dungeons.remove("d").unwrap();
            dungeons.insert("e".into(), renamed);
            let mut server = server.after_restart();
            server.assert_answer(Some(ANN), "resume", "changed too much");
            server.files = files;
            server.after_restart()
        },
        |mut server| {
            server.files = server.files.file("config.yml", "run: { resume-hours: 0 }");
            server.after_restart()
        },
        |mut server| {
            server.files = server.files.file("config.yml", "run: { resume-hours: 0 }");
            server.after_crash()
        },
    ];
    for (number, road) in roads.into_iter().enumerate() {
        for has_paid in [false, true] {
            let mut server = having_paid();
            if has_paid {
                server.clear_room();
            }
            let mut server = road(server);
            server.command(Some(ANN), "claim all");
            assert_eq!(holdings(&mut server), (1, 100.0, if has_paid { 7 } else { 0 }), "road {number}");
            assert_eq!(
                server.set_out("play d").contains("You have used today's 1 paid runs"),
                has_paid,
                "road {number}"
            );
        }
    }
}

#[test]
fn a_run_that_we_end_keeps_its_place_in_the_day_if_it_has_paid_only_an_item() {
    let files = Files::pit().dungeon_yml("floors: 2\nentry: { paid-runs-a-day: 1 }\nfloor-clear: { crystals: 0 }");
    let mut server = TestServer::fighting(files.triggers("room-clear: { room: pit, run: give diamond }"));
    server.clear_room();
    assert_eq!((server.inventory(ANN).count("diamond"), server.banked("Ann")), (1, 0));
    server.command(None, "admin stop Ann");
    server.tick(200);
    assert!(server.set_out("play d").contains("You have used today's 1 paid runs"));
}

#[test]
fn the_crystals_of_an_interrupted_run_are_named_only_if_it_had_any() {
    for has_paid in [false, true] {
        let mut server = having_paid();
        if has_paid {
            server.clear_room();
        }
        server.files = server.files.file("config.yml", "run: { resume-hours: 0 }");
        let said = server.after_crash().said();
        assert_eq!(said.contains("crystals left from your last run"), has_paid, "{said}");
    }
}

#[test]
fn a_run_that_a_player_gives_up_gives_nothing_back() {
    let mut left = having_paid();
    left.clear_room();
    left.command(Some(ANN), "leave");

    let mut gone = having_paid();
    gone.clear_room();
    gone.quit(ANN);
    gone.tick(6001);
    gone.join(ANN);
    for mut server in [left, gone] {
        server.command(Some(ANN), "claim all");
        assert_eq!(holdings(&mut server), (0, 0.0, 3));
    }
}

#[test]
fn a_member_who_does_not_follow_a_resumed_run_banks_all() {
    let mut server = TestServer::fighting_together(Files::pit().file("config.yml", "run: { hold-seconds: 10 }"));
    server.clear_room();
    let mut server = server.after_crash();
    server.set_out("resume");
    server.tick(200);
    assert_eq!(server.banked("Bob"), 7);
}

#[test]
fn each_time_limit_warns_before_it_strikes() {
    for (limit, warning) in [("room-minutes", "in this room"), ("run-minutes", "for this run")] {
        let mut server = TestServer::fighting(Files::pit().dungeon_yml(&format!("limits: {{ {limit}: 2 }}")));
        server.tick(2300);
        for time in ["1 min 0 s", "30 s", "10 s"] {
            server.assert_said(&format!("Time left {warning}: {time}."));
        }
        assert!(!server.said().contains("Time is up"));
    }
}

#[test]
fn a_reward_that_cannot_be_given_yet_waits_and_is_listed_once() {
    let rewards = "floor-clear: { rewards: ['give item:blade', 'command crate {player}', 'give dirt'] }";
    let mut server = TestServer::fighting(Files::pit().dungeon_yml(rewards));
    server.unknown_commands.push("crate");
    server.clear_room();
    server.assert_said("its item isn't set up yet");
    server.assert_said("A reward can't be given now, and is kept for you");
    server.assert_answer(None, "admin history Ann", "Paid: 1 × dirt\n  Not yet claimed: /crate Ann, 1 × item:blade");

    server.unknown_commands.clear();
    server.inventory(BOB).items = vec![Item {
        id: "diamond_sword".into(),
        saved: Some("x".into()),
        name: Some("Oathkeeper".into()),
        amount: 1,
        design: None,
    }];
    server.command(Some(BOB), "admin item save blade");
    server.assert_answer(Some(ANN), "claim all", "You receive 1 × Oathkeeper.");
    assert_eq!(server.commands, ["crate Ann"]);
    assert!(!server.command(None, "admin history Ann").contains("Not yet claimed"));
}

#[test]
fn rewards_that_cannot_be_given_block_no_later_one() {
    let stuck = ["command crate {player}"; 150].join("', '");
    let files = Files::pit().dungeon_yml(&format!("floor-clear: {{ rewards: ['{stuck}', 'give dirt'] }}"));
    let mut server = TestServer::fighting(files);
    server.unknown_commands.push("crate");
    server.inventory(ANN).is_full = true;
    server.play_on();
    server.inventory(ANN).is_full = false;
    server.command(Some(ANN), "claim");
    assert_eq!(server.menu(ANN)[1], "dirt");
    server.command(Some(ANN), "claim all");
    server.tick(1);
    assert_eq!(server.inventory(ANN).count("dirt"), 3);
}

#[test]
fn crystals_are_called_banked_only_once_they_are() {
    for steps in 0.. {
        let mut server = TestServer::fighting(Files::pit());
        server.clear_room();
        server.steps_left = steps;
        server.command(Some(ANN), "leave");
        if server.said().contains("Crystals banked: 3") {
            return assert_eq!(server.after_crash().banked("Ann"), 3);
        }
        assert!(steps < 100);
    }
}

#[test]
fn a_clock_that_ran_ahead_leaves_no_long_cooldown_and_uses_up_no_later_day() {
    const MONTH: i64 = 30 * 86_400;
    for restarts in [false, true] {
        let mut server =
            TestServer::new(Files::pit().dungeon_yml("entry: { cooldown-seconds: 10, paid-runs-a-day: 1 }"));
        server.clock += MONTH;
        server.tick(1);
        server.begin("d");
        server.command(Some(ANN), "leave");
        server.clock -= MONTH;
        let mut server = if restarts { server.after_restart() } else { server };
        for step in [10, MONTH - 10] {
            server.tick(1);
            server.clock += step;
            server.tick(1);
            let said = server.set_out("play d");
            assert!(server.inside.contains_key(&ANN) && !said.contains("You have used"), "{said}");
            server.command(Some(ANN), "leave");
        }
    }
}

#[test]
fn a_start_with_a_clock_that_is_behind_resets_nothing() {
    let mut server = TestServer::new(Files::pit().dungeon_yml("floors: 1\nentry: { cooldown-seconds: 1h }"));
    server.set_out("daily");
    server.play_on();
    server.clock -= 30 * 86_400;
    let mut server = server.after_restart();
    server.clock += 30 * 86_400;
    server.tick(1);
    server.assert_answer(Some(ANN), "play d", "must wait");
    server.assert_answer(None, "top d daily", "Ann");
}

#[test]
fn a_changed_difficulty_is_logged_once() {
    let mut server = TestServer::new(Files::pit());
    (0..2).for_each(|_| server.send(Event::DifficultyRestored { found: "peaceful".into() }));
    assert_eq!(server.count(|effect| matches!(effect, Effect::Log { text, .. } if text.contains("peaceful"))), 1);
}

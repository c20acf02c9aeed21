//! Only a fight that was fought pays, and our faults cost players nothing.

use cinderdeep_base::wire::{Effect, Event, Item};

use crate::support::{ANN, BOB, Files, Table};

const COSTLY: &str = "floors: 2\nentry: { key: stick, fee: 100, paid-runs-a-day: 1 }";

fn lair(boss: &str) -> Files {
    Files::pit().floors("default: { rooms: 1 }").room("boss", &format!("type: boss\nwaves: {{ mobs: {boss} }}"))
}

/// Ann has paid a stick and 100, and stands in the first room.
fn having_paid() -> Table {
    let mut table = Table::new(Files::pit().dungeon_yml(COSTLY));
    table.pockets(ANN).put("stick");
    table.money.insert(ANN, 100.0);
    table.begin("d");
    table.tick(40);
    assert_eq!(holdings(&mut table), (0, 0.0, 0));
    table
}

/// Keys, money and crystals.
fn holdings(table: &mut Table) -> (u32, f64, u64) {
    (table.pockets(ANN).count("stick"), table.money[&ANN], table.banked("Ann"))
}

#[test]
fn a_mob_that_is_removed_comes_back_with_the_health_it_had() {
    let mut table = Table::fighting(lair("{ type: warden, boss: true }").dungeon_yml("floors: 1"));
    table.clear_room();
    table.take_door(0);
    table.tick(40);
    for share in [0.9, 0.7, 0.5, 0.3, 0.1] {
        table.remove(table.first_mob(), share);
        table.tick(200);
        assert_eq!(table.mobs[&table.first_mob()].share, share);
    }
    assert!(!table.said().contains("Victory"));
    table.clear_room();
    table.assert_said("Victory");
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
    let mut table = Table::new(Files::pit());
    table.refuse_spawns = true;
    table.begin("d");
    table.tick(45);
    table.refuse_spawns = false;
    table.tick(20);
    assert_eq!(table.mobs.len(), 1);
}

#[test]
fn a_dungeon_whose_boss_cannot_spawn_does_not_start() {
    let mut table = Table::new(lair("{ type: 'mythic:King', boss: true }"));
    for line in ["play d", "admin start Ann d"] {
        assert!(table.set_out(line).contains("The room d/boss needs the mob mythic:King"));
    }
    assert!(table.inside.is_empty());

    let shelved = Files::pit().room("later", "type: combat\nweight: 0\nwaves: { mobs: { type: 'mythic:King' } }");
    for files in [shelved, lair("{ type: 'mythic:King', boss: true, fallback: husk }")] {
        assert_eq!(Table::fighting(files).mobs.len(), 1);
    }
}

#[test]
fn a_run_that_we_end_banks_all_and_gives_back_its_costs_and_if_it_paid_nothing_its_place() {
    let roads: [fn(Table) -> Table; 5] = [
        |mut table| {
            table.command(None, "admin stop Ann");
            table
        },
        |mut table| {
            table.game.rig_run_of(ANN);
            table.tick(1);
            table
        },
        |mut table| {
            let files = table.files.clone();
            let dungeons = &mut table.files.0.folders.get_mut("dungeons").unwrap().folders;
            let renamed = dungeons.remove("d").unwrap();
            dungeons.insert("e".into(), renamed);
            let mut table = table.after_restart();
            table.assert_answer(Some(ANN), "resume", "changed too much");
            table.files = files;
            table.after_restart()
        },
        |mut table| {
            table.files = table.files.file("config.yml", "run: { resume-hours: 0 }");
            table.after_restart()
        },
        |mut table| {
            table.files = table.files.file("config.yml", "run: { resume-hours: 0 }");
            table.after_crash()
        },
    ];
    for (number, road) in roads.into_iter().enumerate() {
        for has_paid in [false, true] {
            let mut table = having_paid();
            if has_paid {
                table.clear_room();
            }
            let mut table = road(table);
            table.command(Some(ANN), "claim all");
            assert_eq!(holdings(&mut table), (1, 100.0, if has_paid { 7 } else { 0 }), "road {number}");
            assert_eq!(table.set_out("play d").contains("You have had today's 1 paid runs"), has_paid, "road {number}");
        }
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
    for mut table in [left, gone] {
        table.command(Some(ANN), "claim all");
        assert_eq!(holdings(&mut table), (0, 0.0, 3));
    }
}

#[test]
fn a_member_who_does_not_follow_a_resumed_run_banks_all() {
    let mut table = Table::fighting_together(Files::pit().file("config.yml", "run: { hold-seconds: 10 }"));
    table.clear_room();
    let mut table = table.after_crash();
    table.set_out("resume");
    table.tick(200);
    assert_eq!(table.banked("Bob"), 7);
}

#[test]
fn each_time_limit_warns_before_it_strikes() {
    for (limit, warning) in [("room-minutes", "in this room"), ("run-minutes", "for this run")] {
        let mut table = Table::fighting(Files::pit().dungeon_yml(&format!("limits: {{ {limit}: 2 }}")));
        table.tick(2300);
        for time in ["1 min 0 s", "30 s", "10 s"] {
            table.assert_said(&format!("Time left {warning}: {time}."));
        }
        assert!(!table.said().contains("Time is up"));
    }
}

#[test]
fn a_reward_that_cannot_be_given_yet_waits_and_is_listed_once() {
    let rewards = "floor-clear: { rewards: ['give item:blade', 'command crate {player}', 'give dirt'] }";
    let mut table = Table::fighting(Files::pit().dungeon_yml(rewards));
    table.unknown_commands.push("crate");
    table.clear_room();
    table.assert_said("its item isn't set up yet");
    table.assert_said("A reward can't be given now, and is kept for you");
    table.assert_answer(None, "admin history Ann", "Paid: 1 × dirt\n  Not yet claimed: /crate Ann, 1 × item:blade");

    table.unknown_commands.clear();
    table.pockets(BOB).items =
        vec![Item { id: "diamond_sword".into(), saved: Some("x".into()), name: Some("Oathkeeper".into()), amount: 1 }];
    table.command(Some(BOB), "admin item save blade");
    table.assert_answer(Some(ANN), "claim all", "You receive 1 × Oathkeeper.");
    assert_eq!(table.commands, ["crate Ann"]);
    assert!(!table.command(None, "admin history Ann").contains("Not yet claimed"));
}

#[test]
fn rewards_that_cannot_be_given_block_no_later_one() {
    let stuck = ["command crate {player}"; 150].join("', '");
    let files = Files::pit().dungeon_yml(&format!("floor-clear: {{ rewards: ['{stuck}', 'give dirt'] }}"));
    let mut table = Table::fighting(files);
    table.unknown_commands.push("crate");
    table.pockets(ANN).is_full = true;
    table.play_on();
    table.pockets(ANN).is_full = false;
    table.command(Some(ANN), "claim");
    assert_eq!(table.menu(ANN)[1], "dirt");
    table.command(Some(ANN), "claim all");
    assert_eq!(table.pockets(ANN).count("dirt"), 3);
}

#[test]
fn crystals_are_called_banked_only_once_they_are() {
    for steps in 0.. {
        let mut table = Table::fighting(Files::pit());
        table.clear_room();
        table.steps_left = steps;
        table.command(Some(ANN), "leave");
        if table.said().contains("Crystals banked: 3") {
            return assert_eq!(table.after_crash().banked("Ann"), 3);
        }
        assert!(steps < 100);
    }
}

#[test]
fn a_clock_that_ran_ahead_leaves_no_long_cooldown_and_uses_up_no_later_day() {
    const MONTH: i64 = 30 * 86_400;
    for restarts in [false, true] {
        let mut table = Table::new(Files::pit().dungeon_yml("entry: { cooldown-seconds: 10, paid-runs-a-day: 1 }"));
        table.clock += MONTH;
        table.tick(1);
        table.begin("d");
        table.command(Some(ANN), "leave");
        table.clock -= MONTH;
        let mut table = if restarts { table.after_restart() } else { table };
        for step in [10, MONTH - 10] {
            table.tick(1);
            table.clock += step;
            table.tick(1);
            let said = table.set_out("play d");
            assert!(table.inside.contains_key(&ANN) && !said.contains("You have had"), "{said}");
            table.command(Some(ANN), "leave");
        }
    }
}

#[test]
fn a_start_with_a_clock_that_is_behind_resets_nothing() {
    let mut table = Table::new(Files::pit().dungeon_yml("floors: 1\nentry: { cooldown-seconds: 1h }"));
    table.set_out("daily");
    table.play_on();
    table.clock -= 30 * 86_400;
    let mut table = table.after_restart();
    table.clock += 30 * 86_400;
    table.tick(1);
    table.assert_answer(Some(ANN), "play d", "must wait");
    table.assert_answer(None, "top d daily", "Ann");
}

#[test]
fn a_changed_difficulty_is_logged_once() {
    let mut table = Table::new(Files::pit());
    (0..2).for_each(|_| table.send(Event::DifficultyRestored { found: "peaceful".into() }));
    assert_eq!(table.count(|effect| matches!(effect, Effect::Log { text, .. } if text.contains("peaceful"))), 1);
}

//! The owner's entry rules and limits.

use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Event};

use crate::support::{ANN, BOB, CAT, Files, TestServer};

fn with(dungeon_yml: &str) -> TestServer {
    TestServer::new(Files::pit().dungeon_yml(&format!("floors: 1\n{dungeon_yml}")))
}

#[test]
fn each_rule_is_checked_for_every_member_and_a_refusal_costs_no_key() {
    let cases = [
        ("permission: vip", "Bob has no permission to enter."),
        ("worlds: [lobby]", "Ann must start from one of these worlds: lobby"),
        ("key: tripwire_hook", "Bob needs the key: 1 × tripwire hook"),
    ];
    for (rule, refusal) in cases {
        let mut server = with(&format!("entry: {{ {rule} }}"));
        server.forbidden.insert(BOB);
        server.inventory(ANN).put("tripwire_hook");
        server.team_up();
        server.set_out("play d");
        server.assert_said(refusal);
        assert_eq!((server.inside.len(), server.inventory(ANN).count("tripwire_hook")), (0, 1));
    }
}

#[test]
fn a_modes_rules_lie_over_the_dungeons() {
    let mut server = with("entry: { key: stick }\nmodes: { easy: {}, vip: { entry: { permission: vip } } }");
    assert!(server.set_out("play d vip").contains("needs the key"));
    server.inventory(ANN).put("stick");
    server.forbidden.insert(ANN);
    assert!(server.set_out("play d vip").contains("no permission"));
    server.set_out("play d easy");
    assert_eq!((server.inside.len(), server.inventory(ANN).count("stick")), (1, 0));
}

#[test]
fn a_key_handed_on_during_the_warm_up_opens_nothing() {
    let mut server = with("entry: { key: stick, cooldown-seconds: 60 }");
    server.inventory(ANN).put("stick");
    server.command(Some(ANN), "play d");
    server.inventory(ANN).items.clear();
    server.tick(100);
    assert!(server.inside.is_empty());
    server.inventory(ANN).put("stick");
    assert!(server.set_out("play d").contains("Entering"));
}

#[test]
fn a_run_that_never_began_gives_its_key_back() {
    let mut server = with("entry: { key: stick }");
    server.inventory(ANN).put("stick");
    server.fail_builds = true;
    server.set_out("play d");
    server.command(Some(ANN), "claim all");
    assert_eq!(server.inventory(ANN).count("stick"), 1);
}

#[test]
fn damage_calls_off_the_warm_up() {
    let mut server = with("");
    server.command(Some(ANN), "play d");
    server.tick(59);
    server.send(Event::Harmed { player: ANN });
    server.tick(100);
    assert!(server.inside.is_empty());
    server.assert_said("Ann took damage.");
}

#[test]
fn a_cooldown_runs_from_the_entry_and_a_clock_set_back_does_not_lengthen_it() {
    for (later, expected) in [(599, "another 1 s"), (600, "Entering"), (-86_400, "another 10 min 0 s")] {
        let mut server = with("entry: { cooldown-seconds: 600 }");
        server.begin("d");
        server.command(Some(ANN), "leave");
        server.clock += later;
        server.tick(1);
        server.effects.clear();
        server.set_out("play d");
        server.assert_said(expected);
    }
}

#[test]
fn only_so_many_runs_a_day_pay_and_the_day_turns_at_the_servers_midnight() {
    let mut server = with("entry: { paid-runs-a-day: 2 }");
    server.utc_offset = 8 * 3600;
    (0..3).for_each(|_| server.win("play d"));
    assert_eq!(server.banked("Ann"), 14);
    server.clock += 4 * 3600 - 1;
    server.win("play d");
    assert_eq!(server.banked("Ann"), 14);
    server.clock += 1;
    server.win("play d");
    assert_eq!(server.banked("Ann"), 21);
}

#[test]
fn entering_and_leaving_uses_up_the_paid_runs() {
    let mut server = TestServer::new(Files::pit().triggers("run-start: give diamond"));
    for _ in 0..9 {
        server.set_out("play d");
        server.command(Some(ANN), "leave");
    }
    assert_eq!(server.inventory(ANN).count("diamond"), 5);
}

#[test]
fn a_chosen_seed_gives_no_reward_crystal_or_rank() {
    let mut server = with("floor-clear: { rewards: [give diamond, command say hi] }");
    server.win("play d 42");
    server.assert_said("Victory!");
    assert_eq!((server.banked("Ann"), server.inventory(ANN).items.len()), (0, 0));
    server.assert_answer(None, "top", "No one yet.");
    assert!(!server.command(None, "admin history Ann").contains("Paid"));
}

#[test]
fn the_daily_seed_is_the_same_for_everyone_until_midnight() {
    let mut server = with("");
    for player in [ANN, BOB, CAT] {
        server.clock += if player == CAT { 86_400 } else { 0 };
        server.command(Some(player), "daily");
        server.tick(63);
    }
    let runs = server.command(None, "admin runs");
    let seeds: Vec<_> = runs.split("seed ").skip(1).map(|rest| rest.split(',').next()).collect();
    assert!(seeds[0] == seeds[1] && seeds[1] != seeds[2], "{runs}");
}

#[test]
fn only_the_first_daily_try_counts() {
    let mut server = with("");
    (0..2).for_each(|_| server.win("daily"));
    assert_eq!(server.banked("Ann"), 7);
    server.assert_answer(None, "top daily", "1. Ann");
}

#[test]
fn a_closed_dungeon_lets_its_runs_finish_and_stays_closed_over_a_restart() {
    let mut server = with("");
    server.begin("d");
    server.command(None, "admin close d");
    server.play_on();
    server.assert_said("Victory!");
    let mut server = server.after_restart();
    assert!(server.set_out("play d").contains("closed for now"));
    server.command(None, "admin open d");
    assert!(server.set_out("play d").contains("Entering"));
}

#[test]
fn an_admin_starts_a_run_past_every_rule() {
    let mut server = with("entry: { key: stick, worlds: lobby }");
    server.command(None, "admin start Bob d");
    server.tick(1);
    assert!(server.inside.contains_key(&BOB));
}

#[test]
fn an_idler_is_warned_and_then_sent_home() {
    let mut server = TestServer::fighting_together(Files::pit().dungeon_yml("limits: { idle-seconds: 30 }"));
    server.clear_room();
    server.tick(300);
    server.assert_said("Move, or you will be sent home in 10 seconds.");
    server.send(Event::Moved { player: ANN, to: server.entry(ANN) + Pos::new(1, 0, 0) });
    server.tick(200);
    assert_eq!(server.inside.keys().collect::<Vec<_>>(), [&ANN]);
}

#[test]
fn rooms_and_runs_have_time_limits() {
    for limit in ["room-minutes", "run-minutes"] {
        let mut server = TestServer::fighting(Files::pit().dungeon_yml(&format!("limits: {{ {limit}: 1 }}")));
        server.tick(1100);
        assert!(!server.said().contains("Time is up"));
        server.tick(200);
        server.assert_said("with Ann: Time is up");
    }
}

#[test]
fn being_knocked_about_or_taken_through_a_door_ends_no_idling() {
    let mut server = TestServer::fighting_together(Files::pit().dungeon_yml("limits: { idle-seconds: 30 }"));
    server.clear_room();
    server.walk_to_door(ANN, 0);
    server.tick(345);
    server.send(Event::Moved { player: BOB, to: server.entry(BOB) });
    server.hit(server.first_mob(), BOB, Blow::Attack, 1.0);
    server.send(Event::Moved { player: BOB, to: server.entry(BOB) + Pos::new(1, 0, 0) });
    server.tick(120);
    assert_eq!(server.inside.keys().collect::<Vec<_>>(), [&ANN]);
}

#[test]
fn a_run_that_paid_at_its_start_is_not_refunded_to_someone_who_never_got_in() {
    let mut server = TestServer::new(Files::pit().triggers("run-start: give diamond"));
    server.refuse_teleports = true;
    (0..9).for_each(|_| drop(server.set_out("play d") + &server.command(Some(ANN), "leave")));
    assert_eq!(server.inventory(ANN).count("diamond"), 5);
}

#[test]
fn a_run_that_pays_nothing_takes_no_key() {
    let mut server = with("entry: { key: stick, practice: true }");
    server.inventory(ANN).put("stick");
    server.set_out("play d 42");
    server.command(None, "admin refund 1");
    server.command(Some(ANN), "claim all");
    assert_eq!((server.inside.len(), server.inventory(ANN).count("stick")), (1, 1));
}

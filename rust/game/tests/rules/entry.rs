//! The owner's entry rules and limits.

use cinderdeep_base::space::Pos;
use cinderdeep_base::wire::{Blow, Event};

use crate::support::{ANN, BOB, CAT, Files, Table};

fn with(dungeon_yml: &str) -> Table {
    Table::new(Files::pit().dungeon_yml(&format!("floors: 1\n{dungeon_yml}")))
}

fn win(table: &mut Table, line: &str) {
    table.set_out(line);
    table.play_on();
}

#[test]
fn each_rule_is_checked_for_every_member_and_a_refusal_costs_no_key() {
    let cases = [
        ("permission: vip", "Bob has no permission to enter."),
        ("worlds: [lobby]", "Ann must set out from one of these worlds: lobby"),
        ("key: tripwire_hook", "Bob needs the key: 1 × tripwire hook"),
    ];
    for (rule, refusal) in cases {
        let mut table = with(&format!("entry: {{ {rule} }}"));
        table.forbidden.insert(BOB);
        table.pockets(ANN).put("tripwire_hook");
        table.team_up();
        table.set_out("play d");
        table.assert_said(refusal);
        assert_eq!((table.inside.len(), table.pockets(ANN).count("tripwire_hook")), (0, 1));
    }
}

#[test]
fn a_modes_rules_lie_over_the_dungeons() {
    let mut table = with("entry: { key: stick }\nmodes: { easy: {}, vip: { entry: { permission: vip } } }");
    assert!(table.set_out("play d vip").contains("needs the key"));
    table.pockets(ANN).put("stick");
    table.forbidden.insert(ANN);
    assert!(table.set_out("play d vip").contains("no permission"));
    table.set_out("play d easy");
    assert_eq!((table.inside.len(), table.pockets(ANN).count("stick")), (1, 0));
}

#[test]
fn a_key_handed_on_during_the_warm_up_opens_nothing() {
    let mut table = with("entry: { key: stick, cooldown-seconds: 60 }");
    table.pockets(ANN).put("stick");
    table.command(Some(ANN), "play d");
    table.pockets(ANN).items.clear();
    table.tick(100);
    assert!(table.inside.is_empty());
    table.pockets(ANN).put("stick");
    assert!(table.set_out("play d").contains("Entering"));
}

#[test]
fn a_run_that_never_began_gives_its_key_back() {
    let mut table = with("entry: { key: stick }");
    table.pockets(ANN).put("stick");
    table.fail_builds = true;
    table.set_out("play d");
    table.command(Some(ANN), "claim all");
    assert_eq!(table.pockets(ANN).count("stick"), 1);
}

#[test]
fn damage_calls_off_the_warm_up() {
    let mut table = with("");
    table.command(Some(ANN), "play d");
    table.tick(59);
    table.send(Event::Harmed { player: ANN });
    table.tick(100);
    assert!(table.inside.is_empty());
    table.assert_said("Ann took damage.");
}

#[test]
fn a_cooldown_runs_from_the_entry_and_a_clock_set_back_does_not_lengthen_it() {
    for (later, expected) in [(599, "another 1 s"), (600, "Entering"), (-86_400, "another 10 min 0 s")] {
        let mut table = with("entry: { cooldown-seconds: 600 }");
        table.begin("d");
        table.command(Some(ANN), "leave");
        table.clock += later;
        table.tick(1);
        table.effects.clear();
        table.set_out("play d");
        table.assert_said(expected);
    }
}

#[test]
fn only_so_many_runs_a_day_pay_and_the_day_turns_at_the_servers_midnight() {
    let mut table = with("entry: { paid-runs-a-day: 2 }");
    table.utc_offset = 8 * 3600;
    (0..3).for_each(|_| win(&mut table, "play d"));
    assert_eq!(table.banked("Ann"), 14);
    table.clock += 4 * 3600 - 1;
    win(&mut table, "play d");
    assert_eq!(table.banked("Ann"), 14);
    table.clock += 1;
    win(&mut table, "play d");
    assert_eq!(table.banked("Ann"), 21);
}

#[test]
fn entering_and_leaving_uses_up_the_paid_runs() {
    let mut table = Table::new(Files::pit().triggers("run-start: give diamond"));
    for _ in 0..9 {
        table.set_out("play d");
        table.command(Some(ANN), "leave");
    }
    assert_eq!(table.pockets(ANN).count("diamond"), 5);
}

#[test]
fn a_chosen_seed_gives_no_reward_crystal_or_rank() {
    let mut table = with("floor-clear: { rewards: [give diamond, command say hi] }");
    win(&mut table, "play d 42");
    table.assert_said("Victory!");
    assert_eq!((table.banked("Ann"), table.pockets(ANN).items.len()), (0, 0));
    table.assert_answer(None, "top", "No one yet.");
    assert!(!table.command(None, "admin history Ann").contains("Paid"));
}

#[test]
fn the_daily_seed_is_the_same_for_everyone_until_midnight() {
    let mut table = with("");
    for player in [ANN, BOB, CAT] {
        table.clock += if player == CAT { 86_400 } else { 0 };
        table.command(Some(player), "daily");
        table.tick(63);
    }
    let runs = table.command(None, "admin runs");
    let seeds: Vec<_> = runs.split("seed ").skip(1).map(|rest| rest.split(',').next()).collect();
    assert!(seeds[0] == seeds[1] && seeds[1] != seeds[2], "{runs}");
}

#[test]
fn only_the_first_daily_try_counts() {
    let mut table = with("");
    (0..2).for_each(|_| win(&mut table, "daily"));
    assert_eq!(table.banked("Ann"), 7);
    table.assert_answer(None, "top daily", "1. Ann");
}

#[test]
fn a_closed_dungeon_lets_its_runs_finish_and_stays_closed_over_a_restart() {
    let mut table = with("");
    table.begin("d");
    table.command(None, "admin close d");
    table.play_on();
    table.assert_said("Victory!");
    let mut table = table.after_restart();
    assert!(table.set_out("play d").contains("closed for now"));
    table.command(None, "admin open d");
    assert!(table.set_out("play d").contains("Entering"));
}

#[test]
fn an_admin_starts_a_run_past_every_rule() {
    let mut table = with("entry: { key: stick, worlds: lobby }");
    table.command(None, "admin start Bob d");
    table.tick(1);
    assert!(table.inside.contains_key(&BOB));
}

#[test]
fn an_idler_is_warned_and_then_sent_home() {
    let mut table = Table::fighting_together(Files::pit().dungeon_yml("limits: { idle-seconds: 30 }"));
    table.clear_room();
    table.tick(300);
    table.assert_said("Move, or you will be sent home in 10 seconds.");
    table.send(Event::Moved { player: ANN, to: table.entry(ANN) + Pos::new(1, 0, 0) });
    table.tick(200);
    assert_eq!(table.inside.keys().collect::<Vec<_>>(), [&ANN]);
}

#[test]
fn rooms_and_runs_have_time_limits() {
    for limit in ["room-minutes", "run-minutes"] {
        let mut table = Table::fighting(Files::pit().dungeon_yml(&format!("limits: {{ {limit}: 1 }}")));
        table.tick(1100);
        assert!(!table.said().contains("Time is up"));
        table.tick(200);
        table.assert_said("with Ann: Time is up");
    }
}

#[test]
fn being_knocked_about_or_taken_through_a_door_ends_no_idling() {
    let mut table = Table::fighting_together(Files::pit().dungeon_yml("limits: { idle-seconds: 30 }"));
    table.clear_room();
    table.walk_to_door(ANN, 0);
    table.tick(345);
    table.send(Event::Moved { player: BOB, to: table.entry(BOB) });
    table.hit(table.first_mob(), BOB, Blow::Attack, 1.0);
    table.send(Event::Moved { player: BOB, to: table.entry(BOB) + Pos::new(1, 0, 0) });
    table.tick(120);
    assert_eq!(table.inside.keys().collect::<Vec<_>>(), [&ANN]);
}

#[test]
fn a_run_that_paid_at_its_start_is_not_refunded_to_someone_who_never_got_in() {
    let mut table = Table::new(Files::pit().triggers("run-start: give diamond"));
    table.refuse_teleports = true;
    (0..9).for_each(|_| drop(table.set_out("play d") + &table.command(Some(ANN), "leave")));
    assert_eq!(table.pockets(ANN).count("diamond"), 5);
}

#[test]
fn a_run_that_pays_nothing_takes_no_key() {
    let mut table = with("entry: { key: stick, practice: true }");
    table.pockets(ANN).put("stick");
    table.set_out("play d 42");
    table.command(None, "admin refund 1");
    table.command(Some(ANN), "claim all");
    assert_eq!((table.inside.len(), table.pockets(ANN).count("stick")), (1, 1));
}

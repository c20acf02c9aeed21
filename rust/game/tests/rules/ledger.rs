//! Rankings, statistics, and an admin's answers to support tickets.

use cinderdeep_base::wire::Blow;

use crate::support::{ANN, BOB, Files, Table};

#[test]
fn rankings_show_each_players_best_by_depth_and_then_time() {
    let mut table = Table::new(Files::pit());
    for (floors, dawdling) in [(3, 400), (3, 200), (1, 0)] {
        table.begin("d");
        table.tick(dawdling);
        for _ in 0..floors {
            table.clear_room();
            table.take_door(0);
        }
        table.command(Some(ANN), "leave");
    }
    table.team_up();
    table.begin("d");
    table.clear_room();
    table.command(None, "admin stop all");

    let first = "\n  1. Ann floors: 3, time: 0:22 #2";
    assert_eq!(
        table.command(None, "top d"),
        format!("Deepest in d (normal):{first}\n  2. Bob floors: 1, time: 0:05 #4")
    );
    assert_eq!(table.command(None, "top time"), format!("Fastest victories in d (normal):{first}"));
    table.command(None, "admin strike 2");
    table.assert_answer(None, "top", "1. Ann floors: 3, time: 0:32 #1");
}

#[test]
fn statistics_count_runs_victories_depth_and_kills() {
    let mut table = Table::fighting(Files::pit());
    table.hit(ANN, table.first_mob(), Blow::Attack, 1.0);
    table.play_on();
    table.begin("d");
    table.die(ANN);
    table.assert_answer(Some(BOB), "stats ann", "Runs: 2, victories: 1, deepest floor: 3, monsters slain: 1");
    table.assert_answer(Some(BOB), "stats x';--", "No player \"x';--\" is on record.");
}

#[test]
fn history_tells_of_an_offline_players_runs_payouts_and_open_claims() {
    let mut table = Table::fighting(Files::pit().dungeon_yml("floor-clear: { rewards: give diamond }"));
    table.pockets(ANN).is_full = true;
    table.clear_room();
    table.die(ANN);
    table.quit(ANN);
    for part in ["#1 2024-10-04 12:00 d normal", "floors 1, crystals 3: Defeated", "Not yet claimed: 1 × diamond"] {
        table.assert_answer(None, "admin history Ann", part);
    }
}

#[test]
fn a_refund_gives_back_the_key_and_the_cooldown_once() {
    let mut table = Table::new(Files::pit().dungeon_yml("entry: { key: stick, cooldown-seconds: 600 }"));
    table.pockets(ANN).put("stick");
    table.begin("d");
    table.command(Some(ANN), "leave");
    table.assert_answer(None, "admin refund 1", "refunded: 1");
    table.assert_answer(None, "admin refund #1 Ann", "refunded: 0");
    table.assert_answer(None, "admin refund 9", "There is no run #9.");
    table.command(Some(ANN), "claim all");
    assert_eq!(table.pockets(ANN).count("stick"), 1);
    assert!(table.set_out("play d").contains("Entering"));
}

#[test]
fn an_admin_changes_a_balance_which_never_goes_below_zero() {
    let mut table = Table::new(Files::pit());
    for (change, balance) in [("add 5", 5), ("take 2", 3), ("set 40", 40), ("add -1", 40), ("take 99", 0)] {
        table.command(None, &format!("admin crystals Bob {change}"));
        assert_eq!(table.banked("Bob"), balance);
    }
}

#[test]
fn a_ranking_shows_the_names_that_the_owner_gave() {
    let mut table = Table::new(Files::pit().dungeon_yml("name: The Pit\nmodes: { hard: { name: Cruel } }"));
    table.assert_answer(None, "top", "Deepest in The Pit (Cruel):");
}

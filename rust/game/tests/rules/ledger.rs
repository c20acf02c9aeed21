//! Rankings, statistics, and an admin's answers to support tickets.

use cinderdeep_base::wire::Blow;

use crate::support::{ANN, BOB, Files, TestServer};

#[test]
fn rankings_show_each_players_best_by_depth_and_then_time() {
    let mut server = TestServer::new(Files::pit());
    for (floors, dawdling) in [(3, 400), (3, 200), (1, 0)] {
        server.begin("d");
        server.tick(dawdling);
        for _ in 0..floors {
            server.clear_room();
            server.take_door(0);
        }
        server.command(Some(ANN), "leave");
    }
    server.team_up();
    server.begin("d");
    server.clear_room();
    server.command(None, "admin stop all");

    let first = "\n  1. Ann floors: 3, time: 0:22 #2";
    assert_eq!(
        server.command(None, "top d"),
        format!("Deepest in d (normal):{first}\n  2. Bob floors: 1, time: 0:05 #4")
    );
    assert_eq!(server.command(None, "top time"), format!("Fastest victories in d (normal):{first}"));
    server.command(None, "admin strike 2");
    server.assert_answer(None, "top", "1. Ann floors: 3, time: 0:32 #1");
}

#[test]
fn statistics_count_runs_victories_depth_and_kills() {
    let mut server = TestServer::fighting(Files::pit());
    server.hit(ANN, server.first_mob(), Blow::Attack, 1.0);
    server.play_on();
    server.begin("d");
    server.die(ANN);
    server.assert_answer(Some(BOB), "stats ann", "Runs: 2, victories: 1, deepest floor: 3, monsters slain: 1");
    server.assert_answer(Some(BOB), "stats x';--", "No player \"x';--\" is on record.");
}

#[test]
fn history_tells_of_an_offline_players_runs_payouts_and_open_claims() {
    let mut server = TestServer::fighting(Files::pit().dungeon_yml("floor-clear: { rewards: give diamond }"));
    server.inventory(ANN).is_full = true;
    server.clear_room();
    server.die(ANN);
    server.quit(ANN);
    for part in ["#1 2024-10-04 12:00 d normal", "floors 1, crystals 3: Defeated", "Not yet claimed: 1 × diamond"] {
        server.assert_answer(None, "admin history Ann", part);
    }
}

#[test]
fn a_refund_gives_back_the_key_and_the_cooldown_once() {
    let mut server = TestServer::new(Files::pit().dungeon_yml("entry: { key: stick, cooldown-seconds: 600 }"));
    server.inventory(ANN).put("stick");
    server.begin("d");
    server.command(Some(ANN), "leave");
    server.assert_answer(None, "admin refund 1", "refunded: 1");
    server.assert_answer(None, "admin refund #1 Ann", "refunded: 0");
    server.assert_answer(None, "admin refund 9", "There is no run #9.");
    server.command(Some(ANN), "claim all");
    assert_eq!(server.inventory(ANN).count("stick"), 1);
    assert!(server.set_out("play d").contains("Entering"));
}

#[test]
fn an_admin_changes_a_balance_which_never_goes_below_zero() {
    let mut server = TestServer::new(Files::pit());
    for (change, balance) in [("add 5", 5), ("take 2", 3), ("set 40", 40), ("add -1", 40), ("take 99", 0)] {
        server.command(None, &format!("admin crystals Bob {change}"));
        assert_eq!(server.banked("Bob"), balance);
    }
}

#[test]
fn a_ranking_shows_the_names_that_the_owner_gave() {
    let mut server = TestServer::new(Files::pit().dungeon_yml("name: The Pit\nmodes: { hard: { name: Cruel } }"));
    server.assert_answer(None, "top", "Deepest in The Pit (Cruel):");
}

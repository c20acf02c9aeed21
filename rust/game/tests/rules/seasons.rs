//! A season's end archives the rankings, and pays their top places once.

use cinderdeep_base::wire::Effect;

use crate::support::{ANN, BOB, CAT, Files, TestServer};

const REWARDS: &str = "rewards:
  - { dungeon: d, places: 1, run: [crystals 300, give elytra] }
  - { dungeon: d, places: 2-3, run: [crystals 7] }";

fn after_a_win(seasons: &str) -> TestServer {
    let files = Files::pit().dungeon_yml("floors: 1\nfloor-clear: { crystals: 0 }\nascensions: [{}]");
    let mut server = TestServer::new(files.file("seasons.yml", seasons));
    server.win("play d");
    server
}

fn haul(server: &mut TestServer) -> (u32, u64) {
    server.tick(2);
    server.command(Some(ANN), "claim all");
    (server.inventory(ANN).count("elytra"), server.banked("Ann"))
}

#[test]
fn the_rankings_are_archived_and_progress_stays() {
    let mut server = after_a_win(REWARDS);
    server.assert_answer(None, "admin season end", "run /cd admin season end 1");
    (0..2).for_each(|_| drop(server.command(None, "admin season end 1")));
    assert_eq!(server.count(|effect| matches!(effect, Effect::SeasonEnded { .. })), 1);
    server.assert_answer(Some(ANN), "top d time", "No one yet");
    server.assert_answer(Some(ANN), "top d time s1", "1. Ann");
    server.tick(20);
    assert_eq!(["season", "ascension_d_normal"].map(|name| server.placeholder(ANN, name).unwrap()), ["2", "1"]);
    assert_eq!(haul(&mut server), (1, 300));
    server.command(None, "admin season end 2");
    assert_eq!(haul(&mut server.after_crash()), (1, 300));
}

#[test]
fn the_members_of_one_run_share_a_place_and_each_season_pays_anew() {
    let mut server = after_a_win(REWARDS);
    server.command(None, "admin season end 1");
    server.team_up();
    server.win("play d");
    server.command(None, "admin season end 2");
    assert_eq!((haul(&mut server), server.banked("Bob")), ((2, 600), 300));
}

#[test]
fn a_season_ends_by_itself_after_its_days_and_pays_someone_who_is_away() {
    let mut server = after_a_win(&format!("days: 30\n{REWARDS}"));
    server.quit(ANN);
    for (days, crystals) in [(29, 0), (1, 300), (1, 300)] {
        server.clock += days * 86_400;
        server.tick(1201);
        assert_eq!(server.banked("Ann"), crystals);
    }
    server.assert_answer(None, "season", "season 2. Days left: 29");
    server.join(ANN);
    assert_eq!(haul(&mut server), (1, 300));
}

#[test]
fn a_crash_at_any_step_of_the_end_pays_once() {
    for steps in 0..30 {
        let mut server = after_a_win(REWARDS);
        server.steps_left = steps;
        server.command(None, "admin season end 1");
        server.tick(2);
        let mut server = server.after_crash();
        server.tick(2);
        server.command(None, "admin season end 1");
        assert_eq!(haul(&mut server), (1, 300), "after {steps} steps");
    }
}

#[test]
fn no_season_ends_while_a_reward_cannot_be_read() {
    for reward in ["dungeon: e", "dungeon: d, ascension: 2", "dungeon: d, plces: 2", "dungeon: d, run: [gvie elytra]"] {
        let mut server = after_a_win(&format!("rewards: [{{ {reward} }}]"));
        assert!(server.command(None, "admin season end 1").contains("has an error"), "{reward}");
        server.assert_answer(Some(ANN), "top d time", "1. Ann");
    }
}

#[test]
fn a_new_length_applies_to_the_running_season_and_a_broken_file_still_shows_it() {
    let mut server = after_a_win("days: 300");
    server.clock += 10 * 86_400;
    for (file, answer) in [("days: 30", "Days left: 20"), ("days: 0", "season 1. For"), ("days: 5", "Days left: 5")] {
        server.reload("seasons.yml", file);
        server.tick(2);
        server.assert_answer(None, "season", answer);
    }
    server.command(None, "admin season end 1");
    server.files = server.files.clone().file("seasons.yml", "days: soon");
    let mut server = server.after_crash();
    server.tick(2);
    server.assert_answer(None, "season", "season 2");
}

#[test]
fn each_reward_goes_to_its_own_places_of_its_own_board() {
    let rewards = "rewards:
  - { dungeon: d, board: depth, places: 1, run: [crystals 300, message First] }
  - { dungeon: d, board: depth, places: 2, run: [crystals 20, message Second] }
  - { dungeon: d, board: time, places: 1-3, run: [crystals 4000] }";
    let mut server = TestServer::new(Files::pit().file("seasons.yml", rewards));
    for (player, name, floors) in [(ANN, "Ann", 3), (BOB, "Bob", 2), (CAT, "Cat", 1)] {
        server.put_on_record(player, name, floors);
    }
    server.command(None, "admin season end 1");
    // Each of those runs has banked one crystal.
    assert_eq!(["Ann", "Bob", "Cat"].map(|name| server.banked(name)), [301, 21, 1]);
    assert_eq!(["First", "Second"].map(|text| server.times_said(text)), [1, 1]);
}

#[test]
fn a_season_that_is_paid_pays_no_reward_that_is_added_later() {
    let mut server = after_a_win(REWARDS);
    server.command(None, "admin season end 1");
    server.reload("seasons.yml", "rewards: [{ dungeon: d, board: depth, run: [crystals 5000] }]");
    assert_eq!(haul(&mut server), (1, 300));
}

#[test]
fn the_end_is_announced_once_with_its_number() {
    let mut server = after_a_win("days: 30");
    for season in 1..=2 {
        server.effects.clear();
        server.command(None, &format!("admin season end {season}"));
        server.tick(1201);
        let ends = server.effects.iter().filter(|effect| matches!(effect, Effect::SeasonEnded { .. }));
        assert_eq!(Vec::from_iter(ends), [&Effect::SeasonEnded { season }]);
    }
}

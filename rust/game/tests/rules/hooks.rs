//! Other plugins: money, placeholders and the API.

use cinderdeep_base::wire::{Effect, Event, MobFigures, Moment};

use crate::support::{ANN, BOB, CAT, Files, TestServer};

fn with(dungeon_yml: &str) -> TestServer {
    TestServer::new(Files::pit().dungeon_yml(&format!("floors: 1\n{dungeon_yml}")))
}

#[test]
fn a_fee_is_taken_from_everyone_or_no_one() {
    let mut server = with("entry: { fee: 10 }");
    server.team_up();
    server.money = [(ANN, 10.0), (BOB, 9.0)].into();
    assert!(server.set_out("play d").contains("Bob can't pay the fee of 10."));
    server.money.insert(BOB, 11.0);
    server.set_out("play d");
    assert_eq!(server.money, [(ANN, 0.0), (BOB, 1.0)].into());
    server.assert_answer(None, "admin history Bob", "fee: 10");
}

#[test]
fn a_run_that_never_starts_costs_no_fee_and_no_cooldown() {
    type Mishap = fn(&mut TestServer) -> &mut bool;
    let mishaps: [Mishap; 3] =
        [|server| &mut server.fail_builds, |server| &mut server.refuse_teleports, |server| &mut server.cancel_runs];
    for mishap in mishaps {
        let mut server = with("entry: { fee: 10, cooldown-seconds: 60 }");
        server.money.insert(ANN, 10.0);
        *mishap(&mut server) = true;
        server.set_out("play d");
        server.tick(40);
        assert_eq!((server.inside.len(), server.money[&ANN]), (0, 10.0));
        *mishap(&mut server) = false;
        assert!(server.set_out("play d").contains("Entering"));
    }
}

#[test]
fn without_an_economy_a_fee_bars_the_way_and_money_waits_to_be_claimed() {
    let mut server =
        with("modes: { free: { rewards: 1.5 }, paid: { entry: { fee: 1 } } }\nfloor-clear: { rewards: money 5 }");
    server.has_economy = false;
    assert!(server.set_out("play d paid").contains("no economy"));
    server.begin("d");
    server.play_on();
    server.has_economy = true;
    (0..2).for_each(|_| drop(server.command(Some(ANN), "claim all")));
    assert_eq!(server.money[&ANN], 7.5);
}

#[test]
fn an_entry_condition_compares_numbers_or_words_and_holds_for_no_one_when_unknown() {
    let cases = [
        ("%a_b% >= 10", Some("10"), "Entering"),
        ("%a_b% >= 10", Some("9"), "Ann doesn't meet %a_b% >= 10"),
        ("%a_b% > 999", Some("1,000.5"), "Entering"),
        ("%a_b% < 10", Some("lots"), "doesn't meet"),
        ("%a_b% = VIP", Some("vip"), "Entering"),
        ("%a_b% != vip", Some("guest"), "Entering"),
        ("%a_b% != vip", None, "No plugin provides the placeholder %a_b%"),
    ];
    for (condition, value, expected) in cases {
        let mut server = with(&format!("entry: {{ conditions: ['{condition}'] }}"));
        server.placeholders.extend(value.map(|value| ("%a_b%".into(), value.into())));
        server.set_out("play d");
        server.assert_said(expected);
        assert_eq!(server.inside.len(), usize::from(expected == "Entering"));
    }
    let mut server = with("entry: { conditions: { if: '%a_b% = 1', message: 'Not you, {player}' } }");
    assert!(server.set_out("play d").contains("Not you, Ann"));
    for unreadable in ["level > 1", "'%a_b% > high'", "'%a_b%'"] {
        let files = Files::pit().dungeon_yml(&format!("entry: {{ conditions: [{unreadable}] }}"));
        assert_eq!(files.problems(), ["dungeon.yml:1 question!"]);
    }
}

#[test]
fn a_script_asks_about_a_placeholder_as_it_is_now() {
    let mut server = TestServer::fighting(Files::pit().triggers("floor-clear: 'if %a_b% > 1 then gold 100'"));
    server.placeholders.insert("%a_b%".into(), "2".into());
    server.tick(20);
    server.clear_room();
    assert_eq!(server.gold(), 112);
}

#[test]
fn only_the_owners_placeholders_are_marked_and_a_scoreboard_with_one_is_kept_fresh() {
    let files = (Files::pit().triggers("run-start: 'message {player} has 50% of %a_b%, or 5%'"))
        .file("lang/en.yml", "scoreboard: { entrance: '%c_d%' }");
    let mut server = TestServer::new(files);
    server.quit(ANN);
    server.join_as(ANN, "\u{2}%x_y%");
    server.set_out("play d");
    server.assert_said("\n%x_y% has 50% of \u{2}%a_b%, or 5%");
    server.effects.clear();
    server.tick(60);
    assert_eq!(server.count(|effect| matches!(effect, Effect::Sidebar { lines, .. } if lines == &["\u{2}%c_d%"])), 3);
}

#[test]
fn our_placeholders_follow_the_run_the_balance_and_the_rankings() {
    let mut server = TestServer::fighting(Files::pit().dungeon_yml("floors: 1"));
    let read = |server: &TestServer| {
        ["in_run", "mobs", "crystals", "top_d_normal_depth_1_name"].map(|name| server.placeholder(ANN, name).unwrap())
    };
    assert_eq!(read(&server), ["true", "1", "0", ""]);
    server.play_on();
    assert_eq!(read(&server), ["false", "0", "7", "Ann"]);
    server.command(None, "admin crystals Ann add 1");
    server.command(None, "admin strike 1");
    server.tick(41);
    assert_eq!(read(&server), ["false", "0", "8", ""]);
}

#[test]
fn other_plugins_hear_of_each_clear_and_each_players_end() {
    let mut server = TestServer::fighting_together(Files::pit().dungeon_yml("floors: 1"));
    server.play_on();
    let moments = server.effects.iter().filter_map(|effect| match effect {
        Effect::Announce { moment, player, .. } => Some((*moment, *player)),
        _ => None,
    });
    let expected = [
        (Moment::RoomClear, None),
        (Moment::FloorClear, None),
        (Moment::RunEnd, Some(ANN)),
        (Moment::RunEnd, Some(BOB)),
    ];
    assert_eq!(moments.collect::<Vec<_>>(), expected);
}

#[test]
fn a_call_never_overdraws_a_balance() {
    let mut server = TestServer::new(Files::pit());
    for (change, balance) in [(5, Some(5)), (-6, None), (i64::MIN, None), (-5, Some(0))] {
        server.send(Event::CalledAccount { call: 1, player: CAT, change });
        let Some(Effect::Return { stats, refusal, .. }) = server.effects.last() else { panic!("no answer") };
        assert_eq!((stats.as_ref().map(|stats| stats.crystals), refusal.is_none()), (balance, balance.is_some()));
    }
}

#[test]
fn where_worlds_have_their_own_inventories_items_wait_until_home() {
    for config in ["", "run: { rewards-at-home: yes }"] {
        let files = Files::pit().dungeon_yml("floor-clear: { rewards: 'give custom:Gems:Ruby' }");
        let mut server = TestServer::fighting(files.file("config.yml", config));
        if config.is_empty() {
            server.send(Event::InventorySwapped);
        }
        server.play_on();
        assert!(server.inventory(ANN).items.is_empty());
        server.inventory(ANN).is_full = true;
        server.assert_answer(Some(ANN), "claim all", "the item's plugin is back");
        server.inventory(ANN).is_full = false;
        server.command(Some(ANN), "claim all");
        assert_eq!(server.inventory(ANN).count("gems:Ruby"), 3);
    }
}

#[test]
fn a_self_test_that_gets_no_answers_still_ends_and_frees_its_room() {
    let mut server = TestServer::new(Files::pit());
    server.command(Some(ANN), "admin selftest");
    server.assert_answer(None, "admin selftest", "already under way");
    server.tick(600);
    server.assert_said("FAIL  Read the room's blocks back: the server gave no answer");
    server.assert_said("PASS  Write the database");
    assert!(server.plots.is_empty() && server.mobs.is_empty() && server.inside.is_empty());
}

#[test]
fn the_self_test_fails_a_mob_whose_health_was_reset_or_that_went_without_dying() {
    let mut server = TestServer::new(Files::pit());
    server.command(None, "admin selftest");
    server.tick(1);
    server.send(Event::BlocksCompared { wrong: Vec::new() });
    server.tick(6);
    let Some(Effect::Examine { asker, mobs }) = server.effects.last().cloned() else {
        panic!("no reading was asked for")
    };
    let reading = MobFigures { mob: mobs[0], health: 20.0, max_health: 20.0, armor: 0.0, glowing: false, level: None };
    server.send(Event::Examined { asker, readings: vec![reading] });
    server.tick(220);
    server.send(Event::MobGone { plot: server.mobs[&mobs[0]].plot, mob: mobs[0], share: None });
    server.tick(200);
    server.assert_said("FAIL  Scale the mob past the health cap: read 20, not 1024");
    server.assert_said("FAIL  Kill and remove");
}

#[test]
fn someone_whom_the_run_does_not_pay_needs_no_fee() {
    let mut server = with("entry: { fee: 10, paid-runs-a-day: 0 }");
    assert!(server.set_out("play d").contains("Entering"));
}

#[test]
fn a_stop_before_the_first_room_gives_the_fee_back() {
    let mut server = with("entry: { fee: 10, warm-up-seconds: 0 }");
    server.money.insert(ANN, 10.0);
    server.command(Some(ANN), "play d");
    assert_eq!(server.money[&ANN], 0.0);
    server.send(Event::Shutdown);
    assert_eq!(server.money[&ANN], 10.0);
}

#[test]
fn no_ranking_is_read_until_placeholder_api_has_the_placeholders() {
    let mut server = TestServer::empty(Files::pit(), cinderdeep_store::Store::new(None));
    server.tick(1300);
    let has_rankings = |effect: &Effect| match effect {
        Effect::PublishChanges { values, .. } => values.keys().any(|key| key.starts_with("top_")),
        _ => false,
    };
    assert_eq!(server.count(has_rankings), 0);
    server.send(Event::PlaceholdersOffered);
    server.tick(41);
    assert_eq!(server.count(has_rankings), 1);
}

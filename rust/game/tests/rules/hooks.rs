//! Other plugins: money, placeholders and the API.

use cinderdeep_base::wire::{Effect, Event, Moment, Reading};

use crate::support::{ANN, BOB, CAT, Files, Table};

fn with(dungeon_yml: &str) -> Table {
    Table::new(Files::pit().dungeon_yml(&format!("floors: 1\n{dungeon_yml}")))
}

#[test]
fn a_fee_is_taken_from_everyone_or_no_one() {
    let mut table = with("entry: { fee: 10 }");
    table.team_up();
    table.money = [(ANN, 10.0), (BOB, 9.0)].into();
    assert!(table.set_out("play d").contains("Bob can't pay the fee of 10."));
    table.money.insert(BOB, 11.0);
    table.set_out("play d");
    assert_eq!(table.money, [(ANN, 0.0), (BOB, 1.0)].into());
    table.assert_answer(None, "admin history Bob", "fee: 10");
}

#[test]
fn a_run_that_never_starts_costs_no_fee_and_no_cooldown() {
    type Mishap = fn(&mut Table) -> &mut bool;
    let mishaps: [Mishap; 3] =
        [|table| &mut table.fail_builds, |table| &mut table.refuse_teleports, |table| &mut table.cancel_runs];
    for mishap in mishaps {
        let mut table = with("entry: { fee: 10, cooldown-seconds: 60 }");
        table.money.insert(ANN, 10.0);
        *mishap(&mut table) = true;
        table.set_out("play d");
        table.tick(40);
        assert_eq!((table.inside.len(), table.money[&ANN]), (0, 10.0));
        *mishap(&mut table) = false;
        assert!(table.set_out("play d").contains("Entering"));
    }
}

#[test]
fn without_an_economy_a_fee_bars_the_way_and_money_waits_to_be_claimed() {
    let mut table =
        with("modes: { free: { rewards: 1.5 }, paid: { entry: { fee: 1 } } }\nfloor-clear: { rewards: money 5 }");
    table.has_economy = false;
    assert!(table.set_out("play d paid").contains("no economy"));
    table.begin("d");
    table.play_on();
    table.has_economy = true;
    (0..2).for_each(|_| drop(table.command(Some(ANN), "claim all")));
    assert_eq!(table.money[&ANN], 7.5);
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
        ("%a_b% != vip", None, "No plugin knows the placeholder %a_b%"),
    ];
    for (condition, value, expected) in cases {
        let mut table = with(&format!("entry: {{ conditions: ['{condition}'] }}"));
        table.placeholders.extend(value.map(|value| ("%a_b%".into(), value.into())));
        table.set_out("play d");
        table.assert_said(expected);
        assert_eq!(table.inside.len(), usize::from(expected == "Entering"));
    }
    let mut table = with("entry: { conditions: { if: '%a_b% = 1', message: 'Not you, {player}' } }");
    assert!(table.set_out("play d").contains("Not you, Ann"));
    for unreadable in ["level > 1", "'%a_b% > high'", "'%a_b%'"] {
        let files = Files::pit().dungeon_yml(&format!("entry: {{ conditions: [{unreadable}] }}"));
        assert_eq!(files.problems(), ["dungeon.yml:1 question!"]);
    }
}

#[test]
fn a_script_asks_about_a_placeholder_as_it_is_now() {
    let mut table = Table::fighting(Files::pit().triggers("floor-clear: 'if %a_b% > 1 then gold 100'"));
    table.placeholders.insert("%a_b%".into(), "2".into());
    table.tick(20);
    table.clear_room();
    assert_eq!(table.gold(), 112);
}

#[test]
fn only_the_owners_placeholders_are_marked_and_a_scoreboard_with_one_is_kept_fresh() {
    let files = (Files::pit().triggers("run-start: 'message {player} has 50% of %a_b%, or 5%'"))
        .file("lang/en.yml", "scoreboard: { entrance: '%c_d%' }");
    let mut table = Table::new(files);
    table.quit(ANN);
    table.join_as(ANN, "\u{2}%x_y%");
    table.set_out("play d");
    table.assert_said("\n%x_y% has 50% of \u{2}%a_b%, or 5%");
    table.effects.clear();
    table.tick(60);
    assert_eq!(table.count(|effect| matches!(effect, Effect::Sidebar { lines, .. } if lines == &["\u{2}%c_d%"])), 3);
}

#[test]
fn our_placeholders_follow_the_run_the_balance_and_the_rankings() {
    let mut table = Table::fighting(Files::pit().dungeon_yml("floors: 1"));
    let read = |table: &Table| {
        ["in_run", "mobs", "crystals", "top_d_normal_depth_1_name"].map(|name| table.placeholder(ANN, name).unwrap())
    };
    assert_eq!(read(&table), ["true", "1", "0", ""]);
    table.play_on();
    assert_eq!(read(&table), ["false", "0", "7", "Ann"]);
    table.command(None, "admin crystals Ann add 1");
    table.command(None, "admin strike 1");
    table.tick(41);
    assert_eq!(read(&table), ["false", "0", "8", ""]);
}

#[test]
fn other_plugins_hear_of_each_clear_and_each_players_end() {
    let mut table = Table::fighting_together(Files::pit().dungeon_yml("floors: 1"));
    table.play_on();
    let moments = table.effects.iter().filter_map(|effect| match effect {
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
    let mut table = Table::new(Files::pit());
    for (change, balance) in [(5, Some(5)), (-6, None), (i64::MIN, None), (-5, Some(0))] {
        table.send(Event::CalledAccount { call: 1, player: CAT, change });
        let Some(Effect::Return { stats, refusal, .. }) = table.effects.last() else { panic!("no answer") };
        assert_eq!((stats.as_ref().map(|stats| stats.crystals), refusal.is_none()), (balance, balance.is_some()));
    }
}

#[test]
fn where_worlds_have_their_own_inventories_items_wait_until_home() {
    for config in ["", "run: { rewards-at-home: yes }"] {
        let files = Files::pit().dungeon_yml("floor-clear: { rewards: 'give custom:Gems:Ruby' }");
        let mut table = Table::fighting(files.file("config.yml", config));
        if config.is_empty() {
            table.send(Event::InventorySwapped);
        }
        table.play_on();
        assert!(table.pockets(ANN).items.is_empty());
        table.pockets(ANN).is_full = true;
        table.assert_answer(Some(ANN), "claim all", "the plugin that makes it");
        table.pockets(ANN).is_full = false;
        table.command(Some(ANN), "claim all");
        assert_eq!(table.pockets(ANN).count("gems:Ruby"), 3);
    }
}

#[test]
fn a_self_test_that_gets_no_answers_still_ends_and_frees_its_room() {
    let mut table = Table::new(Files::pit());
    table.command(Some(ANN), "admin selftest");
    table.assert_answer(None, "admin selftest", "already under way");
    table.tick(600);
    table.assert_said("FAIL  Read its blocks back: the server gave no answer");
    table.assert_said("PASS  Write the database");
    assert!(table.plots.is_empty() && table.mobs.is_empty() && table.inside.is_empty());
}

#[test]
fn the_self_test_fails_a_mob_whose_health_was_reset_or_that_went_without_dying() {
    let mut table = Table::new(Files::pit());
    table.command(None, "admin selftest");
    table.tick(1);
    table.send(Event::BlocksCompared { wrong: Vec::new() });
    table.tick(6);
    let Some(Effect::Examine { asker, mobs }) = table.effects.last().cloned() else {
        panic!("no reading was asked for")
    };
    let reading = Reading { mob: mobs[0], health: 20.0, max_health: 20.0, armor: 0.0, glowing: false, level: None };
    table.send(Event::Examined { asker, readings: vec![reading] });
    table.tick(220);
    table.send(Event::MobGone { plot: table.mobs[&mobs[0]].plot, mob: mobs[0], share: None });
    table.tick(200);
    table.assert_said("FAIL  Scale it past the cap: read 20, not 1024");
    table.assert_said("FAIL  Kill it");
}

#[test]
fn someone_whom_the_run_does_not_pay_needs_no_fee() {
    let mut table = with("entry: { fee: 10, paid-runs-a-day: 0 }");
    assert!(table.set_out("play d").contains("Entering"));
}

#[test]
fn a_stop_before_the_first_room_gives_the_fee_back() {
    let mut table = with("entry: { fee: 10, warm-up-seconds: 0 }");
    table.money.insert(ANN, 10.0);
    table.command(Some(ANN), "play d");
    assert_eq!(table.money[&ANN], 0.0);
    table.send(Event::Shutdown);
    assert_eq!(table.money[&ANN], 10.0);
}

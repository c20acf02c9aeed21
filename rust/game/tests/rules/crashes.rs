//! Restarts, kills, and a database that is out of order.

use std::fs;

use cinderdeep_base::wire::{Effect, Event};
use cinderdeep_records::{Deed, Request};
use cinderdeep_store::Clerk;
use rusqlite::Connection;

use crate::support::{ANN, BOB, Files, Table};

fn files() -> Files {
    Files::pit().dungeon_yml("floors: 2\nfloor-clear: { rewards: [give diamond, 'command pay {player}'] }")
}

fn payments(table: &Table) -> usize {
    table.count(|effect| matches!(effect, Effect::RunCommand { .. }))
}

/// Ann in the second floor's room, with 7 crystals carried.
fn halfway(files: Files) -> Table {
    let mut table = Table::fighting(files);
    table.clear_room();
    table.take_door(0);
    table
}

#[test]
fn a_kill_at_any_step_leaves_each_item_and_crystal_exactly_once() {
    for (steps, saves_at_the_end) in (0..).flat_map(|steps| [(steps, false), (steps, true)]) {
        let mut table = Table::fighting(files());
        table.autosave();
        table.steps_left = steps;
        table.play_on();
        let (was_killed, paid) = (table.steps_left == 0, payments(&table));
        if saves_at_the_end {
            table.autosave();
        }

        let mut table = table.after_crash();
        assert!(!table.pockets(ANN).has_ticket, "stranded after {steps} steps");
        table.set_out("resume");
        table.play_on();
        table.command(Some(ANN), "claim all");
        assert_eq!((table.pockets(ANN).count("diamond"), table.banked("Ann")), (2, 16), "after {steps} steps");
        let is_in_doubt = table.command(None, "admin history Ann").contains("May not have run: /pay Ann");
        let paid = paid + payments(&table);
        assert!(paid == 2 || paid == 1 && is_in_doubt, "{paid} commands after {steps} steps");
        if !was_killed {
            return assert!(steps > 50);
        }
    }
}

#[test]
fn a_resumed_run_has_its_doors_gold_cards_and_scaling() {
    let files = (Files::pit().rooms("rest", 3).rooms("shop", 3).floors("default: { rooms: 6 }"))
        .cards("cards: { heart: { stacks: 3, effects: { max-health: 2 } } }")
        .triggers("run-start: [card heart, card heart, gold 70, rogue scale health=3]");
    let mut table = Table::fighting(files);
    let seen = |table: &mut Table| (table.doors(), table.gold(), table.mobs[&table.first_mob()].health);
    let before = seen(&mut table);
    let mut table = table.after_restart();
    table.assert_said("/cd resume");
    table.set_out("resume");
    table.tick(40);
    assert_eq!(seen(&mut table), before);
    assert!(table.effects.contains(&Effect::Bless { player: ANN, max_health: 4.0, speed: 0.0, attack_speed: 0.0 }));
}

#[test]
fn the_rest_of_a_party_follows_whoever_resumes() {
    let mut table = Table::fighting_together(files()).after_crash();
    table.command(Some(BOB), "resume");
    table.tick(63);
    table.assert_said("Bob has resumed your run.");
    table.set_out("resume");
    assert_eq!(table.inside[&BOB], table.plot());
}

#[test]
fn a_run_that_is_not_resumed_banks_all_it_carried() {
    let mut stale = halfway(files());
    stale.clock += 24 * 3600;
    let mut stale = stale.after_crash();
    stale.assert_answer(Some(ANN), "resume", "no run to resume");
    let mut replaced = halfway(files()).after_crash();
    replaced.set_out("play d");
    assert_eq!([stale.banked("Ann"), replaced.banked("Ann")], [7, 7]);
}

#[test]
fn a_member_who_moves_on_after_a_restart_banks_all() {
    let files = Files::pit().dungeon_yml("floor-clear: { crystals: 100 }");
    let mut table = Table::fighting_together(files);
    table.clear_room();
    table.take_door(0);
    let mut table = table.after_crash();
    table.command(Some(ANN), "resume");
    table.tick(30);
    table.command(Some(BOB), "play d");
    table.tick(100);
    assert_eq!(table.banked("Bob"), 100);
}

#[test]
fn a_wipe_cannot_be_undone_by_a_crash() {
    let mut table = halfway(files());
    table.die(ANN);
    table.after_crash().assert_answer(Some(ANN), "resume", "no run to resume");
}

#[test]
fn a_run_whose_rooms_the_owner_removed_banks_all_it_carried() {
    let mut table = halfway(files());
    table.files = Files::new().rooms("rest", 1);
    let mut table = table.after_restart();
    assert!(table.set_out("resume").contains("changed too much"));
    assert_eq!(table.banked("Ann"), 7);
}

#[test]
fn with_the_database_locked_play_goes_on_and_its_pay_arrives_later() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cinderdeep.db");
    let mut table = Table::empty(files(), Clerk::new(Some(folder.path().into())));
    table.open();
    table.begin("d");
    let lock = Connection::open(&path).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    table.play_on();
    table.assert_said("another program holds its lock");
    table.assert_said("Victory!");
    assert!(table.set_out("play d").contains("The database is out of order."));

    drop(lock);
    table.retry_store();
    table.assert_said("back in order");
    assert_eq!((table.pockets(ANN).count("diamond"), table.banked("Ann")), (2, 16));
}

#[test]
fn a_damaged_or_newer_database_is_named_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let [foreign, torn, newer] =
        ["foreign", "torn", "newer"].map(|name| folder.path().join(name).join("cinderdeep.db"));
    [&foreign, &torn, &newer].into_iter().for_each(|file| fs::create_dir(file.parent().unwrap()).unwrap());
    fs::write(&foreign, "not a database, but somebody's notes").unwrap();
    Table::empty(files(), Clerk::new(torn.parent().map(Into::into))).open();
    let mut bytes = fs::read(&torn).unwrap();
    bytes[4096..12_288].fill(0xAB);
    fs::write(&torn, bytes).unwrap();
    Connection::open(&newer).unwrap().execute_batch("PRAGMA user_version = 999").unwrap();

    for (path, cause) in [(foreign, "it is damaged"), (torn, "it is damaged"), (newer, "a later version")] {
        let before = fs::read(&path).unwrap();
        let mut table = Table::empty(files(), Clerk::new(path.parent().map(Into::into)));
        table.open();
        table.set_out("play d");
        table.retry_store();
        table.assert_answer(None, "admin status", cause);
        table.send(Event::Shutdown);
        drop(table);
        assert!(fs::read(&path).unwrap() == before, "{path:?} was changed");
    }
}

#[test]
fn a_saved_run_is_no_way_out_of_a_fight_or_past_a_permission() {
    let mut table = halfway(Files::pit().dungeon_yml("entry: { permission: vip, cooldown-seconds: 60 }")).after_crash();
    table.command(Some(ANN), "resume");
    table.send(Event::Harmed { player: ANN });
    table.tick(100);
    table.forbidden.insert(ANN);
    table.set_out("resume");
    assert!(table.inside.is_empty());
    table.forbidden.clear();
    table.set_out("resume");
    assert_eq!(table.inside.len(), 1);
}

#[test]
fn a_member_who_has_set_out_for_another_run_leaves_no_empty_one_behind() {
    let mut table = Table::fighting_together(files()).after_crash();
    table.command(Some(ANN), "resume");
    table.tick(30);
    table.command(Some(BOB), "play d");
    table.tick(35);
    table.command(Some(BOB), "leave");
    table.play_on();
    table.assert_answer(Some(BOB), "resume", "no run to resume");
}

#[test]
fn after_a_restart_a_shop_delivers_each_ware_once_in_whatever_order() {
    let shop = "type: shop\nshop: [{ item: bread, price: 0 }, { item: coal, price: 0 }]";
    let mut table = Table::fighting(Files::new().floors("default: { rooms: 1, first: shop }").room("a", shop));
    table.step_on_altar(ANN);
    table.click(ANN, "bread");
    let mut table = table.after_restart();
    table.set_out("resume");
    table.tick(20);
    table.step_on_altar(ANN);
    table.click(ANN, "coal");
    table.click(ANN, "bread");
    assert_eq!(["bread", "coal"].map(|id| table.pockets(ANN).count(id)), [1, 1]);
}

#[test]
fn a_run_that_the_server_died_before_starting_costs_no_try() {
    for steps in 0..12 {
        let mut table = Table::new(Files::pit().dungeon_yml("entry: { cooldown-seconds: 60, warm-up-seconds: 0 }"));
        table.steps_left = steps;
        table.command(Some(ANN), "play d");
        let mut table = table.after_crash();
        table.set_out("resume");
        table.set_out("play d");
        assert_eq!(table.inside.len(), 1, "after {steps} steps");
    }
}

#[test]
fn a_database_replaced_during_a_run_takes_its_crystals_and_gives_its_number_to_no_other() {
    let mut table = halfway(files());
    table.clerk = Clerk::new(None);
    table.command(None, "admin reload");
    table.command(Some(BOB), "play d");
    table.tick(63);
    table.assert_answer(None, "admin runs", "under way: 2");
    table.play_on();
    table.quit(ANN);
    table.join(ANN);
    assert_eq!(table.banked("Ann"), 16);
}

#[test]
fn a_key_is_spent_exactly_once_whether_or_not_the_inventory_was_saved() {
    for is_saved in [false, true] {
        let mut table = Table::new(Files::pit().dungeon_yml("entry: { key: stick }"));
        (0..3).for_each(|_| table.pockets(ANN).put("stick"));
        table.autosave();
        table.begin("d");
        if is_saved {
            table.autosave();
        }
        assert_eq!(table.after_crash().after_crash().after_restart().after_restart().pockets(ANN).count("stick"), 2);
    }
}

#[test]
fn a_key_buys_a_run_or_comes_back_wherever_the_server_dies() {
    for (steps, is_saved) in (0..).flat_map(|steps| [(steps, false), (steps, true)]) {
        let mut table = Table::new(Files::pit().dungeon_yml("entry: { key: stick, warm-up-seconds: 0 }"));
        table.team_up();
        [ANN, BOB].into_iter().for_each(|player| table.pockets(player).put("stick"));
        table.autosave();
        table.command(Some(ANN), "play d");
        table.steps_left = steps;
        table.command(Some(BOB), "ready");
        table.tick(1);
        let was_killed = table.steps_left == 0;
        if is_saved {
            table.autosave();
        }
        let mut table = table.after_crash();
        for player in [ANN, BOB] {
            table.command(Some(player), "claim all");
            table.command(Some(player), "resume");
            table.tick(5);
        }
        for player in [ANN, BOB] {
            let runs = u32::from(table.inside.contains_key(&player));
            assert_eq!(table.pockets(player).count("stick") + runs, 1, "after {steps} steps, saved: {is_saved}");
        }
        if !was_killed {
            return assert_eq!(table.inside.len(), 2);
        }
    }
}

/// Ann and Bob have paid a stick each. Only Ann is back, and the server died before their run was saved.
fn with_a_run_unstarted(is_saved: bool) -> Table {
    let mut table = Table::new(Files::pit().dungeon_yml("entry: { key: stick, warm-up-seconds: 0 }"));
    table.team_up();
    [ANN, BOB].into_iter().for_each(|player| table.pockets(player).put("stick"));
    table.autosave();
    table.command(Some(ANN), "play d");
    table.loses = |request| matches!(request, Request::Deed(Deed::Save { .. }));
    table.command(Some(BOB), "ready");
    table.tick(1);
    assert_eq!(table.pockets(BOB).count("stick"), 0);
    if is_saved {
        table.autosave();
    }
    let mut table = table.restarted();
    table.tick(1);
    table.join(ANN);
    table
}

#[test]
fn a_refund_of_a_run_that_never_started_leaves_one_key() {
    for is_saved in [false, true] {
        let mut table = with_a_run_unstarted(is_saved);
        table.command(None, "admin refund 1");
        for _ in 0..3 {
            table.join(BOB);
            table.command(Some(BOB), "claim all");
            assert_eq!(table.pockets(BOB).count("stick"), 1, "saved: {is_saved}");
            table.quit(BOB);
        }
    }
}

#[test]
fn the_key_of_a_run_that_never_started_outlasts_a_long_absence_and_a_join_with_another_file() {
    let mut table = with_a_run_unstarted(true);
    table.clock += 30 * 86_400;
    table.tick(1);
    let (name, locale, token) = ("Bob".into(), "en_us".into(), i64::MIN / 2);
    table.send(Event::Joined { player: BOB, name, locale, world: None, away: false, token, receipts: vec![token] });
    table.send(Event::Quit { player: BOB });
    table.join(BOB);
    table.command(Some(BOB), "claim all");
    assert_eq!(table.pockets(BOB).count("stick"), 1);
}

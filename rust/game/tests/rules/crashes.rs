//! Restarts, kills, and a database that is out of order.

use std::fs;

use cinderdeep_base::wire::{Effect, Event};
use cinderdeep_records::{DurableWrite, Operation};
use cinderdeep_store::Store;
use rusqlite::Connection;

use crate::support::{ANN, BOB, Files, TestServer};

fn files() -> Files {
    Files::pit().dungeon_yml("floors: 2\nfloor-clear: { rewards: [give diamond, 'command pay {player}'] }")
}

fn payments(server: &TestServer) -> usize {
    server.count(|effect| matches!(effect, Effect::RunCommand { .. }))
}

/// Ann in the second floor's room, with 7 crystals carried.
fn halfway(files: Files) -> TestServer {
    let mut server = TestServer::fighting(files);
    server.clear_room();
    server.take_door(0);
    server
}

#[test]
fn a_kill_at_any_step_leaves_each_item_and_crystal_exactly_once() {
    for (steps, saves_at_the_end) in (0..).flat_map(|steps| [(steps, false), (steps, true)]) {
        let mut server = TestServer::fighting(files());
        server.autosave();
        server.steps_left = steps;
        server.play_on();
        let (was_killed, paid) = (server.steps_left == 0, payments(&server));
        if saves_at_the_end {
            server.autosave();
        }

        let mut server = server.after_crash();
        assert!(!server.inventory(ANN).has_ticket, "stranded after {steps} steps");
        server.set_out("resume");
        server.play_on();
        server.command(Some(ANN), "claim all");
        assert_eq!((server.inventory(ANN).count("diamond"), server.banked("Ann")), (2, 16), "after {steps} steps");
        let is_in_doubt = server.command(None, "admin history Ann").contains("May not have run: /pay Ann");
        let paid = paid + payments(&server);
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
    let mut server = TestServer::fighting(files);
    let seen = |server: &mut TestServer| (server.doors(), server.gold(), server.mobs[&server.first_mob()].health);
    let before = seen(&mut server);
    let mut server = server.after_restart();
    server.assert_said("/cd resume");
    server.set_out("resume");
    server.tick(40);
    assert_eq!(seen(&mut server), before);
    assert!(server.effects.contains(&Effect::Bless { player: ANN, max_health: 4.0, speed: 0.0, attack_speed: 0.0 }));
}

#[test]
fn the_rest_of_a_party_follows_whoever_resumes() {
    let mut server = TestServer::fighting_together(files()).after_crash();
    server.command(Some(BOB), "resume");
    server.tick(63);
    server.assert_said("Bob has resumed your run.");
    server.set_out("resume");
    assert_eq!(server.inside[&BOB], server.plot());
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
    let mut server = TestServer::fighting_together(files);
    server.clear_room();
    server.take_door(0);
    let mut server = server.after_crash();
    server.command(Some(ANN), "resume");
    server.tick(30);
    server.command(Some(BOB), "play d");
    server.tick(100);
    assert_eq!(server.banked("Bob"), 100);
}

#[test]
fn a_wipe_cannot_be_undone_by_a_crash() {
    let mut server = halfway(files());
    server.die(ANN);
    server.after_crash().assert_answer(Some(ANN), "resume", "no run to resume");
}

#[test]
fn a_run_whose_rooms_the_owner_removed_banks_all_it_carried() {
    let mut server = halfway(files());
    server.files = Files::new().rooms("rest", 1);
    let mut server = server.after_restart();
    assert!(server.set_out("resume").contains("changed too much"));
    assert_eq!(server.banked("Ann"), 7);
}

#[test]
fn with_the_database_locked_play_goes_on_and_its_pay_arrives_later() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cinderdeep.db");
    let mut server = TestServer::empty(files(), Store::new(Some(folder.path().into())));
    server.open();
    server.begin("d");
    let lock = Connection::open(&path).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    server.play_on();
    server.assert_said("another program holds its lock");
    server.assert_said("Victory!");
    assert!(server.set_out("play d").contains("The database is out of order."));

    drop(lock);
    server.retry_store();
    server.assert_said("back in order");
    assert_eq!((server.inventory(ANN).count("diamond"), server.banked("Ann")), (2, 16));
}

#[test]
fn a_damaged_or_newer_database_is_named_and_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let [foreign, torn, newer] =
        ["foreign", "torn", "newer"].map(|name| folder.path().join(name).join("cinderdeep.db"));
    [&foreign, &torn, &newer].into_iter().for_each(|file| fs::create_dir(file.parent().unwrap()).unwrap());
    fs::write(&foreign, "not a database, but somebody's notes").unwrap();
    TestServer::empty(files(), Store::new(torn.parent().map(Into::into))).open();
    let mut bytes = fs::read(&torn).unwrap();
    bytes[4096..12_288].fill(0xAB);
    fs::write(&torn, bytes).unwrap();
    Connection::open(&newer).unwrap().execute_batch("PRAGMA user_version = 999").unwrap();

    for (path, cause) in [(foreign, "it is damaged"), (torn, "it is damaged"), (newer, "a later version")] {
        let before = fs::read(&path).unwrap();
        let mut server = TestServer::empty(files(), Store::new(path.parent().map(Into::into)));
        server.open();
        server.set_out("play d");
        server.retry_store();
        server.assert_answer(None, "admin status", cause);
        server.send(Event::Shutdown);
        drop(server);
        assert!(fs::read(&path).unwrap() == before, "{path:?} was changed");
    }
}

#[test]
fn a_large_database_is_not_read_at_a_start_and_is_left_alone_once_its_damage_is_met() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cinderdeep.db");
    let mut server = TestServer::empty(files(), Store::new(Some(folder.path().into())));
    server.open();
    server.store = Store::new(None);
    let db = Connection::open(&path).unwrap();
    db.execute_batch("INSERT INTO news VALUES ('ballast', 1, zeroblob(17000000))").unwrap();
    let page: usize =
        db.query_row("SELECT rootpage FROM sqlite_schema WHERE name = 'results'", (), |row| row.get(0)).unwrap();
    drop(db);
    let whole = fs::read(&path).unwrap();
    let mut damaged = whole.clone();
    damaged[(page - 1) * 4096..page * 4096].fill(0xAB);
    fs::write(&path, damaged).unwrap();

    let mut server = server.after_crash_in(folder.path());
    server.assert_answer(None, "stats Ann", "Runs: 0");
    server.command(None, "admin stats d");
    server.retry_store();
    server.command(None, "admin reload");
    server.assert_answer(None, "admin status", "it is damaged");
    fs::write(&path, whole).unwrap();
    fs::File::options().write(true).open(&path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    server.retry_store();
    server.assert_said("back in order");
}

#[test]
fn a_saved_run_is_no_way_out_of_a_fight_or_past_a_permission() {
    let mut server =
        halfway(Files::pit().dungeon_yml("entry: { permission: vip, cooldown-seconds: 60 }")).after_crash();
    server.command(Some(ANN), "resume");
    server.send(Event::Harmed { player: ANN });
    server.tick(100);
    server.forbidden.insert(ANN);
    server.set_out("resume");
    assert!(server.inside.is_empty());
    server.forbidden.clear();
    server.set_out("resume");
    assert_eq!(server.inside.len(), 1);
}

#[test]
fn a_member_who_has_set_out_for_another_run_leaves_no_empty_one_behind() {
    let mut server = TestServer::fighting_together(files()).after_crash();
    server.command(Some(ANN), "resume");
    server.tick(30);
    server.command(Some(BOB), "play d");
    server.tick(35);
    server.command(Some(BOB), "leave");
    server.play_on();
    server.assert_answer(Some(BOB), "resume", "no run to resume");
}

#[test]
fn after_a_restart_a_shop_delivers_each_ware_once_in_whatever_order() {
    let shop = "type: shop\nshop: [{ item: bread, price: 0 }, { item: coal, price: 0 }]";
    let mut server = TestServer::fighting(Files::new().floors("default: { rooms: 1, first: shop }").room("a", shop));
    server.step_on_altar(ANN);
    server.click(ANN, "bread");
    let mut server = server.after_restart();
    server.set_out("resume");
    server.tick(20);
    server.step_on_altar(ANN);
    server.click(ANN, "coal");
    server.click(ANN, "bread");
    assert_eq!(["bread", "coal"].map(|id| server.inventory(ANN).count(id)), [1, 1]);
}

#[test]
fn a_run_that_the_server_died_before_starting_costs_no_try() {
    for steps in 0..12 {
        let mut server =
            TestServer::new(Files::pit().dungeon_yml("entry: { cooldown-seconds: 60, warm-up-seconds: 0 }"));
        server.steps_left = steps;
        server.command(Some(ANN), "play d");
        let mut server = server.after_crash();
        server.set_out("resume");
        server.set_out("play d");
        assert_eq!(server.inside.len(), 1, "after {steps} steps");
    }
}

#[test]
fn a_database_replaced_during_a_run_takes_its_crystals_and_gives_its_number_to_no_other() {
    let mut server = halfway(files());
    server.store = Store::new(None);
    server.command(None, "admin reload");
    server.command(Some(BOB), "play d");
    server.tick(63);
    server.assert_answer(None, "admin runs", "under way: 2");
    server.play_on();
    server.quit(ANN);
    server.join(ANN);
    assert_eq!(server.banked("Ann"), 16);
}

#[test]
fn a_key_is_spent_exactly_once_whether_or_not_the_inventory_was_saved() {
    for is_saved in [false, true] {
        let mut server = TestServer::new(Files::pit().dungeon_yml("entry: { key: stick }"));
        (0..3).for_each(|_| server.inventory(ANN).put("stick"));
        server.autosave();
        server.begin("d");
        if is_saved {
            server.autosave();
        }
        assert_eq!(server.after_crash().after_crash().after_restart().after_restart().inventory(ANN).count("stick"), 2);
    }
}

#[test]
fn a_key_buys_a_run_or_comes_back_wherever_the_server_dies() {
    for (steps, is_saved) in (0..).flat_map(|steps| [(steps, false), (steps, true)]) {
        let mut server = TestServer::new(Files::pit().dungeon_yml("entry: { key: stick, warm-up-seconds: 0 }"));
        server.team_up();
        [ANN, BOB].into_iter().for_each(|player| server.inventory(player).put("stick"));
        server.autosave();
        server.command(Some(ANN), "play d");
        server.steps_left = steps;
        server.command(Some(BOB), "ready");
        server.tick(1);
        let was_killed = server.steps_left == 0;
        if is_saved {
            server.autosave();
        }
        let mut server = server.after_crash();
        for player in [ANN, BOB] {
            server.command(Some(player), "claim all");
            server.command(Some(player), "resume");
            server.tick(5);
        }
        for player in [ANN, BOB] {
            let runs = u32::from(server.inside.contains_key(&player));
            assert_eq!(server.inventory(player).count("stick") + runs, 1, "after {steps} steps, saved: {is_saved}");
        }
        if !was_killed {
            return assert_eq!(server.inside.len(), 2);
        }
    }
}

/// Ann and Bob have paid a stick each. Only Ann is back, and the server died before their run was saved.
fn with_a_run_unstarted(is_saved: bool) -> TestServer {
    let mut server = TestServer::new(Files::pit().dungeon_yml("entry: { key: stick, warm-up-seconds: 0 }"));
    server.team_up();
    [ANN, BOB].into_iter().for_each(|player| server.inventory(player).put("stick"));
    server.autosave();
    server.command(Some(ANN), "play d");
    server.loses = |request| matches!(request, Operation::Write(DurableWrite::Save { .. }));
    server.command(Some(BOB), "ready");
    server.tick(1);
    assert_eq!(server.inventory(BOB).count("stick"), 0);
    if is_saved {
        server.autosave();
    }
    let mut server = server.restarted();
    server.tick(1);
    server.join(ANN);
    server
}

#[test]
fn a_refund_of_a_run_that_never_started_leaves_one_key() {
    for is_saved in [false, true] {
        let mut server = with_a_run_unstarted(is_saved);
        server.command(None, "admin refund 1");
        for _ in 0..3 {
            server.join(BOB);
            server.command(Some(BOB), "claim all");
            assert_eq!(server.inventory(BOB).count("stick"), 1, "saved: {is_saved}");
            server.quit(BOB);
        }
    }
}

#[test]
fn the_key_of_a_run_that_never_started_outlasts_a_long_absence_and_a_join_with_another_file() {
    let mut server = with_a_run_unstarted(true);
    server.clock += 30 * 86_400;
    server.tick(1);
    let (name, locale, token) = ("Bob".into(), "en_us".into(), i64::MIN / 2);
    server.send(Event::Joined { player: BOB, name, locale, world: None, away: false, token, receipts: vec![token] });
    server.send(Event::Quit { player: BOB });
    server.join(BOB);
    server.command(Some(BOB), "claim all");
    assert_eq!(server.inventory(BOB).count("stick"), 1);
}

//! Several servers on one database. `./dev test --mysql` runs these.

use std::path::Path;
use std::sync::Barrier;
use std::thread;

use cinderdeep_base::wire::Event;
use cinderdeep_store::Clerk;

use crate::support::relay::{Cable, Relay};
use crate::support::{ANN, BOB, CAT, Files, Table, mysql};

fn files() -> Files {
    Files::pit().dungeon_yml("floors: 2\nfloor-clear: { rewards: give diamond }")
}

struct Network {
    port: u16,
    prefix: String,
}

impl Network {
    fn new() -> Self {
        Self { port: mysql::port().expect("the port of a MySQL server"), prefix: mysql::fresh_prefix() }
    }

    fn config(&self, name: &str) -> String {
        format!("{}  server-name: {name}\n", mysql::config(self.port, &self.prefix))
    }

    fn server(&self, name: &str, files: Files) -> Table {
        start(files, &self.config(name), None)
    }

    fn pair(files: &Files) -> [Table; 2] {
        let network = Self::new();
        ["a", "b"].map(|name| network.server(name, files.clone()))
    }

    fn behind_relay(&self, name: &str, folder: &Path) -> (Table, Relay) {
        let relay = Relay::to(self.port);
        let config = Self { port: relay.port, prefix: self.prefix.clone() }.config(name) + "  tls: off";
        (start(files(), &config, Some(folder)), relay)
    }
}

fn start(files: Files, config: &str, folder: Option<&Path>) -> Table {
    let mut table = Table::empty(files.file("config.yml", config), Clerk::new(folder.map(Into::into)));
    table.open();
    table
}

fn rejoin(table: &mut Table) {
    table.quit(ANN);
    table.join(ANN);
}

/// Both servers start at the same moment.
fn race<T: Send>(servers: &mut [Table; 2], act: impl Fn(&mut Table) -> T + Sync) -> Vec<T> {
    let (gate, act) = (&Barrier::new(2), &act);
    thread::scope(|scope| {
        let start = |table| {
            scope.spawn(move || {
                gate.wait();
                act(table)
            })
        };
        let threads: Vec<_> = servers.iter_mut().map(start).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
#[ignore = "needs MySQL"]
fn balances_blades_rankings_and_switches_are_the_same_on_every_server() {
    let [a, mut b] = Network::pair(&files());
    let mut a = a.with_blades();
    a.begin("d");
    a.play_on();
    a.blade(ANN, "temper");
    a.command(None, "admin close d");
    b.assert_blade(ANN, "temper", "too hot");
    assert_eq!((b.banked("Ann"), b.power(ANN)), (16, a.power(ANN)));
    for line in ["top", "blade top"] {
        b.assert_answer(None, line, &a.command(None, line));
    }
    b.tick(1300);
    b.assert_answer(Some(BOB), "play d", "closed");
    assert_eq!(b.placeholder(ANN, "top_d_normal_depth_1_name").unwrap(), "Ann");
}

#[test]
#[ignore = "needs MySQL"]
fn a_duel_crosses_servers() {
    let [a, mut b] = Network::pair(&files());
    let mut a = a.with_blades();
    a.quit(BOB);
    b.quit(ANN);
    b.tick(300);
    a.blade(ANN, "duel Bob");
    b.tick(40);
    b.assert_said("challenges you");
    let result = b.blade(BOB, "accept");
    a.tick(40);
    a.assert_said(&result);
}

#[test]
#[ignore = "needs MySQL"]
fn purchases_check_ins_and_duels_that_race_happen_once() {
    let [a, b] = Network::pair(&files().file("blades.yml", "charms: { most-held: 99 }"));
    let mut servers = [a.with_blades(), b];
    servers[0].command(None, "admin crystals Ann set 300");
    race(&mut servers, |table| (0..30).for_each(|_| drop(table.blade(ANN, "buy loss-ward"))));
    servers[1].assert_blade(ANN, "bag", "30 × Loss Ward");
    assert_eq!(servers[0].banked("Ann"), 0);
    for day in 1..=20 {
        servers.iter_mut().for_each(|table| table.pass(86_400));
        servers[0].blade(CAT, "duel Bob");
        let answers = race(&mut servers, |table| [table.blade(BOB, "accept"), table.blade(ANN, "checkin")]);
        assert_eq!(answers.iter().filter(|[duel, _]| duel.contains("No such challenge")).count(), 1);
        assert_eq!(servers[1].banked("Ann"), 5 * day);
    }
}

#[test]
#[ignore = "needs MySQL"]
fn a_reward_is_claimed_on_one_server_only_and_only_that_one_gives_it_again() {
    let mut servers = Network::pair(&files());
    servers[0].pockets(ANN).is_full = true;
    servers[0].begin("d");
    servers[0].play_on();
    servers[0].pockets(ANN).is_full = false;
    let claimed = race(&mut servers, |table| {
        table.command(Some(ANN), "claim all");
        table.pockets(ANN).count("diamond")
    });
    assert!(claimed == [2, 0] || claimed == [0, 2], "{claimed:?}");

    servers.sort_by_key(|table| table.pockets[&ANN].count("diamond"));
    let [mut other, giver] = servers;
    rejoin(&mut other);
    other.assert_answer(Some(ANN), "claim all", "No reward is waiting");
    giver.after_crash().assert_said("/cd claim");
    other.command(Some(ANN), "claim all");
    assert_eq!(other.pockets(ANN).count("diamond"), 2);
}

#[test]
#[ignore = "needs MySQL"]
fn a_run_and_its_key_belong_to_the_server_that_began_it() {
    let [mut a, mut b] = Network::pair(&Files::pit().dungeon_yml("entry: { key: stick }"));
    [&mut a, &mut b].into_iter().for_each(|table| table.pockets(ANN).put("stick"));
    a.begin("d");
    rejoin(&mut b);
    assert_eq!(b.pockets(ANN).count("stick"), 1);
    b.assert_answer(Some(ANN), "resume", "on the server a");
    let mut a = a.after_restart();
    a.set_out("resume");
    assert!(a.inside.contains_key(&ANN), "{}", a.said());
}

#[test]
#[ignore = "needs MySQL"]
fn a_run_that_another_server_gave_up_still_pays_in_full_once() {
    let [mut a, mut b] = Network::pair(&files());
    a.begin("d");
    a.clear_room();
    a.take_door(0);
    b.set_out("play d");
    assert_eq!(b.banked("Ann"), 7);
    a.play_on();
    assert_eq!(b.banked("Ann"), 16);
}

#[test]
#[ignore = "needs MySQL"]
fn with_the_database_gone_play_goes_on_spending_is_refused_and_pay_outlasts_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let (table, relay) = Network::new().behind_relay("a", folder.path());
    let mut table = table.with_blades();
    table.command(None, "admin crystals Ann set 20");
    table.begin("d");
    relay.set(Cable::Out);
    table.play_on();
    table.assert_said("Victory!");
    table.assert_said("can't be reached");
    table.assert_blade(ANN, "buy shatter-ward", "Nothing was spent");
    table.send(Event::Shutdown);
    let mut table = table.after_crash_in(folder.path());
    relay.set(Cable::In);
    table.retry_store();
    table.command(Some(ANN), "claim all");
    assert_eq!((table.pockets(ANN).count("diamond"), table.banked("Ann")), (2, 36));
    table.assert_blade(ANN, "shop", "Charms for sale");
}

#[test]
#[ignore = "needs MySQL"]
fn a_purchase_whose_commit_was_cut_off_is_answered_once_its_fate_is_known() {
    for (cable, answer, balance) in
        [(Cable::OutBeforeCommit, "Nothing was spent", 50), (Cable::OutAfterCommit, "You pay", 30)]
    {
        let folder = tempfile::tempdir().unwrap();
        let (table, relay) = Network::new().behind_relay("a", folder.path());
        let mut table = table.with_blades();
        table.command(None, "admin crystals Ann set 50");
        relay.set(cable);
        assert!(!table.blade(ANN, "buy shatter-ward").contains("Nothing was spent"));
        relay.set(Cable::In);
        table.retry_store();
        table.assert_said(answer);
        assert_eq!(table.banked("Ann"), balance);
    }
}

#[test]
#[ignore = "needs MySQL"]
fn each_fault_of_the_settings_is_named_without_the_password_and_a_reload_mends_it() {
    let network = Network::new();
    let (_first, good) = (network.server("taken", files()), network.config("b"));
    let authority = std::env::var("CINDERDEEP_MYSQL_CA").unwrap();
    let cases = [
        (network.config("taken"), "its own mysql.server-name"),
        (good.replace(mysql::PASSWORD, "wrong-w0rd"), "denies access"),
        (good.clone() + "  database: other", "denies access"),
        (good.clone() + "  tls: verified", "UnknownIssuer"),
    ];
    for (config, cause) in cases {
        let mut table = start(files(), &config, None);
        table.assert_answer(None, "admin status", cause);
        assert!(!table.said().contains("w0rd"));
        assert!(
            table
                .reload("config.yml", &format!("{good}  tls: verified\n  ca-file: {authority}"))
                .contains("back in order")
        );
    }
}

#[test]
#[ignore = "needs MySQL"]
fn a_copy_there_and_back_keeps_everything_and_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let on_mysql = Network::new().config("lobby");
    let on_sqlite = on_mysql.replace("storage: mysql", "storage: sqlite");
    let mut table = start(files(), &on_sqlite, Some(folder.path())).with_blades();
    table.begin("d");
    table.play_on();
    table.treat(BOB, "gamble");
    let records = |table: &mut Table| {
        ["top", "admin history Ann", "blade top", "blade bag"].map(|line| table.command(Some(BOB), line))
    };
    let before = records(&mut table);
    table.assert_answer(None, "admin copy sqlite", "in use");
    table.assert_answer(None, "admin copy mysql", "Players: 3");
    table.assert_blade(ANN, "checkin", "out of order");
    table.reload("config.yml", &on_mysql);
    assert_eq!(records(&mut table), before);

    table.assert_answer(None, "admin copy sqlite", "holds data already");
    std::fs::remove_file(folder.path().join("cinderdeep.db")).unwrap();
    table.assert_answer(None, "admin copy sqlite", "Players: 3");
    table.reload("config.yml", &on_sqlite);
    assert_eq!(records(&mut table), before);
    table.assert_answer(None, "admin copy mysql", "holds data already");
    table.assert_blade(ANN, "duel ob", "You challenge Bob");
}

#[test]
#[ignore = "needs MySQL"]
fn a_run_goes_on_through_a_copy_and_its_receipts_still_count() {
    let on_mysql = Network::new().config("lobby");
    let mut table = start(files(), &on_mysql.replace("storage: mysql", "storage: sqlite"), None);
    table.begin("d");
    table.clear_room();
    table.command(None, "admin copy mysql");
    table.play_on();
    table.reload("config.yml", &on_mysql);
    let mut table = table.after_crash();
    table.command(Some(ANN), "claim all");
    assert_eq!((table.pockets(ANN).count("diamond"), table.banked("Ann")), (2, 16));
    table.set_out("play d");
    table.assert_answer(None, "admin runs", "#2");
}

#[test]
#[ignore = "needs MySQL"]
fn a_server_that_is_renamed_during_a_run_pays_it_once() {
    let network = Network::new();
    let mut table = network.server("old", files());
    table.begin("d");
    table.clear_room();
    table.take_door(0);
    table.reload("config.yml", &network.config("new"));
    table.play_on();
    table.set_out("play d");
    assert_eq!(table.banked("Ann"), 16);
}

#[test]
#[ignore = "needs MySQL"]
fn a_second_server_of_one_name_does_not_take_it_when_the_first_restarts() {
    let network = Network::new();
    let [first, mut second] = ["same"; 2].map(|name| network.server(name, files()));
    (0..15).for_each(|_| second.retry_store());
    drop(first);
    second.retry_store();
    second.assert_answer(None, "admin status", "its own mysql.server-name");
}

//! Several servers on one database. `./dev test --mysql` runs these.

use std::path::Path;
use std::sync::Barrier;
use std::thread;

use cinderdeep_base::wire::{Effect, Event};
use cinderdeep_store::Store;

use crate::support::relay::{Cable, Relay};
use crate::support::{ANN, BOB, CAT, Files, TestServer, mysql};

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

    fn server(&self, name: &str, files: Files) -> TestServer {
        start(files, &self.config(name), None)
    }

    fn pair(files: &Files) -> [TestServer; 2] {
        let network = Self::new();
        ["a", "b"].map(|name| network.server(name, files.clone()))
    }

    fn behind_relay(&self, name: &str, folder: &Path) -> (TestServer, Relay) {
        let relay = Relay::to(self.port);
        let config = Self { port: relay.port, prefix: self.prefix.clone() }.config(name) + "  tls: off";
        (start(files(), &config, Some(folder)), relay)
    }
}

fn start(files: Files, config: &str, folder: Option<&Path>) -> TestServer {
    let mut server = TestServer::empty(files.file("config.yml", config), Store::new(folder.map(Into::into)));
    server.open();
    server
}

fn rejoin(server: &mut TestServer) {
    server.quit(ANN);
    server.join(ANN);
}

/// Both servers start at the same moment.
fn race<T: Send>(servers: &mut [TestServer; 2], act: impl Fn(&mut TestServer) -> T + Sync) -> Vec<T> {
    let (gate, act) = (&Barrier::new(2), &act);
    thread::scope(|scope| {
        let start = |server| {
            scope.spawn(move || {
                gate.wait();
                act(server)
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
    race(&mut servers, |server| (0..30).for_each(|_| drop(server.blade(ANN, "buy loss-ward"))));
    servers[1].assert_blade(ANN, "bag", "30 × Loss Ward");
    assert_eq!(servers[0].banked("Ann"), 0);
    for day in 1..=20 {
        servers.iter_mut().for_each(|server| server.pass(86_400));
        servers[0].blade(CAT, "duel Bob");
        let answers = race(&mut servers, |server| [server.blade(BOB, "accept"), server.blade(ANN, "checkin")]);
        assert_eq!(answers.iter().filter(|[duel, _]| duel.contains("no such challenge")).count(), 1);
        assert_eq!(servers[1].banked("Ann"), 5 * day);
    }
}

#[test]
#[ignore = "needs MySQL"]
fn a_reward_is_claimed_on_one_server_only_and_only_that_one_gives_it_again() {
    let mut servers = Network::pair(&files());
    servers[0].inventory(ANN).is_full = true;
    servers[0].begin("d");
    servers[0].play_on();
    servers[0].inventory(ANN).is_full = false;
    let claimed = race(&mut servers, |server| {
        server.command(Some(ANN), "claim all");
        server.inventory(ANN).count("diamond")
    });
    assert!(claimed == [2, 0] || claimed == [0, 2], "{claimed:?}");

    servers.sort_by_key(|server| server.inventory[&ANN].count("diamond"));
    let [mut other, giver] = servers;
    rejoin(&mut other);
    other.assert_answer(Some(ANN), "claim all", "No reward is waiting");
    giver.after_crash().assert_said("/cd claim");
    other.command(Some(ANN), "claim all");
    assert_eq!(other.inventory(ANN).count("diamond"), 2);
}

#[test]
#[ignore = "needs MySQL"]
fn a_run_and_its_key_belong_to_the_server_that_began_it() {
    let [mut a, mut b] = Network::pair(&Files::pit().dungeon_yml("entry: { key: stick }"));
    [&mut a, &mut b].into_iter().for_each(|server| server.inventory(ANN).put("stick"));
    a.begin("d");
    rejoin(&mut b);
    assert_eq!(b.inventory(ANN).count("stick"), 1);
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
    let (server, relay) = Network::new().behind_relay("a", folder.path());
    let mut server = server.with_blades();
    server.command(None, "admin crystals Ann set 20");
    server.begin("d");
    relay.set(Cable::Out);
    server.play_on();
    server.assert_said("Victory!");
    server.assert_said("can't be reached");
    server.assert_blade(ANN, "buy shatter-ward", "Nothing was spent");
    server.send(Event::Shutdown);
    let mut server = server.after_crash_in(folder.path());
    relay.set(Cable::In);
    server.retry_store();
    server.command(Some(ANN), "claim all");
    assert_eq!((server.inventory(ANN).count("diamond"), server.banked("Ann")), (2, 36));
    server.assert_blade(ANN, "shop", "Charms for sale");
}

#[test]
#[ignore = "needs MySQL"]
fn a_purchase_whose_commit_was_cut_off_is_answered_once_its_fate_is_known() {
    for (cable, answer, balance) in
        [(Cable::OutBeforeCommit, "Nothing was spent", 50), (Cable::OutAfterCommit, "You pay", 30)]
    {
        let folder = tempfile::tempdir().unwrap();
        let (server, relay) = Network::new().behind_relay("a", folder.path());
        let mut server = server.with_blades();
        server.command(None, "admin crystals Ann set 50");
        relay.set(cable);
        assert!(!server.blade(ANN, "buy shatter-ward").contains("Nothing was spent"));
        relay.set(Cable::In);
        server.retry_store();
        server.assert_said(answer);
        assert_eq!(server.banked("Ann"), balance);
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
        let mut server = start(files(), &config, None);
        server.assert_answer(None, "admin status", cause);
        assert!(!server.said().contains("w0rd"));
        assert!(
            server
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
    let mut server = start(files(), &on_sqlite, Some(folder.path())).with_blades();
    server.begin("d");
    server.play_on();
    server.treat(BOB, "gamble");
    let records = |server: &mut TestServer| {
        ["top", "admin history Ann", "blade top", "blade bag"].map(|line| server.command(Some(BOB), line))
    };
    let before = records(&mut server);
    server.assert_answer(None, "admin copy sqlite", "in use");
    server.assert_answer(None, "admin copy mysql", "Players: 3");
    server.assert_blade(ANN, "checkin", "out of order");
    server.reload("config.yml", &on_mysql);
    assert_eq!(records(&mut server), before);

    server.assert_answer(None, "admin copy sqlite", "holds data already");
    std::fs::remove_file(folder.path().join("cinderdeep.db")).unwrap();
    server.assert_answer(None, "admin copy sqlite", "Players: 3");
    server.reload("config.yml", &on_sqlite);
    assert_eq!(records(&mut server), before);
    server.assert_answer(None, "admin copy mysql", "holds data already");
    server.assert_blade(ANN, "duel ob", "You challenge Bob");
}

#[test]
#[ignore = "needs MySQL"]
fn a_run_goes_on_through_a_copy_and_its_receipts_still_count() {
    let on_mysql = Network::new().config("lobby");
    let mut server = start(files(), &on_mysql.replace("storage: mysql", "storage: sqlite"), None);
    server.begin("d");
    server.clear_room();
    server.command(None, "admin copy mysql");
    server.play_on();
    server.reload("config.yml", &on_mysql);
    let mut server = server.after_crash();
    server.command(Some(ANN), "claim all");
    assert_eq!((server.inventory(ANN).count("diamond"), server.banked("Ann")), (2, 16));
    server.set_out("play d");
    server.assert_answer(None, "admin runs", "#2");
}

#[test]
#[ignore = "needs MySQL"]
fn a_server_that_is_renamed_during_a_run_pays_it_once() {
    let network = Network::new();
    let mut server = network.server("old", files());
    server.begin("d");
    server.clear_room();
    server.take_door(0);
    server.reload("config.yml", &network.config("new"));
    server.play_on();
    server.set_out("play d");
    assert_eq!(server.banked("Ann"), 16);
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

#[test]
#[ignore = "needs MySQL"]
fn wares_and_seasons_that_race_are_paid_once() {
    let shop = "wares: { one: { price: 7, limit: 1, run: [give elytra] }, any: { price: 10, run: [give apple] } }";
    let seasons = "rewards: [{ dungeon: d, run: [crystals 300] }]";
    let mut servers = Network::pair(&files().file("shop.yml", shop).file("seasons.yml", seasons));
    servers[1].tick(1);
    servers[0].win("play d");
    servers[0].command(None, "admin crystals Ann set 108");
    race(&mut servers, |server| server.command(Some(ANN), "shop buy one"));
    race(&mut servers, |server| (0..10).for_each(|_| drop(server.command(Some(ANN), "shop buy any"))));
    assert_eq!(servers[0].banked("Ann"), 1);
    race(&mut servers, |server| server.command(None, "admin season end 1"));
    assert_eq!(servers[1].banked("Ann"), 301);
    servers[0].assert_answer(None, "season", "season 2");
}

#[test]
#[ignore = "needs MySQL"]
fn a_lobby_with_no_seasons_of_its_own_neither_stops_the_count_nor_swallows_the_rewards() {
    let (network, seasons) = (Network::new(), "days: 30\nrewards: [{ dungeon: d, run: [crystals 300] }]");
    let mut host = network.server("a", files().file("seasons.yml", seasons));
    let mut lobby = network.server("b", files());
    host.win("play d");
    host.command(None, "admin crystals Ann set 0");
    lobby.tick(2);
    lobby.command(None, "admin season end 1");
    for server in [&mut lobby, &mut host] {
        server.clock += 86_400;
        server.tick(1201);
    }
    assert_eq!(host.banked("Ann"), 300);
    host.assert_answer(None, "season", "season 2. Days left: 29");
}

#[test]
#[ignore = "needs MySQL"]
fn a_server_that_starts_without_the_days_that_it_had_stops_the_count() {
    let network = Network::new();
    network.server("a", files().file("seasons.yml", "days: 30")).tick(2);
    let mut server = network.server("a", files());
    server.clock += 99 * 86_400;
    server.tick(2);
    server.reload("seasons.yml", "days: 5");
    server.tick(2);
    server.assert_answer(None, "season", "season 1. Days left: 5");
}

#[test]
#[ignore = "needs MySQL"]
fn a_season_that_one_server_ends_is_announced_on_each_and_paid_by_each_for_two_days() {
    let network = Network::new();
    let paying = |board: &str, crystals: u32| {
        files().file("seasons.yml", &format!("rewards: [{{ dungeon: d, board: {board}, run: [crystals {crystals}] }}]"))
    };
    let [mut first, mut second] =
        [("a", paying("time", 300)), ("b", files())].map(|(name, it)| network.server(name, it));
    first.win("play d");
    first.command(None, "admin crystals Ann set 0");
    second.tick(2);
    first.command(None, "admin season end 1");
    second.tick(2401);
    assert_eq!(second.count(|effect| matches!(effect, Effect::SeasonEnded { season: 1 })), 1);

    let starts_after = |days: i64, name: &str, files: Files| {
        let mut late = network.server(name, files);
        late.clock += days * 86_400;
        late.tick(2);
        late.banked("Ann")
    };
    assert_eq!(starts_after(1, "c", paying("time", 300)), 300);
    assert_eq!(starts_after(2, "d", paying("depth", 20)), 320);
}

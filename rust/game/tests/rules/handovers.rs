//! Rewards on their way from the store to a player who comes and goes meanwhile.

use std::cell::Cell;

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::rewards::Reward;
use cinderdeep_base::wire::{Effect, Event, Item};
use cinderdeep_records::{DurableWrite, Operation, StoreRequest};
use cinderdeep_store::Store;

use crate::support::{ANN, BOB, Files, TestServer};

fn bones(heir: PlayerId, parcels: usize) -> Event {
    Event::Uncollected {
        heir,
        items: vec![Item { id: "bone".into(), saved: None, name: None, amount: 1, design: None }; parcels],
    }
}

/// With this many bones waiting in each one's claims.
fn owing(players: &[PlayerId], parcels: usize) -> TestServer {
    let mut server = TestServer::new(Files::pit());
    for &heir in players {
        server.inventory(heir).is_full = true;
        server.send(bones(heir, parcels));
        server.inventory(heir).is_full = false;
    }
    server.effects.clear();
    server
}

/// The store answers only after these events, and the server has yet to act on the answer.
fn claim_before(server: &mut TestServer, player: PlayerId, events: impl IntoIterator<Item = Event>) {
    server
        .game
        .handle(Event::Command { sender: server.sender(Some(player)), words: vec!["claim".into(), "all".into()] });
    let requests = server.game.take_store_requests();
    events.into_iter().for_each(|event| server.game.handle(event));
    for request in requests {
        server.store.serve(request).into_iter().for_each(|answer| server.game.answered(answer));
    }
}

#[test]
fn nothing_is_handed_to_a_player_who_left_while_claiming() {
    let mut server = owing(&[ANN], 1);
    claim_before(&mut server, ANN, [Event::Quit { player: ANN }]);
    server.settle();
    assert_eq!(server.count(|effect| matches!(effect, Effect::Give { .. })), 0);
}

#[test]
fn an_item_claimed_just_before_joining_again_comes_once() {
    let mut server = owing(&[ANN], 1);
    let joined = server.joining(ANN, "Ann");
    claim_before(&mut server, ANN, [Event::Quit { player: ANN }, joined]);
    server.settle();
    server.command(Some(ANN), "claim all");
    assert_eq!(server.inventory(ANN).count("bone"), 1);
}

#[test]
fn a_player_who_leaves_puts_back_their_own_unanswered_items_and_no_one_elses() {
    let mut server = owing(&[ANN, BOB], 1);
    claim_before(&mut server, ANN, []);
    claim_before(&mut server, BOB, []);
    let anns = |effect| if let Effect::Give { player: ANN, parcel, .. } = effect { Some(parcel) } else { None };
    let on_their_way: Vec<_> = server.game.take_effects().into_iter().filter_map(anns).collect();
    server.game.handle(Event::Quit { player: ANN });
    let put_back = server.game.take_store_requests().into_iter().filter_map(|request| match request.operation {
        Operation::Write(DurableWrite::Undelivered { parcel }) => Some(parcel),
        _ => None,
    });
    assert_eq!((on_their_way.len(), put_back.collect()), (1, on_their_way));
}

#[test]
fn a_full_inventory_is_mentioned_once_and_only_when_it_is_full() {
    for is_full in [true, false] {
        let mut server = owing(&[ANN], 3);
        server.inventory(ANN).is_full = is_full;
        server.command(Some(ANN), "claim all");
        assert_eq!(server.count(|effect| matches!(effect, Effect::Prompt { .. })), usize::from(is_full));
    }
}

#[test]
fn with_rewards_at_home_an_item_waits_until_it_is_claimed_there() {
    let files = Files::pit().dungeon_yml("floor-clear: { rewards: give diamond }");
    let mut server = TestServer::fighting(files.file("config.yml", "run: { rewards-at-home: true }"));
    server.clear_room();
    server.command(Some(ANN), "claim all");
    server.command(Some(ANN), "leave");
    server.send(bones(ANN, 1));
    assert_eq!(server.inventory(ANN).items, []);
    server.command(Some(ANN), "claim all");
    assert_eq!(["diamond", "bone"].map(|id| server.inventory(ANN).count(id)), [1, 1]);
}

#[test]
fn a_database_restored_from_a_backup_reuses_no_number_that_a_receipt_names() {
    let mut server = TestServer::new(Files::pit());
    server.send(bones(ANN, 20));
    server.autosave();
    (server.store, server.clock) = (Store::new(None), server.clock + 1);
    let mut server = server.restarted();
    server.tick(1);
    server.send(bones(ANN, 1));
    server.join(ANN);
    server.command(Some(ANN), "claim all");
    assert_eq!(server.inventory(ANN).count("bone"), 21);
}

/// Counts the requests that reach the store, each of which is one transaction.
fn claim_and_count_requests(server: &mut TestServer) -> usize {
    thread_local!(static REQUESTS: Cell<usize> = const { Cell::new(0) });
    server.loses = |operation| {
        REQUESTS.set(REQUESTS.get() + usize::from(matches!(operation, Operation::Claim { .. } | Operation::Write(_))));
        false
    };
    server.effects.clear();
    server.command(Some(ANN), "claim all");
    server.tick(70);
    REQUESTS.take()
}

#[test]
fn a_claim_of_many_is_counted_rightly_in_one_line_and_put_back_in_one_write() {
    let mut server = owing(&[ANN], 450);
    server.command(Some(ANN), "claim");
    assert!(server.lore(ANN, "Take all that fits").contains("450"));
    server.inventory(ANN).is_full = true;
    assert_eq!(claim_and_count_requests(&mut server), 2);
    assert!(server.said().contains("received: 0. Still waiting: 450. The reward is kept"), "{}", server.said());
    assert_eq!(server.said().lines().count(), 1);

    server.inventory(ANN).is_full = false;
    assert_eq!(claim_and_count_requests(&mut server), 1);
    assert!(server.said().contains("received: 450.") && server.said().lines().count() == 1, "{}", server.said());
    assert_eq!(server.inventory(ANN).count("bone"), 450);
}

#[test]
fn a_claim_of_many_that_is_cut_short_loses_nothing_and_doubles_nothing() {
    let cuts: [fn(TestServer) -> TestServer; 3] = [TestServer::after_crash, TestServer::after_restart, |mut server| {
        server.quit(ANN);
        server.join(ANN);
        server
    }];
    for cut in cuts {
        let mut server = owing(&[ANN], 80);
        server.command(Some(ANN), "claim all");
        server.tick(1);
        server.autosave();
        server.tick(1);
        assert_eq!(server.inventory(ANN).count("bone"), 50);
        let mut server = cut(server);
        claim_and_count_requests(&mut server);
        assert_eq!(server.inventory(ANN).count("bone"), 80);
    }
}

#[test]
fn many_sums_of_money_wait_through_a_crash_and_are_paid_once() {
    let mut server = TestServer::new(Files::pit());
    for _ in 0..230 {
        let operation = DurableWrite::pay_outside_a_run(ANN, Reward::Money(1.0), None).into();
        server.store.serve(StoreRequest { asker: None, now: 0, today: 0, operation });
    }
    server.has_economy = false;
    server.command(Some(ANN), "claim all");
    server.tick(1);
    let mut server = server.after_crash();
    claim_and_count_requests(&mut server);
    assert!(server.said().contains("received: 230.") && server.said().lines().count() == 1, "{}", server.said());
    claim_and_count_requests(&mut server);
    assert_eq!(server.money[&ANN], 230.0);
    assert!(!server.command(None, "admin history Ann").contains("May not"));
}

#[test]
fn many_sums_of_money_that_were_paid_are_not_in_doubt_after_a_crash_among_the_items() {
    for has_economy in [true, false] {
        let mut server = owing(&[ANN], 100);
        for _ in 0..20 {
            server.ask_store(DurableWrite::pay_outside_a_run(ANN, Reward::Money(1.0), None));
        }
        server.has_economy = has_economy;
        server.command(Some(ANN), "claim all");
        server.tick(2);
        let mut server = server.after_crash();
        assert!(!server.command(None, "admin history Ann").contains("May not have run"), "{}", server.said());
        claim_and_count_requests(&mut server);
        assert_eq!(server.inventory(ANN).count("bone"), 100);
        assert_eq!(server.said().contains("received: 120."), !has_economy, "{}", server.said());
    }
}

#[test]
fn ten_rewards_are_named_and_eleven_are_counted() {
    for (parcels, lines) in [(10, 10), (11, 1)] {
        let mut server = owing(&[ANN], parcels);
        claim_and_count_requests(&mut server);
        assert_eq!(server.said().lines().count(), lines, "{}", server.said());
    }
}

#[test]
fn with_rewards_at_home_many_items_wait_too_and_are_counted_in_one_line() {
    let mut server = TestServer::fighting(Files::pit().file("config.yml", "run: { rewards-at-home: true }"));
    server.send(bones(ANN, 30));
    claim_and_count_requests(&mut server);
    assert_eq!(server.times_said("received: 0. Still waiting: 30."), 1, "{}", server.said());
    assert_eq!(server.times_said("until the run is over"), 0);
    server.command(Some(ANN), "leave");
    server.tick(1);
    assert_eq!(server.inventory(ANN).items, []);
    claim_and_count_requests(&mut server);
    assert_eq!(server.inventory(ANN).count("bone"), 30);
}

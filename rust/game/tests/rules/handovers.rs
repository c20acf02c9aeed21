//! Rewards on their way from the store to a player who comes and goes meanwhile.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Effect, Event, Item};
use cinderdeep_records::{DurableWrite, Operation};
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

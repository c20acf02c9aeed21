//! Rewards on their way from the store to a player who comes and goes meanwhile.

use cinderdeep_base::ids::PlayerId;
use cinderdeep_base::wire::{Effect, Event, Item};
use cinderdeep_records::{Deed, Request};
use cinderdeep_store::Clerk;

use crate::support::{ANN, BOB, Files, Table};

fn bones(heir: PlayerId, parcels: usize) -> Event {
    Event::Uncollected { heir, items: vec![Item { id: "bone".into(), saved: None, name: None, amount: 1 }; parcels] }
}

/// With this many bones waiting in each one's claims.
fn owing(players: &[PlayerId], parcels: usize) -> Table {
    let mut table = Table::new(Files::pit());
    for &heir in players {
        table.pockets(heir).is_full = true;
        table.send(bones(heir, parcels));
        table.pockets(heir).is_full = false;
    }
    table.effects.clear();
    table
}

/// The store answers only after these events, and the server has yet to act on the answer.
fn claim_before(table: &mut Table, player: PlayerId, events: impl IntoIterator<Item = Event>) {
    table.game.handle(Event::Command { sender: table.sender(Some(player)), words: vec!["claim".into(), "all".into()] });
    let errands = table.game.take_errands();
    events.into_iter().for_each(|event| table.game.handle(event));
    for errand in errands {
        table.clerk.serve(errand).into_iter().for_each(|answer| table.game.answered(answer));
    }
}

#[test]
fn nothing_is_handed_to_a_player_who_left_while_claiming() {
    let mut table = owing(&[ANN], 1);
    claim_before(&mut table, ANN, [Event::Quit { player: ANN }]);
    table.settle();
    assert_eq!(table.count(|effect| matches!(effect, Effect::Give { .. })), 0);
}

#[test]
fn an_item_claimed_just_before_joining_again_comes_once() {
    let mut table = owing(&[ANN], 1);
    let joined = table.joining(ANN, "Ann");
    claim_before(&mut table, ANN, [Event::Quit { player: ANN }, joined]);
    table.settle();
    table.command(Some(ANN), "claim all");
    assert_eq!(table.pockets(ANN).count("bone"), 1);
}

#[test]
fn a_player_who_leaves_puts_back_their_own_unanswered_items_and_no_one_elses() {
    let mut table = owing(&[ANN, BOB], 1);
    claim_before(&mut table, ANN, []);
    claim_before(&mut table, BOB, []);
    let anns = |effect| if let Effect::Give { player: ANN, parcel, .. } = effect { Some(parcel) } else { None };
    let on_their_way: Vec<_> = table.game.take_effects().into_iter().filter_map(anns).collect();
    table.game.handle(Event::Quit { player: ANN });
    let put_back = table.game.take_errands().into_iter().filter_map(|errand| match errand.request {
        Request::Deed(Deed::Undelivered { parcel }) => Some(parcel),
        _ => None,
    });
    assert_eq!((on_their_way.len(), put_back.collect()), (1, on_their_way));
}

#[test]
fn a_full_inventory_is_mentioned_once_and_only_when_it_is_full() {
    for is_full in [true, false] {
        let mut table = owing(&[ANN], 3);
        table.pockets(ANN).is_full = is_full;
        table.command(Some(ANN), "claim all");
        assert_eq!(table.count(|effect| matches!(effect, Effect::Prompt { .. })), usize::from(is_full));
    }
}

#[test]
fn with_rewards_at_home_an_item_waits_until_it_is_claimed_there() {
    let files = Files::pit().dungeon_yml("floor-clear: { rewards: give diamond }");
    let mut table = Table::fighting(files.file("config.yml", "run: { rewards-at-home: true }"));
    table.clear_room();
    table.command(Some(ANN), "claim all");
    table.command(Some(ANN), "leave");
    table.send(bones(ANN, 1));
    assert_eq!(table.pockets(ANN).items, []);
    table.command(Some(ANN), "claim all");
    assert_eq!(["diamond", "bone"].map(|id| table.pockets(ANN).count(id)), [1, 1]);
}

#[test]
fn a_database_restored_from_a_backup_reuses_no_number_that_a_receipt_names() {
    let mut table = Table::new(Files::pit());
    table.send(bones(ANN, 20));
    table.autosave();
    (table.clerk, table.clock) = (Clerk::new(None), table.clock + 1);
    let mut table = table.restarted();
    table.tick(1);
    table.send(bones(ANN, 1));
    table.join(ANN);
    table.command(Some(ANN), "claim all");
    assert_eq!(table.pockets(ANN).count("bone"), 21);
}
